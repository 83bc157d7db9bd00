/// Reads the time of a block's rows, from one column or several.
struct Clock {
    enum Kind {
        /// There is no time, so rows count in their order.
        case rowOrder
        /// A number that only grows, such as the seconds since the start.
        case elapsed
        case stamp
        case unix
        /// Digits alone, as in `20310304`.
        case packed
        /// A spreadsheet's count of days.
        case serial
    }

    var kind: Kind = .rowOrder
    var column: Int = 0
    var timeOfDay: Int?
    var meridiem: Int?
    /// The columns of month, day, hour, minute and second that complete the time, by their place in that list from 1.
    var parts: [(part: Int, column: Int)] = []
    var isDated: Bool = false
    var order: DateOrder = .ymd
    var wall: WallClock?
    /// That of the row that was read last.
    private(set) var offset: Int?
    private var rowCount: Double = 0
    private var lastDate: Stamp?
    private var lastUndated: Double = 0
    private var daysPassed: Double = 0

    init(_ kind: Kind = .rowOrder, column: Int = 0, isDated: Bool = false) {
        self.kind = kind
        self.column = column
        self.isDated = isDated
    }

    var columns: [Int] {
        kind == .rowOrder ? [] : [column] + [timeOfDay, meridiem].compactMap { $0 } + parts.map(\.column)
    }

    /// Seconds since 1970, or on a scale of its own if it is not dated. `known` is a cell that was parsed already.
    @inline(__always)
    mutating func time(of record: Record, known: (column: Int, stamp: Stamp)?) -> Double? {
        if kind == .rowOrder {
            rowCount += 1
            return rowCount
        }
        if kind == .elapsed { return number(in: column, of: record).flatMap { abs($0) < 1e18 ? $0 : nil } }
        guard var stamp = known?.column == column && kind == .stamp ? known?.stamp : stamp(in: record) else {
            return nil
        }
        if timeOfDay != nil || meridiem != nil || !parts.isEmpty, !complete(&stamp, from: record) { return nil }
        guard let local = stamp.localSeconds(in: order) else { return nil }
        offset = stamp.offset
        if stamp.form == .undated { return isDated ? nil : pastMidnight(local) }
        if let offset { return local - Double(offset) }
        return wall?.instant(of: local) ?? local
    }

    private func number(in column: Int, of record: Record) -> Double? {
        guard case .number(let number) = record.cell(record[column]) else { return nil }
        return number.point.isNaN || abs(number.comma) < abs(number.point) ? number.comma : number.point
    }

    private func stamp(in record: Record) -> Stamp? {
        let field = record[column]
        // A sheet may have the date only in the first row of its day.
        if field.isEmpty, timeOfDay != nil { return lastDate }
        switch kind {
        case .unix: return number(in: column, of: record).flatMap(Stamp.init(unix:))
        case .packed: return record.withBytes(of: field) { Stamp(packed: $0) }
        case .serial:
            guard let days = number(in: column, of: record), (1..<2_958_466).contains(days) else { return nil }
            return Stamp(
                form: .settled, first: 1899, second: 12, third: 30, seconds: (days * CivilDate.secondsPerDay).rounded())
        default: return record.stamp(field)
        }
    }

    private mutating func complete(_ stamp: inout Stamp, from record: Record) -> Bool {
        if let timeOfDay {
            lastDate = stamp
            guard let time = record.stamp(record[timeOfDay]), time.form == .undated else { return false }
            stamp.seconds = time.seconds
            stamp.offset = time.offset
        }
        if let meridiem, let seconds = stamp.seconds {
            let halfDay = CivilDate.secondsPerDay / 2
            let isAfternoon = record.withBytes(of: record[meridiem]) { $0.first.map { $0 | 0x20 } == UInt8(ascii: "p") }
            stamp.seconds = seconds.truncatingRemainder(dividingBy: halfDay) + (isAfternoon ? halfDay : 0)
        }
        for (part, column) in parts {
            let month =
                part == 1 && record.cell(record[column]).isWord
                ? TimeWords.months[record.text(record[column]).lowercased()] : nil
            guard let value = month.map(Double.init) ?? number(in: column, of: record), (0...60).contains(value) else {
                return false
            }
            switch part {
            case 1: stamp.second = Int(value)
            case 2: stamp.third = Int(value)
            default: stamp.seconds = (stamp.seconds ?? 0) + value * (part == 3 ? 3600 : part == 4 ? 60 : 1)
            }
        }
        return true
    }

    /// A time of day that falls back by most of a day is in the next.
    private mutating func pastMidnight(_ seconds: Double) -> Double {
        if seconds < lastUndated - CivilDate.secondsPerDay / 2 { daysPassed += 1 }
        lastUndated = seconds
        return seconds + daysPassed * CivilDate.secondsPerDay
    }
}

/// Finds a block's clock by its cells, and settles its order and zone.
struct ClockFinder {
    let profiles: [ColumnProfile]
    let rowCount: Int
    /// Columns that the caller gave another use.
    let taken: Set<Int>

    /// Of several clocks, the first of those that have dates, that move, that tell the hour and that have no gaps.
    func best() -> Clock {
        let clocks = profiles.indices.filter { !taken.contains($0) }.compactMap { clock(at: $0, isNamed: false) }
        let ranks = clocks.map { clock -> [Int] in
            let own = profiles[clock.column]
            let moves = clock.columns.contains { profiles[$0].distinctCount > 1 }
            let tellsHour =
                clock.kind != .stamp || clock.timeOfDay != nil || own.dates.withTime > 0 || !clock.parts.isEmpty
            let hasNoGaps = profiles[clock.timeOfDay ?? clock.column].filled >= rowCount
            let isNamed = own.heading.suggestsTime || own.heading.words.isEmpty
            let tests = [
                clock.isDated, clock.kind == .stamp || isNamed, moves, tellsHour, hasNoGaps,
                !moves && own.heading.isPlainlyTime,
            ]
            return tests.map { $0 ? 1 : 0 } + [-clock.column]
        }
        return clocks.indices.max { ranks[$0].lexicographicallyPrecedes(ranks[$1]) }.map { clocks[$0] } ?? Clock()
    }

    /// `isNamed` if the caller says that this column holds the time.
    func clock(at column: Int, isNamed: Bool) -> Clock? {
        guard
            var clock = profiles[column].holdsStamps
                ? stampClock(at: column, isNamed: isNamed) : numberClock(at: column, isNamed: isNamed)
        else { return nil }
        let lacksHour =
            clock.kind == .stamp
            ? !profiles[column].dates.timesVary : clock.kind == .packed && profiles[column].range?.upperBound ?? 0 < 1e8
        if clock.isDated, lacksHour {
            clock.timeOfDay = ([column + 1, column - 1] + profiles.indices.prefix(16)).first(where: isTimeOfDay)
            if clock.timeOfDay == nil {
                clock.parts = parts(after: column, from: profiles[column].range?.upperBound ?? .infinity < 1e4 ? 1 : 3)
            }
        }
        if case let next = (clock.timeOfDay ?? column) + 1, next < profiles.count, profiles[next].words > 0,
            profiles[next].examples.allSatisfy({ ["am", "pm", "a", "p"].contains($0.lowercased()) }),
            profiles[next].examples.contains(where: { $0.count == 2 })
        {
            clock.meridiem = next
        }
        return clock
    }

    private func isTimeOfDay(_ column: Int) -> Bool {
        guard profiles.indices.contains(column), !taken.contains(column), case let profile = profiles[column] else {
            return false
        }
        return profile.holdsStamps && profile.dates.dated + profile.dates.yearless == 0
            && !profile.heading.suggestsDuration && !profile.heading.isGeneric
    }

    private func stampClock(at column: Int, isNamed: Bool) -> Clock? {
        let profile = profiles[column]
        guard isNamed || profile.stamps * 2 >= rowCount || (profile.dates.withTime == 0 && isTimeOfDay(column + 1))
        else { return nil }
        if profile.dates.dated + profile.dates.yearless == 0 {
            guard isNamed || isTimeOfDay(column) || (column == 0 && profiles.contains { $0.numbers > 0 }) else {
                return nil
            }
            // The caller may name the time of day, and mean it with its date.
            if isNamed,
                let whole = profiles.indices.prefix(16).lazy.filter({ profiles[$0].dates.dated > 0 }).compactMap({
                    clock(at: $0, isNamed: false)
                }).first(where: { $0.timeOfDay == column })
            {
                return whole
            }
        }
        return Clock(.stamp, column: column, isDated: profile.dates.dated > 0)
    }

    private func numberClock(at column: Int, isNamed: Bool) -> Clock? {
        let profile = profiles[column]
        let heading = profile.heading
        guard profile.numbers > profile.words, profile.withUnit == 0, let range = profile.range,
            !heading.isGeneric || isNamed
        else { return nil }
        guard isNamed || (profile.numbers * 2 >= rowCount && profiles.count > 1) else { return nil }
        let saysTime = isNamed || heading.suggestsTime || heading.calendarPart == 0
        let saysUnix = heading.words.contains { ["timestamp", "epoch", "unix", "ts"].contains($0) }
        let isCalendar =
            range.lowerBound >= 1e7
            ? saysTime || column == 0 && profile.distinctCount > 1
            : saysTime && (isNamed || !heading.words.contains("time")) && heading.unit == nil
        if profile.packed == profile.numbers, isCalendar, !(saysUnix && profile.unix == profile.numbers) {
            return Clock(.packed, column: column, isDated: true)
        }
        let isUnitless = heading.unit == nil || heading.unit?.base == "s"
        let looksLikeTime =
            heading.words.isEmpty
            || (profile.distinctCount > 1 && (column == 0 || profile.isMonotonic) && !heading.isIdentifier)
        if profile.unix == profile.numbers, isUnitless, saysTime || looksLikeTime {
            return Clock(.unix, column: column, isDated: true)
        }
        let isDate =
            heading.words.contains { $0.hasPrefix("dat") }
            || (isNamed || heading.isPlainlyTime) && !profile.isWhole && range.upperBound - range.lowerBound < 1000
        if isDate, saysTime, heading.unit == nil, range.lowerBound > 25_000, range.upperBound < 75_000 {
            return Clock(.serial, column: column, isDated: true)
        }
        return isNamed || (heading.isPlainlyTime && (column == 0 || profile.isMonotonic && heading.name != "t"))
            ? Clock(.elapsed, column: column) : nil
    }

    /// The columns that follow a year or a date with its month, day, hour and so on.
    private func parts(after column: Int, from first: Int) -> [(part: Int, column: Int)] {
        var found: [(part: Int, column: Int)] = []
        for part in first...5 {
            let next = ([(found.last?.column ?? column) + 1] + profiles.indices.prefix(16)).first { candidate in
                guard candidate < profiles.count, case let profile = profiles[candidate], !taken.contains(candidate)
                else { return false }
                let isMonths =
                    part == 1 && profile.words > 0
                    && profile.examples.allSatisfy { TimeWords.months[$0.lowercased()] != nil }
                return (isMonths || profile.isWhole) && profile.range?.upperBound ?? 0 <= 60
                    && profile.heading.words.count == 1
                    && Vocabulary.calendar[part].contains(profile.heading.words[0])
                    && !found.contains { $0.column == candidate }
            }
            guard let next else { break }
            found.append((part, next))
        }
        return found
    }

    /// The order that a header such as `Time (dd/mm/yyyy)` states.
    static func order(statedIn heading: Heading) -> DateOrder? {
        let text = (heading.title + " " + heading.underline).lowercased()
        let runs = text.split { !"dmytja/.-".contains($0) }.map { $0.split { "/.-".contains($0) } }
        let pattern = runs.first { $0.count == 3 && $0.allSatisfy { Set($0).count == 1 } }
        let letters = pattern?.compactMap(\.first).map { $0 == "t" ? "d" : $0 == "j" || $0 == "a" ? "y" : $0 }
        return letters.flatMap { DateOrder(rawValue: String($0)) }
    }

    /// The zone that a header such as `Date/time UTC` or `Time, GMT+01:00` states.
    static func zone(statedIn heading: Heading) -> TimeZone? {
        let words = (heading.title + " " + heading.underline).split { " ,()[]_".contains($0) }.prefix(12)
        return words.lazy.filter { word in
            let isAbbreviation =
                word.count > 2 && word.uppercased() == word && TimeWords.offsets[word.lowercased()] != nil
            return isAbbreviation || word.lowercased().hasPrefix("utc") || word.lowercased().hasPrefix("gmt")
                || (word.contains("/") && TimeZone.knownTimeZoneIdentifiers.contains(String(word)))
        }.compactMap { TimeZone.named(String($0)) }.first
    }
}
