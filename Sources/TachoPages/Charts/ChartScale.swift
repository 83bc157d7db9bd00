/// The one scale of a chart's series. It is that of a gauge which has all their values for its history.
struct ChartScale {
    /// The least space between two numbers on it, in ems.
    private static let tickPitch: CGFloat = 2.2

    let gauge: ResolvedGauge
    /// Whether what lies below zero is mirrored, and so has no sign.
    private let isMirrored: Bool
    /// The different ones that the series have.
    let units: [String]

    /// `chart` is resolved.
    init(_ chart: ReportChart, holding values: [Double]) throws(TachoError) {
        let known = chart.gauges.filter { $0.source.history != nil }
        // A state's own scale is of its words, and would hold no other series.
        let model = known.first { !$0.isState } ?? known.first ?? chart.gauges[0]
        var settings = model.configuration.gauge
        settings.history = History(settings.scale == .logarithmic ? values.filter { $0 > 0 } : values)
        settings.value = nil
        settings.previous = nil
        settings.figure = nil
        settings.needles = []
        var units: [String] = []
        for unit in known.map({ $0.source.unit ?? "" }) where !units.contains(unit) { units.append(unit) }
        if units.count > 1 { settings.unit = nil }
        if model.isState, chart.isStacked || chart.lines.contains(where: \.isBelow) {
            (settings.minimumValue, settings.maximumValue, settings.ticks) = (nil, nil, Ticks())
        }
        if chart.stacking == .shares {
            (settings.unit, settings.unitPrefix, settings.numberFormat, settings.scale) = ("%", .none, .plain, .linear)
            (settings.minimumValue, settings.maximumValue) = (values.contains { $0 < 0 } ? -100 : 0, 100)
            (settings.ticks, settings.bands, settings.target) = (Ticks(), [], nil)
        }
        gauge = try Self.narrowed(settings).resolved()
        isMirrored = chart.lines.contains(where: \.isBelow)
        self.units = units
    }

    /// An instrument's percentage ends at 100, and its log scale takes in 1 to 100, which would leave small values flat.
    private static func narrowed(_ given: Gauge) throws(TachoError) -> Gauge {
        var gauge = given
        let values = gauge.valuesOnScale + gauge.bandEdges
        guard let lowest = values.min(), let highest = values.max(), gauge.maximumValue == nil else { return gauge }

        if gauge.scale == .logarithmic, gauge.minimumValue == nil, lowest > 1e-280, highest < 1e280 {
            let decade = log10(lowest).rounded(.down)
            gauge.minimumValue = pow(10, decade)
            gauge.maximumValue = pow(10, max(log10(highest).rounded(.up), decade + 1))
        } else if gauge.scale == .linear, let whole = gauge.wholeShare, lowest >= 0, highest > 0, highest < whole / 3 {
            var plain = Gauge(min: gauge.minimumValue ?? 0)
            plain.history = History(values + [0])
            let scale = try plain.resolvedScale()
            (gauge.minimumValue, gauge.maximumValue) = (scale.minimum, scale.maximum)
        }
        return gauge
    }

    var face: GaugeFace { gauge.configuration.face }

    /// The unit that its numbers lack.
    var unit: String? { face.numbers.format == .duration ? nil : face.numbers.plainUnit(gauge.source.unit) }

    func label(_ value: Double) -> String { face.numbers.tickLabel(isMirrored ? abs(value) : value, on: face.scale) }

    /// As many as `height` has room for.
    func ticks(height: CGFloat, textSize: CGFloat) -> [(fraction: Double, label: String)] {
        let intervals = Int((height / textSize / Self.tickPitch).clamped(2, 8))
        let candidates = face.tickCandidates(intervals: intervals).map {
            $0.major.filter { !$0.isExtraEnd && !$0.label.isEmpty }
        }
        let roomy = candidates.first { ticks in
            zip(ticks, ticks.dropFirst()).allSatisfy { abs($1.fraction - $0.fraction) * height >= textSize * 1.6 }
        }
        return (roomy ?? candidates.last ?? []).map {
            ($0.fraction, isMirrored && face.ticks.values == nil ? label($0.value) : $0.label)
        }
    }
}
