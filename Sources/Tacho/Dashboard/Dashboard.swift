/// Tiles in a grid under a title: numbered pages in a PDF, and one sheet in a PNG or SVG.
public struct Dashboard: Sendable {
    /// The title, on the first page and in the PDF's properties.
    public var title: String?
    /// A line under the title.
    public var subtitle: String?
    /// The paper. Nil is A4 for a PDF, and for a sheet whatever suits the tiles, in pixels.
    public var page: Paper?
    /// The number of columns; nil chooses the number that fills the pages best.
    public var columns: Int?
    /// The theme of the page, and of instruments that have none of their own.
    public var theme: Theme
    /// The locale of instruments that have none of their own.
    public var locale: Locale?
    /// The tiles, in reading order.
    public var tiles: [Tile]

    /// Creates a dashboard from gauges, knobs and other tiles.
    public init(
        title: String? = nil, subtitle: String? = nil, page: Paper? = nil, columns: Int? = nil, theme: Theme = .light,
        @TileBuilder tiles: () -> [Tile] = { [] }
    ) {
        (self.title, self.subtitle, self.page, self.columns, self.theme) = (title, subtitle, page, columns, theme)
        self.tiles = tiles()
    }

    package static let tileLimit: Int = 100_000

    /// The gauge of `tile`, with the dashboard's theme and locale where it has none.
    func instrument(in tile: Tile) -> Gauge? {
        guard var gauge = tile.gauge else { return nil }
        (gauge.ownTheme, gauge.locale) = (gauge.ownTheme ?? theme, gauge.locale ?? locale)
        return gauge
    }

    /// Checks all but the instruments, which are checked as they are drawn.
    package func validate() throws(TachoError) {
        guard !tiles.isEmpty else { throw TachoError(key: "tiles", "a dashboard needs at least one tile") }
        guard tiles.count <= Self.tileLimit else {
            throw .tooMany(tiles.count, "tiles", key: "tiles", limit: Self.tileLimit)
        }
        if let columns, !(1...64).contains(columns) {
            throw TachoError(key: "columns", "columns must be from 1 to 64, not \(columns)")
        }
        if let error = TextLine.lengthError(for: title ?? "", key: "title")
            ?? TextLine.lengthError(for: subtitle ?? "", key: "subtitle")
        {
            throw error
        }
        try page?.validate()
        for index in tiles.indices {
            do { try tiles[index].validate() } catch { throw error.inTile(index) }
        }
    }
}

extension Dashboard: Drawable, Paginated {
    /// The size of the one sheet, in points.
    public var size: CGSize { (try? DashboardPage.sheet(of: self))?.size ?? CGSize(width: 100, height: 100) }
    /// A point on paper. Without paper it is a pixel and a half, which suits a screen.
    public var unitLength: Length { page == nil ? .pixels(1.5) : .points(1) }
    /// The theme's page colour.
    public var background: Color? { pageColor(onPaper: page != nil) }

    /// The title, and a line for each instrument.
    public var spokenDescription: String {
        ([title, subtitle].compactMap { $0.map { $0.withoutControls + "." } } + instrumentDescriptions).joined(
            separator: "\n")
    }

    package var instrumentDescriptions: [String] { tiles.compactMap { instrument(in: $0)?.spokenDescription } }

    /// Draws the one sheet.
    public func draw(in context: DrawingContext) {
        do { try DashboardPage.sheet(of: self).draw(in: context) } catch { context.fail(error) }
    }

    package func pages() throws(TachoError) -> [Page] {
        try DashboardPage.pages(of: self).map { Page($0, bookmarks: $0.bookmarks(under: nil)) }
    }

    /// The light theme's tint is for screens: on paper it would only use up ink.
    func pageColor(onPaper: Bool) -> Color {
        onPaper && theme.page == Theme.light.page ? .white : theme.resolve(theme.page)
    }
}

extension TachoError {
    func inTile(_ index: Int) -> TachoError {
        TachoError(kind, key: "tiles[\(index)]" + (key.map { ".\($0)" } ?? ""), message, hint: hint)
    }
}
