/// Up to a few thousand samples in the order of time, packed, with the tally of their readings.
struct Block: Sendable {
    let count: Int
    /// The times of its first and last sample.
    let start, end: Double
    let tally: Tally
    let blankCount: Int
    /// The time from each sample to the next, if that is always the same. The times then take no bytes.
    let spacing: Double?
    /// The longest time from one sample to the next; infinite if any sample is no reading.
    let longestInterval: Double
    /// The first of its lowest readings, and the first of its highest.
    let extremes: (low: Sample, high: Sample)
    private let times: Packing?
    private let values: Packing
    private let bytes: Scratch.Item

    /// `samples` are in order, and there is at least one.
    init(_ samples: [Sample], in scratch: Scratch) {
        let first = samples[0].time
        let step = samples.count > 1 ? samples[1].time - first : 0
        var tally = Tally()
        var blankCount = 0
        var isEven = true
        for index in samples.indices {
            let sample = samples[index]
            if sample.time != first + Double(index) * step { isEven = false }
            if sample.isReading { tally.add(sample) } else if sample.value == Sample.blank { blankCount &+= 1 }
        }
        count = samples.count
        start = first
        end = samples[samples.count - 1].time
        spacing = isEven ? step : nil
        let intervals = zip(samples.dropFirst(), samples).lazy.map { $0.time - $1.time }
        longestInterval = tally.count < samples.count ? .infinity : isEven ? step : intervals.max() ?? 0
        extremes = (
            samples.first { $0.value == tally.lowest } ?? tally.first,
            samples.first { $0.value == tally.highest } ?? tally.first
        )
        self.tally = tally
        self.blankCount = blankCount

        var packed: [UInt8] = []
        let range = tally.count > 0 ? tally.lowest...tally.highest : 0...0
        values = Packing(samples, field: { $0.value }, in: range, into: &packed)
        times = isEven ? nil : Packing(samples, field: { $0.time }, in: start...end, into: &packed)
        bytes = scratch.store(packed)
    }

    /// The most decimals that any reading has; nil if that is more than six.
    var decimals: Int? { values.decimals }

    /// Its first and last reading, with its extremes between them in the order of time.
    var landmarks: [Sample] {
        let inner = [extremes.low, extremes.high].filter { $0.time > start && $0.time < end }
        return [tally.first] + inner.sorted { $0.time < $1.time } + [tally.last]
    }

    /// Should its file have become unreadable, it is a stretch with no data.
    var samples: [Sample] {
        guard let packed = bytes.load() else { return [start, end].map { Sample(time: $0, value: Sample.noData) } }
        let start = start
        let step = spacing ?? 0
        return packed.withUnsafeBytes { packed in
            [Sample](unsafeUninitializedCapacity: count) { samples, filled in
                let samples = samples
                values.unpack(packed, count: count) { samples[$0] = Sample(time: start + Double($0) * step, value: $1) }
                let rest = UnsafeRawBufferPointer(rebasing: packed[(count * values.width)...])
                times?.unpack(rest, count: count) { samples[$0].time = $1 }
                filled = count
            }
        }
    }
}
