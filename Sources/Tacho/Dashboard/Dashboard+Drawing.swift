extension Dashboard: Drawable {
    /// The size of the one sheet, in points.
    public var size: CGSize { (try? sheet())?.size ?? CGSize(width: 100, height: 100) }
    /// A point on paper. Without paper it is a pixel and a half, which suits a screen.
    public var unitLength: Length { page == nil ? .pixels(1.5) : .points(1) }
    /// The theme's page colour.
    public var background: Color? { pageColor(onPaper: page != nil) }

    /// The title, and a line for each instrument.
    public var spokenDescription: String {
        let headings = [title, subtitle].compactMap { $0.map { $0.withoutControls + "." } }
        return (headings + instrumentDescriptions).joined(separator: "\n")
    }

    package var instrumentDescriptions: [String] {
        tiles.compactMap { tile in
            guard let gauge = tile.gauge else { return nil }
            return (try? instrument(in: tile))?.spokenDescription ?? gauge.spokenDescription
        }
    }

    /// Draws the one sheet.
    public func draw(in context: DrawingContext) {
        do { try sheet().draw(in: context) } catch { context.fail(error) }
    }

    /// The light theme's tint is for screens: on paper it would only use up ink.
    func pageColor(onPaper: Bool) -> Color {
        onPaper && theme.page == Theme.light.page ? .white : theme.resolve(theme.page)
    }

    func sheet() throws(TachoError) -> DashboardSheet { DashboardSheet(page: try .sheet(of: resolvingTiles())) }
}

extension Dashboard: Resolvable, Paginated {
    package func resolved(for format: OutputFormat) throws(TachoError) -> any Drawable {
        format == .pdf ? self : try sheet()
    }

    package func pages() throws(TachoError) -> [Page] {
        try DashboardPage.pages(of: resolvingTiles()).map { Page($0, bookmarks: $0.bookmarks(under: nil)) }
    }
}

/// A whole dashboard, laid out as one picture.
struct DashboardSheet: Drawable, Sendable {
    let page: DashboardPage

    var size: CGSize { page.size }
    var unitLength: Length { page.dashboard.unitLength }
    var background: Color? { page.dashboard.background }
    var title: String? { page.dashboard.title }
    var spokenDescription: String { page.dashboard.spokenDescription }

    func draw(in context: DrawingContext) { page.draw(in: context) }
}
