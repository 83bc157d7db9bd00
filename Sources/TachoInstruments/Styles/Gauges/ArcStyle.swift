/// A thick arc that fills, around a large readout. Its size follows its angles.
public struct ArcStyle: RoundStyle, ClosingStyle, Hashable {
    /// Where the scale starts. While neither angle is set, a cyclic scale makes a full turn from the top.
    public var startAngle: Angle = .degrees(-120) { didSet { hasOwnAngles = true } }
    /// Where the scale ends.
    public var endAngle: Angle = .degrees(120) { didSet { hasOwnAngles = true } }
    /// The width of the track.
    public var trackWidth: CGFloat = 20
    /// Whether the track and fill have round ends.
    public var roundEnds: Bool = false
    /// The fill's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?
    /// How the fill is coloured, unless ``fillColor`` is set.
    public var coloring: FillColoring = .band

    private(set) var hasOwnAngles: Bool = false

    /// Creates the style.
    public init() {}

    /// Room for the arc, the labels at its ends and the readout.
    public var size: CGSize { extent.rect.size }
    /// The label stands under the arc.
    public var labelHeight: CGFloat { 24 }

    /// From the arc's centre. The shorter the arc, the further its text moves in toward it.
    private var textRoom: CGRect {
        let middle = CGPoint.zero.moved(
            arc(center: .zero, radius: 1).normal(at: 0.5), by: ((225 - sweep) * 0.6).clamped(0, 26))
        return CGRect(x: middle.x - 76, y: middle.y - 32, width: 152, height: sweep > 200 ? 96 : 76)
    }

    private var extent: Bounds {
        let track = arc(center: .zero, radius: 108 - trackWidth / 2)
        var box = Bounds(around: arc(center: .zero, radius: 120).samples + track.offset(by: -trackWidth / 2).samples)
            .union(Bounds(textRoom))
        for (end, sign) in [(0.0, -1.0), (1, 1)] {
            box = box.union(
                Bounds(around: [track.point(at: end).moved(track.tangent(at: end), by: sign * 20)]).grown(by: 16))
        }
        return Bounds(
            minX: box.minX.rounded(), minY: box.minY.rounded(), maxX: box.maxX.rounded(), maxY: box.maxY.rounded())
    }

    /// Draws the track with its bands, and any ticks that the gauge asks for.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the fill and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }
}

extension ArcStyle: StyleOfParts {
    private static let outerRadius: CGFloat = 114

    package func makeParts() -> PartsStyle {
        let extent = extent
        let caps: Part.Caps? = roundEnds ? .round : nil
        let inside = -trackWidth / 2
        // The ends alone do not show how an uneven scale runs, and a narrow gap has no room for them.
        let isNarrowGap = sweep > 305
        let scale = Part.group { StockParts.quietScale(from: inside) }
        let hasPlot = towardMiddle(100).y < -95 && (200...290).contains(sweep)
        var style = PartsStyle(size: size, tracks: [scaleTrack(radius: Self.outerRadius + inside)]) {
            StockParts.plainRail(width: trackWidth, caps: caps)
            if isNarrowGap {
                scale
            } else {
                scale.when(.has(.ticks))
                scale.when(.has(.uneven), .lacks(.ticks))
            }
            StockParts.edgeNumbers(offset: inside - 4, size: 10.5).color(.muted).when(.lacks(.ticks, .uneven))
            StockParts.bandNames(offset: inside - 8).minSize(200)
            Part.fill(width: trackWidth, caps: caps).paint(coloring.paint(or: fillColor)).id("fill")
            StockParts.hatchedEdge(of: trackWidth)
            StockParts.bandEdges(width: trackWidth)
            StockParts.range(offset: trackWidth / 2 + 3.2, size: 4.6)
            StockParts.marks(across: trackWidth + 4, targetSize: 8.5)
            if hasPlot {
                Part.sparkline(
                    box: CGRect(width: 92, top: extent.maxY - 28, bottom: extent.maxY - 5), form: .area, width: 1.2
                ).id("sparkline")
            }
            if !isNarrowGap {
                Part.numbers(values: .ends, size: 12.5, weight: .regular).color(.muted).when(.lacks(.ticks, .uneven))
                    .id("ends")
            }
            texts(in: textRoom.insetBy(dx: 0, dy: -8), when: .lacks(.history))
            texts(
                in: CGRect(
                    left: textRoom.minX, top: textRoom.minY - (hasPlot ? 22 : 8), right: textRoom.maxX,
                    bottom: hasPlot ? extent.maxY - 30 : textRoom.maxY + 8), when: .has(.history))
            StockParts.label(
                size: 15,
                box: CGRect(
                    left: extent.minX + 4, top: extent.maxY - 6, right: extent.maxX - 4,
                    bottom: extent.maxY + labelHeight - 2))
        }
        style.origin = CGPoint(x: -extent.minX, y: -extent.minY)
        style.labelHeight = labelHeight
        return style
    }

    private func texts(in box: CGRect, when condition: Part.Condition) -> Part {
        Part.group(box: box, anchor: 0.35) {
            Part.readout(size: 48).id("readout")
            StockParts.notes(size: 12.5)
            StockParts.legend(size: 12)
        }
        .when(condition).id("texts")
    }
}

extension GaugeStyle where Self == ArcStyle {
    /// A thick arc that fills, around a large readout.
    public static var arc: ArcStyle { ArcStyle() }
}

extension ArcStyle: BuiltInStyle {
    package var name: String { "arc" }
    package var summary: String { "A thick arc that fills, around a large readout" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        StyleProperty.angles + [
            .length("trackWidth", \.trackWidth, "Width of the track", in: 1...40),
            .init("roundEnds", \.roundEnds, "Whether the track and fill have round ends"),
            .init("fillColor", \.fillColor, "Colour of the fill, in place of the band's or the accent"),
            .init("coloring", \.coloring, FillColoring.summary),
        ]
}
