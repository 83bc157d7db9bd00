extension Scale {
    /// The steps that a fitted range is rounded to are at most this share of it.
    private static let fittedSteps: Double = 4
    /// Readings that come this near to zero, as a share of the furthest from it, are drawn from zero.
    private static let nearZero: Double = 0.35

    /// Round ends that hold `values` with a little room, and no more: how a history moved is what it has to show.
    ///
    /// `whole` is the value that means 100%, for a percentage.
    package static func fittedEnds(around values: ClosedRange<Double>, whole: Double?, numbers: NumberStyle)
        -> ClosedRange<Double>
    {
        var low = values.lowerBound
        var high = values.upperBound
        if let whole, low >= 0, high <= whole { return 0...whole }
        let isSteady = high - low <= abs(high) * 1e-9
        if low >= 0, isSteady || low < high * nearZero { low = 0 }
        if high <= 0, isSteady || high > low * nearZero { high = 0 }
        guard high - low > 1e-280 else { return 0...1 }
        let room = (high - low) * (isSteady ? 0.25 : 0.04)
        if low != 0 { low = low > 0 ? max(low - room, 0) : low - room }
        if high != 0 { high = high < 0 ? min(high + room, 0) : high + room }
        let step = roundStep(near: (high - low) / fittedSteps, numbers: numbers)
        func multiple(_ count: Double) -> Double { DecimalNumber(count * step).value.clamped(-1e300, 1e300) }
        return multiple((low / step).rounded(.down))...multiple((high / step).rounded(.up))
    }

    /// The largest round step that is at most `size`.
    static func roundStep(near size: Double, numbers: NumberStyle) -> Double {
        let seconds = size * numbers.secondsPerUnit
        if numbers.format == .duration, seconds < 1e6,
            let length = DurationWriter.roundLengths.last(where: { $0 <= seconds })
        {
            return length / numbers.secondsPerUnit
        }
        if numbers.prefix == .binary, size >= 256 { return size.binade }
        let power = DecimalNumber(size).point - 1
        return [5, 2, 1].lazy.map { DecimalNumber($0).shifted(by: power).value }.first { $0 <= size } ?? size
    }
}

extension Scale {
    /// The value `percent` of the way from the minimum to the maximum, or that share of the distance between them.
    package func value(atPercent percent: Double, isLength: Bool) -> Double {
        let exact = isLength ? span * percent / 100 : minimum + (maximum - minimum) * percent / 100
        return exact.isFinite ? DecimalNumber(exact).value : exact
    }
}
