/// Where the slots of a ``Plan`` get their values: a row, a series, or nothing but the page.
protocol SlotSource {
    /// What `{period}`, `{group}` and `{date}` stand for in titles.
    var fields: PageFields { get }
    /// The rows that a table shows; nil if the data has none.
    var rows: ShownRows? { get }
    /// The cell that the placeholder `name` stands for; nil if there is none of that name.
    func cell(named name: String) -> Node?
    /// What the data sets `key` to. It wins over the document, and a flag wins over it.
    func value(of key: String) -> Node?
    /// What `key` is where neither the document nor a flag sets it, such as a series' name for `label`.
    func fallback(for key: String) -> Node?
    /// Whether the value will be a length of time, if the instrument asks for `figure`.
    func showsTime(under figure: FigureSettings) -> Bool

    /// Gives `draft` the readings that no key has set, and returns what there is to say of them. It is called once the
    /// unit and the range have been read.
    func addReadings(to draft: inout InstrumentDraft, settings: Settings<InstrumentDraft>) -> [Diagnostic]

    /// Has the last word on a gauge whose keys have all been read.
    func finish(_ gauge: inout Gauge)
}

extension SlotSource {
    var rows: ShownRows? { nil }
    func cell(named name: String) -> Node? { nil }
    func value(of key: String) -> Node? { nil }
    func fallback(for key: String) -> Node? { nil }

    func showsTime(under figure: FigureSettings) -> Bool { figure.reduction == .time }
    func finish(_ gauge: inout Gauge) {}

    /// A history that is written in the document gives the value, unless that is written too.
    func addReadings(to draft: inout InstrumentDraft, settings: Settings<InstrumentDraft>) -> [Diagnostic] {
        guard draft.gauge.value == nil, let history = draft.gauge.history, settings["value"] == nil else { return [] }
        guard !draft.figure.isPlain, (try? history.validate()) != nil else {
            draft.gauge.value = history.inOrder.last { $0.value?.isFinite == true }?.value
            return []
        }
        let series = Series(
            name: draft.gauge.label ?? "history", unit: draft.gauge.unit, samples: history.samples,
            timing: history.period == nil ? .order : .dates, zone: history.timeZone,
            at: settings["history"]?.place ?? Place(source: "history"))
        var asked = draft.figure
        asked.staleAfter = nil
        let figure = SeriesFigure(series, settings: asked, gauge: draft.gauge)
        if case let faults = figure.faults, !faults.isEmpty { return faults }
        draft.gauge.value = figure.value
        draft.gauge.history = figure.history(own: history)
        figure.label(&draft.gauge)
        return figure.notes(comparesPeriods: false)
    }
}

/// The source of a document that has no data, and of the parts of a page that no row feeds.
struct PageSource: SlotSource {
    let fields: PageFields
    var rows: ShownRows?
}
