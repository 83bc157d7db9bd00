/// One item of a tile's `query` or `overrides`, as it is written.
struct QueryDraft: Sendable {
    var query: String = ""
    var isInstant: Bool = false
    var step: String?
    var points: Int?
    var name: String?
    var regex: String?
    var label: String?
    var isHidden: Bool?
}

/// The keys that fill a document from a server. They are taken out of it before it is compiled.
enum QueryKeys {
    /// Those of a tile, in lower case.
    static let names: [String] = ["query", "overrides", "step", "points"]

    /// Those that a query takes from its tile, and that from `defaults`.
    static let grid: KeyTable<QueryDraft> = KeyTable([
        Key("step", \.step, "The least time between two readings, and that between two scrapes; by default, 15s"),
        Key("points", "The most readings of a series in the period; by default, 720", schema: pointsSchema) {
            draft, node, reader in
            guard let points = Int.read(node, with: reader) else { return }
            guard (1...TimeGrid.pointLimit).contains(points) else {
                return reader.mismatch(node, "a whole number from 1 to \(TimeGrid.pointLimit.grouped)")
            }
            draft.points = points
        },
    ])

    static let query: KeyTable<QueryDraft> = KeyTable(
        required: ["query"],
        [
            Key("query", \.query, "PromQL"),
            Key("instant", \.isInstant, "Whether it asks for one reading, at the end of the period"),
        ] + grid.keys + shared)

    static let override: KeyTable<QueryDraft> = KeyTable(
        [
            Key("name", \.name, "The label of the series that it is for"),
            Key("regex", \.regex, "A regular expression that is found in the labels of those that it is for"),
        ] + shared)

    /// An item of the `columns` of a table with `join`.
    static let column: KeyTable<QueryDraft> = KeyTable(required: ["name"], [override.keys[0], shared[0]])

    private static let shared: [Key<QueryDraft>] = [
        Key("label", \.label, "What a series is called; {instance} is its own label of that name"),
        Key("hidden", \.isHidden, "Whether the series are left out"),
    ]

    private static var pointsSchema: Schema { .wholeNumber(in: 1...TimeGrid.pointLimit) }

    /// The further keys that a query or an override may give a series, on a tile of `type`.
    static func looks(onTileOf type: String?) -> [(String, Schema)] {
        let all =
            switch type {
            case "chart": ChartKeys.series.own.properties
            case "table": TableKeys.series.own.properties
            case JoinedTable.type:
                TableKeys.columns.own.properties + InstrumentKeys.properties(TableKeys.columns.borrowed)
            default: InstrumentKeys.all.properties
            }
        return all.filter { !["name", "label", "series", "id", "value", "history"].contains($0.0) }
    }

    /// The schemas of the keys of a tile of `type`.
    static func properties(ofTileOf type: String?) -> [(String, Schema)] {
        let looks = looks(onTileOf: type == "table" ? JoinedTable.type : type)

        let item = Schema.either([.type("string"), .map(query.properties + looks, required: query.required)])
        return [
            ("query", Schema.either([item, .list(of: item)]).described("PromQL, a map with it, or a list of them")),
            (
                "overrides",
                Schema.list(of: .map(override.properties + looks)).described("Keys for some of its queries' series")
            ),
        ] + grid.properties + (type == "table" ? JoinedTable.Settings.keys.properties : [])
    }

    static var repeatProperty: (String, Schema) {
        ("repeat", Schema.text.described("A variable, for each of whose values the tile or section is repeated"))
    }

    static var variablesProperty: (String, Schema) {
        ("variables", [String: Variable].schema.described("Values that $name stands for in queries and titles"))
    }
}
