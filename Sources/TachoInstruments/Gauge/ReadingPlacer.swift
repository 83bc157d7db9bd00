/// Places and writes the readings of a gauge that is checked and converted, on its face.
struct ReadingPlacer {
    /// A target with more digits than this was computed, not typed.
    private static let mostTypedDigits: Int = 8

    let gauge: Gauge
    let scale: ResolvedScale

    private var face: GaugeFace { scale.face }

    func configuration(warnings: [TachoWarning]) -> GaugeConfiguration {
        let reading = reading(of: gauge.value, label: gauge.valueLabel ?? gauge.title)
        let showsReadout = !gauge.faceOnly && gauge.showReadout ?? gauge.style.showsReadout
        var values = GaugeConfiguration.Values(
            gauge: gauge, scale: scale, showsReadout: showsReadout, warnings: warnings, needles: needles)
        values.replacement = reading.value.flatMap(replacement(for:))
        // Words in place of the number take no unit.
        if !showsReadout || values.replacement == nil {
            let unit = showsReadout ? reading.quantity.unit : face.numbers.plainUnit(gauge.unit)
            values.unit = unit?.isEmpty == false ? unit : nil
        }
        values.target = gauge.target.flatMap { $0.isNaN ? nil : exactReading(of: $0) }
        values.previous = gauge.previous.map { self.reading(of: $0, minding: []) }
        values.change = change(to: reading.value)
        for (name, value) in gauge.readings {
            values.readings[name] = namedReading(of: value, as: gauge.readingFormats[name])
        }
        if !gauge.faceOnly {
            values.history = history
            values.alarm = reading.value.flatMap(scale.bands.alarm(at:))
        }
        var configuration = GaugeConfiguration(reading: reading, values)
        configuration.notes = NoteWriter(configuration: configuration).notes
        return configuration
    }

    private var needles: [Reading] {
        gauge.needles.enumerated().map { index, needle in
            let own = face.theme.hatching ? nil : needle.color.map(face.theme.resolve)
            return reading(of: needle.value, label: needle.label, color: own ?? face.theme.seriesColor(index))
        }
    }

    private var history: PlacedHistory? {
        guard let history = gauge.history else { return nil }
        return PlacedHistory(history, on: face.scale) { value in
            let word = Int(exactly: value).flatMap { history.words.indices.contains($0) ? history.words[$0] : nil }
            // An arc over north is no stretch of a scale that has ends.
            let isSplit = !face.scale.isCyclic && history.arc.map { $0.from > $0.to } == true
            guard !value.isNaN, !history.sharesScale || word != nil || isSplit else { return reading(of: value) }
            let plain = word.map { Quantity(number: $0) } ?? quantity(value)
            return Reading(
                value: value, fraction: nil, state: .normal, color: fill(at: nil), label: nil, quantity: plain)
        }
    }

    /// The text that stands in place of the reading's number, if any does.
    private func replacement(for value: Double) -> String? {
        gauge.labels.current.text ?? gauge.readout ?? gauge.mapping(of: value)?.text
            ?? gauge.detents?.name(of: value, on: face.scale)
    }

    private func reading(of given: Double?, label: String? = nil, color: Color? = nil, minding edges: [Double]? = nil)
        -> Reading
    {
        guard let given, !given.isNaN else {
            return Reading(
                value: nil, fraction: nil, state: gauge.faceOnly ? .normal : .noData, color: color ?? fill(at: nil),
                label: label, quantity: Quantity(number: "–"))
        }
        let scale = face.scale
        let wrapped = scale.wrapped(given)
        let state = scale.state(of: wrapped)
        let value = state == .normal ? wrapped.clamped(scale.lower, scale.upper) : wrapped
        return Reading(
            value: value, fraction: gauge.faceOnly ? nil : scale.fraction(of: value),
            state: gauge.faceOnly ? .normal : state, color: color ?? fill(at: value), label: label,
            quantity: quantity(value, edges: edges ?? self.scale.edges(near: value)))
    }

    /// A target, with all its digits unless it has more than anyone types. It shows on a blank face too.
    private func exactReading(of value: Double) -> Reading {
        let isTyped = DecimalNumber(value).digitCount <= Self.mostTypedDigits
        return Reading(
            value: value, fraction: face.scale.fraction(of: value),
            state: face.scale.state(of: face.scale.wrapped(value)),
            color: face.theme.resolve(.ink), label: nil,
            quantity: isTyped ? face.numbers.exactly(value, unit: gauge.unit, on: face.scale) : quantity(value))
    }

    /// It may measure something else than the gauge does, so it has neither its unit nor its decimals.
    private func namedReading(of value: Double, as format: ReadingFormat?) -> Reading {
        guard !value.isNaN else { return reading(of: nil) }
        let symbols = face.numbers.symbols
        let rounded =
            format?.decimals.map(DecimalNumber(value).rounded(decimals:))
            ?? DecimalNumber(value).rounded(significant: 9)
        let number = symbols.write(rounded, decimals: format?.decimals ?? 0)
        return Reading(
            value: value, fraction: gauge.faceOnly ? nil : face.scale.fraction(of: value), state: .normal,
            color: fill(at: nil), label: nil,
            quantity: Quantity(number: number, unit: format?.unit ?? "", percentGap: symbols.percentGap))
    }

    /// Past an end, the fill keeps the colour that it had there.
    private func fill(at value: Double?) -> Color {
        guard !face.theme.hatching else { return face.theme.resolve(.accent) }
        let color = value.flatMap { gauge.mapping(of: $0)?.color ?? scale.bands.band(nearest: $0)?.band.color }
        return face.theme.resolve(color ?? .accent)
    }

    private func quantity(_ value: Double, edges: [Double] = []) -> Quantity {
        gauge.quantity(value, face: face, edges: edges)
    }

    private func change(to value: Double?) -> Change? {
        guard let value, let previous = gauge.previous, (value - previous).isFinite else { return nil }
        let exact = face.scale.isCyclic ? (value - previous).remainder(dividingBy: face.scale.span) : value - previous
        let digits = max(DecimalNumber(value).decimals, DecimalNumber(previous).decimals)
        let isNoise = abs(exact) <= max(abs(value), abs(previous)) * 1e-13
        let difference = isNoise ? 0 : DecimalNumber(exact).rounded(decimals: digits).value
        let sign = difference == 0 ? 0 : Int(copysign(1, difference))
        let isImprovement = gauge.better.flatMap { sign == 0 ? nil : (sign > 0) == ($0 == .higher) }
        // Nothing is a share of zero, so then the difference stands in.
        if gauge.changeAs == .percent, case let share = abs(difference / previous) * 100, share.isFinite {
            let symbols = face.numbers.symbols
            let rounded = DecimalNumber(share).rounded(significant: share < 100 ? 2 : 3)
            let size = Quantity(number: symbols.write(rounded), unit: "%", percentGap: symbols.percentGap)
            return Change(sign: sign, quantity: size, isInPoints: false, isImprovement: isImprovement)
        }
        var size = quantity(abs(difference))
        let isInPoints = size.unit == "%"
        if isInPoints { size.unit = "" }
        return Change(sign: sign, quantity: size, isInPoints: isInPoints, isImprovement: isImprovement)
    }
}

extension Gauge {
    /// `value` as the readout writes it.
    package func quantity(_ value: Double, face: GaugeFace, edges: [Double] = []) -> Quantity {
        face.numbers.readout(
            withinPrecision(value, edges: edges), unit: unit, on: face.scale, decimals: decimals,
            power: fixedPrefixPower, edges: edges)
    }

    /// `value` as a gauge with these settings writes numbers, without its unit. Nil if they are at fault.
    package func written(_ value: Double) -> String? {
        guard Self.decimalsRange.contains(decimals ?? 0), let scale = try? resolvedScale(),
            let numbers = try? NumberStyle(
                locale: numberLocale, prefix: unitPrefix, unit: unit, format: numberFormat, words: vocabulary)
        else { return nil }
        guard decimals != nil else { return numbers.exactly(value, unit: nil, on: scale).text }
        return numbers.readout(value, unit: nil, on: scale, decimals: decimals, power: nil, edges: []).text
    }
}
