/// The figure of one day or the like, from which a bar or a point is drawn.
package struct PeriodFigure: Sendable {
    package let span: Range<Double>
    /// In the unit that is shown; nil is no data.
    package let value: Double?

    /// Those that a gauge states, or if they are `earlier`, those of the period before.
    ///
    /// Where they are more than `most`, each is the highest of several.
    package static func all(of stated: History.Figures, earlier: Bool = false, atMost most: Int, in zone: TimeZone)
        -> [PeriodFigure]
    {
        func span(_ period: History.Figures.Period) -> Range<Double> {
            stated.per.period(holding: period.start.timeIntervalSince1970, in: zone)
        }
        let size = max((stated.periods.count - 1) / max(most, 1) + 1, 1)
        return stride(from: 0, to: stated.periods.count, by: size).map { first in
            let some = stated.periods[first...].prefix(size)
            return PeriodFigure(
                span: span(some[first]).lowerBound..<span(some[some.endIndex - 1]).upperBound,
                value: some.compactMap { earlier ? $0.previous : $0.value }.max())
        }
    }

    /// The `reduction` of `trend` in each of `periods`, or with none, its amounts. Its times lie `shift` before theirs.
    package static func all(of trend: Trend, by reduction: Reduction?, in periods: [Range<Double>], shift: Double = 0)
        -> [PeriodFigure]
    {
        let own = periods.map { ($0.lowerBound - shift..<$0.upperBound - shift).clamped(to: trend.period) }
        let values = reduction.map { trend.signal.values(of: $0, in: own).map { $0.map(trend.convert) } }
        return zip(periods, values ?? trend.amounts(in: own)).map(PeriodFigure.init)
    }
}

extension [PeriodFigure] {
    /// A meter that is read at the very end of a day has counted nothing of the next, which then has no figure.
    package func withoutEmptyEnd(of trend: Trend, on axis: TimeAxis) -> [PeriodFigure] {
        guard count > 1, let last, last.span.lowerBound == axis.span.upperBound, last.value ?? 0 == 0,
            trend.amounts != nil, trend.signal.kind != .amount
        else { return self }
        return dropLast()
    }
}
