/// A sheet's merged cells. Only the first of each is saved, and the others stand for the same.
struct MergedCells {
    private struct Position: Hashable {
        let row: Int
        /// Counted from 0.
        let column: Int
    }

    static let limit: Int = 1_000_000

    /// The last cell of each, by its first.
    private var ends: [Position: Position] = [:]

    var count: Int { ends.count }

    /// The column of a reference such as `AB12`, counted from 1; 0 if it names none.
    static func columnNumber(in reference: some StringProtocol) -> Int {
        reference.utf8.prefix(4).prefix { $0.isLetter }.reduce(0) { $0 * 26 + Int($1 & 0x1F) }
    }

    /// Takes a range such as `A2:A4`.
    mutating func add(_ range: String) {
        let corners = range.split(separator: ":").compactMap { corner in
            Int(corner.drop(while: \.isLetter)).map { Position(row: $0, column: Self.columnNumber(in: corner) - 1) }
        }
        if corners.count == 2 { ends[corners[0]] = corners[1] }
    }

    /// The CSV of a sheet with each merged cell repeated. A row or column that has no cell of its own stays empty.
    func repeated(in text: Text, width: Int, at place: Place) throws(DocumentError) -> Text {
        guard !ends.isEmpty else { return text }
        var scanner = RecordScanner(stream: text.stream(), delimiter: .comma, source: place.source, sheetWidth: width)
        let isUsed = try Self.usedColumns(scanner, width: width)
        var covers = [(lastRow: Int, cell: [UInt8], isAcross: Bool)](repeating: (0, [], false), count: width)
        let spool = Spool(name: place.source)
        var rowsWritten = 0
        while let record = try scanner.next() {
            // A title that is merged across the page stays one cell, which is how it is told from a header.
            let isData = record.filledCount > 1 && record.fields.contains { !$0.isEmpty && $0.spelling == .bareNumber }
            var line = [UInt8](repeating: .lineFeed, count: max(record.line - rowsWritten - 1, 0))
            var end: Position?
            var cell: [UInt8] = []
            for field in record.fields.prefix(width) {
                let column = field.column
                if !field.isEmpty {
                    cell = Self.written(field, of: record)
                    end = ends[Position(row: record.line, column: column)]
                    covers[column] = (end?.row ?? record.line, cell, false)
                } else if let end, column <= end.column, isUsed[column] {
                    covers[column] = (end.row, cell, true)
                }
                if covers[column].lastRow >= record.line, isData || !covers[column].isAcross {
                    line += covers[column].cell
                }
                line.append(column == width - 1 ? .lineFeed : .comma)
                guard spool.count + line.count <= ZipArchive.unpackedLimit else {
                    throw .sheetTooLarge("1,024 MB", at: place)
                }
            }
            try spool.write(line)
            rowsWritten = record.line
        }
        return Text(utf8: try spool.finish())
    }

    private static func usedColumns(_ start: RecordScanner, width: Int) throws(DocumentError) -> [Bool] {
        var scanner = start
        var record = Record()
        var isUsed = [Bool](repeating: false, count: width)
        while try scanner.read(into: &record) {
            for field in record.fields.prefix(width) where !field.isEmpty { isUsed[field.column] = true }
        }
        return isUsed
    }

    private static func written(_ field: Record.Field, of record: Record) -> [UInt8] {
        let bytes = record.bytes[field.start..<field.end]
        var cell: [UInt8] = []
        if field.spelling == .bareNumber { cell += bytes } else { cell.append(quoting: bytes) }
        return cell
    }
}
