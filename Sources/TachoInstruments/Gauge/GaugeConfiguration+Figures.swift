extension GaugeConfiguration {
    /// More decimals than these were computed, and are no sensor's own.
    static let mostOwnDecimals: Int = 4
    /// Nor are more digits than these, over the whole scale.
    private static let mostOwnDigits: Int = 5

    /// `value` with the decimals of the history's readings, so that 19 among 18.6 and 19.4 is 19.0.
    func likeReading(_ value: Double) -> Quantity {
        let (numbers, edges) = (face.numbers, edges(near: value))
        guard gauge.decimals == nil, numbers.format == .plain, numbers.power(for: value) == numbers.givenPower,
            !numbers.isCurrency, let decimals = ownDecimals, decimals <= Self.mostOwnDecimals,
            decimals < 2
                || decimals + DecimalNumber(max(-face.scale.lower, face.scale.upper)).point <= Self.mostOwnDigits,
            case let shown = DecimalNumber(value).rounded(decimals: decimals).value,
            shown == value || !edges.contains(where: (min(shown, value)...max(shown, value)).contains)
        else { return gauge.quantity(value, face: face, edges: edges) }
        return numbers.readout(
            value, unit: gauge.unit, on: face.scale, decimals: decimals, power: numbers.givenPower, edges: [])
    }

    /// Those that show the finest step of the readings, in the unit that is shown.
    private var ownDecimals: Int? {
        guard let trend = gauge.history?.trend, let decimals = trend.signal.decimals else { return nil }
        let factor = abs(trend.convert(1) - trend.convert(0))
        return factor > 0 && factor.isFinite ? max(decimals - Int((log10(factor) + 1e-6).rounded(.down)), 0) : nil
    }

    /// A total, with no more decimals than give it three digits. `unit` is nil if it has the gauge's.
    func total(_ value: Double, unit: String?) -> Quantity {
        guard let unit else {
            return gauge.decimals != nil || abs(value) < 100 || face.numbers.isCurrency
                ? likeReading(value) : gauge.quantity(value.rounded(), face: face)
        }
        if ["L", "l"].contains(unit), abs(value) >= 10_000 { return total(value / 1000, unit: "m³") }
        let prefix: UnitPrefix = unit.hasSuffix("Wh") && abs(value) >= 1000 ? .si : .suiting(unit, largest: abs(value))
        let numbers = NumberStyle(
            symbols: face.numbers.symbols, prefix: prefix, unit: unit, format: .plain, words: face.words)
        let power = numbers.power(for: value)
        let decimals = max(3 - numbers.scaled(value, power: power).point, 0)
        return numbers.quantity(value, unit: unit, power: power, decimals: decimals, padded: false)
    }
}
