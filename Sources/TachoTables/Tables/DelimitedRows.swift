/// The rows of a CSV or TSV file, from under whichever line is its header.
struct DelimitedRows: RowSource {
    let columns: [String]
    private var scanner: RecordScanner
    private(set) var decimals: DecimalJudge?

    /// `wanted` gives each name that the header may have a weight.
    init(_ table: Table, wanted: [String: Int], numeric: Set<String>) throws(DocumentError) {
        let place = table.input.place
        var stream = table.input.text()
        var delimiters: [UInt8?] = (table.input.format == .tsv ? "\t,;|" : ",;\t|").utf8.map { $0 }
        var probe = stream
        let opening = String(decoding: try probe.prefix(16).prefix { $0 != 0x0A }.filter { $0 != 0x22 }, as: UTF8.self)
        let namesSeparator = opening.lowercased().hasPrefix("sep=") && opening.utf8.count >= 5
        if namesSeparator { delimiters = [Array(opening.utf8)[4]] }
        if let given = table.delimiter {
            guard let byte = given.asciiValue, !"\"\n\r".utf8.contains(byte) else {
                throw DocumentError(at: place, "the delimiter must be one ASCII character, and not a quote or line end")
            }
            delimiters = [byte]
        }
        try stream.skipLines(max(table.skipRows ?? 0, namesSeparator ? 1 : 0))

        let guesses = delimiters.compactMap {
            Self.guess(
                RecordScanner(stream: stream, delimiter: $0, place: place), wanted: wanted,
                searches: table.skipRows == nil)
        }
        guard let best = guesses.max(by: { $0.score.lexicographicallyPrecedes($1.score) }) else {
            var first = RecordScanner(stream: stream, delimiter: delimiters[0], place: place)
            _ = try first.next()
            throw DocumentError(
                at: place, "the table is empty", hint: "it needs a header, like label,value, and a row under it")
        }
        columns = best.header.fields
        // With one column there is nothing to separate, and 1,5 is a number.
        scanner = RecordScanner(
            stream: best.rest, delimiter: columns.count == 1 && delimiters.count > 1 ? nil : best.delimiter,
            place: place)
        var ahead = scanner
        if let first = try? ahead.next(), Self.isUnits(first, numbersAt: columns.map { numeric.contains($0.columnKey) })
        {
            scanner = ahead
        }
        decimals = DecimalJudge(
            stated: table.decimalMark, presumesPoint: scanner.delimiter.map { $0 != 0x3B && $0 != 0x09 } ?? true,
            rows: self, numeric: numeric)
    }

    mutating func next() throws(DocumentError) -> Row? {
        while let record = try scanner.next() {
            // Loggers repeat the header when they restart, and write remarks after #.
            if record.fields == columns
                || (record.fields[0].hasPrefix("#") && record.fields.count == 1 && columns.count > 1)
            {
                continue
            }
            let place = Place(source: scanner.place.source, line: record.line)
            let cells = columns.indices.map { index in
                var cellPlace = place
                cellPlace.column = columns[index]
                return Node(.text(index < record.fields.count ? record.fields[index] : ""), at: cellPlace)
            }
            var row = Row(place: place, cells: cells)
            let named = columns.lastIndex { !$0.isEmpty } ?? 0
            if let extra = record.fields.dropFirst(named + 1).first(where: { !$0.isEmpty }),
                record.fields.count > columns.count
            {
                row.problem = Diagnostic(
                    at: place,
                    "the row has more cells than the header's \(columns.count): \(extra.quoted) is left over",
                    hint: "put a cell that holds the delimiter in double quotes")
            } else if record.fields.count <= named {
                row.problem = Diagnostic(
                    isError: false, at: place,
                    "the row has only \(record.fields.count) of the header's \(named + 1) cells; the rest count as empty"
                )
            }
            if row.problem == nil, let name = record.fields.first(where: { !$0.isEmpty }), name.utf8.count < 16,
                Self.totals.contains(name.lowercased())
            {
                row.problem = Diagnostic(
                    isError: false, at: place, "this looks like a row of totals, and is drawn like any other",
                    hint: "delete it if it is not a reading")
            }
            return row
        }
        return nil
    }

    private static let totals: Set<String> = [
        "total", "totals", "total:", "sum", "subtotal", "grand total", "summe", "gesamt",
    ]

    /// Loggers put a line under the header with a unit in brackets, or a dash, for each column.
    private static func isUnits(_ record: RecordScanner.Record, numbersAt isNumeric: [Bool]) -> Bool {
        func isUnit(_ cell: String) -> Bool {
            (cell.first == "[" || cell.first == "(") && !cell.contains { $0.isASCII && $0.isNumber }
        }
        // A pivot table's "(blank)" with no value is a reading with no data, so the unit must be a number's.
        let hasUnit = zip(record.fields, isNumeric).contains { isUnit($0) && ($1 || !isNumeric.contains(true)) }
        return (hasUnit || record.fields.count > 2)
            && record.fields.allSatisfy { $0.isEmpty || $0 == "-" || (hasUnit && isUnit($0)) }
    }

    private struct Guess {
        let delimiter: UInt8?
        let header: RecordScanner.Record
        let rest: TextStream
        /// Compared in order: the weight of the names found, whether the rows are as wide as the header, its width.
        let score: [Int]
    }

    private static func guess(_ start: RecordScanner, wanted: [String: Int], searches: Bool) -> Guess? {
        var scanner = start
        var records: [(record: RecordScanner.Record, rest: TextStream)] = []
        while records.count < 120, let record = try? scanner.next() { records.append((record, scanner.stream)) }
        let guesses = records.indices.prefix(searches ? 100 : 1).map { index in
            let record = records[index].record
            let below = records.dropFirst(index + 1).prefix(20)
            let weight = Set(record.fields.prefix(2000).map(\.columnKey)).reduce(0) { $0 + (wanted[$1] ?? 0) }
            let isRegular =
                record.filledCount > 1
                && below.count { $0.record.fields.count == record.fields.count } * 2 >= below.count
            let isWords = record.fields.prefix(20).allSatisfy { NumberParser.readings(of: $0).point == nil }
            return Guess(
                delimiter: start.delimiter, header: record, rest: records[index].rest,
                score: [weight, isRegular ? 1 : 0, isWords ? 1 : 0, record.filledCount, -index, record.fields.count])
        }
        return guesses.max { $0.score.lexicographicallyPrecedes($1.score) }
    }
}
