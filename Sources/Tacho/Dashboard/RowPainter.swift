/// Draws one row of tiles, which share their titles' size and baseline, and their readouts' size.
struct RowPainter {
    private static let titleSize: CGFloat = 10.5

    let dashboard: Dashboard
    let row: DashboardPage.PlacedRow
    let left: CGFloat
    /// Takes the cards and faces.
    let backdrop: DrawingContext
    /// Takes everything else.
    let content: DrawingContext

    /// A class, because it is kilobytes long and each tile looks at its neighbours.
    private final class Item {
        let index: Int
        let tile: Tile
        let card: CGRect
        let theme: Theme
        var title: GaugeLabel
        var gauge: (configuration: GaugeConfiguration, source: Gauge)?
        /// The readout, if it is a number, whose size the tiles of that style share.
        var sample: (style: ObjectIdentifier, quantity: Quantity)?

        init(index: Int, tile: Tile, card: CGRect, theme: Theme) {
            (self.index, self.tile, self.card, self.theme, title) = (index, tile, card, theme, GaugeLabel(tile.label))
        }
    }

    func paint() throws(TachoError) {
        let items = try row.cells.map(item(for:))
        let padding = min(Grid.padding, (items.map(\.card.width).min() ?? 0) / 12)
        let titleHeight = drawTitles(of: items, padding: padding)
        for item in items {
            if let heading = item.tile.heading {
                let font = Font(family: item.theme.font, size: 13, weight: .semibold)
                let block = TextBlock(heading.withoutControls, font: font, width: item.card.width, maximumLines: 1)
                content.draw(
                    block, at: CGPoint(x: item.card.minX, y: item.card.maxY - block.size.height + 2),
                    width: item.card.width, color: item.theme.resolve(.ink))
                continue
            }
            let outline = Path(roundedRect: item.card.insetBy(dx: 0.3, dy: 0.3), cornerRadius: 7)
            backdrop.fill(outline, with: item.theme.resolve(.card))
            backdrop.stroke(outline, with: item.theme.outline, width: 0.6)
            let top = item.tile.isBar || (item.title.isEmpty && item.gauge == nil) ? 0 : titleHeight
            var room = item.card.insetBy(dx: padding, dy: min(padding, row.height / 4))
            room = room.divided(atDistance: min(top, room.height / 2), from: .minYEdge).remainder
            switch item.tile.content {
            case .text(let text): draw(text, of: item, in: room)
            case .image(let image):
                content.draw(
                    image, in: Bounds(size: image.size).applying(Transform(fitting: image.size, in: room)).rect)
            default:
                do { try drawInstrument(of: item, beside: items, in: room) } catch { throw error.inTile(item.index) }
            }
        }
    }

    private func item(for cell: Grid.Cell) throws(TachoError) -> Item {
        let tile = dashboard.tiles[cell.tile]
        let gauge = dashboard.instrument(in: tile)
        let card = CGRect(x: left + cell.x, y: row.y, width: cell.width, height: row.height)
        let item = Item(index: cell.tile, tile: tile, card: card, theme: gauge?.theme ?? dashboard.theme)
        guard var gauge else { return item }
        // The card shows the label, except that a bar has room for its own.
        if !tile.isBar {
            item.title = gauge.labels.label.filling(text: gauge.label, icon: gauge.icon)
            (gauge.label, gauge.icon, gauge.labels.label) = (nil, nil, GaugeLabel())
        }
        let configuration: GaugeConfiguration
        do { configuration = try gauge.configuration() } catch { throw error.inTile(cell.tile) }
        item.gauge = (configuration, gauge)
        if configuration.labels.current.text == configuration.reading.quantity.number {
            item.sample = (ObjectIdentifier(type(of: gauge.style)), configuration.reading.quantity)
        }
        return item
    }

    /// Returns the height that the titles take.
    private func drawTitles(of items: [Item], padding: CGFloat) -> CGFloat {
        let titled = items.filter { !$0.title.isEmpty }.map {
            (item: $0, text: GaugeText($0.title, size: Self.titleSize, weight: .semibold))
        }
        guard !titled.isEmpty else { return 0 }
        let fitting = titled.map {
            ($0.item.card.width - 2 * padding)
                / TextRow($0.text.spans, size: Self.titleSize, theme: $0.item.theme).width
        }
        // Titles that would have to shrink too far wrap instead, and leave the size to the others.
        let shrink = fitting.map { $0 < 0.72 ? 0.85 : min($0 * 0.999, 1) }.min() ?? 1
        let size = Self.titleSize * shrink
        var lines = 1
        for (item, text) in titled {
            let width = item.card.width - 2 * padding
            let rows = TextFitter(theme: item.theme, smallest: size).fit(
                text, size: size, width: width, lines: row.height > 80 ? 2 : 1)
            lines = max(lines, rows.count)
            for (index, line) in rows.enumerated() {
                let x = item.card.minX + padding + (rows[0].isRightToLeft ? width - line.width : 0)
                line.draw(
                    at: CGPoint(x: x, y: item.card.minY + padding + 8 + CGFloat(index) * size * 1.2), theme: item.theme,
                    in: content)
            }
        }
        return Grid.titleHeight + CGFloat(lines - 1) * size * 1.2
    }

    private func drawInstrument(of item: Item, beside items: [Item], in room: CGRect) throws(TachoError) {
        guard var configuration = item.gauge?.configuration, let gauge = item.gauge?.source else { return }
        let style = ObjectIdentifier(type(of: gauge.style))
        configuration.readoutSamples = items.compactMap {
            $0 !== item && $0.sample?.style == style ? $0.sample?.quantity : nil
        }
        var size = gauge.size
        var room = room
        if item.tile.isBar {
            let scale = min(Grid.barScale, item.card.width / size.width, (item.card.height + 4) / size.height)
            size.width = item.card.width / scale
            room = item.card.insetBy(dx: 0, dy: (item.card.height - size.height * scale) / 2)
        }
        let transform = Transform(fitting: size, in: room)
        // Rounded, so that tiles of one size share a face although their widths differ in the last bit.
        let scale = (content.logicalScale * transform.scale * 1e6).rounded() / 1e6
        size.width = (size.width * 1e6).rounded() / 1e6
        let layout = try GaugeLayout(configuration, style: gauge.calibratedStyle, size: size, scale: scale)
        for (context, draw) in [(backdrop, layout.drawFace), (content, layout.drawReading)] {
            context.withSavedGState {
                context.concatenate(transform)
                draw(context)
            }
        }
    }

    private func draw(_ text: String, of item: Item, in room: CGRect) {
        var block = Grid.paragraph(text, width: item.card.width, theme: item.theme)
        for size: CGFloat in [9, 8, 7, 6] where block.size.height * 1.12 > room.height + 0.5 {
            let lines = size > 6 ? .max : Int((room.height / (size * 1.21 * 1.12)).clamped(1, 1e6))
            block = Grid.paragraph(text, width: item.card.width, size: size, maximumLines: lines, theme: item.theme)
        }
        if block.isTruncated {
            content.warn(
                TachoWarning(
                    key: "tiles[\(item.index)].text", "the text is too long for one page, and is cut",
                    hint: "split it into several tiles"))
        }
        var top = room.minY
        for line in block.lines {
            let x =
                room.minX + (room.width - line.width)
                * TextAlignment.natural.share(isRightToLeft: block.lines[0].isRightToLeft)
            content.draw(line, baselineAt: CGPoint(x: x, y: top + line.ascent + 0.5), color: item.theme.resolve(.ink))
            top += line.size.height * 1.12
        }
    }
}
