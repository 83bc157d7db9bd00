/// Reads the time of a subtable's rows, from one column or several.
struct Clock {
    enum Kind {
        /// There is no time, so rows count in their order.
        case rowOrder
        /// A number that only grows, such as the seconds since the start.
        case elapsed
        case stamp
        case unix
        /// Digits alone, as in `20310304`.
        case packed
        /// A spreadsheet's count of days.
        case serial
    }

    /// The seconds in an hour, a minute and a second, at their places in ``parts``.
    private static let secondsByPart: [Double] = [0, 0, 0, 3600, 60, 1]

    var kind: Kind = .rowOrder
    var column: Int = 0
    var timeOfDay: Int?
    var meridiem: Int?
    /// The columns of month, day, hour, minute and second that complete the time, by their place in that list from 1.
    var parts: [(part: Int, column: Int)] = []
    var isDated: Bool = false
    var order: DateOrder = .ymd
    var wall: WallClock?
    /// Whether times with no date, or with no year, have the newest first.
    var runsBackwards: Bool = false
    /// Whether a date such as 1 January 1970 is no time.
    var skipsUnsetDates: Bool = false
    /// That of the row that was read last.
    private(set) var offset: Int?
    /// That row's time as it was typed, if it has a date and no offset.
    private(set) var local: Double?
    private var rowCount: Double = 0
    private var lastDate: Stamp?
    private var lastInCycle: Double?
    private var cyclesPassed: Double = 0

    init(_ kind: Kind = .rowOrder, column: Int = 0, isDated: Bool = false) {
        self.kind = kind
        self.column = column
        self.isDated = isDated
    }

    var columns: [Int] {
        kind == .rowOrder ? [] : [column] + [timeOfDay, meridiem].compactMap { $0 } + parts.map(\.column)
    }

    /// Seconds since 1970, or on a scale of its own if it is not dated. `known` is a cell that was parsed already.
    @inline(__always)
    mutating func time(of record: Record, known: (column: Int, stamp: Stamp)?) -> Double? {
        if kind == .rowOrder { return countRow() }
        if kind == .elapsed { return number(in: column, of: record).flatMap(Self.elapsed) }
        guard var stamp = known?.column == column && kind == .stamp ? known?.stamp : stamp(in: record) else {
            return nil
        }
        if timeOfDay != nil || meridiem != nil || !parts.isEmpty, !complete(&stamp, from: record) { return nil }
        guard let local = stamp.localSeconds(in: order) else { return nil }
        offset = stamp.offset
        self.local = nil
        if let cycle = stamp.cycle { return isDated ? nil : unwound(local, cycle: cycle) }
        return skips(local) ? nil : instant(of: local)
    }

    /// Whether each row's time stands whole in one cell, or in a date and a time of day, as a ``RowBatch`` needs.
    var suitsBatches: Bool {
        guard meridiem == nil, parts.isEmpty else { return false }
        return kind == .stamp ? isDated : timeOfDay == nil && kind != .packed && kind != .serial
    }

    /// The time of a usual row.
    @inline(__always)
    mutating func time(of row: Int, in batch: RowBatch) -> Double {
        if kind == .rowOrder { return countRow() }
        if kind == .elapsed { return batch.times[row] }
        offset = batch.offset
        local = nil
        return instant(of: batch.times[row])
    }

    /// Nil if `number` is too large to be an elapsed time.
    static func elapsed(_ number: Double) -> Double? { abs(number) < 1e18 ? number : nil }

    @inline(__always)
    func skips(_ local: Double) -> Bool { local < CivilDate.secondsPerDay && skipsUnsetDates && Stamp.isUnset(local) }

    private mutating func countRow() -> Double {
        rowCount += 1
        return rowCount
    }

    @inline(__always)
    private mutating func instant(of local: Double) -> Double {
        if let offset { return local - Double(offset) }
        self.local = local
        return wall?.instant(of: local) ?? local
    }

    /// Whether a row that gave no time has what a clock shows before it is set, such as 0.
    func isUnset(in record: Record) -> Bool {
        if kind == .stamp {
            return skipsUnsetDates && stamp(in: record)?.localSeconds(in: order).map(Stamp.isUnset) == true
        }
        return isDated && stamp(in: record) == nil && number(in: column, of: record) != nil
    }

    private func number(in column: Int, of record: Record) -> Double? {
        guard case .number(let number) = record.cell(record[column]) else { return nil }
        return number.point.isNaN || abs(number.comma) < abs(number.point) ? number.comma : number.point
    }

    private func stamp(in record: Record) -> Stamp? {
        let field = record[column]
        // A sheet may have the date only in the first row of its day.
        if field.isEmpty, timeOfDay != nil { return lastDate }
        switch kind {
        case .unix: return number(in: column, of: record).flatMap(Stamp.init(unix:))
        case .packed: return record.withBytes(of: field) { Stamp(packed: $0) }
        case .serial:
            // Day 0 is 30 December 1899, and the last is in the year 9999.
            guard let days = number(in: column, of: record), (2..<2_958_466).contains(days) else { return nil }
            return Stamp(
                form: .settled, first: 1899, second: 12, third: 30, seconds: (days * CivilDate.secondsPerDay).rounded())
        default: return record.stamp(field)
        }
    }

    private mutating func complete(_ stamp: inout Stamp, from record: Record) -> Bool {
        if let timeOfDay {
            lastDate = stamp
            guard let time = record.stamp(record[timeOfDay]), time.form == .undated else { return false }
            stamp.seconds = time.seconds
            stamp.offset = time.offset
        }
        if let meridiem, let seconds = stamp.seconds {
            let halfDay = CivilDate.secondsPerDay / 2
            let letter = record.withBytes(of: record[meridiem]) { $0.first.map { $0 | 0x20 } }
            let isAfternoon = letter == UInt8(ascii: "p")
            guard isAfternoon || letter == UInt8(ascii: "a") else { return false }
            stamp.seconds = seconds.truncatingRemainder(dividingBy: halfDay) + (isAfternoon ? halfDay : 0)
        }
        for (part, column) in parts {
            let month =
                part == 1 && record.cell(record[column]).isWord
                ? TimeWords.months[record.text(record[column]).lowercased()] : nil
            guard let value = month.map(Double.init) ?? number(in: column, of: record), (0...60).contains(value) else {
                return false
            }
            switch part {
            case 1: stamp.second = Int(value)
            case 2: stamp.third = Int(value)
            default: stamp.seconds = (stamp.seconds ?? 0) + value * Self.secondsByPart[part]
            }
        }
        return true
    }

    /// A time that jumps against the run of the rows by most of a day, or of a year, has passed midnight or New Year.
    private mutating func unwound(_ seconds: Double, cycle: Double) -> Double {
        let direction: Double = runsBackwards ? -1 : 1
        if (seconds - (lastInCycle ?? seconds)) * direction < -cycle / 2 { cyclesPassed += direction }
        lastInCycle = seconds
        return seconds + cyclesPassed * cycle
    }
}
