import TestSupport
import Testing

@testable import TachoDocuments

@Suite struct QueryTests {
    private let server: FakePrometheus = FakePrometheus()

    private func job(_ tiles: String, data: String = "period: today") throws -> Job {
        try server.job("{data: {\(data)}, tiles: [\(tiles)]}")
    }

    private func pageText(_ job: Job) throws -> String {
        let space = try Workspace()
        var job = job
        job.output = space["a.pdf"].path
        try job.run()
        return try space.run("pdftotext -layout a.pdf -")
    }

    @Test func figuresAreThoseOfALog() throws {
        let tiles = """
            {label: A, query: up}, {label: B, query: up, reduce: mean}, {label: C, query: up, reduce: count},
            {label: D, query: up, reduce: share, while: {above: 17}}, {label: E, query: up, reduce: max, during: "08:00-10:00"}
            """
        #expect(try job(tiles).readings() == ["A: 23", "B: 11.5", "C: 720", "D: 25%", "E: 9"])
        #expect(server.requests.count == 1)
    }

    @Test(arguments: [
        ("period: today", "", 86_400, 120, "135s"), ("last: 1h", "", 3600, 15, "60s"),
        ("last: 7d", "", 604_800, 900, "915s"), ("period: today", ", step: 5m", 86_400, 300, "1200s"),
        ("period: today", ", points: 24", 86_400, 3600, "3615s"), ("", "", 86_400, 120, "135s"),
    ])
    func theStepSuitsThePeriod(data: String, keys: String, length: Int, step: Int, rate: String) throws {
        let query = "f($__interval ${__interval_ms} $__range_s $__rate_interval)"
        try job("{query: '\(query)', previous: null\(keys)}", data: data).check()
        let end = FakePrometheus.midnight
        #expect(
            server.requests.map(\.parameters) == [
                [
                    "query": "f(\(step)s \(step)000 \(length) \(rate))", "start": "\(end - length)", "end": "\(end)",
                    "step": "\(step)",
                ]
            ])
    }

    @Test func daysBeginOnAStepOfTheZone() throws {
        try job("{query: up, previous: null, step: 6h}", data: "period: yesterday, zone: Asia/Kolkata").check()
        #expect(server.requests[0].parameters["end"] == String(FakePrometheus.midnight - 86_400 - 19_800))
    }

    @Test func thePeriodBeforeIsAskedForOnlyWhereItIsShown() throws {
        try job("{type: chart, query: a}, {type: chart, query: b}, {query: b}, {query: {query: c, instant: true}}")
            .check()
        let starts = server.requests.map { ($0.parameters["query"] ?? "", $0.parameters["start"] ?? $0.path) }
        let end = FakePrometheus.midnight
        #expect(starts.sorted { $0 < $1 }.map(\.1) == ["\(end - 86_400)", "\(end - 172_800)", "/api/v1/query"])
    }

    @Test func aSeriesOfThePeriodBeforeGetsNoTile() throws {
        #expect(try job("{label: A, query: replaced}").readings() == ["A: 23"])
    }

    @Test func aPeriodShorterThanTheStepStillHasAReading() throws {
        #expect(try job("{label: A, query: up, step: 1d}", data: "last: 1h").readings() == ["A: 23"])
    }

    @Test func aCallersLengthTakesThePlaceOfTheDocumentsPeriod() throws {
        var job = try job("{query: up, previous: null}", data: "from: now-24h, to: now")
        try job.template.set("data.last", to: "1h")
        try job.check()
        #expect(server.requests[0].parameters["start"] == String(FakePrometheus.midnight - 3600))
    }

    @Test func labelsTakeTheSeriesOwnAndMayRepeat() throws {
        let tiles = """
            {query: {query: two, label: "{instance}{absent} {{x}}"}}, {label: Load, query: {query: two, label: same}},
            {label: "On {instance}", query: 'up{instance}'}
            """
        #expect(
            try job(tiles).readings() == [
                "host0 {x}: 23", "host1 {x}: 123", "Load: same: 23", "Load: same: 123", "On host0: 23",
            ])
        #expect(server.queries == ["two", "up{instance}"])
    }

    @Test func overridesApplyInOrder() throws {
        let overrides =
            #"[{regex: "", hidden: true}, {regex: 1$, hidden: false, times: 2}, {name: host1, label: "{label}!"}]"#
        #expect(
            try job("{query: {query: two, label: '{instance}'}, overrides: \(overrides)}").readings() == ["host1!: 246"]
        )
    }

    @Test func anInstrumentsOwnDocumentTakesAQuery() throws {
        #expect(try server.job("{label: Load, query: up, reduce: min}").readings() == ["Load: 0"])
        #expect(try server.job("{label: Load, query: none}").readings() == ["Load: no data"])
        #expect(try server.job("query: {query: two, label: '{instance}'}").readings() == ["host0: 23", "host1: 123"])
    }

    @Test(arguments: ["query: none", "type: chart, query: [up, none]", "type: table, query: none", "query: stops"])
    func anEmptyReplyIsNeverAllWell(tile: String) throws {
        #expect(try pageText(job("alarms, {query: up}")).contains("All is well"))
        let text = try pageText(job("alarms, {query: up}, {\(tile)}"))
        #expect(text.contains("Silent") && !text.contains("All is well"))
    }

    @Test func thePageSaysItsStepAndItsChoices() throws {
        let job = try server.job(
            "{data: {period: today}, variables: {a: {value: x, label: Site}, b: unused}, tiles: [{query: 'up{a=\"$a\"}'}]}"
        )
        #expect(try pageText(job).contains("4 Mar 2031 · a reading every 2 min · Site: x\n"))
    }

    @Test func theServersWarningsAreWarnings() throws {
        #expect(
            try job("{query: warned}").diagnostics() == [
                "a.yaml:1: warning: tiles[0].query: Prometheus warns: partial data"
            ])
    }

    @Test func aChartKeepsTheSeriesThatReachHighest() throws {
        let job = try job("{type: chart, points: 4, query: {query: many, label: '{instance}'}}")
        #expect(job.diagnostics().contains { $0.contains("warning") && $0.contains("of its 250 series") })
        let names = try job.descriptions().map { $0.prefix { $0 != ":" } }
        #expect(names.first == "host50" && names.last == "host249")
    }

    @Test func aFailedQueryIsLeftOutOrMarked() throws {
        let tiles = "{label: A, query: up}, {label: B, query: wrong}"
        #expect(try job(tiles, data: "onError: skip").readings() == ["A: 23"])
        #expect(try job(tiles, data: "onError: blank").readings() == ["A: 23", "B (query failed): no data"])
    }

    @Test func aCancelledJobAsksNoMore() async throws {
        let job = try job("{query: busy}")
        let task = Task { try await job.save() }
        while server.requests.isEmpty { try await Task.sleep(for: .milliseconds(10)) }
        task.cancel()
        await #expect(throws: CancellationError.self) { try await task.value }
        #expect(server.requests.count < 4)
    }

    @Test func aServerThatNeverAnswersIsGivenUp() throws {
        let tiles = (0..<100).map { "{query: unreachable\($0)}" }.joined(separator: ", ")
        #expect(try job(tiles, data: "onError: blank").readings().count == 100)
        #expect(server.requests.count < 12)
    }

    @Test(arguments: [
        ("{query: []}", "tiles[0].query: the list is empty"), ("{query: ' '}", "the query is empty"),
        ("{query: null}", "tiles[0].query: expected a map"), ("{query: {label: a}}", "the key \"query\" is missing"),
        ("{query: {query: up, lable: a}}", "unknown key \"lable\""),
        ("{query: up, step: soon}", "is not a length of time"),
        ("{query: up, points: 20000}", "from 1 to 11,000"), ("{query: up, series: a}", "so it has no series"),
        ("{heading: A, query: up}", "only an instrument, a chart or a table"),
        ("{query: up, overrides: [{max: 1}]}", "either a name or a regex"),
        ("{query: up, overrides: [{regex: '('}]}", "is not a regular expression"),
        ("{query: {query: up, hidden: true}}", "every series of its queries is left out"),
        ("{query: two}, {query: up, max: high}", "tiles[1].max"),
    ])
    func aFaultIsNamed(tile: String, message: String) throws {
        #expect(try job(tile).diagnostics().first?.contains(message) == true)
    }

    @Test func samplesAreReadAlikeHoweverTheyAreSpelled() throws {
        let values = #"[10,"0.1"],[ 20 , "-2e3" ],[30.5,"0.30000000000000004"],[40,"NaN"],[50,"+Inf"],[6e1,"7"]"#
        let reply =
            #"{"status":"success","data":{"resultType":"matrix","result":[{"metric":{},"values":[\#(values)]}]}}"#
        let series = try Log(data: Data(reply.utf8), format: .prometheus).read().series[0]
        #expect(series.points.compactMap(\.value) == [0.1, -2000, 0.1 + 0.2, 7])
        #expect(series.points.filter { $0.value != nil }.map(\.time?.timeIntervalSince1970) == [10, 20, 30.5, 60])
    }

    @Test func aServerShowsNoCredentials() throws {
        var shown = ""
        let server = try PrometheusServer("https://ann:hunter2@localhost/p/", headers: ["X-Key: hunter2"])
        dump(server, to: &shown)
        #expect("\(server)" == "https://localhost/p" && !shown.contains("hunter2"))
    }

    @Test func theGaugesOfOneTileShareTheirAutomaticEnds() throws {
        func scales(_ tiles: String) throws -> [Substring] {
            try job(tiles).descriptions().compactMap { $0.firstMatch(of: /scale from (\S+ to [0-9]+)/)?.1 }
        }
        // The two series read 0 to 23, and 100 to 123.
        let shared = try scales("{query: two, style: arc}, {query: up, style: arc}")
        #expect(shared.count == 3 && shared[0] == shared[1] && shared[0].hasPrefix("0 to 1") && shared[2] == "0 to 25")
        #expect(try Set(scales("{query: two, style: arc, overrides: [{regex: host0, unit: W}]}")).count == 2)
        #expect(try Set(scales("{query: two}")).count == 2)
    }

    @Test func aChartThatComparesWithNothingAsksOnlyForItsPeriod() throws {
        try job("{type: chart, query: up, compare: none}").check()
        #expect(server.requests.map { $0.parameters["start"] } == [String(FakePrometheus.midnight - 86_400)])
    }

    @Test func anEmptyReplyCountsAgainstTheCoverage() throws {
        let sentences = try job("alarms, {label: A, query: up}, {label: B, query: none}").descriptions()
        #expect(sentences.contains { $0.contains("50%") } && !sentences.contains { $0.contains("100%") })
    }
}
