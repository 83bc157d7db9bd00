extension Gauge {
    /// Checks every setting and fills in every default.
    func configuration() throws(TachoError) -> GaugeConfiguration {
        try validateNumbersAndText()
        let scale = try resolvedScale()
        let placedBands = try PlacedBands(bands, on: scale)
        let ticks = try ticks.isAutomatic ? detents?.ticks(on: scale) ?? ticks : ticks
        var warnings = placedBands.warnings + (try ticks.validate(on: scale))
        let face = GaugeFace(
            scale: scale, ticks: ticks, bands: placedBands.segments, theme: theme,
            origin: origin.map(scale.fraction(of:)),
            readingCount: needles.count + 1, steps: detents.flatMap { $0.count > 0 ? $0 : nil },
            numbers: try NumberStyle(locale: locale, prefix: unitPrefix, unit: unit))

        let edges = placedBands.edges + [scale.minimum, scale.maximum]
        let band = value.flatMap { placedBands.band(containing: scale.wrapped($0)) }
        // Past an end, the fill keeps the colour that it had there.
        let colored =
            band ?? value.flatMap { placedBands.band(containing: scale.wrapped($0).clamped(scale.lower, scale.upper)) }
        let fill = theme.hatching ? theme.accent : theme.resolve(colored?.band.color ?? .accent)
        let reading = reading(
            of: value, label: valueLabel ?? labels.label.text ?? label, color: fill, face: face, edges: edges)
        let others = needles.enumerated().map { index, needle in
            let color = theme.hatching ? nil : needle.color.map(theme.resolve)
            return self.reading(
                of: needle.value, label: needle.label, color: color ?? theme.seriesColor(index), face: face,
                edges: edges)
        }

        let showsReadout = !faceOnly && showReadout ?? style.showsReadout
        let words = words(for: reading, on: scale)
        var resolved = labels
        resolved.label = labels.label.filling(text: label, icon: icon)
        resolved.current.text = showsReadout ? words ?? reading.quantity.number : nil
        resolved.minimum = labels.minimum.filling(text: endLabel(scale.minimum, face: face))
        resolved.maximum = labels.maximum.filling(text: endLabel(scale.maximum, face: face))

        let targetWarning = targetWarning(on: scale)
        let targetPlace = target.flatMap { $0.isNaN || targetWarning != nil ? nil : scale.fraction(of: $0) }
        warnings += [targetWarning, prefixWarning].compactMap { $0 }
        let shownUnit = !showsReadout ? unit : words == nil ? reading.quantity.unit : nil
        return GaugeConfiguration(
            face: face, reading: reading, needles: others, labels: resolved,
            unit: shownUnit?.isEmpty == false ? shownUnit : nil,
            target: targetPlace, caption: caption, showsReadout: showsReadout,
            isFaceOnly: faceOnly,
            change: change(to: reading.value, face: face), band: band, readoutSamples: readoutSamples,
            warnings: warnings)
    }

    /// Every fault that can be found without layout, where drawing would stop at the first.
    package func problems() -> (errors: [TachoError], warnings: [TachoWarning]) {
        var errors: [TachoError] = []
        var warnings: [TachoWarning] = []
        func note(_ check: () throws -> Void) {
            do { try check() } catch { errors += [error as? TachoError].compactMap { $0 } }
        }
        note { try validateNumbersAndText() }
        note { _ = try NumberSymbols.of(locale) }
        errors += calibratedStyle.faults
        note {
            let scale = try resolvedScale()
            note { warnings += try PlacedBands(bands, on: scale).warnings }
            note { warnings += try ticks.validate(on: scale) }
            note { _ = try detents?.ticks(on: scale) }
            warnings += [targetWarning(on: scale), prefixWarning].compactMap { $0 }
        }
        return (errors, warnings)
    }

    /// The text that stands in place of the reading's number, if any does.
    func words(for reading: Reading, on scale: Scale) -> String? {
        reading.value.flatMap { labels.current.text ?? readout ?? detents?.name(of: $0, on: scale) }
    }

    private var prefixWarning: TachoWarning? {
        guard unitPrefix != .none, let unit, UnitPrefix.isPrefixed(unit) else { return nil }
        return TachoWarning(
            key: "unitPrefix", "the unit \(unit.quoted) has a prefix already, so no other is added",
            hint: "give the numbers in the plain unit, like W for kW")
    }

    private func targetWarning(on scale: Scale) -> TachoWarning? {
        guard let target, Self.state(of: scale.wrapped(target), on: scale) != .normal else { return nil }
        return TachoWarning(
            key: "target", "the target \(target.typed) is off the scale, so it is not drawn", hint: "widen min or max")
    }

    /// `value` as the readout would write it, were there no edges to mind.
    func quantity(_ value: Double, face: GaugeFace, edges: [Double] = []) -> Quantity {
        let power = fixedPrefixPower ?? face.numbers.power(for: value)
        let places = decimals ?? face.numbers.decimals(for: value, power: power, scale: face.scale, edges: edges)
        return face.numbers.quantity(value, unit: unit, power: power, decimals: places)
    }

    private func endLabel(_ end: Double, face: GaugeFace) -> String {
        face.ticks.values?.first { $0.value == end }?.label ?? face.numbers.tickLabel(end, on: face.scale)
    }

    private static func state(of value: Double, on scale: Scale) -> Reading.State {
        // 0.1 + 0.2 is not over a range that ends at 0.3.
        let noise = max(abs(scale.minimum), abs(scale.maximum)) * 4e-16
        if value > scale.upper + noise { return .overRange }
        return value < scale.lower - (scale.mapping == .logarithmic ? scale.lower * 4e-16 : noise)
            ? .underRange : .normal
    }

    private func reading(of given: Double?, label: String?, color: Color, face: GaugeFace, edges: [Double]) -> Reading {
        guard let given, !given.isNaN else {
            return Reading(
                value: nil, fraction: nil, state: faceOnly ? .normal : .noData, color: color, label: label,
                quantity: Quantity(number: "–"))
        }
        var value = face.scale.wrapped(given)
        let state = Self.state(of: value, on: face.scale)
        if state == .normal { value = value.clamped(face.scale.lower, face.scale.upper) }
        return Reading(
            value: value, fraction: faceOnly ? nil : face.scale.fraction(of: value), state: faceOnly ? .normal : state,
            color: color,
            label: label, quantity: quantity(value, face: face, edges: edges))
    }

    private func change(to value: Double?, face: GaugeFace) -> (sign: Int, quantity: Quantity)? {
        guard let value, let previous, (value - previous).isFinite else { return nil }
        let exact = face.scale.isCyclic ? (value - previous).remainder(dividingBy: face.scale.span) : value - previous
        let digits = max(DecimalNumber(value).decimals, DecimalNumber(previous).decimals)
        let difference = DecimalNumber(exact).rounded(decimals: digits).value
        return (difference == 0 ? 0 : difference > 0 ? 1 : -1, quantity(abs(difference), face: face))
    }

    private func validateNumbersAndText() throws(TachoError) {
        guard needles.count <= 100 else { throw .tooMany(needles.count, "needles", key: "needles", limit: 100) }
        let numbers =
            [("value", value), ("target", target), ("previous", previous), ("origin", origin)]
            + needles.map { ("needles", $0.value) }
        for (key, number) in numbers {
            if let number, number.isInfinite || (key == "origin" && number.isNaN) {
                throw TachoError(key: key, "the number must be finite, not \(number.typed)")
            }
        }
        if let decimals, !(0...15).contains(decimals) {
            throw TachoError(key: "decimals", "decimals must be from 0 to 15, not \(decimals)")
        }
        let texts =
            [
                ("label", label), ("unit", unit), ("readout", readout), ("caption", caption),
                ("valueLabel", valueLabel), ("font", theme.font),
            ]
            + [labels.label, labels.current, labels.minimum, labels.maximum].map { ("labels", $0.text) }
            + needles.map { ("needles", $0.label) }
        for (key, text) in texts { if let text, let error = TextLine.lengthError(for: text, key: key) { throw error } }
    }
}
