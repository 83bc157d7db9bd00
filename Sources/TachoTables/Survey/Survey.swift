/// The profiles of a log's columns, from its first rows or from all of them.
struct Survey {
    static let firstRows: Int = 2000
    /// A wider row counts as several.
    private static let cellsPerRow: Int = 100

    /// By block, and then by column.
    private(set) var profiles: [[ColumnProfile]] = []
    private(set) var blocks: [Block] = []
    private(set) var isComplete: Bool = false

    init(_ start: LogRows, rowLimit: Int) throws(DocumentError) {
        var rows = start
        var record = Record()
        var rowCount = 0
        var cellCount = 0
        while rowCount < rowLimit, cellCount / Self.cellsPerRow < rowLimit {
            isComplete = try !rows.read(into: &record)
            if isComplete { break }
            let block = rows.current
            while profiles.count <= block { profiles.append([]) }
            for field in record.fields {
                while case let column = profiles[block].count, column <= field.column {
                    profiles[block].append(ColumnProfile(rows.blocks[block].heading(column), column: column))
                }
                profiles[block][field.column].add(field, of: record)
            }
            rowCount += 1
            cellCount += record.fields.count
        }
        blocks = rows.blocks
        profiles += repeatElement([], count: blocks.count - profiles.count)
        for (index, block) in blocks.enumerated() {
            profiles[index] += block.headings.enumerated().dropFirst(profiles[index].count).map {
                ColumnProfile($1, column: $0)
            }
        }
    }
}
