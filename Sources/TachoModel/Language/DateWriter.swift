/// Writes times in one language and zone, whatever the machine's own are.
package struct DateWriter: Sendable {
    private static let day: TimeInterval = 86_400
    /// A period longer than this is given in days alone.
    private static let longestTimedPeriod: TimeInterval = 3 * day
    /// The times of a shorter period than this have their seconds.
    package static let briefPeriod: TimeInterval = 600
    /// Within a longer period than this, a day is named with its year.
    package static let nearlyAYear: TimeInterval = 300 * day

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
    package func moment(_ time: Date, seenFrom now: Date, allowsSeconds: Bool = true) -> String {
        if calendar.isDate(time, inSameDayAs: now) {
            return clock(time, withSeconds: allowsSeconds && abs(now.timeIntervalSince(time)) < 60)
        }
        guard calendar.isDate(time, equalTo: now, toGranularity: .year) else { return date(time) }
        return isMidnight(time) && isMidnight(now) ? day(time) : day(time) + separator + clock(time)
    }

    /// The ends of `part`, without what all of `whole` has in common: "4 Mar, 05:30" and "07:10".
    package func ends(of part: ClosedRange<Date>, within whole: ClosedRange<Date>) -> (from: String, to: String) {
        let start = part.lowerBound
        let end = part.upperBound
        let withSeconds = needsSeconds(part)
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
        // A period of whole days ends a hair before midnight.
        let next = Date(timeIntervalSince1970: end.timeIntervalSince1970.rounded(.up))
        let isWholeDays = next != end && isMidnight(start) && isMidnight(next)
        if isWholeDays, calendar.dateInterval(of: .month, for: start) == DateInterval(start: start, end: next) {
            return start.formatted(style.month(.wide).year())
        }
        if calendar.isDate(start, inSameDayAs: end) {
            guard !isWholeDays else { return date(start) }
            let isBrief = length < Self.briefPeriod
            let times = "\(clock(start, withSeconds: isBrief)) – \(clock(end, withSeconds: isBrief))"
            return date(start) + separator + times
        }
        guard isWholeDays || length > Self.longestTimedPeriod else {
            return "\(dateAndTime(start)) – \(dateAndTime(end))"
        }
        let months = intervalStyle.month(.abbreviated).year()
        let isMonthly = [start, end].allSatisfy { isMidnight($0) && calendar.component(.day, from: $0) == 1 }
        return (start..<end).formatted(isMonthly ? months : months.day())
    }

    /// A report's title, like "Week of 3–9 March 2031". A period that lacks only a `step` of a whole day is whole.
    package func title(of period: ClosedRange<Date>, step: TimeInterval, words: Words) -> String {
        let (start, end) = (period.lowerBound, period.upperBound)
        func fills(_ component: Calendar.Component) -> Bool {
            calendar.dateInterval(of: component, for: start).map {
                start.timeIntervalSince($0.start) <= min(step, $0.duration / 24) && end < $0.end
                    && $0.end.timeIntervalSince(end) <= max(step * 1.5, 1) && step < $0.duration / 3
            } == true
        }
        if fills(.year) { return start.formatted(style.year()) }
        if fills(.month) { return start.formatted(style.month(.wide).year()) }
        if calendar.isDate(start, inSameDayAs: end) {
            let day = start.formatted(style.day().month(.wide).year())

            guard !fills(.day), !(start == end && isMidnight(start)) else { return day }
            return day + separator
                + Set([start, end]).sorted().map { clock($0, withSeconds: needsSeconds(period)) }.joined(
                    separator: " – ")
        }
        let months = intervalStyle.month(.wide).year()
        if step > Self.nearlyAYear { return [start, end].map { $0.formatted(style.year()) }.joined(separator: " – ") }
        let days = (start..<end).formatted(step >= 28 * Self.day ? months : months.day())
        let isWeek =
            calendar.component(.weekday, from: start) == 2 && calendar.component(.weekday, from: end) == 1
            && end.timeIntervalSince(start) < 8 * Self.day
        return isWeek ? words[.weekOf, ["period": days]] : days
    }

    /// Like "Sunday 9 March, 23:50", or the day alone at midnight.
    package func spelledOut(_ time: Date, withSeconds: Bool) -> String {
        let day = time.formatted(style.weekday(.wide).day().month(.wide))
        return isMidnight(time) ? day : day + separator + clock(time, withSeconds: withSeconds)
    }

    /// As little as places `time` in a period of so many seconds: "11:50", "Fri 7, 11:50", "7 Mar, 11:50" or "7 Mar 2031".
    package func moment(_ time: Date, inPeriodOf length: TimeInterval, withClock: Bool) -> String {
        guard length < Self.nearlyAYear else { return date(time) }
        let named = length <= 8 * Self.day ? time.formatted(style.weekday(.abbreviated).day()) : day(time)
        guard withClock else { return named }
        return (length < Self.day ? "" : named + separator) + clock(time, withSeconds: length < 3600)
    }

    /// The name of the hour, day, week, month or year that holds `time`. A week is named by its first day.
    package func name(of period: CalendarPeriod, at time: Date) -> String {
        switch period {
        case .hour: day(time) + separator + clock(time)
        case .month: time.formatted(style.month(.abbreviated).year())
        case .year: time.formatted(style.year())
        default: day(time)
        }
    }

    /// A time on an axis, with only the fields that `fields` picks, like "Mon" or "Mar 2031".
    package func mark(_ time: Date, fields: (Date.FormatStyle) -> Date.FormatStyle) -> String {
        time.formatted(fields(style))
    }

    /// The name of a period at the head of a table's row. A day has its weekday, and the year is said if `whole` has several.
    package func title(of period: CalendarPeriod, at time: Date, within whole: ClosedRange<Date>) -> String {
        guard period != .month, period != .year else { return name(of: period, at: time) }
        var day = style.day().month(.abbreviated)
        if period == .day { day = day.weekday(.abbreviated) }
        if !calendar.isDate(whole.lowerBound, equalTo: whole.upperBound, toGranularity: .year) { day = day.year() }
        return time.formatted(day) + (period == .hour ? separator + clock(time) : "")
    }

    /// A time that has no date: "06:30:00" of a day, or "1:02:03.5" from a start.
    package static func stopwatch(_ seconds: Double, _ timing: Signal.Timing) -> String {
        guard abs(seconds) < 1e12 else { return seconds.typed }
        let isOfDay = timing == .timesOfDay
        let shown = isOfDay ? seconds - (seconds / day).rounded(.down) * day : abs(seconds)
        let (whole, milliseconds) = Int((shown * 1000).rounded()).quotientAndRemainder(dividingBy: 1000)
        let clock = String(
            format: isOfDay ? "%02ld:%02ld:%02ld" : "%ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60)
        let fraction = milliseconds == 0 ? "" : (Double(milliseconds) / 1000).typed.dropFirst()
        return (seconds < 0 && !isOfDay ? "-" : "") + clock + fraction
    }

    private var style: Date.FormatStyle {
        Date.FormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone)
    }

    private var intervalStyle: Date.IntervalFormatStyle {
        Date.IntervalFormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone)
    }

    private func needsSeconds(_ period: ClosedRange<Date>) -> Bool {
        period.upperBound.timeIntervalSince(period.lowerBound) < Self.briefPeriod
            && [period.lowerBound, period.upperBound].contains { calendar.component(.second, from: $0) != 0 }
    }

    private func day(_ time: Date) -> String { time.formatted(style.day().month(.abbreviated)) }

    private func clock(_ time: Date, withSeconds: Bool = false) -> String {
        let minutes = style.hour(.twoDigits(amPM: .abbreviated)).minute(.twoDigits)
        return time.formatted(withSeconds ? minutes.second(.twoDigits) : minutes)
    }

    private func isMidnight(_ time: Date) -> Bool { calendar.startOfDay(for: time) == time }
}
