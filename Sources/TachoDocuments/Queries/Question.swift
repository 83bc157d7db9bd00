/// What is asked of the server. Tiles that ask the same share one reply.
struct Question: Hashable, Sendable {
    struct Call: Hashable, Sendable {
        let request: PrometheusRequest
        /// Nil for an instant.
        let times: ClosedRange<Double>?
    }

    /// The most in one report.
    static let limit: Int = 5000

    /// The most characters of a query that a message repeats.
    static let longestShown: Int = 300

    let text: String
    let grid: TimeGrid
    let isInstant: Bool

    func call(looksBack: Bool) -> Call {
        guard !isInstant else { return Call(request: grid.instantRequest(text), times: nil) }
        let times = grid.times(looksBack: looksBack)
        return Call(request: grid.rangeRequest(text, over: times), times: times)
    }
}
