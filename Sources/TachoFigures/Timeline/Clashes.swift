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

    /// Cells whose time `rises` throughout can clash only at their ends.
    mutating func add(_ readings: SampleValues, at times: SampleTimes, rises: Bool) {
        func sample(_ index: Int) -> Sample { Sample(time: times[index], value: readings[index]) }
        let all = 0..<times.count
        guard rises, all.count > 2, times[0] >= newest.time, period == .always,
            let first = all.first(where: { sample($0).isReading }), let last = all.last(where: { sample($0).isReading })
        else {
            for index in all where period.contains(times[index]) && sample(index).isReading { add(sample(index)) }
            return
        }
        add(sample(first))
        newest = sample(last)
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
