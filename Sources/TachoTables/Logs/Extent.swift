/// The times that a log's rows cover.
struct Extent {
    private(set) var oldest: Double = .infinity
    private(set) var newest: Double = -.infinity
    /// The newest row's.
    private(set) var offset: Int?
    var timing: Signal.Timing = .order
    /// For elapsed time, the seconds in one unit of its column.
    var tick: Double = 1
    /// The zone that the header names.
    var statedZone: TimeZone?
    var order: DateOrder?

    var zone: TimeZone? { offset.flatMap(TimeZone.init(secondsFromGMT:)) ?? statedZone }

    @inline(__always)
    mutating func include(_ time: Double, offset: Int?) {
        if time < oldest { oldest = time }
        guard time >= newest else { return }
        newest = time
        self.offset = offset
    }

    /// Times of different sorts cannot be compared, so dates win, or else the first table's sort does.
    mutating func include(_ other: Extent) {
        guard other.timing != .order, other.oldest <= other.newest else { return }
        if timing == .order || (timing != .dates && other.timing == .dates) { self = other }
        guard timing == other.timing else { return }
        include(other.oldest, offset: other.offset)
        include(other.newest, offset: other.offset)
        statedZone = statedZone ?? other.statedZone
        order = order ?? other.order
    }
}

extension SubtablePlan {
    var timing: Signal.Timing {
        if clock.isDated { return .dates }
        if clock.kind == .elapsed { return tick == nil ? .order : .elapsed }
        return clock.kind == .rowOrder ? .order : .timesOfDay
    }

    /// The seconds in one unit of a clock of elapsed time. Nil if it counts something else, such as quarters.
    var tick: Double? {
        guard clock.kind == .elapsed else { return 1 }
        let heading = profiles[clock.column].heading
        let named = heading.words.lazy.compactMap { Self.ticks[$0] }.first
        if let unit = heading.unit { return unit.base == "s" ? unit.factor : Self.ticks[unit.symbol.lowercased()] }
        return named ?? (heading.words.contains(where: Vocabulary.periods.contains) ? nil : 1)
    }

    private static let ticks: [String: Double] = [
        "ns": 1e-9, "us": 1e-6, "usec": 1e-6, "micros": 1e-6, "ms": 1e-3, "msec": 1e-3, "millis": 1e-3, "secs": 1,
        "second": 1, "seconds": 1, "min": 60, "minute": 60, "minutes": 60, "hr": 3600, "hrs": 3600, "hours": 3600,
    ]

    /// Whether it is timed by when things changed, which says that they stayed the same in between.
    var isHeld: Bool {
        clock.columns.contains {
            ["lastchanged", "lastupdated"].contains(profiles[$0].heading.words.prefix(2).joined())
        }
    }

    /// The columns of words that have no other use, and few enough of them to be states.
    var stateColumns: [Int] {
        guard timing != .order else { return [] }
        let taken = Set(naming + unitColumns + kept)
        let few = texts.filter { !taken.contains($0) && profiles[$0].distinctCount <= 2 * StateRecorder.mostWords }
        return Array(few.filter { !profiles[$0].heading.namesThing }.prefix(64))
    }
}
