import Foundation

extension Signal {
    /// Fewer readings than this show nothing that is usual, and so nothing that is not.
    private static let fewestReadings: Int = 48
    /// A gap or a run of one reading must last this share of the period: 100 minutes of a week.
    private static let shortestShare: Double = 0.01

    /// What is most worth a look in `period`, if anything is. It had better miss something than cry wolf.
    ///
    /// Unless it `mayDrift`, a steady rise or fall is the series' own nature, as it is the weather's.
    package func finding(in period: Range<Double>, mayDrift: Bool) -> Finding? {
        guard timing != .order, schedule == nil, period.length > 0 else { return nil }
        var found: [Finding?] = [longGap(in: period), kind == .counter ? reset(in: period) : nil]
        if !isHeld, kind != .state, kind != .amount, summaries(in: [period])[0].count >= Self.fewestReadings {
            found.append(stuckRun(in: period))
            if kind == .level || kind == .rate {
                // A first look at the blocks of a long log spares most of them from being unpacked.
                if !course.timeline.hasFineBlocks
                    || period.length < (course.timeline.span.map { $0.upperBound - $0.lowerBound } ?? 0) / 2
                    || !Excursions(of: self, in: period, byBlocks: true).findings.isEmpty
                {
                    found += Excursions(of: self, in: period, byBlocks: false).findings
                }
                if mayDrift { found.append(Drift(of: self, in: period).finding) }
            }
        }
        return found.compactMap { $0 }.max { $0.weight < $1.weight }
    }

    /// Pauses that recur, as every night does for a machine that logs only while it runs, are no finding.
    private func longGap(in period: Range<Double>) -> Finding? {
        let gaps = course.gaps(in: period)
        let least = max(5 * course.rhythm.step, period.length * Self.shortestShare)
        guard let longest = gaps.max(by: { $0.length < $1.length }), longest.length >= least,
            gaps.count(where: { $0.length > longest.length / 6 }) <= 3, !isOfShortRuns(in: period)
        else { return nil }
        return Finding(
            kind: .gap, span: longest.lowerBound...longest.upperBound, weight: 1 + log(longest.length / least))
    }

    /// Whether it is mostly pauses between runs, as a test bench's log is. Nothing is then missing from it.
    package func isOfShortRuns(in period: Range<Double>) -> Bool {
        let pauses = course.gaps(in: period).filter {
            $0.lowerBound > period.lowerBound && $0.upperBound < period.upperBound
        }
        return pauses.reduce(0) { $0 + $1.length } > period.length * 0.8
    }

    /// A counter that is reset more than twice is meant to be, as a day's yield is.
    private func reset(in period: Range<Double>) -> Finding? {
        guard (1...2).contains(resetCount(in: period)) else { return nil }
        var found: Finding?
        var before = Sample(time: .nan, value: .nan)
        course.forEachReading(in: partition([period])) { reading, _, _ in
            if found == nil, before.value > 0, reading.value < before.value * resetShare {
                found = Finding(
                    kind: .reset(from: before.value, to: reading.value), span: before.time...reading.time, weight: 3)
            }
            before = reading
        }
        return found
    }

    /// A first look, which spares most series from being gone through reading by reading.
    private func mayBeStuck(in period: Range<Double>) -> Bool {
        let timeline = course.timeline
        let least = period.length * Self.shortestShare
        // In a long log, a run that lasts long enough fills a whole block.
        let reach = timeline.blocks.map { $0.end - $0.start }.max() ?? 0
        guard least < 3 * reach || timeline.blocks.contains(where: { $0.tally.lowest == $0.tally.highest }) else {
            return false
        }
        // In any log, it fills a whole part of half that length. A part with no readings may lie in it too.
        let edges = (0...Int(2 / Self.shortestShare)).map { period.lowerBound + Double($0) * least / 2 }
        return timeline.tallies(in: Partition(zip(edges, edges.dropFirst()).map(..<))).contains {
            $0.lowest >= $0.highest
        }
    }

    /// The longest run of one reading, if it is far longer than any other.
    private func stuckRun(in period: Range<Double>) -> Finding? {
        guard mayBeStuck(in: period) else { return nil }
        typealias Run = (first: Sample, end: Double, count: Int)
        var open: Run = (Sample(time: .nan, value: .nan), .nan, 0)
        var longest = open
        var second = 1
        func close() {
            // Things rest at nothing.
            guard open.first.value != 0 else { return }
            second = max(second, min(open.count, longest.count))
            if open.count > longest.count { longest = open }
        }
        course.forEachReading(in: partition([period])) { reading, _, _ in
            if reading.value != open.first.value {
                close()
                open = (reading, reading.time, 0)
            }
            open.end = reading.time
            open.count += 1
        }
        close()
        // They also rest at full and at their own limits, and a meter rests whenever nothing is used.
        let whole = summaries(in: [period])[0]
        let value = longest.first.value
        let isAtLimit = value == whole.lowest || value == whole.highest
        let least = max(second * (kind == .counter ? 8 : isAtLimit ? 20 : 4), 12)
        guard !(isAtLimit && value == 100), longest.count >= least,
            whole.count - longest.count >= 2 * least,
            longest.end - longest.first.time >= period.length * Self.shortestShare
        else { return nil }
        return Finding(
            kind: .stuck(at: value), span: longest.first.time...longest.end,
            weight: 1.5 + log(Double(longest.count) / Double(least)))
    }
}
