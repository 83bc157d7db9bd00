/// The typed columns of a log, from its first rows or from all of them.
struct TableProfile {
    static let firstRows: Int = 2000
    /// A wider row counts as several.
    private static let cellsPerRow: Int = 100

    /// Stands before the first row.
    let start: DataRows
    /// By subtable, and then by column.
    private(set) var columns: [[ColumnProfile]] = []
    private(set) var subtables: [Subtable] = []
    /// Whether it has seen every row.
    private(set) var isComplete: Bool = false

    /// Those of all subtables, or of a table that is turned, those that it was written with.
    var headings: [Heading] { start.turned?.headings ?? subtables.flatMap(\.headings) }

    init(_ start: DataRows, rowLimit: Int) throws(DocumentError) {
        self.start = start
        var rows = start
        var record = Record()
        var rowCount = 0
        var cellCount = 0
        while rowCount < rowLimit, cellCount / Self.cellsPerRow < rowLimit {
            isComplete = try !rows.read(into: &record)
            if isComplete { break }
            let subtable = rows.current
            while columns.count <= subtable { columns.append([]) }
            for field in record.fields {
                while case let column = columns[subtable].count, column <= field.column {
                    columns[subtable].append(ColumnProfile(rows.subtables[subtable].heading(column), column: column))
                }
                columns[subtable][field.column].add(field, of: record)
            }
            rowCount += 1
            cellCount += record.fields.count
        }
        subtables = rows.subtables
        columns += repeatElement([], count: subtables.count - columns.count)
        for (index, subtable) in subtables.enumerated() {
            columns[index] += subtable.headings.enumerated().dropFirst(columns[index].count).map {
                ColumnProfile($1, column: $0)
            }
        }
    }
}
