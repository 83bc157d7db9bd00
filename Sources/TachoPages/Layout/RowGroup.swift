/// Rows that stay on one page: a single row, or several that a tall tile ties together.
struct RowGroup: Sendable {
    struct Cell: Sendable {
        let item: Contents.Item
        var x, width: CGFloat
        let rows: Range<Int>
        /// For a table, a list of alarms or a long legend, the lines that it holds.
        var excerpt: Excerpt?
        /// Whether it repeats a heading, or carries on a list, from the page before.
        var isContinued: Bool = false
    }

    var cells: [Cell] = []
    var rows: [Height] = []
    let gap: CGFloat
    /// Whether its section has a number of columns of its own.
    var hasOwnColumns: Bool = false

    var isHeading: Bool { cells[0].item.kind == .heading }
    var startsPage: Bool { cells[0].item.startsPage && !cells[0].isContinued }

    func height(stretch: CGFloat) -> CGFloat { rows.reduce(-gap) { $0 + $1.stretched(by: stretch) + gap } }

    /// The same row with its spare room shared among its tiles, so that it reaches across `width`.
    func widened(to width: CGFloat, gap: CGFloat) -> RowGroup {
        guard rows.count == 1, let last = cells.last else { return self }
        let factor = (width + gap) / (last.x + last.width + gap)
        guard factor > 1.001 else { return self }
        var wide = self
        for index in cells.indices {
            wide.cells[index].x *= factor
            wide.cells[index].width = (cells[index].width + gap) * factor - gap
        }
        return wide
    }

    /// A list in two parts, the first as long as fits `height`. Nil for other groups, or if too little fits.
    func split(at height: CGFloat) -> (first: RowGroup, rest: RowGroup)? {
        guard cells.count == 1, let whole = cells[0].excerpt, case let frame = self.height(stretch: 1) - whole.height,
            let (first, rest) = whole.split(at: height - frame)
        else { return nil }
        // A chart is drawn over the first part of its legend, and not again.
        let item = cells[0].item
        let laterFrame =
            item.kind == .plot
            ? Card.frameHeight(titleLength: item.titleLength, width: cells[0].width) + ChartLegend.margin : frame
        func group(of part: Excerpt, frame: CGFloat, isContinued: Bool) -> RowGroup {
            let cell = Cell(
                item: item, x: cells[0].x, width: cells[0].width, rows: 0..<1, excerpt: part,
                isContinued: isContinued)
            return RowGroup(cells: [cell], rows: [Height(fixed: frame + part.height)], gap: gap)
        }
        return (
            group(of: first, frame: frame, isContinued: cells[0].isContinued),
            group(of: rest, frame: laterFrame, isContinued: true)
        )
    }
}

/// A tile at its place, measured from the corner of the page's body.
struct PlacedCell: Sendable {
    let cell: RowGroup.Cell
    let frame: CGRect
}

extension Collection<RowGroup> {
    func height(stretch: CGFloat) -> CGFloat {
        reduce(-(first?.gap ?? 0)) { $0 + $1.height(stretch: stretch) + $1.gap }
    }

    /// The stretch within `range` at which the groups come nearest to `height` without passing it.
    func stretch(toFill height: CGFloat, within range: ClosedRange<CGFloat>) -> CGFloat {
        var fitting = range.lowerBound
        var tooLarge = range.upperBound
        guard self.height(stretch: tooLarge) > height else { return tooLarge }
        // Twenty-four halvings leave far less than a pixel unfilled.
        for _ in 0..<24 {
            let middle = (fitting + tooLarge) / 2
            if self.height(stretch: middle) <= height { fitting = middle } else { tooLarge = middle }
        }
        return fitting
    }

    /// The cells from the top down. Groups that are too high for `room` are pressed into it, since none is ever split.
    func placed(stretch: CGFloat, in room: CGFloat) -> [PlacedCell] {
        let pressure = Swift.min(room / height(stretch: stretch), 1)
        var placed: [PlacedCell] = []
        placed.reserveCapacity(reduce(0) { $0 + $1.cells.count })
        var y: CGFloat = 0
        for group in self {
            let gap = group.gap * pressure
            var tops = [y]
            for row in group.rows {
                y += row.stretched(by: stretch) * pressure + gap
                tops.append(y)
            }
            placed += group.cells.map { cell in
                let top = tops[cell.rows.lowerBound]
                let height = tops[cell.rows.upperBound] - gap - top
                return PlacedCell(cell: cell, frame: CGRect(x: cell.x, y: top, width: cell.width, height: height))
            }
        }
        return placed
    }
}
