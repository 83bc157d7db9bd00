/// A trend thinned for one width: in each bucket of time, its mean, lowest and highest. Its size follows that width.
package struct Trace: Sendable {
    /// One bucket, or one reading where they are far enough apart. Steps are two points at one time.
    package struct Point: Sendable {
        package var time, mean, low, high: Double

        package init(time: Double, mean: Double, low: Double, high: Double) {
            (self.time, self.mean, self.low, self.high) = (time, mean, low, high)
        }

        package init(time: Double, value: Double) { self.init(time: time, mean: value, low: value, high: value) }
    }

    /// However wide it is drawn, it needs no more buckets than this.
    package static let mostBuckets: CGFloat = 2000

    /// In inks, a line that turns more often than once in so many points runs together into a smear.
    package static let narrowestInkedBucket: CGFloat = 3

    /// The stretches between gaps.
    package var runs: [[Point]] = []
    /// Those that are wide enough to be seen, which leaves out the pauses that the axis has closed up.
    package private(set) var gaps: [Range<Double>] = []
    /// The true extremes and the newest reading; nil with no readings.
    package private(set) var lowest, highest, latest: Sample?

    package init(runs: [[Point]]) { self.runs = runs }

    /// A bucket is at least `narrowest` of the `width`.
    package init(of trend: Trend, on axis: TimeAxis, width: CGFloat, narrowest: CGFloat = TimeAxis.narrowestBucket) {
        let signal = trend.signal
        let visible = axis.resolution(width: width) * narrowest
        let period = trend.period.clamped(to: axis.span.lowerBound..<axis.span.upperBound.nextUp)
        let wide = trend.gaps.filter { $0.length >= visible }
        gaps = axis.visible(wide, width: width, narrowest: narrowest)
        let stretches = Self.stretches(
            of: period, outside: wide + Self.breaks(in: signal, period: period, from: visible))
        let buckets = axis.periods(of: axis.bucketStep(width: width, narrowest: narrowest))
        let pieces = stretches.map { stretch in
            buckets[buckets.partition { $0.upperBound > stretch.lowerBound }...]
                .prefix { $0.lowerBound < stretch.upperBound }.map { $0.clamped(to: stretch) }
        }
        var summaries = signal.summaries(in: pieces.flatMap { $0 })[...]
        var extremes: (low: (Range<Double>, Double)?, high: (Range<Double>, Double)?)
        for stretch in pieces {
            var run: [Point] = []
            for (piece, summary) in zip(stretch, summaries) where !summary.lowest.isNaN {
                if summary.lowest < extremes.low?.1 ?? .infinity { extremes.low = (piece, summary.lowest) }
                if summary.highest > extremes.high?.1 ?? -.infinity { extremes.high = (piece, summary.highest) }
                let end = signal.isHeld ? max(min(piece.upperBound, signal.logEnd), summary.last.time) : nil
                Self.add(summary, from: piece.lowerBound, heldUntil: end, to: &run)
                latest = Sample(time: end ?? summary.last.time, value: trend.convert(summary.last.value))
            }
            summaries = summaries.dropFirst(stretch.count)
            if !run.isEmpty { runs.append(run.map { Self.converted($0, by: trend) }) }
        }
        if let latest, latest.time > runs.last?.last?.time ?? .infinity {
            runs[runs.count - 1].append(Point(time: latest.time, value: latest.value))
        }
        let found = [extremes.low, extremes.high].compactMap { $0 }.map { piece, value in
            Sample(time: trend.time(ofExtreme: value, in: piece), value: trend.convert(value))
        }
        (lowest, highest) = (found.min { $0.value < $1.value }, found.max { $0.value < $1.value })
    }

    /// The same with each point standing until the next.
    package var stepped: Trace {
        var trace = self
        trace.runs = runs.map { run in
            zip(run, run.dropFirst()).flatMap { point, next in
                [point, Point(time: next.time, mean: point.mean, low: point.low, high: point.high)]
            } + run.suffix(1)
        }
        return trace
    }

    /// The times that a schedule leaves out, where they last at least `least`.
    private static func breaks(in signal: Signal, period: Range<Double>, from least: Double) -> [Range<Double>] {
        guard let spans = signal.spans(in: period) else { return [] }
        return zip(spans, spans.dropFirst()).filter { $1.lowerBound - $0.upperBound >= least }
            .map { $0.upperBound..<$1.lowerBound }
    }

    /// A gap begins at a reading, which belongs to the stretch before it.
    private static func stretches(of period: Range<Double>, outside gaps: [Range<Double>]) -> [Range<Double>] {
        var stretches: [Range<Double>] = []
        var start = period.lowerBound
        for gap in gaps.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if gap.lowerBound >= start { stretches.append(start..<gap.lowerBound.nextUp) }
            start = max(start, gap.upperBound)
        }
        return (stretches + [start..<Double.infinity]).map { $0.clamped(to: period) }.filter { !$0.isEmpty }
    }

    private static func add(_ bucket: Signal.Summary, from start: Double, heldUntil end: Double?, to run: inout [Point])
    {
        func point(at time: Double) -> Point {
            // The sum of the largest numbers overflows, and then they have no mean.
            let mean = bucket.mean.isNaN ? bucket.lowest / 2 + bucket.highest / 2 : bucket.mean
            return Point(time: time, mean: mean, low: bucket.lowest, high: bucket.highest)
        }
        guard let end else { return run.append(point(at: (bucket.first.time + bucket.last.time) / 2)) }
        let begin = max(start, bucket.first.time)
        let change = max(bucket.last.time, begin)
        let steps =
            bucket.count > 1
            ? [point(at: begin), point(at: change)]
            : [begin, change].map { Point(time: $0, value: bucket.first.value) }
        for point in steps + [change, end].map({ Point(time: $0, value: bucket.last.value) }) {
            // A level that goes on needs only its two ends.
            let isLevel = run.count > 1 && run.suffix(2).allSatisfy { $0.low == point.high && $0.high == point.low }
            if isLevel { run[run.count - 1] = point } else { run.append(point) }
        }
    }

    private static func converted(_ point: Point, by trend: Trend) -> Point {
        let ends = (trend.convert(point.low), trend.convert(point.high))
        return Point(
            time: point.time, mean: trend.convert(point.mean), low: min(ends.0, ends.1), high: max(ends.0, ends.1))
    }
}
