/// A ring that fills, 240 × 240, with one more inside it for each further needle.
public struct RingStyle: RoundStyle, Hashable {
    /// Where the scale starts.
    public var startAngle: Angle = .zero
    /// Where the scale ends. Until it is set, a full turn from the start.
    public var endAngle: Angle {
        get { ownEndAngle ?? startAngle + .degrees(360) }
        set { ownEndAngle = newValue }
    }
    /// The width of a ring; several are made thinner to fit.
    public var trackWidth: CGFloat = 20
    /// Whether the fills have round ends.
    public var roundEnds: Bool = true
    /// The outer fill's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?
    /// How the fill is coloured, unless ``fillColor`` is set.
    public var coloring: FillColoring = .band

    private var ownEndAngle: Angle?

    /// Creates the style.
    public init() {}

    /// 240 × 240.
    public var size: CGSize { CGSize(width: 240, height: 240) }

    /// Draws the empty rings with their bands.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the fills and the text inside them.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }
}

extension RingStyle: StyleOfParts {
    private static let outerRadius: CGFloat = 114
    /// How deep all the rings together may be.
    private static let depth: CGFloat = 48

    package func makeParts() -> PartsStyle {
        let caps: Part.Caps? = roundEnds ? .round : nil
        let inside = -trackWidth / 2
        return PartsStyle(size: size, tracks: [scaleTrack(radius: Self.outerRadius + inside)]) {
            StockParts.plainRail(width: trackWidth, caps: caps, lanes: Self.depth)
            Part.group { StockParts.quietScale(from: inside) }.when(.has(.ticks), .lacks(.needles))
            Part.group { StockParts.quietScale(from: -inside - Self.depth) }.when(.has(.ticks, .needles))
            StockParts.edgeNumbers(offset: inside - 4, size: 10.5).color(.muted).when(.lacks(.ticks, .needles))
            StockParts.bandNames(offset: inside - 8).when(.lacks(.needles)).minSize(200)
            Part.fill(width: trackWidth, caps: caps, lanes: Self.depth).paint(coloring.paint(or: fillColor)).id("fill")
            Part.fill(width: trackWidth, caps: caps, lanes: Self.depth).of(.needles).id("needles")
            StockParts.hatchedEdge(of: trackWidth).when(.lacks(.needles))
            StockParts.bandEdges(width: trackWidth).when(.lacks(.needles))
            StockParts.range(offset: trackWidth / 2 + 3.2, size: 4.6)
            StockParts.marks(across: trackWidth + 4, needles: false, targetSize: 8.5)
            Part.sparkline(box: CGRect(width: 76, top: 48, bottom: 70), form: .area, width: 1.2).when(.lacks(.needles))
                .id("sparkline")
            texts(top: -68, bottom: 68).when(.lacks(.needles, .history))
            texts(top: -72, bottom: 46).when(.lacks(.needles), .has(.history))
            Part.group(box: CGRect(width: 150, top: -56, bottom: 56)) {
                Part.text("{readings}", size: 14).id("legend")
                StockParts.label(size: 12)
                StockParts.notes(size: 11)
            }
            .when(.has(.needles))
        }
    }

    private func texts(top: CGFloat, bottom: CGFloat) -> Part {
        Part.group(box: CGRect(width: 164, top: top, bottom: bottom)) {
            Part.readout(size: 50).id("readout")
            StockParts.label(size: 15)
            StockParts.notes(size: 12)
        }
        .id("texts")
    }
}

extension GaugeStyle where Self == RingStyle {
    /// Concentric rings that fill.
    public static var ring: RingStyle { RingStyle() }
}

extension RingStyle: BuiltInStyle {
    package var name: String { "ring" }
    package var summary: String { "A ring that fills, with one more inside it for each further needle" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        StyleProperty.angles + [
            .length("trackWidth", \.trackWidth, "Width of a ring", in: 1...40),
            .init("roundEnds", \.roundEnds, "Whether the fills have round ends"),
            .init("fillColor", \.fillColor, "Colour of the outer fill, in place of the band's or the accent"),
            .init("coloring", \.coloring, FillColoring.summary),
        ]
}
