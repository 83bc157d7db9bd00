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
    ///
    /// In a stack they stand side by side, on at most two lines.
    public func noteTexts(size: CGFloat, color: Color = .muted) -> [GaugeText] {
        let all = notes.map { text(for: $0, size: size, color: color) } + [rangeText(size: size, color: color)]
        return all.filter { !$0.spans.isEmpty }.map { $0.flowing(GaugeText.Flow(lines: GaugeText.Flow.usualLines)) }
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

    /// Small print climbs one ladder. It is quiet, with at most a coloured mark. A warning is in ink after an amber
    /// sign, and only what is critical has coloured, bold letters.
    func text(for note: Note, size: CGFloat, color: Color) -> GaugeText {
        var span = GaugeText.Span(text: note.text, icon: note.icon, color: color, item: .note(note.kind))
        switch note.tone {
        case .plain: span.weight = note.kind == .band ? .medium : .regular
        case .good, .bad:
            span.weight = .medium
            if !face.theme.hatching { span.iconColor = note.tone == .good ? .good : .critical }
        case .alarm:
            let isFirst = notes.first { $0.tone == .alarm }?.kind == note.kind
            span.icon = isFirst && alarm != nil ? .alert : nil
            span.iconColor = alarm?.color
            span.weight = alarm == .critical ? .bold : .medium
            span.color = alarm == .critical ? .critical : color == .muted ? .ink : color
        }
        var text = GaugeText(spans: [span], size: size)
        text.maximumLines = note.kind == .state ? 1 : 2
        return text
    }

    /// The history's lowest and highest, side by side.
    func rangeText(size: CGFloat, color: Color) -> GaugeText {
        guard showsReadout, let history, hasRangeWorthSaying else { return GaugeText(nil, size: size) }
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

    /// States and numbers that stand for words have none, and nor have a meter's readings beside what it counted.
    private var hasRangeWorthSaying: Bool {
        guard let history, history.pointCount > 1, gauge.history?.trend?.signal.kind != .state else { return false }
        let ends = [history.lowest, history.highest].compactMap(\.value)
        let isWorded =
            ends.allSatisfy { gauge.mapping(of: $0)?.text != nil } || (gauge.readout != nil && ends.first == ends.last)
        return !isWorded && (gauge.meterUse == nil || gauge.history?.figures != nil)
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
