import TestSupport
import Testing

@testable import TachoDocuments

/// What is drawn of a dashboard, from a server whose series never change.
@Suite struct GrafanaReportTests {
    /// It answers a query with the series of the first of its words that the query holds.
    private struct Server: PrometheusClient {
        var series: KeyValuePairs<String, [(labels: String, value: Double)]> = [
            "max(shop_disk": [("", 0.93)], "sum(rate(shop_orders": [("", 412)], "max(shop_up": [("", 1)],
            "by (version)": [(#""version": "4.2""#, 1)], "vector": [("", 12)],
            "shop_memory": [(#""server": "a", "site": "x""#, 0x1p31), (#""server": "b", "site": "x""#, 7 * 0x1p30)],
            "shop_disk": [(#""server": "b", "site": "x""#, 0.93), (#""server": "a", "site": "x""#, 0.4)],
            "shop_traffic": [(#""direction": "in""#, 2000), (#""direction": "out""#, 5e6)],
            "shop_response": [("", 0.25)], "shop_orders": [(#""server": "a""#, 3), (#""server": "b""#, 4)],
            "shop_up": [(#""server": "a""#, 1), (#""server": "b""#, 0)],
        ]

        func send(_ request: PrometheusRequest) -> PrometheusReply {
            func reply(_ data: String) -> PrometheusReply {
                PrometheusReply(body: Data(#"{"status": "success", "data": \#(data)}"#.utf8))
            }
            guard let query = request.parameters["query"] else {
                return reply(request.path.contains("server") ? #"["a", "b"]"# : #"["x"]"#)
            }
            let numbers = request.parameters.compactMapValues { Double($0) }
            let times = stride(from: numbers["start"] ?? 0, through: numbers["end"] ?? 0, by: numbers["step"] ?? 1)
            let result = (series.first { query.contains($0.key) }?.value ?? []).map { labels, value in
                let readings =
                    numbers["time"].map { #""value": [\#($0), "\#(value)"]"# }
                    ?? #""values": [\#(times.map { #"[\#($0), "\#(value)"]"# }.joined(separator: ","))]"#
                return #"{"metric": {\#(labels)}, \#(readings)}"#
            }
            let type = numbers["time"] == nil ? "matrix" : "vector"
            return reply(#"{"resultType": "\#(type)", "result": [\#(result.joined(separator: ","))]}"#)
        }
    }

    private let sample: String

    init() throws {
        sample = try String(
            contentsOf: Workspace.project.appendingPathComponent("Samples/Prometheus/shop.json"), encoding: .utf8)
    }

    private func job(_ text: String, format: InputFormat = .json, server: Server = Server()) throws -> Job {
        var job = Job(output: "report.pdf")
        job.template = try Template(Input(data: Data(text.utf8), format: format))
        job.template.date = Date(timeIntervalSince1970: 1_930_046_400)
        job.prometheus = server
        return job
    }

    @Test func theSampleSaysWhatItsServerDoes() throws {
        var job = try job(sample)
        job.isStrict = true
        try job.check()
        let spoken = try job.descriptions().joined(separator: "\n")
        for words in [
            "93%", "412", "Checkout: Open", "Release: 4.2", "7 GiB", "5 MB/s", "Response time of b", "250 ms",
        ] {
            #expect(spoken.contains(words), "\(words) in \(spoken)")
        }
        #expect(try job.alarmEpisodes().map(\.level.name).sorted() == ["critical", "warning"])
    }

    @Test(arguments: ["host.yaml", "shop.json", "shop.yaml"]) func savedQueriesStillSayTheSame(name: String) throws {
        let folder = Workspace.project.appendingPathComponent("Tests/Fixtures/Release3")
        let text = try String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)
        let host = Server(series: ["node_": [(#""mode": "iowait", "device": "eth0""#, 85)]])
        let server = name == "host.yaml" ? host : Server()
        var job = try job(text, format: name.hasSuffix("json") ? .json : .yaml, server: server)
        job.isStrict = true
        try job.check()
        let file = folder.appendingPathComponent(name).deletingPathExtension().appendingPathExtension("txt")
        let expected = try String(contentsOf: file, encoding: .utf8).split(separator: "\n").map(String.init)
        #expect(try job.descriptions() == expected)
    }

    @Test func theImportedDocumentSaysTheSameAsTheDashboard() throws {
        let yaml = try DashboardImport(Input(data: Data(sample.utf8), format: .json)).text
        #expect(try job(yaml, format: .yaml).descriptions() == job(sample).descriptions())
    }

    @Test func aSeriesOfAnotherUnitHasItsOwnChart() throws {
        let dashboard = #"""
            {"panels": [{"type": "timeseries", "title": "T", "targets": [{"expr": "shop_traffic", "legendFormat": "{{direction}}"}],
              "fieldConfig": {"defaults": {"unit": "volt"}, "overrides": [
                {"matcher": {"id": "byName", "options": "out"}, "properties": [{"id": "unit", "value": "watt"}]},
                {"matcher": {"id": "byName", "options": "gone"}, "properties": [{"id": "unit", "value": "amp"}]}]}}]}
            """#
        let lines = try job(dashboard).descriptions().filter { $0.contains("T") && $0.contains(":") }
        #expect(lines.count == 2 && lines[0].contains("2 kV") && lines[1].contains("5 MW"), "\(lines)")
    }

    @Test func aJoinedTableHasARowForEachSetOfLabels() throws {
        let server = Server(series: [
            "up": [(#""host": "a", "os": "{x}""#, 1), (#""host": "b", "os": "y""#, 0)],
            "free": [(#""host": "b", "disk": "1""#, 30), (#""host": "b", "disk": "2""#, 50), (#""host": "c""#, 40)],
        ])
        let document = """
            tiles:
              - type: table
                join: host
                columns: [{name: host, label: Host}, absent]
                query: [{query: up, label: Up, mappings: [{value: 0, text: "no"}]}, {query: free, label: Free, unit: GB}]
                overrides: [{name: disk, label: Disk}]
                sortBy: -Free
            """
        #expect(
            try job(document, format: .yaml, server: server).descriptions() == [
                "b: Disk 2; os y; Up no; Free 50 GB.", "c: Up no data; Free 40 GB.",
                "b: Disk 1; os y; Up no; Free 30 GB.", "a: os {x}; Up 1; Free no data.",
            ])
    }

    @Test func aJoinedTableIsNeverWellWithAnAlarmOrAnEmptyColumn() throws {
        let document = """
            tiles:
              - {type: table, join: server, query: [{query: shop_disk, bands: ['0.9::critical']}, absent]}
            """
        let episodes = try job(document, format: .yaml).alarmEpisodes()
        #expect(episodes.map(\.level.name).sorted() == ["critical", "silent"])
    }

    @Test(arguments: [(12.0, ["critical"]), (5000.0, [String]())]) func aThresholdCountsWhereNoEndIsStated(
        edge: Double, levels: [String]
    ) throws {
        let dashboard = #"""
            {"panels": [{"type": "stat", "targets": [{"expr": "vector(12)", "instant": true}], "fieldConfig": {"defaults":
              {"thresholds": {"steps": [{"color": "green"}, {"color": "red", "value": \#(edge)}]}}}}]}
            """#
        var job = try job(dashboard)
        job.isStrict = true
        try job.check()
        #expect(try job.alarmEpisodes().map(\.level.name) == levels)
    }

    @Test func repeatsInRepeatsEndAtALimit() throws {
        let values = (0..<500).map(String.init).joined(separator: ",")
        let variables = ["a", "b"].map {
            #"{"name": "\#($0)", "type": "custom", "query": "\#(values)", "includeAll": true}"#
        }
        let dashboard = #"""
            {"templating": {"list": [\#(variables.joined(separator: ","))]},
             "panels": [{"type": "row", "repeat": "a"}, {"type": "stat", "repeat": "b", "targets": [{"expr": "up"}]}]}
            """#
        let error = #expect(throws: DocumentError.self) { try job(dashboard).check() }
        #expect(error?.diagnostics[0].message.contains("limit of 10,000") == true)
    }

    /// A dashboard is refused with a reason, or else becomes YAML that reads back as the same document.
    @Test func fuzzedDashboards() throws {
        let tokens = [
            "null", "true", "[]", "{}", "\"\"", "$server", "${site:csv}", "[[a", "{{", "}}", "\\n", "\\u0000", "é", "/",
            "(",
            "-", "row", "table", "stat", "percent", "bytes", "byNames", "<b>",
        ]
        let words = sample.split(separator: "\"").filter { $0.allSatisfy(\.isLetter) }
        for (seed, var fuzz) in Fuzz.inputs(400) {
            // One word for another keeps the syntax, and so reaches further in than a changed byte does.
            var text = sample.replacing("now-24h", with: "now-5m")
            for _ in 0..<fuzz.pick([0, 2, 8]) {
                text = text.replacingOccurrences(of: "\"\(fuzz.pick(words))\"", with: "\"\(fuzz.pick(words))\"")
            }
            let bytes = fuzz.chance(0.5) ? fuzz.mutate(text, tokens: tokens) : Array(text.utf8)
            let input = try Input(data: Data(bytes), format: .json)
            do {
                let yaml = try DashboardImport(input).text
                let job = try job(yaml, format: .yaml)
                #expect(try job.template.root.isSame(as: Template(input).root), "seed \(seed)")
                if seed % 10 == 0 { try job.check() }
            } catch let error as DocumentError {
                #expect(error.diagnostics.contains { $0.isError && !$0.message.isEmpty }, "seed \(seed)")
            }
        }
    }
}
