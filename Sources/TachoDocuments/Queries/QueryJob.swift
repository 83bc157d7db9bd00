/// A template that has variables or queries, with all that its reports share.
final class QueryJob: Sendable {
    private typealias Values = (values: [String], diagnostics: [Diagnostic])

    let template: Template
    let tables: [Table]
    let settings: DataSettings
    let variables: [Variable]
    /// The values that the caller chose.
    let given: [String: [String]]
    /// The page's own phrases.
    let words: Words
    let use: SeriesBinding.Use
    private let runner: QueryRunner?
    private let log: Result<ReplyLog, DocumentError>
    private let knownValues: Locked<[String: Values]> = Locked([:])
    /// The replies of the report before. A query that all the reports of a split share is thus sent once, and any
    /// other reply is freed.
    private let lastReplies: Locked<[Question.Call: Result<ReplyLog.Reply, TachoError>]> = Locked([:])

    init(
        _ written: Template, tables: [Table], client: (any PrometheusClient)? = nil, given: [String: [String]] = [:],
        use: SeriesBinding.Use = .other
    ) throws(DocumentError) {
        let template = written.hasQueries ? written.withOnePeriod : written
        let whole = template.root.merging(template.overrides)
        self.template = template
        self.tables = tables
        self.given = given
        self.use = use
        let settings = try template.dataSettings()
        self.settings = settings
        variables = try Variable.all(in: whole["variables"])
        runner = client.map(QueryRunner.init)
        // Whatever is wrong with these keys is reported when the page is read.
        var page = Dashboard()
        Reader(folder: nil).read(
            whole.keeping(["language", "words"].contains), into: &page, keys: DashboardKeys.inherited)
        words = page.vocabulary
        var log = settings.applied(to: Log([]))
        log.now = template.now
        log.keepsAllValues = use == .replay
        log.keptColumns = template.pagePlaceholders.compactMap(\.columnNames.last)
        self.log = Result { () throws(DocumentError) in try ReplyLog(log, settings: settings.applied(to:)) }
        try checkGivenValues()
        if template.hasQueries, let table = tables.first {
            throw DocumentError(at: table.input.place, "a document with queries takes its data from the server alone")
        }
    }

    var badRows: Table.BadRows { settings.badRows ?? .fail }

    /// The period, and how replies are read.
    func replyLog() throws(DocumentError) -> ReplyLog { try log.get() }

    func variable(named name: String) -> Variable? { variables.first { $0.name == name } }

    /// What fills the outputs of `outputName`.
    func binding(outputName: String?) throws(DocumentError) -> any Binding {
        guard let name = settings.split, variable(named: name) != nil || tables.isEmpty else {
            return try QueryReport(self, given: given).binding(outputName: outputName)
        }
        guard let variable = variable(named: name) else { throw noVariable(name, at: .split) }
        return try SplitBinding(self, over: variable, outputName: outputName)
    }

    /// The server's answer to the query of `variable`.
    func values(asking text: String, for variable: Variable) throws(DocumentError) -> (
        values: [String], diagnostics: [Diagnostic]
    ) {
        if let known = knownValues.withLock({ $0[text] }) { return known }
        let place = variable.place
        let log = try replyLog()
        let query: ValuesQuery
        do { query = try ValuesQuery(text, grid: TimeGrid(log)) } catch {
            throw DocumentError(error, at: place, under: variable.path)
        }
        let runner = try requireRunner(at: place, path: variable.path)
        do throws(TachoError) {
            let body = try runner.body(of: query.request)
            var answer = try Self.reading(with: runner) { () throws(DocumentError) in
                try query.values(in: body, log: log, at: place)
            }
            answer.diagnostics = answer.diagnostics.map { placed($0, at: place, path: variable.path) }
            knownValues.withLock { $0[text] = answer }
            return answer
        } catch {
            let message: Message =
                "the query \(text.shortened(to: Question.longestShown)) failed: \(error.problem.message)"
            throw DocumentError([
                Diagnostic(at: place.inDocument, message, hint: error.problem.hint).under(variable.path)
            ])
        }
    }

    /// The reply to each question of `tiles`. Where a failure ends the report, some may not have been asked.
    func answers(for tiles: [QueriedTile]) throws(DocumentError) -> [Question: Result<ReplyLog.Reply, TachoError>] {
        let queries = tiles.flatMap(\.queries)
        guard let first = queries.first else { return [:] }
        let runner = try requireRunner(at: first.place, path: first.path)
        // A query that one tile needs for the period before too is sent once, over both.
        let lookingBack = Set(tiles.filter(\.looksBack).flatMap(\.queries).map { $0.question.call(looksBack: false) })
        var calls: [Question: Question.Call] = [:]
        for question in queries.map(\.question) {
            calls[question] = question.call(looksBack: lookingBack.contains(question.call(looksBack: false)))
        }
        var known = lastReplies.withLock { $0 }.filter { (try? $0.value.get()) != nil }
        var seen = Set(known.keys)
        let open = queries.compactMap { query in
            calls[query.question].flatMap { seen.insert($0).inserted ? (call: $0, place: query.place) : nil }
        }
        guard open.count <= Question.limit else {
            let error = TachoError.tooMany(open.count, "different queries", key: nil, limit: Question.limit)
            throw DocumentError(error, at: first.place)
        }
        let log = try replyLog().renewed()
        let seriesCount = Locked(0)
        let results = runner.map(open, stopsAtFailure: badRows == .fail) { item throws(TachoError) in
            guard seriesCount.withLock({ $0 }) <= Log.seriesLimit else {
                throw TachoError("the queries before it gave more series than the limit of \(Log.seriesLimit.grouped)")
            }
            let body = try runner.body(of: item.call.request)
            let reply = try Self.reading(with: runner) { () throws(DocumentError) in
                try log.read(body, over: item.call.times, at: item.place)
            }
            seriesCount.withLock { $0 += reply.series.count }
            return reply
        }
        do { try Cancellation.check() } catch { throw DocumentError(error) }
        for (item, result) in zip(open, results) { known[item.call] = result }
        let used = Set(calls.values)
        lastReplies.withLock { $0 = known.filter { used.contains($0.key) } }
        return calls.compactMapValues { known[$0] }
    }

    /// What a reply's reader `found`, at the query that it is about.
    func placed(_ found: Diagnostic, at place: Place, path: [PathStep]) -> Diagnostic {
        var diagnostic = found
        diagnostic.place = place.inDocument
        diagnostic.problem.message = Message(runner?.shown(found.message) ?? found.message)
        return diagnostic.under(path)
    }

    /// A reply that cannot be read is a failed query.
    private static func reading<Value>(with runner: QueryRunner, _ read: () throws(DocumentError) -> Value)
        throws(TachoError) -> Value
    {
        do { return try read() } catch {
            throw TachoError(runner.shown(error.diagnostics.first(where: \.isError)?.message ?? ""))
        }
    }

    private func requireRunner(at place: Place, path: [PathStep]) throws(DocumentError) -> QueryRunner {
        if let runner { return runner }
        let hint: Message = "name one with \(setting: .prometheus, "http://localhost:9090")"
        throw DocumentError([Diagnostic(at: place, "there is no server to ask", hint: hint).under(path)])
    }

    private func checkGivenValues() throws(DocumentError) {
        for (name, values) in given.sorted(by: { $0.key < $1.key }) {
            guard let variable = variable(named: name) else { throw noVariable(name, at: .variables) }
            let most = variable.isMulti || settings.split == name ? Variable.valueLimit : 1
            guard values.count <= most else {
                throw DocumentError(
                    at: Place(setting: .variables, isOverride: true),
                    "$\(name) takes \(most == 1 ? "one value" : "at most \(most.grouped) values"), not \(values.count.grouped)",
                    hint: most == 1 ? "for a report for each, add \(setting: .split, name)" : nil)
            }
        }
    }

    private func noVariable(_ name: String, at setting: Setting) -> DocumentError {
        DocumentError(
            at: Place(setting: setting, isOverride: true), "the document has no variable \(name.quoted)",
            hint: Suggestion.hint(for: name, among: variables.map(\.name)))
    }
}
