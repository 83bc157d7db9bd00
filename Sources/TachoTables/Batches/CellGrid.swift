import CVectors

/// Whole lines of delimited text, cut at every delimiter, whether it stands in quotes or not.
struct CellGrid: Sendable {

    let bytes: [UInt8]
    /// The cells in a row.
    let width: Int
    let lineCount: Int
    let isASCII: Bool
    /// For each line, whether it has another number of cells. It is empty if the lines are not cut up at all.
    private(set) var misfits: [Bool] = []
    /// -1, and then where each cell ends, row by row. All cells of a misfit end where its line does.
    private var ends: [Int32]

    init(_ bytes: [UInt8], delimiter: UInt8, width: Int) {
        self.bytes = bytes
        self.width = width
        var found = tacho_separators()
        ends = [Int32](unsafeUninitializedCapacity: 1 + bytes.count + tacho_spare_positions) { ends, count in
            ends[0] = -1
            found = tacho_find_separators(bytes, bytes.count, delimiter, ends.baseAddress?.successor())
            count = 1 + found.count
        }
        (lineCount, isASCII) = (found.line_count, found.is_ascii)
        let isRegular =
            ends.count == lineCount * width + 1
            && (0..<lineCount).allSatisfy { bytes[Int(ends[($0 + 1) * width])] == .lineFeed }
        // Among very many short lines, rows of the full width would take far more memory than the text does.
        guard lineCount * width <= 2 * bytes.count else { return }
        misfits = Array(repeating: false, count: lineCount)
        if !isRegular { evenOut() }
    }

    func start(ofLine line: Int) -> Int { Int(ends[line * width]) + 1 }

    @inline(__always)
    func withCells<Result>(_ body: (GridCells) -> Result) -> Result {
        func lend(_ bytes: UnsafePointer<UInt8>, _ ends: UnsafePointer<Int32>) -> Result {
            body(GridCells(bytes: bytes, byteCount: self.bytes.count, ends: ends, width: width, rows: misfits.indices))
        }
        return lend(bytes, ends)
    }

    /// Gives each line `width` ends, so that a column's cells lie at even steps.
    private mutating func evenOut() {
        var even: [Int32] = [-1]
        even.reserveCapacity(lineCount * width + 1)
        var first = 1
        for index in ends.indices.dropFirst() where bytes[Int(ends[index])] == .lineFeed {
            if index + 1 - first == width {
                even += ends[first...index]
            } else {
                misfits[(even.count - 1) / width] = true
                even += repeatElement(ends[index], count: width)
            }
            first = index + 1
        }
        ends = even
    }
}

/// The cells of a ``CellGrid``, lent for the length of a call.
struct GridCells {
    let bytes: UnsafePointer<UInt8>
    let byteCount: Int
    let ends: UnsafePointer<Int32>
    let width: Int
    let rows: Range<Int>

    /// Where a cell lies, with any quotes and spaces. In a misfit, `end` may be before `start`.
    @inline(__always)
    func bounds(row: Int, column: Int) -> (start: Int, end: Int) {
        let index = row &* width &+ column
        return (Int(ends[index]) &+ 1, Int(ends[index &+ 1]))
    }

    func column(_ index: Int) -> tacho_column {
        tacho_column(text: bytes, length: byteCount, ends: ends + index, stride: width, row_count: rows.count)
    }

    /// A cell as a ``RecordScanner`` gives it. Nil if it has quotes that are not simply round it.
    @inline(__always)
    subscript(row: Int, column: Int) -> Bytes? {
        var (start, end) = bounds(row: row, column: column)
        guard start <= end else { return nil }
        while bytes[start] == .space { start &+= 1 }
        if bytes[start] == .quote {
            start &+= 1
            guard Bytes(start: bytes + start, count: end &- start).position(of: .quote) == end &- start &- 1 else {
                return nil
            }
            end &-= 1
        }
        let field = RecordScanner.field(column, start..<end, in: Bytes(start: bytes, count: byteCount), .text)
        return Bytes(start: bytes + field.start, count: field.end &- field.start)
    }
}
