/// Earlier readings of an instrument. They are drawn as a sparkline, and their lowest and highest are marked.
///
/// ```swift
/// var grid = Gauge(label: "Grid", unit: "kW").gaugeStyle(.auto)
/// let now = Date()
/// grid.history = History(points: (0..<24).map { .init(time: now - Double(23 - $0) * 3600, value: Double($0 % 7)) })
/// ```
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

    /// For directions, the ends of the shortest arc that holds them all, clockwise.
    package struct Arc: Hashable, Sendable {
        package let from, to: Double

        package init(from: Double, to: Double) {
            self.from = from
            self.to = to
        }
    }

    /// A figure for each day or the like, which the points then draw as steps.
    package struct Figures: Hashable, Sendable {
        package struct Period: Hashable, Sendable {
            package let start: Date
            /// Its figure, and that of the same part of the period before.
            package var value, previous: Double?

            package init(start: Date, value: Double?, previous: Double?) {
                self.start = start
                self.value = value
                self.previous = previous
            }
        }

        package let per: CalendarPeriod
        package var periods: [Period]
        /// Whether the bands are for each of these, and not for the value or the readings.
        package var areJudged: Bool = false

        package init(per: CalendarPeriod, periods: [Period]) {
            self.per = per
            self.periods = periods
        }
    }

    /// A stretch that a report's list of findings points to.
    package struct Highlight: Hashable, Sendable {
        /// Its number in that list, from 1.
        package let number: Int
        package let finding: Finding

        package init(number: Int, finding: Finding) {
            self.number = number
            self.finding = finding
        }
    }

    /// The most points that a history may have.
    package static let limit: Int = 1_000_000

    /// The readings.
    public var points: [Point] { didSet { (record, trend) = (nil, nil) } }
    /// The zone in which times are written.
    public var timeZone: TimeZone

    /// The mean of all the readings, where the points are only a selection of them. NaN where directions cancel.
    package var mean: Double?
    /// All the readings that the points were chosen from, before any conversion.
    package var record: SeriesRecord?
    /// The same for drawing, which follow a conversion.
    package var trend: Trend?
    /// The report's period, if one was asked for. The points lie on it, and need not fill it.
    package var axis: ClosedRange<Date>?
    /// What the times count. Those that are no dates are seconds since 1970 only in name.
    package var timing: Signal.Timing = .dates
    package var arc: Arc?
    /// For a state, the words that the values 0, 1 and so on stand for.
    package var words: [String] = []
    /// The most decimals that any reading has, if that is known.
    package var decimals: Int?
    package var figures: Figures?
    package var highlights: [Highlight] = []
    /// When the instrument's value was read, if that was before the history ends.
    package var valueTime: Date?
    /// False where the instrument's value is of another size than the readings, as their sum is.
    package var sharesScale: Bool = true
    /// Whether the latest reading was asked for by name, so that no other figure may stand in its place.
    package var isLatestAsked: Bool = false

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
    package var numbers: [Double] { points.compactMap { $0.value.flatMap { $0.isFinite ? $0 : nil } } }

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

    /// The same as samples. Without times, they are numbered from 0.
    package var samples: [Sample] {
        let hasTimes = period != nil
        return inOrder.enumerated().map { index, point in
            Sample(
                time: hasTimes ? point.time?.timeIntervalSince1970 ?? 0 : Double(index),
                value: point.value.flatMap { $0.isFinite ? $0 : nil } ?? Sample.noData)
        }
    }

    /// The same history in another unit. `convert` multiplies a reading by `times` and adds `plus`.
    package func converted(times: Double, plus: Double, by convert: (Double) -> Double) -> History {
        var history = self
        history.points = points.map { Point(time: $0.time, value: $0.value.map(convert)) }
        history.mean = mean.map(convert)
        history.decimals = nil
        history.trend = trend?.converted(times: times, plus: plus)
        history.arc = arc.map {
            convert(1) > convert(0)
                ? Arc(from: convert($0.from), to: convert($0.to)) : Arc(from: convert($0.to), to: convert($0.from))
        }
        history.figures?.periods = (figures?.periods ?? []).map {
            Figures.Period(start: $0.start, value: $0.value.map(convert), previous: $0.previous.map(convert))
        }
        return history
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
