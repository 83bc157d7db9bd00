/// A number and its unit, which are drawn in different sizes.
struct Quantity: Hashable, Sendable {
    var number: String
    /// With its prefix.
    var unit: String = ""
    /// What must stay with the number where there is no room for the unit: 1.5 kW is not 1.5.
    var prefix: String = ""

    var text: String { number + (unit.isEmpty || unit == "%" || unit == "°" ? "" : " ") + unit }
}

/// Writes an instrument's numbers.
struct NumberStyle: Hashable, Sendable {
    let symbols: NumberSymbols
    let prefix: UnitPrefix
    let isCurrency: Bool

    init(locale: Locale?, prefix: UnitPrefix, unit: String?) throws(TachoError) {
        symbols = try NumberSymbols.of(locale)
        self.prefix = prefix != .none && UnitPrefix.isPrefixed(unit ?? "") ? .none : prefix
        let scalars = (unit ?? "").unicodeScalars
        isCurrency =
            scalars.count <= 3 && scalars.last?.properties.generalCategory == .currencySymbol
            && scalars.dropLast().allSatisfy { $0.properties.isUppercase }
    }

    /// The prefix for a readout. Money is never counted in thousandths.
    func power(for value: Double) -> Int { isCurrency ? max(prefix.power(for: value), 0) : prefix.power(for: value) }

    /// `value` under the prefix `power`, rounded to `decimals`, or with all its digits.
    func quantity(_ value: Double, unit: String?, power: Int, decimals: Int?) -> Quantity {
        let exact = prefix.scaled(value, power: power)
        let shown = decimals.map { exact.rounded(decimals: $0) } ?? exact
        let number = symbols.write(shown.point > 15 ? shown.rounded(significant: 6) : shown, decimals: decimals ?? 0)
        guard isCurrency, symbols.currencyLeads, let unit else {
            return Quantity(number: number, unit: symbol(prefix, power) + (unit ?? ""), prefix: symbol(prefix, power))
        }
        return Quantity(
            number: (shown.isNegative ? "−" + unit + number.dropFirst() : unit + number) + symbol(prefix, power))
    }

    /// The fewest decimals that show `value` as finely as `scale` calls for, and on the right side of every edge.
    func decimals(for value: Double, power: Int, scale: Scale, edges: [Double]) -> Int {
        let exact = prefix.scaled(value, power: power)
        var decimals = exact.decimals
        if decimals > 2 || power != 0 {
            let reference = scale.mapping == .logarithmic ? exact : prefix.scaled(scale.span, power: power)
            decimals = min(
                decimals, max(4 - reference.point, power == 0 ? min(3 - exact.point, 2) : 3 - exact.point, 0))
            func misleads(_ decimals: Int) -> Bool {
                let shown = exact.rounded(decimals: decimals).value
                let actual = exact.value
                let hidesValue = shown == 0 && abs(value) > scale.span * 1e-6
                return hidesValue
                    || edges.contains { edge in
                        let limit = power == 0 ? edge : prefix.scaled(edge, power: power).value
                        // Noise beside zero is zero, whichever edge lies there.
                        return actual != limit && min(shown, actual) <= limit && limit <= max(shown, actual)
                            && (limit != 0 || actual < 0)
                    }
            }
            while decimals < exact.decimals, misleads(decimals) { decimals += 1 }
            decimals = exact.rounded(decimals: decimals).decimals
        }
        return isCurrency && power == 0 && decimals == 1 ? 2 : decimals
    }

    /// A number on `scale`. Each carries its own prefix, so that the face does not depend on the value.
    func tickLabel(_ value: Double, on scale: Scale) -> String {
        let largest = max(abs(scale.minimum), abs(scale.maximum))
        // On a narrow range far from zero, a prefix shortens nothing.
        let isWide = scale.span * 50 >= largest
        let system = prefix == .none && largest >= 20_000 && abs(value) >= 1000 ? .si : prefix
        var power = isWide ? system.power(for: value) : 0
        if power < 0, isCurrency || (largest >= 1 && abs(value) >= 0.01) { power = 0 }
        let digits = isWide ? (power == 0 ? 7 : 5) : 15
        return symbols.write(system.scaled(value, power: power).rounded(significant: digits)) + symbol(system, power)
    }

    private func symbol(_ system: UnitPrefix, _ power: Int) -> String {
        isCurrency && symbols.currencyLeads && system == .si && power == 3 ? "B" : system.symbol(for: power)
    }
}
