/// A table in a PDF's tree of elements, while its cells come in. It is one table however many pages it covers.
final class PDFTable {
    let reference: PDFFile.Reference
    private let file: PDFFile
    private let parent: PDFFile.Reference
    private let columnCount: Int
    private var rows: [PDFFile.Reference] = []
    /// The number and the cells of the last row.
    private var row: Int = -1
    private var cells: [PDFFile.Reference] = []

    init(columnCount: Int, under parent: PDFFile.Reference, in file: PDFFile) {
        reference = file.reserve()
        self.file = file
        self.parent = parent
        self.columnCount = columnCount
    }

    static func type(row: Int, column: Int) -> String { row == 0 || column == 0 ? "TH" : "TD" }

    /// The entry that says which cells a header is for; empty for any other cell.
    static func scope(row: Int, column: Int) -> String {
        row == 0 ? "/A<</O/Table/Scope/Column>>" : column == 0 ? "/A<</O/Table/Scope/Row>>" : ""
    }

    /// Whether a cell at this place comes after all that it has.
    func continues(row next: Int, column: Int, of count: Int) -> Bool {
        count == columnCount && (next > row || (next == row && column >= cells.count))
    }

    /// Returns the cell's row.
    func add(_ cell: PDFFile.Reference, row next: Int, column: Int) throws(TachoError) -> PDFFile.Reference {
        if next != row {
            try endRow()
            rows.append(file.reserve())
            row = next
        }
        try addEmptyCells(upTo: column)
        cells.append(cell)
        return rows[rows.count - 1]
    }

    func finish() throws(TachoError) {
        try endRow()
        try file.add("<</S/Table/P \(parent)/K\(rows.pdfArray)>>", as: reference)
    }

    private func endRow() throws(TachoError) {
        guard let last = rows.last else { return }
        try addEmptyCells(upTo: columnCount)
        try file.add("<</S/TR/P \(reference)/K\(cells.pdfArray)>>", as: last)
        cells = []
    }

    /// An empty cell has no marks, but without its element the next would be read under the wrong header.
    private func addEmptyCells(upTo end: Int) throws(TachoError) {
        while case let column = cells.count, column < end {
            let (type, scope) = (Self.type(row: row, column: column), Self.scope(row: row, column: column))
            cells.append(try file.add("<</S/\(type)/P \(rows[rows.count - 1])\(scope)>>"))
        }
    }
}
