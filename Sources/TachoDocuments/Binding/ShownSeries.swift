/// One series of a table or a chart.
struct ShownSeries {
    /// What its item of `series` says.
    let item: ItemDraft
    let name: String
    /// The instrument of its readings, which the list of alarms judges.
    let readings: ResolvedGauge
    let source: any SlotSource
    /// How it is shown.
    let view: SummaryPlan.View
    /// Whether it is a meter or the like, whose use is shown because the tile names no figure.
    let showsTotal: Bool

    /// Nil unless a log has it.
    var slots: SeriesSlots? { source as? SeriesSlots }

    /// What `instrument` asks of it; nil unless a log has it.
    func figure(for instrument: InstrumentPlan, formats: KeyPlan<InstrumentDraft>) -> SeriesFigure? {
        slots.map { instrument.figure(in: $0, formats: formats) }
    }
}

/// The source of a chart's series whose history the document lists.
struct ListedSeries: SlotSource {
    let fields: PageFields
    let item: Node

    func value(of key: String) -> Node? { key == "history" ? item["history"] : nil }
    func fallback(for key: String) -> Node? { key == "label" ? item["name"] : nil }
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
    init(
        _ gauge: ResolvedGauge, of reduction: Reduction, figure: SeriesFigure?, numbers: [ReportTable.Cell],
        hasOwnBands: Bool
    ) {
        let shown = gauge.configuration.gauge
        let words = shown.vocabulary
        var cells = numbers
        if let figure, !figure.series.words.isEmpty, [.last, .first].contains(reduction) {
            cells = gauge.figures.map { place in
                ReportTable.Cell(figure.series.words.first { figure.place(ofWord: $0.code) == place }?.text ?? "–")
            }
        }
        let name = words.title(
            of: reduction,
            name: shown.figure.map {
                words.name(
                    ofFigure: $0.condition == nil || $0.name != "total" ? $0.name : "time", condition: $0.condition)
            })
        title = ([name] + (figure?.series.schedule?.entries ?? [])).joined(separator: words[.listSeparator])
        current = Array(cells.prefix(cells.count / 2))
        previous = Array(cells.suffix(cells.count / 2))
        periods = shown.history?.figures
        judged = hasOwnBands ? gauge.judgingFigures : nil
    }
}

extension SummaryReader {
    /// One series, and the items of `series` that say how it looks.
    typealias Source = (items: [SummaryPlan.Item], source: any SlotSource)

    /// The chart or the tables of some series. `page` fills the tile's own placeholders.
    func tiles(of sources: [Source], on page: any SlotSource) -> [SourcedTile] {
        guard let (draft, origin) = draft(from: page) else { return [] }
        let limit = plan.isChart ? ReportChart.lineLimit : SummaryPlan.seriesLimit
        guard sources.count <= limit else {
            report(.tooMany(sources.count, "series", key: "series", limit: limit))
            return []
        }
        let series = sources.compactMap { shown($0, in: draft) }
        guard !series.isEmpty else { return [] }
        let tabulator = SeriesTabulator(summary: self, draft: draft, series: series, page: page)
        let tiles = plan.isChart ? [chart(of: tabulator)].compactMap { $0 } : tabulator.tiles()
        return tiles.map { SourcedTile(tile: $0, origin: origin) }
    }

    private func shown(_ one: Source, in draft: SummaryDraft) -> ShownSeries? {
        let slots = one.source as? SeriesSlots
        reader.types = slots?.member.series.types
        let asked = slots.map { plan.usual.figure.figure(in: $0, formats: formats) }
        let hasPeriods = asked?.settings.per != nil || (plan.isChart && [nil, .bars].contains(draft.form))
        let isSwitch =
            asked?.series.kind == .state && asked?.settings.per != nil && asked?.series.signal.hasTotal == true
        let addsUp = isSwitch || [.counter, .amount].contains(asked?.series.kind)
        let total = hasPeriods && addsUp && (!plan.isChart || asked?.settings.reduction == nil) ? plan.total : nil
        let item = read(one.items, from: one.source)
        return resolve((total ?? plan.usual).readings, from: one.source).map {
            ShownSeries(
                item: item, name: item.label ?? $0.title ?? "", readings: $0, source: one.source,
                view: total ?? plan.usual, showsTotal: total != nil)
        }
    }

    /// Nil after reporting what is wrong.
    private func chart(of tabulator: SeriesTabulator) -> Tile? {
        let (draft, series) = (tabulator.draft, tabulator.series)
        let lines = series.compactMap { one -> ReportChart.Line? in
            reader.types = one.slots?.member.series.types
            guard var gauge = resolve(one.view.figure, from: one.source) else { return nil }
            if gauge.title != one.name {
                var renamed = gauge.source
                renamed.label = one.name
                gauge = (try? renamed.resolved()) ?? gauge
            }
            var line = ReportChart.Line(
                gauge.source, color: one.item.color, isDashed: one.item.isDashed, isBelow: one.item.isBelow)
            line.before = one.slots?.member.series.window.before ?? 0..<0
            line.resolved = gauge
            return line
        }
        guard lines.count == series.count else { return nil }
        var chart = ReportChart(lines, form: draft.form)
        chart.isStacked = draft.isStacked
        chart.comparesPeriods = draft.comparesPeriods
        chart.figures = plan.measures.isEmpty ? nil : tabulator.tableOfSeries()
        let judged = lines.compactMap(\.resolved).filter {
            $0.addsUp && !$0.source.bands.isEmpty && $0.source.history?.figures != nil
        }
        chart.sources = (chart.figures?.sources ?? series.map(\.readings)) + judged.compactMap(\.judgingFigures)
        var tile = draft.tile
        tile.content = .chart(chart)
        return tile
    }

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
    fileprivate var judgingFigures: ResolvedGauge? {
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
