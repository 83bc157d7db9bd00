/// Turns a text or readout part into lines, filled in from the instrument.
struct TextComposer {
    /// Below this contrast with their ground, an alarm's words go on a plate.
    private static let leastAlarmContrast: Double = 3.4

    let leaf: Leaf
    /// Nil while the face is laid out.
    let gauge: GaugeConfiguration?
    /// What earlier parts have written, which a later `{notes}` or `{legend}` leaves out.
    var shown: Set<TextLedger.Item> = []
    /// What the style writes by name, which `{notes}` leaves out.
    var named: Set<TextLedger.Item> = []

    private var part: Part { leaf.part }
    private var size: CGFloat { leaf.length(part.size, or: part.kind == .readout ? 30 : 12) }

    private func color(or fallback: Color) -> Color {
        guard let paint = part.paint?.chosen(for: leaf.theme) else { return fallback }
        if case .color(let color) = paint.kind { return color }
        if paint == .band || paint == .zones { return gauge.flatMap { leaf.readings(of: $0).first?.color } ?? fallback }
        return paint.tone(in: leaf.theme) ?? fallback
    }

    /// With `unitBelow` false, a readout keeps its unit beside it whatever the part says.
    func lines(unitBelow: Bool = true) -> [GaugeText] {
        if part.kind == .readout { return readout(unitBelow: unitBelow) }
        guard let pattern = part.text else { return [] }
        var lines =
            gauge.flatMap { gauge in pattern.soleField.flatMap { self.lines(of: $0, in: gauge) } } ?? plain(pattern)
        if let weight = part.weight {
            lines = lines.map {
                $0.changingSpans { if $0.weight.value <= Font.Weight.medium.value { $0.weight = weight } }
            }
        }
        if part.lines == 1, lines.count > 1 { return [.row(lines)] }
        for index in lines.indices { lines[index].maximumLines = part.lines ?? lines[index].maximumLines }
        return lines
    }

    /// The lines of a field that brings its own icons, weights and colours.
    private func lines(of field: TextPattern.Field, in gauge: GaugeConfiguration) -> [GaugeText]? {
        let quiet = color(or: .muted)
        func notes(where isWanted: (Note) -> Bool) -> [GaugeText] {
            gauge.notes.filter(isWanted).map { note in
                let text = gauge.text(for: note, size: size, color: quiet)
                return note.tone == .alarm && gauge.alarm != .warning ? standingOut(text) : text
            }
        }
        func unshown(_ texts: [GaugeText]) -> [GaugeText] {
            texts.filter { $0.spans.first?.item.map(shown.contains) == false }
        }
        switch field {
        case .label:
            // A legend that starts with the instrument's own value has named it already.
            if named.contains(.legend(-1)), gauge.reading.label == gauge.labels.label.text { return [] }
            return unshown([gauge.labelText(size: size, color: color(or: .ink))])
        case .notes:
            let all =
                notes { !named.contains(.note($0.kind)) }
                + (named.contains(.range) ? [] : [gauge.rangeText(size: size, color: quiet)])
            return unshown(all)
        case .legend: return unshown(gauge.legendTexts(size: size, color: quiet))
        case .readings:
            let own = gauge.legendText(for: gauge.reading, size: size, color: quiet).standing(for: .legend(-1))
            return unshown([own] + gauge.legendTexts(size: size, color: quiet))
        case .details: return [.notes, .legend].flatMap { lines(of: $0, in: gauge) ?? [] }
        case .range: return unshown([gauge.rangeText(size: size, color: quiet)])
        case .caption, .band, .state, .change: return notes { .note($0.kind) == field.item }
        default: return nil
        }
    }

    /// Red letters cannot be read on a middle tone such as metal, so there they go on a plate.
    private func standingOut(_ alarm: GaugeText) -> GaugeText {
        let theme = leaf.theme
        return theme.resolve(.critical).contrast(with: leaf.ground) < Self.leastAlarmContrast
            ? alarm.plated(theme.alarmPlate, theme: theme) : alarm
    }

    private func plain(_ pattern: TextPattern) -> [GaugeText] {
        let numeric: [TextPattern.Field?] = [.value, .min, .max, .low, .high, .target]
        let isQuiet = pattern.soleField == .unit
        return pattern.filled(with: value(of:)).split(separator: "\n").prefix(100).map { line in
            GaugeText(String(line), size: size, weight: .medium, color: color(or: isQuiet ? .muted : .ink))
                .changingSpans {
                    $0.isNumber = numeric.contains(pattern.soleField)
                    $0.item = pattern.fields.compactMap(\.item).first
                }
        }
    }

    func value(of field: TextPattern.Field) -> String? {
        guard let gauge else { return nil }
        let history = gauge.showsReadout ? gauge.history : nil
        switch field {
        case .label: return gauge.labels.label.text
        case .unit: return gauge.unit
        case .value:
            return leaf.source == .value ? gauge.labels.current.text : leaf.readings(of: gauge).first?.quantity.bareText
        case .target: return gauge.targetReading?.text
        case .min: return gauge.labels.minimum.text
        case .max: return gauge.labels.maximum.text
        case .low: return history?.lowest.quantity.bareText
        case .high: return history?.highest.quantity.bareText
        case .caption, .band, .state, .change: return gauge.notes.first { .note($0.kind) == field.item }?.text
        case .range, .notes, .legend, .readings, .details:
            return lines(of: field, in: gauge)?.map { $0.spans.map(\.text).joined(separator: " ") }.joined(
                separator: " · ")
        }
    }

    private func readout(unitBelow: Bool) -> [GaugeText] {
        guard let gauge, var text = readoutText(of: gauge) else { return [] }
        var below: [GaugeText] = []
        if text.spans.count == 2,
            part.unit == .hidden || (part.unit == .below && unitBelow && !["%", "°"].contains(text.spans[1].text))
        {
            var unit = text.spans.removeLast()
            text.samples = text.samples.map { Array($0.prefix(1)) }
            unit.scale = 1
            if part.unit == .below {
                below = [GaugeText(spans: [unit], size: max(size * 0.34, min(size * 0.6, leaf.length(nil, or: 12.5))))]
            }
        }
        return [leaf.source == .value && part.showsAlarm ?? true ? text.alarmed(as: gauge) : text] + below
    }

    private func readoutText(of gauge: GaugeConfiguration) -> GaugeText? {
        let weight = part.weight ?? .semibold
        let isConverted = part.track != nil && leaf.rule?.definition.converts == true
        if leaf.source == .value, !isConverted,
            part.decimals == nil || gauge.labels.current.text != gauge.reading.quantity.number
        {
            guard gauge.showsReadout || part.unit != .hidden || gauge.reading.state == .noData else { return nil }
            return gauge.readoutText(size: size, weight: weight, color: color(or: .ink))
        }
        guard !gauge.isFaceOnly, gauge.showsReadout || leaf.source != .value,
            let reading = leaf.readings(of: gauge).first
        else { return nil }
        var quantity = reading.quantity
        if let decimals = part.decimals, let value = reading.value {
            let isShared = Part.Source.builtIn.contains(leaf.source) && !isConverted
            let numbers = gauge.face.numbers
            let unit = isShared ? String(quantity.unit.dropFirst(quantity.prefix.count)) : nil
            quantity =
                isShared && !numbers.isCurrency
                ? numbers.readout(value, unit: unit, on: gauge.face.scale, decimals: decimals, power: nil, edges: [])
                : isShared
                    ? quantity
                    : Quantity(
                        number: numbers.symbols.write(
                            DecimalNumber(value).rounded(decimals: decimals), decimals: decimals))
        }
        var text = gauge.text(for: quantity, size: size, weight: weight, color: color(or: .ink))
        if leaf.source == .value { text.spans[0].item = .readout }
        return text
    }
}

extension TextPattern.Field {
    /// What a text with this field shows.
    var item: TextLedger.Item? {
        switch self {
        case .label: .label
        case .caption: .note(.caption)
        case .band: .note(.band)
        case .state: .note(.state)
        case .change: .note(.change)
        case .target: .note(.target)
        case .low, .high, .range: .range
        case .readings: .legend(-1)
        case .unit, .value, .min, .max, .notes, .legend, .details: nil
        }
    }
}

extension Theme {
    /// The plate under a critical reading. In a theme for print it is the ink's colour.
    var alarmPlate: Color { resolve(hatching ? .ink : .critical) }
}
