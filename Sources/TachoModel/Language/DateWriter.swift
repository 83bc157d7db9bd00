/// Writes times in one language and zone, whatever the machine's own are.
package struct DateWriter: Sendable {
    private static let day: TimeInterval = 86_400
    /// A period longer than this is given in days alone.
    private static let longestTimedPeriod: TimeInterval = 3 * day

    private let locale: Locale
    private let separator: String
    private var calendar: Calendar = Calendar(identifier: .gregorian)

    package init(language: Language, zone: TimeZone = .gmt) {
        locale = language.locale
        separator = language.timeSeparator
        calendar.timeZone = zone
    }

    /// Like "4 Mar 2031".
    package func date(_ time: Date) -> String { time.formatted(style.day().month(.abbreviated).year()) }

    /// Like "4 Mar 2031, 05:30", or the date alone at midnight.
    package func dateAndTime(_ time: Date) -> String {
        isMidnight(time) ? date(time) : date(time) + separator + clock(time)
    }

    /// Like "4 Mar 2031, 05:30:15".
    package func timestamp(_ time: Date) -> String { date(time) + separator + clock(time, withSeconds: true) }

    /// As little as tells `time` from `now`: "05:30" on the same day, otherwise "4 Mar, 05:30" or "4 Mar 2030".
    package func moment(_ time: Date, seenFrom now: Date) -> String {
        if calendar.isDate(time, inSameDayAs: now) {
            return clock(time, withSeconds: abs(now.timeIntervalSince(time)) < 60)
        }
        guard calendar.isDate(time, equalTo: now, toGranularity: .year) else { return date(time) }
        return isMidnight(time) && isMidnight(now) ? day(time) : day(time) + separator + clock(time)
    }

    /// The ends of `part`, without what all of `whole` has in common: "4 Mar, 05:30" and "07:10".
    package func ends(of part: ClosedRange<Date>, within whole: ClosedRange<Date>) -> (from: String, to: String) {
        let start = part.lowerBound
        let end = part.upperBound
        let withSeconds =
            end.timeIntervalSince(start) < 600 && [start, end].contains { calendar.component(.second, from: $0) != 0 }
        let isDaily = [start, end, whole.lowerBound, whole.upperBound].allSatisfy(isMidnight)
        let isOneYear = calendar.isDate(whole.lowerBound, equalTo: whole.upperBound, toGranularity: .year)
        func written(_ time: Date, after earlier: Date?) -> String {
            let day = isOneYear ? day(time) : date(time)
            guard !isDaily else { return day }
            let isSameDay = earlier.map { calendar.isDate($0, inSameDayAs: time) } == true
            return (isSameDay ? "" : day + separator) + clock(time, withSeconds: withSeconds)
        }
        let isOneDay = calendar.isDate(whole.lowerBound, inSameDayAs: whole.upperBound)
        return (written(start, after: isOneDay ? start : nil), written(end, after: start))
    }

    /// Like "3 – 9 Mar 2031", or with times of day if it is short.
    package func period(from start: Date, to end: Date) -> String {
        let length = end.timeIntervalSince(start)
        guard length >= 1 else { return dateAndTime(end) }
        if calendar.isDate(start, inSameDayAs: end) {
            let isBrief = length < 600
            let times = "\(clock(start, withSeconds: isBrief)) – \(clock(end, withSeconds: isBrief))"
            return date(start) + separator + times
        }
        guard length > Self.longestTimedPeriod else { return "\(dateAndTime(start)) – \(dateAndTime(end))" }
        let months = Date.IntervalFormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone)
            .month(.abbreviated).year()
        let isMonthly = [start, end].allSatisfy { isMidnight($0) && calendar.component(.day, from: $0) == 1 }
        return (start..<end).formatted(isMonthly ? months : months.day())
    }

    private var style: Date.FormatStyle {
        Date.FormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone)
    }

    private func day(_ time: Date) -> String { time.formatted(style.day().month(.abbreviated)) }

    private func clock(_ time: Date, withSeconds: Bool = false) -> String {
        let minutes = style.hour(.twoDigits(amPM: .abbreviated)).minute(.twoDigits)
        return time.formatted(withSeconds ? minutes.second(.twoDigits) : minutes)
    }

    private func isMidnight(_ time: Date) -> Bool { calendar.startOfDay(for: time) == time }
}
