/// A table, set in one width. A narrow one is folded into blocks side by side, and a wide one wraps and then shrinks.
final class TableLayout: RunningList {
    /// Between columns, between blocks, and at the sides of a row.
    static let columnGap: CGFloat = 7, blockGap: CGFloat = 18, sidePadding: CGFloat = 3
    /// Below the header's text.
    static let headerPadding: CGFloat = 3
    /// A table is folded only into blocks of at least so many rows.
    private static let shortestBlock: (usual: Int, compact: Int) = (8, 2)
    /// Spare room parts two columns by no more than this, and the rest goes to the first, so that numbers stay together.
    private static let widestGap: CGFloat = 60
    private static let mostLines: Int = 12

    let text: TableText
    /// How much smaller than usual it is drawn, so that its columns fit. All other measures are before that.
    let scale: CGFloat
    let blockCount: Int
    let blockWidth: CGFloat
    /// Each column's place in its block, and the room there for its bars.
    let columns: [(x: CGFloat, width: CGFloat, barRoom: CGFloat)]
    let headers: [[FittedText]]
    let headerHeight: CGFloat
    /// Where each row begins, and where the last one ends.
    let tops: [CGFloat]

    init(_ text: TableText, width: CGFloat) {
        let measured = text.columns
        let spacing = CGFloat(measured.count - 1) * Self.columnGap + 2 * Self.sidePadding
        let least = measured.reduce(spacing) { $0 + $1.least }
        // In blocks no cell is wrapped, so that all rows are level.
        let unwrapped = measured.map { $0.isNumeric ? $0.least : $0.natural }
        let fitting = Int(((width + Self.blockGap) / (unwrapped.reduce(spacing, +) + Self.blockGap)).clamped(1, 64))
        let shortest = text.table.isCompact ? Self.shortestBlock.compact : Self.shortestBlock.usual
        self.text = text
        scale = min(width / least, 1)
        blockCount = min(fitting, max(text.table.rows.count / shortest, 1))
        blockWidth = (width / scale + Self.blockGap) / CGFloat(blockCount) - Self.blockGap
        let columns = Self.place(measured, atLeast: blockCount > 1 ? unwrapped : measured.map(\.least), in: blockWidth)
        self.columns = columns
        headers = zip(measured, columns).map { column, place in
            column.header.map { Self.fit($0, width: place.width - place.barRoom - column.unitWidth) }
        }
        headerHeight = (headers.map { $0.reduce(0) { $0 + $1.height } }.max() ?? 0) + Self.headerPadding
        var tops: [CGFloat] = [0]
        for row in text.table.rows.indices {
            let wrapped = measured.indices.filter {
                measured[$0].widths[row] > columns[$0].width + TextFitter.tolerance
            }
            let further = wrapped.map { column in
                let fitted = Self.fit(
                    text.text(row: row, column: column), width: columns[column].width - (column == 0 ? text.indent : 0))
                return fitted.height - fitted.height / CGFloat(fitted.rows.count)
            }
            tops.append(tops[row] + text.rowHeight + (further.max() ?? 0))
        }
        self.tops = tops
    }

    var lineCount: Int { tops.count - 1 }

    func height(of lines: Range<Int>) -> CGFloat {
        (headerHeight + tops[lines.lowerBound + blockLength(of: lines)] - tops[lines.lowerBound]) * scale
    }

    func draw(_ lines: Range<Int>, in room: CGRect, context: DrawingContext) {
        TablePainter(layout: self, context: context).draw(lines, in: room)
    }

    /// How many of `lines` the first block holds.
    func blockLength(of lines: Range<Int>) -> Int { (lines.count + blockCount - 1) / blockCount }

    static func fit(_ row: TextRow, width: CGFloat) -> FittedText {
        TextFitter(width: width + 2 * TextFitter.tolerance, breaksNames: true).fit(
            row, by: [.unchanged, .wrap(lines: mostLines)])
    }

    /// Room goes first to what would be wrapped, and then to the bars, or else between the columns.
    private static func place(_ columns: [TableText.Column], atLeast least: [CGFloat], in width: CGFloat)
        -> [(x: CGFloat, width: CGFloat, barRoom: CGFloat)]
    {
        let gaps = CGFloat(columns.count - 1)
        let room = width - gaps * columnGap - 2 * sidePadding
        let grants = zip(columns, least).map { $0.natural - $1 }.sharing(max(room - least.reduce(0, +), 0))
        let widths = zip(least, grants).map(+)
        var spare = max(room - widths.reduce(0, +), 0)
        let barCount = CGFloat(columns.count { !$0.extents.isEmpty })
        let longer = barCount > 0 ? spare * 0.7 / barCount : 0
        spare -= longer * barCount
        let wider = gaps > 0 ? min(spare / gaps, widestGap) : 0
        // Text is read on from the left, so only a table that ends in numbers reaches the right edge.
        let first = columns.last?.isNumeric == true && !columns[0].isNumeric ? spare - wider * gaps : 0
        var x = sidePadding
        return columns.indices.map { index in
            let hasBars = !columns[index].extents.isEmpty
            let width = widths[index] + (hasBars ? longer : 0) + (index == 0 ? first : 0)
            defer { x += width + columnGap + wider }
            return (x, width, hasBars ? TableText.barRoom + longer : 0)
        }
    }
}
