/// Rows of readings: CSV, TSV, JSON Lines, or a JSON array of objects. It is read as it is used, never held whole.
public struct Table: Sendable {
    /// What to do with a row that cannot be read.
    public enum BadRows: String, CaseIterable, Sendable {
        /// It is an error. A combined output is not made; a file per row carries on with the others.
        case fail
        /// It is left out, with a warning.
        case skip
        /// It shows no data, with a warning.
        case blank
    }

    /// Which of several rows with one id feeds its tile.
    public enum Pick: String, CaseIterable, Sendable { case first, last, min, max }

    /// The file.
    public let input: Input
    /// The character between cells; nil detects it.
    public var delimiter: Character?
    /// The decimal mark; nil settles it from the cells that can be read only one way.
    public var decimalMark: DecimalMark?
    /// The number of lines before the header; nil detects title rows.
    public var skipRows: Int?
    /// The column that sets a key, where it is not named after it: `["value": "Wert"]`.
    public var columnsByKey: [String: String] = [:]
    /// What to do with a row that cannot be read.
    public var badRows: BadRows = .fail
    /// Which of several rows with one id feeds its tile; nil makes that an error.
    public var pick: Pick?

    /// Creates a table with everything detected.
    public init(_ input: Input) { self.input = input }

    /// Opens a file with everything detected.
    public init(contentsOf url: URL) throws(DocumentError) { self.init(try Input(contentsOf: url)) }

    /// Finds the header, helped by the names that are `wanted` of it, in lower case. `numeric` ones settle the decimal mark.
    package func open(wanting wanted: [String: Int], numeric: Set<String>) throws(DocumentError) -> any RowSource {
        guard input.isTable else {
            throw DocumentError(
                at: input.place, "this is a document, not a table",
                hint: "a table is CSV, TSV, JSON Lines, or a JSON array of objects")
        }
        return input.format == .json || input.format == .jsonl
            ? try JSONRows(self, numeric: numeric) : try DelimitedRows(self, wanted: wanted, numeric: numeric)
    }
}

/// One row, with a cell for every column.
package struct Row: Sendable {
    /// Counted from 1.
    package var number: Int = 0
    package let place: Place
    package var cells: [Node]
    /// What is wrong or odd about the row as a whole.
    package var problem: Diagnostic?

    package init(number: Int = 0, place: Place, cells: [Node], problem: Diagnostic? = nil) {
        self.number = number
        self.place = place
        self.cells = cells
        self.problem = problem
    }
}

/// The rows of an open table. A copy carries on from where the original stood.
package protocol RowSource: Sendable {
    var columns: [String] { get }
    /// What settles the decimal mark of a column's cells.
    var decimals: DecimalJudge? { get }
    mutating func next() throws(DocumentError) -> Row?
}

extension String {
    /// A column's name as it is matched: in lower case, with single spaces.
    package var columnKey: String { lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}
