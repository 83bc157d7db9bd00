/// The times at which a query is evaluated.
struct TimeGrid: Hashable, Sendable {
    /// Prometheus refuses more in one series.
    static let pointLimit: Int = 11_000
    private static let usualPoints: Int = 720
    /// Prometheus' usual time between two scrapes.
    private static let usualLeastStep: Double = 15
    private static let roundSteps: [Double] =
        [1, 2, 5, 10, 15, 20, 30] + [1, 2, 5, 10, 15, 20, 30].map { $0 * 60 } + [1, 2, 3, 6, 12, 24].map { $0 * 3600 }

    /// In whole seconds.
    let step: Double
    private let leastStep: Double
    /// In whole seconds, and with its end.
    private let period: ClosedRange<Double>
    private let startBefore: Double
    /// One time at which a step falls.
    private let anchor: Double

    init(_ log: ReplyLog, leastStep given: Double? = nil, points: Int? = nil) {
        let window = log.window
        period = window.current.lowerBound.rounded()...window.current.upperBound.rounded()
        startBefore = window.before.lowerBound.rounded()

        leastStep = (given ?? Self.usualLeastStep).rounded(.up).clamped(1, 1e9)
        let wanted = (period.upperBound - period.lowerBound) / Double(points ?? Self.usualPoints)
        // The period before may be asked for too, and flooring the start adds a point.
        let least = max(wanted, (period.upperBound - startBefore) / Double(Self.pointLimit - 1))
        let day = CalendarPeriod.day.usualLength
        step =
            least <= leastStep ? leastStep : Self.roundSteps.first { $0 >= least } ?? (least / day).rounded(.up) * day
        // Steps fall on round times of the zone, so that days begin on one, unless the period would then hold none.
        let midnight = -Double(log.zone.secondsFromGMT(for: Date(timeIntervalSince1970: period.upperBound)))
        let last = period.upperBound - 1
        anchor = Self.floored(last, to: step, from: midnight) < window.current.lowerBound ? last : midnight
    }

    /// The first and last time of a range. If it `looksBack`, it takes in the period before.
    func times(looksBack: Bool) -> ClosedRange<Double> {
        floored(looksBack ? startBefore : period.lowerBound)...floored(period.upperBound)
    }

    /// What `$name` stands for, if it is one of the names that every query knows.
    func value(of name: String) -> String? {
        let lengths = [
            "__interval": step, "__rate_interval": max(step + leastStep, 4 * leastStep),
            "__range": max(period.upperBound - period.lowerBound, 1),
        ]
        if let length = lengths[name] { return length.typed + "s" }
        if name.hasSuffix("_s"), let length = lengths[String(name.dropLast(2))] { return length.typed }
        let stem = name.hasSuffix("_ms") ? lengths[String(name.dropLast(3))] : nil
        return (stem ?? ["__from": period.lowerBound, "__to": period.upperBound][name]).map { ($0 * 1000).typed }
    }

    /// The parameters that say which period a question about labels is of.
    var ends: [String: String] { ["start": period.lowerBound.typed, "end": period.upperBound.typed] }

    func instantRequest(_ query: String) -> PrometheusRequest {
        PrometheusRequest(
            method: "POST", path: "/api/v1/query", parameters: ["query": query, "time": period.upperBound.typed])
    }

    func rangeRequest(_ query: String, over times: ClosedRange<Double>) -> PrometheusRequest {
        PrometheusRequest(
            method: "POST", path: "/api/v1/query_range",
            parameters: [
                "query": query, "start": times.lowerBound.typed, "end": times.upperBound.typed, "step": step.typed,
            ])
    }

    private func floored(_ time: Double) -> Double { Self.floored(time, to: step, from: anchor) }

    private static func floored(_ time: Double, to step: Double, from anchor: Double) -> Double {
        ((time - anchor) / step).rounded(.down) * step + anchor
    }
}
