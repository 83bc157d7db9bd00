/// Takes the cells of one series as a log streams by, in any order, and makes a ``Timeline`` of them.
package struct TimelineWriter: Sendable {
    package static let largestBlock: Int = 2048

    /// How many cells wait before they are packed. A log of very many series lowers it.
    package var blockSize: Int = largestBlock
    /// Numbers that mean that there is no reading.
    package var noData: [Double] = []
    package var clashes: Clashes = Clashes()
    /// The cells that wait.
    private var readings: SampleValues = SampleValues()
    private var times: SampleTimes = SampleTimes()
    private var blocks: [Block] = []
    private let scratch: Scratch

    package init(in scratch: Scratch) { self.scratch = scratch }

    /// `value` may be ``Sample/noData`` or ``Sample/blank``. Of two cells at one time, the later is the newer.
    package mutating func add(_ value: Double, at time: Double) {
        readings.append(value)
        times.append(time)
        if times.count >= blockSize { seal() }
    }

    /// The same for several `rows` of a column, with one of the `rowTimes` for each.
    package mutating func add(_ rows: Range<Int>, of column: SampleValues, at rowTimes: SampleTimes) {
        var rest = rows
        while !rest.isEmpty {
            let part = rest.prefix(max(blockSize - times.count, 1))
            readings.append(part, of: column)
            times.append(part.lowerBound - rows.lowerBound..<part.upperBound - rows.lowerBound, of: rowTimes)
            if times.count >= blockSize { seal() }
            rest = part.upperBound..<rest.upperBound
        }
    }

    package var hasReadings: Bool {
        (0..<times.count).contains { readings[$0].isFinite } || blocks.contains { $0.tally.count > 0 }
    }

    package mutating func finish() -> Timeline {
        seal()
        (readings, times) = (SampleValues(), SampleTimes())
        return Timeline(blocks, in: scratch)
    }

    private mutating func seal() {
        guard times.count > 0 else { return }
        for number in noData { readings.drop(number) }
        let rises = times.rises
        clashes.add(readings, at: times, rises: rises)
        if !rises { sort() }
        blocks.append(Block(readings, at: times, in: scratch))
        readings.removeAll()
        times.removeAll()
    }

    private mutating func sort() {
        var samples = (0..<times.count).map { Sample(time: times[$0], value: readings[$0]) }
        samples.sort { $0.time < $1.time }
        readings.removeAll()
        for sample in samples { readings.append(sample.value) }
        times = SampleTimes(samples.map { $0.time })
    }
}
