extension GaugeConfiguration {
    /// A unit is this share of its number's size, but not below ``smallestUnit``.
    private static let unitShare: CGFloat = 0.48
    private static let smallestUnit: CGFloat = 14

    /// The value with its unit. With no readout it is the unit alone, or a dash for no data.
    public func readoutText(size: CGFloat, weight: Font.Weight = .semibold, color: Color = .ink) -> GaugeText {
        guard let shown = readout ?? (reading.state == .noData ? "–" : nil) else {
            return GaugeText(
                unit, size: max(size * 0.5, min(size, 12)), weight: .medium, color: color == .ink ? .muted : color)
        }
        let isNumber = shown == reading.quantity.number
        let current = gauge.labels.current
        let tone = current.color ?? (reading.state == .noData && color == .ink ? .muted : color)
        func spans(_ quantity: Quantity) -> [GaugeText.Span] {
            var spans = self.text(for: quantity, size: size, weight: weight, color: color).spans
            spans[0].icon = current.icon
            spans[0].color = tone
            spans[0].isNumber = isNumber
            spans[0].item = .readout
            return spans
        }
        var own = reading.quantity
        own.number = shown
        own.unit = showsReadout ? unit ?? "" : ""
        var text = GaugeText(spans: spans(own), size: size)
        if isNumber { text.samples = readoutSamples.map(spans) }
        return text
    }

    /// The label with its icon, on up to two lines.
    public func labelText(size: CGFloat, color: Color = .ink) -> GaugeText {
        var text = GaugeText(label, size: size, weight: .medium, color: color).standing(for: .label)
        text.maximumLines = 2
        return text
    }

    /// The state, the band's name, the change, the target, the caption, and the history's lowest and highest.
    public func noteTexts(size: CGFloat, color: Color = .muted) -> [GaugeText] {
        let all = notes.map { text(for: $0, size: size, color: color) } + [rangeText(size: size, color: color)]
        return all.filter { !$0.spans.isEmpty }
    }

    /// A line for each further reading, with a dot in its colour.
    public func legendTexts(size: CGFloat, color: Color = .muted) -> [GaugeText] {
        needles.enumerated().map { legendText(for: $1, size: size, color: color).standing(for: .legend($0)) }
    }

    package func text(for quantity: Quantity, size: CGFloat, weight: Font.Weight, color: Color) -> GaugeText {
        let number = GaugeText.Span(
            text: quantity.number, color: color, weight: weight, isNumber: true, hasSteadyDigits: hasSteadyDigits)
        guard !quantity.unit.isEmpty else { return GaugeText(spans: [number], size: size) }
        // A degree sign belongs at the top of the digits, which a small one on the baseline would miss.
        let isDegree = quantity.unit == "°"
        let touchesNumber = quantity.unit == "%" && quantity.percentGap.isEmpty
        let gap: CGFloat = touchesNumber ? 0.05 : 0.14
        let unit = GaugeText.Span(
            text: quantity.unit, color: color == .ink ? .muted : color, weight: isDegree ? .regular : .medium,
            scale: isDegree ? 1 : max(Self.unitShare, min(Self.smallestUnit / size, 0.7)),
            gap: isDegree ? 0 : gap,
            remnant: quantity.prefix, item: .unit)
        return GaugeText(spans: [number, unit], size: size)
    }

    func text(for note: Note, size: CGFloat, color: Color) -> GaugeText {
        let item = TextLedger.Item.note(note.kind)
        guard note.tone == .alarm else {
            let tone: Color =
                switch note.tone {
                case .good: .good
                case .bad: .critical
                case .plain, .alarm: color
                }
            let weight: Font.Weight = note.tone == .plain && note.kind != .band ? .regular : .medium
            var text = GaugeText(GaugeLabel(note.text, icon: note.icon), size: size, weight: weight, color: tone)
            text.maximumLines = 2
            return text.standing(for: item)
        }
        let isFirst = notes.first { $0.tone == .alarm }?.kind == note.kind
        let label = GaugeLabel(note.text, icon: isFirst ? .alert : nil)
        let text = GaugeText(label, size: size * 1.08, weight: .bold, color: .critical).standing(for: item)
        guard alarm == .warning else { return text }
        // Amber letters cannot be read on white, and in grey a solid plate is kept for what is critical.
        guard face.theme.hatching else { return text.plated(.warning, theme: face.theme) }
        return text.changingSpans {
            $0.color = .ink
            $0.plate = GaugeText.Plate(color: .ink, isOutlined: true)
        }
    }

    /// The history's lowest and highest, side by side.
    func rangeText(size: CGFloat, color: Color) -> GaugeText {
        guard showsReadout, let history, history.pointCount > 1 else { return GaugeText(nil, size: size) }
        let ends = [(face.words.lowest, history.lowest), (face.words.highest, history.highest)]
        let spans = ends.flatMap { name, reading in
            [
                GaugeText.Span(text: name, color: color, gap: 0.7, item: .range),
                GaugeText.Span(
                    text: reading.quantity.bareText, color: color == .muted ? .ink : color, weight: .semibold, gap: 0.3,
                    isNumber: true, item: .range),
            ]
        }
        return GaugeText(spans: spans, size: size)
    }

    func legendText(for reading: Reading, size: CGFloat, color: Color) -> GaugeText {
        let name = GaugeText.Span(text: reading.label ?? "", icon: .dot, color: color, iconColor: reading.color)
        let value = GaugeText.Span(
            text: reading.text, color: color == .muted ? .ink : color, weight: .semibold,
            gap: reading.label == nil ? 0.1 : 0.35, isNumber: true, hasSteadyDigits: hasSteadyDigits)
        guard !showsReadout else { return GaugeText(spans: [name, value], size: size) }
        return GaugeText(spans: reading.label == nil ? [] : [name], size: size)
    }
}

extension Quantity {
    /// The number for small print beside a readout, which names the unit already.
    var bareText: String { unit == "%" || unit == "°" ? text : number + prefix }
}
