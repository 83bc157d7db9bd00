/// One row, with a cell for every column.
package struct Row: Sendable {
    /// The cells. Each is made when it is asked for, so those that a template does not use cost nothing.
    package struct Cells: RandomAccessCollection, MutableCollection, Sendable {
        fileprivate let columns: [String]
        fileprivate let place: Place
        /// A delimited row's bytes. A JSON row has none, and its cells are null unless they are set.
        fileprivate let record: Record?
        fileprivate var replaced: [Int: Node] = [:]

        package var startIndex: Int { 0 }
        package var endIndex: Int { columns.count }

        package subscript(index: Int) -> Node {
            get {
                replaced[index] ?? record?.node(at: index, titled: columns[index], in: place) ?? Node(.null, at: place)
            }
            set { replaced[index] = newValue }
        }

        /// The cells that the row holds, with their columns, in no order.
        package var written: [(index: Int, cell: Node)] {
            record == nil ? replaced.map { ($0, $1) } : indices.map { ($0, self[$0]) }
        }
    }

    /// Counted from 1.
    package var number: Int = 0
    package var cells: Cells
    /// What is wrong or odd about the row as a whole.
    package var problem: Diagnostic?

    package var place: Place { cells.place }

    init(place: Place, columns: [String], record: Record? = nil, problem: Diagnostic? = nil) {
        cells = Cells(columns: columns, place: place, record: record)
        self.problem = problem
    }
}

extension Record {
    /// The cell in `column`, which is empty if the row is too short.
    func node(at column: Int, titled title: String, in row: Place) -> Node {
        let field = self[column]
        var cell = Node(.text(text(field)), at: row)
        cell.place.column = title
        cell.isBareNumber = field.spelling == .bareNumber
        return cell
    }
}
