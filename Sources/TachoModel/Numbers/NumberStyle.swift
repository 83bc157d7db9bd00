/// Writes an instrument's numbers.
package struct NumberStyle: Hashable, Sendable {
    /// From here up, the numbers on a scale are shortened with k, M and G.
    private static let shortenedFrom: Double = 20_000
    /// The coarsest step that a prefix may leave the last digit, as a share of the value and of the scale.
    private static let coarsestStep: Double = 0.1

    package let symbols: NumberSymbols
    package let prefix: UnitPrefix
    package let format: NumberFormat
    package let words: Words
    package let isCurrency: Bool
    /// For durations, the seconds that a 1 stands for.
    let secondsPerUnit: Double
    /// The power of the prefix that the numbers come with, such as 1 for kW. Another prefix takes its place.
    package let givenPower: Int
    private let givenUnit: String?

    package init(
        locale: Locale?, prefix: UnitPrefix, unit: String?, format: NumberFormat = .plain, words: Words = Words()
    )
        throws(TachoError)
    {
        self.init(symbols: try NumberSymbols.of(locale), prefix: prefix, unit: unit, format: format, words: words)
    }

    package init(symbols: NumberSymbols, prefix: UnitPrefix, unit: String?, format: NumberFormat, words: Words) {
        self.symbols = symbols
        self.format = format
        self.words = words
        givenPower = format == .plain ? prefix.power(in: unit ?? "") : 0
        givenUnit = givenPower == 0 ? nil : unit
        let takesPrefix =
            prefix != .none && format == .plain && !UnitPrefix.isRaised(unit ?? "")
            && (givenPower != 0 || !UnitPrefix.isPrefixed(unit ?? ""))
        self.prefix = takesPrefix ? prefix : .none
        secondsPerUnit = format == .duration ? DurationWriter.seconds(in: unit) : 1
        let scalars = (unit ?? "").unicodeScalars
        isCurrency =
            format == .plain && scalars.count <= 3 && scalars.last?.properties.generalCategory == .currencySymbol
            && scalars.dropLast().allSatisfy { $0.properties.isUppercase }
    }

    /// Writes lengths of time with its marks, and in its language.
    package var durations: DurationWriter { DurationWriter(symbols: symbols, words: words) }

    /// The prefix for a readout. Money is never counted in thousandths.
    package func power(for value: Double) -> Int {
        guard value != 0 else { return givenPower }
        let power = prefix.power(for: inPlainUnit(value))
        return isCurrency ? max(power, 0) : power
    }

    /// `unit` as it stands beside the numbers on a scale, which carry their own prefixes.
    package func plainUnit(_ unit: String?) -> String? {
        givenUnit != nil && unit == givenUnit
            ? unit.map { String($0.dropFirst(prefix.symbol(for: givenPower).count)) } : unit
    }

    /// The prefix for a readout with a fixed number of decimals, which must still tell values on `scale` apart.
    package func power(for value: Double, decimals: Int, on scale: Scale) -> Int {
        let power = power(for: value)
        let lastDigit = pow(prefix.step, Double(power - givenPower)) / pow(10, Double(decimals))
        let isCoarse = lastDigit > min(abs(value), scale.span) * Self.coarsestStep
        return isCoarse && power > 0 ? power - 1 : power
    }

    /// A reading on `scale`. Without `decimals` it has as many as keep it on the right side of all `edges`.
    package func readout(
        _ value: Double, unit: String?, on scale: Scale, decimals: Int?, power fixed: Int?, edges: [Double]
    )
        -> Quantity
    {
        if let own = format.readout { return Quantity(number: own.write(value), unit: unit ?? "") }
        // Rounding may not move a duration by a twentieth of its scale, which would hide what the scale shows.
        if format == .duration {
            return duration(value, edges: edges + [value - scale.span / 20, value + scale.span / 20])
        }
        if usesExponents(on: scale), !isFixed(value, decimals: decimals) {
            let rounded = DecimalNumber(value).rounded(significant: (decimals ?? 2) + 1)
            let isClear = decimals != nil || !edges.contains { $0.isPassed(inRounding: value, to: rounded.value) }
            let number = symbols.withExponent(isClear ? rounded : DecimalNumber(value), decimals: decimals ?? 0)
            return Quantity(number: number, unit: unit ?? "", percentGap: symbols.percentGap)
        }
        var power = fixed ?? decimals.map { self.power(for: value, decimals: $0, on: scale) } ?? power(for: value)
        var places = decimals ?? self.decimals(for: value, power: power, scale: scale, edges: edges)
        // What rounds to 1,024 KiB is 1 MiB.
        if prefix != .none, fixed == nil, decimals == nil || prefix == .binary, power < prefix.powers.upperBound,
            abs(scaled(value, power: power).rounded(decimals: places).value) == prefix.step
        {
            power += 1
            places = decimals ?? 0
        }
        return quantity(value, unit: unit, power: power, decimals: places, padded: decimals != nil || isCurrency)
    }

    /// An end, edge or target, with all its digits unless it has a prefix.
    package func exactly(_ value: Double, unit: String?, on scale: Scale) -> Quantity {
        if let own = format.readout { return Quantity(number: own.write(value), unit: unit ?? "") }
        if format == .duration { return duration(value, units: 4) }
        if usesExponents(on: scale) {
            return Quantity(number: symbols.withExponent(DecimalNumber(value)), unit: unit ?? "")
        }
        guard power(for: value) == givenPower else {
            return readout(value, unit: unit, on: scale, decimals: nil, power: nil, edges: [])
        }
        return quantity(value, unit: unit, power: givenPower, decimals: nil)
    }

    /// `value` under the prefix `power`, rounded to `decimals`, or with all its digits.
    package func quantity(_ value: Double, unit: String?, power: Int, decimals: Int?, padded: Bool = true) -> Quantity {
        let exact = scaled(value, power: power)
        let shown = decimals.map { exact.rounded(decimals: $0) } ?? exact
        let number = symbols.write(
            shown.point > 15 ? shown.rounded(significant: 6) : shown, decimals: padded ? decimals ?? 0 : 0)
        let mark = symbol(prefix, power)
        guard isCurrency, symbols.currencyLeads, let unit else {
            let name = format == .percent ? "%" : mark + (plainUnit(unit) ?? "")
            return Quantity(number: number, unit: name, prefix: mark, percentGap: symbols.percentGap)
        }
        return Quantity(number: (shown.isNegative ? "−" + unit + number.dropFirst() : unit + number) + mark)
    }

    /// The fewest decimals that show `value` as finely as `scale` calls for, and on the right side of every edge.
    package func decimals(for value: Double, power: Int, scale: Scale, edges: [Double]) -> Int {
        let exact = scaled(value, power: power)
        var decimals = exact.decimals
        if decimals > 2 || power != givenPower {
            let reference = scale.mapping == .logarithmic ? exact : scaled(scale.span, power: power)
            let threeDigits = power == givenPower ? min(3 - exact.point, 2) : 3 - exact.point
            decimals = min(decimals, max(4 - reference.point, threeDigits, 0))
            // What is left of 0.1 + 0.2 − 0.3 is zero, whichever edge lies there.
            let isNoise = exact.digitCount > 12 && abs(value) < scale.span * 1e-13
            let isScaled = power != givenPower || format == .percent
            let limits = isScaled ? edges.map { scaled($0, power: power).value } : edges
            func misleads(_ decimals: Int) -> Bool {
                let shown = exact.rounded(decimals: decimals).value
                return shown == 0 || limits.contains { $0.isPassed(inRounding: exact.value, to: shown) }
            }
            while !isNoise, decimals < exact.decimals, misleads(decimals) { decimals += 1 }
            decimals = exact.rounded(decimals: decimals).decimals
        }
        return isCurrency && power == 0 && decimals == 1 ? 2 : decimals
    }

    /// A number on `scale`. Each carries its own prefix, so that the face does not depend on the value.
    package func tickLabel(_ value: Double, on scale: Scale) -> String {
        if let own = format.ticks { return own.write(value) }
        if format == .duration { return value == 0 ? "0" : duration(value, units: 3).number }
        let largest = max(abs(scale.minimum), abs(scale.maximum))
        // On a narrow range far from zero, a prefix shortens nothing.
        let isWide = scale.span * 50 >= largest
        if usesExponents(on: scale) {
            return symbols.withExponent(DecimalNumber(value).rounded(significant: isWide ? 5 : 15))
        }
        if format == .percent {
            return symbols.write(scaled(value, power: 0).rounded(significant: isWide ? 7 : 15)) + symbols.percentGap
                + "%"
        }
        let system = prefix == .none && largest >= Self.shortenedFrom && abs(value) >= 1000 ? .si : prefix
        var power = isWide ? system.power(for: inPlainUnit(value)) : givenPower
        if power < 0, isCurrency || (inPlainUnit(largest) >= 1 && inPlainUnit(abs(value)) >= 0.01) { power = 0 }
        let digits = isWide ? (power == 0 ? 7 : 5) : 15
        return symbols.write(system.scaled(value, power: power - givenPower).rounded(significant: digits))
            + symbol(system, power)
    }

    /// `value` as it is written: under its prefix, or in percent.
    package func scaled(_ value: Double, power: Int) -> DecimalNumber {
        format == .percent ? DecimalNumber(value).shifted(by: 2) : prefix.scaled(value, power: power - givenPower)
    }

    private func inPlainUnit(_ value: Double) -> Double {
        givenPower == 0 ? value : prefix.scaled(value, power: -givenPower).value
    }

    /// Whether stated decimals are places after the point, as they are where they show any of the value's digits.
    private func isFixed(_ value: Double, decimals: Int?) -> Bool {
        guard format == .plain, let decimals, abs(value) < 1e21 else { return false }
        return DecimalNumber(value).rounded(decimals: decimals).value != 0
    }

    /// If any number on a scale needs an exponent, all have one.
    private func usesExponents(on scale: Scale) -> Bool {
        guard format == .plain else { return format == .scientific }
        let largest = max(abs(scale.minimum), abs(scale.maximum))
        let smallest = scale.mapping == .logarithmic ? scale.lower : largest / 20
        return smallest < (prefix == .si ? 1e-15 : 1e-7) || largest >= 1e21
    }

    private func duration(_ value: Double, edges: [Double] = [], units: Int = 2) -> Quantity {
        Quantity(
            number: durations.write(value * secondsPerUnit, edges: edges.map { $0 * secondsPerUnit }, units: units))
    }

    private func symbol(_ system: UnitPrefix, _ power: Int) -> String {
        isCurrency && symbols.currencyLeads && system == .si && power == 3 ? "B" : system.symbol(for: power)
    }
}

extension Double {
    /// Whether rounding `exact` to `shown` moves it onto or across this edge.
    package func isPassed(inRounding exact: Double, to shown: Double) -> Bool {
        exact != self && min(shown, exact) <= self && self <= max(shown, exact)
    }
}
