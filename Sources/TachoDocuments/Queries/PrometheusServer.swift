/// A server that speaks Prometheus' HTTP API, reached with libcurl. No redirect is followed.
///
/// ```swift
/// func writeReport(from document: URL, server address: String) throws {
///     var job = Job(try Template(Input(contentsOf: document)), output: "night.pdf")
///     job.prometheus = try PrometheusServer(address)
///     job.variables = ["host": ["web1"]]
///     try job.run { print($0) }
/// }
/// ```
public struct PrometheusServer: PrometheusClient, CustomStringConvertible, CustomReflectable {
    /// A shorter secret would be found in the words of any message.
    private static let shortestSecret: Int = 3

    /// The seconds that one request may take.
    public var timeout: TimeInterval = 30
    /// Its address, without credentials.
    public let description: String
    /// Shows no credentials.
    public var customMirror: Mirror { Mirror(self, children: ["address": description, "timeout": timeout]) }

    private let headers: [String]
    /// The longest first, since one may hold another.
    private let secrets: [String]
    private let isLocal: Bool
    private let idle: Locked<[Connection]> = Locked([])

    /// `address` is like `https://user:password@host/prometheus`, and each header like `Authorization: Bearer abc`.
    ///
    /// It opens no connection, and no error repeats what it was given.
    public init(_ address: String, headers: [String] = []) throws(TachoError) {
        guard var parts = URLComponents(string: address.trimmed), let host = parts.host, !host.isEmpty,
            ["http", "https"].contains(parts.scheme?.lowercased()), parts.query == nil, parts.fragment == nil,
            !parts.path.contains("@")
        else {
            throw TachoError(
                "this is not a server's address",
                hint:
                    "write it like http://localhost:9090, with no ? or #, and with a password's signs written like %40")
        }
        var fields = try headers.map(Self.field)
        var secrets = [parts.password ?? parts.user, parts.percentEncodedPassword].compactMap { $0 }
        if let user = parts.user, !fields.contains(where: { $0.name.lowercased() == "authorization" }) {
            let pair = Data("\(user):\(parts.password ?? "")".utf8)
            fields.append(("Authorization", "Basic " + pair.base64EncodedString()))
        }
        secrets += fields.flatMap { [$0.value, String($0.value.split(separator: " ").last ?? "")] }
        parts.user = nil
        parts.password = nil
        while parts.percentEncodedPath.hasSuffix("/") { parts.percentEncodedPath.removeLast() }
        description = parts.string ?? ""
        self.headers = fields.map { "\($0): \($1)" }
        self.secrets = secrets.filter { $0.count >= Self.shortestSecret }.sorted { $0.count > $1.count }
        isLocal = ["localhost", "127.0.0.1", "::1", "[::1]"].contains(host.lowercased())
    }

    /// Sends `request` over a connection that is kept for the next.
    public func send(_ request: PrometheusRequest) throws -> PrometheusReply {
        let connection = try idle.withLock { $0.popLast() } ?? Connection()
        defer { idle.withLock { $0.append(connection) } }
        let isPost = request.method == "POST"
        return try connection.send(
            to: description + request.path + (isPost ? "" : "?" + request.form), form: isPost ? request.form : nil,
            headers: headers, timeout: timeout, isLocal: isLocal)
    }

    /// `text` without the credentials, which a server or a proxy may repeat in its refusal.
    func withoutSecrets(_ text: String) -> String {
        secrets.reduce(text) { $0.replacingOccurrences(of: $1, with: "***") }
    }

    /// The two halves of a header.
    package static func field(_ header: String) throws(TachoError) -> (name: String, value: String) {
        let halves = header.split(separator: ":", maxSplits: 1).map(\.trimmed)
        guard halves.count == 2, !halves.contains(""), halves[0].utf8.allSatisfy({ (33..<127).contains($0) }),
            halves[1].utf8.allSatisfy({ $0 >= 32 || $0 == 9 })
        else {
            throw TachoError(
                "a header must be a name, a colon and a value, on one line",
                hint: "put it in quotes, like 'Authorization: Bearer TOKEN'")
        }
        return (halves[0], halves[1])
    }
}
