extension GaugeConfiguration {
    /// None for what the gauge does not have, except that a missing entry of `readings` is no data.
    func readings(of source: Part.Source) -> [Reading] {
        switch source.builtIn {
        case .value: [reading]
        case .needles: needles
        case .target: target == nil ? [] : targetReading.map { [$0] } ?? []
        case .previous: previous.map { [$0] } ?? []
        case .lowest: history.map { [$0.lowest] } ?? []
        case .highest: history.map { [$0.highest] } ?? []
        case .mean: history.map { [$0.mean] } ?? []
        case .latest: summary.map { [face.reading(of: $0.latest, like: reading, isBlank: isFaceOnly)] } ?? []
        case .share: summary?.share.map { [face.reading(of: $0)] } ?? []
        case .origin:
            face.origin.flatMap { $0 > 0 && $0 < 1 ? [face.reading(of: face.scale.value(at: $0))] : nil } ?? []
        case nil: [named(source.name)]
        }
    }

    private func named(_ name: String) -> Reading {
        guard let given = readings[name], let value = given.value else {
            return face.reading(of: nil, isBlank: isFaceOnly)
        }
        return face.reading(of: value, like: given, isBlank: isFaceOnly, quantity: given.quantity)
    }
}

extension GaugeFace {
    /// `value` on this face's scale, with the colour and label of `model`. On a blank face it has no place.
    func reading(
        of value: Double?, like model: Reading? = nil, isBlank: Bool = false, quantity: Quantity? = nil
    )
        -> Reading
    {
        let color = model?.color ?? theme.resolve(.accent)
        guard let value, value.isFinite else {
            return Reading(
                value: nil, fraction: nil, state: isBlank ? .normal : .noData, color: color, label: model?.label,
                quantity: Quantity(number: "–"))
        }
        return Reading(
            value: value, fraction: isBlank ? nil : scale.fraction(of: value),
            state: isBlank ? .normal : scale.state(of: scale.wrapped(value)), color: color, label: model?.label,
            quantity: quantity ?? numbers.readout(value, unit: nil, on: scale, decimals: nil, power: nil, edges: []))
    }

    /// The colour of the band at `fraction`. An edge belongs to the band that starts there.
    func bandColor(at fraction: Double) -> Color? {
        (bands.last { $0.start <= fraction + 1e-9 }).flatMap { fraction <= $0.end + 1e-9 ? $0.color : nil }
    }

    /// Being off the scale is a warning, unless the scale ends there in a band that is critical, or good.
    func arrowColor(pastEnd end: Double) -> Color {
        guard !theme.hatching else { return .ink }
        let role = bandColor(at: end)?.role
        return role == .good ? .good : (Alarm(role: role) ?? .warning).color
    }

    /// The whole track in stretches: the bands, and `color` between them.
    func zones(between color: Color) -> [(start: Double, end: Double, color: Color)] {
        var zones: [(start: Double, end: Double, color: Color)] = []
        for band in bands {
            let reached = zones.last?.end ?? 0
            if band.start > reached { zones.append((reached, band.start, color)) }
            zones.append((band.start, band.end, band.color))
        }
        let reached = zones.last?.end ?? 0
        return GaugeCanvas.merged(zones + (reached < 1 ? [(reached, 1, color)] : []))
    }
}
