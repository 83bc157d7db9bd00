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

    func addReadings(to draft: inout InstrumentDraft, settings: Settings<InstrumentDraft>) {
        let log = binding.contents
        if series.isDuration, settings["numberformat"] == nil, draft.gauge.unit == series.unit {
            draft.gauge.numberFormat = .duration
        }
        let reduction = draft.reduction ?? binding.settings.reduction ?? .last
        var history = History(
            points: series.points.map { History.Point(time: $0.time, value: $0.value) }, timeZone: log.zone)
        history.mean = series.mean
        let holdsReadings = binding.holdsReadings
        if holdsReadings { history.holdEachReading() }
        history.isThinned = series.points.count { $0.value != nil } < series.count

        let age = series.to.flatMap { log.period?.upperBound.timeIntervalSince($0) } ?? 0
        let isStale = age > draft.staleAfter ?? binding.settings.staleAfter ?? .infinity
        let hasStopped = !holdsReadings && log.period.map { series.hasStopped(by: $0.upperBound) } == true
        if hasStopped { history.points.append(History.Point(time: log.period?.upperBound, value: nil)) }
        if isStale || (reduction == .last && (series.endsInGap || hasStopped)) { history.valueTime = series.to }
        draft.gauge.history = history

        // The series wins over a value in the document, but not over a flag.
        if binding.template.overrides["value"] == nil {
            draft.gauge.value = isStale ? nil : series.value(reducedBy: reduction)
        }
        var previousCount = 0
        if settings["previous"] == nil {
            draft.gauge.previous = series.previousValue(reducedBy: reduction)
            previousCount = Int(series.previousValue(reducedBy: .count) ?? 0)
        }
        if settings["unitprefix"] == nil, draft.gauge.unit == series.unit {
            draft.gauge.unitPrefix = .suiting(series.unit, largest: max(abs(series.min ?? 0), abs(series.max ?? 0)))
        }
        draft.gauge.show(reduction, count: series.count, previousCount: previousCount)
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

    func fallback(for key: String) -> Node? { key == "label" ? name : nil }
    func addReadings(to draft: inout InstrumentDraft, settings: Settings<InstrumentDraft>) {}
}
