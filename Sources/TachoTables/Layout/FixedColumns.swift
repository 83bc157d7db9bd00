/// Columns that are lined up with spaces, so that a word's place says whose it is.
struct FixedColumns {
    private var spans: [Range<Int>] = []

    /// Nil if the rows are not lined up, and their cells are only parted by spaces.
    init?(_ sample: [TypedRow]) {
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
