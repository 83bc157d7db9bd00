/// Several dashboards in one file. In a PDF each begins a page and has a bookmark; in a sheet they stand in a column.
public struct Report: Sendable {
    /// The dashboards, in order.
    public var dashboards: [Dashboard]
    /// The PDF's title.
    public var title: String?

    /// Creates a report.
    public init(title: String? = nil, dashboards: [Dashboard]) { (self.title, self.dashboards) = (title, dashboards) }

    private func validate() throws(TachoError) {
        let count = dashboards.reduce(0) { $0 + $1.tiles.count }
        guard !dashboards.isEmpty else { throw TachoError("a report needs at least one dashboard") }
        guard count <= Dashboard.tileLimit else { throw .tooMany(count, "tiles", key: nil, limit: Dashboard.tileLimit) }
    }
}

extension Report: Drawable, Paginated {
    /// The size of the one sheet.
    public var size: CGSize {
        let sizes = dashboards.map(\.size)
        return CGSize(width: sizes.map(\.width).max() ?? 100, height: max(sizes.reduce(0) { $0 + $1.height }, 1))
    }

    /// That of the first dashboard.
    public var unitLength: Length { dashboards.first?.unitLength ?? .pixels(1) }
    /// That of the first dashboard.
    public var background: Color? { dashboards.first?.background }
    /// The dashboards' descriptions.
    public var spokenDescription: String { dashboards.map(\.spokenDescription).joined(separator: "\n") }

    /// Draws the one sheet.
    public func draw(in context: DrawingContext) {
        do { try validate() } catch { return context.fail(error) }
        var top: CGFloat = 0
        for dashboard in dashboards {
            let box = CGRect(origin: CGPoint(x: 0, y: top), size: dashboard.size)
            if let color = dashboard.background, color != background { context.fill(Path(rect: box), with: color) }
            context.draw(dashboard, in: box)
            top = box.maxY
        }
    }

    package func pages() throws(TachoError) -> [Page] {
        try validate()
        var pages: [Page] = []
        for (index, dashboard) in dashboards.enumerated() {
            pages += try DashboardPage.pages(of: dashboard).map {
                Page($0, bookmarks: $0.bookmarks(under: dashboard.title ?? String(index + 1)))
            }
        }
        return pages
    }
}
