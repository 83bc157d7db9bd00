/// Finds a subtable's clock by its cells, and settles its order and zone.
struct ClockFinder {
    /// A spreadsheet's numbers for the days from 1968 to 2105.
    private static let serialDays: ClosedRange<Double> = 25_000...75_000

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
        guard profile.numbers > profile.words, profile.withUnit == 0 else { return nil }
        guard isNamed || (profile.numbers * 2 >= rowCount && profiles.count > 1 && !profile.heading.isGeneric) else {
            return nil
        }
        if isPacked(profile, isFirst: column == 0, isNamed: isNamed) {
            return Clock(.packed, column: column, isDated: true)
        }
        if isUnix(profile, isFirst: column == 0, isNamed: isNamed) {
            return Clock(.unix, column: column, isDated: true)
        }
        if isSerial(profile, isNamed: isNamed) { return Clock(.serial, column: column, isDated: true) }
        let runsOn =
            column == 0 || (profile.isMonotonic && profile.heading.name != "t" && profile.heading.calendarPart == nil)
        return isNamed || (profile.heading.isPlainlyTime && runsOn) ? Clock(.elapsed, column: column) : nil
    }

    private func isPacked(_ profile: ColumnProfile, isFirst: Bool, isNamed: Bool) -> Bool {
        let heading = profile.heading
        let saysUnix = heading.words.contains(where: ["timestamp", "epoch", "unix", "ts"].contains)
        guard profile.packed == profile.numbers, !(saysUnix && profile.unix == profile.numbers) else { return false }
        if isNamed || heading.calendarPart == 0 { return true }
        let hasDays = profile.range?.lowerBound ?? 0 >= 1e7
        if hasDays { return heading.suggestsTime || (isFirst && profile.distinctCount > 1) }
        // 1800 under "time" or "day" is a reading, and no year.
        return heading.suggestsTime && heading.unit == nil && !heading.words.contains("time")
            && heading.calendarPart != 2
    }

    private func isUnix(_ profile: ColumnProfile, isFirst: Bool, isNamed: Bool) -> Bool {
        let heading = profile.heading
        guard profile.unix == profile.numbers, heading.unit == nil || heading.unit?.base == "s" else { return false }
        if isNamed || heading.suggestsTime || heading.words.isEmpty { return true }
        return profile.distinctCount > 1 && (isFirst || profile.isMonotonic) && !heading.isIdentifier
    }

    private func isSerial(_ profile: ColumnProfile, isNamed: Bool) -> Bool {
        let heading = profile.heading
        guard let range = profile.range, range.clamped(to: Self.serialDays) == range, heading.unit == nil else {
            return false
        }
        if heading.suggestsTime, heading.words.contains(where: { $0.hasPrefix("dat") }) { return true }
        return (isNamed || heading.isPlainlyTime) && !profile.isWhole && range.upperBound - range.lowerBound < 1000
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
        // German writes tt.mm.jjjj, and Spanish dd/mm/aaaa.
        let english: [Character: Character] = ["t": "d", "j": "y", "a": "y"]
        let letters = pattern?.compactMap(\.first).map { english[$0] ?? $0 }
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
