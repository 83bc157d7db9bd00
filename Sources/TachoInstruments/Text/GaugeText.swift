/// A line of an instrument's text, before it is fitted to its room.
public struct GaugeText: Sendable {
    /// What lies behind text that must be seen first.
    struct Plate: Hashable, Sendable {
        var color: Color
        var isOutlined: Bool = false
    }

    package struct Span: Sendable {
        var text: String
        var icon: Icon?
        var color: Color
        var iconColor: Color?
        var weight: Font.Weight = .regular
        /// Its size, and the space before it, as shares of the line's size.
        var scale: CGFloat = 1, gap: CGFloat = 0
        /// A number is never cut.
        var isNumber: Bool = false
        var hasSteadyDigits: Bool = false
        /// Added to the span before it, if this one is left out.
        var remnant: String = ""
        /// Neighbours with the same plate share it.
        var plate: Plate?
        var item: TextLedger.Item?
    }

    package var spans: [Span]
    /// The size that it has when there is room.
    public var size: CGFloat
    /// How many lines it may wrap to before it is cut with an ellipsis.
    public var maximumLines: Int = 1
    /// Other spans that must fit the same room at the same size.
    var samples: [[Span]] = []

    /// Creates a line of words.
    public init(_ text: String?, size: CGFloat, weight: Font.Weight = .regular, color: Color = .ink) {
        self.init(GaugeLabel(text), size: size, weight: weight, color: color)
    }

    /// Creates a line from a label, whose own colour wins over `color`.
    public init(_ label: GaugeLabel, size: CGFloat, weight: Font.Weight = .regular, color: Color = .ink) {
        self.init(
            spans: label.isEmpty
                ? [] : [Span(text: label.text ?? "", icon: label.icon, color: label.color ?? color, weight: weight)],
            size: size)
    }

    init(spans: [Span], size: CGFloat) {
        self.spans = spans
        self.size = size
    }

    /// The space between texts that stand side by side, as a share of their size.
    private static let gapInRow: CGFloat = 0.8

    /// The texts side by side on one line. Where room is short, the last ones are left out.
    public static func row(_ texts: [GaugeText]) -> GaugeText {
        let spans = texts.flatMap { text in
            text.spans.enumerated().map { index, span in
                var spaced = span
                if index == 0 { spaced.gap = gapInRow }
                return spaced
            }
        }
        return GaugeText(spans: spans, size: texts.first?.size ?? 0)
    }

    /// The same text in another colour.
    public func colored(_ color: Color) -> GaugeText { changingSpans { $0.color = color } }

    /// The same text, on a solid plate if `gauge` is in a critical alarm.
    public func alarmed(as gauge: GaugeConfiguration) -> GaugeText {
        gauge.alarm == .critical && gauge.showsReadout
            ? plated(gauge.face.theme.alarmPlate, theme: gauge.face.theme) : self
    }

    func changingSpans(_ change: (inout Span) -> Void) -> GaugeText {
        var text = self
        for index in spans.indices { change(&text.spans[index]) }
        return text
    }

    func standing(for item: TextLedger.Item) -> GaugeText { changingSpans { $0.item = item } }

    /// The same text on a solid plate of `color`, in whichever of black and white shows best there.
    func plated(_ color: Color, theme: Theme) -> GaugeText {
        let ink = theme.resolve(color).contrastingInk
        func plate(_ span: inout Span) {
            span.plate = Plate(color: color)
            span.color = ink
        }
        var text = changingSpans(plate)
        text.samples = samples.map { GaugeText(spans: $0, size: size).changingSpans(plate).spans }
        return text
    }
}

extension Color {
    /// White or near black, whichever can be read on this colour. White is kept down to a contrast of 3.8, at which
    /// bold letters are still clear, since dark letters look dull on a saturated red or green.
    package var contrastingInk: Color { contrast(with: .white) >= 3.8 ? .white : Color(hex: 0x14181f) }
}
