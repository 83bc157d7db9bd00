/// What layout knows of a dashboard before it has chosen any size.
///
/// Layout works in units that are points at a `textScale` of 1. Larger text is the same layout on a smaller page.
final class Contents: Sendable {
    /// A tile, as far as its room goes.
    struct Item: Sendable {
        enum Kind: Equatable, Sendable {
            case heading, text, alarms, table, signature
            /// A chart of several series, which is a tile of its own kind.
            case plot
            /// An image or a drawing, with its height over its width.
            case picture(CGFloat)
            /// An instrument that keeps its shape, or stands upright.
            case round
            /// An instrument that is wider than high, and takes any shape.
            case chart
            /// A lying bar, which takes any width.
            case bar
        }

        /// Its place among the dashboard's tiles.
        let index: Int
        let kind: Kind
        let span, rowSpan: Int?
        let startsPage: Bool
        /// How many characters its card's title has.
        let titleLength: Int

        var isInstrument: Bool { kind == .round || kind == .chart || kind == .bar }
        /// Whether its lines may run over pages.
        var isList: Bool { kind == .alarms || kind == .table }
        /// Whether it takes one cell, and suits one.
        var isPlain: Bool { (kind == .round || kind == .chart) && span ?? 1 == 1 && rowSpan ?? 1 == 1 && !startsPage }
    }

    /// Columns are chosen by the first tiles alone, so that a long table is laid out once.
    private static let sampleSize: Int = 240
    private static let usualGap: CGFloat = 9, ruledGap: CGFloat = 13

    private struct ListKey: Hashable {
        let tile: Int
        let width: CGFloat
    }

    /// With every instrument resolved.
    let dashboard: Dashboard
    /// In reading order.
    let items: [Item]
    /// Nil unless a tile lists them.
    let alarms: AlarmList?
    /// Whether it is a picture with no paper, whose size callers rely on. Its list of alarms is then brief.
    let isOpenSheet: Bool
    let titles: TitleTree
    /// The most columns that a heading gives its section; 1 if none does.
    let mostSectionColumns: Int
    /// By the indices of their tiles.
    private let tables: [Int: TableText]
    let legends: [Int: ChartLegend]
    /// Most of the grids that are compared give a list the same width.
    private let lists: Locked<[ListKey: any RunningList]> = Locked([:])

    init(of given: Dashboard, isOpenSheet: Bool = false) throws(TachoError) {
        let dashboard = try given.resolvingTiles()
        var items: [Item] = []
        items.reserveCapacity(dashboard.tiles.count)
        var followsBreak = false
        for (place, index) in dashboard.readingOrder.enumerated() {
            let tile = dashboard.tiles[index]
            // A break belongs to a place on the page, and does not move with a sorted tile.
            let startsPage = followsBreak || dashboard.tiles[place].startsPage
            followsBreak = tile.isPageBreak && startsPage
            guard let kind = Self.kind(of: tile) else { continue }
            let titleLength = dashboard.title(of: tile).text?.count ?? 0
            items.append(
                Item(
                    index: index, kind: kind, span: tile.span, rowSpan: tile.rowSpan, startsPage: startsPage,
                    titleLength: titleLength))
        }
        self.dashboard = dashboard
        self.items = items
        alarms = items.contains { $0.kind == .alarms } ? dashboard.reservedAlarms ?? AlarmList(of: dashboard) : nil
        self.isOpenSheet = isOpenSheet
        guard alarms?.isTooLong != true else {
            throw TachoError(
                .limitExceeded, "the list has more episodes than the limit of \(AlarmList.limit.grouped)",
                hint: "give the bands a hysteresis or a least duration, or list them with tacho alarms")
        }
        mostSectionColumns = dashboard.tiles.lazy.compactMap(\.columns).max() ?? 1
        tables = items.reduce(into: [:]) { tables, item in
            tables[item.index] = dashboard.tiles[item.index].table.map { TableText($0, of: dashboard) }
        }
        legends = items.reduce(into: [:]) { legends, item in
            let tile = dashboard.tiles[item.index]
            legends[item.index] = tile.chart.map {
                ChartLegend($0, title: dashboard.title(of: tile).text, of: dashboard)
            }
        }
        titles = TitleTree(dashboard.tiles.compactMap { dashboard.title(of: $0).text })
    }

    var sample: ArraySlice<Item> { items.prefix(Self.sampleSize) }

    /// Whether charts outnumber the round instruments.
    var isMostlyCharts: Bool { sample.count { $0.kind == .chart } > sample.count { $0.kind == .round } }

    func isWholeTile(_ item: Item) -> Bool { dashboard.tiles[item.index].resolved?.isWholeTile == true }

    /// The narrowest column that is ever chosen. In a narrower one, tiles in the `auto` style would lose their instruments.
    var narrowestColumn: CGFloat {
        let whole = sample.count(where: isWholeTile)
        return whole * 2 > sample.count(where: \.isInstrument) ? Card.narrowestWhole : Card.narrowest
    }

    /// The space between tiles, in units of `zoom` points. One that the caller gave keeps its length on the page.
    func gap(zoom: CGFloat) -> CGFloat {
        dashboard.gap.map { $0.points / zoom }
            ?? (hasRules ? Self.ruledGap : Self.usualGap * (dashboard.hasCards ? 1 : 2))
    }

    /// Whether each tile has a rule on top, as on the automatic page. The rules then part the rows, with no gap.
    var hasRules: Bool { dashboard.masthead != nil && !dashboard.hasCards }

    /// Those of the automatic page, whose tiles have `room`. Across A4, it is one for up to six tiles, two for up to
    /// twelve and else three.
    func automaticColumns(in room: CGSize) -> Int? {
        guard dashboard.masthead != nil, items.allSatisfy({ $0.span == nil }) else { return nil }
        let count = items.count(where: \.isInstrument)
        // A low page holds fewer in one column.
        let mostInColumn = Int((room.height / AutoStyle.tile.height - 1).clamped(4, 6))
        let usual: CGFloat = count <= mostInColumn ? 1 : count <= 12 ? 2 : 3
        return min(Int((usual * room.width / Paper.a4.content.width).rounded().clamped(1, 64)), max(count, 1))
    }

    /// The width inside a card that is `width` wide.
    func innerWidth(of width: CGFloat) -> CGFloat {
        width - 2 * Card.sidePadding(width: width, isDrawn: dashboard.hasCards)
    }

    /// The lines of a table or a list of alarms, in a card that is `width` wide; nil for any other tile.
    func list(of item: Item, width: CGFloat) -> (any RunningList)? {
        guard item.isList else { return nil }
        let key = ListKey(tile: item.index, width: innerWidth(of: width))
        if let known = lists.withLock({ $0[key] }) { return known }
        let list: (any RunningList)? =
            tables[item.index].map { TableLayout($0, width: key.width) }
            ?? alarms.map {
                AlarmTable(
                    $0.listing(for: dashboard.tiles[item.index]), of: dashboard, width: key.width, isBrief: isOpenSheet)
            }
        // A page that is fitted tries hundreds of widths, each of them once.
        if !dashboard.fitsPage { lists.withLock { $0[key] = list } }
        return list
    }

    private static func kind(of tile: Tile) -> Item.Kind? {
        switch tile.content {
        case .heading: .heading
        case .text: .text
        case .alarms: .alarms
        case .chart: .plot
        case .table: .table
        case .signature: .signature
        case .image(let image): .picture(image.size.height / image.size.width)
        case .drawing(let drawable): .picture(drawable.size.height / drawable.size.width)
        case .resolved(let gauge): gauge.tileKind
        case .instrument, .pageBreak: nil
        }
    }
}

extension ResolvedGauge {
    var isChart: Bool { checkedStyle.fillsTile && checkedStyle.size.width > checkedStyle.size.height }
    var isBar: Bool { style.stretches && !checkedStyle.fillsTile }

    var hasOwnTitle: Bool { isBar || checkedStyle.hasHeadline }
    /// Whether it is laid out as the `auto` style is, from edge to edge of its tile.
    var isWholeTile: Bool { checkedStyle.hasHeadline && checkedStyle.size == PartsStyle.auto.size && isChart }

    fileprivate var tileKind: Contents.Item.Kind {
        if isChart { return .chart }
        return isBar ? .bar : .round
    }
}

extension Dashboard {
    /// What the card of a resolved tile shows at its top. A bar has room for its own label, and a headline is one.
    func title(of tile: Tile) -> GaugeLabel {
        if let gauge = tile.resolved { return gauge.hasOwnTitle ? GaugeLabel() : gauge.configuration.label }
        if tile.label == nil, let lines = tile.chart?.gauges, lines.count == 1 { return GaugeLabel(lines[0].title) }
        return GaugeLabel(tile.label ?? (tile.isAlarmList ? vocabulary[.alarms] : nil))
    }

    /// The theme of a resolved tile.
    func theme(of tile: Tile) -> Theme { tile.resolved?.configuration.face.theme ?? pageTheme }
}
