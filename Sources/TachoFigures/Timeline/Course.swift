/// A timeline as time that is covered: each reading stands until the next, unless a gap follows it.
///
/// ```text
/// readings   5    6    6              7    –    8
/// stretches  ├────┼────┤              |         ├───
///                      └─ a pause ────┘    └ no data
/// ```
package struct Course: Sendable {
    /// The time for which one reading stands.
    struct Stretch {
        let start: Double
        let value: Double
        /// The next reading's time; before a gap, its own. A held reading stands until a cell of no data or the log's end.
        let end: Double
        /// The reading at `end`; NaN if a gap or nothing follows.
        let endValue: Double
        /// The next reading's time, whether a gap lies before that or not; infinite after the last.
        let resumption: Double
        /// The time of the first cell after it that lacks a reading which was due; NaN if there is none.
        let missing: Double

        var endsRun: Bool { endValue.isNaN }
    }

    package let timeline: Timeline
    package let rhythm: Rhythm
    /// Whether it is logged only when it changes, so that no pause is a gap.
    package var isHeld: Bool = false
    /// The time of the whole log's newest row.
    package var logEnd: Double
    /// Whether an empty cell can be a missing reading. Among events, many of them are the rows of other sensors.
    private let mindsBlanks: Bool

    package init(_ timeline: Timeline) {
        self.timeline = timeline
        let times = timeline.blocks.lazy.flatMap { block in block.samples.compactMap { $0.isReading ? $0.time : nil } }
        var rhythm = Rhythm(times: times)
        // Most logs lack too little time to hold a slower stretch, and are spared the pass.
        let lack = timeline.tally.last.time - timeline.tally.first.time - Double(timeline.tally.count) * rhythm.step
        if rhythm.isSteady, lack > Double(Rhythm.slowRun) * rhythm.step { rhythm.allowForSlowerRates(in: times) }
        self.rhythm = rhythm
        logEnd = timeline.span?.upperBound ?? 0
        mindsBlanks = rhythm.isSteady || timeline.blankCount * 2 < max(timeline.tally.count, 3)
    }

    /// Goes through the readings of `period` in order, from at least one before it to at least one after it.
    ///
    /// A block that has no gap, and that `skims` allows, is not unpacked. Its ends and its extremes stand for it.
    @inline(__always)
    func forEachStretch(
        around period: Range<Double>, skims: (Block) -> Bool = { _ in false }, _ body: (Stretch) -> Void
    ) {
        let blocks = timeline.blocks
        let inside = timeline.firstBlock(reaching: period.lowerBound)
        let first = blocks[..<inside].lastIndex { $0.tally.count > 0 } ?? 0
        let isHeld = isHeld
        let pause = isHeld ? .infinity : rhythm.pause
        let wait = isHeld ? -.infinity : rhythm.wait
        let mindsBlanks = mindsBlanks && !isHeld
        var open = Sample(time: .nan, value: .nan)
        var missing = Double.nan
        var samples: [Sample] = []
        for block in blocks[first...] {
            let isSkimmed =
                block.count > 4 && block.longestInterval.isFinite && block.longestInterval <= pause && skims(block)
            if isSkimmed { block.copyLandmarks(to: &samples) } else { samples = block.samples }
            for sample in samples {
                guard sample.isReading else {
                    if missing.isNaN, sample.value.isNaN || mindsBlanks { missing = sample.time }
                    continue
                }
                if open.isReading {
                    let interval = sample.time - open.time
                    let isGap = interval > (missing.isNaN ? pause : wait) && !(isSkimmed && sample.time > block.start)
                    body(
                        Stretch(
                            start: open.time, value: open.value,
                            end: !isGap ? sample.time : isHeld ? missing : open.time,
                            endValue: isGap ? .nan : sample.value, resumption: sample.time,
                            missing: isGap ? missing : .nan))
                    if open.time > period.upperBound { return }
                }
                open = sample
                missing = .nan
            }
        }
        guard open.isReading else { return }
        let end = isHeld ? (missing.isNaN ? max(logEnd, open.time) : missing) : open.time
        // The last cell stands where the next reading would, so it is half as far from the last as a beat that is skipped.
        let isDue = (timeline.span?.upperBound ?? 0) - open.time > wait / 2
        body(
            Stretch(
                start: open.time, value: open.value, end: end, endValue: .nan, resumption: .infinity,
                missing: isDue ? missing : .nan))
    }

    /// For a question that is only about where the gaps are.
    static func always(_: Block) -> Bool { true }

    /// Whether a cell before the first reading lacks one that was due.
    var startsMissing: Bool {
        guard let start = timeline.span?.lowerBound, timeline.tally.count > 0 else { return false }
        let isDue = timeline.tally.first.time - start > max(isHeld ? 0 : rhythm.wait / 2, 0)
        return isDue && ((mindsBlanks && !isHeld) || timeline.blocks[0].samples[0].value.isNaN)
    }
}
