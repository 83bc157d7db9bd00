/// Lays a dashboard out on as many pages as it needs.
struct PagedLayout {
    /// The width of column that is best, other things being equal.
    private static let idealColumn: CGFloat = 160
    private static let widestColumn: CGFloat = 420
    /// Half an inch.
    private static let narrowestStatedColumn: CGFloat = 36

    let frame: PageFrame

    private var contents: Contents { frame.contents }

    func pages() throws(TachoError) -> [DashboardPage] {
        let pages = Paginator(frame: frame).pages(of: try grid(cheapestBy: cost(ofPagesOf:)).groups)
        let hasFewSeries =
            pages.count == 1 && contents.hasRules && contents.dashboard.columns == nil
            && contents.items.contains(where: contents.isWholeTile) && !contents.items.contains { $0.kind == .plot }
        let most = hasFewSeries ? Stretch.fewSeries : Stretch.most
        var stretch = Stretch.roomy
        return pages.enumerated().map { index, groups in
            let room = frame.body(page: index + 1, of: pages.count).height
            let filling = groups.stretch(toFill: room, within: Stretch.tight...most)
            // A page that is far from full takes its tiles' size from the page before.
            let endsEarly = index == pages.count - 1 || pages[index + 1].contains(where: \.startsPage)
            if filling < most || !endsEarly || hasFewSeries { stretch = filling }
            return DashboardPage(
                frame: frame, cells: groups.placed(stretch: stretch, in: room), number: index + 1, count: pages.count)
        }
    }

    /// The grid with the stated number of columns, or else with the number that costs least.
    func grid(cheapestBy cost: (Grid) -> CGFloat) throws(TachoError) -> Grid {
        let width = frame.box.width
        let gap = contents.gap(zoom: frame.zoom)
        func grid(_ items: ArraySlice<Contents.Item>, columns: Int) -> Grid {
            Grid(items, of: contents, columns: columns, width: width, gap: gap)
        }
        func requireRoom(for columns: Int, key: String) throws(TachoError) {
            // A finer grid will do where every tile covers several of its columns.
            let empty = grid([], columns: columns)
            let narrowest = empty.width(span: contents.items.lazy.map(empty.ownSpan).min() ?? 1)
            guard narrowest * frame.zoom < Self.narrowestStatedColumn else { return }
            throw TachoError(
                key: key, "\(columns) columns would each be under half an inch wide",
                hint: "use fewer columns or larger paper")
        }
        if let index = contents.dashboard.tiles.firstIndex(where: { $0.columns == contents.mostSectionColumns }) {
            try requireRoom(for: contents.mostSectionColumns, key: "tiles[\(index)].columns")
        }
        if let columns = contents.dashboard.columns {
            try requireRoom(for: columns, key: "columns")
            return grid(contents.items[...], columns: columns)
        }
        let most = Int((width / (contents.narrowestColumn + gap)).clamped(1, 64))
        if let columns = contents.automaticColumns(in: frame.firstBody.size) {
            return grid(contents.items[...], columns: min(columns, most))
        }
        let widestSpan = contents.sample.compactMap(\.span).max() ?? 1
        let fewest = min(max(Int(width / Self.widestColumn), widestSpan), most)
        let sample = (fewest...most).map { grid(contents.sample, columns: $0) }.cheapest(by: cost)
        return contents.sample.count == contents.items.count
            ? sample : grid(contents.items[...], columns: sample.columns)
    }

    /// What speaks against a grid, however it is broken into pages: holes, and columns that do not suit the tiles.
    func cost(ofColumnsOf grid: Grid) -> CGFloat {
        let misfit = log(grid.columnWidth / Self.idealColumn)
        let weight = misfit > 0 && contents.isMostlyCharts ? Cost.wideChart : Cost.misfit
        return grid.emptyShare * Cost.holes + abs(misfit) * weight + grid.extraTitleLines * Cost.titleLine
    }

    /// A page that is well filled is better than one more page.
    private func cost(ofPagesOf grid: Grid) -> CGFloat {
        let pages = Paginator(frame: frame).pages(of: grid.groups)
        let count = CGFloat(pages.count)
        let room = frame.body(page: pages.count, of: pages.count).height
        let unused = 1 - min(pages[pages.count - 1].height(stretch: Stretch.roomy) / room, 1)
        let waste = pages.count == 1 ? unused * Cost.blankOnlyPage : Cost.secondPage + unused / count
        let isWhole = contents.sample.count == contents.items.count
        let orphans: CGFloat = isWhole && Paginator.endsInOrphans(pages) ? Cost.orphans : 0
        return cost(ofColumnsOf: grid) + log(count) * Cost.morePages + waste + orphans
    }
}

/// What speaks against a number of columns. Only the ratios matter: a grid of which a tenth is holes is as bad as one
/// in which every title needs a second line.
enum Cost {
    /// For the share of the rows that no tile covers.
    static let holes: CGFloat = 1.5
    /// For the logarithm of how many times too wide or too narrow a column is.
    static let misfit: CGFloat = 0.45
    /// The same where columns are too wide for charts, which gain from width where a dial only grows.
    static let wideChart: CGFloat = 0.12
    /// For the logarithm of how far the columns of a sheet with no paper are from making it nearly square.
    static let sheetShape: CGFloat = 0.5
    /// For each further line that the average title needs.
    static let titleLine: CGFloat = 0.15
    /// For the share of an only page that stays blank.
    static let blankOnlyPage: CGFloat = 0.8
    /// For having several pages at all, and for the logarithm of their number.
    static let secondPage: CGFloat = 0.3, morePages: CGFloat = 0.3
    /// For a last page with a tile or two that ran over.
    static let orphans: CGFloat = 0.25
}

extension Array {
    /// The first element with the lowest cost, which is worked out once for each. The array is not empty.
    func cheapest(by cost: (Element) -> CGFloat) -> Element {
        guard count > 1 else { return self[0] }
        return zip(self, map(cost)).min { $0.1 < $1.1 }?.0 ?? self[0]
    }
}
