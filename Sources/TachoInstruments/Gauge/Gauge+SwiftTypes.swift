// Disfavoured, so that `Gauge(value: nil)` and `Gauge(value: .zero)` are numbers still.
extension Gauge {
    /// Creates a gauge in the unit of `value`. The ends may be in other units; bands and a target are in that one.
    @_disfavoredOverload
    public init<Kind: Dimension>(
        value: Measurement<Kind>, min: Measurement<Kind>? = nil, max: Measurement<Kind>? = nil, label: String? = nil
    ) {
        self.init(
            value: value.value, min: min?.number(in: value.unit), max: max?.number(in: value.unit), label: label,
            unit: value.unit.symbol)
    }

    /// Creates a gauge in the unit of the range's lower end, to which `value` is converted. Nil is no data.
    @_disfavoredOverload
    public init<Kind: Dimension>(
        value: Measurement<Kind>?, in range: ClosedRange<Measurement<Kind>>, label: String? = nil
    ) {
        let unit = range.lowerBound.unit
        self.init(
            value: value?.number(in: unit), min: range.lowerBound.value, max: range.upperBound.number(in: unit),
            label: label,
            unit: unit.symbol)
    }

    /// Creates a gauge that reads like 1 h 32 min. Its numbers, such as bands and a target, are seconds.
    @_disfavoredOverload
    public init(value: Duration, min: Duration? = nil, max: Duration? = nil, label: String? = nil) {
        self.init(value: value.inSeconds, min: min?.inSeconds, max: max?.inSeconds, label: label)
        numberFormat = .duration
    }

    /// Creates a gauge over a range of durations. Nil is no data.
    @_disfavoredOverload
    public init(value: Duration?, in range: ClosedRange<Duration>, label: String? = nil) {
        self.init(
            value: value?.inSeconds, min: range.lowerBound.inSeconds, max: range.upperBound.inSeconds, label: label)
        numberFormat = .duration
    }

    /// The same gauge with its readout, ticks, target and change written by one of Foundation's styles, or your own.
    public func numberFormat<Style: FormatStyle & Sendable>(_ style: Style) -> Gauge
    where Style.FormatInput == Double, Style.FormatOutput == String {
        numberFormat(style, ticks: style)
    }

    /// The same gauge with one style for its readout, and another for the numbers on its scale.
    public func numberFormat<Readout: FormatStyle & Sendable, Numbers: FormatStyle & Sendable>(
        _ readout: Readout, ticks: Numbers
    ) -> Gauge
    where
        Readout.FormatInput == Double, Readout.FormatOutput == String, Numbers.FormatInput == Double,
        Numbers.FormatOutput == String
    {
        var gauge = self
        gauge.numberFormat = NumberFormat(name: "custom", readout: .init(readout), ticks: .init(ticks))
        return gauge
    }
}

extension Measurement where UnitType: Dimension {
    /// Twelve digits drop the noise of converting, so that 100 °C is 212 °F.
    fileprivate func number(in other: UnitType) -> Double {
        let exact = converted(to: other).value
        return unit == other || !exact.isFinite ? exact : DecimalNumber(exact).rounded(significant: 12).value
    }
}

extension Duration {
    fileprivate var inSeconds: Double { self / .seconds(1) }
}
