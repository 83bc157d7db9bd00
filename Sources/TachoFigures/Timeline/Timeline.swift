/// Every cell of one series in the order of time, packed so that it can be gone through again for each question.
package struct Timeline: Sendable {
    package static let empty: Timeline = Timeline([Sample]())

    let blocks: [Block]
    /// That of all its readings.
    package let tally: Tally
    private let scratch: Scratch

    /// Puts `blocks`, which are in the order of their rows, into the order of time.
    init(_ blocks: [Block], in scratch: Scratch) {
        self.scratch = scratch
        self.blocks = BlockSorter(scratch: scratch).sorted(blocks)
        tally = self.blocks.reduce(into: Tally()) { $0.add($1.tally) }
    }

    /// A timeline that is held in memory.
    package init(_ samples: some Sequence<Sample>) {
        var writer = TimelineWriter(in: Scratch(memoryLimit: .max))
        for sample in samples { writer.add(sample.value, at: sample.time) }
        self = writer.finish()
    }

    /// One timeline of all `parts`, of which there is at least one. Where two meet, the later part's cell is the newer.
    package init(joining parts: [Timeline]) {
        guard parts.count > 1 else {
            self = parts[0]
            return
        }
        let ordered = parts.filter { !$0.blocks.isEmpty }.sorted { $0.blocks[0].start < $1.blocks[0].start }
        self.init(ordered.flatMap(\.blocks), in: parts[0].scratch)
    }

    /// From its first cell to its last; nil if it has none.
    package var span: ClosedRange<Double>? { blocks.first.map { $0.start...blocks[blocks.count - 1].end } }

    var blankCount: Int { blocks.reduce(0) { $0 + $1.blankCount } }

    /// Whether any cell said that there is no reading, as opposed to being empty.
    package var hasNoData: Bool { blocks.contains { $0.count > $0.tally.count + $0.blankCount } }

    /// The most decimals that any reading has; nil if that is more than six.
    package var decimals: Int? {
        blocks.reduce(0) { most, block in most.flatMap { most in block.decimals.map { max(most, $0) } } }
    }

    /// Whether all its cells are the same time apart, but perhaps for where one block meets the next.
    var isEven: Bool { blocks.allSatisfy { $0.count == 1 || ($0.spacing != nil && $0.spacing == blocks[0].spacing) } }

    /// Whether its blocks are so many that each is finer than a drawing or a first look can show.
    var hasFineBlocks: Bool { blocks.count >= 400 }

    /// The first index whose block ends at or after `time`.
    func firstBlock(reaching time: Double) -> Int { blocks.partition { $0.end >= time } }

    /// The time of its first cell in `period`.
    package func oldestTime(in period: Range<Double>) -> Double? {
        guard let block = blocks[firstBlock(reaching: period.lowerBound)...].first else { return nil }
        let start = period.lowerBound
        let time = block.start >= start ? block.start : block.samples.first { $0.time >= start }?.time
        return time.flatMap { period.contains($0) ? $0 : nil }
    }

    /// The time of its last cell in `period`.
    package func newestTime(in period: Range<Double>) -> Double? {
        guard let block = blocks[..<blocks.partition { $0.start >= period.upperBound }].last else { return nil }
        let time = block.end < period.upperBound ? block.end : block.samples.last { $0.time < period.upperBound }?.time
        return time.flatMap { period.contains($0) ? $0 : nil }
    }

    /// The time of its last reading before `end`.
    package func newestReading(before end: Double) -> Double? {
        for block in blocks[..<blocks.partition { $0.start >= end }].reversed() where block.tally.count > 0 {
            if block.tally.last.time < end { return block.tally.last.time }
            if let sample = block.samples.last(where: { $0.isReading && $0.time < end }) { return sample.time }
        }
        return nil
    }

    /// The same cells with other values. `change` is given each reading, and the readings before and after it.
    package func mapReadings(_ change: (_ before: Double?, _ reading: Double, _ after: Double?) -> Double) -> Timeline {
        var writer = TimelineWriter(in: scratch)
        var before: Double?
        for index in blocks.indices {
            let samples = blocks[index].samples
            for (place, sample) in samples.enumerated() {
                guard sample.isReading else {
                    writer.add(sample.value, at: sample.time)
                    continue
                }
                let after =
                    samples[(place + 1)...].first(where: \.isReading)
                    ?? blocks[(index + 1)...].first { $0.tally.count > 0 }?.tally.first
                writer.add(change(before, sample.value, after?.value), at: sample.time)
                before = sample.value
            }
        }
        return writer.finish()
    }
}

extension RandomAccessCollection where Index == Int {
    /// The first index whose element `isPast`, in a collection where all later ones are too.
    @inlinable package func partition(where isPast: (Element) -> Bool) -> Int {
        var low = startIndex
        var high = endIndex
        while low < high {
            let middle = (low + high) / 2
            if isPast(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}

extension Range<Double> {
    /// All of time.
    package static var always: Range<Double> { -.infinity ..< .infinity }

    package var length: Double { upperBound - lowerBound }
}
