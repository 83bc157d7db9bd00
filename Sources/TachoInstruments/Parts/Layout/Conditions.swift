/// A part's `when`, with the reading that it is about.
struct Conditions: Hashable, Sendable {
    private let tests: [Part.Condition.Test]
    private(set) var source: Part.Source

    init?(of part: Part) {
        guard let conditions = part.common.conditions, !conditions.isEmpty else { return nil }
        tests = conditions.map(\.test)
        source = part.common.source ?? .value
        for case .source(let named) in tests { source = named }
    }

    /// Whether it asks what the instrument measures.
    var asksSubject: Bool { tests.contains { if case .measures = $0 { true } else { false } } }

    /// Without a gauge, they are asked of a normal reading that is in no band. `width` is the canvas's.
    func hold(for gauge: GaugeConfiguration?, face: GaugeFace, width: CGFloat) -> Bool {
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
            case .theme(let looks): looks.contains(face.theme.look)
            case .has(let features): features.allSatisfy { Self.has($0, gauge: gauge, face: face) }
            case .lacks(let features): !features.contains { Self.has($0, gauge: gauge, face: face) }
            case .unit(let units): units.contains { $0 == gauge?.statedUnit }
            case .measures(let subjects): subjects.contains(gauge?.summary?.subject ?? .other)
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
        switch feature.builtIn {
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
        case .trend: gauge?.hasTrend == true
        case .details: gauge?.notes.isEmpty == false || face.readingCount > 1 || gauge?.summary?.subject == .sample
        case .origin: face.origin ?? 0 > 0
        case nil: gauge?.readings[feature.name] != nil
        }
    }
}

extension GaugeConfiguration {
    fileprivate func isInBand(named name: String) -> Bool {
        guard !isFaceOnly, let band = band?.band else { return false }
        return [band.name, band.color.role?.rawValue].contains { $0?.lowercased() == name.lowercased() }
    }
}
