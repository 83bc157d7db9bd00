extension Gauge {
    /// The scale, with any unstated end settled.
    public func resolvedScale() throws(TachoError) -> Scale { try converted.settledScale(holding: []) }

    /// The end of a gauge's scale unless the values need more.
    package static let usualMaximum: Double = 100

    package var usualMaximum: Double { isKnob || numberFormat == .percent ? 1 : Self.usualMaximum }

    /// The value that means 100%; nil unless it shows a percentage.
    package var wholeShare: Double? { numberFormat == .percent ? 1 : unit == "%" ? 100 : nil }

    /// The same gauge with ``times`` and ``plus`` applied to its readings, and with any scale of its style's own.
    package var converted: Gauge {
        (style as? PartsStyle)?.checked.hasHeadline == true ? inShownUnit.suitedToSubject : inShownUnit
    }

    private var inShownUnit: Gauge {
        var gauge = withStyleDefaults
        guard times != 1 || plus != 0 else { return gauge }
        gauge.times = 1
        gauge.plus = 0
        gauge.value = value.map(convert)
        gauge.previous = previous.map(convert)
        gauge.history = history?.converted(times: times, plus: plus, by: convert)
        for index in needles.indices { gauge.needles[index].value = needles[index].value.map(convert) }
        return gauge
    }

    /// A reading in the unit that is shown.
    package func convert(_ reading: Double) -> Double {
        let exact = reading * times + plus
        // Fifteen digits drop the noise of the product, so that 37 × 1.8 + 32 is 98.6.
        return exact.isFinite && exact != reading ? DecimalNumber(exact).value : exact
    }

    /// The reverse of ``convert(_:)``.
    func reading(shownAs shown: Double) -> Double {
        let exact = (shown - plus) / times
        return exact.isFinite && exact != shown ? DecimalNumber(exact).value : exact
    }

    /// The numbers that an automatic scale must hold, for a gauge that is converted.
    package var valuesOnScale: [Double] {
        var values = needles.compactMap(\.value)
        for case let number? in [value, target, origin] { values.append(number) }
        if let history, history.sharesScale, case let all = history.numbers, let lowest = all.min(),
            let highest = all.max()
        {
            values += [lowest, highest]
        }
        if scaleHoldsBands, scale == .linear { values += reachOfBands }
        values.removeAll { !$0.isFinite }
        return values
    }

    /// The ends that its bands state.
    package var bandEdges: [Double] { bands.flatMap { [$0.from, $0.to] }.compactMap { $0 } }

    /// The edges of its bands, and a little beyond where one is open, so that it has a width.
    private var reachOfBands: [Double] {
        let largest = bandEdges.map(abs).max() ?? 0
        let margin = largest > 0 ? largest / 100 : 1
        return bands.flatMap { band in
            [band.from ?? band.to.map { $0 - margin }, band.to ?? band.from.map { $0 + margin }]
        }.compactMap { $0 }
    }

    /// The same gauge, converted and with its ends stated, so that its face stays put as its value changes.
    package func withFixedScale(holding values: [Double] = []) throws(TachoError) -> Gauge {
        var gauge = converted
        let scale = try gauge.settledScale(holding: values)
        gauge.minimumValue = scale.minimum
        gauge.maximumValue = scale.maximum
        return gauge
    }

    /// The scale of a gauge that is converted, wide enough for `others` too.
    func settledScale(holding others: [Double]) throws(TachoError) -> Scale {
        let isStated = minimumValue != nil && maximumValue != nil
        // A wider scale would put any value that is too large on the last named step.
        let values = isStated || detents?.names.isEmpty == false ? [] : valuesOnScale + others.filter(\.isFinite)
        let fitted = fittedEnds(around: values)
        let start = minimumValue ?? fitted.flatMap { $0.lowerBound < maximumValue ?? .infinity ? $0.lowerBound : nil }
        let end = maximumValue ?? fitted.flatMap { $0.upperBound > minimumValue ?? -.infinity ? $0.upperBound : nil }
        return try Scale(
            min: start, max: end, mapping: scale, usualMaximum: usualMaximum, holding: values,
            isBinary: unitPrefix == .binary)
    }

    /// With a history, and for formats that 0 to 100 does not suit, the ends follow the values and the bands.
    private func fittedEnds(around values: [Double]) -> ClosedRange<Double>? {
        let followsHistory = history?.sharesScale == true && history?.numbers.isEmpty == false
        let followsValue =
            (history != nil && figure?.reduction != .count) || numberFormat == .duration || numberFormat == .scientific
        guard followsHistory || followsValue, scale == .linear, !values.isEmpty else { return nil }
        let held = (values + bandEdges + (followsHistory ? [] : [0])).filter { abs($0) <= 1e299 }
        guard let lowest = held.min(), let highest = held.max() else { return nil }
        let numbers = NumberStyle(
            symbols: .plain, prefix: unitPrefix, unit: unit, format: numberFormat, words: Words())
        return Scale.fittedEnds(around: lowest...highest, whole: wholeShare, numbers: numbers)
    }
}
