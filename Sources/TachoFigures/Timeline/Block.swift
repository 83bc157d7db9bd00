/// Up to a few thousand samples in the order of time, packed, with the tally of their readings.
struct Block: Sendable {
    /// Its samples, to be read in place.
    struct Cells {
        fileprivate let start, spacing: Double
        /// Nil if they are evenly spaced.
        fileprivate let times: PackedColumn?
        fileprivate let values: PackedColumn

        @inline(__always)
        func time(at index: Int) -> Double { times?[index] ?? start + Double(index) * spacing }

        func tally(of indices: Range<Int>) -> Tally { values.tally(of: indices) { time(at: $0) } }

        /// The first of `indices` whose time is at or after `time`. The nearer it is, the sooner it is found.
        func firstIndex(reaching time: Double, among indices: Range<Int>) -> Int {
            var near = indices.prefix(1)
            while near.upperBound < indices.upperBound, self.time(at: near.upperBound - 1) < time {
                near = near.upperBound..<min(near.upperBound + 2 * near.count, indices.upperBound)
            }
            return near.partition { self.time(at: $0) >= time }
        }
    }

    let count: Int
    /// The times of its first and last sample.
    let start, end: Double
    let tally: Tally
    let blankCount: Int
    /// The time from each sample to the next, if that is always the same. The times then take no bytes.
    let spacing: Double?
    /// The longest time from one sample to the next; infinite if any sample is no reading.
    let longestInterval: Double
    /// The times of the first of its lowest readings, and of the first of its highest.
    private let extremeTimes: (low: Double, high: Double)
    private let times: Packing?
    private let values: Packing
    private let bytes: Scratch.Item

    /// The times are in order, and there is at least one.
    init(_ readings: SampleValues, at times: SampleTimes, in scratch: Scratch) {
        let count = times.count
        var packed: [UInt8] = []
        let values = Packing(readings, into: &packed)
        func sumUp(_ bytes: UnsafeRawPointer) -> (Tally, (low: Double, high: Double)) {
            let column = PackedColumn(packing: values, bytes: bytes)
            let tally = column.tally(of: 0..<count) { times[$0] }
            func time(of reading: Double) -> Double {
                tally.count > 0 ? times[column.firstIndex(of: reading, count: count)] : .nan
            }
            return (tally, (time(of: tally.lowest), time(of: tally.highest)))
        }
        (tally, extremeTimes) = sumUp(packed)
        self.count = count
        self.values = values
        (start, end) = (times[0], times[count - 1])
        spacing = times.spacing
        blankCount = tally.count < count ? readings.blankCount : 0
        longestInterval = tally.count < count ? .infinity : times.longestInterval
        self.times = spacing == nil ? Packing(times.listed, into: &packed) : nil
        bytes = scratch.store(packed)
    }

    /// The most decimals that any reading has; nil if that is more than six.
    var decimals: Int? { values.decimals }

    /// Puts its first and last reading into `samples`, with its extremes between them in the order of time.
    func copyLandmarks(to samples: inout [Sample]) {
        let low = Sample(time: extremeTimes.low, value: tally.lowest)
        let high = Sample(time: extremeTimes.high, value: tally.highest)
        let (earlier, later) = high.time < low.time ? (high, low) : (low, high)
        samples.removeAll(keepingCapacity: true)
        samples.append(tally.first)
        if earlier.time > start, earlier.time < end { samples.append(earlier) }
        if later.time > start, later.time < end { samples.append(later) }
        samples.append(tally.last)
    }

    /// Should its file have become unreadable, it is a stretch with no data.
    var samples: [Sample] {
        withCells { cells in
            [Sample](unsafeUninitializedCapacity: count) { samples, filled in
                let samples = samples
                cells.values.forEach(0..<count) {
                    samples[$0] = Sample(time: cells.start + Double($0) * cells.spacing, value: $1)
                }
                cells.times?.forEach(0..<count) { samples[$0].time = $1 }
                filled = count
            }
        } ?? [start, end].map { Sample(time: $0, value: Sample.noData) }
    }

    /// Nil if its file has become unreadable.
    @inline(__always) @discardableResult
    func withCells<Result>(_ body: (Cells) -> Result) -> Result? {
        bytes.withBytes { bytes in
            let times = times.map { PackedColumn(packing: $0, bytes: bytes + count * values.width) }
            return body(
                Cells(
                    start: start, spacing: spacing ?? 0, times: times,
                    values: PackedColumn(packing: values, bytes: bytes)))
        }
    }
}
