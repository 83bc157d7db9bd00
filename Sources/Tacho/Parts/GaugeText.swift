/// A line of an instrument's text, before it is fitted to its room.
public struct GaugeText: Sendable {
    struct Span: Sendable {
        var text: String
        var icon: Icon?
        var color: Color
        var iconColor: Color?
        var weight: Font.Weight = .regular
        /// Its size, and the space before it, as shares of the line's size.
        var scale: CGFloat = 1, gap: CGFloat = 0
        var isNumber: Bool = false
        /// Added to the span before it, if this one is left out.
        var remnant: String = ""
    }

    var spans: [Span]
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

    init(spans: [Span], size: CGFloat) { (self.spans, self.size) = (spans, size) }

    /// The texts side by side on one line. Where room is short, the last ones are left out.
    public static func row(_ texts: [GaugeText]) -> GaugeText {
        let spans = texts.flatMap { text in
            text.spans.enumerated().map { index, span in
                var spaced = span
                if index == 0 { spaced.gap = 0.8 }
                return spaced
            }
        }
        return GaugeText(spans: spans, size: texts.first?.size ?? 0)
    }

    /// The same text in another colour.
    public func colored(_ color: Color) -> GaugeText {
        var text = self
        for index in spans.indices { text.spans[index].color = color }
        return text
    }
}

extension GaugeConfiguration {
    /// The value with its unit. With no readout it is the unit alone, or a dash for no data.
    public func readoutText(size: CGFloat, weight: Font.Weight = .semibold, color: Color = .ink) -> GaugeText {
        func spans(_ number: String, _ unit: String?, prefix: String, isNumber: Bool = true) -> [GaugeText.Span] {
            let tone = labels.current.color ?? (reading.state == .noData && color == .ink ? .muted : color)
            let value = GaugeText.Span(
                text: number, icon: labels.current.icon, color: tone, weight: weight, isNumber: isNumber)
            guard let unit, !unit.isEmpty else { return [value] }
            // A degree sign belongs at the top of the digits, which a small one on the baseline would miss.
            let isDegree = unit == "°"
            return [
                value,
                GaugeText.Span(
                    text: unit, color: color == .ink ? .muted : color,
                    scale: isDegree ? 1 : max(0.45, min(10.5 / size, 1)), gap: isDegree ? 0 : 0.12, remnant: prefix),
            ]
        }
        guard let shown = labels.current.text ?? (reading.state == .noData ? "–" : nil) else {
            return GaugeText(
                unit, size: max(size * 0.5, min(size, 12)), weight: .medium, color: color == .ink ? .muted : color)
        }
        let isNumber = shown == reading.quantity.number
        var text = GaugeText(
            spans: spans(shown, showsReadout ? unit : nil, prefix: reading.quantity.prefix, isNumber: isNumber),
            size: size)
        if isNumber { text.samples = readoutSamples.map { spans($0.number, $0.unit, prefix: $0.prefix) } }
        return text
    }

    /// The label with its icon, on up to two lines.
    public func labelText(size: CGFloat, color: Color = .ink) -> GaugeText {
        var text = GaugeText(labels.label, size: size, weight: .medium, color: color)
        text.maximumLines = 2
        return text
    }

    /// The state or the band's name, the change since the previous reading, and the caption.
    public func noteTexts(size: CGFloat, color: Color = .muted) -> [GaugeText] {
        var notes: [GaugeText] = []
        if showsReadout {
            let isOff = reading.state == .overRange || reading.state == .underRange
            notes.append(
                GaugeText(
                    reading.state.words ?? bandName, size: size, weight: isOff ? .semibold : .regular,
                    color: isOff && color == .muted ? .critical : color))
        }
        if showsReadout, let change {
            let label =
                change.sign == 0
                ? GaugeLabel("±" + change.quantity.text)
                : GaugeLabel(change.quantity.text, icon: change.sign > 0 ? .up : .down)
            notes.append(GaugeText(label, size: size, color: color))
        }
        return (notes + [GaugeText(caption, size: size, color: color)]).filter { !$0.spans.isEmpty }
    }

    /// A line for each further reading, with a dot in its colour.
    public func legendTexts(size: CGFloat, color: Color = .muted) -> [GaugeText] {
        needles.map { legendText(for: $0, size: size, color: color) }
    }

    func legendText(for reading: Reading, size: CGFloat, color: Color) -> GaugeText {
        let name = GaugeText.Span(text: reading.label ?? "", icon: .dot, color: color, iconColor: reading.color)
        let value = GaugeText.Span(
            text: reading.text, color: color == .muted ? .ink : color, weight: .semibold,
            gap: reading.label == nil ? 0.1 : 0.35, isNumber: true)
        return GaugeText(spans: showsReadout ? [name, value] : reading.label == nil ? [] : [name], size: size)
    }
}
