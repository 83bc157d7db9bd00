/// Something that may hold of a reading, for the figures `time`, `share` and `episodes`. It is `while` in a document.
public struct ReadingCondition: Hashable, Sendable {
    package let range: ClosedRange<Double>
    package let isInside: Bool
    /// The word of a state, if it asks for one.
    package private(set) var word: String?

    /// The reading is above `limit`, and not on it.
    public static func above(_ limit: Double) -> ReadingCondition {
        outside(-.infinity...(limit.isNaN ? .infinity : limit))
    }

    /// The reading is below `limit`, and not on it.
    public static func below(_ limit: Double) -> ReadingCondition {
        outside((limit.isNaN ? -.infinity : limit)...(.infinity))
    }

    /// The reading is outside `range`, and on neither end.
    public static func outside(_ range: ClosedRange<Double>) -> ReadingCondition {
        ReadingCondition(range: range, isInside: false)
    }

    /// The reading is in `range`, or on one of its ends.
    public static func inside(_ range: ClosedRange<Double>) -> ReadingCondition {
        ReadingCondition(range: range, isInside: true)
    }

    /// The reading is this word of a state, in any letter case, or this number. `on`, `open` and `true` are 1.
    public static func `is`(_ word: String) -> ReadingCondition {
        let code = StateCode.code(of: word)
        return ReadingCondition(range: code.isNaN ? .infinity ... .infinity : code...code, isInside: true, word: word)
    }

    @inline(__always)
    package func holds(of reading: Double) -> Bool { range.contains(reading) == isInside }

    /// The same condition on readings that have yet to be multiplied by `times` and have `plus` added.
    package func beforeConversion(times: Double, plus: Double) -> ReadingCondition {
        guard times != 1 || plus != 0, times.isFinite, plus.isFinite, times != 0 else { return self }
        // Twelve digits drop the noise of the division, so that 98.6 °F is 37 °C.
        let ends = [range.lowerBound, range.upperBound].map { (($0 - plus) / times).rounded(digits: 12) }
        return ReadingCondition(range: min(ends[0], ends[1])...max(ends[0], ends[1]), isInside: isInside, word: word)
    }
}

extension Double {
    /// The number to so many significant digits.
    package func rounded(digits: Int) -> Double {
        isFinite ? Double(String(format: "%.\(digits - 1)e", self)) ?? self : self
    }
}
