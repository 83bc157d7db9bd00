/// Reads the period that a log is asked to be cut to: `period`, or `from`, `to` and `last`.
struct PeriodReader {
    private static let units: [Character: CalendarPeriod] = [
        "h": .hour, "d": .day, "w": .week, "M": .month, "y": .year,
    ]
    private static let seconds: [Character: Double] = ["s": 1, "m": 60, "h": 3600]

    /// Nil for a log with no dates.
    let now: Double?
    private let log: Log
    private let extent: Extent
    private let zone: TimeZone

    init(_ log: Log, extent: Extent) throws(DocumentError) {
        self.log = log
        self.extent = extent
        zone = log.zone ?? extent.zone ?? .gmt
        let given = log.now.map { [zone] in TimeParser.span(of: $0, zone: zone, order: nil) }
        if let text = log.now, given == .some(nil) {
            throw DocumentError(
                at: nil, "now is given as \(text.quoted), which is no date", hint: "write it like 2031-03-04")
        }
        now = extent.timing == .dates ? given??.upperBound.nextDown ?? Date().timeIntervalSince1970.rounded(.down) : nil
    }

    /// Whether it is a named period, or has an end that is counted from now.
    var movesWithNow: Bool { log.period != nil || [log.from, log.to].contains(where: Self.isRelative) }

    func ends() throws(DocumentError) -> (start: Double, end: Double) {
        if let period = log.period {
            guard log.from == nil, log.to == nil, log.last == nil else {
                throw Self.fault(.period, "it cannot go with \(setting: .from), \(setting: .to) or \(setting: .last)")
            }
            let span = try named(period)
            return (span.lowerBound, span.upperBound)
        }
        let from = try instant(log.from, of: .from, after: extent.oldest)
        let to = try instant(log.to, of: .to, after: from ?? extent.oldest)
        let end = to ?? (Self.isRelative(log.from) ? now ?? extent.newest : extent.newest).nextUp
        guard let last = log.last else { return (from ?? extent.oldest, end) }
        guard last > 0, last < 1e12 else {
            throw Self.fault(.last, "the period must be longer than 0 and shorter than 30,000 years, like 7d")
        }
        guard from == nil || to == nil else { throw Self.fault(.last, "the period has a start and an end already") }
        return from.map { ($0, $0 + last) } ?? (end - last, end)
    }

    /// The period before March is February, which is shorter, and a day before may have had 25 hours.
    func start(before period: Range<Double>) -> Double {
        let (start, end) = (period.lowerBound, period.upperBound)
        guard log.last == nil, now != nil else { return start - (log.last ?? period.length) }
        for unit in [CalendarPeriod.month, .day]
        where [start, end].allSatisfy({ unit.period(holding: $0, in: zone).lowerBound == $0 }) {
            let count = Int((period.length / unit.usualLength).rounded())
            if let earlier = unit.adding(-count, to: start, in: zone) { return earlier }
        }
        return start - period.length
    }

    /// A time of the log, for a message.
    func written(_ time: Double) -> String {
        guard extent.timing != .elapsed else { return (time / extent.tick).rounded(digits: 12).typed }
        let local = Date(timeIntervalSince1970: now == nil ? time : WallClock(zone).local(at: time))
        let text = local.ISO8601Format().replacingOccurrences(of: "T", with: " ").dropLast()
        return String(now == nil ? text.suffix(8) : text)
    }

    /// `2031`, `2031-Q1`, `2031-03`, `2031-W10`, `2031-03-04`, `today`, `yesterday`, `this-week` or `last-month`.
    private func named(_ text: String) throws(DocumentError) -> Range<Double> {
        let typed = text.halfWidth.trimmed.lowercased()
        let words = ["today": "this-day", "yesterday": "last-day"][typed] ?? typed
        let parts = words.split { "-_ ".contains($0) }
        if parts.count == 2, let shift = ["this": 0, "last": -1, "previous": -1][parts[0]], let now,
            let unit = CalendarPeriod.all.first(where: { $0.name == parts[1] })
        {
            let present = unit.period(holding: now, in: zone)
            return shift == 0 ? present : unit.period(holding: present.lowerBound - 1, in: zone)
        }
        let isYear = typed.count == 4 && Int(typed) != nil
        if let span = TimeParser.span(of: isYear ? typed + "-01-01" : typed, zone: zone, order: order), span.length > 1
        {
            if isYear { return CalendarPeriod.year.period(holding: span.lowerBound, in: zone) }
            let isWeek = parts.last?.drop(while: \.isNumber).first == "w"
            return isWeek ? CalendarPeriod.week.period(holding: span.lowerBound, in: zone) : span
        }
        throw Self.fault(
            .period, "\(text.quoted) is not a period",
            hint: "write it like 2031-03, 2031-W10, today, yesterday, last-week or last-month")
    }

    private var order: DateOrder? { log.dateOrder ?? extent.order }

    /// The start for `from`, and for `to` the end, which takes in the whole of what it names.
    private func instant(_ text: String?, of setting: Setting, after earliest: Double) throws(DocumentError) -> Double?
    {
        guard let text else { return nil }
        let typed = text.halfWidth.trimmed
        let isEnd = setting == .to
        if extent.timing != .dates { return try undated(typed, of: setting, after: earliest) }
        if Self.isRelative(typed) {
            if let time = relative(typed.dropFirst(3).filter { $0 != " " }[...], isEnd: isEnd) { return time }
            throw Self.fault(
                setting, "\(text.quoted) is not a time counted from now",
                hint: "write it like now-24h, now/d or now-1d/d+22h, with s, m, h, d, w, M or y")
        }
        guard let span = TimeParser.span(of: text, zone: zone, order: order) else {
            throw Self.fault(
                setting, "\(text.quoted) is not a date that can be read one way",
                hint: "write it like 2031-03-04, \"2031-03-04 06:00\" or now-24h")
        }
        return isEnd ? span.upperBound : span.lowerBound
    }

    /// Grafana's steps after `now`: `-1d` goes back a day, and `/d` goes to the day's start, or for an end to its end.
    private func relative(_ text: Substring, isEnd: Bool) -> Double? {
        guard var time = now, text.count < 100 else { return nil }
        // An end that was rounded lies just after the period, where any other is its last instant.
        var isPastEnd = false
        var rest = text
        while let sign = rest.popFirst() {
            let digits = rest.prefix(while: \.isWholeNumber)
            rest = rest.dropFirst(digits.count)
            guard let letter = rest.popFirst(), let size = digits.isEmpty ? 1 : Int(digits), size < 100_000_000 else {
                return nil
            }
            if sign == "/", digits.isEmpty {
                let inside = isPastEnd ? time.nextDown : time
                let whole =
                    Self.units[letter]?.period(holding: inside, in: zone)
                    ?? Self.seconds[letter].map { length in
                        (inside / length).rounded(.down) * length..<((inside / length).rounded(.down) + 1) * length
                    }
                guard let whole else { return nil }
                time = isEnd ? whole.upperBound : whole.lowerBound
                isPastEnd = isEnd
            } else {
                guard let count = ["+": size, "-": -size][sign],
                    let moved = Self.seconds[letter].map({ time + $0 * Double(count) })
                        ?? Self.units[letter]?.adding(count, to: time, in: zone)
                else { return nil }
                time = moved
            }
            guard abs(time) < 2.5e11 else { return nil }
        }
        // The end of a day is a hair before midnight, which a start should not take in.
        if !isEnd, time.nextUp == time.rounded(.up) { return time.nextUp }
        return isEnd && !isPastEnd ? time.nextUp : time
    }

    /// A number in the unit of the log's column or a length like `90s`; or a time of day, the first from `earliest` on.
    private func undated(_ text: String, of setting: Setting, after earliest: Double) throws(DocumentError) -> Double {
        let isElapsed = extent.timing == .elapsed
        let number = isElapsed ? (try? NumberParser.parse(text)).map { $0.value * extent.tick } : nil
        guard var time = number ?? DurationParser.seconds(text), isElapsed || text.contains(":") else {
            throw Self.fault(
                setting, "\(text.quoted) is not a time of this log, which has no dates",
                hint: isElapsed ? "write it like 12.5 or 90s" : "write it like 06:00")
        }
        if !isElapsed {
            let day = CivilDate.secondsPerDay
            time += (earliest / day).rounded(.down) * day
            if time < earliest, time + day <= extent.newest || setting == .to { time += day }
        }
        return setting == .to ? time.nextUp : time
    }

    private static func isRelative(_ text: String?) -> Bool { text?.trimmed.lowercased().hasPrefix("now") == true }

    private static func fault(_ setting: Setting, _ message: Message, hint: Message? = nil) -> DocumentError {
        DocumentError(at: Place(setting: setting, isOverride: true), message, hint: hint)
    }
}
