/// A part's `when`, with the reading that it is about.
struct Gate: Hashable, Sendable {
    private let tests: [Part.Condition.Test]
    private var source: Part.Source

    init?(_ part: Part) {
        guard let conditions = part.conditions, !conditions.isEmpty else { return nil }
        tests = conditions.map(\.test)
        source = part.source ?? .value
        for case .source(let named) in tests { source = named }
    }

    /// Without a gauge, it is asked of a normal reading that is in no band. `width` is the canvas's.
    func holds(for gauge: GaugeConfiguration?, face: GaugeFace, width: CGFloat) -> Bool {
        tests.allSatisfy { test in
            switch test {
            case .source: true
            case .band(let names): names.contains { gauge?.isInBand(named: $0) == true }
            case .above(let limit): readings(of: gauge).contains { $0.value.map { $0 > limit } == true }
            case .below(let limit): readings(of: gauge).contains { $0.value.map { $0 < limit } == true }
            case .state(let states):
                gauge == nil ? states.contains(.normal) : readings(of: gauge).contains { states.contains($0.state) }
            case .alarm(let levels):
                levels.contains(gauge?.alarm.map { $0 == .critical ? .critical : .warning } ?? .none)
            case .theme(let looks): looks.contains(face.theme.hatching ? .print : face.theme.isDark ? .dark : .light)
            case .has(let features): features.allSatisfy { Self.has($0, gauge: gauge, face: face) }
            case .lacks(let features): !features.contains { Self.has($0, gauge: gauge, face: face) }
            case .unit(let units): units.contains { $0 == gauge?.statedUnit }
            case .range(let minimum, let maximum): face.scale.minimum == minimum && face.scale.maximum == maximum
            case .wider(let limit): width >= limit
            case .narrower(let limit): width < limit
            }
        }
    }

    private func readings(of gauge: GaugeConfiguration?) -> [Reading] {
        guard let gauge, !gauge.isFaceOnly else { return [] }
        return gauge.readings(of: source)
    }

    private static func has(_ feature: Part.Condition.Feature, gauge: GaugeConfiguration?, face: GaugeFace) -> Bool {
        switch feature {
        case .label: gauge?.labels.label.isEmpty == false
        case .readout: gauge?.showsReadout ?? true
        case .bands: !face.bands.isEmpty
        case .ticks: !face.ticks.isAutomatic
        case .uneven: face.scale.mapping != .linear
        case .notes: gauge?.notes.isEmpty == false
        case .steps: face.steps != nil
        case .names: face.steps?.names.isEmpty == false
        case .needles: face.readingCount > 1
        case .history: gauge?.history != nil
        case .origin: face.origin ?? 0 > 0
        default: gauge?.readings[feature.name] != nil
        }
    }
}

extension GaugeConfiguration {
    /// None for what the gauge does not have, except that a missing entry of `readings` is no data.
    package func readings(of source: Part.Source) -> [Reading] {
        switch source {
        case .value: [reading]
        case .needles: needles
        case .target: target == nil ? [] : targetReading.map { [$0] } ?? []
        case .previous: previous.map { [$0] } ?? []
        case .lowest: history.map { [$0.lowest] } ?? []
        case .highest: history.map { [$0.highest] } ?? []
        case .mean: history.map { [$0.mean] } ?? []
        case .origin:
            face.origin.flatMap { $0 > 0 && $0 < 1 ? [face.reading(of: face.scale.value(at: $0))] : nil } ?? []
        default: [named(source.name)]
        }
    }

    private func named(_ name: String) -> Reading {
        guard let given = readings[name], let value = given.value else {
            return face.reading(of: nil, isBlank: isFaceOnly)
        }
        return face.reading(of: value, like: given, isBlank: isFaceOnly, quantity: given.quantity)
    }

    fileprivate func isInBand(named name: String) -> Bool {
        guard !isFaceOnly, let band = band?.band else { return false }
        return [band.name, band.color.role?.rawValue].contains { $0?.lowercased() == name.lowercased() }
    }
}

extension GaugeFace {
    /// `value` on this face's scale, with the colour and label of `model`. On a blank face it has no place.
    package func reading(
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
}
