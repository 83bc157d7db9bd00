/// Makes the table of some series' figures: a row for each series, or with `per` for each period.
struct SeriesTabulator {
    /// A figure, with its cells for each series.
    private typealias Figure = (item: ItemDraft, title: String, cells: [FigureCells?])

    /// Series that would give a table more columns of figures than this go to a further table.
    private static let mostColumns: Int = 8
    private static let noData: ReportTable.Cell = ReportTable.Cell(nil)

    let summary: SummaryReader
    let draft: SummaryDraft
    let series: [ShownSeries]
    let page: any SlotSource

    /// Whether the document names no figures, so that those which suit a series are chosen among the plan's.
    private var choosesFigures: Bool { !summary.plan.isChart && summary.plan.total != nil }
    private var words: Words { series[0].readings.source.vocabulary }

    /// The schedule that several columns of a table would repeat in their titles, and which its label gives once instead.
    private var sharedSchedule: Schedule? {
        let measures = summary.plan.measures
        guard !summary.plan.isChart, measures.count(where: { $0.item.node["label"] == nil }) > 1,
            let one = series.first(where: { $0.slots != nil })
        else { return nil }
        let schedules = Set(measures.map { one.figure(for: $0.instrument, formats: summary.formats)?.series.schedule })
        return schedules.count == 1 ? schedules.first ?? nil : nil
    }

    /// There is at least one series.
    func tiles() -> [Tile] {
        guard
            let first = series.lazy.compactMap({
                $0.figure(for: summary.plan.measures[0].instrument, formats: summary.formats)
            }).first,
            let per = first.settings.per
        else { return [tile(of: tableOfSeries(), label: draft.tile.label)] }
        let count = (first.series.window.current.length / per.usualLength).rounded(.up)
        guard count <= Double(ReportTable.rowLimit) else {
            summary.report(.tooMany(Int(min(count, 1e15)), "rows", key: "per", limit: ReportTable.rowLimit))
            return []
        }
        let width =
            (choosesFigures ? ShownSeries.rangeFigures.count : summary.plan.measures.count)
            * (draft.comparesPeriods ? 2 : 1)
        let step = max(Self.mostColumns / width, 1)
        var tiles = stride(from: 0, to: series.count, by: step).compactMap { start -> Tile? in
            let part = Array(series[start...].prefix(step))
            let name = part.count == 1 ? part[0].name : nil
            let label = draft.tile.label.map { label in
                series.count > 1 ? name.map { words[.inSection, ["name": label, "section": $0]] } ?? label : label
            }
            return tableOfPeriods(of: part, zone: first.series.signal.zone).map { tile(of: $0, label: label ?? name) }
        }
        for index in tiles.indices.dropFirst() { tiles[index].startsPage = false }
        return tiles
    }

    private func tile(of table: ReportTable, label: String?) -> Tile {
        var tile = draft.tile
        tile.content = .table(table)
        tile.label = label
        if let times = sharedSchedule?.entries.joined(separator: words[.listSeparator]) {
            tile.label = label.map { words[.inSection, ["name": $0, "section": times]] } ?? times
        }
        return tile
    }

    /// The figures that the document names, or else the `usual` ones, with their cells for `series`.
    private func figures(of series: [ShownSeries], usual: [Reduction]) -> [Figure] {
        let namesSchedules = sharedSchedule == nil
        return summary.plan.measures.compactMap { measure in
            guard !choosesFigures || usual.contains(measure.reduction) else { return nil }
            let item = summary.read([measure.item], from: page)
            let cells = summary.cells(of: measure, for: series)
            let title = cells.lazy.compactMap { $0 }.first.map {
                ([$0.title] + (namesSchedules ? $0.schedule?.entries ?? [] : [])).joined(
                    separator: words[.listSeparator])
            }
            return (item, item.label ?? title ?? words.title(of: measure.reduction), cells)
        }
    }

    /// One with a row for each series, which a chart's legend is too.
    func tableOfSeries() -> ReportTable {
        let figures = self.figures(of: series, usual: [.last] + ShownSeries.rangeFigures)
        let columns = figures.flatMap { self.columns(titled: $0.title, item: $0.item) }
        let rows = series.indices.map { index in
            [ReportTable.Cell(series[index].name)] + figures.flatMap { cells(of: $0.cells[index], row: 0) }
        }
        var table = ReportTable(columns: [ReportTable.Column(words[.nameTitle])] + columns, rows: rows)
        table.sources = series.map(\.readings) + figures.flatMap { $0.cells.compactMap { $0?.judged } }
        return table
    }

    private func tableOfPeriods(of series: [ShownSeries], zone: TimeZone) -> ReportTable? {
        var columns: [ReportTable.Column] = []
        var sources: [FigureCells?] = []

        // Figures that the document names are asked of all series together, so that one of them may lack one.
        let named = choosesFigures ? nil : figures(of: series, usual: [])
        for (index, one) in series.enumerated() {
            for figure in named ?? figures(of: [one], usual: one.usualFigures) {
                var own = self.columns(titled: figure.title, item: figure.item)
                for place in own.indices where series.count > 1 {
                    own[place].detail = own[place].title
                    own[place].title = one.name
                }
                columns += own
                sources.append(figure.cells[named == nil ? 0 : index])
            }
        }
        guard let periods = sources.lazy.compactMap({ $0?.periods }).first, let first = periods.periods.first,
            let last = periods.periods.last
        else { return nil }
        let dates = DateWriter(language: words.language, zone: zone)
        let names = periods.periods.map { dates.title(of: periods.per, at: $0.start, within: first.start...last.start) }
        let rows = (names + [words[.wholePeriod]]).enumerated().map { row, name in
            [ReportTable.Cell(name)] + sources.flatMap { cells(of: $0, row: row) }
        }
        let title = Phrase(rawValue: periods.per.name + "Title").map { words[$0] } ?? ""
        var table = ReportTable(columns: [ReportTable.Column(title)] + columns, rows: rows)
        table.hasSummary = true
        table.sources = series.map(\.readings) + sources.compactMap { $0?.judged }
        if periods.per == .day, let weekend = try? Schedule("weekends") {
            table.tintedRows = Set(names.indices.filter { weekend.contains(periods.periods[$0].start, in: zone) })
        }
        return table
    }

    private func columns(titled title: String, item: ItemDraft) -> [ReportTable.Column] {
        [ReportTable.Column(title, showsBars: item.showsBars)]
            + (draft.comparesPeriods ? [ReportTable.Column(words[.periodBefore])] : [])
    }

    private func cells(of figure: FigureCells?, row: Int) -> [ReportTable.Cell] {
        let lists = [figure?.current] + (draft.comparesPeriods ? [figure?.previous] : [])
        return lists.map { $0?.dropFirst(row).first ?? Self.noData }
    }
}
