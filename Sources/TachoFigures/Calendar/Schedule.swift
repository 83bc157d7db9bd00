/// Times of the week by the wall clock, such as office hours. Each holds its start and not its end.
///
/// ```swift
/// let office = try Schedule("mon-fri 08:00-18:00", "sat 09:00-12:00")
/// let nights = try Schedule("22:00-06:00")
/// ```
public struct Schedule: Hashable, Sendable {
    private static let day: Double = 86_400
    private static let week: Double = 7 * day
    /// 5 January 1970 was a Monday.
    private static let firstMonday: Double = 4 * day
    private static let dayNames: [String] = [
        "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
    ]
    private static let dayGroups: [Substring: [Int]] = [
        "daily": Array(0..<7), "weekdays": Array(0..<5), "weekends": [5, 6], "weekend": [5, 6],
    ]
    private static let mostWindows: Int = 200

    /// As they were written.
    package let entries: [String]
    /// Seconds from the start of Monday, in order and apart.
    private let windows: [Range<Double>]

    /// Reads days, hours or both, like `mon-fri 08:00-18:00`. Hours that end before they start run into the next day.
    public init(_ entries: String...) throws(TachoError) { try self.init(entries) }

    /// Reads a list of such entries.
    public init(_ entries: [String]) throws(TachoError) {
        var windows: [Range<Double>] = []
        for entry in entries.flatMap({ $0.split(separator: ";") }) {
            for window in try Self.windows(of: entry.trimmed) {
                windows.append(window.clamped(to: 0..<Self.week))
                if window.upperBound > Self.week { windows.append(0..<window.upperBound - Self.week) }
            }
            guard windows.count <= Self.mostWindows else {
                throw TachoError(
                    "the schedule has more stretches of time in a week than the limit of \(Self.mostWindows)")
            }
        }
        guard !windows.isEmpty else { throw Self.fault("the schedule is empty") }
        self.entries = entries
        self.windows = windows.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { $0.append(joining: $1) }
    }

    /// Whether `date` is in it, by the clocks of `zone`.
    package func contains(_ date: Date, in zone: TimeZone) -> Bool {
        let time = date.timeIntervalSince1970
        return !spans(in: time..<time.nextUp, zone: zone).isEmpty
    }

    /// Its times within `period`, in order and apart. The hour that comes twice in autumn counts twice.
    package func spans(in period: Range<Double>, zone: TimeZone) -> [Range<Double>] {
        guard period.length.isFinite else { return [] }
        var spans: [Range<Double>] = []
        var start = period.lowerBound
        // Between two changes of the clocks, each week is like the last.
        while start < period.upperBound {
            let date = Date(timeIntervalSince1970: start.rounded(.down))
            let change = zone.nextDaylightSavingTimeTransition(after: date)?.timeIntervalSince1970 ?? .infinity
            let stretch = start..<min(change > start ? change : .infinity, period.upperBound)
            let anyMonday = Self.firstMonday - Double(zone.secondsFromGMT(for: date))
            let monday = anyMonday + ((start - anyMonday) / Self.week).rounded(.down) * Self.week
            for weekStart in stride(from: monday, to: stretch.upperBound, by: Self.week) {
                for window in windows {
                    let span = (weekStart + window.lowerBound..<weekStart + window.upperBound).clamped(to: stretch)
                    if !span.isEmpty { spans.append(joining: span) }
                }
            }
            start = stretch.upperBound
        }
        return spans
    }

    private static func windows(of entry: String) throws(TachoError) -> [Range<Double>] {
        let dashed = String(entry.prefix(500).lowercased().map { "–—−".contains($0) ? "-" : $0 })
        let tight = dashed.split(separator: "-", omittingEmptySubsequences: false).map(\.trimmed).joined(separator: "-")
        var days: [Int] = []
        var hours: [Range<Double>] = []
        for word in tight.split(whereSeparator: { $0.isWhitespace || $0 == "," }) {
            if word.first?.isNumber == true {
                guard let found = Self.hours(word) else {
                    throw fault("\(String(word).quoted) is not a range of hours")
                }
                hours.append(found)
            } else {
                guard let found = Self.days(word) else {
                    throw fault("\(String(word).quoted) is not a day of the week")
                }
                // Which hours would go with which days is anyone's guess.
                guard hours.isEmpty else { throw fault("in \(entry.quoted), days follow hours") }
                days += found
            }
        }
        guard !days.isEmpty || !hours.isEmpty else { return [] }
        return Set(days.isEmpty ? Array(0..<7) : days).flatMap { index in
            let midnight = Double(index) * day
            return (hours.isEmpty ? [0..<day] : hours).map { midnight + $0.lowerBound..<midnight + $0.upperBound }
        }
    }

    /// From 0 for Monday. `fri-mon` runs over the weekend.
    private static func days(_ word: Substring) -> [Int]? {
        if let group = dayGroups[word] { return group }
        let names = word.split(separator: "-", omittingEmptySubsequences: false)
        let ends = names.compactMap { name in dayNames.firstIndex { name.count >= 2 && $0.hasPrefix(name) } }
        guard ends.count == names.count, ends.count <= 2, let last = ends.last else { return nil }
        return (0...(last - ends[0] + 7) % 7).map { (ends[0] + $0) % 7 }
    }

    /// Seconds from midnight, for `08:00-18:00` or `8-18`.
    private static func hours(_ word: Substring) -> Range<Double>? {
        let ends = word.split(separator: "-", omittingEmptySubsequences: false).map { clock -> Double? in
            let parts = clock.split(separator: ":", omittingEmptySubsequences: false).map { UInt8($0) }
            guard parts.count <= 2, let hour = parts[0], let minute = parts.count == 2 ? parts[1] : 0, minute < 60,
                case let seconds = Double(hour) * 3600 + Double(minute) * 60, seconds <= day
            else { return nil }
            return seconds
        }
        guard ends.count == 2, let start = ends[0], let end = ends[1], start != end, start < day else { return nil }
        return start..<(end > start ? end : end + day)
    }

    private static func fault(_ message: String) -> TachoError {
        TachoError(message, hint: "write it like \"mon-fri 08:00-18:00\", and give other days an entry of their own")
    }
}

extension [Range<Double>] {
    /// Adds `span`, which starts no earlier than the last, or lengthens the last if they touch.
    fileprivate mutating func append(joining span: Range<Double>) {
        guard let last, span.lowerBound <= last.upperBound else { return append(span) }
        self[count - 1] = last.lowerBound..<Swift.max(last.upperBound, span.upperBound)
    }
}
