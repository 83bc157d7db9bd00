/// One series of a table or a chart.
struct ShownSeries {
    /// What its item of `series` says.
    let item: ItemDraft
    let name: String
    /// The instrument of its readings, which the list of alarms judges.
    let readings: ResolvedGauge
    /// Nil if the log does not have it.
    let slots: SeriesSlots?

    /// What `instrument` asks of it; nil if the log does not have it.
    func figure(for instrument: InstrumentPlan, formats: KeyPlan<InstrumentDraft>) -> SeriesFigure? {
        slots.map { instrument.figure(in: $0, formats: formats) }
    }
}

/// One figure of one series, in cells.
struct FigureCells {
    /// What the figure is called.
    let title: String
    /// Those of each day or the like, if it has any, and last that of the whole period.
    let current, previous: [ReportTable.Cell]
    /// Nil unless it has a figure for each day or the like.
    let periods: History.Figures?
    /// The instrument of the figure, if it has bands of its own.
    let judged: ResolvedGauge?

    /// `numbers` are the cells of the gauge's ``ResolvedGauge/figures``.
    init(_ gauge: ResolvedGauge, of figure: SeriesFigure, numbers: [ReportTable.Cell], hasOwnBands: Bool) {
        let shown = gauge.configuration.gauge
        let words = shown.vocabulary
        let isWord = !figure.series.words.isEmpty && [.last, .first].contains(figure.reduction)
        let cells =
            isWord
            ? gauge.figures.map { place in
                ReportTable.Cell(figure.series.words.first { figure.place(ofWord: $0.code) == place }?.text ?? "–")
            }
            : numbers
        let titles: [Reduction: Phrase] = [.last: .latestTitle, .min: .lowestTitle, .max: .highestTitle]
        let name =
            titles[figure.reduction].map {
                ([words[$0]] + (figure.series.schedule?.entries ?? [])).joined(separator: words[.listSeparator])
            } ?? shown.figureName(in: words) ?? ""
        title = name.prefix(1).uppercased() + name.dropFirst()
        current = Array(cells.prefix(cells.count / 2))
        previous = Array(cells.suffix(cells.count / 2))
        periods = shown.history?.figures
        judged = hasOwnBands && periods == nil ? gauge : nil
    }
}

extension SummaryReader {
    /// The cells of `measure` for each of `series`; nil for one that has no such figure, which is an error if none has.
    func cells(of measure: SummaryPlan.Measure, for series: [ShownSeries]) -> [FigureCells?] {
        let figures = series.map { $0.figure(for: measure.instrument, formats: formats) }
        let isPossible = figures.contains { $0 != nil && $0?.obstacle == nil } || plan.choosesFigures
        let hasOwnBands = measure.instrument.keys["bands"].map { $0.constant?.isNull != true } == true
        let gauges = zip(series, figures).map { one, figure -> ResolvedGauge? in
            guard let slots = one.slots, figure?.obstacle == nil || !isPossible else { return nil }
            reader.types = slots.member.series.types
            return resolve(measure.instrument, of: measure.item, from: slots)
        }
        var numbers = ReportTable.Cell.column(of: gauges.compactMap { $0.map { ($0.figures, $0) } })[...]
        return zip(gauges, figures).map { gauge, figure in
            guard let gauge, let figure, let own = numbers.popFirst() else { return nil }
            let isJudged = hasOwnBands && (!figure.reduction.isLikeReading || measure.item.node["bands"] != nil)
            return FigureCells(gauge, of: figure, numbers: own, hasOwnBands: isJudged)
        }
    }
}

extension ResolvedGauge {
    /// That of each day or the like and that of the whole period, and then the same for the period before.
    fileprivate var figures: [Double?] {
        let shown = configuration.gauge
        let parts = shown.history?.figures?.periods ?? []
        return parts.map(\.value) + [shown.value] + parts.map(\.previous) + [shown.previous]
    }
}
