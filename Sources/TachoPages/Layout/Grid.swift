/// Tiles in columns of one width, gathered into groups of rows. No tile comes before one that it follows.
struct Grid {
    /// A lone bar needs this much to fill the rest of a row, and a bar or text to stand beside a tall tile.
    private static let narrowestBar: CGFloat = 220
    /// From this width up, bars stand two in a row.
    private static let widestBar: CGFloat = 700
    /// A longer list takes whole rows, so that it can run on to the next page.
    private static let tallestSharedList: CGFloat = 260
    /// A chart's legend that is higher may run on to the next page.
    private static let tallestWholeLegend: CGFloat = 100
    /// Tall tiles that begin in different rows tie no more rows together than this.
    private static let mostTiedRows: Int = 4

    let columns: Int
    let width, gap: CGFloat
    private(set) var groups: [RowGroup] = []
    private let contents: Contents
    /// The most that a list of alarms may take.
    private let tallestList: CGFloat
    /// Whether a tile that covers several columns is also higher. On a sheet with no paper it is not, since the
    /// picture's size would then change, and callers rely on that size.
    private let spansGrow: Bool

    /// The number of columns that the last heading gave its section.
    private var ownColumns: Int?

    // The group that is being filled.
    private var cells: [(cell: RowGroup.Cell, height: Height)] = []
    /// For each column, the first row that is free.
    private var depths: [Int]
    private var row: Int = 0
    private var column: Int = 0
    private var holdsOnlyBars: Bool = false

    /// The gap gives way where it would leave the tiles less than half of the width.
    init(
        _ items: ArraySlice<Contents.Item>, of contents: Contents, columns: Int, width: CGFloat, gap: CGFloat,
        tallestList: CGFloat = .infinity, spansGrow: Bool = true
    ) {
        self.contents = contents
        self.columns = columns
        self.width = width
        self.gap = min(gap, width / CGFloat(2 * max(columns, contents.mostSectionColumns)))
        self.tallestList = tallestList
        self.spansGrow = spansGrow
        depths = Array(repeating: 0, count: columns)
        for index in items.indices { add(items[index], before: items[(index + 1)...]) }
        endGroup()
    }

    /// Outside the sections that have their own.
    var columnWidth: CGFloat { (width + gap) / CGFloat(columns) - gap }

    /// The share of the rows that no tile covers.
    var emptyShare: CGFloat {
        var covered: CGFloat = 0
        var whole: CGFloat = 0
        for group in groups where !group.isHeading {
            covered += group.cells.reduce(0) { $0 + ($1.width + gap) * CGFloat($1.rows.count) }
            whole += (width + gap) * CGFloat(group.rows.count)
        }
        return whole > 0 ? 1 - covered / whole : 0
    }

    /// How many lines a title needs beyond its first, on average.
    var extraTitleLines: CGFloat {
        let cells = groups.flatMap(\.cells).filter(\.item.isInstrument)
        let lines = cells.reduce(0) { $0 + Card.titleLines(length: $1.item.titleLength, width: $1.width, most: 8) - 1 }
        return CGFloat(lines) / CGFloat(max(cells.count, 1))
    }

    private var sectionColumns: Int { ownColumns ?? columns }
    private var pitch: CGFloat { (width + gap) / CGFloat(sectionColumns) }
    private var measurer: TileMeasurer { TileMeasurer(contents: contents, columnWidth: width(span: 1)) }
    private var rowCount: Int { depths.max() ?? 0 }

    func width(span: Int) -> CGFloat { CGFloat(span) * pitch - gap }

    private func innerWidth(span: Int) -> CGFloat { contents.innerWidth(of: width(span: span)) }

    private mutating func add(_ item: Contents.Item, before following: ArraySlice<Contents.Item>) {
        if item.startsPage || item.kind == .heading { endGroup() }
        if item.kind == .heading {
            ownColumns = contents.dashboard.tiles[item.index].columns
            depths = Array(repeating: 0, count: sectionColumns)
        }
        let borrowed = item.span == nil ? borrowedSpan(for: item, before: following) : nil
        let isOwnBar = item.kind == .bar && item.span == nil && borrowed == nil
        if isOwnBar != holdsOnlyBars { endGroup() }
        var span = borrowed ?? ownSpan(of: item)
        // A table is never cut short.
        let tallest = item.kind == .alarms ? tallestList : .infinity
        var list = contents.list(of: item, width: width(span: span))?.whole
        if span < sectionColumns, min(list?.height ?? 0, tallest) > Self.tallestSharedList {
            span = sectionColumns
            list = contents.list(of: item, width: width(span: span))?.whole
        }
        let legend = contents.legends[item.index]
        // A long legend would have to shrink beside other tiles.
        if span < sectionColumns, legend?.height(width: innerWidth(span: span)) ?? 0 > Self.tallestSharedList {
            span = sectionColumns
            endRowOfCharts()
        }
        moveToRoom(for: span)
        let rowSpan = rowSpan(of: item, span: span, before: following)
        if row > 0, row + rowSpan > max(rowCount, Self.mostTiedRows) { endGroup() }

        let grows = spansGrow || item.rowSpan != nil
        var height = measurer.height(of: item, width: width(span: span), span: grows ? span : 1)
        if let list { height = Height(fixed: height.natural + min(list.height, tallest)) }
        if span == sectionColumns, let rows = legend?.list(width: innerWidth(span: span))?.whole,
            rows.height > Self.tallestWholeLegend
        {
            list = rows
        }
        let cell = RowGroup.Cell(
            item: item, x: CGFloat(column) * pitch, width: width(span: span), rows: row..<row + rowSpan, excerpt: list)
        cells.append((cell, height))
        for covered in column..<column + span { depths[covered] = row + rowSpan }
        column += span
        holdsOnlyBars = isOwnBar
    }

    /// The columns that `item` states, or else those that its kind takes.
    func ownSpan(of item: Contents.Item) -> Int {
        let usual: Int =
            switch item.kind {
            case .heading, .text, .alarms, .plot, .table, .signature: sectionColumns
            case .bar: width > Self.widestBar && sectionColumns % 2 == 0 ? sectionColumns / 2 : sectionColumns
            case .round, .chart, .picture: 1
            }
        return item.kind == .heading ? sectionColumns : min(item.span ?? usual, sectionColumns)
    }

    /// The free columns that a bar or text takes in place of a row of its own, which would leave a hole before it.
    private func borrowedSpan(for item: Contents.Item, before following: ArraySlice<Contents.Item>) -> Int? {
        guard item.kind == .bar || item.kind == .text, !cells.isEmpty, !holdsOnlyBars else { return nil }
        let isLoneBar = item.kind == .bar && (following.first?.kind == .round || following.first?.kind == .chart)
        guard isLoneBar || rowCount > 1, let (row, start) = room(for: 1) else { return nil }
        let free = depths[start...].prefix { $0 <= row }.count
        // Beside a tall tile, a narrower one is still better than a hole.
        let needed = Self.narrowestBar * (rowCount > 1 ? 0.7 : 1)
        return CGFloat(free) * width(span: 1) >= needed ? free : nil
    }

    private func rowSpan(of item: Contents.Item, span: Int, before following: ArraySlice<Contents.Item>) -> Int {
        // A list that runs on must be alone in its rows, and cannot grow.
        if item.kind == .heading || (item.isList && span == sectionColumns) { return 1 }
        if let stated = item.rowSpan { return stated }
        guard spansGrow, item.kind == .round, span > 1, span < sectionColumns, rowCount <= 1 else { return 1 }
        let cellsBeside = 2 * (sectionColumns - span) - column
        return following.prefix(cellsBeside).count(where: \.isPlain) == cellsBeside ? 2 : 1
    }

    /// The next place in this group with `span` free columns.
    private func room(for span: Int) -> (row: Int, column: Int)? {
        for candidate in row..<max(rowCount, row + 1) {
            var free = 0
            for end in (candidate == row ? column : 0)..<sectionColumns {
                free = depths[end] <= candidate ? free + 1 : 0
                if free == span { return (candidate, end + 1 - span) }
            }
        }
        return nil
    }

    private mutating func moveToRoom(for span: Int) {
        guard let place = room(for: span) else { return endGroup() }
        row = place.row
        column = place.column
    }

    /// Charts take the room that their neighbour has left for a row of its own.
    private mutating func endRowOfCharts() {
        guard !cells.isEmpty, cells.allSatisfy({ $0.cell.item.kind == .plot }) else { return }
        endGroup()
        groups[groups.count - 1] = groups[groups.count - 1].widened(to: width, gap: gap)
    }

    private mutating func endGroup() {
        guard !cells.isEmpty else { return }
        groups.append(
            RowGroup(
                cells: cells.map(\.cell), rows: rowHeights,
                gap: contents.hasRules && contents.dashboard.gap == nil ? 0 : gap, hasOwnColumns: ownColumns != nil))
        cells.removeAll(keepingCapacity: true)
        for index in depths.indices { depths[index] = 0 }
        row = 0
        column = 0
    }

    /// Each row suits the tiles that lie in it alone. A tall tile shares out what it still lacks.
    private var rowHeights: [Height] {
        var rows = Array(repeating: Height.zero, count: rowCount)
        for (cell, height) in cells where cell.rows.count == 1 { rows[cell.rows.lowerBound].include(height) }
        for (cell, height) in cells where cell.rows.count > 1 {
            let count = CGFloat(cell.rows.count)
            let plain = cell.item.isInstrument ? measurer.height(of: cell.item, width: width(span: 1), span: 1) : nil
            for index in cell.rows where rows[index].natural == 0 {
                rows[index] = plain ?? Height(fixed: Card.headingHeight)
            }
            func lack(_ measure: KeyPath<Height, CGFloat>) -> CGFloat {
                max(height[keyPath: measure] - rows[cell.rows].reduce(-gap) { $0 + $1[keyPath: measure] + gap }, 0)
            }
            let naturalLack = lack(\.natural)
            let leastLack = lack(\.least)
            for index in cell.rows {
                rows[index].natural += naturalLack / count
                rows[index].least += leastLack / count
                rows[index].flexible = max(rows[index].flexible, height.flexible / count)
            }
        }
        return rows
    }
}
