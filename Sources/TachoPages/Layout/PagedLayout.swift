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
        let pages = Paginator(frame: frame).pages(of: try grid(cheapestBy: cost(ofPagesOf:)).blocks)
        var stretch = Stretch.roomy
        return pages.enumerated().map { index, blocks in
            let room = frame.body(page: index + 1, of: pages.count).height
            let filling = blocks.stretch(toFill: room, within: Stretch.tight...Stretch.most)
            // A page that is far from full takes its tiles' size from the page before.
            if filling < Stretch.most {
                stretch = filling
            } else {
                stretch = index == pages.count - 1 || pages[index + 1].contains(where: \.startsPage) ? stretch : filling
            }
            return DashboardPage(
                frame: frame, cells: blocks.placed(stretch: stretch, in: room), number: index + 1, count: pages.count)
        }
    }

    /// The grid with the stated number of columns, or else with the number that costs least.
    func grid(cheapestBy cost: (Grid) -> CGFloat) throws(TachoError) -> Grid {
        let width = frame.box.width
        let gap = contents.gap(zoom: frame.zoom)
        func grid(_ items: ArraySlice<Contents.Item>, columns: Int) -> Grid {
            Grid(items, of: contents, columns: columns, width: width, gap: gap)
        }
        if let columns = contents.dashboard.columns {
            guard grid([], columns: columns).columnWidth * frame.zoom >= Self.narrowestStatedColumn else {
                throw TachoError(
                    key: "columns", "\(columns) columns would each be under half an inch wide",
                    hint: "use fewer columns or larger paper")
            }
            return grid(contents.items[...], columns: columns)
        }
        let most = Int((width / (Card.narrowest + gap)).clamped(1, 64))
        let widestSpan = contents.sample.compactMap(\.span).max() ?? 1
        let fewest = min(max(Int(width / Self.widestColumn), widestSpan), most)
        let sample = (fewest...most).map { grid(contents.sample, columns: $0) }.cheapest(by: cost)
        return contents.sample.count == contents.items.count
            ? sample : grid(contents.items[...], columns: sample.columns)
    }

    /// What speaks against a grid, however it is broken into pages: holes, and columns that do not suit the tiles.
    func cost(ofColumnsOf grid: Grid) -> CGFloat {
        let misfit = log(grid.columnWidth / Self.idealColumn)
        // A chart gains from width, where a dial only grows.
        let weight: CGFloat = misfit > 0 && contents.isMostlyCharts ? 0.12 : 0.45
        return grid.emptyShare * 1.5 + abs(misfit) * weight + grid.extraTitleLines * 0.15
    }

    /// A page that is well filled is better than one more page.
    private func cost(ofPagesOf grid: Grid) -> CGFloat {
        let pages = Paginator(frame: frame).pages(of: grid.blocks)
        let count = CGFloat(pages.count)
        let room = frame.body(page: pages.count, of: pages.count).height
        let unused = 1 - min(pages[pages.count - 1].height(stretch: Stretch.roomy) / room, 1)
        let waste = pages.count == 1 ? unused * 0.8 : 0.3 + unused / count
        let isWhole = contents.sample.count == contents.items.count
        let orphans: CGFloat = isWhole && Paginator.endsInOrphans(pages) ? 0.25 : 0
        return cost(ofColumnsOf: grid) + log(count) * 0.3 + waste + orphans
    }
}

extension Array {
    /// The first element with the lowest cost, which is worked out once for each. The array is not empty.
    func cheapest(by cost: (Element) -> CGFloat) -> Element {
        guard count > 1 else { return self[0] }
        return zip(self, map(cost)).min { $0.1 < $1.1 }?.0 ?? self[0]
    }
}
