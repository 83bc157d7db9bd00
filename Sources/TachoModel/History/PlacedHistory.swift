/// A history as it is drawn: in order, thinned to what a sparkline can show, and placed on the scale.
package final class PlacedHistory: Sendable {
    /// `x` runs from 0 to 1 in time. A gap has no fraction and no value. On a cyclic scale, values run on past the
    /// join, so that 350 and 10 are 350 and 370.
    package typealias Point = (x: Double, fraction: Double?, value: Double?)

    /// Each column keeps its lowest and its highest reading, so no spike is lost.
    private static let columns: Double = 400

    package let points: [Point]
    /// Their fractions are nil where the history does not share the instrument's scale.
    package let lowest, highest, mean: Reading
    package let period: ClosedRange<Date>?
    package let timeZone: TimeZone

    /// Nil if the history has no numbers. `reading` writes and places one value.
    package init?(_ history: History, on scale: Scale, reading: (Double) -> Reading) {
        var numbers = Array(history.numbers)
        let known = history.arc.map { ShortestArc(from: $0.from, on: scale) }
        let arc = scale.isCyclic && history.sharesScale ? known ?? ShortestArc(holding: numbers, on: scale) : nil
        if let arc { numbers = numbers.map(arc.unrolled) }
        guard let least = numbers.min(), let most = numbers.max() else { return nil }
        let average =
            history.mean.map { arc?.unrolled($0) ?? $0 } ?? arc?.mean(of: numbers)
            ?? numbers.reduce(0) { $0 + $1 / Double(numbers.count) }
        lowest = reading(history.arc?.from ?? least)
        highest = reading(history.arc?.to ?? most)
        // One digit finer than the readings is as fine as their mean can claim to be.
        let decimals = (history.decimals ?? numbers.prefix(100).reduce(0) { max($0, DecimalNumber($1).decimals) }) + 1
        let rounded = average.isNaN ? average : DecimalNumber(average).rounded(decimals: decimals).value
        mean = reading(arc?.onScale(rounded) ?? (history.arc == nil ? rounded.clamped(least, most) : rounded))
        period = history.period
        timeZone = history.timeZone

        var spaced = Self.spaced(history)
        if let arc { spaced = spaced.map { ($0.x, $0.value.map(arc.unrolled)) } }
        // A selection of readings is irregular by nature, and brings its own gaps.
        let withGaps = history.mean == nil ? Self.markingPauses(in: spaced) : spaced
        func fraction(of value: Double) -> Double {
            if history.sharesScale { return scale.fraction(of: value) }
            return most > least ? (value - least) / (most - least) : 0.5
        }
        points = Self.thinned(withGaps).map { x, value in (x, value.map(fraction(of:)), value) }
    }

    package typealias Sample = (x: Double, value: Double?)

    private static func spaced(_ history: History) -> [Sample] {
        let points = history.inOrder
        let period = history.period.map { history.axis ?? $0 }
        let length = period.map { $0.upperBound.timeIntervalSince($0.lowerBound) } ?? 0
        return points.enumerated().map { index, point in
            let value = point.value.flatMap { $0.isFinite ? $0 : nil }
            guard length > 0, let start = period?.lowerBound, let time = point.time else {
                return (points.count == 1 ? 1 : Double(index) / Double(points.count - 1), value)
            }
            return ((time.timeIntervalSince(start) / length).clamped(0, 1), value)
        }
    }

    private static func markingPauses(in samples: [Sample]) -> [Sample] {
        let pause = Rhythm(times: samples.lazy.filter { $0.value != nil }.map(\.x)).pause
        var marked: [Sample] = []
        for sample in samples {
            if let last = marked.last, sample.x - last.x > pause {
                marked.append(((last.x + sample.x) / 2, nil))
            }
            marked.append(sample)
        }
        return marked
    }

    private static func thinned(_ samples: [Sample]) -> [Sample] {
        guard Double(samples.count) > 2 * columns else { return samples }
        var kept: Set<Int> = [0, samples.count - 1]
        var start = 0
        while start < samples.count {
            let column = Int(samples[start].x * columns)
            let end = samples[start...].firstIndex { Int($0.x * columns) != column } ?? samples.count
            let numbered = (start..<end).compactMap { index in samples[index].value.map { (value: $0, index: index) } }
            let gap = (start..<end).first { samples[$0].value == nil }
            kept.formUnion([numbered.min(by: <)?.index, numbered.max(by: <)?.index, gap].compactMap { $0 })
            start = end
        }
        return kept.sorted().map { samples[$0] }
    }
}
