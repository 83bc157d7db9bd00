/// A tile's queries and overrides, with the variables' values in them.
struct QueriedTile {
    /// What a query or an override says of a series.
    struct Look {
        var label: String?
        var isHidden: Bool?
        /// The keys of an instrument, or of an item of `series`.
        var keys: Node
    }

    struct Query {
        let question: Question
        let look: Look
        let place: Place
        let path: [PathStep]
    }

    struct Override {
        let name: String?
        let expression: NSRegularExpression?
        let look: Look
    }

    private static let overrideLimit: Int = 1000
    /// For each type of tile, the further keys that a query may have, in lower case.
    private static let lookNames: [String?: [String]] = Dictionary(
        uniqueKeysWithValues: ["chart", "table", JoinedTable.type, nil].map {
            ($0, QueryKeys.looks(onTileOf: $0).map { $0.0.lowercased() })
        })

    /// Without the keys that are read here.
    let node: Node
    /// `chart` or `table`; nil for an instrument.
    let type: String?
    /// Whether it shows the period before too.
    let looksBack: Bool
    private(set) var queries: [Query] = []
    private(set) var overrides: [Override] = []
    /// Nil unless it is a table whose columns are labels and queries.
    private(set) var join: JoinedTable.Settings?
    private let scope: Variables.Scope
    private let variables: Variables

    /// `path` leads to the tile. `defaults` lie under its keys, and `flags` over them.
    init(_ copy: TileRepeater.Copy, path: [PathStep], defaults: Node, flags: Node, variables: Variables, log: ReplyLog)
        throws(DocumentError)
    {
        let tile = copy.node
        let isJoined = DashboardKeys.type(of: tile) == "table" && tile["join"]?.isNull == false
        node = tile.keeping { !QueryKeys.names.contains($0) && !(isJoined && JoinedTable.Settings.keys.has($0)) }
        type = DashboardKeys.type(of: tile).flatMap { ["chart", "table"].contains($0) ? $0 : nil }
        looksBack =
            type == nil ? [defaults, tile, flags].allSatisfy { $0["previous"] == nil } : tile.comparesPeriods
        scope = copy.scope
        self.variables = variables
        try requireNoOtherReadings(in: tile, path: path)
        if isJoined { try readJoin(of: tile, path: path) }
        var usual = QueryDraft()
        for map in [defaults, tile, flags] {
            usual = try read(map.keeping(QueryKeys.grid.has), over: usual, keys: QueryKeys.grid, path: path).draft
        }
        for (item, path) in try items(under: "query", of: tile, path: path, limit: Question.limit) {
            let map = item.expanded(as: "query")
            let (draft, look) = try read(map, over: usual, keys: QueryKeys.query, path: path)
            let place = map["query"]?.place ?? item.place
            let grid = TimeGrid(log, leastStep: try seconds(draft.step, at: place, path: path), points: draft.points)
            let text = try variables.query(draft.query, at: place, in: scope, grid: grid).trimmed
            guard !text.isEmpty else { throw Self.fault("the query is empty", at: place, path: path) }
            queries.append(
                Query(
                    question: Question(text: text, grid: grid, isInstant: draft.isInstant), look: look, place: place,
                    path: path))
        }
        for (item, path) in try items(under: "overrides", of: tile, path: path, limit: Self.overrideLimit) {
            let (draft, look) = try read(item, over: QueryDraft(), keys: QueryKeys.override, path: path)
            guard (draft.name == nil) != (draft.regex == nil) else {
                throw Self.fault("an override needs either a name or a regex", at: item.place, path: path)
            }
            let name = try draft.name.map { name throws(DocumentError) in
                try variables.text(name, at: item.place, in: scope)
            }
            let expression = try draft.regex.map { regex throws(DocumentError) in
                try TextMatcher.expression(
                    variables.text(regex, at: item.place, in: scope, isPattern: true), at: item.place)
            }
            overrides.append(Override(name: name, expression: expression, look: look))
        }
    }

    /// The name and the keys of a series of `query`, or of its lack of one. Nil if it is hidden.
    ///
    /// With no label, one that `isAlone` on an instrument has the tile's name.
    func look(of series: Series?, in query: Query, isAlone: Bool) throws(DocumentError) -> (name: String, keys: Node)? {
        let title = queries.count == 1 ? node["label"]?.text.map { Placeholders($0).filled { _ in "" }.trimmed } : nil
        let unnamed = title.flatMap { $0.isEmpty ? nil : $0 } ?? query.question.text
        let isNamedByTile = series?.tags.isEmpty != false || (isAlone && type == nil && title?.isEmpty == false)
        let plain = isNamedByTile ? unnamed : series?.name ?? unnamed
        func name(_ label: String?, after earlier: String) -> String {
            let text = Placeholders(label ?? "").filled {
                series?.tags[$0] ?? ($0 == "label" ? earlier : series == nil ? "…" : "")
            }.trimmed
            // With no series, only the signs between the placeholders may be left.
            let isBlank = series == nil ? !text.contains { $0.isLetter || $0.isNumber } : text.isEmpty
            return isBlank ? earlier : text
        }
        let own = name(query.look.label, after: plain)
        // The overrides of a joined table are for its columns.
        guard join == nil else { return query.look.isHidden == true ? nil : (own, .map(at: query.place)) }
        return try overridden(own, look: query.look, filling: name)
    }

    /// The name and the keys of a series or a column under the overrides. Nil if it is hidden.
    ///
    /// `name` fills in an override's label, given the name so far.
    func overridden(_ own: String, look: Look, filling name: (String?, String) -> String) throws(DocumentError) -> (
        name: String, keys: Node
    )? {
        var shown = (name: own, keys: look.keys)
        var isHidden = look.isHidden == true
        for override in overrides {
            let match = try override.expression.flatMap { expression throws(DocumentError) in
                try variables.matcher.match(expression, in: own, at: override.look.keys.place)
            }
            guard match != nil || override.name == own else { continue }
            shown = (name(override.look.label, shown.name), shown.keys.merging(override.look.keys))
            isHidden = override.look.isHidden ?? isHidden
        }
        return isHidden ? nil : shown
    }

    private mutating func readJoin(of tile: Node, path: [PathStep]) throws(DocumentError) {
        var settings = JoinedTable.Settings()
        let keys = JoinedTable.Settings.keys
        try Reader.require(at: path) { $0.read(tile.keeping(keys.has), into: &settings, keys: keys) }
        join = settings
        for (item, path) in try items(under: "columns", of: tile, path: path, limit: Self.overrideLimit) {
            let (draft, look) = try read(
                TableKeys.columns.expanded(item), over: QueryDraft(), keys: QueryKeys.column, path: path)
            join?.columns.append((draft.name ?? "", look))
        }
    }

    private func requireNoOtherReadings(in tile: Node, path: [PathStep]) throws(DocumentError) {
        if DashboardKeys.keys(ofOtherTile: DashboardKeys.expanded(tile: tile)) != nil {
            throw Self.fault("only an instrument, a chart or a table takes a query", at: tile.place, path: path)
        }
        if let rival = ["series", "rows", "history"].first(where: { tile[$0]?.isNull == false }) {
            throw Self.fault("a query gives the tile its readings, so it has no \(rival)", at: tile.place, path: path)
        }
    }

    /// The items of a list, or one that stands by itself.
    private func items(under key: String, of tile: Node, path: [PathStep], limit: Int) throws(DocumentError)
        -> [(Node, [PathStep])]
    {
        guard let list = tile[key], !list.isNull || key == "query" else { return [] }
        let path = path + [.key(key)]
        guard let items = list.items else { return [(list, path)] }
        try Reader.require(at: path) { _ = $0.admits(items.count, "items", limit: limit, at: list.place) }
        guard !items.isEmpty || key != "query" else {
            throw Self.fault("the list is empty", at: list.place, path: path)
        }
        return items.enumerated().map { ($1, path + [.index($0)]) }
    }

    private func read(_ map: Node, over usual: QueryDraft, keys: KeyTable<QueryDraft>, path: [PathStep])
        throws(DocumentError) -> (draft: QueryDraft, look: Look)
    {
        var draft = usual
        let others = Self.lookNames[join == nil ? type : JoinedTable.type] ?? []
        try Reader.require(at: path) { $0.read(map, into: &draft, keys: keys, alsoAllowing: others) }
        let label = try draft.label.map { label throws(DocumentError) in
            try variables.text(label, at: map.place, in: scope, escape: Placeholders.escaped)
        }
        return (draft, Look(label: label, isHidden: draft.isHidden, keys: map.keeping { !keys.has($0) }))
    }

    /// Nil if `step` leaves the choice to Tacho.
    private func seconds(_ step: String?, at place: Place, path: [PathStep]) throws(DocumentError) -> Double? {
        guard
            let text = try step.map({ step throws(DocumentError) in try variables.plain(step, at: place, in: scope) }),
            !["", "$__interval", "$__rate_interval"].contains(text)
        else { return nil }
        var span: TimeSpan?
        try Reader.require(at: path + [.key("step")]) { span = TimeSpan.read(Node(.text(text), at: place), with: $0) }
        return span?.seconds
    }

    private static func fault(_ message: String, at place: Place, path: [PathStep]) -> DocumentError {
        DocumentError(TachoError(message), at: place, under: path)
    }
}
