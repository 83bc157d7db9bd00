/// One series of a log, as the source of a plan's slots.
struct SeriesSlots: SlotSource {
    /// The keys that a series gives a value, where the document does not.
    static let fallbackKeys: Set<String> = ["label", "unit", "style"]

    let binding: SeriesBinding
    let member: SeriesBinding.Member
    /// The name of the style that it is drawn in unless it has one.
    var style: String?

    private var series: Series { member.series }

    var fields: PageFields { binding.fields(group: member.group) }

    func cell(named name: String) -> Node? { member.cell(named: name) }

    func value(of key: String) -> Node? { binding.keys.value(of: key, at: series.place) { series.cells[$0] } }

    func fallback(for key: String) -> Node? {
        let text: String? =
            switch key {
            case "label": series.name
            case "unit": series.unit
            case "style": style
            default: nil
            }
        return text.map { Node(.text($0), at: series.place) }
    }

    func figure(for draft: InstrumentDraft) -> SeriesFigure {
        SeriesFigure(series, settings: draft.figure.over(binding.settings.figure), gauge: draft.gauge)
    }

    func showsTime(under figure: FigureSettings) -> Bool {
        (figure.reduction ?? binding.settings.figure.reduction)?.isTime(for: figure.kind ?? series.kind) == true
    }

    func addReadings(to draft: inout InstrumentDraft, settings: Settings<InstrumentDraft>) -> [Diagnostic] {
        let hasOwnUnit = draft.gauge.unit != series.unit
        if series.isDuration, settings["numberformat"] == nil, !hasOwnUnit { draft.gauge.numberFormat = .duration }
        let figure = figure(for: draft)
        if case let faults = figure.faults, !faults.isEmpty { return faults }
        draft.gauge.history = member.hasHistory ? figure.history(isReplayed: binding.isReplayed) : nil
        draft.gauge.scaleHoldsBands = member.handle != nil
        // The series wins over a value in the document, but not over a flag.
        if binding.template.overrides["value"] == nil { draft.gauge.value = figure.isStale ? nil : figure.value }
        if settings["previous"] == nil { draft.gauge.previous = figure.previous }
        figure.label(&draft.gauge)
        if settings["unitprefix"] == nil, !hasOwnUnit, figure.isConverted {
            let sizes = figure.sharesUnit ? [series.min, series.max] : [draft.gauge.value]
            draft.gauge.unitPrefix = .suiting(draft.gauge.unit, largest: sizes.map { abs($0 ?? 0) }.max() ?? 0)
        }
        return figure.notes(comparesPeriods: settings["previous"] == nil)
    }

    func finish(_ gauge: inout Gauge) {
        if gauge.label == series.name { gauge.shortLabel = member.shortLabel }
        if let highlight = member.highlight { gauge.history?.highlights = [highlight] }
        if let target = member.target { gauge.target = gauge.convert(target) }
        if !series.words.isEmpty { suitToWords(&gauge) }
        suitToDirections(&gauge)
    }

    /// Directions get a scale that goes round, unless the gauge says anything of its scale.
    private func suitToDirections(_ gauge: inout Gauge) {
        guard gauge.history?.arc != nil, gauge.history?.sharesScale == true, gauge.scale == .linear,
            gauge.minimumValue == nil, gauge.maximumValue == nil, gauge.bands.isEmpty, gauge.target == nil,
            gauge.times == 1, gauge.plus == 0
        else { return }
        gauge.scale = .cyclic
        gauge.minimumValue = series.signal.cycle.lowerBound
        gauge.maximumValue = series.signal.cycle.upperBound
    }

    /// A state reads as its word. One that was not asked for takes nothing from settings that were meant for numbers.
    private func suitToWords(_ gauge: inout Gauge) {
        guard let words = gauge.history?.words, !words.isEmpty, gauge.history?.sharesScale == true else { return }
        if !member.isNamed {
            gauge.bands = []
            gauge.target = nil
        }
        guard gauge.figure == nil || series.hasOtherWords else { return }
        gauge.times = 1
        gauge.plus = 0
        gauge.unit = nil
        gauge.origin = nil
        gauge.scale = .linear
        // A band that begins at the last word needs some width.
        let room = gauge.bands.isEmpty ? 0 : 0.5
        gauge.minimumValue = 0 - room
        gauge.maximumValue = Double(max(words.count - 1, 1)) + room
        gauge.ticks = Ticks(values: words.enumerated().map { Tick(Double($0), label: $1) })
        let word = gauge.value.flatMap(Int.init(exactly:)).flatMap { words.indices.contains($0) ? words[$0] : nil }
        gauge.readout = gauge.readout ?? word
    }
}

/// The source of what belongs to no one series: the page, and the tiles that name none.
struct SeriesPageSlots: SlotSource {
    let fields: PageFields
    let place: Place
    let members: [SeriesBinding.Member]

    /// A page's only series lends it all its cells. Several have their group in common, and each cell that they agree on.
    func cell(named name: String) -> Node? {
        if members.count == 1 { return members[0].cell(named: name) }
        if name == "group" { return Node(.text(fields.group ?? ""), at: place) }
        let cells = members.compactMap { $0.series.cells[name] }.filter { !$0.isBlank }
        return cells.allSatisfy { $0.text == cells[0].text } ? cells.first : nil
    }
}

/// The source of a tile whose series the log does not have. It has the series' name, and no data.
struct MissingSeries: SlotSource {
    let fields: PageFields
    let name: Node
    /// The name of the style that it is drawn in unless it has one.
    var style: String?

    func cell(named key: String) -> Node? { key == "label" ? name : nil }
    func fallback(for key: String) -> Node? { key == "style" ? style.map(name.with(text:)) : cell(named: key) }
    func addReadings(to draft: inout InstrumentDraft, settings: Settings<InstrumentDraft>) -> [Diagnostic] {
        draft.gauge.scaleHoldsBands = true
        return []
    }
}
