/// The readings of one sensor over time.
public struct Series: Sendable {
    /// A reading, or a gap between readings.
    public struct Point: Hashable, Sendable {
        /// Nil if the log has no dates.
        public let time: Date?
        /// Nil for a gap.
        public let value: Double?
    }

    /// Its name, which no other series of the log has.
    public internal(set) var name: String
    /// The unit of all its numbers.
    public var unit: String? { measure.flatMap { $0.symbol.isEmpty ? nil : $0.symbol } }
    /// The cells that name it, by their columns' names; for Prometheus, its labels.
    public internal(set) var tags: [String: String] = [:]
    /// The cells of the mapped and kept columns in its newest row, by their names as they are matched.
    package internal(set) var cells: [String: Node] = [:]
    /// What settles the decimal mark of `cells`.
    package internal(set) var types: ColumnTypes?
    /// Whether it has numbers outside the period that the log was cut to.
    package internal(set) var hasNumbersElsewhere: Bool = false
    /// Whether its cells are spans of time, such as `01:32:10`, and its numbers their seconds.
    package internal(set) var isDuration: Bool = false
    /// Whether it is one of the things that a table with no times lists, and so is shown even with no number.
    package internal(set) var standsForRow: Bool = false
    /// Its first cell.
    package let place: Place
    /// The name before it was told apart from others.
    let plainName: String
    var measure: Unit?
    var timeline: Timeline
    var earlier: Timeline?
    var isDated: Bool = false
    /// The times of each file that it was joined from, between which another file may still fit.
    var stretches: [ClosedRange<Double>?] = []

    /// How many numbers it has. With none, its other figures are nil.
    public var count: Int { timeline.count }
    /// The oldest number.
    public var first: Double? { value(reducedBy: .first) }
    /// The newest number.
    public var last: Double? { value(reducedBy: .last) }
    /// The lowest number.
    public var min: Double? { value(reducedBy: .min) }
    /// The highest number.
    public var max: Double? { value(reducedBy: .max) }
    /// The mean of its numbers.
    public var mean: Double? { value(reducedBy: .mean) }
    /// The time of its oldest number.
    public var from: Date? { date(timeline.first.time) }
    /// The time of its newest number.
    public var to: Date? { date(timeline.last.time) }
    /// The time of its newest row, which may hold no number.
    package var newestRow: Date? { date(timeline.newestTime) }
    /// Whether its newest row holds no number.
    public var endsInGap: Bool { count == 0 || timeline.newestTime > timeline.last.time }

    /// Its readings in the order of time. A long series is thinned to a few thousand, keeping the lowest and the highest
    /// of every stretch, unless the log ``Log/keepsAllValues``.
    public var points: [Point] {
        timeline.withGaps().map { Point(time: date($0.time), value: $0.value.isFinite ? $0.value : nil) }
    }

    /// Whether it was read at a steady rate, and then not at all for a good while before `end`.
    package func hasStopped(by end: Date) -> Bool { isDated && timeline.hasStopped(by: end.timeIntervalSince1970) }

    /// Nil if it has no numbers, or for a median or percentile of a series that was thinned.
    public func value(reducedBy reduction: Reduction) -> Double? { timeline.value(reducedBy: reduction) }

    /// The same figure for the period before the one that the log was cut to; nil if it was not cut.
    public func previousValue(reducedBy reduction: Reduction) -> Double? {
        earlier.flatMap { $0.count == 0 ? nil : $0.value(reducedBy: reduction) }
    }

    /// One of its ``tags``, by a name in any letter case.
    public func tag(named name: String) -> String? {
        tags[name] ?? tags.sorted { $0.key < $1.key }.first { $0.key.columnKey == name.columnKey }?.value
    }

    private func date(_ time: Double) -> Date? { isDated && time.isFinite ? Date(timeIntervalSince1970: time) : nil }
}
