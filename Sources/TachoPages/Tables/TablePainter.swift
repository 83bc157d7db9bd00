/// Draws some rows of a table under its header.
struct TablePainter {
    private static let hairline: CGFloat = 0.4, rule: CGFloat = 0.6
    /// The space before a bar, and its thickness as a share of the text's size.
    private static let barGap: CGFloat = 6, barShare: CGFloat = 0.6
    /// How much of its band's colour lies behind a number that is no alarm, and of the track's behind a weekend.
    private static let bandTint: Double = 0.2, weekendTint: Double = 0.35

    let layout: TableLayout
    let context: DrawingContext
    /// Fills the indent of a row.
    var drawKey: (_ row: Int, CGRect) -> Void = { _, _ in }

    private var text: TableText { layout.text }
    private var theme: Theme { text.theme }
    private var ground: Color { context.surface.ground ?? theme.resolve(.card) }

    /// Rows that are too high for `room` are drawn smaller, so that none is left out.
    func draw(_ lines: Range<Int>, in room: CGRect) {
        let scale = layout.scale * min((room.height + 0.5) / layout.height(of: lines), 1)
        guard scale > 0 else { return }
        context.withSavedGState {
            context.translateBy(x: room.minX, y: room.minY)
            context.scaleBy(x: scale, y: scale)
            context.noteIfSmall(text.smallSize)
            var rest = lines
            repeat {
                let block = rest.prefix(layout.blockLength(of: lines))
                drawGround(of: block)
                drawHeader(isRepeated: block.lowerBound > 0)
                for row in block { draw(row: row, top: top(of: row, in: block)) }
                context.translateBy(x: layout.blockWidth + TableLayout.blockGap, y: 0)
                rest = rest.dropFirst(block.count)
            } while !rest.isEmpty
        }
    }

    private func top(of row: Int, in block: Range<Int>) -> CGFloat {
        layout.headerHeight + layout.tops[row] - layout.tops[block.lowerBound]
    }

    private func drawGround(of block: Range<Int>) {
        var (tints, hairlines, rules) = (Path(), Path(), Path())
        func line(at y: CGFloat, width: CGFloat) -> CGRect {
            CGRect(x: 0, y: y - width / 2, width: layout.blockWidth, height: width)
        }
        rules.addRect(line(at: layout.headerHeight, width: Self.rule))
        for row in block {
            let (top, bottom) = (top(of: row, in: block), top(of: row + 1, in: block))
            if text.table.tintedRows.contains(row) {
                tints.addRect(CGRect(x: 0, y: top, width: layout.blockWidth, height: bottom - top))
            }
            guard row > block.lowerBound else { continue }
            if text.isSummary(row) {
                rules.addRect(line(at: top, width: Self.rule))
            } else {
                hairlines.addRect(line(at: top, width: Self.hairline))
            }
        }
        context.group(.decoration) {
            context.fill(tints, with: ground.mixed(with: theme.resolve(.track), by: Self.weekendTint))
            context.fill(hairlines, with: theme.outline)
            context.fill(rules, with: theme.resolve(.muted))
        }
    }

    private func drawHeader(isRepeated: Bool) {
        for (index, column) in text.columns.enumerated() {
            let place = layout.columns[index]
            let role = MarkGroup.Role.cell(row: 0, column: index, of: text.columns.count)
            let spoken = text.table.columns[index].spoken(in: text.words)
            context.group(isRepeated ? .decoration : role, spoken: spoken) {
                var y: CGFloat = 0
                for line in layout.headers[index] {
                    line.draw(
                        at: CGPoint(x: place.x, y: y), width: place.width - place.barRoom - column.unitWidth,
                        alignment: column.isNumeric ? .right : .left, theme: theme, in: context)
                    y += line.height
                    if line.isCut { noteCut() }
                }
            }
        }
    }

    private func draw(row: Int, top: CGFloat) {
        let baseline = top + text.rowHeight / 2 + text.size * TextRow.middle
        for (index, column) in text.columns.enumerated() {
            let cell = text.table.rows[row][index]
            let place = layout.columns[index]
            context.group(
                .cell(row: row + 1, column: index, of: text.columns.count), spoken: cell.spoken(in: text.words)
            ) {
                guard !column.isNumeric else { return drawNumber(row: row, column: index, baseline: baseline) }
                let indent = index == 0 ? text.indent : 0
                if indent > 0 { drawKey(row, CGRect(x: place.x, y: top, width: indent, height: text.rowHeight)) }
                let fitted = TableLayout.fit(text.text(row: row, column: index), width: place.width - indent)
                let corner = CGPoint(x: place.x + indent, y: baseline - fitted.rows[0].words.ascent)
                fitted.draw(at: corner, width: place.width, alignment: .left, theme: theme, in: context)
                if fitted.isCut { noteCut() }
            }
        }
    }

    private func drawNumber(row: Int, column index: Int, baseline: CGFloat) {
        let column = text.columns[index]
        let place = layout.columns[index]
        let figure = text.table.rows[row][index].figure
        let line = text.number(row: row, column: index)
        let end = place.x + place.width - place.barRoom - column.unitWidth
        let middle = baseline - text.size * TextRow.middle
        var ink = theme.resolve(figure != nil && figure?.value == nil ? .muted : .ink)
        if let figure, let band = figure.band {
            let height = text.rowHeight - 2.5
            let box = CGRect(x: end - line.width, y: middle - height / 2, width: line.width, height: height)
            ink = drawPlate(in: box.insetBy(dx: -TableText.platePadding, dy: 0), color: band.color, alarm: figure.alarm)
        }
        context.draw(line, baselineAt: CGPoint(x: end - line.width, y: baseline), color: ink)
        guard let figure else { return }
        if !column.sharesUnit {
            let x = end + TableText.unitGap + (figure.band == nil ? 0 : TableText.platePadding)
            text.small(figure.quantity.unit).draw(at: CGPoint(x: x, y: baseline), theme: theme, in: context)
        }
        guard let extent = column.extents[figure.quantity.plainUnit], !text.isSummary(row) else { return }
        let thickness = text.size * Self.barShare
        let track = CGRect(
            x: end + column.unitWidth + Self.barGap, y: middle - thickness / 2, width: place.barRoom - Self.barGap,
            height: thickness)
        drawBar(of: figure, over: extent, in: track)
    }

    /// What is critical is solid and dark, so that it is told from the rest in grey too. Returns the colour of its text.
    private func drawPlate(in box: CGRect, color given: Color, alarm: Alarm?) -> Color {
        let color = theme.resolve(given)
        let plate = Path(roundedRect: box, cornerRadius: 2.5)
        if alarm == .critical || (alarm == .warning && !theme.hatching) {
            context.fill(plate, with: color)
            return color.contrastingInk
        }
        if alarm == nil {
            context.fill(plate, with: ground.mixed(with: color, by: Self.bandTint))
        } else {
            context.stroke(plate, with: theme.resolve(.ink), width: Self.rule)
        }
        return theme.resolve(.ink)
    }

    private func drawBar(of figure: WrittenFigure, over extent: ClosedRange<Double>, in track: CGRect) {
        let (start, end) = (figure.ends.start ?? extent.lowerBound, figure.ends.end ?? extent.upperBound)
        guard let value = figure.value, start != end else { return }
        let places = [0, value].map { track.minX + track.width * (($0 - start) / (end - start)).clamped(0, 1) }
        if figure.ends.end != nil { context.fill(Path(rect: track), with: theme.resolve(.track)) }
        let bar = CGRect(
            x: min(places[0], places[1]), y: track.minY, width: abs(places[1] - places[0]), height: track.height)
        context.fill(Path(rect: bar), with: theme.resolve(theme.hatching ? .accent : figure.band?.color ?? .accent))
    }

    private func noteCut() {
        context.warn(.note("a cell of the table is too long, and is cut", hint: "use fewer columns, or wider paper"))
    }
}

extension DrawingContext {
    /// Leaves a note if text of `size`, in the current units, is too small to read well on paper.
    func noteIfSmall(_ size: CGFloat) {
        guard let points = surface.pointsPerUnit, size * points < InstrumentPainter.legiblePoints - 0.1 else { return }
        warn(
            .note("the tile's text is smaller than 6.5 pt on paper", hint: "give it less to show, or use larger paper"))
    }
}
