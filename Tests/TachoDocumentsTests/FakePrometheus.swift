import TachoDocuments

/// A client that makes its replies up. The reading at each step is the hour of the day, in UTC.
///
/// `two` has two series, `many` 250, `none` none, and `stops` one that ends at noon. The second series of
/// `replaced` ends the day before. `wrong` fails, `busy` asks for patience, and `warned` warns.
final class FakePrometheus: PrometheusClient {
    /// The end of 4 March 2031.
    static let midnight: Int = 1_930_435_200

    private let sent: Locked<[PrometheusRequest]> = Locked([])

    var requests: [PrometheusRequest] { sent.withLock { $0 } }
    var queries: [String] { requests.compactMap { $0.parameters["query"] }.sorted() }

    func send(_ request: PrometheusRequest) throws -> PrometheusReply {
        sent.withLock { $0.append(request) }
        let form = request.parameters
        guard let query = form["query"] else {
            let hosts = form["match[]"]?.contains("\"db\"") == true ? ["db10:9100", "db9:9100"] : ["web.a:9100"]
            let values = ["job": ["web", "db"], "instance": hosts].first { request.path.contains("/\($0.key)/") }
            return try Self.reply(["data": values?.value ?? []])
        }
        if query.hasPrefix("unreachable") { throw TachoError("no route") }
        if query == "busy" { return PrometheusReply(status: 429, body: Data(), retryAfter: 10) }
        if query == "wrong" { return PrometheusReply(status: 422, body: Data(#"{"error": "too many samples"}"#.utf8)) }
        func number(_ name: String) -> Int { (form[name] ?? form["time"]).flatMap { Int($0) } ?? 0 }
        let end = query == "stops" ? Self.midnight - 43_200 : number("end")
        let times = stride(from: number("start"), through: end, by: number("step"))
        let result = (0..<(["none": 0, "two": 2, "replaced": 2, "many": 250][query] ?? 1)).map {
            index -> [String: Any] in
            let own = times.filter { query != "replaced" || index == 0 || $0 < Self.midnight - 86_400 }
            let values: [[Any]] = own.map { [$0, String($0 % 86_400 / 3600 + 100 * index)] }
            return ["metric": ["instance": "host\(index)"], "values": values]
        }
        return try Self.reply(["data": ["result": result], "warnings": query == "warned" ? ["partial data"] : []])
    }

    /// The job of a document on 4 March 2031.
    func job(_ yaml: String, variables: [String: [String]] = [:]) throws -> Job {
        var job = Job(try Template(Input(data: Data(yaml.utf8), name: "a.yaml", format: .yaml)))
        job.template.date = Date(timeIntervalSince1970: Double(Self.midnight - 86_400))
        job.prometheus = self
        job.variables = variables
        return job
    }

    private static func reply(_ members: [String: Any]) throws -> PrometheusReply {
        PrometheusReply(body: try JSONSerialization.data(withJSONObject: members.merging(["status": "success"]) { $1 }))
    }
}

extension Job {
    /// What each instrument's sentence begins with, like `Load: 23`.
    func readings() throws -> [String] { try descriptions().map { String($0.prefix { $0 != "," }) } }

    func diagnostics() -> [String] {
        var found: [Diagnostic] = []
        do { try check { found.append($0) } } catch { found += error.diagnostics }
        return found.map(\.description)
    }
}
