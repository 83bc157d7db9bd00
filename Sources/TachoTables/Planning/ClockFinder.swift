/// Finds a subtable's clock by its cells, and settles its order and zone.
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
            ? !profiles[column].dates.timesVary
            : clock.kind == .packed && profiles[column].packedRange?.upperBound ?? 0 < 1e8
        if clock.isDated, lacksHour {
            clock.timeOfDay = ([column + 1, column - 1] + profiles.indices.prefix(16)).first(where: isTimeOfDay)
            if clock.timeOfDay == nil {
                clock.parts = parts(
                    after: column, from: profiles[column].packedRange?.upperBound ?? .infinity < 1e4 ? 1 : 3)
            }
        }
        if case let next = (clock.timeOfDay ?? column) + 1, next < profiles.count, profiles[next].words > 0,
            profiles[next].mostWords(are: ["am", "pm", "a", "p"].contains),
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
        return profile.holdsTimesOfDay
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
        var found = Clock(.stamp, column: column, isDated: profile.dates.dated > 0)
        found.runsBackwards = profile.dates.runsBackwards
        found.skipsUnsetDates = profile.dates.isRecent
        return found
    }

    private func numberClock(at column: Int, isNamed: Bool) -> Clock? {
        let profile = profiles[column]
        guard profile.numbers > profile.words, areMost(profile.numbers - profile.withUnit, of: profile.numbers) else {
            return nil
        }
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
        guard profile.isPacked, !(saysUnix && profile.isUnix) else { return false }
        if isNamed || heading.calendarPart == 0 { return true }
        let hasDays = profile.packedRange?.lowerBound ?? 0 >= 1e7
        if hasDays { return heading.suggestsTime || (isFirst && profile.distinctCount > 1) }
        // 1800 under "time" or "day" is a reading, and no year.
        return heading.suggestsTime && heading.unit == nil && !heading.words.contains("time")
            && heading.calendarPart != 2
    }

    private func isUnix(_ profile: ColumnProfile, isFirst: Bool, isNamed: Bool) -> Bool {
        let heading = profile.heading
        guard profile.isUnix, heading.unit == nil || heading.unit?.base == "s" else { return false }
        if isNamed || heading.suggestsTime || heading.words.isEmpty { return true }
        guard profile.distinctCount > 1, !heading.isIdentifier else { return false }
        // Revenue and counts of bytes are as large, and may be sorted.
        return heading.suggestsEvent || profile.unixSteps.areShort && (isFirst || profile.unixSteps.areSteady)
    }

    private func isSerial(_ profile: ColumnProfile, isNamed: Bool) -> Bool {
        let heading = profile.heading
        guard let range = profile.serialRange, heading.unit == nil else {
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
                    && profile.mostWords { TimeWords.months[$0] != nil }
                return (isMonths || profile.isWhole && profile.isUpToSixty)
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
        let text = (heading.title + " " + heading.underline).replacingOccurrences(of: "−", with: "-")
        let places = text.split(whereSeparator: " ,()[]".contains).prefix(12).filter { $0.contains("/") }
        if let zone = places.lazy.compactMap({ TimeZone.named(String($0)) }).first { return zone }
        let words = Array(text.split(whereSeparator: " ,()[]_".contains).prefix(12))
        return words.indices.lazy.compactMap { index -> TimeZone? in
            let word = words[index]
            let isUniversal = word.lowercased().hasPrefix("utc") || word.lowercased().hasPrefix("gmt")
            let isAbbreviation =
                word.count > 2 && word.uppercased() == word && TimeWords.offsets[word.lowercased()] != nil
            let isOffset = (word.first == "+" || word.first == "-") && (word.contains(":") || word.count == 5)
            guard isUniversal || isAbbreviation || isOffset else {
                return nil
            }
            // Spaces may part an offset from its zone, as in `GMT - 05:00`.
            let offset = words[(index + 1)...].prefix { $0.allSatisfy { $0.isNumber || "+-:".contains($0) } }.joined()
            return (isUniversal ? TimeZone.named(word + offset) : nil) ?? TimeZone.named(String(word))
        }.first
    }
}
