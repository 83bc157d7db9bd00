/// The readings of one sensor over time.
///
/// ```swift
/// var hall = try Log(contentsOf: URL(fileURLWithPath: "Samples/week.csv")).read().series[1]
/// let dailyHighs = try hall.values(per: .day, reducedBy: .max)
/// hall.schedule = try Schedule("mon-fri 08:00-18:00")
/// let seconds = hall.value(reducedBy: .time, while: .outside(20...24))
/// ```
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

    /// Whether its cells are spans of time, such as `01:32:10`, and its numbers their seconds.
    package internal(set) var isDuration: Bool = false
    /// Whether it is one of the things that a table with no times lists, and so is shown even with no number.
    package internal(set) var standsForRow: Bool = false
    /// What its header says besides its name and unit; for Prometheus, its labels.
    package internal(set) var remarks: [Remark] = []
    /// Its first cell.
    package let place: Place
    /// The name before it was told apart from others.
    let plainName: String
    var measure: Unit?
    /// For a state of words, each word as it was first written, with the number that stands for it, by that number.
    package internal(set) var words: [(code: Double, text: String)] = []
    /// The times that its figures are of.
    package internal(set) var window: Window = .nothing
    /// The most stretches of time that ``points`` is thinned to; nil keeps every reading.
    var bucketLimit: Int?
    package var signal: Signal = Series.noSignal { didSet { summary = signal.summaries(in: [window.current])[0] } }
    package private(set) var summary: Signal.Summary = Series.noSummary

    private static let noSignal: Signal = Signal(.empty, timing: .order)
    private static let noSummary: Signal.Summary = noSignal.summaries(in: [0..<0])[0]

    init(name: String, tags: [String: String] = [:], place: Place, measure: Unit?) {
        self.name = name
        self.tags = tags
        self.place = place
        self.measure = measure
        plainName = name
    }

    /// What sort of thing it measures. It is found from its name, its unit and all its readings, unless it is set.
    public var kind: SeriesKind {
        get { signal.kind }
        set { signal.setKind(newValue) }
    }

    /// Whether it is logged only when it changes. Each reading then stands until the next, and counts by time.
    public var isHeld: Bool {
        get { signal.isHeld }
        set { signal.isHeld = newValue }
    }

    /// The times that count in its figures, by the clocks of the log's zone; nil is all. It needs a log with dates.
    public var schedule: Schedule? {
        get { signal.schedule }
        set { signal.schedule = isDated ? newValue : nil }
    }

    /// How many numbers it has. With none, its other figures are nil, unless one from before the period is held.
    public var count: Int { summary.count }
    /// The oldest number.
    public var first: Double? { number(summary.first.value) }
    /// The newest number.
    public var last: Double? { number(summary.last.value) }
    /// The lowest number.
    public var min: Double? { number(summary.lowest) }
    /// The highest number.
    public var max: Double? { number(summary.highest) }
    /// The mean of its numbers.
    public var mean: Double? { number(summary.mean) }
    /// The time of its oldest number.
    public var from: Date? { date(summary.first.time) }
    /// The time of its newest number.
    public var to: Date? { date(summary.last.time) }
    /// Whether its newest row holds no number.
    public var endsInGap: Bool {
        guard summary.last.isReading else { return true }
        return signal.course.timeline.newestTime(in: window.current) ?? -.infinity > summary.last.time
    }

    /// Its readings in the order of time. A long series is thinned to a few thousand, keeping the lowest and the highest
    /// of every stretch, unless the log ``Log/keepsAllValues``.
    public var points: [Point] { outline.map { Point(time: date($0.time), value: number($0.value)) } }

    /// The same as samples.
    package var outline: [Sample] { signal.outline(in: window.current, bucketLimit: bucketLimit) }

    package var isDated: Bool { signal.timing == .dates }

    /// Whether it has numbers at all, in the period or outside it.
    package var hasNumbers: Bool { signal.course.timeline.tally.count > 0 }

    /// One of its ``tags``, by a name in any letter case.
    public func tag(named name: String) -> String? {
        tags[name] ?? tags.sorted { $0.key < $1.key }.first { $0.key.columnKey == name.columnKey }?.value
    }

    /// Whether it is a state with words that are neither on nor off, whose numbers mean nothing.
    package var hasOtherWords: Bool { words.contains { $0.code > StateCode.on } }

    package func number(_ value: Double) -> Double? { value.isFinite && !hasOtherWords ? value : nil }

    private func date(_ time: Double) -> Date? { isDated && time.isFinite ? Date(timeIntervalSince1970: time) : nil }
}

extension Series {
    /// The series of readings that stand in a document, and come from no log.
    package init(name: String, unit: String?, samples: [Sample], timing: Signal.Timing, zone: TimeZone, at place: Place)
    {
        self.init(name: name, place: place, measure: unit.map(Unit.init))
        var signal = Signal(Timeline(samples), timing: timing)
        signal.zone = zone
        window = Window(whole: signal.course.timeline.span)
        settle(signal, kind: nil)
    }

    /// Takes `signal` as its readings, which are of `kind`, or else of the kind that they seem to be.
    mutating func settle(_ signal: Signal, kind: SeriesKind?) {
        var signal = signal
        signal.rateSeconds = integralUnit.seconds
        signal.setKind(kind ?? (words.isEmpty ? KindFinder(name: plainName, unit: measure).kind(of: signal) : .state))
        self.signal = signal
    }

    /// Gives it the unit that a document says its readings have, which may show it to be of another kind.
    package mutating func restate(unit: String) {
        measure = Unit(unit)
        settle(signal, kind: kind == .level ? nil : kind)
    }
}
