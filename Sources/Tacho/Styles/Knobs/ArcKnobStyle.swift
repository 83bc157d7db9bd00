/// A flat cap inside an arc that fills, from the start or from the knob's origin, 160 × 160.
public struct ArcKnobStyle: KnobStyle, Hashable {
    /// The ends of the track.
    public var startAngle: Angle = .degrees(-135), endAngle: Angle = .degrees(135)
    /// The width of the track.
    public var trackWidth: CGFloat = 8
    /// The fill's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?

    /// Creates the style.
    public init() {}

    /// 160 × 160.
    public var size: CGSize { CGSize(width: 160, height: 160) }
    /// The label stands underneath.
    public var labelHeight: CGFloat { 20 }

    /// The track's outer radius, which leaves room for whatever stands around it.
    private func radius(on canvas: GaugeCanvas) -> CGFloat {
        let face = canvas.face
        let room: CGFloat =
            face.ticks.isAutomatic
            ? 5 : face.steps?.names.isEmpty == true ? 12 : canvas.roomForNumbers(size: 11, upTo: 38)
        return 80 - room - (face.bands.isEmpty ? 0 : 5)
    }

    /// Draws the track, the cap, and any bands and steps.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let radius = radius(on: canvas)
        let theme = face.theme
        canvas.drawTrack(
            arc(center: center, radius: radius - trackWidth / 2), width: trackWidth, roundEnds: face.origin == nil)
        canvas.drawBands(on: arc(center: center, radius: radius + 3.5), width: 3)
        let cap = Path(circleAt: center, radius: radius - trackWidth - 6)
        canvas.fill(cap, with: theme.card.mixed(with: theme.track, by: theme.isDark ? 0.75 : 0.35))
        canvas.stroke(cap, with: theme.outline, width: 1.2)
        canvas.keepClear(
            .arc(center: center, radius: radius - trackWidth - 6, from: .zero, to: .degrees(360)), width: 2)
        guard !face.ticks.isAutomatic else { return }
        var look = ScaleAppearance.quiet(isOutside: true)
        if face.steps?.names.isEmpty == true { look.numberSize = 0 }
        canvas.drawScale(on: arc(center: center, radius: radius + (face.bands.isEmpty ? 2.5 : 7)), look)
    }

    /// Draws the fill, the pointer and the text.
    public func draw(_ knob: GaugeConfiguration, on canvas: GaugeCanvas) {
        let radius = radius(on: canvas)
        let cap = radius - trackWidth - 6
        let track = arc(center: center, radius: radius - trackWidth / 2)
        canvas.drawFill(
            knob.reading, on: track, width: trackWidth, color: fillColor, roundEnds: knob.face.origin == nil)
        canvas.drawState(of: knob.reading, on: track, width: 13)
        canvas.drawMarks(of: knob, on: track, width: trackWidth, overhang: 2)
        let inner = cap * 0.68
        // Names leave the cap too small for one, so theirs stands underneath.
        let hasNames = knob.face.steps?.names.isEmpty == false
        let drawn = canvas.drawTexts(
            hasNames ? [] : [knob.readoutText(size: cap * 0.44)],
            in: CGRect(x: 80 - inner + 5, y: 80 - inner * 0.5, width: 2 * inner - 10, height: inner))
        if let fraction = knob.fraction {
            let pointer = Track.line(
                from: arc(center: center, radius: drawn == nil ? cap * 0.4 : inner).point(at: fraction),
                to: arc(center: center, radius: cap - 4).point(at: fraction))
            canvas.fill(pointer.outline(width: max(4, min(1.3 * canvas.pixel, 12)), roundEnds: true), with: .ink)
        }
        if knob.face.ticks.isAutomatic { canvas.drawEndLabels(of: knob, on: track, size: 10.5) }
        let top = 80 + (hasNames ? radius + 6 : cap + 2)
        canvas.drawTexts(
            (hasNames ? [knob.readoutText(size: 17)] : []) + [.row(knob.noteTexts(size: 10.5))],
            in: CGRect(x: 4, y: top, width: 152, height: 160 - top), anchor: 0.4)
        canvas.drawLabelBelow(of: knob, from: 158, size: 13)
    }
}

extension KnobStyle where Self == ArcKnobStyle {
    /// A flat cap inside an arc that fills.
    public static var arc: ArcKnobStyle { ArcKnobStyle() }
}

extension ArcKnobStyle: BuiltInStyle {
    package var name: String { "arc" }
    package var summary: String { "A flat cap inside an arc that fills, from the start or from an origin" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        StyleProperty.angles + [
            .length("trackWidth", \.trackWidth, "Width of the track", in: 1...16),
            .init("fillColor", \.fillColor, "Colour of the fill, in place of the band's or the accent"),
        ]
}

extension GaugeCanvas {
    /// How much of a knob's radius its ticks and their labels need.
    func roomForNumbers(size: CGFloat, upTo limit: CGFloat) -> CGFloat {
        guard let size = legible(size) else { return 12 }
        let widest =
            face.tickMarks().major.prefix(200).map {
                TextLine($0.label, font: Font(family: theme.font, size: size, weight: .medium)).width
            }.max() ?? 0
        return min(max(widest, size) + 13, limit)
    }

}
