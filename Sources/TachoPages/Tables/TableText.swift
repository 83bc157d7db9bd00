/// The text of a table whose numbers are written, measured once for all the widths that layout tries.
final class TableText: Sendable {
    struct Column {
        /// Whether it holds numbers, which end at one edge and are never wrapped.
        let isNumeric: Bool
        /// The lines of its header: the title, and what stands under it.
        let header: [TextRow]
        /// Whether its numbers have one unit, which then stands only in the header.
        let sharesUnit: Bool
        /// That of each cell's text or number.
        let widths: [CGFloat]
        /// The room after the numbers for their units.
        let unitWidth: CGFloat
        /// What its bars span unless their gauges state ends, for each unit. Empty if it has no bars.
        let extents: [String: ClosedRange<Double>]
        /// The width that shows all on one line, and the least that it can wrap to.
        let natural, least: CGFloat
    }

    /// The space before a unit, and that which a marked number's plate adds on either side.
    static let unitGap: CGFloat = 2, platePadding: CGFloat = 2.5
    /// The least room for a bar, with the space before it.
    static let barRoom: CGFloat = 34
    /// A column of text is not wrapped to less than this many times its size.
    private static let narrowestText: CGFloat = 9

    let table: ReportTable
    let theme: Theme
    let words: Words
    let size: CGFloat
    /// The room before the first cell of each row, which a legend fills with a sample of colour.
    let indent: CGFloat

    private(set) nonisolated(unsafe) var columns: [Column] = []

    init(_ table: ReportTable, of dashboard: Dashboard, indent: CGFloat = 0) {
        self.indent = indent
        self.table = table
        theme = dashboard.pageTheme
        words = dashboard.vocabulary
        size = table.isCompact ? 7.5 : 8.5
        columns = table.columns.indices.map(measure(column:))
    }

    /// The size of the header and of units.
    var smallSize: CGFloat { size - 1 }
    /// That of a row with one line.
    var rowHeight: CGFloat { table.isCompact ? 11.5 : 13.5 }

    func isSummary(_ row: Int) -> Bool { table.hasSummary && row == table.rows.count - 1 }

    /// The cell of a column of text.
    func text(row: Int, column: Int) -> TextRow {
        let cell = table.rows[row][column]
        let weight: Font.Weight = isSummary(row) ? .semibold : column == 0 ? .medium : .regular
        return TextRow(cell.figure?.quantity.text ?? cell.text ?? "", size: size, weight: weight, theme: theme)
    }

    /// The cell of a column of numbers, without its unit.
    func number(row: Int, column: Int) -> TextLine {
        let cell = table.rows[row][column]
        let isBold = isSummary(row) || cell.figure?.alarm != nil
        var font = Font(family: theme.font, size: size, weight: isBold ? .semibold : .regular)
        font.language = theme.fontLanguage
        font.hasTabularDigits = true
        return TextLine(cell.figure?.quantity.number ?? cell.text ?? "", font: font)
    }

    func small(_ text: String) -> TextRow { TextRow(text, size: smallSize, color: .muted, theme: theme) }

    private func measure(column index: Int) -> Column {
        let column = table.columns[index]
        let cells = table.rows.map { $0[index] }
        let figures = cells.compactMap(\.figure).filter { $0.value != nil }
        let isNumeric =
            cells.contains { $0.figure != nil }
            || (index > 0 && cells.contains { $0.text?.looksNumeric == true }
                && cells.allSatisfy { ($0.text ?? "").count < 2 || $0.text?.looksNumeric == true })
        let units = Set(figures.map(\.quantity.unit))
        let sharesUnit = units.count == 1 && cells.allSatisfy { $0.text?.isEmpty != false }
        let detail = [column.detail, sharesUnit ? units.first : nil].compactMap { $0 }.filter { !$0.isEmpty }
        var header = [TextRow(column.title, size: smallSize, weight: .semibold, theme: theme)]
        if !detail.isEmpty { header.append(small(detail.joined(separator: words[.listSeparator]))) }

        let widths = cells.indices.map {
            isNumeric
                ? number(row: $0, column: index).width : text(row: $0, column: index).width + (index == 0 ? indent : 0)
        }
        let widestUnit = sharesUnit ? 0 : units.map { small($0).width }.max() ?? 0
        let unitWidth = widestUnit > 0 ? widestUnit + Self.unitGap + Self.platePadding : 0
        let extents = column.showsBars ? Self.extents(of: table.hasSummary ? cells.dropLast() : cells) : [:]
        let beside = unitWidth + (extents.isEmpty ? 0 : Self.barRoom)
        let widest = widths.max() ?? 0
        let widestWord = header.flatMap { line in
            line.text.split(separator: " ").map { line.withWords(TextLine(String($0), font: line.words.font)).width }
        }
        let narrowest = size * Self.narrowestText
        return Column(
            isNumeric: isNumeric, header: header, sharesUnit: sharesUnit, widths: widths, unitWidth: unitWidth,
            extents: extents, natural: max(widest, header.map(\.width).max() ?? 0) + beside,
            least: max(isNumeric ? widest : min(widest, narrowest), min(widestWord.max() ?? 0, narrowest)) + beside)
    }

    private static func extents(of cells: [ReportTable.Cell]) -> [String: ClosedRange<Double>] {
        cells.reduce(into: [:]) { extents, cell in
            guard let figure = cell.figure, let value = figure.value else { return }
            extents[figure.quantity.plainUnit] = (extents[figure.quantity.plainUnit] ?? 0...0).joining(value...value)
        }
    }
}

extension String {
    /// Whether it is a short text that begins like a number, such as `−4.5`, `$12` or `3 h`.
    fileprivate var looksNumeric: Bool {
        utf8.count <= 24 && drop { "+-−.,<>".contains($0) || $0.isCurrencySymbol }.first?.isNumber == true
    }
}
