/// The direction of the sum of some directions, each given as a share of one turn.
package struct CircularMean {
    private var east: ExactSum = ExactSum()
    private var north: ExactSum = ExactSum()
    private(set) var weight: Double = 0

    package init() {}

    package mutating func add(turns: Double, weight: Double = 1) {
        east.add(sin(2 * .pi * turns) * weight)
        north.add(cos(2 * .pi * turns) * weight)
        self.weight += weight
    }

    /// Up to half a turn either way; NaN where the directions cancel, as east and west do.
    package var turns: Double {
        hypot(east.value, north.value) > weight * 1e-9 ? atan2(east.value, north.value) / (2 * .pi) : .nan
    }
}

extension [ClosedRange<Double>] {
    /// The ends of the shortest arc that holds them all, clockwise; nil if there are none. They are in order, within one
    /// `turn`. `from` is above `to` if the arc crosses the join, which it does only where that makes it shorter.
    package func shortestArc(turn: Double) -> (from: Double, to: Double)? {
        guard let first, let last else { return nil }
        var best = (from: first.lowerBound, to: last.upperBound)
        var widestGap = first.lowerBound + turn - last.upperBound
        for (one, next) in zip(self, dropFirst()) where next.lowerBound - one.upperBound > widestGap {
            widestGap = next.lowerBound - one.upperBound
            best = (next.lowerBound, one.upperBound)
        }
        return best
    }
}
