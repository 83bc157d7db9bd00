/// A table with periods across the top, read as a log with a row for each cell.
///
/// ```text
/// KPI,Kind,Jan,Feb               label,value,target
/// Yield,Plan,90,92       ─►      Yield,88,90
/// Yield,Actual,88,91             Yield,91,92
/// ```
struct TurnedTable {
    /// The titles of the columns that set a gauge's keys, and so are handed on as they are.
    private static let keys: [String] = ["unit", "min", "max", "previous", "bands", "caption", "style", "group"]

    let headings: [Heading]
    private let header: PeriodHeader
    private let filter: RowFilter
    private var scanner: RecordScanner
    private var nameColumns: [Int] = []
    /// The column that says whether a row is the plan or what came of it.
    private var kindColumn: Int?
    private var targetColumn: Int?
    private var keyColumns: [(key: String, column: Int)] = []
    /// The rows of targets by name, for the names that have a row of readings too.
    private var plans: [[String]: Record] = [:]
    private var names: [String] = []
    private var nameCounts: [String: Int] = [:]
    private var row: Record = Record()
    private var label: String = ""
    private var plan: Record?
    /// The periods of `row` that are yet to be read.
    private var periods: ArraySlice<Int> = []

    init?(_ reader: TableReader) {
        guard case .delimited(let candidates) = reader.content, let header = PeriodHeader(among: candidates) else {
            return nil
        }
        self.header = header
        headings = header.titles.whole.map { Heading($0) }
        filter = RowFilter(reader.options.conditions, headings: headings)
        scanner = header.rest
        guard !headings.contains(where: { $0.words == ["value"] }) else { return nil }
        sortColumns()
        guard !nameColumns.isEmpty else { return nil }
        survey()
    }

    var headerLine: Int { header.record.line }
    var delimiter: UInt8? { scanner.delimiter }

    private var hasTargets: Bool { targetColumn != nil || !plans.isEmpty || !header.plans.isEmpty }

    /// Those of the rows that it gives.
    var newHeadings: [Heading] {
        let target = hasTargets ? ["target"] : []
        return (["label", "value"] + (header.isDated ? ["period"] : []) + keyColumns.map(\.key) + target).map {
            Heading($0)
        }
    }

    var usedColumns: Set<Int> {
        let single = keyColumns.map(\.column) + [kindColumn, targetColumn].compactMap { $0 }
        return Set(header.periods + header.plans.values + nameColumns + single)
    }

    /// Whether a column has numbers in its first rows.
    func hasNumbers(in column: Int) -> Bool { header.sample.contains { $0.cell($0[column]).isNumber } }

    private mutating func sortColumns() {
        let periods = Set(header.periods + header.plans.values)
        let rows = header.sample.filter(header.hasNumbers)
        for (column, heading) in headings.enumerated() where !periods.contains(column) {
            let title = heading.suggestsUnits && heading.words.count == 1 ? "unit" : heading.name.columnKey
            let words = rows.filter { $0.cell($0[column]).isWord }.map { $0.text($0[column]).lowercased() }
            if Self.keys.contains(title), !keyColumns.contains(where: { $0.key == title }), column > 0 {
                keyColumns.append((title, column))
            } else if Vocabulary.targets.contains(title), words.isEmpty {
                targetColumn = targetColumn ?? column
            } else if words.contains(where: Vocabulary.targets.contains),
                words.contains(where: Vocabulary.actuals.contains), kindColumn == nil
            {
                kindColumn = column
            } else if !words.isEmpty, column < periods.min() ?? 0 {
                nameColumns.append(column)
            }
        }
    }

    /// Finds the plans, and keeps as few of the naming columns as tell the rows apart.
    private mutating func survey() {
        var ahead = self
        var rows: [(names: [String], kind: String)] = []
        var planned: [(names: [String], row: Record)] = []
        // A fault in the file is reported by whoever reads the rows for their values.
        while rows.count <= 2 * Log.seriesLimit, (try? ahead.advance()) == true {
            rows.append((ahead.names, ahead.kind))
            if Vocabulary.targets.contains(ahead.kind) { planned.append((ahead.names, ahead.row)) }
        }
        let counts = (1...nameColumns.count).map { count in Set(rows.map { $0.names.prefix(count) + [$0.kind] }).count }
        nameColumns = Array(nameColumns.prefix(1 + (counts.firstIndex(of: counts.max() ?? 0) ?? 0)))
        let measured = Set(
            rows.filter { Vocabulary.actuals.contains($0.kind) }.map { Array($0.names.prefix(nameColumns.count)) })
        for (names, row) in planned.reversed() {
            if case let key = Array(names.prefix(nameColumns.count)), measured.contains(key) { plans[key] = row }
        }
    }

    private var kind: String { kindColumn.map { row.text(row[$0]).lowercased() } ?? "" }

    /// Goes to the next row that has cells under the periods. An empty name is the one above, as under a merged cell.
    private mutating func advance() throws(DocumentError) -> Bool {
        while try scanner.read(into: &row) {
            let own = nameColumns.map { row.text(row[$0]) }
            let first = own.firstIndex { !$0.isEmpty } ?? own.count
            names = Array(names.prefix(first) + own.dropFirst(min(first, names.count)))
            let isHeaderAgain = header.periods.allSatisfy {
                row.fingerprint(row[$0]) == header.record.fingerprint(header.record[$0])
            }
            // A row of units has no name.
            let isUnits = own.allSatisfy(\.isEmpty) && kind.isEmpty && !header.hasNumbers(row)
            if !row.isRule, !isHeaderAgain, !isUnits, header.periods.contains(where: { !row[$0].isEmpty }),
                filter.keeps(row)
            {
                return true
            }
        }
        return false
    }

    mutating func read(into record: inout Record, reportingTo subtable: inout Subtable) throws(DocumentError) -> Bool {
        while periods.isEmpty {
            guard try advance() else { return false }
            let place = Place(source: scanner.source, line: row.line)
            if row.filledWidth > headings.count {
                subtable.badRows.addNew(
                    .error, .leftOver(row.text(row[row.filledWidth - 1]), headerWidth: headings.count, at: place))
            } else if plans[names]?.line != row.line {
                beginRow()
                if Vocabulary.isTotal(label) || Vocabulary.isAverage(label) {
                    subtable.doubts.addNew(
                        .note, .summaryRow(of: Vocabulary.isTotal(label) ? "totals" : "averages", at: place))
                }
            }
        }
        let period = periods.removeFirst()
        record.clear(line: row.line)
        record.append(label.utf8)
        record.append(column: period, of: row)
        if header.isDated { record.append(header.titles.periods[period].utf8) }
        for (_, column) in keyColumns { record.append(column: column, of: row[column].isEmpty ? plan ?? row : row) }
        guard hasTargets else { return true }
        let (source, column) =
            plan.map { ($0, period) } ?? (row, header.plans[period] ?? targetColumn ?? headings.count)
        if source.withBytes(of: source[column], Vocabulary.isSheetError) {
            let place = Place(source: scanner.source, line: source.line, column: headings[column].title)
            if periods.isEmpty { subtable.doubts.addNew(.note, .sheetError(source.text(source[column]), at: place)) }
            record.append([])
        } else {
            record.append(column: column, of: source)
        }
        return true
    }

    private mutating func beginRow() {
        let isActual = Vocabulary.actuals.contains(kind)
        plan = isActual ? plans[names] : nil
        label = (names + (isActual ? [] : [kindColumn.map { row.text(row[$0]) } ?? ""])).filter { !$0.isEmpty }.joined(
            separator: " / ")
        nameCounts[label, default: 0] += 1
        if let count = nameCounts[label], count > 1 { label += " (\(count))" }
        // The periods that are still to come are no gaps.
        let last = header.periods.lastIndex { row.cell(row[$0]).isNumber || row.cell(row[$0]).isWord }
        periods = header.periods[...(last ?? header.periods.count - 1)]
    }
}

extension Table {
    /// The table with a series for each row, if it has periods across the top.
    package func turned() -> Table? {
        guard !input.isLog, let reader = try? reader(), TurnedTable(reader) != nil else { return nil }
        var table = self
        table.isTurned = true
        return table
    }
}
