/// A history with its lowest, highest and mean placed on the scale.
package final class PlacedHistory: Sendable {
    /// Their fractions are nil where the history does not share the instrument's scale.
    package let lowest, highest, mean: Reading
    package let period: ClosedRange<Date>?

    private let history: History
    private let arc: ShortestArc?

    /// Nil if the history has no numbers. `reading` writes and places one value.
    package init?(_ history: History, on scale: Scale, reading: (Double) -> Reading) {
        var numbers = history.numbers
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
        self.history = history
        self.arc = arc
    }

    package var pointCount: Int { history.points.count }
    package var timeZone: TimeZone { history.timeZone }

    /// What a line is drawn through. On a cyclic scale it runs on past the join, so that 350 and 10 are 350 and 370.
    package var line: Trend {
        if let arc { return Trend(pointsOf: history, change: arc.unrolled) }
        let isOfReadings = history.figures == nil && history.arc == nil && history.trend?.codes.isEmpty == true
        return (isOfReadings ? history.trend : nil) ?? Trend(pointsOf: history)
    }
}
