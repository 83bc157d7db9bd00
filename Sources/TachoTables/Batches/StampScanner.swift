/// Reads the stamps of one column, of which most differ from the one before only in their minutes and seconds.
///
/// A stamp that is parsed becomes the model for those that follow, however it is spelled. With `m` and `s` for the
/// digits that may change, `4.3.2031 06:15:00 +0100` stands for every `4.3.2031 06:mm:ss +0100`.
struct StampScanner {
    /// What a column gives of its rows' times.
    enum Part { case whole, date, timeOfDay }

    /// For each row, the seconds since 1970 or since midnight, as they were written. NaN where its cell is no such stamp,
    /// or has another offset than the first.
    private(set) var seconds: [Double] = []
    private(set) var offset: Int?

    init(_ cells: GridCells, column: Int, giving part: Part, order: DateOrder) {
        var firstOffset: Int??
        seconds = [Double](unsafeUninitializedCapacity: cells.rows.count) { seconds, count in
            while count < cells.rows.count {
                let row = count
                seconds[row] = .nan
                count += 1
                guard let cell = cells[row, column], var stamp = Stamp(cell), let days = stamp.days(in: order),
                    part == .timeOfDay ? stamp.form == .undated : stamp.cycle == nil
                else { continue }
                if part == .date { (stamp.seconds, stamp.offset, stamp.minuteIndex) = (nil, nil, nil) }
                if firstOffset == nil { firstOffset = .some(stamp.offset) }
                guard firstOffset == .some(stamp.offset) else { continue }
                let midnight = Double(days) * CivilDate.secondsPerDay
                seconds[row] = midnight + (stamp.seconds ?? 0)
                if let model = StampModel(stamp, cell, row: row, column: column, of: cells) {
                    count = model.read(column, of: cells, from: count, after: midnight, into: seconds)
                }
            }
        }
        offset = firstOffset ?? nil
    }
}
