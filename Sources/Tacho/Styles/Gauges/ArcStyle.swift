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

    private(set) var hasOwnAngles: Bool = false

    /// Creates the style.
    public init() {}

    /// Room for the arc, the labels at its ends and the readout.
    public var size: CGSize { extent.rect.size }
    /// The label stands under the arc.
    public var labelHeight: CGFloat { 24 }

    /// From the arc's centre. The shorter the arc, the further its text moves in toward it.
    private var textRoom: CGRect {
        let sweep = abs((endAngle - startAngle).degrees)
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

    private func track(in extent: Bounds) -> Track {
        arc(center: CGPoint(x: -extent.minX, y: -extent.minY), radius: 108 - trackWidth / 2)
    }

    /// Draws the track, the bands around it, and any ticks that the gauge asks for.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let track = track(in: extent)
        canvas.drawTrack(track, width: trackWidth, roundEnds: roundEnds)
        canvas.drawBands(outside: track, trackWidth: trackWidth)
        if hasScale(face) { canvas.drawScale(on: track.offset(by: -trackWidth / 2 - 3), .quiet(isOutside: false)) }
    }

    /// Draws the fill and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let extent = extent
        let track = track(in: extent)
        canvas.drawFill(gauge.reading, on: track, width: trackWidth, color: fillColor, roundEnds: roundEnds)
        canvas.drawMarks(of: gauge, on: track, width: trackWidth, overhang: 2.5)
        if !hasScale(gauge.face) { canvas.drawEndLabels(of: gauge, on: track, size: 12.5) }
        let texts = [gauge.readoutText(size: 48)] + gauge.noteTexts(size: 13) + gauge.legendTexts(size: 12)
        canvas.drawTexts(texts, in: textRoom.offsetBy(dx: -extent.minX, dy: -extent.minY), anchor: 0)
        canvas.drawLabelBelow(of: gauge, from: extent.height - 8, size: 15)
    }

    /// The ends alone do not show how an uneven scale runs, and a narrow gap has no room for them.
    private func hasScale(_ face: GaugeFace) -> Bool {
        !face.ticks.isAutomatic || face.scale.mapping != .linear || abs((endAngle - startAngle).degrees) > 305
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
        ]
}
