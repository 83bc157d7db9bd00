/// Some rows of the data, for a table to show.
struct ShownRows {
    let binding: RowBinding
    let cursor: RowCursor
}

/// Makes the table of the rows that the data has, or that a tile lists.
struct RowTabulator {
    /// A column, and where its cells are in each row.
    private typealias Source = (column: ReportTable.Column, index: Int)

    let summary: SummaryReader
    let source: any SlotSource

    private var reader: Reader { summary.reader }

    /// Nil after reporting what is wrong.
    func tile() -> SourcedTile? {
        let before = reader.errorCount
        guard let (draft, origin) = summary.draft(from: source),
            let table = draft.rows.map(table(listing:)) ?? tableOfData(),
            reader.errorCount == before
        else { return nil }
        for (index, column) in table.columns.enumerated() {
            do { _ = try column.format?.resolved() } catch { summary.report(error.under("columns[\(index)]")) }
        }
        var tile = draft.tile
        tile.content = .table(table)
        return SourcedTile(tile: tile, origin: origin)
    }

    private func column(of measure: SummaryPlan.Measure) -> ReportTable.Column {
        let item = summary.read([measure.item], from: source)
        var column = ReportTable.Column(item.label ?? measure.item.name, showsBars: item.showsBars)
        // Without a key that asks for numbers, a cell such as 007 or 2031 stays as it was written.
        if item.showsBars || TableKeys.numbers.contains(where: { measure.item.node[$0] != nil }) {
            column.format = summary.within(measure.item.node, at: measure.item.path) {
                InstrumentReader(measure.instrument, source: PageSource(fields: source.fields), reader: reader).read()
            }
        }
        return column
    }

    /// A text among the numbers that a document lists stays a text.
    private func table(listing rows: [[Node]]) -> ReportTable {
        var columns = summary.plan.measures.map(column(of:))
        let cells = rows.map { row in
            row.enumerated().map { index, node in
                let isNumber = index < columns.count && (node.isBlank || node.text.map(NumberParser.isNoData) != true)
                return (isNumber ? cell(node, in: &columns[index], reader: Reader(folder: nil)) : nil)
                    ?? ReportTable.Cell(node.text ?? "")
            }
        }
        return ReportTable(columns: columns, rows: cells)
    }

    private func tableOfData() -> ReportTable? {
        guard let data = source.rows else {
            summary.report(
                TachoError(
                    Problem(
                        .error, "there are no rows to show",
                        hint: "add \(setting: .data, "TABLE"), or list them under rows")))
            return nil
        }
        guard var sources = sources(in: data.binding.match) else { return nil }
        var cursor = data.cursor
        var rows: [[ReportTable.Cell]] = []
        do throws(DocumentError) {
            while let row = try cursor.next(), reader.errorCount < Reader.errorLimit {
                guard rows.count < ReportTable.rowLimit else {
                    throw DocumentError(
                        at: row.place,
                        "the table has more rows than the limit of \(ReportTable.rowLimit.grouped) for a tile",
                        hint: "choose some with \(setting: .where), or sum them up with series and per")
                }
                let read = data.binding.outcome(of: row) { row throws(DocumentError) in
                    let reader = try data.binding.makeReader(for: row)
                    if let problem = row.problem { reader.report(problem) }
                    let cells = sources.indices.compactMap {
                        cell(row.cells[sources[$0].index], in: &sources[$0].column, reader: reader)
                    }
                    guard reader.errorCount == 0 else { throw DocumentError(reader.diagnostics.filter(\.isError)) }
                    self.reader.adopt(reader)
                    return cells
                }
                reader.report(read.diagnostics)
                if let cells = read.value { rows.append(cells) }
            }
        } catch {
            reader.report(error.diagnostics)
        }
        return ReportTable(columns: sources.map(\.column), rows: rows)
    }

    /// The columns that the tile names, or else all that have a title. Nil after reporting what is wrong.
    private func sources(in match: RowColumns) -> [Source]? {
        let measures = summary.plan.measures
        guard measures.isEmpty else {
            // The data has been checked for these names.
            return measures.compactMap { measure in
                match.indices[measure.item.name.columnKey].map { (column(of: measure), $0) }
            }
        }
        let all = match.rows.columns.enumerated().filter { !$1.isEmpty }.map { (ReportTable.Column($1), $0) }
        guard all.count > ReportTable.columnLimit else { return all }
        summary.report(.tooMany(all.count, "columns", key: "columns", limit: ReportTable.columnLimit))
        return nil
    }

    /// A sign that the numbers carry becomes the column's unit, unless it has one. Nil after reporting what is wrong.
    private func cell(_ node: Node, in column: inout ReportTable.Column, reader: Reader) -> ReportTable.Cell? {
        guard let format = column.format else { return ReportTable.Cell(node.text ?? "") }
        reader.numbers = NumberContext(
            format: format.numberFormat, secondsPerUnit: DurationWriter.seconds(in: format.unit))
        guard let number = Double?.read(node, with: reader) else { return nil }
        if let symbol = reader.numbers.symbols.first?.symbol {
            column.format?.unit = format.unit ?? symbol
            if let unit = format.unit, !NumberParser.agree(symbol, unit) {
                reader.report(
                    Diagnostic(
                        isError: false, at: node.place, "the number is in \(symbol), but is shown in \(unit)",
                        hint: "nothing is converted, so write every number in one unit"))
            }
        }
        return ReportTable.Cell(number)
    }
}

extension Template {
    /// The tiles that show the rows of its data.
    var tablesOfRows: [Node] {
        (root["tiles"]?.items ?? []).map(DashboardKeys.expanded(tile:)).filter { tile in
            DashboardKeys.type(of: tile) == "table" && ["rows", "series", "figures"].allSatisfy { tile[$0] == nil }
        }
    }
}
