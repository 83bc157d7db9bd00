/// One page of a dashboard, or its whole sheet, laid out in points.
struct DashboardPage: Drawable, Sendable {
    struct PlacedRow: Sendable {
        let cells: [Grid.Cell]
        let y, height: CGFloat
    }

    struct Header: Sendable {
        let title, subtitle: TextBlock?

        init(of dashboard: Dashboard, width: CGFloat) {
            func block(_ text: String?, size: CGFloat, weight: Font.Weight) -> TextBlock? {
                guard let text, !text.isEmpty else { return nil }
                let font = Font(family: dashboard.theme.font, size: size * min(width / 300, 1), weight: weight)
                return TextBlock(text, font: font, width: width, maximumLines: 2)
            }
            title = block(dashboard.title, size: 21, weight: .semibold)
            subtitle = block(dashboard.subtitle, size: 11, weight: .regular)
        }

        var height: CGFloat {
            title == nil && subtitle == nil ? 0 : (title?.size.height ?? 0) + (subtitle?.size.height ?? 0) + 14
        }
    }

    let dashboard: Dashboard
    let size: CGSize
    /// The part inside the margins.
    let box: CGRect
    let isOnPaper: Bool
    let header: Header?
    let rows: [PlacedRow]
    let number: (page: Int, count: Int)?
    /// What the keys of its warnings begin with, in a report of several dashboards.
    var key: String?

    var unitLength: Length { .points(1) }
    var background: Color? {
        dashboard.pageColor(onPaper: isOnPaper) == .white ? nil : dashboard.pageColor(onPaper: isOnPaper)
    }

    /// A bookmark for each heading, under one for the dashboard if it is one of several.
    func bookmarks(under name: String?) -> [Page.Bookmark] {
        let own = header == nil ? nil : name.map { Page.Bookmark(title: $0, y: 0, level: 0) }
        return [own].compactMap { $0 }
            + rows.compactMap { row in
                dashboard.tiles[row.cells[0].tile].heading.map {
                    Page.Bookmark(title: $0, y: row.y, level: name == nil ? 0 : 1)
                }
            }
    }

    func draw(in context: DrawingContext) {
        guard let key else { return drawParts(in: context) }
        context.within(key: key) { drawParts(in: context) }
    }

    private func drawParts(in context: DrawingContext) {
        drawHeader(in: context)
        for row in rows { RowPainter(dashboard: dashboard, row: row, left: box.minX, context: context).paint() }
        context.group(.decoration) { drawFooter(in: context) }
    }

    private func drawHeader(in context: DrawingContext) {
        var top = box.minY
        func draw(_ block: TextBlock?, color: Color) {
            guard let block else { return }
            let corner = CGPoint(x: box.minX, y: top)
            context.draw(block, at: corner, width: box.width, color: dashboard.theme.resolve(color))
            top += block.size.height + 1
        }
        context.group(.heading(1), spoken: dashboard.title) { draw(header?.title, color: .ink) }
        context.group(.paragraph, spoken: dashboard.subtitle) { draw(header?.subtitle, color: .muted) }
    }

    private func drawFooter(in context: DrawingContext) {
        let theme = dashboard.theme
        guard let number else { return }
        let font = Font(family: theme.font, size: 8)
        let muted = theme.resolve(theme.muted)
        let isEnglish = dashboard.locale?.identifier.hasPrefix("en") ?? true
        let count = TextLine(
            isEnglish ? "Page \(number.page) of \(number.count)" : "\(number.page) / \(number.count)", font: font)
        context.draw(count, baselineAt: CGPoint(x: box.maxX - count.width, y: box.maxY - 2), color: muted)
        guard number.page > 1, let title = dashboard.title, box.width > 160 else { return }
        let running = TextBlock(title, font: font, width: box.width - 90, maximumLines: 1).lines[0]
        context.draw(running, baselineAt: CGPoint(x: box.minX, y: box.maxY - 2), color: muted)
    }
}
