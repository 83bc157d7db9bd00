/// An hour, day, week, month or year of the calendar. A day may have 23 or 25 hours, and a week begins on Monday.
public struct CalendarPeriod: Hashable, Sendable {
    /// As in documents: `day`.
    public let name: String
    private let component: Calendar.Component
    /// Its length in seconds, on average.
    package let usualLength: Double

    /// An hour by the clock.
    public static let hour: CalendarPeriod = CalendarPeriod(name: "hour", component: .hour, usualLength: 3600)
    /// From midnight to midnight.
    public static let day: CalendarPeriod = CalendarPeriod(name: "day", component: .day, usualLength: 86_400)
    /// From Monday to Monday.
    public static let week: CalendarPeriod = CalendarPeriod(name: "week", component: .weekOfYear, usualLength: 604_800)
    /// A month.
    public static let month: CalendarPeriod = CalendarPeriod(name: "month", component: .month, usualLength: 2_629_746)
    /// A year.
    public static let year: CalendarPeriod = CalendarPeriod(name: "year", component: .year, usualLength: 31_556_952)

    package static let all: [CalendarPeriod] = [hour, day, week, month, year]
    /// The most periods that one span may be cut into.
    package static let limit: Int = 100_000

    /// The one that holds `time`.
    package func period(holding time: Double, in zone: TimeZone) -> Range<Double> {
        period(holding: time, of: Self.calendar(in: zone))
    }

    /// The same time of day, `count` of them later.
    package func adding(_ count: Int, to time: Double, in zone: TimeZone) -> Double? {
        Self.calendar(in: zone).date(byAdding: component, value: count, to: Date(timeIntervalSince1970: time))?
            .timeIntervalSince1970
    }

    /// All those that `span` touches, whole.
    package func periods(covering span: Range<Double>, in zone: TimeZone) throws(TachoError) -> [Range<Double>] {
        try requireFew(in: span)
        let calendar = Self.calendar(in: zone)
        var periods: [Range<Double>] = []
        while case let time = periods.last?.upperBound ?? span.lowerBound, time < span.upperBound {
            let next = period(holding: time, of: calendar)
            periods.append((periods.isEmpty ? next.lowerBound : time)..<next.upperBound)
        }
        return periods
    }

    /// Throws if `span` holds more of them than the limit.
    package func requireFew(in span: Range<Double>) throws(TachoError) {
        let count = (span.length / usualLength).rounded(.up)
        guard count > Double(Self.limit) else { return }
        throw TachoError(
            .limitExceeded,
            "the period has \(Int(min(count, 1e15)).grouped) \(name)s, which is past the limit of \(Self.limit.grouped)",
            hint: "choose a shorter period, or longer parts of it")
    }

    private func period(holding time: Double, of calendar: Calendar) -> Range<Double> {
        // A time a hair before midnight would be rounded up to it.
        let second = time.rounded(.down)
        guard let found = calendar.dateInterval(of: component, for: Date(timeIntervalSince1970: second)),
            found.end.timeIntervalSince1970 > second
        else { return second..<max(second + usualLength, time.nextUp) }
        return found.start.timeIntervalSince1970..<found.end.timeIntervalSince1970
    }

    private static func calendar(in zone: TimeZone) -> Calendar {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = zone
        calendar.firstWeekday = 2
        calendar.minimumDaysInFirstWeek = 4
        return calendar
    }
}
