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

    private var ownEndAngle: Angle?

    /// Creates the style.
    public init() {}

    /// 240 × 240.
    public var size: CGSize { CGSize(width: 240, height: 240) }

    private func rings(_ face: GaugeFace) -> (tracks: [Track], width: CGFloat) {
        let outer: CGFloat = face.bands.isEmpty ? 115 : 108
        let pitch = min(trackWidth * 1.2, (face.readingCount == 2 ? 42 : 52) / CGFloat(face.readingCount))
        let width = pitch / 1.2
        return (
            (0..<face.readingCount).map {
                arc(center: CGPoint(x: 120, y: 120), radius: outer - width / 2 - CGFloat($0) * pitch)
            }, width
        )
    }

    /// Draws the empty rings and the bands around them.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let (tracks, width) = rings(face)
        for track in tracks { canvas.drawTrack(track, width: width, roundEnds: roundEnds) }
        canvas.drawBands(outside: tracks[0], trackWidth: width)
        if !face.ticks.isAutomatic {
            canvas.drawScale(on: tracks[tracks.count - 1].offset(by: -width / 2 - 3), .quiet(isOutside: false))
        }
    }

    /// Draws the fills and the text inside them.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let (tracks, width) = rings(gauge.face)
        canvas.drawFill(gauge.reading, on: tracks[0], width: width, color: fillColor, roundEnds: roundEnds)
        for (needle, track) in zip(gauge.needles, tracks.dropFirst()) {
            canvas.drawFill(needle, on: track, width: width, roundEnds: roundEnds)
        }
        canvas.drawMark(at: gauge.target, on: tracks[0], length: width + 4)
        let room = CGRect(x: 30, y: 58, width: 180, height: 124)
        guard !gauge.needles.isEmpty else {
            canvas.drawTexts(
                [gauge.readoutText(size: 50), gauge.labelText(size: 15)] + gauge.noteTexts(size: 13), in: room)
            return
        }
        let legends = ([gauge.reading] + gauge.needles).map { gauge.legendText(for: $0, size: 14, color: .muted) }
        let name = gauge.reading.label == gauge.labels.label.text ? [] : [gauge.labelText(size: 12)]
        canvas.drawLegend(legends, notes: name + gauge.noteTexts(size: 11), in: room.insetBy(dx: 0, dy: 14))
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
        ]
}
