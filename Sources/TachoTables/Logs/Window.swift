/// The times that a log's rows cover.
struct Extent {
    private(set) var oldest: Double = .infinity
    private(set) var newest: Double = -.infinity
    /// The newest row's.
    private(set) var offset: Int?
    var isDated: Bool = false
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

    mutating func include(_ other: Extent) {
        guard other.isDated, other.oldest <= other.newest else { return }
        include(other.oldest, offset: other.offset)
        include(other.newest, offset: other.offset)
        isDated = true
        statedZone = statedZone ?? other.statedZone
        order = order ?? other.order
    }
}

/// The period that a log is cut to, and the one before it.
struct Window {
    static let nothing: Window = Window(current: 0..<0, before: 0..<0)

    let current: Range<Double>
    let before: Range<Double>
}

extension Window {
    init(_ log: Log, extent: Extent) throws(DocumentError) {
        let place = log.tables[0].input.place
        guard extent.isDated else {
            throw DocumentError(
                at: place, "the log has no dates, so it cannot be cut to a period",
                hint: "name their column with \(setting: .time)")
        }
        var clock = WallClock(log.zone ?? extent.zone ?? .gmt)
        let from = try Self.span(log.from, of: .from, zone: clock.zone, order: log.dateOrder ?? extent.order)
        let to = try Self.span(log.to, of: .to, zone: clock.zone, order: log.dateOrder ?? extent.order)
        var start = from?.lowerBound ?? extent.oldest
        var end = to?.upperBound ?? extent.newest.nextUp
        if let last = log.last {
            let setting = Place(setting: .last, isOverride: true)
            guard last > 0, last < 1e12 else {
                throw DocumentError(at: setting, "the period must be longer than 0, like 7d")
            }
            guard from == nil || to == nil else {
                throw DocumentError(at: setting, "the period has a start and an end already")
            }
            if from == nil { start = end - last } else { end = start + last }
        }
        guard start < end, start <= extent.newest, end > extent.oldest else {
            let ends = [extent.oldest, extent.newest].map { Self.written(clock.local(at: $0)) }
            throw DocumentError(
                at: place, "no row is in the period", hint: "the log runs from \(ends[0]) to \(ends[1])")
        }
        var earlier = start - (log.last ?? end - start)
        // The period before March is February, which is shorter.
        if log.last == nil, let first = WallClock.month(startingAt: clock.local(at: start)),
            let next = WallClock.month(startingAt: clock.local(at: end))
        {
            earlier = clock.instant(of: WallClock.adding(months: first - next, to: clock.local(at: start)))
        }
        self.init(current: start..<end, before: min(earlier, start)..<start)
    }

    private static func span(_ text: String?, of setting: Setting, zone: TimeZone, order: DateOrder?)
        throws(DocumentError)
        -> Range<Double>?
    {
        guard let text else { return nil }
        guard let span = TimeParser.span(of: text, zone: zone, order: order) else {
            throw DocumentError(
                at: Place(setting: setting, isOverride: true), "\(text.quoted) is not a date that can be read one way",
                hint: "write it like 2031-03-04 or \"2031-03-04 06:00\"")
        }
        return span
    }

    private static func written(_ local: Double) -> String {
        String(Date(timeIntervalSince1970: local).ISO8601Format().replacingOccurrences(of: "T", with: " ").dropLast())
    }
}
