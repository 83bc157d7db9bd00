import Foundation

/// Finds a peak or a dip that stands alone, by comparing it with all the readings that are not near it.
struct Excursions {
    private static let mostBuckets: Double = 2016
    /// Readings within this share of the period belong to the excursion: 14 hours of a week, which leaves the next day out.
    private static let reach: Double = 1 / 12
    /// How far past the other readings it must be: as a share of their range, and as a multiple of the width of their
    /// highest twentieth, since gusts have a long tail. A slow one must be large, or it may be a sunny day among dull ones.
    private static let large: (share: Double, tails: Double) = (0.95, 1.75)
    private static let sudden: (share: Double, tails: Double) = (0.4, 3.5)
    /// The share of the period up to which it is brief.
    private static let briefShare: Double = 0.01

    /// Those that have readings.
    private let buckets: [Tally]
    private let period: Range<Double>
    private let step: Double
    /// The difference of two readings that differ the least that they can.
    private let resolution: Double

    init(of signal: Signal, in period: Range<Double>, byBlocks: Bool) {
        step = signal.course.rhythm.step
        let count = (period.length / step).clamped(1, Self.mostBuckets).rounded(.up)
        let edges =
            (0..<Int(count)).map { period.lowerBound + period.length * Double($0) / count } + [period.upperBound]
        let spans = zip(edges, edges.dropFirst()).map { min($0, $1)..<$1 }
        let timeline = signal.course.timeline
        let tallies =
            byBlocks
            ? timeline.blocks.filter { period.contains($0.start) || period.contains($0.end) }.map(\.tally)
            : timeline.tallies(in: Partition(spans))
        buckets = tallies.filter { $0.count > 0 }
        self.period = period
        resolution = signal.decimals.map { pow(10, -Double($0)) } ?? 0
    }

    var findings: [Finding] { [true, false].compactMap(lone(isPeak:)) }

    private func lone(isPeak: Bool) -> Finding? {
        // A dip is a peak of the readings turned over.
        let sign: Double = isPeak ? 1 : -1
        let highs = buckets.map { isPeak ? $0.highest : -$0.lowest }
        guard let top = highs.indices.max(by: { highs[$0] < highs[$1] }) else { return nil }
        let others = buckets.indices.filter {
            abs(buckets[$0].first.time - buckets[top].first.time) > period.length * Self.reach
        }
        guard others.count * 2 > buckets.count else { return nil }
        let otherHighs = others.map { highs[$0] }.sorted()
        let lows = others.map { isPeak ? buckets[$0].lowest : -buckets[$0].highest }.sorted()
        // One fault the other way must not hide this one.
        let (low, high) = (lows[lows.count / 200], otherHighs[otherHighs.count - 1])
        let range = max(high - low, 4 * resolution)
        let excess = highs[top] - high
        let first = highs[..<top].lastIndex { $0 <= high + excess / 10 }.map { $0 + 1 } ?? 0
        let last = highs[top...].firstIndex { $0 <= high + excess / 10 }.map { $0 - 1 } ?? highs.count - 1
        guard excess > 0, excess.isFinite, first <= last else { return nil }
        let span = buckets[first].first.time...min(buckets[last].last.time + step, period.upperBound)
        let isBrief = span.upperBound - span.lowerBound <= period.length * Self.briefShare || first == last
        let tail = high - otherHighs[otherHighs.count * 19 / 20]
        let least =
            (isBrief ? [Self.large, Self.sudden] : [Self.large]).map { max(range * $0.share, tail * $0.tails) }.min()
            ?? 0
        // What is nearly always at nothing, like rain, has only peaks. What comes to nothing has been switched off.
        let isIdle = isPeak ? otherHighs[otherHighs.count * 4 / 5] == 0 : highs[top] == 0 && !isBrief
        guard excess >= least, least > 0, !isIdle else { return nil }
        let usual = min(sign * low, sign * high)...max(sign * low, sign * high)
        let value = sign * highs[top]
        return Finding(
            kind: isPeak ? .peak(value: value, usual: usual) : .dip(value: value, usual: usual), span: span,
            weight: 1.5 + log(excess / least))
    }
}
