/// Draws the tiles of a page. They share their titles' size, and those in a row their readouts' size and baseline.
final class TilePainter {
    private static let headingSize: CGFloat = 13
    /// A heading takes at most this share of its cell's height, and shrinks to this share of its size before it is cut.
    private static let headingShare: CGFloat = 0.7
    /// The shares of its size at which a paragraph is tried: from 10 points down to 6.
    private static let paragraphShares: [CGFloat] = [1, 0.9, 0.8, 0.7, 0.6]
    /// Without cards, an alarm's frame reaches this share of the gap past its cell, which has no padding.
    private static let frameOutset: CGFloat = 0.35
    /// A chart ends in a line of small print, which looks level with the sides when it stands this much lower.
    private static let chartDrop: CGFloat = 3
    /// How far a bar with no card reaches past its cell, so that its own margin does not indent it.
    private static let barBleed: CGFloat = 8

    private let page: DashboardPage
    private let context: DrawingContext
    private let dashboard: Dashboard
    private let titles: CardTitles
    /// The card that was drawn last. Most are like it, and a file then stores it once.
    private var lastCard: (look: CardLook, picture: Picture)?
    /// Whether any text that it drew is too small to read well on paper.
    private(set) var hasSmallText: Bool = false

    init(page: DashboardPage, context: DrawingContext) {
        self.page = page
        self.context = context
        dashboard = page.frame.contents.dashboard
        titles = CardTitles(for: page.cells, of: page.frame.contents)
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
        let rowTitles = row.indices.map(titles.title(at:))
        let titleHeight = titles.height(lines: rowTitles.reduce(0) { max($0, $1.lines.count) })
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
        let words = (saysSo ? dashboard.vocabulary[.continued, ["heading": heading]] : heading).withoutControls
        let box = placed.frame
        let row = dashboard.row(words, size: min(Self.headingSize, box.height * Self.headingShare), weight: .semibold)
        let text = TextFitter(width: box.width * Card.fill).fit(row, by: [.shrink(to: Self.headingShare)])
        // It reaches a little into the gap, so that it stands nearer to its section than to the one before.
        // Ruled tiles have no gap, and there it keeps clear of the rule.
        let drop = page.frame.contents.hasRules ? -2.5 : min(2, page.frame.contents.gap(zoom: 1) / 4)
        let level = dashboard.title == nil ? 1 : 2
        context.group(isContinued ? .decoration : .heading(level), spoken: heading) {
            let corner = CGPoint(x: box.minX, y: box.maxY - text.height + drop)
            text.draw(at: corner, width: box.width, theme: dashboard.theme, in: context)
        }
        if text.isCut { context.warn(.note(key: "heading", "the heading is too long, and is cut")) }
    }

    /// Returns the colour that the tile's content lies on, if it painted any.
    private func drawCard(of tile: Tile, in box: CGRect) -> Color? {
        let theme = dashboard.theme(of: tile)
        // A tile in a theme of its own could not be read on the page's colour.
        let hasCard = dashboard.hasCards || theme.isDark != dashboard.theme.isDark
        let alarm = tile.resolved?.configuration.alarm
        guard hasCard || !page.frame.contents.hasRules else {
            drawRule(of: tile, over: box, theme: theme)
            return nil
        }
        // Instruments that are to lie over something else, such as a film, show their alarms by themselves.
        guard hasCard || (alarm != nil && (context.surface.ground != nil || page.frame.isOnPaper)) else { return nil }
        let outset =
            dashboard.hasCards
            ? 0 : min(page.frame.contents.gap(zoom: page.frame.zoom) * Self.frameOutset, page.frame.box.minX)
        let look = CardLook(size: InstrumentPainter.rounded(box.size), outset: outset, alarm: alarm, theme: theme)
        do throws(TachoError) {
            if lastCard?.look != look { lastCard = (look, try look.picture(in: context.makeChild())) }
            guard let card = lastCard?.picture else { return nil }
            context.group(.decoration) {
                context.withSavedGState {
                    context.translateBy(x: box.minX, y: box.minY)
                    context.draw(card)
                }
            }
        } catch {
            context.fail(error)
        }
        return theme.resolve(.card)
    }

    /// An alarm's rule is the heaviest, and a finding's is heavier than the others.
    private func drawRule(of tile: Tile, over box: CGRect, theme: Theme) {
        let alarm = tile.resolved?.configuration.alarm
        var (color, width): (Color, CGFloat) = (theme.outline, 0.5)
        if tile.resolved?.source.history?.highlights.isEmpty == false { (color, width) = (theme.finding, 1.1) }
        if let alarm { (color, width) = (theme.resolve(alarm.color), alarm == .critical ? 2 : 1.4) }
        context.group(.decoration) {
            context.fill(Path(rect: box.divided(atDistance: width, from: .minYEdge).slice), with: color)
        }
    }

    private func drawContent(
        of tile: Tile, in placed: PlacedCell, title: CardTitles.Title, top: CGFloat, readouts: SharedReadouts
    ) {
        let box = placed.frame
        let side = Card.sidePadding(width: box.width, isDrawn: dashboard.hasCards)
        let padding = min(Card.sidePadding(width: box.width, isDrawn: true), box.height / 4)
        let inner = box.insetBy(dx: side, dy: padding)
        let (titleRoom, room) = inner.divided(atDistance: min(top, inner.height / 2), from: .minYEdge)
        func drawTitle() { title.draw(in: titleRoom, theme: dashboard.theme(of: tile), context: context) }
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
            let alarms =
                dashboard.reservedAlarms == nil
                ? placed.cell.excerpt
                : AlarmTable(AlarmList(of: dashboard), of: dashboard, width: room.width, isBrief: true).whole
            alarms?.draw(in: room, context: context)
        case .chart(let chart):
            guard let legend = page.frame.contents.legends[placed.cell.item.index] else { return }
            ChartPainter(chart, of: dashboard, context: context).draw(
                in: room, legend: legend, rows: placed.cell.excerpt?.lines,
                spoken: chart.sentences(title: tile.label, in: dashboard.vocabulary).joined(separator: " "),
                drawTitle: drawTitle)
        case .table:
            context.group(placed.cell.isContinued ? .decoration : .paragraph, drawTitle)
            placed.cell.excerpt?.draw(in: room, context: context)
        case .signature(let names):
            context.group(.paragraph, spoken: tile.label, drawTitle)
            SignatureLines(names, of: dashboard, width: room.width).draw(in: room, context: context)
        case .resolved(let gauge):
            let painter = InstrumentPainter(gauge: gauge, textScale: dashboard.textScale, context: context) {
                self.hasSmallText = true
            }
            context.group(.figure, spoken: gauge.spokenDescription) {
                drawTitle()
                var canvas = gauge.isBar ? box.insetBy(dx: dashboard.hasCards ? 0 : -Self.barBleed, dy: 0) : room
                if gauge.isWholeTile {
                    canvas = box.insetBy(dx: side, dy: dashboard.hasCards ? min(Card.wholeTilePadding, padding) : 0)
                    canvas.origin.y += dashboard.hasCards ? min(Card.wholeTilePadding, padding) / 2 : 0
                } else if gauge.isChart {
                    canvas.size.height += min(Self.chartDrop, padding / 2)
                }
                painter.paint(in: canvas, beside: readouts.samples(for: gauge), isTall: placed.cell.rows.count > 1)
            }
        case .instrument, .heading, .pageBreak: break
        }
    }

    private func draw(_ text: String, in room: CGRect) {
        // The first line stands this much lower, and the last may pass the room by as much.
        let drop: CGFloat = 0.5
        let fitter = TextFitter(
            width: room.width + TextFitter.tolerance, height: room.height + drop, leading: Card.paragraphLeading)
        let paragraph = fitter.fit(
            dashboard.row(text, size: Card.paragraphSize), by: Self.paragraphShares.map { .wrap(lines: .max, at: $0) })
        if paragraph.isCut {
            context.warn(
                TachoWarning(
                    key: "text", "the text is too long for one page, and is cut", hint: "split it into several tiles"))
        }
        let corner = CGPoint(x: room.minX, y: room.minY + drop)
        paragraph.draw(at: corner, width: room.width, theme: dashboard.theme, in: context)
    }
}

extension CGRect {
    /// The largest rectangle of the shape of `size` in the middle of this one.
    fileprivate func fitting(_ size: CGSize) -> CGRect {
        Bounds(size: size).applying(Transform(fitting: size, in: self)).rect
    }
}
