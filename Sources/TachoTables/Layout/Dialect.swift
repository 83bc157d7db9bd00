/// How a log's text is cut into cells, and what marks its rows of data, as its first rows show.
struct Dialect {
    private(set) var scanner: RecordScanner
    private(set) var columns: FixedColumns?
    private(set) var dottedTimes: DottedTimes?
    /// Whether every row of data has a date or time in words or with marks. If not, it is told by its numbers.
    private(set) var hasStamps: Bool = false
    /// Without stamps, the first column that holds numbers.
    private(set) var numberColumn: Int = 0
    /// Without stamps, the lines between the header and the first number that name a thing with no data.
    private(set) var linesWithNoData: Set<Int> = []

    init(_ candidates: [FirstRecords]) {
        let trials = candidates.map { (scanner: $0.scanner, sample: $0.records.map(TypedRow.init)) }
        let scores = trials.map { Self.score($0.sample) }
        var best = trials[scores.firstIndex(of: scores.max() ?? 0) ?? 0]
        // If few rows were cut at all, the cells may be parted by spaces, or there may be only one column.
        let isLoneHeader = best.sample.count == 1 && best.sample[0].words > 2
        if candidates.count > 1, !isLoneHeader,
            best.sample.count(where: { $0.values > 0 && $0.kinds.count > 1 }) * 4
                <= best.sample.count(where: { $0.kinds.count == 1 })
        {
            var spaced = best.scanner
            spaced.delimiter = .space
            let sample = FirstRecords(spaced).records.map(TypedRow.init)
            if best.sample.count(where: { $0.values > 0 }) * 2
                < sample.count(where: { $0.values > 0 && $0.kinds.count > 1 })
            {
                best = (spaced, sample)
            } else if Set(best.sample.filter { $0.values > 0 }.map(\.kinds.count)) == [1] {
                // With one column there is nothing to separate, and 1,5 is a number.
                best.scanner.delimiter = nil
            }
        }
        scanner = best.scanner
        if scanner.delimiter == .space { columns = FixedColumns(best.sample) }
        var sample = columns.map { columns in best.sample.map { TypedRow(columns.aligned($0.record)) } } ?? best.sample
        dottedTimes = DottedTimes(sample)
        if let dottedTimes { sample = sample.map { TypedRow(dottedTimes.respelled($0.record)) } }
        findAnchor(in: sample)
    }

    /// The right delimiter gives the most numbers and times, under a header that is as wide as they are.
    ///
    /// Cut at commas, `06:00;1,5;2,5` gives a number too, so a cell that still holds a semicolon or a tab cancels one.
    private static func score(_ sample: [TypedRow]) -> Int {
        var headerWidths: Set<Int> = []
        var score = 0
        for row in sample {
            let widths = [row.record.fields.count, row.record.filledWidth]
            let isUnderHeader = widths.contains(where: headerWidths.contains)
            let uncut = row.record.fields.prefix(8).count { field in
                row.record.withBytes(of: field) { $0.contains(.semicolon) || $0.contains(.tab) }
            }
            score += max(row.values - uncut, 0) * (isUnderHeader ? 30 : 10) + (isUnderHeader && widths[0] > 1 ? 1 : 0)
            if row.words > 0, row.values == 0 || headerWidths.isEmpty && row.beginsWithDigit(0) == false {
                headerWidths.formUnion(widths)
            }
        }
        return score
    }

    /// `A,unavailable` is a row like `B,20` below it, and no row of units, since it has words only where that has.
    private mutating func findLinesWithNoData(in rows: [TypedRow]) {
        guard numberColumn > 0, let first = rows.firstIndex(where: { $0[numberColumn] == .number }) else { return }
        let data = rows[first]
        let above = rows[..<first].reversed().prefix { row in
            row.kinds.count == data.kinds.count && row.words > 0 && row.values == 0
                && row.kinds.indices.allSatisfy { row[$0] != .word || data[$0] == .word }
        }
        if above.count < first, rows[first - above.count - 1][numberColumn] == .word {
            linesWithNoData = Set(above.map(\.record.line))
        }
    }

    /// Decides whether rows of data are told by their times. A date in a few lines of metadata, such as
    /// `Exported,2031-03-04` above rows of numbers, does not count.
    private mutating func findAnchor(in sample: [TypedRow]) {
        let rows = sample.filter { !$0.isSummary && !$0.isRemark }
        let numeric = rows.filter { $0.numbers > 0 }.suffix(20)
        numberColumn = (0..<64).first { column in numeric.count { $0[column] == .number } * 2 > numeric.count } ?? 0
        findLinesWithNoData(in: rows)
        let stamped = rows.indices.filter { rows[$0].timeColumn != nil }
        guard let last = stamped.last(where: { rows[$0].numbers > 0 }) ?? stamped.last else { return }
        let header = rows[..<last].lastIndex { $0.values == 0 && $0.words > 0 } ?? -1
        let peers = rows[(header + 1)...last].filter { $0.values > 0 }
        let timed = peers.count { $0.timeColumn != nil }
        let below = rows[(last + 1)...].count { $0.numbers > 0 && $0.timeColumn == nil }
        let isMetadata = below > 0 && (rows[last].numbers == 0 || below >= stamped.count && rows[last][0] == .word)
        hasStamps = timed * 2 >= peers.count && !isMetadata && below <= max(stamped.count, 20)
    }
}
