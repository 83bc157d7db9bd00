/// Several dashboards in one file. In a PDF each begins a page and has a bookmark; in a sheet they stand in a column.
///
/// ```swift
/// let sites = ["North", "South"].map { site in Dashboard(title: site) { Gauge(value: 64, label: "Load") } }
/// try Report(title: "Sites", dashboards: sites).write(to: URL(fileURLWithPath: "sites.pdf"))
/// ```
public struct Report: Sendable {
    /// The dashboards, in order.
    public var dashboards: [Dashboard]
    /// The PDF's title.
    public var title: String?

    /// Creates a report.
    public init(title: String? = nil, dashboards: [Dashboard]) {
        self.title = title
        self.dashboards = dashboards
    }

    private func validate() throws(TachoError) {
        let count = dashboards.reduce(0) { $0 + $1.tiles.count }
        guard !dashboards.isEmpty else { throw TachoError("a report needs at least one dashboard") }
        guard count <= Dashboard.tileLimit else { throw .tooMany(count, "tiles", key: nil, limit: Dashboard.tileLimit) }
    }
}

extension Report: Drawable {
    /// The size of the one sheet.
    public var size: CGSize { sheetSize }
    /// That of the first dashboard.
    public var unitLength: Length { dashboards.first?.unitLength ?? .pixels(1) }
    /// That of the first dashboard.
    public var background: Color? { dashboards.first?.background }
    /// That of the first dashboard.
    public var spokenLanguage: String? { dashboards.first?.spokenLanguage }
    /// The dashboards' descriptions.
    public var spokenDescription: String { dashboards.map(\.spokenDescription).joined(separator: "\n") }

    /// Draws the one sheet.
    public func draw(in context: DrawingContext) { drawSheet(in: context) }

    func sheet() throws(TachoError) -> ReportSheet {
        let sheets = try eachDashboard { dashboard, index throws(TachoError) in
            var page = try dashboard.sheet().page
            page.key = Self.key(of: index)
            return DashboardSheet(page: page)
        }
        return ReportSheet(title: title?.stating(pageCount: 1), sheets: sheets)
    }

    private func eachDashboard<Value>(_ body: (Dashboard, Int) throws(TachoError) -> Value) throws(TachoError)
        -> [Value]
    {
        try validate()
        return try dashboards.enumerated().map { index, dashboard throws(TachoError) in
            do throws(TachoError) { return try body(dashboard, index) } catch { throw error.under(Self.key(of: index)) }
        }
    }

    /// What the keys of a dashboard's warnings begin with.
    static func key(of index: Int) -> String { "dashboards[\(index)]" }
}

extension Report: PagesOrSheet {
    package func pages() throws(TachoError) -> [Page] {
        let sections = try eachDashboard { dashboard, index throws(TachoError) in
            let pages = try dashboard.laidOutPages()
            let name = dashboard.title?.stating(pageCount: pages.count) ?? String(index + 1)
            return pages.map { page in
                var keyed = page
                keyed.key = Self.key(of: index)
                return Page(keyed, bookmarks: page.bookmarks(under: name))
            }
        }
        return sections.flatMap { $0 }
    }
}

/// A report's dashboards, laid out in a column.
struct ReportSheet: Drawable {
    let title: String?
    let sheets: [DashboardSheet]

    var size: CGSize {
        CGSize(width: sheets.map(\.size.width).max() ?? 0, height: sheets.reduce(0) { $0 + $1.size.height })
    }
    var unitLength: Length { sheets[0].unitLength }
    var background: Color? { sheets[0].background }
    var spokenLanguage: String? { sheets[0].spokenLanguage }
    var spokenDescription: String { sheets.map(\.spokenDescription).joined(separator: "\n") }

    func draw(in context: DrawingContext) {
        var top: CGFloat = 0
        for sheet in sheets {
            let box = CGRect(origin: CGPoint(x: 0, y: top), size: sheet.size)
            if let color = sheet.background, color != background { context.fill(Path(rect: box), with: color) }
            context.drawContent(of: sheet, in: box)
            top = box.maxY
        }
    }
}
