/// A thin arc with a short pointer, 120 × 120. The default knob.
public struct LineKnobStyle: KnobStyle, Hashable {
    /// The colour of the track and the pointer. Until it is set, a dark theme or one for print has its own.
    public var color: Color = Color(hex: 0x007aff) { didSet { hasOwnColor = true } }
    /// The width of the track and the pointer.
    public var lineWidth: CGFloat = 2
    /// How far the pointer stands out from the track.
    public var pointerLength: CGFloat = 6
    /// The ends of the track.
    public var startAngle: Angle = .degrees(-157.5), endAngle: Angle = .degrees(157.5)

    private var hasOwnColor: Bool = false

    /// Creates the style with its original look.
    public init() {}

    /// 120 × 120.
    public var size: CGSize { CGSize(width: 120, height: 120) }
    /// It has no readout unless asked.
    public var showsReadout: Bool { false }

    private func color(in theme: Theme) -> Color {
        guard !hasOwnColor else { return color }
        if theme.hatching { return .ink }
        return theme.isDark ? .accent : color
    }

    private var track: Track { arc(center: center, radius: 60 - max(pointerLength, lineWidth / 2)) }

    /// Draws the track, and any bands and steps inside it.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        canvas.drawTrack(track, width: lineWidth, color: color(in: face.theme))
        canvas.drawBands(on: track.offset(by: -lineWidth / 2 - 3), width: 3)
        guard !face.ticks.isAutomatic else { return }
        var look = ScaleAppearance.quiet
        look.numberSize = face.steps?.names.isEmpty == true ? 0 : 8.5
        canvas.drawScale(on: track.offset(by: -lineWidth / 2 - (face.bands.isEmpty ? 2 : 6)), look)
    }

    /// Draws the pointer and any text.
    public func draw(_ knob: GaugeConfiguration, on canvas: GaugeCanvas) {
        let inner = arc(center: center, radius: 60 - pointerLength - lineWidth / 2)
        let outer = arc(center: center, radius: 60)
        for (reading, color) in knob.needles.map({ ($0, $0.color) }) + [(knob.reading, color(in: canvas.theme))] {
            guard let fraction = reading.fraction else { continue }
            canvas.stroke(
                Track.line(from: inner.point(at: fraction), to: outer.point(at: fraction)).path, with: color,
                width: lineWidth)
        }
        canvas.drawPointer(at: knob.target, on: track.offset(by: -lineWidth / 2), size: -5, color: knob.targetColor)
        canvas.drawRange(of: knob, on: track.offset(by: lineWidth / 2 + 2.5), width: 3)
        canvas.drawStates(of: knob, on: track, width: 11)
        let readout =
            knob.showsReadout || knob.reading.state == .noData ? [knob.readoutText(size: 24).alarmed(as: knob)] : []
        canvas.drawTexts(
            readout + [knob.labelText(size: 12)] + knob.noteTexts(size: 9.5) + knob.legendTexts(size: 9.5),
            in: CGRect(x: 10, y: 28, width: 100, height: 64))
    }
}

extension KnobStyle where Self == LineKnobStyle {
    /// A thin arc with a short pointer.
    public static var line: LineKnobStyle { LineKnobStyle() }
}

extension LineKnobStyle: BuiltInStyle {
    package var name: String { "line" }
    package var ground: StyleGround { .backgroundIfLabelled }
    package var summary: String { "A thin arc with a short pointer" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        [
            .init("color", \.color, "Colour of the track and pointer"),
            .length("lineWidth", \.lineWidth, "Width of the track and pointer"),
            .length("pointerLength", \.pointerLength, "How far the pointer stands out"),
        ] + StyleProperty.angles
}
