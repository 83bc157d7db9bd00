/// Turns a gauge's settings into what a style is handed, and gathers every fault on the way.
struct GaugeResolver {
    private struct ScaleKey: Hashable {
        let settings: Boxed<Gauge.ScaleSettings>
        /// Ends that are left out follow the values, so equal settings may still give different scales.
        let scale: Scale
        let needleCount: Int
        /// The schedules of the bands that do not judge the value.
        let idle: [Schedule]
        let spellings: [UInt8]
    }

    private static let scales: Cache<ScaleKey, ResolvedScale> = Cache(.small)

    private let gauge: Gauge
    private var faults: [TachoError]
    private var warnings: [TachoWarning] = []

    init(_ given: Gauge) {
        faults = given.faultsInConversion
        gauge = faults.isEmpty ? given.converted : given
    }

    mutating func resolve(style: CheckedStyle) throws(ResolvedGauge.Faults) -> GaugeConfiguration {
        faults += gauge.faultsInSettings
        let scale = resolveScale()
        let problems = scale.map { style.problems(on: $0.face) } ?? (errors: style.faults, warnings: [])
        faults += problems.errors + style.faults(withReadings: gauge.readings)
        warnings += problems.warnings
        guard faults.isEmpty, let scale else {
            throw ResolvedGauge.Faults(first: faults[0], others: Array(faults.dropFirst()), warnings: warnings)
        }
        var configuration = ReadingPlacer(gauge: gauge, scale: scale).configuration(warnings: warnings)
        if style.suitsSubject {
            let summary = gauge.faceOnly ? PeriodSummary(subject: gauge.subject) : PeriodSummary(of: configuration)
            configuration.summary = summary
            if style.hasHeadline { configuration.notes = summary.notes(among: configuration.notes) }
        }
        return configuration
    }

    /// Nil after a fault that leaves no face.
    private mutating func resolveScale() -> ResolvedScale? {
        let gauge = gauge
        let symbols = attempt { () throws(TachoError) in try NumberSymbols.of(gauge.numberLocale) }
        guard let scale = attempt({ () throws(TachoError) in try gauge.settledScale(holding: []) }) else { return nil }
        defer { warnings += [targetWarning(on: scale), prefixWarning].compactMap { $0 } }
        let idle = gauge.bands.compactMap(\.schedule).filter { !gauge.isJudged(during: $0) }
        let key = ScaleKey(
            settings: gauge.scaleKey, scale: scale, needleCount: gauge.needles.count, idle: idle,
            spellings: gauge.scaleKey.wrappedValue.spellings)
        if let known = Self.scales[key] {
            warnings += known.warnings
            return known
        }
        let made = makeScale(scale, symbols: symbols, idle: Set(idle))
        if let made, faults.isEmpty { Self.scales.insert(made, for: key, bytes: made.byteCount) }
        return made
    }

    private mutating func makeScale(_ scale: Scale, symbols: NumberSymbols?, idle: Set<Schedule>) -> ResolvedScale? {
        let gauge = gauge
        let bands = attempt { () throws(TachoError) in try PlacedBands(gauge.bands, on: scale) }
        let steps = attempt { () throws(TachoError) in try gauge.detents?.ticks(on: scale) } ?? nil
        let ticks = gauge.ticks.isAutomatic ? steps ?? gauge.ticks : gauge.ticks
        let tickWarnings = attempt { () throws(TachoError) in try ticks.validate(on: scale) }
        let raised = (bands?.warnings ?? []) + (tickWarnings ?? [])
        warnings += raised
        guard let symbols, let allBands = bands else { return nil }
        let inForce = allBands.inForce { !idle.contains($0) }
        let numbers = NumberStyle(
            symbols: symbols, prefix: gauge.unitPrefix, unit: gauge.unit, format: gauge.numberFormat,
            words: gauge.vocabulary)
        let face = GaugeFace(
            scale: scale, ticks: ticks, bands: inForce.segments, theme: gauge.theme.writing(gauge.language),
            origin: gauge.origin.map(scale.fraction(of:)), readingCount: gauge.needles.count + 1,
            steps: gauge.steps, numbers: numbers, spellings: gauge.scaleKey.wrappedValue.spellings)
        return ResolvedScale(
            face: face, bands: inForce, allBands: allBands, unit: gauge.unit,
            statedEnds: gauge.scale.isCalibrated
                ? [scale.minimum, scale.maximum] : [gauge.minimumValue, gauge.maximumValue].compactMap { $0 },
            warnings: raised)
    }

    private mutating func attempt<Value>(_ step: () throws(TachoError) -> Value) -> Value? {
        do { return try step() } catch {
            faults.append(error)
            return nil
        }
    }

    private var prefixWarning: TachoWarning? {
        guard gauge.unitPrefix != .none, let unit = gauge.unit else { return nil }
        if UnitPrefix.isRaised(unit) {
            return .note(
                key: "unitPrefix", "a prefix before \(unit.quoted) would be squared or cubed with it, so none is added",
                hint: "convert the numbers with times, and name the larger unit")
        }
        guard UnitPrefix.isPrefixed(unit), gauge.unitPrefix.power(in: unit) == 0 else { return nil }
        return TachoWarning(
            key: "unitPrefix",
            "the unit \(unit.quoted) has a prefix that is not one of \(gauge.unitPrefix.name)'s steps, so it is kept",
            hint: "give the numbers in the plain unit, like Pa for hPa or B for MB")
    }

    private func targetWarning(on scale: Scale) -> TachoWarning? {
        guard let target = gauge.target, scale.state(of: scale.wrapped(target)) != .normal else { return nil }
        return TachoWarning(
            key: "target", "the target \(target.typed) is off the scale, so it is not drawn", hint: "widen min or max")
    }
}
