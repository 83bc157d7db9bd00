extension DashboardPage {
    private static let footerHeight: CGFloat = 18
    /// Columns are chosen by the first tiles alone, so that a long table is laid out once.
    private static let sampleSize: Int = 240

    static func pages(of dashboard: Dashboard) throws(TachoError) -> [DashboardPage] {
        let paper = dashboard.page ?? .a4
        let box = paper.content
        let header = Header(of: dashboard, width: box.width)
        let height = box.height - footerHeight
        func split(_ grid: Grid) -> [[Grid.Row]] {
            Self.split(grid.rows, first: height - header.height, others: height)
        }

        // A page that is well filled is better than one more page; failing that, tiles about 160 pt wide.
        let grid = try chooseGrid(for: dashboard, width: box.width) { grid in
            let pages = split(grid)
            let unused =
                1
                - min(
                    Self.height(of: pages[pages.count - 1], stretch: 1.25)
                        / (height - (pages.count == 1 ? header.height : 0)), 1)
            let misfit = abs(log(grid.columnWidth / 160))
            return grid.emptyShare * 1.5 + misfit * 0.45 + log(CGFloat(pages.count)) * 0.3
                + (pages.count == 1 ? unused * 0.8 : 0.3 + unused / CGFloat(pages.count))
        }
        let pages = split(grid)
        var stretch: CGFloat = 1.25
        return pages.enumerated().map { index, rows in
            let top = box.minY + (index == 0 ? header.height : 0)
            let room = box.minY + height - top
            let flexible = rows.reduce(0) { $0 + $1.flexibleHeight }
            let filling = flexible > 0 ? 1 + (room - Self.height(of: rows)) / flexible : 1
            // A last page that is far from full takes its tiles' size from the page before.
            stretch = filling.clamped(squeeze, index == pages.count - 1 && filling > 1.3 ? stretch : 1.3)
            return DashboardPage(
                dashboard: dashboard, size: paper.size, box: box, isOnPaper: true, header: index == 0 ? header : nil,
                rows: place(rows, top: top, stretch: stretch, tallest: room), number: (index + 1, pages.count))
        }
    }

    static func sheet(of dashboard: Dashboard) throws(TachoError) -> DashboardPage {
        var grid: Grid
        let margin = dashboard.page?.margin.points ?? 20
        if let paper = dashboard.page {
            let pages = try pages(of: dashboard)
            if pages.count == 1 { return pages[0] }
            grid = try chooseGrid(for: dashboard, width: paper.content.width) {
                $0.emptyShare * 1.5 + abs(log($0.columnWidth / 160)) * 0.45
            }
        } else {
            func openGrid(columns: Int, tiles: ArraySlice<Tile>) -> Grid {
                let width = CGFloat(columns) * (183 + Grid.gap) - Grid.gap
                return Grid(
                    tiles, theme: dashboard.theme, columns: columns,
                    width: max(width, tiles.contains(where: \.isBar) ? 560 : 280))
            }
            let count = dashboard.tiles.count { $0.resolved != nil && !$0.isBar }
            let ideal = max(Double(count).squareRoot() * 1.15, Double(min(count, 4)), 1).clamped(1, 62)
            let scored = (max(Int(ideal) - 1, 1)...Int(ideal) + 2).map { columns in
                (
                    columns,
                    openGrid(columns: columns, tiles: dashboard.tiles.prefix(sampleSize)).emptyShare * 1.5 + abs(
                        log(Double(columns) / ideal)) * 0.5
                )
            }
            grid = openGrid(
                columns: dashboard.columns ?? scored.min { $0.1 < $1.1 }?.0 ?? 4, tiles: dashboard.tiles[...])
        }
        let header = Header(of: dashboard, width: grid.width)
        let box = CGRect(x: margin, y: margin, width: grid.width, height: header.height + height(of: grid.rows))
        return DashboardPage(
            dashboard: dashboard, size: CGSize(width: box.maxX + margin, height: box.maxY + margin), box: box,
            isOnPaper: dashboard.page != nil,
            header: header, rows: place(grid.rows, top: margin + header.height, stretch: 1, tallest: .infinity),
            number: nil)
    }

    /// How far round tiles shrink to let one more row onto a page.
    private static let squeeze: CGFloat = 0.86

    private static func chooseGrid(for dashboard: Dashboard, width: CGFloat, cost: (Grid) -> CGFloat) throws(TachoError)
        -> Grid
    {
        let widestSpan = dashboard.tiles.prefix(sampleSize).compactMap(\.span).max() ?? 1
        let most = Int((width / 112).clamped(1, 64))
        let fewest = min(max(Int(width / 420), 1, widestSpan), most)
        let costs =
            dashboard.columns != nil
            ? []
            : (fewest...most).map { columns in
                (
                    columns,
                    cost(
                        Grid(dashboard.tiles.prefix(sampleSize), theme: dashboard.theme, columns: columns, width: width)
                    )
                )
            }
        let columns = dashboard.columns ?? costs.min { $0.1 < $1.1 }?.0 ?? 1
        guard (width + Grid.gap) / CGFloat(columns) - Grid.gap >= 36 else {
            throw TachoError(
                key: "columns", "\(columns) columns would each be under half an inch wide",
                hint: "use fewer columns or larger paper")
        }
        return Grid(dashboard.tiles[...], theme: dashboard.theme, columns: columns, width: width)
    }

    private static func height(of rows: some Collection<Grid.Row>, stretch: CGFloat = 1) -> CGFloat {
        rows.reduce(-Grid.gap) { $0 + $1.height(stretch: stretch) + Grid.gap }
    }

    /// Breaks rows into pages. Headings move with the row that follows them.
    private static func split(_ rows: [Grid.Row], first: CGFloat, others: CGFloat) -> [[Grid.Row]] {
        var pages: [[Grid.Row]] = [[]]
        var used: CGFloat = 0
        var start = 0
        while start < rows.count {
            // A run of headings too long for any page has to break somewhere.
            let end = rows[start...].prefix(max(Int(others / 100), 1)).firstIndex { !$0.isHeading } ?? start
            let needed = height(of: rows[start...end], stretch: squeeze)
            if !pages[pages.count - 1].isEmpty, used + needed > (pages.count == 1 ? first : others) {
                pages.append([])
                used = 0
            }
            pages[pages.count - 1] += rows[start...end]
            used += needed + Grid.gap
            start = end + 1
        }
        return pages
    }

    /// A row that is taller than the rest of its page is shrunk to fit, since no tile is ever split.
    private static func place(_ rows: [Grid.Row], top: CGFloat, stretch: CGFloat, tallest: CGFloat) -> [PlacedRow] {
        var y = top
        return rows.map { row in
            let height = max(min(row.height(stretch: stretch), top + tallest - y), 1)
            defer { y += height + Grid.gap }
            return PlacedRow(cells: row.cells, y: y, height: height)
        }
    }
}
