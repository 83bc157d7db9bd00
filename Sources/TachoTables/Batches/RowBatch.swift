/// A stretch of a log's lines, read a column at a time. It needs nothing from the lines before, so any thread makes it.
///
/// It has a row for each line. A row is *usual* if nothing in it calls for a message or a decision, and only then do
/// its time and its cells mean anything.
struct RowBatch: Sendable {
    let grid: CellGrid
    private(set) var isUnusual: [Bool]
    /// As they were written, with no zone or offset applied. It is empty if the rows have no times.
    private(set) var times: [Double] = []
    /// That of every usual row.
    private(set) var offset: Int?
    /// These follow the layout's lists of columns.
    private(set) var numbers: [(readings: SampleValues, markUse: NumberScanner.MarkUse?)] = []
    private(set) var words: [[Fingerprint]] = []
    private(set) var keys: [Fingerprint] = []

    init(_ bytes: [UInt8], as layout: BatchLayout) {
        let grid = CellGrid(bytes, delimiter: layout.shape.delimiter, width: layout.shape.width)
        self.grid = grid
        isUnusual = grid.misfits
        grid.withCells { cells in
            checkShape(of: cells, as: layout)
            readTimes(of: cells, by: layout.clock)
            for (column, mark) in layout.numberColumns {
                var scanner = NumberScanner(cells, column: column, mark: mark)
                numbers.append((scanner.read(), scanner.markUse))
                for row in scanner.oddRows { isUnusual[row] = true }
            }
            words = layout.wordColumns.map { fingerprints(of: [$0], in: cells, after: Fingerprint()) }
            if !layout.keyColumns.isEmpty {
                keys = fingerprints(of: layout.keyColumns, in: cells, after: layout.keyStart)
            }
            for column in layout.watchedColumns { require(column, of: cells) { PlainNumber(whole: $0) == nil } }
        }
    }

    /// Finds the rows that ``DataRows`` would look at twice.
    private mutating func checkShape(of cells: GridCells, as layout: BatchLayout) {
        let shape = layout.shape
        if !layout.clock.columns.contains(0) {
            for row in cells.rows {
                // A remark begins with #, and the first row after a power cut with zero bytes.
                let first = cells.bytes[cells.bounds(row: row, column: 0).start]
                if first == UInt8(ascii: "#") || first == 0 { isUnusual[row] = true }
            }
        }
        if !layout.clock.columns.contains(shape.anchor) || shape.hasStamps != (layout.clock.kind == .stamp) {
            require(shape.anchor, of: cells) { shape.hasStamps ? Stamp($0) != nil : PlainNumber(whole: $0) != nil }
        }
        if !shape.hasStamps, shape.anchor > 0 { require(0, of: cells) { !DataRows.isSummary($0) } }
        for column in shape.headedWidth..<shape.width { require(column, of: cells) { $0.isEmpty } }
        // A quote may hide a delimiter or a line's end, in a column that is of no other interest too.
        let read = Set(layout.clock.columns + layout.numberColumns.map { $0.column } + layout.wordColumns)
        if read.count < shape.width, grid.bytes.withUnsafeBufferPointer({ $0.position(of: .quote) }) != nil {
            for column in 0..<shape.width where !read.contains(column) { require(column, of: cells) { _ in true } }
        }
    }

    @inline(__always)
    private mutating func require(_ column: Int, of cells: GridCells, toBe isUsual: (Bytes) -> Bool) {
        for row in cells.rows where cells[row, column].map(isUsual) != true { isUnusual[row] = true }
    }

    private mutating func fingerprints(of columns: [Int], in cells: GridCells, after start: Fingerprint)
        -> [Fingerprint]
    {
        var prints = Array(repeating: start, count: cells.rows.count)
        for column in columns {
            for row in cells.rows {
                if let cell = cells[row, column] { prints[row].add(cell) } else { isUnusual[row] = true }
            }
        }
        return prints
    }

    private mutating func readTimes(of cells: GridCells, by clock: Clock) {
        guard clock.kind != .rowOrder else { return }
        if clock.kind != .stamp {
            let isUnix = clock.kind == .unix
            offset = isUnix ? 0 : nil
            times = cells.rows.map { row in
                guard let number = cells[row, clock.column].flatMap({ PlainNumber(whole: $0) })?.value else {
                    return .nan
                }
                return (isUnix ? Stamp(unix: number)?.seconds : Clock.elapsed(number)) ?? .nan
            }
        } else if let timeOfDay = clock.timeOfDay {
            let dates = StampScanner(cells, column: clock.column, giving: .date, order: clock.order)
            let hours = StampScanner(cells, column: timeOfDay, giving: .timeOfDay, order: clock.order)
            (times, offset) = (zip(dates.seconds, hours.seconds).map(+), hours.offset)
        } else {
            let stamps = StampScanner(cells, column: clock.column, giving: .whole, order: clock.order)
            (times, offset) = (stamps.seconds, stamps.offset)
        }
        for (row, time) in times.enumerated() where time.isNaN || clock.skips(time) { isUnusual[row] = true }
    }
}
