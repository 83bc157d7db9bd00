/// Where the slots of a ``Plan`` get their values: a row, a series, or nothing but the page.
protocol SlotSource {
    /// What `{period}`, `{group}` and `{date}` stand for in titles.
    var fields: PageFields { get }
    /// The cell that the placeholder `name` stands for; nil if there is none of that name.
    func cell(named name: String) -> Node?
    /// What the data sets `key` to. It wins over the document, and a flag wins over it.
    func value(of key: String) -> Node?
    /// What `key` is where neither the document nor a flag sets it, such as a series' name for `label`.
    func fallback(for key: String) -> Node?
    /// Gives `draft` the readings that no key has set. It is called once the unit and the range have been read.
    func addReadings(to draft: inout InstrumentDraft, settings: Settings<InstrumentDraft>)
}

extension SlotSource {
    func cell(named name: String) -> Node? { nil }
    func value(of key: String) -> Node? { nil }
    func fallback(for key: String) -> Node? { nil }

    /// A history that is written in the document gives the value, unless that is written too.
    func addReadings(to draft: inout InstrumentDraft, settings: Settings<InstrumentDraft>) {
        guard draft.gauge.value == nil, let history = draft.gauge.history, settings["value"] == nil else { return }
        let reduction = draft.reduction ?? .last
        draft.gauge.value = reduction.apply(to: history.inOrder.compactMap(\.value))
        draft.gauge.show(reduction, count: history.points.count { $0.value != nil })
    }
}

/// The source of a document that has no data, and of the parts of a page that no row feeds.
struct PageSource: SlotSource {
    let fields: PageFields
}
