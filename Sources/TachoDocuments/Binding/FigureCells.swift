/// One figure of one series, in cells.
struct FigureCells {
    /// What the figure is called, without its schedule.
    let title: String
    /// The times that count in it.
    let schedule: Schedule?
    /// A cell for each day or the like, if it has any, and last one for the whole period.
    let current, previous: [ReportTable.Cell]
    /// Nil unless it has a figure for each day or the like.
    let periods: History.Figures?
    /// The instrument of the figure, if it has bands of its own.
    let judged: ResolvedGauge?

    /// `numbers` are the cells of the gauge's ``ResolvedGauge/figures``.
    init(
        _ gauge: ResolvedGauge, of reduction: Reduction, figure: SeriesFigure?, numbers: [ReportTable.Cell],
        hasOwnBands: Bool
    ) {
        let shown = gauge.configuration.gauge
        let words = shown.vocabulary
        var cells = numbers
        if let figure, !figure.series.words.isEmpty, reduction.picksReading {
            cells = gauge.figures.map { place in
                ReportTable.Cell(figure.series.words.first { figure.place(ofWord: $0.code) == place }?.text ?? "–")
            }
        }
        var unscheduled = shown
        unscheduled.figure = shown.figure.map { Gauge.Figure(name: $0.name, condition: $0.condition) }
        title = words.title(of: reduction, name: unscheduled.figureName(in: words))
        schedule = figure?.series.schedule
        current = Array(cells.prefix(cells.count / 2))
        previous = Array(cells.suffix(cells.count / 2))
        periods = shown.history?.figures
        judged = hasOwnBands ? gauge.judgingFigures : nil
    }
}

extension SummaryReader {
    /// The cells of `measure` for each of `series`; nil for one that has no such figure, which is an error if none has.
    func cells(of measure: SummaryPlan.Measure, for series: [ShownSeries]) -> [FigureCells?] {
        let figures = series.map { $0.figure(for: measure.instrument, formats: formats) }
        let isPossible = figures.contains { $0 != nil && $0?.obstacle == nil } || (!plan.isChart && plan.total != nil)
        let hasOwnBands = measure.instrument.keys["bands"].map { $0.constant?.isNull != true } == true
        let gauges = zip(series, figures).map { one, figure -> ResolvedGauge? in
            guard !(one.source is MissingSeries), figure?.obstacle == nil || !isPossible else { return nil }
            reader.types = one.slots?.member.series.types
            return resolve(measure.instrument, of: measure.item, from: one.source)
        }
        var numbers = ReportTable.Cell.column(of: gauges.compactMap { $0.map { ($0.figures, $0) } })[...]
        return zip(gauges, figures).map { gauge, figure in
            guard let gauge, let own = numbers.popFirst() else { return nil }
            let isJudged = hasOwnBands && (!measure.reduction.isLikeReading || measure.item.node["bands"] != nil)
            return FigureCells(gauge, of: measure.reduction, figure: figure, numbers: own, hasOwnBands: isJudged)
        }
    }
}

extension ResolvedGauge {
    /// The same for the list of alarms, which then judges its figure of each day or the like, if it has any.
    var judgingFigures: ResolvedGauge? {
        var gauge = source
        gauge.history?.figures?.areJudged = true
        return try? gauge.resolved()
    }

    /// That of each day or the like and that of the whole period, and then the same for the period before.
    fileprivate var figures: [Double?] {
        let shown = configuration.gauge
        let parts = shown.history?.figures?.periods ?? []
        return parts.map(\.value) + [shown.value] + parts.map(\.previous) + [shown.previous]
    }
}
