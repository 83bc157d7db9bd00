/// Draws one row of tiles, which share their titles' size and baseline, and their readouts' size.
struct RowPainter {
    private static let titleSize: CGFloat = 10.5

    let dashboard: Dashboard
    let row: DashboardPage.PlacedRow
    let left: CGFloat
    let context: DrawingContext

    private struct Item {
        let index: Int
        let tile: Tile
        let card: CGRect
        let theme: Theme
        /// What the card shows at its top. A bar has room for its own label.
        let title: GaugeLabel
    }

    /// The titles of the row, in one size.
    private struct Titles {
        var lines: [Int: [TextRow]] = [:]
        var lineHeight: CGFloat = 0
        var height: CGFloat = 0
    }

    func paint() {
        let items = row.cells.map(item(for:))
        let padding = min(Grid.padding, (items.map(\.card.width).min() ?? 0) / 12)
        let titles = titles(of: items, padding: padding)
        for item in items {
            context.within(key: "tiles[\(item.index)]") {
                if let heading = item.tile.heading { return drawHeading(heading, of: item) }
                drawCard(of: item)
                context.onGround(item.theme.resolve(.card)) {
                    drawContent(of: item, beside: items, titles: titles, padding: padding)
                }
            }
        }
    }

    private func item(for cell: Grid.Cell) -> Item {
        let tile = dashboard.tiles[cell.tile]
        let configuration = tile.resolved?.configuration
        return Item(
            index: cell.tile, tile: tile,
            card: CGRect(x: left + cell.x, y: row.y, width: cell.width, height: row.height),
            theme: configuration?.face.theme ?? dashboard.theme,
            title: tile.isBar ? GaugeLabel() : configuration?.labels.label ?? GaugeLabel(tile.label))
    }

    private func drawHeading(_ heading: String, of item: Item) {
        let font = Font(family: item.theme.font, size: 13, weight: .semibold)
        let block = TextBlock(heading.withoutControls, font: font, width: item.card.width, maximumLines: 1)
        let corner = CGPoint(x: item.card.minX, y: item.card.maxY - block.size.height + 2)
        context.group(.heading(dashboard.title == nil ? 1 : 2), spoken: heading) {
            context.draw(block, at: corner, width: item.card.width, color: item.theme.resolve(.ink))
        }
    }

    private func drawCard(of item: Item) {
        let outline = Path(roundedRect: item.card.insetBy(dx: 0.3, dy: 0.3), cornerRadius: 7)
        context.group(.decoration) {
            context.fill(outline, with: item.theme.resolve(.card))
            context.stroke(outline, with: item.theme.outline, width: 0.6)
        }
    }

    private func drawContent(of item: Item, beside items: [Item], titles: Titles, padding: CGFloat) {
        let top = item.tile.isBar || (item.title.isEmpty && item.tile.resolved == nil) ? 0 : titles.height
        var room = item.card.insetBy(dx: padding, dy: min(padding, row.height / 4))
        room = room.divided(atDistance: min(top, room.height / 2), from: .minYEdge).remainder
        switch item.tile.content {
        case .text(let text):
            context.group(.paragraph, spoken: item.title.text) { drawTitle(of: item, titles, padding: padding) }
            context.group(.paragraph, spoken: text) { draw(text, of: item, in: room) }
        case .image(let image):
            context.group(.figure, spoken: item.title.text) {
                drawTitle(of: item, titles, padding: padding)
                context.draw(
                    image, in: Bounds(size: image.size).applying(Transform(fitting: image.size, in: room)).rect)
            }
        case .resolved(let gauge):
            context.group(.figure, spoken: gauge.spokenDescription) {
                drawTitle(of: item, titles, padding: padding)
                draw(gauge, of: item, beside: items, in: room)
            }
        case .instrument, .heading: break
        }
    }

    private func titles(of items: [Item], padding: CGFloat) -> Titles {
        let titled = items.filter { !$0.title.isEmpty }.map {
            (item: $0, text: GaugeText($0.title, size: Self.titleSize, weight: .semibold))
        }
        guard !titled.isEmpty else { return Titles() }
        let fitting = titled.map { item, text in
            (item.card.width - 2 * padding) / TextRow(text.spans, size: Self.titleSize, theme: item.theme).width
        }
        // Titles that would have to shrink too far wrap instead, and leave the size to the others.
        let size = Self.titleSize * (fitting.map { $0 < 0.72 ? 0.85 : min($0 * 0.999, 1) }.min() ?? 1)
        var titles = Titles(lineHeight: size * 1.2)
        for (item, text) in titled {
            titles.lines[item.index] = TextFitter(theme: item.theme, smallest: size).fit(
                text, size: size, width: item.card.width - 2 * padding, lines: row.height > 80 ? 2 : 1)
        }
        let mostLines = titles.lines.values.map(\.count).reduce(1, max)
        titles.height = Grid.titleHeight + CGFloat(mostLines - 1) * titles.lineHeight
        return titles
    }

    private func drawTitle(of item: Item, _ titles: Titles, padding: CGFloat) {
        let lines = titles.lines[item.index] ?? []
        for (index, line) in lines.enumerated() {
            let x = lines[0].isRightToLeft ? item.card.maxX - padding - line.width : item.card.minX + padding
            let y = item.card.minY + padding + 8 + CGFloat(index) * titles.lineHeight
            line.draw(at: CGPoint(x: x, y: y), theme: item.theme, in: context)
        }
    }

    private func draw(_ gauge: ResolvedGauge, of item: Item, beside items: [Item], in room: CGRect) {
        var configuration = gauge.configuration
        configuration.readoutSamples += items.filter { $0.index != item.index }.compactMap {
            $0.tile.resolved?.readout(sharedWith: gauge)
        }
        var size = gauge.size
        var room = room
        if item.tile.isBar {
            let scale = min(Grid.barScale, item.card.width / size.width, (item.card.height + 4) / size.height)
            size.width = item.card.width / scale
            room = item.card.insetBy(dx: 0, dy: (item.card.height - size.height * scale) / 2)
        } else {
            configuration.labels.label = GaugeLabel()
            configuration.reading.label = gauge.source.valueLabel
            size = gauge.style.size
        }
        let transform = Transform(fitting: size, in: room)
        // Rounded, so that tiles of one size share a face although their widths differ in the last bit.
        let scale = (context.logicalScale * transform.scale * 1e6).rounded() / 1e6
        size.width = (size.width * 1e6).rounded() / 1e6
        context.withSavedGState {
            context.concatenate(transform)
            gauge.draw(configuration, size: size, scale: scale, in: context)
        }
        if configuration.isFaceOnly, gauge.unitLength.isPhysical {
            context.warn(
                TachoWarning(
                    "a face is scaled to its tile, so its millimetres are not true",
                    hint: "write a file for each face, like -o 'out/{row}.pdf'"))
        }
    }

    private func draw(_ text: String, of item: Item, in room: CGRect) {
        var block = Grid.paragraph(text, width: item.card.width, theme: item.theme)
        for size: CGFloat in [9, 8, 7, 6] where block.size.height * 1.12 > room.height + 0.5 {
            let lines = size > 6 ? .max : Int((room.height / (size * 1.21 * 1.12)).clamped(1, 1e6))
            block = Grid.paragraph(text, width: item.card.width, size: size, maximumLines: lines, theme: item.theme)
        }
        if block.isTruncated {
            context.warn(
                TachoWarning(
                    key: "text", "the text is too long for one page, and is cut",
                    hint: "split it into several tiles"))
        }
        var top = room.minY
        for line in block.lines {
            let x =
                room.minX + (room.width - line.width)
                * TextAlignment.natural.share(isRightToLeft: block.lines[0].isRightToLeft)
            context.draw(line, baselineAt: CGPoint(x: x, y: top + line.ascent + 0.5), color: item.theme.resolve(.ink))
            top += line.size.height * 1.12
        }
    }
}

extension ResolvedGauge {
    /// The readout, if it is a number and in the style of `other`, which then sets its own in the same size.
    fileprivate func readout(sharedWith other: ResolvedGauge) -> Quantity? {
        let quantity = configuration.reading.quantity
        let isNumber = configuration.labels.current.text == quantity.number
        return isNumber && style.styleName == other.style.styleName ? quantity : nil
    }
}
