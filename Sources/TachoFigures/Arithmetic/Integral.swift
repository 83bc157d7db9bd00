/// The figures of readings that each count for as long as they stand.
struct Integral {
    /// The time for which any reading stood.
    private(set) var seconds: Double = 0
    /// The readings that stood in that time, with the one from before that was still standing at its start.
    private(set) var standing: Tally = Tally()
    private var underSteps: ExactSum = ExactSum()
    private var underLine: ExactSum = ExactSum()

    /// The area under the readings, in their unit times seconds: with each held until the next, or with lines between.
    func area(isHeld: Bool) -> Double { (isHeld ? underSteps : underLine).value }

    /// NaN if no reading stood.
    var mean: Double {
        guard seconds > 0, underSteps.value.isFinite else { return standing.mean }
        return (underSteps.value / seconds).clamped(standing.lowest, standing.highest)
    }

    /// Adds the `part` of a stretch.
    @inline(__always)
    mutating func add(_ part: Range<Double>, of stretch: Course.Stretch) {
        standing.add(Sample(time: stretch.start, value: stretch.value))
        guard case let length = part.upperBound - part.lowerBound, length > 0 else { return }
        seconds += length
        underSteps.add(stretch.value * length)
        let share = (part.lowerBound - stretch.start + length / 2) / (stretch.end - stretch.start)
        underLine.add((stretch.value + (stretch.endsRun ? 0 : (stretch.endValue - stretch.value) * share)) * length)
    }
}

extension Course {
    func integrals(in partition: Partition) -> [Integral] {
        var integrals = partition.filled(with: Integral())
        var walker = Partition.Walker(partition)
        forEachStretch(around: partition.span) { stretch in
            walker.forEachOverlap(from: stretch.start, to: stretch.end) { integrals[$1].add($0, of: stretch) }
        }
        return integrals
    }

    /// The seconds of each part that have data. The last reading of a run covers one step, so 24 hourly ones cover a day.
    func coveredSeconds(in partition: Partition) -> [Double] {
        var seconds = partition.filled(with: 0.0)
        var walker = Partition.Walker(partition)
        let step = isHeld ? 0 : rhythm.step
        var runStart = Double.nan
        func cover(until end: Double) {
            if !runStart.isNaN { walker.forEachOverlap(from: runStart, to: end) { seconds[$1] += $0.length } }
            runStart = .nan
        }
        var reached = -Double.infinity
        forEachStretch(around: partition.span, skims: Self.always) { stretch in
            if runStart.isNaN { runStart = stretch.start }
            reached = stretch.end
            if stretch.endsRun { cover(until: min(stretch.end + step, stretch.resumption)) }
        }
        cover(until: reached)
        return seconds
    }

    /// Gives `body` each reading that counts in a part, in order, with the seconds that it stands there if it is held.
    @inline(__always)
    func forEachReading(in partition: Partition, _ body: (Sample, _ seconds: Double, _ part: Int) -> Void) {
        var walker = Partition.Walker(partition)
        let isHeld = isHeld
        forEachStretch(around: partition.span) { stretch in
            walker.forEachOverlap(from: stretch.start, to: isHeld ? stretch.end : stretch.start) { span, part in
                body(Sample(time: span.lowerBound, value: stretch.value), span.upperBound - span.lowerBound, part)
            }
        }
    }
}
