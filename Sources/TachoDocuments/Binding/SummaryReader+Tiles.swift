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
        // A state that is on or off adds up to its running time.
        let isSwitch =
            asked?.series.kind == .state && asked?.settings.per != nil && asked?.series.signal.hasTotal == true
        let addsUp = isSwitch || asked?.series.kind.isMetered == true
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
            line.isStacked = one.item.isStacked
            line.isFilled = one.item.isFilled
            line.resolved = gauge
            return line
        }
        guard lines.count == series.count else { return nil }
        var chart = ReportChart(lines, form: draft.form)
        chart.stacking = draft.stacking
        chart.caption = draft.caption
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
}
