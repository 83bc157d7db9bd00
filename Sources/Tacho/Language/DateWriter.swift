/// Writes times in one language and zone, whatever the machine's own are.
package struct DateWriter: Sendable {
    private static let day: TimeInterval = 86_400
    /// A period longer than this is given in days alone.
    private static let longestTimedPeriod: TimeInterval = 3 * day

    private let locale: Locale
    private var calendar: Calendar = Calendar(identifier: .gregorian)

    package init(language: Language, zone: TimeZone = .gmt) {
        locale = language.locale
        calendar.timeZone = zone
    }

    /// Like "4 Mar 2031".
    package func date(_ time: Date) -> String { time.formatted(style.day().month(.abbreviated).year()) }

    /// Like "4 Mar 2031, 05:30", or the date alone at midnight.
    package func dateAndTime(_ time: Date) -> String {
        isMidnight(time) ? date(time) : "\(date(time)), \(clock(time))"
    }

    /// Like "4 Mar 2031, 05:30:15".
    func timestamp(_ time: Date) -> String { "\(date(time)), \(clock(time, withSeconds: true))" }

    /// As little as tells `time` from `now`: "05:30" on the same day, otherwise "4 Mar, 05:30" or "4 Mar 2030".
    package func moment(_ time: Date, seenFrom now: Date) -> String {
        if calendar.isDate(time, inSameDayAs: now) {
            return clock(time, withSeconds: abs(now.timeIntervalSince(time)) < 60)
        }
        guard calendar.isDate(time, equalTo: now, toGranularity: .year) else { return date(time) }
        let day = time.formatted(style.day().month(.abbreviated))
        return isMidnight(time) && isMidnight(now) ? day : "\(day), \(clock(time))"
    }

    /// Like "3 – 9 Mar 2031", or with times of day if it is short.
    package func period(from start: Date, to end: Date) -> String {
        let length = end.timeIntervalSince(start)
        guard length >= 1 else { return dateAndTime(end) }
        if calendar.isDate(start, inSameDayAs: end) {
            let isBrief = length < 600
            return "\(date(start)), \(clock(start, withSeconds: isBrief)) – \(clock(end, withSeconds: isBrief))"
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

    private func clock(_ time: Date, withSeconds: Bool = false) -> String {
        let minutes = style.hour(.twoDigits(amPM: .abbreviated)).minute(.twoDigits)
        return time.formatted(withSeconds ? minutes.second(.twoDigits) : minutes)
    }

    private func isMidnight(_ time: Date) -> Bool { calendar.startOfDay(for: time) == time }
}
