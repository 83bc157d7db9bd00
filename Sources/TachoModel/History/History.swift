/// Earlier readings of an instrument. They are drawn as a sparkline, and their lowest and highest are marked.
public struct History: Hashable, Sendable, ExpressibleByArrayLiteral {
    /// One reading.
    public struct Point: Hashable, Sendable {
        /// When it was taken. Unless every point has a time, they are evenly spaced, in the order given.
        public var time: Date?
        /// The reading. Nil or NaN is a gap.
        public var value: Double?

        /// Creates a point.
        public init(time: Date? = nil, value: Double?) {
            self.time = time
            self.value = value
        }
    }

    /// The most points that a history may have.
    package static let limit: Int = 1_000_000

    /// The readings.
    public var points: [Point]
    /// The zone in which times are written.
    public var timeZone: TimeZone

    /// The mean of all the readings, where the points are only a selection of them.
    package var mean: Double?
    /// Whether readings were left out, so that times between the points are only rough.
    package var isThinned: Bool = false
    /// When the instrument's value was read, if that was before the history ends.
    package var valueTime: Date?
    /// False where the instrument's value is of another size than the readings, as their sum is.
    package var sharesScale: Bool = true

    /// Creates a history of points.
    public init(points: [Point], timeZone: TimeZone = .gmt) {
        self.points = points
        self.timeZone = timeZone
    }

    /// Creates a history of evenly spaced readings, the oldest first.
    public init(_ values: [Double?]) { self.init(points: values.map { Point(value: $0) }) }

    /// Creates a history of evenly spaced readings, the oldest first.
    public init(arrayLiteral values: Double?...) { self.init(values) }

    /// The readings that are numbers.
    package var numbers: some Collection<Double> { points.lazy.compactMap(\.value).filter(\.isFinite) }

    /// The first and last time, if every point has one.
    package var period: ClosedRange<Date>? {
        let times = points.compactMap(\.time)
        guard times.count == points.count, let first = times.min(), let last = times.max(), first <= last else {
            return nil
        }
        return first...last
    }

    /// The points with the oldest first.
    package var inOrder: [Point] {
        period == nil ? points : points.sorted { $0.time ?? .distantPast < $1.time ?? .distantPast }
    }

    package func validate() throws(TachoError) {
        guard points.count <= Self.limit else {
            throw .tooMany(points.count, "points", key: "history", limit: Self.limit)
        }
        for (index, point) in points.enumerated() {
            if let value = point.value, !value.isNaN, abs(value) > 1e300 {
                throw TachoError(key: "history[\(index)]", "the number must be within ±1e300, not \(value.typed)")
            }
            // Calendars trap or loop on times that are millions of years away.
            if let time = point.time, !(abs(time.timeIntervalSince1970) < 3e11) {
                throw TachoError(key: "history[\(index)].time", "the time is not within 9,000 years of today")
            }
        }
    }
}
