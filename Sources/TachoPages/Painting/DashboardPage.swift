/// One page of a dashboard, or its whole sheet, laid out and ready to draw.
struct DashboardPage: Drawable, Sendable {
    let frame: PageFrame
    /// In reading order.
    let cells: [PlacedCell]
    /// Counted from 1.
    var number: Int = 1
    var count: Int = 1
    /// How much smaller than the letterhead the tiles are drawn, so that all of them fit.
    var shrink: CGFloat = 1
    /// What the keys of its warnings begin with, in a report of several dashboards.
    var key: String?

    private var dashboard: Dashboard { frame.contents.dashboard }

    var size: CGSize { frame.size }
    var unitLength: Length { .points(1) }
    var spokenLanguage: String? { dashboard.spokenLanguage }
    var background: Color? {
        let color = dashboard.pageColor(onPaper: frame.isOnPaper)
        return color == .white ? nil : color
    }

    /// From the cells' frames to points on the page.
    var bodyTransform: Transform {
        let body = frame.body(page: number, of: count)
        return Transform(scaleX: frame.zoom, y: frame.zoom).translatedBy(x: body.minX, y: body.minY)
            .scaledBy(x: shrink, y: shrink)
    }

    /// A bookmark for each heading, under one for the dashboard if it is one of several.
    func bookmarks(under name: String?) -> [Page.Bookmark] {
        let own = name.flatMap { number == 1 ? Page.Bookmark(title: $0, y: 0, level: 0) : nil }
        let headings = cells.filter { $0.cell.item.kind == .heading && !$0.cell.isContinued }.map { placed in
            Page.Bookmark(
                title: dashboard.tiles[placed.cell.item.index].heading ?? "",
                y: placed.frame.origin.applying(bodyTransform).y, level: name == nil ? 0 : 1)
        }
        return [own].compactMap { $0 } + headings
    }

    func draw(in context: DrawingContext) {
        let painter = TilePainter(page: self, context: context)
        if let key {
            context.within(key: key) { drawParts(with: painter, in: context) }
        } else {
            drawParts(with: painter, in: context)
        }
        guard painter.hasSmallText else { return }
        context.warn(
            .note("some text is smaller than 6.5 pt on paper", hint: "use fewer columns or tiles, or larger paper"))
    }

    private func drawParts(with painter: TilePainter, in context: DrawingContext) {
        let tile = cells.first(where: \.cell.item.isInstrument)?.frame.size ?? AutoStyle.tile
        let bands = frame.letterhead.bands(page: number, of: count, tile: tile)
        func draw(under transform: Transform, _ body: () -> Void) {
            context.withSavedGState {
                context.concatenate(transform)
                body()
            }
        }
        let zoom = Transform(scaleX: frame.zoom, y: frame.zoom)
        draw(under: zoom) { bands.drawTop(in: frame.box, context: context) }
        draw(under: bodyTransform) { painter.paint() }
        draw(under: zoom) { bands.drawBottom(in: frame.box, context: context) }
    }
}
