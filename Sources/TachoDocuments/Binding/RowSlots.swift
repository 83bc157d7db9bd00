/// One row of a table, as the source of a plan's slots.
struct RowSlots: SlotSource {
    let fields: PageFields
    private let row: Row
    private let columns: [String: Int]
    private let keys: ColumnKeys<Int>
    /// The column that the table is split by, which `{group}` then stands for.
    private let splitColumn: Int?

    init(_ row: Row, match: RowColumns) {
        self.row = row
        columns = match.indices
        keys = match.keys
        splitColumn = match.splitColumn
        var fields = PageFields(date: match.template.date)
        fields.group = splitColumn.map { row.cells[$0].text ?? "" }
        self.fields = fields
    }

    func cell(named name: String) -> Node? {
        if name == Placeholder.rowNumber { return Node(.text(String(row.number)), at: row.place) }
        let column = name == "group" ? splitColumn ?? columns[name] : columns[name]
        return column.map { row.cells[$0] }
    }

    func value(of key: String) -> Node? { keys.value(of: key, at: row.place) { row.cells[$0] } }
}
