/// One row, with a cell for every column.
package struct Row: Sendable {
    /// The cells. Those that a JSON row leaves out are null, and cost nothing.
    package struct Cells: RandomAccessCollection, MutableCollection, Sendable {
        private var leading: [Node]
        private var scattered: [Int: Node] = [:]
        private let missing: Node
        package let endIndex: Int
        package var startIndex: Int { 0 }

        fileprivate init(_ leading: [Node], count: Int, at place: Place) {
            self.leading = leading
            endIndex = count
            missing = Node(.null, at: place)
        }

        package subscript(index: Int) -> Node {
            get { index < leading.count ? leading[index] : scattered[index] ?? missing }
            set { if index < leading.count { leading[index] = newValue } else { scattered[index] = newValue } }
        }

        /// The cells that the row holds, with their columns, in no order.
        package var written: [(index: Int, cell: Node)] {
            leading.enumerated().map { ($0, $1) } + scattered.map { ($0, $1) }
        }
    }

    /// Counted from 1.
    package var number: Int = 0
    package let place: Place
    package var cells: Cells
    /// What is wrong or odd about the row as a whole.
    package var problem: Diagnostic?

    package init(number: Int = 0, place: Place, cells: [Node], problem: Diagnostic? = nil) {
        self.number = number
        self.place = place
        self.cells = Cells(cells, count: cells.count, at: place)
        self.problem = problem
    }

    /// A row of nulls.
    package init(place: Place, width: Int) {
        self.place = place
        cells = Cells([], count: width, at: place)
    }
}

/// The rows of an open table. A copy carries on from where the original stood.
package protocol RowSource: Sendable {
    var columns: [String] { get }
    /// What settles the decimal mark of a column's cells.
    var decimals: DecimalJudge? { get }
    /// What was guessed about the encoding or the sheet.
    var notes: [Diagnostic] { get }
    mutating func next() throws(DocumentError) -> Row?
}
