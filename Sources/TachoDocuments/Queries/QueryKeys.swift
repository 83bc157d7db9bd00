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
        Key(
            "step", \.step,
            """
            The least time between two readings, which should be that between two scrapes. The default is \
            `15s`. It may stand on a query, a tile or `defaults`
            """),
        Key(
            "points",
            """
            The most readings of a series in the period. The default is 720. The step is the period over \
            this number, rounded up, and readings fall on its multiples
            """, schema: pointsSchema
        ) {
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
            Key(
                "query", \.query,
                """
                The PromQL, which may use variables. `$__interval` is the step; `$__rate_interval` is the step \
                plus the least step, and at least four times the least step; and `$__range` is the length of the \
                period. With `_s` or `_ms` they are numbers of seconds or milliseconds. `$__from` and `$__to` \
                are the period's ends in milliseconds since 1970
                """),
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
        Key(
            "label", \.label,
            "What each series is called. `{instance}` is its own label of that name, or nothing if it has none"),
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
            (
                "query",
                Schema.either([item, .list(of: item)]).described(
                    """
                    What to ask a server for, in place of `series`: PromQL, a map, or a list of them. An instrument \
                    gets a tile for each series of the reply. Braces in it are not placeholders
                    """)
            ),
            (
                "overrides",
                Schema.list(of: .map(override.properties + looks)).described(
                    "Keys for some of the series of its queries. All that match apply, in order")
            ),
        ] + grid.properties + (type == "table" ? JoinedTable.Settings.keys.properties : [])
    }

    static var repeatProperty: (String, Schema) {
        (
            "repeat",
            Schema.text.described(
                """
                A variable, for each of whose chosen values the tile is repeated. On a heading, it repeats the \
                whole section
                """)
        )
    }

    static var variablesProperty: (String, Schema) {
        (
            "variables",
            [String: Variable].schema.described(
                """
                Values that `$name` or `${name}` stands for in queries, other variables, `step`, `series`, \
                `overrides`, titles, headers, footers, headings, paragraphs, labels and captions. Each is a map, \
                or just its value. Variables also work in a document with a log, or with no data. A value stays \
                text inside a query's quotes, whatever it holds. Outside quotes, one from a flag or the server \
                must be a name, a number or a length of time. `${name:regex}`, `pipe`, `csv`, `raw` and `text` \
                say how values are written
                """)
        )
    }
}
