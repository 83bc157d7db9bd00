/// Sends a job's requests, a few at once, and tries again while the server is busy.
final class QueryRunner: Sendable {
    private static let concurrency: Int = 4
    private static let busyStatuses: [Int] = [429, 503]
    /// The seconds before each further try, unless the server names them.
    private static let pauses: [TimeInterval] = [0.5, 1, 2]
    private static let longestPause: TimeInterval = 10
    /// After so many requests in a row that went unanswered, the rest are not sent, or a dead server would take hours.
    private static let patience: Int = 8
    /// The most characters of the server's words that a message repeats, and the most bytes of a refusal that are read.
    private static let longestShown: Int = 500, longestRefusal: Int = 1 << 16

    private let client: any PrometheusClient
    private let unanswered: Locked<Int> = Locked(0)

    init(_ client: any PrometheusClient) { self.client = client }

    /// What `work` makes of each item, in order. If it `stopsAtFailure`, those that were not begun by then are nil.
    func map<Item: Sendable, Value: Sendable>(
        _ items: [Item], stopsAtFailure: Bool, _ work: @escaping @Sendable (Item) throws(TachoError) -> Value
    ) -> [Result<Value, TachoError>?] {
        let results = Locked([Result<Value, TachoError>?](repeating: nil, count: items.count))
        let waiting = Locked(items.indices)
        let cancellation = Cancellation.current
        let threads = DispatchGroup()
        for _ in 0..<min(Self.concurrency, items.count) {
            threads.enter()
            Thread.detachNewThread {
                Cancellation.current = cancellation
                while let index = waiting.withLock({ $0.popFirst() }) {
                    let result = Result { () throws(TachoError) in try work(items[index]) }
                    results.withLock { $0[index] = result }
                    if stopsAtFailure, case .failure = result { waiting.withLock { $0 = 0..<0 } }
                }
                threads.leave()
            }
        }
        threads.wait()
        return results.withLock { $0 }
    }

    /// The body of a successful reply.
    func body(of request: PrometheusRequest) throws(TachoError) -> Data {
        guard unanswered.withLock({ $0 }) < Self.patience else {
            throw TachoError("it was not sent, since the server left \(Self.patience) in a row unanswered")
        }
        var reply = try send(request)
        for pause in Self.pauses where Self.busyStatuses.contains(reply.status) {
            try Self.wait((reply.retryAfter ?? pause).clamped(0, Self.longestPause))
            reply = try send(request)
        }
        unanswered.withLock { $0 = Self.busyStatuses.contains(reply.status) ? $0 + 1 : 0 }
        guard reply.body.count <= PrometheusReply.sizeLimit else { throw .replyTooLarge }
        guard (200..<300).contains(reply.status) else { throw refusal(reply) }
        return reply.body
    }

    /// Something that the server said, fit to be shown.
    func shown(_ words: String) -> String {
        ((client as? PrometheusServer)?.withoutSecrets(words) ?? words).trimmed.shortened(to: Self.longestShown)
    }

    private func send(_ request: PrometheusRequest) throws(TachoError) -> PrometheusReply {
        try Cancellation.check()
        do { return try client.send(request) } catch {
            let own = error as? TachoError
            if own?.kind != .limitExceeded { unanswered.withLock { $0 += 1 } }
            throw own ?? TachoError("there was no reply: \(error)")
        }
    }

    private func refusal(_ reply: PrometheusReply) -> TachoError {
        let start = Array(reply.body.prefix(Self.longestRefusal))
        var parser = JSONParser(start, at: Place(source: "reply"))
        let text = (try? parser.parse())?["error"]?.text ?? String(decoding: start, as: UTF8.self)
        let isRedirect = (300..<400).contains(reply.status)
        // A page of HTML says no more than its status does.
        let words = isRedirect ? "a redirect, which is not followed" : text.trimmed.hasPrefix("<") ? "" : shown(text)
        let hint: Message? =
            switch reply.status {
            case 300..<400, 404, 405: "give \(setting: .prometheus) the address that stands before /api/v1"
            case 401, 403: "check the credentials, which \(setting: .headers) or the address gives"
            default: nil
            }
        return TachoError(
            Problem(.error, "the server answered \(reply.status)\(words.isEmpty ? "" : ": " + words)", hint: hint))
    }

    private static func wait(_ seconds: TimeInterval) throws(TachoError) {
        let end = ContinuousClock.now + .seconds(seconds)
        while ContinuousClock.now < end {
            try Cancellation.check()
            Thread.sleep(forTimeInterval: 0.02)
        }
    }
}
