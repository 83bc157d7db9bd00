extension Gauge {
    /// Fixes the readout's prefix and decimals for a run through `values`, so that it does not jump.
    package mutating func fixReadout(for values: [Double], on face: GaugeFace) {
        let numbers = face.numbers
        let largest = values.lazy.map(abs).max() ?? 0
        let power =
            decimals.map { numbers.power(for: largest, decimals: $0, on: face.scale) } ?? numbers.power(for: largest)
        fixedPrefixPower = power
        guard decimals == nil, numbers.format != .scientific else { return }
        // Enough decimals for every value, and for the count to run through about a hundred steps.
        let counting = 3 - numbers.scaled(face.scale.span, power: power).point
        let needed =
            values.lazy.map { numbers.decimals(for: $0, power: power, scale: face.scale, edges: []) }.max() ?? 0
        decimals = max(counting, needed).clamped(Self.decimalsRange.lowerBound, Self.decimalsRange.upperBound)
    }
}
