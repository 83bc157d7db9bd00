extension SeriesBinding {
    /// The style of tiles that name none.
    var usualStyle: String? {
        switch use {
        case .report: Self.automaticStyle
        case .replay: nil
        case .description, .other: "stat"
        }
    }

    private static let automaticStyle: String = "auto"

    /// Whether `plan` makes the automatic page, as it does if all the tiles of its series are in that page's style.
    func isAutomatic(_ plan: Plan) -> Bool {
        plan.tiles.filter { $0.seriesPatterns != nil }.compactMap(\.instrument).allSatisfy { instrument in
            guard let style = instrument.keys["style"], style.isWritten else {
                return !instrument.isKnob && (use == .report || use == .description)
            }
            return style.constant?.expanded["name"]?.text?.lowercased() == Self.automaticStyle
        } && !isReplayed && replies == nil
    }

    /// Only a page that leaves the choice of tiles to the log has any of them set aside or merged.
    func overview(of members: [Member], plan: Plan, isAutomatic: Bool) -> Overview {
        let tileOfAll = plan.tiles.first { $0.path.isEmpty }?.instrument
        let hasBands = plan.hasBands

        let asked = plan.page["findings"]?.constant.flatMap { Bool.read($0, with: Reader(folder: nil)) }
        let isArranged = isAutomatic && use != .description
        let showsAll = plan.tiles.contains { $0.path.isEmpty && $0.seriesPatterns?.map(\.text) == ["*"] }
        var overview = Overview(members)
        if isArranged, showsAll, ["min", "max", "target"].allSatisfy({ tileOfAll?.keys[$0]?.isWritten != true }) {
            overview.mergeTargets()
        }
        if asked ?? (isAutomatic && !hasDocument && !hasBands) {
            let index = SeriesIndex(members)
            let shown = Set(
                plan.tiles.flatMap { $0.seriesPatterns ?? [] }.flatMap(index.members(matching:)).map(\.number))
            overview.addFindings { $0.handle != nil || shown.contains($0.number) }
        }
        guard isArranged else { return overview }
        overview.shortenTitles()
        // A series with no tile would raise no alarm.
        if showsAll, !hasBands { overview.setMinorOnesAside() }
        return overview
    }

    /// The same tiles, with those of the `minor` series as the rows of one table at the end.
    func gatheringOtherReadings(of tiles: [SourcedTile], named minor: Set<String>) -> [SourcedTile] {
        func name(of tile: SourcedTile) -> String? { tile.tile.resolved?.source.history?.record?.name }
        let others = tiles.filter { name(of: $0).map(minor.contains) == true }
        let gauges = others.compactMap(\.tile.resolved)
        guard let first = gauges.first else { return tiles }
        let words = first.source.vocabulary
        var titles = [words[.nameTitle], first.source.figureName(in: words) ?? words[.latestTitle]]
        let showsRange = settings.figure.reduction?.isLikeReading != false && first.source.figure == nil
        if showsRange { titles += [words[.lowestTitle], words[.highestTitle]] }
        let rows = gauges.map { gauge -> [ReportTable.Cell] in
            let history = gauge.configuration.history
            let values =
                [gauge.configuration.gauge.value] + (showsRange ? [history?.lowest.value, history?.highest.value] : [])
            return [ReportTable.Cell(gauge.source.shortLabel ?? gauge.title ?? "")]
                + ReportTable.Cell.column(of: values, as: gauge)
        }
        var table = ReportTable(columns: titles.map { ReportTable.Column($0) }, rows: rows)
        table.isCompact = true
        table.sources = gauges
        let kept = SeriesTiler.withoutEmptySections(tiles.filter { name(of: $0).map(minor.contains) != true })
        return kept + [SourcedTile(tile: .table(table, label: words[.otherReadings]), origin: others[0].origin)]
    }

}

extension Plan {
    /// Whether any of its tiles is given bands.
    var hasBands: Bool { tiles.contains { $0.instrument?.keys["bands"].map { $0.isWritten || $0.takesData } == true } }
}
