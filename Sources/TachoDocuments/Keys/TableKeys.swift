/// A table's or a chart's own keys, as they are being read.
struct SummaryDraft: Sendable {
    /// It holds the title and the place in the grid.
    var tile: Tile = .text("")
    var comparesPeriods: Bool = false
    var form: ReportChart.Form?
    var stacking: ReportChart.Stacking = .none
    var caption: String?
    /// The cells that the document itself lists.
    var rows: [[Node]]?
}

/// The keys of one item of `series`, `figures`, `legend` or `columns` that are none of an instrument's.
struct ItemDraft: Sendable {
    var label: String?
    var showsBars: Bool = false
    var color: Color?
    var isDashed: Bool?
    var isBelow: Bool = false
    var isStacked: Bool = true
    var isFilled: Bool = true
}

/// A list whose items are each a name, or a map with that name under its first key.
struct ItemKeys: Sendable {
    let own: KeyTable<ItemDraft>
    /// Those of an instrument that an item may have too.
    let borrowed: [String]
    let limit: Int

    /// `item` as a map.
    func expanded(_ item: Node) -> Node {
        item.expanded(as: own.keys[0].name)
    }

    /// The key of such a list. Its items get plans of their own, so it reads nothing.
    func key<Root>(_ name: String, _ summary: String) -> Key<Root> {
        let map = Schema.map(own.properties + InstrumentKeys.properties(borrowed), required: own.required)
        let item = Schema.either([own.keys[0].schema(), map])
        return Key(name, summary, schema: .either([item, .list(of: item)])) { _, _, _ in }
    }
}

/// The keys of a table's tile.
enum TableKeys {
    /// The keys of an instrument that say how numbers are written and judged. Here and below, names are in lower case.
    static let numbers: [String] = [
        "unit", "numberformat", "decimals", "unitprefix", "min", "max", "bands", "times", "plus", "mappings",
    ]
    /// Those that a table of series takes, for all its figures.
    static let borrowed: [String] = numbers + FigureKeys.all.map { $0.name.lowercased() }

    static let all: KeyTable<SummaryDraft> = KeyTable(
        DashboardKeys.cardKeys.map { $0.lifted(\.tile) } + [
            series.key(
                "series",
                """
                The series of a log to show, each in a row: a name, a glob, a map, or a list of them. A series \
                stands where it is first named, and has the keys of every item that matches it
                """),
            figures.key(
                "figures",
                """
                The figures to show, as names like `mean` or as maps. The default is `last`, `min`, `mean` and \
                `max`. With `per`, it is a meter's `total`, or else `min`, `mean` and `max`. A figure in a band \
                is marked in the band's colour, and a series that has no such figure gets a dash
                """),
            compareKey,
            columns.key(
                "columns",
                """
                With no `series`, the columns of a table of rows to show. By default, all are shown. Cells are \
                shown as they are written, unless their column has `bar` or a key for numbers. The list of \
                alarms has each number that is in a band, and each column that has no number at all
                """),
            Key(
                "rows", "The rows themselves, each a list of cells, where no data gives them", schema: rowsSchema,
                apply: readRows),
        ])

    static let series: ItemKeys = ItemKeys(
        own: KeyTable(required: ["name"], [seriesKey, labelKey]), borrowed: [], limit: SummaryPlan.seriesLimit)

    static let figures: ItemKeys = ItemKeys(
        own: KeyTable(required: ["reduce"], [reduceKey, labelKey, barKey]), borrowed: numbers + ["while", "during"],
        limit: ReportTable.columnLimit / 2 - 1)

    static let columns: ItemKeys = ItemKeys(
        own: KeyTable(
            required: ["name"],
            [Key("name", "The column's title in the data") { (_: inout ItemDraft, _: String) in }, labelKey, barKey]),
        borrowed: numbers, limit: ReportTable.columnLimit)

    static let compareKey: Key<SummaryDraft> = Key(
        "compare", "With `previous`, the period before is shown too. The report needs a period"
    ) {
        (draft: inout SummaryDraft, comparison: Comparison) in draft.comparesPeriods = comparison == .previous
    }
    static let seriesKey: Key<ItemDraft> = Key("name", "A series' name, or a glob") { (_: inout ItemDraft, _: String) in
    }
    static let reduceKey: Key<ItemDraft> = Key("reduce", "The figure, like `mean`") {
        (_: inout ItemDraft, _: Reduction) in
    }
    static let labelKey: Key<ItemDraft> = Key("label", \.label, "What it is called here")
    private static let barKey: Key<ItemDraft> = Key(
        "bar", \.showsBars,
        "Whether each number has a small bar, from `min` to `max`, or else from zero to the column's highest")

    private enum Comparison: String, CaseIterable, NamedValue {
        case previous, none

        static let kind: String = "comparison"
    }

    private static var rowsSchema: Schema { .list(of: .list(of: .type("string", "number", "boolean", "null"))) }

    private static func readRows(of draft: inout SummaryDraft, from node: Node, with reader: Reader) {
        guard let rows = node.items else { return reader.mismatch(node, "a list of rows") }
        guard reader.admits(rows.count, "rows", limit: ReportTable.rowLimit, at: node.place) else { return }
        draft.rows = rows.enumerated().map { index, row in
            if row.items?.allSatisfy({ $0.text != nil || $0.isNull }) != true {
                reader.within(.index(index)) { reader.mismatch(row, "a list of texts and numbers") }
            }
            return row.items ?? []
        }
    }
}

extension InstrumentKeys {
    /// The schemas of the keys that have `names`, in lower case.
    static func properties(_ names: [String]) -> [(String, Schema)] {
        KeyTable(all.keys.filter { names.contains($0.name.lowercased()) }).properties
    }
}
