/// Fills in a part's placeholders, such as `{label}` and `{notes}`, from the instrument.
struct TextComposer {
    static let mostLines: Int = 100
    /// Below this contrast with their backdrop, an alarm's words go on a plate.
    private static let leastAlarmContrast: Double = 3.4

    private let part: PlacedPart
    private let gauge: GaugeConfiguration?
    private let size: CGFloat
    /// What earlier parts have written, which a later `{notes}` or `{legend}` leaves out.
    private let shown: Set<TextLedger.Item>
    /// What the style writes by name, which `{notes}` leaves out.
    private let named: Set<TextLedger.Item>

    /// `gauge` is nil while the face is laid out, and `size` is in the part's own units.
    init(
        part: PlacedPart, gauge: GaugeConfiguration?, size: CGFloat? = nil, shown: Set<TextLedger.Item> = [],
        named: Set<TextLedger.Item> = []
    ) {
        self.part = part
        self.gauge = gauge
        self.size = part.length(size, or: 12)
        self.shown = shown
        self.named = named
    }

    private func color(or fallback: Color) -> Color { part.textColor(in: gauge, or: fallback) }

    func lines(of pattern: TextPattern) -> [GaugeText] {
        guard let gauge, let field = pattern.soleField else { return plain(pattern) }
        return lines(of: field, in: gauge) ?? plain(pattern)
    }

    /// The lines of a field that brings its own icons, weights and colours.
    private func lines(of field: TextPattern.Field, in gauge: GaugeConfiguration) -> [GaugeText]? {
        let quiet = color(or: .muted)
        func notes(where isWanted: (Note) -> Bool) -> [GaugeText] {
            gauge.notes.filter(isWanted).map { note in
                let text = gauge.text(for: note, size: size, color: quiet)
                return note.tone == .alarm && gauge.alarm == .critical ? standingOut(text) : text
            }
        }
        func unshown(_ texts: [GaugeText]) -> [GaugeText] {
            texts.filter { $0.spans.first?.item.map(shown.contains) == false }
        }
        switch field {
        case .label:
            // A legend that starts with the instrument's own value has named it already.
            if named.contains(.ownLegend), gauge.reading.label == gauge.labels.label.text { return [] }
            return unshown([gauge.labelText(size: size, color: color(or: .ink))])
        case .notes:
            let all =
                notes { !named.contains(.note($0.kind)) }
                + (named.contains(.range) ? [] : [gauge.rangeText(size: size, color: quiet)])
            return unshown(all)
        case .legend: return unshown(gauge.legendTexts(size: size, color: quiet))
        case .readings:
            let own = gauge.legendText(for: gauge.reading, size: size, color: quiet).standing(for: .ownLegend)
            return unshown([own] + gauge.legendTexts(size: size, color: quiet))
        case .details: return [.notes, .legend].flatMap { lines(of: $0, in: gauge) ?? [] }
        case .range: return unshown([gauge.rangeText(size: size, color: quiet)])
        case .caption, .band, .state, .change: return notes { .note($0.kind) == field.item }
        default: return nil
        }
    }

    /// Red letters cannot be read on a middle tone such as metal, so there they go on a plate.
    private func standingOut(_ alarm: GaugeText) -> GaugeText {
        let theme = part.theme
        return theme.resolve(.critical).contrast(with: part.backdrop) < Self.leastAlarmContrast
            ? alarm.plated(.critical, theme: theme) : alarm
    }

    private func plain(_ pattern: TextPattern) -> [GaugeText] {

        let isQuiet = pattern.soleField == .unit
        // The ends of a scale are among its numbers, which give way without a word.
        let isEnd = pattern.soleField == .min || pattern.soleField == .max
        return pattern.filled(with: value(of:)).split(separator: "\n").prefix(Self.mostLines).map { line in
            GaugeText(String(line), size: size, weight: .medium, color: color(or: isQuiet ? .muted : .ink))
                .changingSpans {
                    $0.isNumber = pattern.soleField?.isNumber == true
                    $0.item =
                        isEnd ? nil : pattern.fields.compactMap(\.item).first ?? .words(String(line), key: part.key)
                }
        }
    }

    /// A number that differs on the part's own track from the instrument's; nil for any other field.
    private func valueOnTrack(of field: TextPattern.Field, in gauge: GaugeConfiguration) -> String? {
        guard part.common.track != nil, let base = part.base, base.definition.rewrites || base.definition.hasOwnScale
        else { return nil }
        let scale = base.face.scale
        func converted(_ source: Part.Source) -> String? {
            part.isConverted ? base.readings(of: source, in: gauge).first?.quantity.bareText : nil
        }
        switch field {
        case .min: return base.face.numbers.tickLabel(scale.minimum, on: scale)
        case .max: return base.face.numbers.tickLabel(scale.maximum, on: scale)
        case .unit: return base.definition.unit
        case .target: return converted(.target)
        case .value where gauge.showsReadout: return converted(part.source)
        case .low where gauge.showsReadout: return converted(.lowest)
        case .high where gauge.showsReadout: return converted(.highest)
        default: return nil
        }
    }

    func value(of field: TextPattern.Field) -> String? {
        guard let gauge, let text = written(field, in: gauge) else { return nil }
        return field.isNumber ? part.regrouped(text, on: gauge.face) : text
    }

    private func written(_ field: TextPattern.Field, in gauge: GaugeConfiguration) -> String? {
        if let own = valueOnTrack(of: field, in: gauge) { return own }
        let history = gauge.showsReadout ? gauge.history : nil
        switch field {
        case .label: return gauge.labels.label.text
        case .unit: return gauge.gauge.readingFormats[part.source.name]?.unit ?? gauge.unit
        case .compass:
            guard !gauge.isFaceOnly, let value = part.readings(of: gauge).first?.value else { return nil }
            return ((part.common.track == nil ? nil : part.face) ?? gauge.face).compassPoint(nearest: value)
        case .named(let name):
            guard !gauge.isFaceOnly else { return nil }
            guard gauge.readings[name] == nil, let track = part.namedTracks[name] else {
                return gauge.readings[name]?.text ?? "–"
            }
            return track.readings(of: track.definition.source ?? part.source, in: gauge).first?.text
        case .value:
            return part.source == .value ? gauge.labels.current.text : part.readings(of: gauge).first?.quantity.bareText
        case .target: return gauge.targetReading?.text
        case .summary: return gauge.showsReadout ? gauge.summary?.legend : nil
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
        case .readings: .ownLegend
        case .unit: .unit

        case .value, .min, .max, .notes, .legend, .details, .summary, .compass, .named: nil
        }
    }

    fileprivate var isNumber: Bool {
        switch self {
        case .value, .min, .max, .low, .high, .target, .named: true
        default: false
        }
    }
}
