/// Tells a subtable's readings from its names, counters and remarks.
struct ColumnSorter {
    enum Use {
        case reading
        /// It may name series, if it tells rows apart.
        case naming(Naming.Candidate.Rank)
        case nothing
    }

    /// The values that a year, a month, a day and an hour can have.
    private static let calendarRanges: [ClosedRange<Double>] = [1700...2199, 1...12, 1...31, 0...24]

    private let hasClock: Bool
    private let numericCount: Int
    private let hasGenericReading: Bool
    private let hasUnshieldedNumbers: Bool

    init(_ profiles: [ColumnProfile], hasClock: Bool) {
        self.hasClock = hasClock
        numericCount = profiles.count { $0.numbers > 0 }
        hasGenericReading = profiles.contains { $0.heading.isGeneric && $0.numbers > 0 }
        hasUnshieldedNumbers = profiles.contains { $0.numbers > $0.shielded }
    }

    func use(of profile: ColumnProfile, at column: Int) -> Use {
        let heading = profile.heading
        if profile.filled == 0 { return .reading }
        if profile.holdsStamps {
            let holdsSpans =
                profile.holdsTimesOfDay && (heading.suggestsDuration || heading.isGeneric || profile.spans > 0)
            return holdsSpans ? .reading : .nothing
        }
        if profile.spans > profile.words, !heading.isIdentifier { return .reading }
        if profile.holdsLists { return .nothing }
        if profile.numbers == 0 || isText(profile) {
            if heading.isGeneric, numericCount == 0 { return .reading }
            return heading.isPlainlyTime && !hasClock ? .nothing : .naming(rank(ofText: profile))
        }
        if isAnotherTime(profile) || (heading.isCoordinate && hasGenericReading) { return .nothing }
        let hasUnit = heading.unit.flatMap { Unit(known: $0.symbol) } != nil
        return profile.isWhole && !hasUnit && numericCount > 1 ? use(ofWholeNumbers: profile, at: column) : .reading
    }

    /// Whether a column has numbers or spans that measure something, as opposed to counting rows, naming or telling the time.
    func holdsReadings(_ profile: ColumnProfile, at column: Int) -> Bool {
        let heading = profile.heading
        if profile.holdsStamps { return profile.holdsTimesOfDay && !heading.isPlainlyTime }
        guard profile.numbers + profile.spans > 0, !profile.holdsLists, !isAnotherTime(profile) else { return false }
        if heading.namesThing, profile.isWhole || isText(profile), !heading.couldNameReading || heading.isIdentifier {
            return false
        }
        return !(profile.isWhole && isRowCounter(profile, at: column)) && profile.shielded == 0
    }

    private func use(ofWholeNumbers profile: ColumnProfile, at column: Int) -> Use {
        let heading = profile.heading
        if isRowCounter(profile, at: column) { return .nothing }
        if heading.mayBeginLikeIdentifier { return .naming(.number) }
        if heading.namesOccasion { return .naming(.status) }
        let isShielded = areMost(profile.shielded, of: profile.numbers) && hasUnshieldedNumbers
        let isSmallIndex = heading.words == ["index"] && profile.range?.upperBound ?? 0 < 64
        if heading.isIdentifier || isShielded || isSmallIndex { return .naming(.identifier) }
        return heading.namesThing ? .naming(heading.couldNameReading ? .number : .identifier) : .reading
    }

    /// A meter can rise by one a row too, so the name must be a counter's, or missing.
    private func isRowCounter(_ profile: ColumnProfile, at column: Int) -> Bool {
        guard profile.heading.suggestsCounter else { return false }
        if profile.heading.title.isEmpty { return column == 0 && profile.counts && profile.numbers > 1 }
        return (profile.neverRepeats && profile.isMonotonic) || (profile.counts && profile.distinctCount > 2)
    }

    /// Whether its numbers are a time, or part of one, beside the clock's own.
    private func isAnotherTime(_ profile: ColumnProfile) -> Bool {
        let heading = profile.heading
        if heading.suggestsTime, profile.isUnix { return true }
        if let part = heading.calendarPart, part < Self.calendarRanges.count, heading.name.count > 2 {
            return profile.isWhole && profile.range?.clamped(to: Self.calendarRanges[part]) == profile.range
        }
        let runsOn = profile.isMonotonic && profile.distinctCount > 1 && heading.name != "t"
        return heading.isPlainlyTime && (runsOn || profile.isPacked)
    }

    /// For a column that has numbers.
    private func isText(_ profile: ColumnProfile) -> Bool {
        let heading = profile.heading
        if heading.isGeneric || heading.unit != nil { return false }
        if heading.namesThing, !heading.mayBeginLikeIdentifier, profile.words * 10 >= profile.filled { return true }
        if heading.mayBeginLikeIdentifier { return profile.words > profile.numbers }
        if heading.isIdentifier, profile.withUnit > 0 { return true }
        return profile.words > profile.numbers && (profile.examples.count > 3 || heading.suggestsStatus)
    }

    private func rank(ofText profile: ColumnProfile) -> Naming.Candidate.Rank {
        let heading = profile.heading
        if holdsUnits(profile) { return .unit }
        if heading.suggestsStatus || heading.suggestsUnits || heading.namesOccasion { return .status }
        if heading.namesThing { return heading.isIdentifier ? .identifier : .name }
        return profile.mostWords(are: Vocabulary.states.contains) ? .status : .text
    }

    /// A plant's units may be called A, B and C.
    private func holdsUnits(_ profile: ColumnProfile) -> Bool {
        let known = profile.examples.filter { Unit(known: $0) != nil && ($0.count > 1 || !"ABCDEF".contains($0)) }
        if profile.heading.suggestsUnits {
            return !known.isEmpty || ["units", "uom"].contains(profile.heading.words.joined())
        }
        let isUnmistakable = known.contains { $0.count > 1 && $0.contains(where: "°%/W".contains) }
        return isUnmistakable && profile.mostWords(are: Set(known.map { $0.lowercased() }).contains)
    }
}
