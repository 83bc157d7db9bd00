/// Carries requests to a server that speaks Prometheus' HTTP API. ``PrometheusServer`` does so with libcurl.
///
/// Tacho writes the requests, tries again when the server is busy, and reads the replies. A client adds the address,
/// the credentials and a time limit.
public protocol PrometheusClient: Sendable {
    /// Returns the server's reply, whatever its status, and throws only if there is none.
    ///
    /// It is called on up to four threads at once, and may block them.
    func send(_ request: PrometheusRequest) throws -> PrometheusReply
}

/// One call of Prometheus' HTTP API.
public struct PrometheusRequest: Hashable, Sendable {
    private static let unreserved: CharacterSet = CharacterSet(
        charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")

    /// `POST`, or `GET` for a label's values, which Prometheus gives in no other way.
    public let method: String
    /// What follows the server's address, like `/api/v1/query_range`.
    public let path: String
    /// Such as `query`, `start`, `end` and `step`.
    public let parameters: [String: String]

    /// The parameters as `application/x-www-form-urlencoded`: the body of a POST, or the query of a GET.
    public var form: String {
        parameters.sorted { $0.key < $1.key }.map { Self.encoded($0) + "=" + Self.encoded($1) }.joined(separator: "&")
    }

    static func encoded(_ text: String) -> String {
        text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
    }
}

/// What a server answered.
public struct PrometheusReply: Sendable {
    /// The most bytes that a body may have, once it is unpacked.
    static let sizeLimit: Int = 64 << 20

    /// The HTTP status, like 200.
    public var status: Int
    /// The JSON, or whatever else came.
    public var body: Data
    /// The seconds in its header `Retry-After`.
    public var retryAfter: TimeInterval?

    /// Creates a reply.
    public init(status: Int = 200, body: Data, retryAfter: TimeInterval? = nil) {
        self.status = status
        self.body = body
        self.retryAfter = retryAfter
    }
}

extension TachoError {
    static let replyTooLarge: TachoError = TachoError(
        .limitExceeded, "the reply is larger than the limit of \(PrometheusReply.sizeLimit >> 20) MB",
        hint: "ask for fewer series, with sum or topk, or for fewer points")
}
