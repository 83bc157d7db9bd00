/// A header with periods across the top, such as `KPI,Target,Jan,Feb,Mar`.
struct PeriodHeader {
    private struct Period {
        enum Kind { case date, year, month, numbered }

        let kind: Kind
        /// Its place among those of its kind. For a date, that may depend on the order of day and month.
        let rank: Double?

        init?(_ title: String) {
            let word = title.lowercased().trimmingCharacters(in: ["."])
            let letters = word.prefix(while: \.isLetter)
            if let month = TimeWords.months[word] {
                (kind, rank) = (.month, Double(month))
            } else if let day = TimeWords.weekdays[word] {
                (kind, rank) = (.numbered, Double(day))
            } else if ["q", "w", "wk", "week", "kw", "cw"].contains(letters),
                let number = UInt8(word.dropFirst(letters.count).trimmed)
            {
                (kind, rank) = (.numbered, Double(number))
            } else if let year = Int(word), (1900...2199).contains(year) {
                (kind, rank) = (.year, Double(year))
            } else if let stamp = title.withBytes({ Stamp($0) }), stamp.form != .undated {
                (kind, rank) = (.date, nil)
            } else {
                return nil
            }
        }
    }

    /// How far down it may stand.
    private static let searchedLines: Int = 12

    let record: Record
    let titles: PeriodTitles
    /// The columns of the periods. Those that have no dates are in the order of time.
    private(set) var periods: [Int]
    /// For each of those, the column of its target, if it has one.
    let plans: [Int: Int]
    let isDated: Bool
    /// The rows that it was told by.
    let sample: [Record]
    /// Stands under it.
    private(set) var rest: RecordScanner

    init?(among candidates: [FirstRecords]) {
        let found = candidates.lazy.flatMap { candidate in
            candidate.records.indices.prefix(Self.searchedLines).lazy.compactMap { PeriodHeader(at: $0, of: candidate) }
        }
        guard let first = found.first(where: { _ in true }) else { return nil }
        self = first
    }

    private init?(at index: Int, of candidate: FirstRecords) {
        let record = candidate.records[index]
        // The periods begin within the first few columns, so a wide log is ruled out at once.
        let opening = record.fields.prefix(16).dropFirst().lazy.map { PeriodTitles.parted(record.text($0)).period }
        guard opening.contains(where: { Period($0) != nil }) else { return nil }
        let titles = PeriodTitles(at: index, of: candidate.records)
        let all = titles.measured.compactMap { column in
            Period(titles.periods[column]).map { (column: column, period: $0) }
        }
        guard let first = all.first?.period else { return nil }
        // A year may sum up the months beside it.
        let kind = all.first { $0.period.kind == .month || $0.period.kind == .date }?.period.kind ?? first.kind
        let own = all.filter { $0.period.kind == kind }
        let steps = zip(own, own.dropFirst()).compactMap { earlier, later in
            later.period.rank.map { $0 - (earlier.period.rank ?? 0) }
        }
        let (rises, falls) = (
            steps.count { $0 == 1 || $0 < -1 && kind != .year }, steps.count { $0 == -1 || $0 > 1 && kind != .year }
        )
        let runsBackwards = steps.count { $0 == -1 } > steps.count { $0 == 1 }
        let isRun =
            (runsBackwards ? falls : rises) == steps.count
            || kind == .year && own.count > 2 && steps.allSatisfy { $0 > 0 && $0 <= 10 }
        let columns = own.map(\.column)
        guard columns.count > 1, isRun,
            Set(columns.map { titles.periods[$0] }).count == columns.count || kind != .date
        else { return nil }

        self.record = record
        self.titles = titles
        plans = titles.plans(for: columns)
        let last = titles.hasRowBelow ? index + 1 : index
        periods = runsBackwards ? columns.reversed() : columns
        isDated = kind == .date || kind == .year
        sample = Array(candidate.records[(last + 1)...].prefix(50))
        rest = candidate.scanner
        let isUnderTitles = candidate.records[..<index].contains { above in
            columns.prefix(2).allSatisfy { above.cell(above[$0]).isWord }
        }
        let rows = sample.filter(hasNumbers)
        let named = rows.count { row in
            row.fields.prefix(columns[0]).contains { row.cell($0).isWord }
                && Period(row.text(row[0])).map { $0.kind == .year } != false
        }
        guard !isUnderTitles || kind == .month || titles.hasRowAbove, named * 2 > rows.count else { return nil }
        for _ in 0...last { _ = try? rest.next() }
    }

    func hasNumbers(_ row: Record) -> Bool { periods.contains { row.cell(row[$0]).isNumber } }
}
