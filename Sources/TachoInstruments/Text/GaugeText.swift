/// A line of an instrument's text, before it is fitted to its room.
public struct GaugeText: Sendable {
    /// What lies behind text that must be seen first.
    struct Plate: Hashable, Sendable {
        var color: Color
        var isOutlined: Bool = false
    }

    /// Small print that runs on: texts with the same flow stand side by side, and share so many lines.
    struct Flow: Equatable, Sendable {
        /// The most lines of small print in a built-in style.
        static let usualLines: Int = 2

        let lines: Int
        /// Tells it from the flow before it in the same box.
        var owner: String = ""
    }

    /// A part's own font. Few spans have one, so it is one pointer.
    final class Typeface: Sendable {
        let family: String?
        let isItalic: Bool
        /// The space that is added between letters, in ems.
        let tracking: CGFloat

        init(family: String?, isItalic: Bool, tracking: CGFloat) {
            self.family = family
            self.isItalic = isItalic
            self.tracking = tracking
        }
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
        var typeface: Typeface?
    }

    package var spans: [Span]
    /// The size that it has when there is room.
    public var size: CGFloat
    /// How many lines it may wrap to before it is cut with an ellipsis.
    public var maximumLines: Int = 1
    /// Other spans that must fit the same room at the same size.
    var samples: [[Span]] = []
    var flow: Flow?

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
    static let gapInRow: CGFloat = 0.8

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

    /// The same text, on a solid plate if `gauge` is in a critical alarm. In a theme for print, it is framed.
    public func alarmed(as gauge: GaugeConfiguration) -> GaugeText {
        gauge.alarm == .critical && gauge.showsReadout ? plated(.critical, theme: gauge.face.theme) : self
    }

    func flowing(_ flow: Flow) -> GaugeText {
        var text = self
        text.flow = flow
        return text
    }

    /// Changes its samples too.
    func changingSpans(_ change: (inout Span) -> Void) -> GaugeText {
        var text = self
        for index in spans.indices { change(&text.spans[index]) }
        for sample in samples.indices {
            for index in samples[sample].indices { change(&text.samples[sample][index]) }
        }
        return text
    }

    func standing(for item: TextLedger.Item) -> GaugeText { changingSpans { $0.item = item } }

    /// The same text on a solid plate of `color`, in whichever of black and white shows best there.
    ///
    /// On paper a solid plate is a slab of toner, so there it is a frame.
    func plated(_ color: Color, theme: Theme) -> GaugeText {
        let plate = Plate(color: theme.hatching ? .ink : theme.resolve(color), isOutlined: theme.hatching)
        let ink = plate.isOutlined ? .ink : plate.color.contrastingInk
        return changingSpans {
            $0.plate = plate
            $0.color = ink
            $0.iconColor = nil
            if plate.isOutlined, $0.isNumber { $0.weight = .bold }
        }
    }
}

extension Color {
    /// White or near black, whichever can be read on this colour. White is kept down to a contrast of 3.8, at which
    /// bold letters are still clear, since dark letters look dull on a saturated red or green.
    package var contrastingInk: Color { contrast(with: .white) >= 3.8 ? .white : Color(hex: 0x14181f) }

    /// The colour, made darker or lighter until letters in it have the contrast on `ground` that the web's rules ask.
    func legible(on ground: Color) -> Color {
        guard contrast(with: ground) < 4.5 else { return self }
        let extreme: Color = ground.contrast(with: .black) > ground.contrast(with: .white) ? .black : .white
        return (1...20).lazy.map { mixed(with: extreme, by: Double($0) / 20) }.first {
            $0.contrast(with: ground) >= 4.5
        } ?? extreme
    }
}
