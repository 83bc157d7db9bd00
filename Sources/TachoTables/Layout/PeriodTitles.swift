/// The titles of a header that may have periods across the top, each parted from a word such as `Plan` or `Actual`.
///
/// That word may stand in the title, in the row under it or in the row above. The upper row's cells span to the right.
struct PeriodTitles {
    /// By column.
    private(set) var periods: [String]
    private(set) var kinds: [String]
    /// Whether the next row belongs to the header.
    private(set) var hasRowBelow: Bool = false
    private(set) var hasRowAbove: Bool = false

    init(at index: Int, of records: [Record]) {
        periods = records[index].texts
        kinds = periods.map { _ in "" }
        if index + 1 < records.count, case let below = records[index + 1].texts, Self.namesBothKinds(below) {
            hasRowBelow = true
            let spanned = Self.spanned(periods, count: max(periods.count, below.count))
            kinds = spanned.indices.map { $0 < below.count && below[$0] != spanned[$0] ? below[$0] : "" }
            periods = spanned.indices.map { kinds[$0].isEmpty ? records[index].text(records[index][$0]) : spanned[$0] }
        } else if index > 0, case let above = records[index - 1].texts, Self.namesBothKinds(above) {
            hasRowAbove = true
            kinds = Self.spanned(above, count: periods.count)
        } else if case let parts = periods.map(Self.parted), Self.namesBothKinds(parts.map(\.kind)) {
            (periods, kinds) = (parts.map(\.period), parts.map(\.kind))
        }
        dropShortYears()
    }

    /// Each title with its word, as a message names it.
    var whole: [String] { zip(periods, kinds).map { $0 == $1 ? $0 : "\($0) \($1)".trimmed } }

    /// The columns that could hold readings.
    var measured: [Int] {
        let actual = periods.indices.filter { Vocabulary.actuals.contains(kinds[$0].lowercased()) }
        return actual.isEmpty ? Array(periods.indices.dropFirst()) : actual
    }

    /// For each of `columns`, the one with the plan for its period.
    func plans(for columns: [Int]) -> [Int: Int] {
        let planned = periods.indices.filter { Vocabulary.targets.contains(kinds[$0].lowercased()) }
        // The same months may recur in another year.
        var open = Dictionary(grouping: planned) { periods[$0] }.mapValues { $0[...] }
        var plans: [Int: Int] = [:]
        for column in columns.sorted() { plans[column] = open[periods[column]]?.popFirst() }
        return plans
    }

    /// `Jan Plan` is the period `Jan` and the kind `Plan`.
    static func parted(_ title: String) -> (period: String, kind: String) {
        var words = title.prefix(100).split(whereSeparator: { $0.isWhitespace || "_()".contains($0) })
        guard words.count > 1, let index = words.firstIndex(where: { isKind($0.lowercased()) }) else {
            return (title, "")
        }
        let kind = words.remove(at: index)
        return (words.joined(separator: " "), String(kind))
    }

    private static func isKind(_ word: String) -> Bool {
        Vocabulary.targets.contains(word) || Vocabulary.actuals.contains(word)
    }

    private static func namesBothKinds(_ cells: [String]) -> Bool {
        let words = Set(cells.map { $0.lowercased() })
        return !words.isDisjoint(with: Vocabulary.targets) && !words.isDisjoint(with: Vocabulary.actuals)
    }

    private static func spanned(_ cells: [String], count: Int) -> [String] {
        var last = ""
        return (0..<count).map { column in
            if column < cells.count, !cells[column].isEmpty { last = cells[column] }
            return last
        }
    }

    /// In `Jan 31, Feb 31` the number is a year, since each title has another month than the one before.
    private mutating func dropShortYears() {
        func month(of title: String) -> String? {
            let words = title.split(whereSeparator: " '’".contains)
            let isShort = words.count == 2 && words[1].count == 2 && UInt8(words[1]) != nil
            return isShort && TimeWords.months[words[0].lowercased()] != nil ? String(words[0]) : nil
        }
        let months = measured.compactMap { month(of: periods[$0]).flatMap { TimeWords.months[$0.lowercased()] } }
        guard months.count > 1, zip(months, months.dropFirst()).allSatisfy({ [1, 11].contains(abs($0 - $1)) }) else {
            return
        }
        periods = periods.map { month(of: $0) ?? $0 }
    }
}
