/// Takes the cells of one series as a log streams by, in any order, and makes a ``Timeline`` of them.
@usableFromInline package struct TimelineWriter: Sendable {
    package static let largestBlock: Int = 2048

    @usableFromInline var open: [Sample] = []
    /// How many samples wait before they are packed. A log of very many series lowers it.
    @usableFromInline package var blockSize: Int = largestBlock
    /// Numbers that mean that there is no reading.
    package var noData: [Double] = []
    package var clashes: Clashes = Clashes()
    private var blocks: [Block] = []
    private let scratch: Scratch

    package init(in scratch: Scratch) { self.scratch = scratch }

    /// `value` may be ``Sample/noData`` or ``Sample/blank``. Of two cells at one time, the later is the newer.
    @inlinable @inline(__always)
    package mutating func add(_ value: Double, at time: Double) {
        open.append(Sample(time: time, value: value))
        if open.count >= blockSize { seal() }
    }

    package var hasReadings: Bool { open.contains(where: \.isReading) || blocks.contains { $0.tally.count > 0 } }

    package mutating func finish() -> Timeline {
        seal()
        open = []
        return Timeline(blocks, in: scratch)
    }

    @usableFromInline mutating func seal() {
        guard !open.isEmpty else { return }
        for number in noData {
            for index in open.indices where open[index].value == number { open[index].value = Sample.noData }
        }
        let rises = open.indices.dropFirst().allSatisfy { open[$0 - 1].time < open[$0].time }
        clashes.add(open, rises: rises)
        if !rises { open.sort { $0.time < $1.time } }
        blocks.append(Block(open, in: scratch))
        open.removeAll(keepingCapacity: true)
    }
}

/// Watches, in the order of the rows, for different readings at one time, as two sensors under one name would give.
package struct Clashes: Sendable {
    /// The times that count.
    package var period: Range<Double> = .always
    /// Whether another reading came with the time of the oldest, after later ones.
    package private(set) var startsAgain: Bool = false
    private var count: Int = 0
    private var readingCount: Int = 0
    private var oldest: Sample = Sample(time: .infinity, value: 0)
    private var newest: Sample = Sample(time: -.infinity, value: 0)

    /// Whether they are too many to be a clock's doing.
    package var areMany: Bool { count * 10 > readingCount }

    /// Samples whose time `rises` throughout can clash only at their ends.
    fileprivate mutating func add(_ samples: [Sample], rises: Bool) {
        guard rises, samples.count > 2, samples[0].time >= newest.time, period == .always,
            let first = samples.firstIndex(where: \.isReading), let last = samples.lastIndex(where: \.isReading)
        else {
            for sample in samples where sample.isReading && period.contains(sample.time) { add(sample) }
            return
        }
        add(samples[first])
        newest = samples[last]
        readingCount += last - first
    }

    private mutating func add(_ sample: Sample) {
        readingCount += 1
        if sample.time == newest.time {
            if sample.value != newest.value { count += 1 }
        } else if sample.time == oldest.time, sample.value != oldest.value {
            startsAgain = true
        }
        if sample.time < oldest.time { oldest = sample }
        if sample.time >= newest.time { newest = sample }
    }
}
