/// One figure of one series, as a gauge shows it: its value, the one before, and their unit.
struct SeriesFigure {
    let settings: FigureSettings
    let reduction: Reduction
    /// With the tile's kind, schedule and the like.
    private(set) var series: Series
    /// The gauge's conversion of readings, and the unit that it gives them, if it is not the figure's.
    private let times, plus: Double
    private let readingUnit: String?
    /// The unit that the tile names for the figure itself.
    private let figureUnit: String?

    /// A unit that `gauge` states is that of the readings, unless it suits only the figure.
    init(_ given: Series, settings: FigureSettings, gauge: Gauge = Gauge()) {
        let ownUnit = gauge.unit == given.unit ? nil : gauge.unit
        self.settings = settings
        let reduction = settings.reduction ?? .last
        self.reduction = reduction
        series = given
        times = gauge.times
        plus = gauge.plus
        if let ownUnit, reduction == .total, Series.isRate(ownUnit), given.unit == nil { series.restate(unit: ownUnit) }
        if gauge.scale == .cyclic, settings.kind == nil || settings.kind == .direction, given.words.isEmpty {
            series.kind = .direction
            if let turn = Self.turn(of: gauge) { series.signal.cycle = turn }
        } else if let kind = settings.kind, given.words.isEmpty {
            series.kind = kind
        }
        if let isHeld = settings.isHeld, isHeld != series.isHeld { series.isHeld = isHeld }
        if let schedule = settings.schedule, schedule != series.schedule { series.schedule = schedule }
        let isOfFigure =
            reduction.isTime(for: series.kind)
            ? DurationWriter.isUnit(ownUnit) : reduction == .total && !Series.isRate(ownUnit ?? "")
        figureUnit = isOfFigure ? ownUnit : nil
        readingUnit = isOfFigure ? series.unit : ownUnit ?? series.unit
    }

    /// Whether it is a length of time that has no unit, and so is written like 3 h 20 min.
    var isDuration: Bool { isTime && figureUnit == nil }

    var isTime: Bool { reduction.isTime(for: series.kind) }

    /// Whether it is a number of the readings' unit, or of that times a time, and so is converted as they are.
    var isConverted: Bool { !isTime && !reduction.needsTimes && reduction != .count }

    /// Whether the readings can be drawn beside it, being in its unit.
    var sharesUnit: Bool { isConverted && !(reduction == .total && series.kind == .rate) }

    /// The value for the gauge, which has yet to convert it.
    var value: Double? { values(of: reduction, in: [series.window.current])[0] }

    var previous: Double? {
        previousValues(of: reduction, in: [series.window.before], comparedWith: [series.window.asked])[0]
    }

    func values(of reduction: Reduction, in periods: [Range<Double>]) -> [Double?] {
        guard !series.hasOtherWords || !reduction.picksReading else {
            return series.signal.values(of: reduction, in: periods).map { $0.flatMap(place(ofWord:)) }
        }
        return series.values(of: reduction, while: condition, in: periods, offset: offset).map {
            adjusted($0, reduction)
        }
    }

    func previousValues(of reduction: Reduction, in earlier: [Range<Double>], comparedWith later: [Range<Double>])
        -> [Double?]
    {
        guard series.words.isEmpty || !reduction.isLikeReading else { return earlier.map { _ in nil } }
        return series.previousValues(of: reduction, while: condition, in: earlier, comparedWith: later, offset: offset)
            .map { adjusted($0, reduction) }
    }

    /// The number by which a word of a state is drawn: 0 and 1 for off and on, or else its place among the words.
    func place(ofWord code: Double) -> Double? {
        series.hasOtherWords ? series.words.firstIndex { $0.code == code }.map(Double.init) : code
    }

    /// Suits the gauge's unit and format to the figure, and has it say which figure it shows.
    func label(_ gauge: inout Gauge) {
        guard reduction != .last else { return }
        gauge.figure = Gauge.Figure(
            name: reduction.name, condition: reduction.needsCondition || isTime ? phrase(in: gauge) : nil,
            schedule: series.schedule)
        gauge.figure?.readingUnit = readingUnit ?? ""
        if reduction == .mean { gauge.figure?.mostDecimals = times == 1 ? series.signal.decimals.map { $0 + 1 } : nil }
        if reduction == .total, series.kind == .rate { gauge.unit = figureUnit ?? totalUnit }
        guard !isConverted else { return }
        gauge.times = 1
        gauge.plus = 0
        gauge.unitPrefix = .none
        gauge.unit = isTime ? figureUnit : [.share, .coverage].contains(reduction) ? "%" : nil
        if !isTime || gauge.numberFormat != .duration { gauge.numberFormat = isDuration ? .duration : .plain }
        if gauge.scale == .cyclic { gauge.scale = .linear }
    }

    /// The unit of a rate's total.
    var totalUnit: String? {
        var converted = series
        if let readingUnit, readingUnit != series.unit { converted.restate(unit: readingUnit) }
        return converted.totalUnit
    }

    /// Like bands, a condition is in the unit that is shown.
    private var condition: ReadingCondition? { settings.condition?.beforeConversion(times: times, plus: plus) }

    /// What `plus` adds to each reading, before the conversion.
    private var offset: Double { times == 0 ? 0 : plus / times }

    /// Converting adds `plus` once, which a sum has had for each reading already, and which a difference needs not at all.
    private func adjusted(_ value: Double?, _ reduction: Reduction) -> Double? {
        if isTime { return value.map { $0 / DurationWriter.seconds(in: figureUnit) } }
        guard [.sum, .change, .total].contains(reduction) else { return value }
        guard reduction == .total, series.kind == .rate, let readingUnit, readingUnit != series.unit else {
            return value.map { $0 - offset }
        }
        // Litres a second that are shown as m³/h add up by the hour.
        var converted = series
        converted.restate(unit: readingUnit)
        return value.map { $0 * series.signal.rateSeconds / converted.signal.rateSeconds - offset }
    }

    private func phrase(in gauge: Gauge) -> String {
        let words = gauge.vocabulary
        guard let condition = settings.condition else {
            return series.words.first { $0.code == StateCode.on }?.text ?? words[.whileOn]
        }
        if let word = condition.word {
            return Double(word).map { words[.whileEqual, ["value": gauge.plainly($0, unit: readingUnit)]] } ?? word
        }
        let (lower, upper) = (condition.range.lowerBound, condition.range.upperBound)
        if lower.isInfinite { return words[.whileAbove, ["value": gauge.plainly(upper, unit: readingUnit)]] }
        if upper.isInfinite { return words[.whileBelow, ["value": gauge.plainly(lower, unit: readingUnit)]] }
        let ends: KeyValuePairs = [
            "from": gauge.plainly(lower, unit: nil), "to": gauge.plainly(upper, unit: readingUnit),
        ]
        return words[condition.isInside ? .whileInside : .whileOutside, ends]
    }

    /// One turn of a cyclic scale whose end is stated, in the unit of the readings.
    private static func turn(of gauge: Gauge) -> Range<Double>? {
        guard let end = gauge.maximumValue else { return nil }
        let ends = [gauge.minimumValue ?? 0, end].map { ($0 - gauge.plus) / gauge.times }
        return ends[0] != ends[1] && (ends[1] - ends[0]).isFinite ? min(ends[0], ends[1])..<max(ends[0], ends[1]) : nil
    }
}
