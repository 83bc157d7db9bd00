/// A dashboard's tiles in rows of a given width, in points.
struct Grid {
    struct Cell: Sendable {
        /// Which of the dashboard's tiles it holds.
        let tile: Int
        let x, width: CGFloat
    }

    struct Row: Sendable {
        var cells: [Cell] = []
        var height: CGFloat = 0
        var isHeading: Bool = false
        /// How much of its height can grow or shrink to fill a page.
        var flexibleHeight: CGFloat = 0

        func height(stretch: CGFloat) -> CGFloat { height + flexibleHeight * (stretch - 1) }
    }

    static let gap: CGFloat = 9
    static let padding: CGFloat = 10
    static let titleHeight: CGFloat = 17
    /// Points in a unit of a lying bar, so that its text is the size of the other tiles' titles.
    static let barScale: CGFloat = 0.75

    let columns: Int
    let width: CGFloat
    private(set) var rows: [Row] = []

    var columnWidth: CGFloat { (width + Self.gap) / CGFloat(columns) - Self.gap }

    /// The share of the rows' width that no tile covers.
    var emptyShare: CGFloat {
        let tileRows = rows.filter { !$0.isHeading }
        return 1 - tileRows.reduce(0) { $0 + $1.cells.reduce(-Self.gap) { $0 + $1.width + Self.gap } }
            / (width * CGFloat(max(tileRows.count, 1)))
    }

    init(_ tiles: ArraySlice<Tile>, theme: Theme, columns: Int, width: CGFloat) {
        (self.columns, self.width) = (columns, width)
        var row = Row()
        var used = 0
        var holdsOnlyBars = false
        func endRow() {
            if !row.cells.isEmpty { rows.append(row) }
            (row, used) = (Row(), 0)
        }
        for index in tiles.indices {
            let tile = tiles[index]
            var isOwnBar = tile.isBar && tile.span == nil
            var span = min(tile.span ?? 1, columns)
            // A lone bar between round tiles would leave a hole in the row before it, so it fills that instead.
            if isOwnBar, used > 0, !holdsOnlyBars, CGFloat(columns - used) * columnWidth >= 220,
                index + 1 < tiles.endIndex, tiles[index + 1].resolved != nil, !tiles[index + 1].isBar
            {
                (isOwnBar, span) = (false, columns - used)
            }
            switch tile.content {
            case .heading: span = columns
            case .text: span = min(tile.span ?? columns, columns)
            default: if isOwnBar { span = width > 700 && columns % 2 == 0 ? columns / 2 : columns }
            }
            if used + span > columns || isOwnBar != holdsOnlyBars { endRow() }
            holdsOnlyBars = isOwnBar
            let pitch = columnWidth + Self.gap
            let cell = Cell(tile: index, x: CGFloat(used) * pitch, width: CGFloat(span) * pitch - Self.gap)
            row.cells.append(cell)
            row.height = max(row.height, height(of: tile, width: cell.width, isAlone: span == columns, theme: theme))
            row.isHeading = tile.heading != nil
            if tile.resolved != nil {
                row.flexibleHeight = max(row.flexibleHeight, row.height * (tile.isBar ? 0.6 : 1))
            }
            used += span
        }
        endRow()
    }

    static func paragraph(_ text: String, width: CGFloat, size: CGFloat = 10, maximumLines: Int = .max, theme: Theme)
        -> TextBlock
    {
        TextBlock(
            text, font: Font(family: theme.font, size: size), width: width - 2 * padding, maximumLines: maximumLines)
    }

    private func height(of tile: Tile, width: CGFloat, isAlone: Bool, theme: Theme) -> CGFloat {
        let label = tile.label == nil ? 0 : Self.titleHeight
        switch tile.content {
        case .heading: return 24
        case .text(let text):
            return Self.paragraph(text, width: width, theme: theme).size.height * 1.12 + label + 2 * Self.padding
        case .image(let image):
            return min((width - 2 * Self.padding) * image.size.height / image.size.width, columnWidth * 0.8) + label + 2
                * Self.padding
        case .instrument, .resolved:
            guard tile.isBar, let gauge = tile.resolved else {
                return min(columnWidth * (isAlone && columns > 1 ? 1.4 : 1), 300) + 6
            }
            let size = gauge.size
            return size.height * min(Self.barScale, width / size.width)
                + (width / Self.barScale >= BarLayout.inlineWidth ? -2 : 14)
        }
    }
}
