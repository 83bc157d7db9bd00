/// Turns the replies to a table's queries into rows, with a column for each label and one for each query.
struct JoinedTable {
    /// How a table that has the key `join` is arranged.
    struct Settings: Sendable {
        /// The labels in which the series of one row agree; `*` is all that the queries have in common.
        var labels: [String] = []
        /// The title of a column, after a minus sign if the rows descend.
        var sortBy: String?
        /// Those that come first.
        var columns: [(name: String, look: QueriedTile.Look)] = []

        static let keys: KeyTable<Settings> = KeyTable([
            Key(
                "join",
                """
                The labels that make a row, or `*` for all that the queries share. The table then has a column \
                for each label, and one for each query's latest value. Series that agree in these labels share a \
                row. The `columns` that you list come first. Overrides match the columns' titles, and like \
                queries and `columns` they take `bar` and the keys for numbers, bands and mappings
                """
            ) {
                (settings: inout Settings, labels: OneOrMany<String>) in settings.labels = labels.items
            },
            Key("sortBy", \.sortBy, "With `join`, the column that orders the rows. A minus in front descends"),
        ])
    }

    private struct Row {
        var labels: [String: String] = [:]
        /// By the places of their queries.
        var values: [Int: Double] = [:]
    }

    private struct Column {
        enum Source {
            case label(String)
            case query(Int)
        }

        let source: Source
        var title: String
        var keys: Node
    }

    /// What tells its keys from those of a table of series.
    static let type: String = "joined table"
    private static let metricLabel: String = "__name__"

    private let tile: QueriedTile
    private let settings: Settings
    private var rows: [Row] = []
    private(set) var diagnostics: [Diagnostic] = []

    /// `replies` has the series of each of the tile's queries.
    init(_ tile: QueriedTile, settings: Settings, replies: [[Series]]) {
        self.tile = tile
        self.settings = settings
        let names = replies.filter { !$0.isEmpty }.map { Set($0.flatMap(\.tags.keys)) }
        let shared = names.dropFirst().reduce(names.first ?? []) { $0.intersection($1) }.subtracting([Self.metricLabel])
        let labels = settings.labels == ["*"] ? shared.sorted() : settings.labels
        var order: [[String?]] = []
        var groups: [[String?]: [Row]] = [:]
        for (index, reply) in replies.enumerated() {
            var own: [[String?]: [Row]] = [:]
            for series in reply {
                let key = labels.map { series.tags[$0] }
                if groups[key] == nil, own[key] == nil { order.append(key) }
                own[key, default: []].append(Row(labels: series.tags, values: series.last.map { [index: $0] } ?? [:]))
            }
            groups.merge(own, uniquingKeysWith: Self.joined)
        }
        rows = order.flatMap { groups[$0] ?? [] }
    }

    /// The tile with its `columns` and `rows`. Nil if all its columns are hidden.
    mutating func node() throws(DocumentError) -> Node? {
        var node = tile.node
        let columns = try columns()
        guard !columns.isEmpty else { return nil }
        node["columns"] = list(
            columns.map { column in
                var map = column.keys
                map["name"] = text(column.title)
                // A unit is what tells a column of numbers from one of text.
                if case .query = column.source, map["unit"]?.text == nil { map["unit"] = text("") }
                return map
            })
        node["rows"] = list(
            sorted(among: columns).map { row in
                list(
                    columns.map { column in
                        switch column.source {
                        case .label(let name): text(row.labels[name] ?? "")
                        case .query(let index):
                            row.values[index].map { DocumentWriter.bare($0.typed).placed(at: node.place) } ?? text("")
                        }
                    })
            })
        return node
    }

    /// Where both have several, nothing says which belong together, and so each keeps a row of its own.
    private static func joined(_ earlier: [Row], _ later: [Row]) -> [Row] {
        guard earlier.count == 1 || later.count == 1 else { return earlier + later }
        return earlier.flatMap { one in
            later.map { other in
                Row(
                    labels: one.labels.merging(other.labels) {
                        $0.split(separator: ", ").contains($1[...]) ? $0 : "\($0), \($1)"
                    },
                    values: one.values.merging(other.values) { $1 })
            }
        }
    }

    /// Those that the tile lists come first, then the other labels, and then the other queries.
    private mutating func columns() throws(DocumentError) -> [Column] {
        let blank = Node.map(at: tile.node.place)
        var rest =
            rows.reduce(into: Set<String>()) { $0.formUnion($1.labels.keys) }.sorted().map {
                Column(source: .label($0), title: $0, keys: blank)
            }
        for (index, query) in tile.queries.enumerated() where query.look.isHidden != true {
            let title = Self.title(query.look.label, after: query.question.text)
            rest.append(Column(source: .query(index), title: title, keys: query.look.keys))
        }
        var listed: [Column] = []
        // Which labels there are is up to the server, so one that is listed may be missing.
        for item in settings.columns {
            guard let index = rest.firstIndex(where: { $0.title == item.name }) else { continue }
            var column = rest.remove(at: index)
            column.title = Self.title(item.look.label, after: column.title)
            column.keys = column.keys.merging(item.look.keys)
            listed.append(column)
        }
        var shown: [Column] = []
        for column in listed + rest.filter({ $0.title != Self.metricLabel }) {
            guard
                let (title, keys) = try tile.overridden(
                    column.title, look: QueriedTile.Look(keys: column.keys), filling: Self.title)
            else { continue }
            shown.append(Column(source: column.source, title: title, keys: keys))
        }
        return withinLimit(shown)
    }

    private static func title(_ label: String?, after earlier: String) -> String {
        label.map { Placeholders($0).filled { $0 == "label" ? earlier : "" } } ?? earlier
    }

    /// The last labels give way, and never a query before them.
    private mutating func withinLimit(_ columns: [Column]) -> [Column] {
        let limit = ReportTable.columnLimit
        guard columns.count > limit else { return columns }
        diagnostics.append(
            Diagnostic(
                isError: false, at: tile.node.place, "of its \(columns.count) columns, the table shows only \(limit)",
                hint: "hide some with overrides"))
        let labels = columns.indices.filter { if case .label = columns[$0].source { true } else { false } }
        let dropped = Set(labels.suffix(columns.count - limit))
        return columns.indices.filter { !dropped.contains($0) }.prefix(limit).map { columns[$0] }
    }

    /// Rows with no number come last.
    private mutating func sorted(among columns: [Column]) -> [Row] {
        guard let wanted = settings.sortBy else { return rows }
        let descends = wanted.first == "-"
        switch columns.first(where: { $0.title == wanted.dropFirst(descends ? 1 : 0) })?.source {
        case nil:
            diagnostics.append(
                .note(at: tile.node.place, key: "sortBy", "no column is called \(wanted.quoted)" as String))
            return rows
        case .label(let name):
            let order: ComparisonResult = descends ? .orderedDescending : .orderedAscending
            return rows.sorted { ($0.labels[name] ?? "").compare($1.labels[name] ?? "", options: .numeric) == order }
        case .query(let index):
            func rank(_ row: Row) -> Double { row.values[index].map { descends ? -$0 : $0 } ?? .infinity }
            return rows.sorted { rank($0) < rank($1) }
        }
    }

    private func text(_ text: String) -> Node { Node(.text(Placeholders.escaped(text)), at: tile.node.place) }
    private func list(_ items: [Node]) -> Node { Node(.list(items), at: tile.node.place) }
}
