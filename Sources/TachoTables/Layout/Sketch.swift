/// The kinds of a row's first cells, which show whether it is data, a header or neither.
struct Sketch {
    enum Kind { case blank, noData, number, time, date, word }

    private static let width: Int = 64

    let record: Record
    let kinds: [Kind]

    init(_ record: Record) {
        self.record = record
        kinds = record.fields.prefix(Self.width).map { field in
            switch record.cell(field) {
            case .blank: return .blank
            case .noData: return .noData
            case .number(let number) where number.unit.isEmpty: return .number
            case let cell:
                guard let stamp = record.stamp(field) else { return cell.isNumber ? .number : .word }
                return stamp.form == .undated ? .time : .date
            }
        }
    }

    subscript(column: Int) -> Kind { column < kinds.count ? kinds[column] : .blank }

    var numbers: Int { kinds.count { $0 == .number } }
    var words: Int { kinds.count { $0 == .word } }
    var values: Int { kinds.count { $0 == .number || $0 == .time || $0 == .date } }
    var timeColumn: Int? { kinds.firstIndex(of: .date) ?? kinds.firstIndex(of: .time) }
    var isRemark: Bool { record.isRemark || (text(0).hasPrefix("#") && text(0).count > 1 && timeColumn == nil) }
    /// Whether it begins like a row of totals.
    var isSummary: Bool {
        numbers > 0 && kinds.firstIndex { $0 != .blank }.map { Vocabulary.isSummary(text($0)) } == true
    }

    func text(_ column: Int) -> String { record.text(record[column]) }

    func beginsWithDigit(_ column: Int) -> Bool { record.withBytes(of: record[column]) { $0.first?.isDigit == true } }
}

extension Record {
    @inline(__always)
    var isRemark: Bool { bytes.count > 1 && bytes[0] == UInt8(ascii: "#") && bytes[1] == .space }
}

/// How a log's text is cut into cells, and what marks its rows of data, as its first rows show.
struct Dialect {
    private(set) var scanner: RecordScanner
    private(set) var columns: FixedColumns?
    /// Whether every row of data has a date or time in words or with marks. If not, it is told by its numbers.
    private(set) var hasStamps: Bool = false
    /// Without stamps, the first column that holds numbers.
    private(set) var numberColumn: Int = 0

    init(_ table: Table) throws(DocumentError) {
        let scanners = try table.scanners()
        let trials = scanners.map { (scanner: $0, sample: Self.sample($0)) }
        let scores = trials.map { Self.score($0.sample) }
        var best = trials[scores.firstIndex(of: scores.max() ?? 0) ?? 0]
        if scanners.count > 1,
            best.sample.count(where: { $0.values > 0 && $0.kinds.count > 1 }) * 4
                <= best.sample.count(where: { $0.kinds.count == 1 })
        {
            var spaced = best.scanner
            spaced.delimiter = .space
            let sample = Self.sample(spaced)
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
        findAnchor(in: columns.map { columns in best.sample.map { Sketch(columns.aligned($0.record)) } } ?? best.sample)
    }

    private static func sample(_ start: RecordScanner) -> [Sketch] {
        var scanner = start
        var sample: [Sketch] = []
        var size = 0
        // A fault in the file is reported by whoever reads the rows for their values.
        while sample.count < 300, size < 1 << 20 || sample.count < 10, let record = try? scanner.next() {
            sample.append(Sketch(record))
            size += record.bytes.count
        }
        return sample
    }

    /// The right delimiter gives the most numbers and times, under a header that is as wide as they are.
    private static func score(_ sample: [Sketch]) -> Int {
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

    private mutating func findAnchor(in sample: [Sketch]) {
        let rows = sample.filter { !$0.isSummary && !$0.isRemark }
        let numeric = rows.filter { $0.numbers > 0 }.suffix(20)
        numberColumn = (0..<64).first { column in numeric.count { $0[column] == .number } * 2 > numeric.count } ?? 0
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

/// Columns that are lined up with spaces, so that a word's place says whose it is.
struct FixedColumns {
    private var spans: [Range<Int>] = []

    /// Nil if the rows are not lined up, and their cells are only parted by spaces.
    init?(_ sample: [Sketch]) {
        let rows = sample.filter { $0.values > $0.words && $0.kinds.count > 1 && !$0.isSummary && !$0.isRemark }.suffix(
            100)
        for range in rows.flatMap({ Self.places(in: $0.record) }).sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if let last = spans.last, range.lowerBound <= last.upperBound {
                spans[spans.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
            } else {
                spans.append(range)
            }
        }
        let isPadded = zip(spans, spans.dropFirst()).contains { $1.lowerBound - $0.upperBound > 1 }
        let headers = sample.filter { $0.values == 0 && $0.record.fields.count == spans.count && !$0.record.isRule }
        guard isPadded, spans.count <= Record.columnLimit,
            (Array(rows) + headers.suffix(1)).allSatisfy({ aligned($0.record).filledCount == $0.record.filledCount })
        else { return nil }
    }

    /// In characters, which is how they were lined up.
    private static func places(in record: Record) -> [Range<Int>] {
        var position = 0
        var counted = 0
        return record.fields.map { field in
            func advance(to end: Int) -> Int {
                position += record.bytes[counted..<max(counted, end)].count { $0 & 0xC0 != 0x80 }
                counted = max(counted, end)
                return position
            }
            return advance(to: field.start)..<advance(to: field.end)
        }
    }

    /// The record with each word in the column that it stands nearest to.
    func aligned(_ record: Record) -> Record {
        var result = record
        result.fields = spans.indices.map { Record.Field(column: $0, start: 0, end: 0) }
        var column = 0
        for (field, place) in zip(record.fields, Self.places(in: record)) {
            func overlap(_ column: Int) -> Int {
                min(place.upperBound, spans[column].upperBound) - max(place.lowerBound, spans[column].lowerBound)
            }
            while column + 1 < spans.count, overlap(column + 1) > overlap(column) { column += 1 }
            let start = result.fields[column].isEmpty ? field.start : result.fields[column].start
            result.fields[column] = Record.Field(column: column, start: start, end: field.end)
        }
        return result
    }
}
