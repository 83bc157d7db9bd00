/// A series' figures and the shape of its readings, gathered in any order and in bounded memory.
struct Timeline: Sendable {
    struct Sample: Sendable {
        /// A cell that says that there is no reading.
        static var gap: Double { .nan }
        /// An empty cell, which may only mean that the row is another sensor's.
        static var blank: Double { .infinity }

        var time: Double
        var value: Double
    }

    private struct Bucket {
        var low: Sample = Sample(time: .nan, value: .infinity)
        var high: Sample = Sample(time: .nan, value: -.infinity)
        var gap: Sample = Sample(time: .infinity, value: Sample.blank)
    }

    /// A bucket leaves at most three samples, and as many again are gathered before they are thinned once more.
    private static var samplesPerBucket: Int { 3 }

    private(set) var count: Int = 0
    private(set) var first: Sample = Sample(time: .infinity, value: 0)
    private(set) var last: Sample = Sample(time: -.infinity, value: 0)
    /// How often another number came with the time of the newest, which two sensors under one name would bring about.
    private(set) var clashes: Int = 0
    /// Whether another number came with the time of the oldest, after later ones.
    private(set) var startsAgain: Bool = false
    private var lowest: Double = .infinity
    private var highest: Double = -.infinity
    private var sum: Double = 0
    /// What rounding has taken from `sum`, so that the order of the rows does not show in it.
    private var lost: Double = 0
    private var oldestGap: Double = .infinity
    private var newestGap: Double = -.infinity
    private var blankCount: Int = 0
    private var samples: [Sample] = []
    /// The seconds in a bucket; 0 while every sample is kept.
    private var width: Double = 0
    private var sampleLimit: Int { bucketLimit.map { $0 &* Self.samplesPerBucket &* 2 } ?? .max }
    /// Once it is thinned, the bucket that the last number fell into. In a sorted log, the next one most likely does too.
    private var open: Bucket = Bucket()
    private var openTimes: Range<Double> = 0..<0

    /// The most buckets that it may be thinned to; nil keeps every sample.
    var bucketLimit: Int?

    var oldestTime: Double { min(first.time, oldestGap) }
    var newestTime: Double { max(last.time, newestGap) }

    init(bucketLimit: Int?) { self.bucketLimit = bucketLimit }

    /// Of two numbers at one time, the later row is the newer.
    @inline(__always)
    mutating func add(_ value: Double, at time: Double) {
        count &+= 1
        addToSum(value)
        if value < lowest { lowest = value }
        if value > highest { highest = value }
        if time == last.time {
            if value != last.value { clashes &+= 1 }
        } else if time == first.time, value != first.value {
            startsAgain = true
        }
        if time < first.time { first = Sample(time: time, value: value) }
        if time >= last.time { last = Sample(time: time, value: value) }
        if openTimes.contains(time) {
            Self.add(number: Sample(time: time, value: value), to: &open)
        } else {
            keep(number: Sample(time: time, value: value))
        }
    }

    private mutating func keep(number sample: Sample) {
        guard width > 0 else { return keep(sample) }
        closeBucket()
        if samples.count >= sampleLimit { thin() }
        let start = (sample.time / width).rounded(.down) * width
        openTimes = start..<start + width
        Self.add(number: sample, to: &open)
    }

    private mutating func closeBucket() {
        Self.empty(open, into: &samples)
        open = Bucket()
        openTimes = 0..<0
    }

    private static func empty(_ bucket: Bucket, into samples: inout [Sample]) {
        if bucket.low.value.isFinite { samples.append(bucket.low) }
        if bucket.high.value > bucket.low.value { samples.append(bucket.high) }
        if bucket.gap.time.isFinite { samples.append(bucket.gap) }
    }

    mutating func addGap(at time: Double, isBlank: Bool) {
        oldestGap = min(oldestGap, time)
        newestGap = max(newestGap, time)
        if isBlank { blankCount += 1 }
        keep(Sample(time: time, value: isBlank ? Sample.blank : Sample.gap))
    }

    @inline(__always)
    private mutating func addToSum(_ value: Double) {
        let total = sum + value
        let taken = total - sum
        lost += (sum - (total - taken)) + (value - taken)
        sum = total
    }

    @inline(__always)
    private mutating func keep(_ sample: Sample) {
        samples.append(sample)
        if samples.count >= sampleLimit { thin() }
    }

    /// Adds the readings of `other`, each times `factor`.
    mutating func merge(_ other: Timeline, times factor: Double) {
        if other.first.time < first.time { first = Sample(time: other.first.time, value: other.first.value * factor) }
        if other.last.time >= last.time { last = Sample(time: other.last.time, value: other.last.value * factor) }
        count += other.count
        blankCount += other.blankCount
        addToSum((other.sum + other.lost) * factor)
        lowest = min(lowest, other.lowest * factor)
        highest = max(highest, other.highest * factor)
        oldestGap = min(oldestGap, other.oldestGap)
        newestGap = max(newestGap, other.newestGap)
        width = max(width, other.width)
        samples += other.samples.lazy.map { Sample(time: $0.time, value: $0.value * factor) }
        finish()
    }

    /// Thins the samples if they are too many, and puts them in the order of time.
    mutating func finish() {
        if let bucketLimit, width > 0 || samples.count > bucketLimit * Self.samplesPerBucket { thin() }
        if zip(samples, samples.dropFirst()).contains(where: { $0.time > $1.time }) {
            samples.sort { $0.time < $1.time }
        }
        // The copy has no room to spare.
        if bucketLimit != nil { samples = samples.map { $0 } }
    }

    /// Buckets are a power of two wide and start at its multiples, so a wider one is made of whole narrower ones, and
    /// the order of the rows does not matter.
    private mutating func thin() {
        closeBucket()
        guard let bucketLimit, !samples.isEmpty else { return }
        let needed = max((newestTime - oldestTime) / Double(bucketLimit - 1), 1e-6)
        width = max(width, needed.binade == needed ? needed : needed.binade * 2)
        let perSecond = 1 / width
        let start = (oldestTime * perSecond).rounded(.down)
        var buckets = [Bucket](repeating: Bucket(), count: bucketLimit + 1)
        buckets.withUnsafeMutableBufferPointer { buckets in
            for sample in samples {
                Self.add(sample, to: &buckets[Int((sample.time * perSecond - start).clamped(0, Double(bucketLimit)))])
            }
        }
        samples.removeAll(keepingCapacity: true)
        for bucket in buckets { Self.empty(bucket, into: &samples) }
    }

    @inline(__always)
    private static func add(_ sample: Sample, to bucket: inout Bucket) {
        if sample.value.isFinite { return add(number: sample, to: &bucket) }
        let isSameKind = sample.value.isNaN == bucket.gap.value.isNaN
        if isSameKind ? sample.time < bucket.gap.time : sample.value.isNaN { bucket.gap = sample }
    }

    /// Of two equal numbers, the earlier stays.
    @inline(__always)
    private static func add(number sample: Sample, to bucket: inout Bucket) {
        if sample.value <= bucket.low.value, sample.value < bucket.low.value || sample.time < bucket.low.time {
            bucket.low = sample
        }
        if sample.value >= bucket.high.value, sample.value > bucket.high.value || sample.time < bucket.high.time {
            bucket.high = sample
        }
    }

    func value(reducedBy reduction: Reduction) -> Double? {
        if reduction == .count { return Double(count) }
        guard count > 0 else { return nil }
        let value: Double? =
            switch reduction {
            case .first: first.value
            case .last: last.value
            case .min: lowest
            case .max: highest
            case .sum: sum + lost
            case .mean: sum.isFinite ? ((sum + lost) / Double(count)).clamped(lowest, highest) : nil
            case .change: last.value - first.value
            default: reduction.percentile.flatMap(percentile)
            }
        return value?.isFinite == true ? value : nil
    }

    private func percentile(_ rank: Double) -> Double? {
        guard width == 0 else { return nil }
        let values = samples.lazy.map(\.value).filter(\.isFinite).sorted()
        guard !values.isEmpty else { return nil }
        let position = rank / 100 * Double(values.count - 1)
        let below = values[Int(position)]
        return below + (values[Int(position.rounded(.up))] - below) * (position - position.rounded(.down))
    }

    /// Whether, for readings that come at a steady rate, several are overdue by `time`.
    func hasStopped(by time: Double) -> Bool {
        let times = withGaps().lazy.filter { $0.value.isFinite }.map(\.time)
        return count > 0 && time - last.time > Rhythm(of: times, width: width).pause
    }

    /// The samples from the first number to the last, with one gap for each run of missing readings or pause.
    func withGaps() -> [Sample] {
        guard count > 0 else { return [] }
        var all = samples
        if width > 0 {
            all = all.filter {
                $0.value.isFinite
                    ? $0.time != first.time && $0.time != last.time || $0.value == lowest || $0.value == highest : true
            }
            if !all.contains(where: { $0.time == first.time && $0.value == first.value }) { all.insert(first, at: 0) }
            if !all.contains(where: { $0.time == last.time && $0.value == last.value }) { all.append(last) }
            all.sort { $0.time < $1.time }
        }
        let rhythm = Rhythm(of: all.lazy.filter { $0.value.isFinite }.map(\.time), width: width)
        let blanksAreRare = width > 0 && blankCount * 10 < count
        let longestWait = blankCount > count ? rhythm.pause : rhythm.skippedBeat
        var result: [Sample] = []
        var missing: Sample?
        for sample in all {
            guard sample.value.isFinite else {
                if missing == nil || (sample.value.isNaN && missing?.value.isNaN == false) { missing = sample }
                continue
            }
            let interval = sample.time - (result.last?.time ?? sample.time)
            if let missing, missing.value.isNaN || blanksAreRare || interval > longestWait {
                result.append(missing)
            } else if interval > rhythm.pause {
                result.append(Sample(time: sample.time - interval / 2, value: Sample.gap))
            }
            result.append(sample)
            missing = nil
        }
        return newestGap > last.time ? result + [Sample(time: newestGap, value: Sample.gap)] : result
    }
}

/// How far apart a series' readings usually are.
private struct Rhythm {
    /// Past this, an empty cell is a reading that is missing, and not a row of a sensor that is read more often.
    private(set) var skippedBeat: Double = 0
    /// Past this, the logger was off. A log of events, with no steady beat, has no pauses.
    private(set) var pause: Double = .infinity

    init(of times: some Collection<Double>, width: Double) {
        let intervals = zip(times, times.dropFirst()).map { $1 - $0 }.filter { $0 > 0 }.sorted()
        guard intervals.count >= 2 else { return }
        let usual = intervals[(intervals.count - 1) / 2]
        let long = intervals[(intervals.count - 1) * 4 / 5]
        // What is left of two neighbouring buckets may be almost two widths apart.
        skippedBeat = max(intervals[(intervals.count - 1) / 4] * 1.5, width * 2)
        if intervals.count >= 4, long <= max(usual * 1.5, width * 2) { pause = max(long * 3.5, width * 3) }
    }
}
