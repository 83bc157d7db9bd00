/// Lays a whole dashboard out as one picture: as wide as its paper, or else as suits its tiles.
struct SheetLayout {
    // Without paper, in points.
    private static let margin: CGFloat = 20
    private static let columnWidth: CGFloat = 183
    private static let narrowest: CGFloat = 280
    /// Wide enough for a bar to stand between its label and its readout, or for a list.
    private static let narrowestWithRows: CGFloat = 560
    /// A sheet has this many times the columns of a square grid, which gives it about the shape of a 4:3 screen.
    private static let widening: CGFloat = 1.15
    private static let longestSingleRow: Int = 4

    let contents: Contents

    private var dashboard: Dashboard { contents.dashboard }

    /// `aspect` is the output's width over its height, where the caller gave both.
    func sheet(aspect: CGFloat?) throws(TachoError) -> DashboardPage {
        guard !dashboard.fitsPage else { return fitted(aspect: aspect) }
        guard let paper = dashboard.page else {
            return sheet(of: openGrid, margin: Self.margin, zoom: dashboard.textScale)
        }
        let layout = PagedLayout(frame: PageFrame(contents, on: paper))
        let pages = try layout.pages()
        guard pages.count > 1 else { return pages[0] }
        let grid = try layout.grid(cheapestBy: layout.cost(ofColumnsOf:))
        return sheet(of: grid, margin: paper.margin.points, zoom: layout.frame.zoom)
    }

    private func sheet(of grid: Grid, margin: CGFloat, zoom: CGFloat) -> DashboardPage {
        let size = CGSize(width: grid.width, height: grid.groups.height(stretch: 1))
        let frame = PageFrame(contents, around: size, margin: margin, isOnPaper: dashboard.page != nil, zoom: zoom)
        return DashboardPage(frame: frame, cells: grid.groups.placed(stretch: 1, in: .infinity))
    }

    /// A sheet of the output's shape, with the area that it would have had. It looks the same at any resolution.
    private func fitted(aspect: CGFloat?) -> DashboardPage {
        func reshaped(_ size: CGSize) -> CGSize {
            guard let aspect = aspect?.clamped(0.01, 100) else { return size }
            let width = (size.width * size.height * aspect).squareRoot()
            return CGSize(width: width, height: width / aspect)
        }
        guard let paper = dashboard.page else {
            let size = reshaped(sheet(of: openGrid, margin: Self.margin, zoom: dashboard.textScale).size)
            let margin = min(contents.gap(zoom: 1), size.width / 8, size.height / 8)
            let frame = PageFrame(contents, size: size, margin: margin, isOnPaper: false, zoom: dashboard.textScale)
            return FittedLayout(frame: frame).page
        }
        let size = reshaped(paper.size)
        let margin = aspect == nil ? paper.margin.points : min(paper.margin.points, size.width / 8, size.height / 8)
        let shaped = Paper(width: .points(size.width), height: .points(size.height), margin: .points(margin))
        return FittedLayout(frame: PageFrame(contents, on: shaped)).page
    }

    /// A grid that is a little wider than high, with few holes.
    private var openGrid: Grid {
        if let columns = dashboard.columns { return openGrid(contents.items[...], columns: columns) }
        let count = contents.items.count { $0.kind == .round || $0.kind == .chart }
        let ideal = max(CGFloat(count).squareRoot() * Self.widening, CGFloat(min(count, Self.longestSingleRow)), 1)
            .clamped(1, 62)
        let columns = Array(max(Int(ideal) - 1, 1)...Int(ideal) + 2).cheapest { columns in
            openGrid(contents.sample, columns: columns).emptyShare * Cost.holes + abs(log(CGFloat(columns) / ideal))
                * Cost.sheetShape
        }
        return openGrid(contents.items[...], columns: columns)
    }

    private func openGrid(_ items: ArraySlice<Contents.Item>, columns: Int) -> Grid {
        let gap = contents.gap(zoom: 1)
        let hasRows = items.contains { $0.kind == .bar || $0.isList || $0.kind == .plot }
        let width = max(
            CGFloat(columns) * (Self.columnWidth + gap) - gap, hasRows ? Self.narrowestWithRows : Self.narrowest)
        let zoom = dashboard.textScale
        return Grid(
            items, of: contents, columns: columns, width: width / zoom, gap: contents.gap(zoom: zoom), spansGrow: false)
    }
}
