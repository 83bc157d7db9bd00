/// Reads one time, as a person types it in a flag or a document.
package enum TimeParser {
    /// Nil if `text` is no date, or if its day and month could be swapped. A time with no offset is in `zone`.
    package static func date(_ text: String, zone: TimeZone = .gmt) -> Date? {
        span(of: text, zone: zone, order: nil).map { Date(timeIntervalSince1970: $0.lowerBound) }
    }

    /// The seconds that `text` covers: a whole day for a date, a month for a month, and an instant for a time.
    static func span(of text: String, zone: TimeZone, order: DateOrder?) -> Range<Double>? {
        let typed = text.halfWidth.trimmed
        let unix = Double(typed).flatMap(Stamp.init(unix:))
        let packed = typed.utf8.count == 10 ? nil : typed.withBytes { Stamp(packed: $0) }
        guard let stamp = typed.withBytes({ Stamp($0) }) ?? packed ?? unix, stamp.form != .undated,
            stamp.form != .yearless
        else { return nil }
        let orders = order.map { [$0] } ?? (stamp.hasDots ? [.dmy] : DateOrder.allCases)
        let instants = Set(orders.compactMap(stamp.localSeconds))
        guard instants.count == 1, let local = instants.first else { return nil }
        var clock = WallClock(stamp.offset.flatMap(TimeZone.init(secondsFromGMT:)) ?? zone)
        let start = clock.instant(of: local)
        guard stamp.seconds == nil else { return start..<start.nextUp }
        let end =
            stamp.months == 0 ? local + CivilDate.secondsPerDay : WallClock.adding(months: stamp.months, to: local)
        return start..<max(start, clock.instant(of: end))
    }
}

/// Turns the times on a zone's clocks into instants, all as seconds since 1970.
struct WallClock: Sendable {
    private static let step: Double = 900

    let zone: TimeZone
    /// Offsets change only on a quarter of an hour.
    private var known: Range<Double> = 0..<0
    private var offset: Double = 0

    init(_ zone: TimeZone) { self.zone = zone }

    /// Of the hour that comes twice in autumn, it takes the first.
    @inline(__always)
    mutating func instant(of local: Double) -> Double {
        if !known.contains(local) { findOffset(at: local) }
        return local - offset
    }

    func local(at instant: Double) -> Double { instant + offset(at: instant) }

    private mutating func findOffset(at local: Double) {
        let start = (local / Self.step).rounded(.down) * Self.step
        let before = offset(at: local - CivilDate.secondsPerDay)
        let after = offset(at: local + CivilDate.secondsPerDay)
        let reach = before == after ? CivilDate.secondsPerDay / 4 : 0
        offset = before == after || offset(at: local - before) == before ? before : after
        known = start - reach..<start + Self.step + reach
    }

    private func offset(at instant: Double) -> Double {
        Double(zone.secondsFromGMT(for: Date(timeIntervalSince1970: instant)))
    }

    /// The count of months since the year 0, if `local` is the very start of one.
    static func month(startingAt local: Double) -> Int? {
        guard let days = Int(exactly: local / CivilDate.secondsPerDay), abs(days) < 4_000_000 else { return nil }
        let date = CivilDate(daysSince1970: days)
        return date.day == 1 ? date.year * 12 + date.month - 1 : nil
    }

    /// `local` is the start of a month.
    static func adding(months: Int, to local: Double) -> Double {
        let total = (month(startingAt: local) ?? 0) + months
        let date = CivilDate(year: total / 12, month: total % 12 + 1, day: 1)
        return date.map { Double($0.daysSince1970) * CivilDate.secondsPerDay } ?? local
    }
}

extension TimeZone {
    /// A zone such as `Europe/Berlin`, `UTC`, `+01:00` or `GMT-5`.
    package static func named(_ name: String) -> TimeZone? {
        let typed = name.trimmed
        // As the names of zones, these have summer time.
        let regions = [
            "CET": "Europe/Brussels", "MEZ": "Europe/Berlin", "EET": "Europe/Athens", "WET": "Europe/Lisbon",
        ]
        if let region = regions[typed.uppercased()] { return TimeZone(identifier: region) }
        if !typed.contains("/"), let offset = "2000-01-01 00:00 \(typed)".withBytes({ Stamp($0) })?.offset {
            return TimeZone(secondsFromGMT: offset)
        }
        // The list has some places only under an older name.
        let listed = knownTimeZoneIdentifiers.first { $0.lowercased() == typed.lowercased() }
        let capitalized = typed.split(separator: "/").map(\.capitalized).joined(separator: "/")
        return TimeZone(identifier: listed ?? typed) ?? (typed.contains("/") ? TimeZone(identifier: capitalized) : nil)
    }
}
