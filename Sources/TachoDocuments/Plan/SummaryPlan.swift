/// The plan of a table or a chart, which sums up several series or rows in one tile.
///
/// Each of its figures is planned as an instrument, and so is worked out, converted and written as an instrument's is.
struct SummaryPlan: Sendable {
    /// One item of `series`, `figures`, `legend` or `columns`.
    struct Item: Sendable {
        /// As a map.
        let node: Node
        /// From the tile, like `figures[1]`.
        let path: [PathStep]
        let keys: KeyPlan<ItemDraft>

        /// That of a series or a column.
        var name: String { node["name"]?.text ?? "" }
    }

    /// A figure or a column, with the instrument that gives or writes its numbers.
    struct Measure: Sendable {
        let item: Item
        let instrument: InstrumentPlan
        var reduction: Reduction = .last
    }

    /// How a series is shown: the instrument of its figure, and that of its readings, which the list of alarms judges.
    struct View: Sendable {
        let figure, readings: InstrumentPlan
    }

    /// The most series that a table may show.
    static let seriesLimit: Int = 10_000

    var isChart: Bool = false
    let keys: KeyPlan<SummaryDraft>
    /// Empty for a table of rows.
    var series: [Item] = []
    /// Whether those are the series of a log, and not histories that the document lists.
    var readsLog: Bool = false
    /// The figures of its series, or else its columns.
    var measures: [Measure] = []
    let usual: View
    /// That of a meter, whose use is shown where the document names no figure; nil if it names one.
    var total: View?

    /// One for each item of ``series``.
    var patterns: [SeriesPattern] { series.map { SeriesPattern($0.name) } }
}

/// Reads the parts of a ``SummaryPlan``, and reports each problem under the key that has it.
struct SummaryReader {
    let tile: TilePlan
    let plan: SummaryPlan
    let formats: KeyPlan<InstrumentDraft>
    let reader: Reader

    /// The tile's own keys. Nil after reporting what is wrong.
    func draft(from source: any SlotSource) -> (draft: SummaryDraft, origin: Origin)? {
        var draft = SummaryDraft()
        let settings = plan.keys.fill(in: FillContext(source: source, reader: reader, formats: formats))
        guard within(tile.node, { settings.read(into: &draft, with: reader) }) else { return nil }
        return (draft, Origin(settings, at: tile.node.place, path: tile.path, row: reader.row))
    }

    /// The keys of `items`, each over those before it.
    func read(_ items: [SummaryPlan.Item], from source: any SlotSource) -> ItemDraft {
        var draft = ItemDraft()
        for item in items {
            let settings = item.keys.fill(in: FillContext(source: source, reader: reader, formats: formats))
            _ = within(item.node, at: item.path) { settings.read(into: &draft, with: reader) }
        }
        return draft
    }

    /// Nil after reporting what is wrong.
    func resolve(_ instrument: InstrumentPlan, of item: SummaryPlan.Item? = nil, from source: any SlotSource)
        -> ResolvedGauge?
    {
        guard reader.errorCount < Reader.errorLimit else { return nil }
        return within(item.map { tile.node.merging($0.node) } ?? tile.node) {
            instrument.resolve(from: source, with: reader)?.gauge
        }
    }

    /// Reports a fault of the tile as a whole, or of its `key`.
    func report(_ error: TachoError) {
        let place = (tile.node.nearest(along: error.problem.path) ?? tile.node).place
        reader.report(Diagnostic(error, at: place).under(tile.path))
    }

    /// Runs `body`, whose problems are about `node`, at `path` from the tile.
    func within<Value>(_ node: Node, at path: [PathStep] = [], _ body: () -> Value) -> Value {
        let outer = reader.tile
        reader.tile = (tile.path + path, node)
        defer { reader.tile = outer }
        return body()
    }
}
