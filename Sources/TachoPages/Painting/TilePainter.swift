/// Draws the tiles of a page. They share their titles' size, and those in a row their readouts' size and baseline.
final class TilePainter {
    private static let headingSize: CGFloat = 13
    private static let cornerRadius: CGFloat = 7
    /// A chart ends in a line of small print, which looks level with the sides when it stands this much lower.
    private static let chartDrop: CGFloat = 3
    /// How far a bar with no card reaches past its cell, so that its own margin does not indent it.
    private static let barBleed: CGFloat = 8

    private let page: DashboardPage
    private let context: DrawingContext
    private let dashboard: Dashboard
    private let titles: TitleSetter
    /// Whether any text that it drew is too small to read well on paper.
    private(set) var hasSmallText: Bool = false

    init(page: DashboardPage, context: DrawingContext) {
        self.page = page
        self.context = context
        dashboard = page.frame.contents.dashboard
        titles = TitleSetter(for: page.cells, of: page.frame.contents)
    }

    func paint() {
        var rest = page.cells[...]
        while let first = rest.first {
            let row = rest.prefix { $0.frame.minY == first.frame.minY }
            paint(row: row)
            rest = rest[row.endIndex...]
        }
    }

    private func paint(row: ArraySlice<PlacedCell>) {
        let rowTitles = row.map(titles.title(of:))
        let titleHeight = titles.height(lines: rowTitles.map(\.lines.count).max() ?? 0)
        let readouts = SharedReadouts(row.compactMap { dashboard.tiles[$0.cell.item.index].resolved })
        for (placed, title) in zip(row, rowTitles) {
            let tile = dashboard.tiles[placed.cell.item.index]
            context.within(key: "tiles[\(placed.cell.item.index)]") {
                if let heading = tile.heading { return drawHeading(heading, in: placed) }
                context.onGround(drawCard(of: tile, in: placed.frame)) {
                    // Instruments stand level, with or without a title.
                    let top = tile.resolved == nil ? titles.height(lines: title.lines.count) : titleHeight
                    drawContent(of: tile, in: placed, title: title, top: top, readouts: readouts)
                }
            }
        }
    }

    private func drawHeading(_ heading: String, in placed: PlacedCell) {
        let isContinued = placed.cell.isContinued
        let saysSo = isContinued && dashboard.says(.continued)
        let text = (saysSo ? dashboard.vocabulary[.continued, ["heading": heading]] : heading).withoutControls
        let box = placed.frame
        var font = dashboard.font(size: min(Self.headingSize, box.height * 0.7), weight: .semibold)
        font.size *= (box.width * 0.999 / max(TextLine(text, font: font).width, 1)).clamped(0.7, 1)
        let block = TextBlock(text, font: font, width: box.width, maximumLines: 1)
        let corner = CGPoint(
            x: box.minX, y: box.maxY - block.size.height + min(2, page.frame.contents.gap(zoom: 1) / 4))
        context.group(isContinued ? .decoration : .heading(dashboard.title == nil ? 1 : 2), spoken: heading) {
            context.draw(block, at: corner, width: box.width, color: dashboard.theme.resolve(.ink))
        }
        if block.isTruncated { context.warn(.note(key: "heading", "the heading is too long, and is cut")) }
    }

    /// Returns the colour that the tile's content lies on, if it painted any.
    private func drawCard(of tile: Tile, in box: CGRect) -> Color? {
        let theme = dashboard.theme(of: tile)
        // A tile in a theme of its own could not be read on the page's colour.
        let hasCard = dashboard.hasCards || theme.isDark != dashboard.theme.isDark
        let alarm = tile.resolved?.configuration.alarm
        guard hasCard || alarm != nil else { return nil }
        let frame = AlarmFrame(alarm, theme: theme)
        let outset =
            dashboard.hasCards ? 0 : min(page.frame.contents.gap(zoom: page.frame.zoom) * 0.35, page.frame.box.minX)
        let inset = min(frame.width / 2, box.width / 4, box.height / 4)
        let edge = box.insetBy(dx: inset - outset, dy: inset)
        let outline = Path(roundedRect: edge, cornerRadius: min(Self.cornerRadius, edge.width / 2, edge.height / 2))
        context.group(.decoration) {
            context.fill(outline, with: frame.fill)
            context.withSavedGState {
                // It has no sharp corner, so its bounds need no room for one.
                context.setLineJoin(.round)
                context.stroke(outline, with: frame.color, width: 2 * inset)
            }
        }
        return theme.resolve(.card)
    }

    private func drawContent(
        of tile: Tile, in placed: PlacedCell, title: TitleSetter.Title, top: CGFloat, readouts: SharedReadouts
    ) {
        let box = placed.frame
        let side = Card.sidePadding(width: box.width, isDrawn: dashboard.hasCards)
        let padding = min(Card.sidePadding(width: box.width, isDrawn: true), box.height / 4)
        let inner = box.insetBy(dx: side, dy: padding)
        let (titleRoom, room) = inner.divided(atDistance: min(top, inner.height / 2), from: .minYEdge)
        func drawTitle() { title.draw(in: titleRoom, context: context) }
        switch tile.content {
        case .text(let text):
            context.group(.paragraph, spoken: tile.label, drawTitle)
            context.group(.paragraph, spoken: text) { draw(text, in: room) }
        case .image(let image):
            context.group(tile.spokenPicture?.isEmpty == false ? .figure : .decoration, spoken: tile.spokenPicture) {
                drawTitle()
                context.draw(image, in: room.fitting(image.size))
            }
        case .drawing(let drawable):
            context.group(tile.spokenPicture?.isEmpty == false ? .figure : .decoration, spoken: tile.spokenPicture) {
                drawTitle()
                context.draw(drawable, in: room)
            }
        case .alarms:
            context.group(placed.cell.isContinued ? .decoration : .paragraph, drawTitle)
            placed.cell.alarms?.draw(in: room, context: context)
        case .resolved(let gauge):
            let painter = InstrumentPainter(gauge: gauge, textScale: dashboard.textScale, context: context) {
                self.hasSmallText = true
            }
            context.group(.figure, spoken: gauge.spokenDescription) {
                drawTitle()
                var canvas = gauge.isBar ? box.insetBy(dx: dashboard.hasCards ? 0 : -Self.barBleed, dy: 0) : room
                if gauge.isChart { canvas.size.height += min(Self.chartDrop, padding / 2) }
                painter.paint(in: canvas, beside: readouts.samples(for: gauge), isTall: placed.cell.rows.count > 1)
            }
        case .instrument, .heading, .pageBreak: break
        }
    }

    private func draw(_ text: String, in room: CGRect) {
        func block(size: CGFloat, lines: Int = .max) -> TextBlock {
            TextBlock(text, font: dashboard.font(size: size), width: room.width + 1e-6, maximumLines: lines)
        }
        var paragraph = block(size: Card.paragraphSize)
        func overflows() -> Bool { paragraph.size.height * Card.paragraphLeading > room.height + 0.5 }
        for size: CGFloat in [9, 8, 7, 6] where overflows() { paragraph = block(size: size) }
        if overflows() {
            let lineHeight = paragraph.size.height * Card.paragraphLeading / CGFloat(paragraph.lines.count)
            paragraph = block(size: 6, lines: Int((room.height / lineHeight).clamped(1, 1e6)))
        }
        if paragraph.isTruncated {
            context.warn(
                TachoWarning(
                    key: "text", "the text is too long for one page, and is cut", hint: "split it into several tiles"))
        }
        let share = TextAlignment.natural.share(isRightToLeft: paragraph.lines[0].isRightToLeft)
        var top = room.minY
        for line in paragraph.lines {
            let start = CGPoint(x: room.minX + (room.width - line.width) * share, y: top + line.ascent + 0.5)
            context.draw(line, baselineAt: start, color: dashboard.theme.resolve(.ink))
            top += line.size.height * Card.paragraphLeading
        }
    }
}

/// A card's edge and ground. An alarm's edge is heavy, so that it is seen first in grey too.
private struct AlarmFrame {
    let color, fill: Color
    let width: CGFloat

    init(_ alarm: Alarm?, theme: Theme) {
        let card = theme.resolve(.card)
        guard let alarm else {
            color = theme.outline
            fill = card
            width = 0.6
            return
        }
        color = theme.resolve(alarm == .critical ? .critical : .warning)
        fill = theme.hatching ? card : card.mixed(with: color, by: 0.05)
        width = alarm == .critical ? 2.4 : 1.5
    }
}

extension Dashboard {
    /// The theme of a resolved tile.
    func theme(of tile: Tile) -> Theme {
        if let gauge = tile.resolved { return gauge.configuration.face.theme }
        var own = theme
        own.fontLanguage = language?.fontTag
        return own
    }
}

extension CGRect {
    /// The largest rectangle of the shape of `size` in the middle of this one.
    fileprivate func fitting(_ size: CGSize) -> CGRect {
        Bounds(size: size).applying(Transform(fitting: size, in: self)).rect
    }
}
