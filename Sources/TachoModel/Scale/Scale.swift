/// A range of values and their places along a track, as fractions from 0 to 1.
public struct Scale: Hashable, Sendable {
    /// The value at the start of the track. It is above ``maximum`` on a scale that runs backwards.
    public let minimum: Double
    /// The value at the end of the track.
    public let maximum: Double
    /// How values are spread between them.
    public let mapping: ScaleMapping

    /// Creates a scale, or throws if its ends or mapping cannot be drawn.
    public init(min minimum: Double, max maximum: Double, mapping: ScaleMapping = .linear) throws(TachoError) {
        (self.minimum, self.maximum, self.mapping) = (minimum, maximum, mapping)
        try mapping.validate()
        for (key, end) in [("min", minimum), ("max", maximum)] {
            guard abs(end) <= 1e300 else {
                throw TachoError(key: key, "an end of the scale must be a number within ±1e300, not \(end.typed)")
            }
            if mapping == .logarithmic, end < 1e-300 {
                throw TachoError(
                    key: key, "a log scale cannot reach \(end.typed)", hint: "use a \(key) above 0, such as 1")
            }
        }
        guard minimum != maximum else {
            throw TachoError(
                key: "max", "min and max are both \(minimum.typed), so the scale has no length",
                hint: "make them differ")
        }
        guard span >= max(abs(minimum) * 1e-12, 1e-290) else {
            throw TachoError(key: "max", "min \(minimum.typed) and max \(maximum.typed) are too close to tell apart")
        }
        if case .points(let points) = mapping.kind,
            Set([points[0].value, points[points.count - 1].value]) != [minimum, maximum]
        {
            throw TachoError(
                key: "scale",
                "the calibration runs from \(points[0].value.typed) to \(points[points.count - 1].value.typed), but min and max are \(minimum.typed) and \(maximum.typed)",
                hint: "leave out min and max, or add points for them")
        }
    }

    /// Settles ends that were not stated: 0 and `usualMaximum`, widened to a round number that holds `values`.
    package init(
        min: Double?, max: Double?, mapping: ScaleMapping, usualMaximum: Double, holding values: [Double],
        isBinary: Bool
    )
        throws(TachoError)
    {
        func roundUp(_ value: Double) -> Double { Self.roundUp(value, isBinary: isBinary) }
        let lowest = values.min() ?? .infinity
        let highest = values.max() ?? -.infinity
        var start: Double
        var end: Double
        switch mapping.kind {
        case .points(let points): (start, end) = (points.first?.value ?? 0, points.last?.value ?? 1)
        case .cyclic: (start, end) = (0, usualMaximum)
        case .logarithmic:
            let smallest = values.filter { $0 > 0 }.min() ?? 1
            start = pow(10, log10(Swift.min(smallest, 1, (max ?? usualMaximum) / 10)).rounded(.down))
            end = pow(10, log10(Swift.max(highest, usualMaximum, (min ?? 0) * 10)).rounded(.up))
            if !(start > 0) { start = 1 }
        default:
            start = lowest < 0 ? -roundUp(-lowest) : 0
            end = highest > usualMaximum ? roundUp(highest) : usualMaximum
            // One stated end never turns the scale around.
            if let min, end <= min { end = roundUp(min * 1.5) }
            if let max, start >= max { start = max < 0 ? -roundUp(-max * 1.5) : -usualMaximum }
        }
        try self.init(min: min ?? start, max: max ?? end, mapping: mapping)
    }

    package var lower: Double { min(minimum, maximum) }
    package var upper: Double { max(minimum, maximum) }
    package var span: Double { upper - lower }
    package var isCyclic: Bool { mapping == .cyclic }

    /// The place of `value`. Past an end it is that end's, except that a cyclic scale wraps. NaN gives the lower end's.
    public func fraction(of value: Double) -> Double { unwrappedFraction(of: wrapped(value)) }

    /// The value at `fraction`, which is clamped to the track.
    public func value(at fraction: Double) -> Double {
        let share = fraction.clamped(0, 1)
        if case .points(let points) = mapping.kind {
            return Self.interpolate(
                points[0].value == minimum ? share : 1 - share, in: points, from: \.fraction, to: \.value
            ).clamped(lower, upper)
        }
        if share == 0 || share == 1 { return share == 0 ? minimum : maximum }
        switch mapping.kind {
        case .logarithmic: return exp(log(minimum) + share * (log(maximum) - log(minimum))).clamped(lower, upper)
        case .power(let exponent): return minimum + pow(share, 1 / exponent) * (maximum - minimum)
        default: return minimum + share * (maximum - minimum)
        }
    }

    /// On a cyclic scale, the value within the range that `value` stands for.
    package func wrapped(_ value: Double) -> Double {
        guard isCyclic, value < lower || value > upper else { return value }
        let offset = (value.truncatingRemainder(dividingBy: span) - lower).truncatingRemainder(dividingBy: span)
        return withoutNoise(lower + (offset < 0 ? offset + span : offset))
    }

    /// A computed value, rounded to `digits` of the span, or on a log scale of the value itself.
    package func withoutNoise(_ value: Double, digits: Int = 12) -> Double {
        DecimalNumber(value).rounded(decimals: digits - DecimalNumber(mapping == .logarithmic ? value : span).point)
            .value
    }

    package func unwrappedFraction(of value: Double) -> Double {
        let held = value.clamped(lower, upper)
        let linear = abs((held - minimum) / (maximum - minimum))
        switch mapping.kind {
        case .logarithmic: return abs((log(held) - log(minimum)) / (log(maximum) - log(minimum))).clamped(0, 1)
        case .power(let exponent): return pow(linear, exponent)
        case .points(let points):
            let share = Self.interpolate(held, in: points, from: \.value, to: \.fraction)
            return points[0].value == minimum ? share : 1 - share
        default: return linear
        }
    }

    private typealias Axis = KeyPath<ScaleMapping.Point, Double>

    private static func interpolate(_ input: Double, in points: [ScaleMapping.Point], from: Axis, to: Axis) -> Double {
        var low = 0
        var high = points.count - 1
        let rises = points[low][keyPath: from] < points[high][keyPath: from]
        while high - low > 1 {
            let middle = (low + high) / 2
            if (points[middle][keyPath: from] <= input) == rises { low = middle } else { high = middle }
        }
        let share = ((input - points[low][keyPath: from]) / (points[high][keyPath: from] - points[low][keyPath: from]))
            .clamped(0, 1)
        return points[low][keyPath: to] * (1 - share) + points[high][keyPath: to] * share
    }

    private static func roundUp(_ value: Double, isBinary: Bool) -> Double {
        guard value <= 1e300 else { return 1e300 }
        if isBinary, (1000...1e21).contains(value) {
            return [1, 1.5, 2].map { $0 * value.binade }.first { $0 >= value } ?? value
        }
        let point = DecimalNumber(value).point
        return [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].lazy.map { DecimalNumber($0).shifted(by: point - 1).value }
            .first { $0 >= value } ?? value
    }
}
