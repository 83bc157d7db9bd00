/// A position among some rows: all those of a table, or one group's. A copy goes on from where the original stands.
struct RowCursor: Sendable {
    /// Boxed, since it is large and a cursor is often copied.
    @Boxed private var table: Rows? = nil
    private var held: ArraySlice<Row> = []
    private var count: Int = 0

    /// The rows of `table`, which are numbered as they are read.
    init(_ table: Rows) { self.table = table }

    init(held rows: [Row]) { held = rows[...] }

    /// Nil after the last.
    @inline(never) mutating func next() throws(DocumentError) -> Row? {
        guard var row = try table?.next() else { return held.popFirst() }
        count += 1
        row.number = count
        return row
    }
}
