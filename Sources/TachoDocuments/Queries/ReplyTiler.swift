/// Turns a tile with queries into tiles that name series, as those of a log do.
struct ReplyTiler {
    /// One series of a tile, or a query that gave none.
    private struct Entry {
        let series: Series?
        var name: String
        let keys: Node
        let query: QueriedTile.Query
        let hasFailed: Bool
    }

    let job: QueryJob
    let log: ReplyLog
    let answers: [Question: Result<ReplyLog.Reply, TachoError>]
    var replies: Replies
    private(set) var diagnostics: [Diagnostic] = []
    private let patterns: [SeriesPattern]
    private var nodeCount: Int = 0

    init(job: QueryJob, log: ReplyLog, answers: [Question: Result<ReplyLog.Reply, TachoError>], replies: Replies) {
        self.job = job
        self.log = log
        self.answers = answers
        self.replies = replies
        patterns = job.settings.patterns.map(SeriesPattern.init)
    }

    /// One chart or table, or an instrument for each series. There are none if all its series are left out.
    mutating func tiles(for tile: QueriedTile) throws(DocumentError) -> [Node] {
        var entries: [Entry] = []
        var found: [[Series]] = []
        for query in tile.queries {
            let own = try self.entries(of: query, in: tile)
            entries += own
            found.append(own.compactMap(\.series))
        }
        if tile.type == "chart" { entries = highest(entries, in: tile) }
        guard !entries.isEmpty else { return [] }
        guard replies.count + entries.count <= Log.seriesLimit else {
            throw DocumentError(
                at: tile.node.place, "the queries give more series than the limit of \(Log.seriesLimit.grouped)",
                hint: "ask for fewer, with sum or topk")
        }
        nodeCount += entries.reduce(0) { $0 + $1.keys.nodeCount + (tile.type == nil ? tile.node.nodeCount : 0) }
        guard nodeCount <= Node.countLimit else { throw .tooManyCopiedNodes(at: tile.node.place) }
        let panel = replies.count
        let handles = entries.map {
            replies.add(
                $0.series, named: $0.name, panel: panel, hasHistory: tile.type != nil || !$0.query.question.isInstant,
                in: log, at: $0.query.place)
        }
        if let join = tile.join, found.contains(where: { !$0.isEmpty }) {
            var table = JoinedTable(tile, settings: join, replies: found)
            defer { diagnostics += table.diagnostics }
            return try table.node().map { [entries.contains(where: \.hasFailed) ? marked($0) : $0] } ?? []
        }
        guard tile.type == nil else { return [summary(tile, of: entries, named: handles)] }
        return zip(entries, handles).map { entry, handle in
            var node = tile.node.merging(entry.keys)
            node["series"] = handle
            guard let label = node["label"], let text = label.text else { return node }
            let names = Placeholders(text).names
            if entries.count > 1, names.isEmpty {
                node["label"] = label.with(text: job.words[.namedValue, ["name": text, "value": "{label}"]])
            } else if entry.series == nil, !names.isEmpty {
                node["label"] = nil
            } else if entry.hasFailed {
                node = marked(node)
            }
            return node
        }
    }

    private func summary(_ tile: QueriedTile, of entries: [Entry], named handles: [Node]) -> Node {
        var node = entries.contains(where: \.hasFailed) ? marked(tile.node) : tile.node
        let items = zip(entries, handles).map { entry, handle in
            Node(.map([Node.Entry("name", handle)] + (entry.keys.entries ?? [])), at: handle.place)
        }
        node["series"] = Node(.list(items), at: node.place)
        // With no series to join, a table lists its queries as having no data.
        if tile.join != nil { node["columns"] = nil }
        if tile.type == "chart", entries.allSatisfy({ $0.series == nil }) { node["legend"] = nil }
        // One reading is its own lowest, mean and highest.
        if tile.type == "table", tile.queries.allSatisfy(\.question.isInstant), node["figures"] ?? node["reduce"] == nil
        {
            node["figures"] = Node(.text(Reduction.last.name), at: node.place)
        }
        return node
    }

    private mutating func entries(of query: QueriedTile.Query, in tile: QueriedTile) throws(DocumentError) -> [Entry] {
        let owner = tile.node["label"]?.text.map { " of \(Placeholders($0).filled { _ in nil }.quoted)" } ?? ""
        let subject = "the query\(owner), \(query.question.text.shortened(to: Question.longestShown)),"
        var found: [Series] = []
        var hasFailed = false
        switch answers[query.question] {
        case nil: return []
        case .failure(let error):
            let isError = job.badRows == .fail
            let advice: Message? = isError ? "\(setting: .onError, "blank") draws the other tiles" : nil
            diagnostics.append(
                Diagnostic(
                    isError: isError, at: query.place.inDocument, "\(subject) failed: \(error.problem.message)",
                    hint: error.problem.hint ?? advice
                ).under(query.path))
            guard job.badRows == .blank else { return [] }
            hasFailed = true
        case .success(let reply):
            found = reply.series
            diagnostics += reply.diagnostics.map { job.placed($0, at: query.place, path: query.path) }
            if found.isEmpty {
                diagnostics.append(.note(at: query.place, "\(subject) gave no series").under(query.path))
            }
        }
        var entries: [Entry] = []
        for series in found.isEmpty ? [nil] : found.map(Optional.some) {
            guard let (name, keys) = try tile.look(of: series, in: query, isAlone: found.count == 1),
                series == nil || patterns.isEmpty || patterns.contains(where: { $0.matches(name) })
            else { continue }
            let shown = hasFailed ? job.words[.queryFailed, ["name": name]] : name
            entries.append(Entry(series: series, name: shown, keys: keys, query: query, hasFailed: hasFailed))
        }
        return entries
    }

    /// As many as a chart can hold. How many there are is up to the server, and should not cost the whole report.
    private mutating func highest(_ entries: [Entry], in tile: QueriedTile) -> [Entry] {
        let limit = ReportChart.lineLimit
        guard entries.count > limit else { return entries }
        let peaks = entries.map { $0.hasFailed ? .infinity : max(abs($0.series?.min ?? 0), abs($0.series?.max ?? 0)) }
        diagnostics.append(
            Diagnostic(
                isError: false, at: tile.queries[0].place,
                "of its \(entries.count.grouped) series, the chart shows and judges only the \(limit) that reach highest",
                hint: "ask for fewer, with sum or topk"
            ).under(tile.queries[0].path))
        return entries.indices.sorted { peaks[$0] > peaks[$1] }.prefix(limit).sorted().map { entries[$0] }
    }

    /// The tile with a label that says that its query failed.
    private func marked(_ tile: Node) -> Node {
        guard let label = tile["label"], let text = label.text else { return tile }
        var node = tile
        node["label"] = label.with(text: job.words[.queryFailed, ["name": text]])
        return node
    }
}

extension Place {
    /// The same place, for a fault that is the server's even if a flag gave the query.
    var inDocument: Place {
        var place = self
        place.isOverride = false
        return place
    }
}
