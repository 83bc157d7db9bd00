/// The rows of a CSV or TSV file or a workbook's sheet, from under whichever line is its header.
struct DelimitedRows: RowSource {
    let columns: [String]
    let notes: [Diagnostic]
    private var scanner: RecordScanner
    private(set) var decimals: DecimalJudge?

    /// `wanted` gives each name that the header may have a weight.
    init(_ table: Table, wanted: [String: Int], numeric: Set<String>) throws(DocumentError) {
        var scanners = try table.scanners()
        let guesses = scanners.compactMap { Self.guess($0, wanted: wanted, searches: table.skipRows == nil) }
        guard let best = guesses.max(by: { $0.score.lexicographicallyPrecedes($1.score) }) else {
            _ = try scanners[0].next()
            throw DocumentError(
                at: table.input.place, "the table is empty",
                hint: "it needs a header, like label,value, and a row under it")
        }
        columns = best.header
        notes = try table.notes()
        scanner = best.rest
        // With one column there is nothing to separate, and 1,5 is a number.
        if columns.count == 1, scanners.count > 1 { scanner.delimiter = nil }
        var ahead = scanner
        let isNumeric = columns.map { numeric.contains($0.columnKey) }
        if let first = try? ahead.next(), first.isRule || Self.isUnits(first.texts, numbersAt: isNumeric) {
            scanner = ahead
        }
        let presumesPoint = scanner.delimiter != .semicolon && scanner.delimiter != .tab
        decimals = DecimalJudge(stated: table.decimalMark, presumesPoint: presumesPoint, rows: self, numeric: numeric)
    }

    mutating func next() throws(DocumentError) -> Row? {
        while let record = try scanner.next() {
            let texts = record.texts
            // Loggers repeat the header when they restart, and write remarks after #.
            let isRemark = texts[0].hasPrefix("#") && texts.count == 1 && columns.count > 1
            if texts == columns || isRemark { continue }
            let place = Place(source: scanner.source, line: record.line)
            let cells = columns.indices.map { index in
                var cell = Node(.text(index < texts.count ? texts[index] : ""), at: place)
                cell.place.column = columns[index]
                cell.isBareNumber = index < texts.count && record.fields[index].spelling == .bareNumber
                return cell
            }
            return Row(place: place, cells: cells, problem: problem(with: texts, at: place))
        }
        return nil
    }

    private func problem(with texts: [String], at place: Place) -> Diagnostic? {
        let named = (columns.lastIndex { !$0.isEmpty } ?? 0) + 1
        if texts.count > columns.count, let extra = texts.dropFirst(named).first(where: { !$0.isEmpty }) {
            return .leftOver(extra, headerWidth: columns.count, at: place)
        }
        if texts.count < named { return .shortRow(texts.count, headerWidth: named, at: place) }
        guard let name = texts.first(where: { !$0.isEmpty }), name.utf8.count < 16,
            Self.totals.contains(name.lowercased())
        else { return nil }
        return Diagnostic(
            isError: false, at: place, "this looks like a row of totals, and is drawn like any other",
            hint: "delete it if it is not a reading")
    }

    private static let totals: Set<String> = [
        "total", "totals", "total:", "sum", "subtotal", "grand total", "summe", "gesamt",
    ]

    /// Loggers put a line under the header with a unit in brackets, or a dash, for each column.
    private static func isUnits(_ texts: [String], numbersAt isNumeric: [Bool]) -> Bool {
        func isUnit(_ cell: String) -> Bool {
            (cell.first == "[" || cell.first == "(") && !cell.contains { $0.isASCII && $0.isNumber }
        }
        // A pivot table's "(blank)" with no value is a reading with no data, so the unit must be a number's.
        let hasUnit = zip(texts, isNumeric).contains { isUnit($0) && ($1 || !isNumeric.contains(true)) }
        return (hasUnit || texts.count > 2) && texts.allSatisfy { $0.isEmpty || $0 == "-" || (hasUnit && isUnit($0)) }
    }

    private struct Guess {
        let header: [String]
        let rest: RecordScanner
        /// Compared in order: the weight of the names found, whether the rows are as wide as the header, its width.
        let score: [Int]
    }

    private static func guess(_ start: RecordScanner, wanted: [String: Int], searches: Bool) -> Guess? {
        var scanner = start
        var records: [(record: Record, rest: RecordScanner)] = []
        while records.count < 120, let record = try? scanner.next() { records.append((record, scanner)) }
        let guesses = records.indices.prefix(searches ? 100 : 1).map { index in
            let record = records[index].record
            let texts = record.texts
            let below = records.dropFirst(index + 1).prefix(20)
            let weight = Set(texts.prefix(2000).map(\.columnKey)).reduce(0) { $0 + (wanted[$1] ?? 0) }
            let isRegular =
                record.filledCount > 1 && below.count { $0.record.fields.count == texts.count } * 2 >= below.count
            let isWords = texts.prefix(20).allSatisfy { NumberParser.readings(of: $0).point == nil }
            return Guess(
                header: texts, rest: records[index].rest,
                score: [weight, isRegular ? 1 : 0, isWords ? 1 : 0, record.filledCount, -index, texts.count])
        }
        return guesses.max { $0.score.lexicographicallyPrecedes($1.score) }
    }
}

extension Record {
    /// Whether it is a line of dashes, as is drawn under a header.
    var isRule: Bool {
        let ruling = "-=:+_ ".utf8
        return !isBlank
            && fields.allSatisfy { field in
                withBytes(of: field) { $0.isEmpty || ($0.count >= 3 && $0.allSatisfy(ruling.contains)) }
            }
    }
}

extension Diagnostic {
    static func leftOver(_ extra: String, headerWidth: Int, at place: Place) -> Diagnostic {
        Diagnostic(
            at: place, "the row has more cells than the header's \(headerWidth): \(extra.quoted) is left over",
            hint: "put a cell that holds the delimiter in double quotes")
    }

    static func shortRow(_ width: Int, headerWidth: Int, at place: Place) -> Diagnostic {
        Diagnostic(
            isError: false, at: place,
            "the row has only \(width) of the header's \(headerWidth) cells; the rest count as empty")
    }
}
