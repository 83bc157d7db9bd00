extension Dashboard: Drawable {
    /// The size of the one sheet, in points.
    public var size: CGSize { sheetSize }
    /// A point on paper. Without paper it is a pixel and a half, which suits a screen.
    public var unitLength: Length { page == nil ? .pixels(1.5) : .points(1) }
    /// The theme's page colour.
    public var background: Color? { pageColor(onPaper: page != nil) }
    /// The code of its language.
    public var spokenLanguage: String? { language?.code }

    /// The title, and a line for each instrument, row, alarm and described picture.
    public var spokenDescription: String {
        let headings = [title, subtitle].compactMap { $0.map { $0.stating(pageCount: 1).withoutControls + "." } }
        return (headings + instrumentDescriptions).joined(separator: "\n")
    }

    package var instrumentDescriptions: [String] {
        guard let resolved = try? resolvingTiles() else {
            return tiles.compactMap { (try? instrument(in: $0))?.spokenDescription ?? $0.gauge?.spokenDescription }
        }
        let alarms = resolved.tiles.contains(where: \.isAlarmList) ? AlarmList(of: resolved) : nil
        let sentences = resolved.readingOrder.flatMap { index -> [String] in
            let tile = resolved.tiles[index]
            switch tile.content {
            case .resolved(let gauge): return [gauge.spokenDescription]
            case .alarms: return alarms?.listing(for: tile).sentences ?? []
            case .chart(let chart):
                return chart.sentences(title: tile.label, in: vocabulary)
                    + (chart.figures?.sentences(title: tile.label, in: vocabulary) ?? [])
            case .table(let table): return table.sentences(title: tile.label, in: vocabulary)
            case .image: return tile.alt.map { [$0.withoutControls] } ?? []
            default: return tile.spokenPicture.map { [$0.withoutControls] } ?? []
            }
        }
        let list = resolved.tiles.first(where: \.isAlarmList).flatMap { alarms?.listing(for: $0) }
        return sentences + (list?.furtherSentences ?? []) + FindingReport.all(of: resolved).map(\.sentence)
    }

    /// Draws the one sheet.
    public func draw(in context: DrawingContext) { drawSheet(in: context) }

    /// The indices of the tiles as they are shown, for a dashboard that is resolved.
    var readingOrder: [Int] { sort?.indices(of: tiles) ?? Array(tiles.indices) }

    /// The light theme's tint is for screens: on paper it would only use up ink.
    func pageColor(onPaper: Bool) -> Color {
        onPaper && theme.page == Theme.light.page ? .white : theme.resolve(theme.page)
    }

    /// The theme of the page's own text.
    var pageTheme: Theme { theme.writing(language) }

    /// A line of the page's own text.
    func row(_ text: String, size: CGFloat, weight: Font.Weight = .regular, color: Color = .ink) -> TextRow {
        TextRow(text, size: size, weight: weight, color: color, theme: pageTheme)
    }

    /// `aspect` is the output's width over its height, where the caller gave both.
    func sheet(aspect: CGFloat?) throws(TachoError) -> DashboardSheet {
        DashboardSheet(
            page: try SheetLayout(contents: Contents(of: self, isOpenSheet: page == nil)).sheet(aspect: aspect))
    }

    func laidOutPages() throws(TachoError) -> [DashboardPage] {
        // Pages have one size anyway, and a list that runs on must be split by its own lines.
        var dashboard = self
        dashboard.reservedAlarms = nil
        let contents = try Contents(of: dashboard)
        let frame = PageFrame(contents, on: page ?? .a4)
        return fitsPage ? [FittedLayout(frame: frame).page] : try PagedLayout(frame: frame).pages()
    }
}

/// A dashboard or a report: pages in a PDF, and one sheet in any other format.
protocol PagesOrSheet: Drawable, Resolvable, Paginated {
    associatedtype Sheet: Drawable
    func sheet() throws(TachoError) -> Sheet
}

extension PagesOrSheet {
    package func resolved(isPaged: Bool) throws(TachoError) -> any Drawable {
        try isPaged ? BoundPages(self) : sheet()
    }

    /// A fault is named when the sheet is drawn, so until then any size will do.
    var sheetSize: CGSize { (try? sheet())?.size ?? CGSize(width: 100, height: 100) }

    func drawSheet(in context: DrawingContext) {
        do { try sheet().draw(in: context) } catch { context.fail(error) }
    }
}

extension Dashboard: PagesOrSheet {
    func sheet() throws(TachoError) -> DashboardSheet { try sheet(aspect: nil) }

    package func pages() throws(TachoError) -> [Page] {
        try laidOutPages().map { Page($0, bookmarks: $0.bookmarks(under: nil)) }
    }
}

/// A whole dashboard, laid out as one picture.
struct DashboardSheet: Drawable, Reshapable, Sendable {
    let page: DashboardPage

    private var dashboard: Dashboard { page.frame.contents.dashboard }

    var size: CGSize { page.size }
    var unitLength: Length { dashboard.unitLength }
    var background: Color? { dashboard.background }
    var title: String? { dashboard.title?.stating(pageCount: 1) }
    var spokenDescription: String { dashboard.spokenDescription }
    var spokenLanguage: String? { dashboard.spokenLanguage }

    func draw(in context: DrawingContext) {
        guard context.surface.enlargesText, dashboard.fitsPage else { return page.draw(in: context) }
        FittedLayout(frame: page.frame).page(
            leastScale: Surface.inkedText.wanted / (Card.paragraphSize * context.logicalScale)
        ).draw(in: context)
    }

    func reshaped(toAspect aspect: CGFloat) throws(TachoError) -> (any Drawable)? {
        guard dashboard.fitsPage else { return nil }
        return DashboardSheet(page: try SheetLayout(contents: page.frame.contents).sheet(aspect: aspect))
    }
}

/// A dashboard or report whose pages are laid out, so that its title can say how many there are.
struct BoundPages<Source: Drawable & Paginated>: Drawable, Paginated {
    let source: Source
    let title: String?
    let bound: [Page]

    init(_ source: Source) throws(TachoError) {
        self.source = source
        bound = try source.pages()
        title = source.title?.stating(pageCount: bound.count)
    }

    var size: CGSize { source.size }
    var spokenLanguage: String? { source.spokenLanguage }

    func draw(in context: DrawingContext) { source.draw(in: context) }
    func pages() -> [Page] { bound }
}
