/// The bytes of a cell with a stamp, and which of them may change.
struct StampModel {
    private typealias Text = SIMD4<UInt64>

    private static var longest: Int { MemoryLayout<Text>.size }

    /// The cell with any quotes and spaces round it, and with 0 for each digit that may change.
    private var text: Text
    /// Added to the difference from `text`, it sets the highest bit of each byte that differs by too much.
    private var excess: Text = Text(repeating: 0x7F7F_7F7F_7F7F_7F7F)
    /// The highest bit of each byte of the cell.
    private var inside: Text = .zero
    private let length: Int
    /// Where the minutes are, if they may change, and whether seconds and their fraction follow.
    private var minuteIndex: Int?
    private var hasSeconds: Bool = false
    private var hasFraction: Bool = false
    /// The seconds from midnight that do not change.
    private var base: Double

    /// `cell` is the text of `stamp`. Nil if no other stamp can be read by it.
    init?(_ stamp: Stamp, _ cell: Bytes, row: Int, column: Int, of cells: GridCells) {
        let (start, end) = cells.bounds(row: row, column: column)
        guard end - start <= Self.longest, start + Self.longest <= cells.byteCount, let trimmed = cell.baseAddress
        else { return nil }
        let written = Bytes(start: cells.bytes + start, count: end - start)
        text = UnsafeRawPointer(cells.bytes + start).loadUnaligned(as: Text.self)
        length = written.count
        base = stamp.seconds ?? 0
        withUnsafeMutableBytes(of: &inside) { for index in written.indices { $0[index] = 0x80 } }
        guard let minute = stamp.minuteIndex.map({ Int($0) + (trimmed - (cells.bytes + start)) }) else { return }

        func isDigit(_ index: Int) -> Bool { index < written.count && written[index].isDigit }
        minuteIndex = minute
        hasSeconds = isDigit(minute + 3) && isDigit(minute + 4) && written[minute + 2] == written[minute - 1]
        hasFraction = hasSeconds && isDigit(minute + 6) && ".,".utf8.contains(written[minute + 5])
        base = (base / 3600).rounded(.down) * 3600
        freeSixtieths(at: minute)
        if hasSeconds { freeSixtieths(at: minute + 3) }
        if hasFraction { for index in (minute + 6..<length).prefix(while: isDigit) { free(index, upTo: 9) } }
        // No minutes may follow 24:00, and adding half a day would round a fraction differently.
        guard base < CivilDate.secondsPerDay, !(hasFraction && stamp.hasMeridiem),
            seconds(at: cells.bytes + start) == stamp.seconds
        else { return nil }
    }

    /// Reads the rows from `first` on for as long as they are like it, and returns the first that is not.
    @inline(never)
    func read(
        _ column: Int, of cells: GridCells, from first: Int, after midnight: Double,
        into times: UnsafeMutableBufferPointer<Double>
    ) -> Int {
        var row = first
        while row < cells.rows.upperBound, case (let start, let end) = cells.bounds(row: row, column: column),
            end &- start == length, start &+ Self.longest <= cells.byteCount,
            let seconds = seconds(at: cells.bytes + start)
        {
            times[row] = midnight + seconds
            row &+= 1
        }
        return row
    }

    /// Nil unless the cell that begins at `cell` is like it.
    @inline(__always)
    private func seconds(at cell: UnsafePointer<UInt8>) -> Double? {
        let difference = UnsafeRawPointer(cell).loadUnaligned(as: Text.self) ^ text
        let faults = (difference | (difference &+ excess)) & inside
        guard faults.x | faults.y | faults.z | faults.w == 0 else { return nil }
        guard let minuteIndex else { return base }
        func pair(at index: Int) -> Int { Int(cell[index].digit) &* 10 &+ Int(cell[index &+ 1].digit) }
        let whole = base + Double(pair(at: minuteIndex) &* 60 &+ (hasSeconds ? pair(at: minuteIndex &+ 3) : 0))
        var mark = minuteIndex &+ 5
        return hasFraction ? whole + Stamp.fraction(Bytes(start: cell, count: length), after: &mark) : whole
    }

    private mutating func freeSixtieths(at index: Int) {
        free(index, upTo: 5)
        free(index + 1, upTo: 9)
    }

    private mutating func free(_ index: Int, upTo digit: UInt8) {
        withUnsafeMutableBytes(of: &text) { $0[index] = UInt8(ascii: "0") }
        withUnsafeMutableBytes(of: &excess) { $0[index] = 0x7F - digit }
    }
}
