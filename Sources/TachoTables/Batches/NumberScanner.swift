import CVectors

/// Reads one column of a grid as readings.
struct NumberScanner {
    /// The ways in which the cells of a column with no settled mark have used one.
    struct MarkUse: Sendable {
        let mark: DecimalMark
        /// Whether any can be read only with this mark.
        var isShown: Bool = false
        /// Whether any may be like `1.234`.
        var isPresumed: Bool = false
    }

    /// The first rows, whose decimals the others are presumed to have.
    private static let sampleSize: Int = 4

    private let cells: GridCells
    private let column: Int
    private let settledMark: DecimalMark?
    private(set) var markUse: MarkUse?
    /// The rows whose cell is not a bare number, empty, or a word for no data. Some may be listed twice.
    private(set) var oddRows: [Int] = []

    init(_ cells: GridCells, column: Int, mark: DecimalMark?) {
        self.cells = cells
        self.column = column
        settledMark = mark
    }

    mutating func read() -> SampleValues {
        var decimals = cells.rows.prefix(Self.sampleSize).reduce(0) { max($0, cell(in: $1).decimals) }
        while decimals <= SampleValues.mostDecimals {
            var needed: Int?
            let units = [Int32](unsafeUninitializedCapacity: cells.rows.count) { units, count in
                needed = read(into: units, decimals: decimals)
                count = needed == nil ? cells.rows.count : 0
            }
            guard let needed else {
                if settledMark == nil, decimals == 3 { findUseOfThreeDecimals() }
                return SampleValues(units: units, decimals: decimals)
            }
            decimals = needed
        }
        return SampleValues(numbers: cells.rows.map { cell(in: $0).value })
    }

    /// Nil if all cells have become units. Otherwise it is a number of decimals to try next.
    private mutating func read(into units: UnsafeMutableBufferPointer<Int32>, decimals: Int) -> Int? {
        let mark: UInt8 = (settledMark ?? markUse?.mark) == .comma ? .comma : .point
        return withUnsafeTemporaryAllocation(of: Int32.self, capacity: units.count) { left in
            let count = tacho_read_decimals(
                cells.column(column), Int32(decimals), mark, units.baseAddress, left.baseAddress)
            for row in left[..<count] {
                let (value, written) = cell(in: Int(row))
                guard written <= decimals else { return written }
                guard let unit = SampleValues.units(of: value, decimals: decimals) else { return .max }
                units[Int(row)] = unit
            }
            return nil
        }
    }

    /// Any cell's value, and the decimals that it is written with.
    private mutating func cell(in row: Int) -> (value: Double, decimals: Int) {
        if let text = cells[row, column] {
            if text.isEmpty { return (Sample.blank, 0) }
            if let number = PlainNumber(whole: text) {
                if suitsMark(number) { return (number.value, number.decimals) }
            } else if case .noData = LogCell(text), !Vocabulary.isSheetError(text) {
                return (Sample.noData, 0)
            }
        }
        oddRows.append(row)
        return (Sample.blank, 0)
    }

    /// With no settled mark, the first that is met counts.
    private mutating func suitsMark(_ number: PlainNumber) -> Bool {
        guard let mark = number.mark else { return true }
        guard settledMark == nil else { return mark == settledMark }
        var use = markUse ?? MarkUse(mark: mark)
        guard use.mark == mark else { return false }
        if number.couldBeGrouped { use.isPresumed = true } else { use.isShown = true }
        markUse = use
        return true
    }

    /// The vector loop does not tell `1.234` from `0.234` and `1234.567`, which show their mark.
    private mutating func findUseOfThreeDecimals() {
        markUse?.isPresumed = true
        for row in cells.rows where markUse?.isShown == false {
            let (start, end) = cells.bounds(row: row, column: column)
            guard start < end else { continue }
            let first = cells.bytes[start] == .minus ? start + 1 : start
            if cells.bytes[first].digit == 0 || end - first > "123.456".utf8.count { _ = cell(in: row) }
        }
    }
}
