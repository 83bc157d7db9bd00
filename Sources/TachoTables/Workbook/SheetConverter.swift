/// Writes a sheet's cells as CSV, with a line for each of its rows.
final class SheetConverter {
    private struct Cell {
        var column: Int = 0
        var type: String?
        var format: DisplayFormat = .number
        var value: [UInt8] = []
        var text: RichText = RichText()
        var hasFormula: Bool = false
        var isInValue: Bool = false
    }

    private static let noData: String = "#N/A"
    private static let rowLimit: Int = 1 << 24
    /// Rows times columns, which is what a reader pays for however few cells are filled.
    private static let areaLimit: Int = 200_000_000

    private let index: WorkbookIndex
    private let place: Place
    private let spool: Spool
    private var line: [UInt8] = []
    private var cell: Cell = Cell()
    private var row: Int = 0
    private var nextColumn: Int = 0
    private var rowsWritten: Int = 0
    private var filledRows: Int = 0
    private var delimitersWritten: Int = 0
    private var width: Int = 0
    private var hasNumbers: Bool = false
    private var errors: RepeatedNote = RepeatedNote()
    private var uncalculated: RepeatedNote = RepeatedNote()
    private var merged: MergedCells = MergedCells()
    /// The columns in which a formula has a saved value other than 0, and those in which a 0 was taken for none.
    private var calculatedColumns: Set<Int>
    private var doubtedColumns: Set<Int> = []

    init(_ index: WorkbookIndex, at place: Place, calculatedColumns: Set<Int> = []) {
        self.calculatedColumns = calculatedColumns
        self.index = index
        self.place = place
        spool = Spool(name: place.source)
    }

    private var here: Place { Place(source: place.source, line: row) }

    func convert(_ path: String, in archive: ZipArchive) throws(DocumentError) -> Workbook.Sheet {
        try archive.parse(path, limit: ZipArchive.unpackedLimit, take)
        guard doubtedColumns.isDisjoint(with: calculatedColumns) else {
            return try SheetConverter(index, at: place, calculatedColumns: calculatedColumns).convert(path, in: archive)
        }
        let text = try merged.repeated(in: Text(utf8: spool.finish()), width: width, at: place)
        return Workbook.Sheet(
            text: text, width: width, hasNumbers: hasNumbers, notes: [errors, uncalculated].compactMap(\.note))
    }

    private func take(_ event: XMLEvent) throws(DocumentError) {
        switch event {
        case .start("c", let attributes): try startCell(attributes)
        case .start("v", _): cell.isInValue = true
        case .text(let text) where cell.isInValue: try RichText.append(text, to: &cell.value, at: place)
        case .end("v"): cell.isInValue = false
        case .end("c"): try endCell()
        case .start("f", _): cell.hasFormula = true
        case .start("row", let attributes):
            row = max(attributes["r"].flatMap { Int($0) } ?? 0, row + 1)
            nextColumn = 0
            guard row <= Self.rowLimit else { throw .sheetTooLarge("\(Self.rowLimit.grouped) rows", at: place) }
        case .end("row"): try endRow()
        case .start("mergeCell", let attributes):
            merged.add(attributes["ref"] ?? "")
            guard merged.count <= MergedCells.limit else {
                throw .sheetTooLarge("\(MergedCells.limit.grouped) merged cells", at: place)
            }
        default: try cell.text.take(event, at: place)
        }
    }

    private func startCell(_ attributes: XMLAttributes) throws(DocumentError) {
        let number = attributes["r"].map(MergedCells.columnNumber) ?? 0
        let style = attributes["s"].flatMap { Int($0) } ?? 0
        cell.column = max(number - 1, nextColumn)
        cell.type = attributes["t"]
        cell.format = index.formats.indices.contains(style) ? index.formats[style] : .number
        cell.value.removeAll(keepingCapacity: true)
        cell.hasFormula = false
        nextColumn = cell.column + 1
        guard nextColumn <= Record.columnLimit else { throw .tooManyColumns(at: here) }
    }

    private func endCell() throws(DocumentError) {
        let value = String(decoding: cell.value, as: UTF8.self)
        switch cell.type {
        case "s" where !value.isEmpty:
            guard let text = Int(value).flatMap(index.sharedText) else {
                throw DocumentError(
                    at: here, "the workbook is damaged: a cell's text is missing", hint: "save it again")
            }
            write(text: text)
        case "inlineStr": write(text: cell.text.finish())
        case "b" where !value.isEmpty: write(text: (value == "0" ? "FALSE" : "TRUE").utf8)
        case "e" where !value.isEmpty:
            write(text: Self.noData.utf8)
            if value != Self.noData { errors.add(.sheetError(value, at: here)) }
        case "str", "d": write(text: RichText.unescaped(cell.value))
        case _ where cell.hasFormula && !isCalculated(value):
            write(text: Self.noData.utf8)
            hasNumbers = hasNumbers || filledRows > 0
            let hint = "open the workbook in a spreadsheet program, recalculate it, and save it"
            uncalculated.add(.note(at: here, "a formula was never calculated, and is read as no data", hint: hint))
        default:
            guard let number = Double(value), number.isFinite else { return write(text: cell.value) }
            if filledRows > 0, !cell.format.isDate { hasNumbers = true }
            moveToCell()
            line += cell.format.text(for: number, startsIn1904: index.startsIn1904).utf8
        }
        guard line.count <= Input.documentLimit else {
            throw DocumentError(at: here, "the row is past the limit of 16 MB")
        }
    }

    /// A program that cannot calculate saves a formula with no value or with 0. Beside other results, a 0 is one too.
    private func isCalculated(_ value: String) -> Bool {
        guard index.awaitsCalculation, !value.isEmpty else { return !value.isEmpty }
        if Double(value) != 0 { calculatedColumns.insert(cell.column) }
        if calculatedColumns.contains(cell.column) { return true }
        doubtedColumns.insert(cell.column)
        return false
    }

    private func write(text: some Collection<UInt8>) {
        guard !text.isEmpty else { return }
        moveToCell()
        line.append(quoting: text)
    }

    private func moveToCell() {
        line += repeatElement(.comma, count: max(cell.column - delimitersWritten, 0))
        delimitersWritten = max(cell.column, delimitersWritten)
        width = max(width, cell.column + 1)
    }

    private func endRow() throws(DocumentError) {
        guard !line.isEmpty else { return }
        line.append(.lineFeed)
        try spool.write(repeatElement(.lineFeed, count: max(row - rowsWritten - 1, 0)))
        try spool.write(line)
        line.removeAll(keepingCapacity: true)
        rowsWritten = row
        filledRows += 1
        delimitersWritten = 0
        guard filledRows * width <= Self.areaLimit else {
            throw .sheetTooLarge("\(Self.areaLimit.grouped) cells", at: place)
        }
        guard spool.count <= ZipArchive.unpackedLimit else { throw .sheetTooLarge("1,024 MB", at: place) }
    }
}

extension DocumentError {
    static func sheetTooLarge(_ limit: String, at place: Place) -> DocumentError {
        DocumentError(at: place, "the sheet is larger than the limit of \(limit)", hint: "save it as CSV")
    }
}

extension [UInt8] {
    /// Appends a cell of CSV that is text, whatever it holds.
    mutating func append(quoting text: some Collection<UInt8>) {
        append(.quote)
        for byte in text {
            append(byte)
            if byte == .quote { append(byte) }
        }
        append(.quote)
    }
}
