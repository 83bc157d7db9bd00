/// Writes out one report of a ``QueryJob`` as an ordinary template, and binds that to its data.
struct QueryReport {
    private let job: QueryJob
    private let variables: Variables
    /// The value that it is for, among those of a split.
    private let group: String?

    init(_ job: QueryJob, given: [String: [String]], group: String? = nil) {
        self.job = job
        self.group = group
        variables = Variables(job, given: given)
    }

    func binding(outputName: String?) throws(DocumentError) -> any Binding {
        var repeater = TileRepeater(variables: variables, job: job)
        var template = job.template
        template.root = try repeater.filled(withoutOwnKeys(template.root))
        template.overrides = try repeater.filled(withoutOwnKeys(template.overrides))
        let isDashboard = template.kind == .dashboard
        var copies = try repeater.copies(of: isDashboard ? template.root["tiles"]?.items ?? [] : [])
        if !isDashboard, job.template.hasQueries {
            var tile = job.template.root.merging(job.template.overrides).keeping(QueryKeys.names.contains)
            tile["label"] = template.root["label"]
            copies = [TileRepeater.Copy(node: tile, index: 0, scope: [:])]
        }
        if copies.contains(where: { $0.node["query"] != nil }) {
            return try binding(of: template, queriedBy: copies, outputName: outputName)
        }
        if template.root["tiles"]?.items != nil { template.setTiles(copies.map { ($0.node, $0.index) }) }
        template.diagnostics += variables.diagnostics
        guard job.tables.isEmpty else { return try template.bind(job.tables, outputName: outputName, use: job.use) }
        return PageBinding(template: template, group: group)
    }

    private func binding(of written: Template, queriedBy copies: [TileRepeater.Copy], outputName: String?)
        throws(DocumentError) -> SeriesBinding
    {
        let log = try job.replyLog()
        let isDashboard = written.kind == .dashboard
        let (root, flags) = (job.template.root, job.template.overrides)
        let defaults = isDashboard ? [root, flags].compactMap { $0["defaults"] }.layered(as: "defaults") : root
        let queried = try copies.map { copy throws(DocumentError) -> QueriedTile? in
            guard copy.node["query"] != nil else { return nil }
            return try QueriedTile(
                copy, path: isDashboard ? [.key("tiles"), .index(copy.index)] : [],
                defaults: defaults ?? .map(at: root.place), flags: flags, variables: variables, log: log)
        }
        let asking = queried.compactMap { $0 }
        var tiler = ReplyTiler(
            job: job, log: log, answers: try job.answers(for: asking),
            replies: Replies(dashboard: written.asDashboard, contents: log.contents, group: group))
        var tiles: [(node: Node, index: Int)] = []
        for (copy, tile) in zip(copies, queried) {
            let nodes = try tile.map { tile throws(DocumentError) in try tiler.tiles(for: tile) } ?? [copy.node]
            tiles += nodes.map { ($0, copy.index) }
        }
        let diagnostics = variables.diagnostics + tiler.diagnostics
        guard !diagnostics.contains(where: \.isError) else { throw DocumentError(diagnostics.filter { !$0.isNote }) }
        var replies = tiler.replies
        guard replies.count > 0 else {
            let fault = Diagnostic(at: Place(source: root.place.source), "every series of its queries is left out")
            throw DocumentError(diagnostics + [fault])
        }
        replies.dashboard.setTiles(tiles)
        replies.dashboard.diagnostics += diagnostics
        replies.remarks = steps(of: asking) + variables.summaries
        var template = isDashboard ? replies.dashboard : written
        if !isDashboard {
            template.diagnostics += diagnostics
            if tiles.count == 1 { template.root = template.root.merging(tiles[0].node.keeping { $0 != "series" }) }
        }
        return try SeriesBinding(
            template, log: Log([]), settings: job.settings, outputName: outputName, use: job.use, replies: replies)
    }

    /// The remark under the title that names the steps, since the figures are only as fine as those.
    private func steps(of tiles: [QueriedTile]) -> [String] {
        let steps = Set(tiles.flatMap(\.queries).filter { !$0.question.isInstant }.map(\.question.grid.step))
        let writer = DurationWriter(symbols: .plain, words: job.words)
        let lengths = steps.sorted().map { writer.write($0, units: 4) }.joined(separator: " / ")
        return steps.isEmpty ? [] : [job.words[.queryStep, ["duration": lengths]]]
    }

    /// The top of a document or of its flags, without the keys for variables, queries and sections, which no plan knows.
    private func withoutOwnKeys(_ top: Node) -> Node {
        let isQueried = job.template.hasQueries
        let isOfQueries = job.template.kind == .dashboard ? QueryKeys.grid.has : QueryKeys.names.contains
        var map = top.keeping { $0 != "variables" && !(isQueried && isOfQueries($0)) }
        if isQueried, let defaults = map["defaults"], defaults.entries != nil {
            map["defaults"] = defaults.keeping { !QueryKeys.grid.has($0) }
        }

        if let data = map["data"], data.entries != nil {
            map["data"] = data.keeping { $0 != "sections" && !($0 == "split" && job.template.splitsByVariable) }
        }
        return map
    }
}

extension Template {
    /// Each tile comes with its place among those that the document lists.
    fileprivate mutating func setTiles(_ tiles: [(node: Node, index: Int)]) {
        root["tiles"] = Node(.list(tiles.map(\.node)), at: (root["tiles"] ?? root).place)
        tileIndices = tiles.map(\.index)
    }
}

/// A template that has had its variables put in, and has no data.
private struct PageBinding: Binding {
    let template: Template
    let group: String?
    let diagnostics: [Diagnostic] = []
    let columns: (used: [String], ignored: [String]) = ([], [])
    let badRows: Table.BadRows = .fail
    let outputUnit: String = "group"

    func inputs() -> Set<FileIdentity> { template.inputs }

    func document() throws(DocumentError) -> Document {
        try template.requireNoSeries()
        if let stray = template.placeholders.first(where: { !$0.isField }) {
            throw DocumentError(
                at: stray.place, "{\(stray.name)} needs a table",
                hint: "add \(setting: .data, "TABLE"), or write {{ and }} for braces that are text")
        }
        var fields = PageFields(date: template.date)
        fields.group = group
        // As with data, a doubled brace is one brace, which is how values stay text.
        return try Plan(template, data: Plan.DataShape()).document(
            from: PageSource(fields: fields), reader: template.makeReader())
    }

    func outputs() throws(DocumentError) -> () throws(DocumentError) -> Output? {
        throw DocumentError(
            at: Place(setting: .output, isOverride: true), "there is nothing to fill the placeholders in the name",
            hint: "for a report for each value of a variable, add \(setting: .split, "NAME")")
    }
}
