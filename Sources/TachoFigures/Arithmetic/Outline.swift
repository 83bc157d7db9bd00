/// The shape of a series for drawing: its first and last reading, and the lowest and highest of each stretch of time.
struct Outline {
    private struct Bucket {
        var low: Sample = Sample(time: .nan, value: .infinity)
        var high: Sample = Sample(time: .nan, value: -.infinity)
        /// The time of its first gap.
        var gap: Double = .nan
    }

    /// The seconds in a bucket; 0 keeps every reading.
    private var width: Double = 0
    private var samples: [Sample] = []
    private var bucket: Bucket = Bucket()
    private var bucketEnd: Double = -.infinity
    private var last: Sample = Sample(time: .nan, value: .nan)

    /// A bucket leaves up to three samples, so fewer readings than that are all kept.
    init(of tally: Tally, bucketLimit: Int?) {
        guard let bucketLimit, tally.count > 3 * bucketLimit else { return }
        // A width that is a power of two has edges that are exact.
        let needed = max((tally.last.time - tally.first.time) / Double(bucketLimit - 1), 1e-6)
        width = needed.binade == needed ? needed : needed.binade * 2
    }

    /// Of two equal readings in a bucket, the earlier stays.
    @inline(__always)
    mutating func add(_ reading: Sample) {
        if reading.time >= bucketEnd { return start(with: reading) }
        if reading.value < bucket.low.value { bucket.low = reading }
        if reading.value > bucket.high.value { bucket.high = reading }
        last = reading
    }

    mutating func addGap(at time: Double) {
        if width > 0, time < bucketEnd {
            if bucket.gap.isNaN { bucket.gap = time }
        } else {
            closeBucket()
            if samples.last?.isReading != false { samples.append(Sample(time: time, value: Sample.noData)) }
        }
    }

    mutating func finish() -> [Sample] {
        closeBucket()
        if last.isReading, samples.last(where: \.isReading)?.time != last.time {
            samples.insert(last, at: samples.partition { $0.time > last.time })
        }
        return samples
    }

    private mutating func start(with reading: Sample) {
        closeBucket()
        if width == 0 || !last.isReading {
            samples.append(reading)
        } else {
            bucket = Bucket(low: reading, high: reading)
            bucketEnd = ((reading.time / width).rounded(.down) + 1) * width
        }
        last = reading
    }

    private mutating func closeBucket() {
        guard bucket.low.isReading else { return }
        var kept = bucket.high.value > bucket.low.value ? [bucket.low, bucket.high] : [bucket.low]
        if !bucket.gap.isNaN { kept.append(Sample(time: bucket.gap, value: Sample.noData)) }
        samples += kept.sorted { $0.time < $1.time }
        bucket = Bucket()
        bucketEnd = -.infinity
    }
}

extension Course {
    /// The readings of `partition`, thinned to `bucketLimit` buckets, with a sample of no data in each gap or break.
    func outline(in partition: Partition, bucketLimit: Int?) -> [Sample] {
        let whole = timeline.tallies(in: partition).reduce(into: Tally()) { $0.add($1) }
        var outline = Outline(of: whole, bucketLimit: bucketLimit)
        var walker = Partition.Walker(partition)
        let period = partition.span
        let isHeld = isHeld
        if let start = timeline.span?.lowerBound, period.contains(start), whole.count > 0, startsMissing {
            outline.addGap(at: start)
        }
        // The piece that the last reading was in.
        var current: Range<Double> = 0..<0
        let isCoarse =
            bucketLimit != nil && partition.pieces.count == 1 && whole.count * 10 > timeline.tally.count * 9
            && timeline.hasFineBlocks
        func skims(_ block: Block) -> Bool { isCoarse && period.contains(block.start) && period.contains(block.end) }
        forEachStretch(around: period, skims: skims) { stretch in
            if stretch.start >= current.lowerBound, stretch.end < current.upperBound {
                outline.add(Sample(time: stretch.start, value: stretch.value))
            } else {
                walker.forEachOverlap(from: stretch.start, to: isHeld ? stretch.end : stretch.start) { span, _ in
                    let piece = partition.pieces[partition.pieces.partition { $0.span.upperBound > span.lowerBound }]
                    if !current.isEmpty, piece.span != current { outline.addGap(at: current.upperBound) }
                    current = piece.span
                    outline.add(Sample(time: span.lowerBound, value: stretch.value))
                }
            }
            guard stretch.endsRun, current.contains(stretch.end) else { return }
            if stretch.missing < current.upperBound {
                outline.addGap(at: stretch.missing)
            } else if stretch.resumption < current.upperBound {
                outline.addGap(at: (stretch.start + stretch.resumption) / 2)
            }
        }
        return outline.finish()
    }
}
