/// A table as rows, each of which stands for itself. A copy carries on from where the original stood.
///
/// Unlike a log's, no row is passed over for its lack of numbers, since it may be a gauge with no data.
package struct Rows: Sendable {
    /// The columns' titles, as they were written.
    package private(set) var columns: [String] = []
    /// The name by which each column is found: its title's ``Swift/String/columnKey``, or that of its name alone.
    package private(set) var keys: [String] = []
    /// The units and decimal marks of the columns.
    package private(set) var types: ColumnTypes?
    /// What was guessed about the encoding, the sheet or a row of units.
    package private(set) var notes: [Diagnostic]
    /// The columns that the table's conditions look at.
    package private(set) var tested: Set<Int> = []
    private var scanner: RecordScanner?
    private var json: JSONRows?
    private var filter: RowFilter?
    private var numericColumns: [Int] = []

    init(_ table: Table, wanted: [String: Int], numeric: Set<String>, measured: Set<String>, matchesNames: Bool)
        throws(DocumentError)
    {
        let reader = try table.reader()
        notes = reader.notes
        switch reader.content {
        case .json(let cursor):
            json = try JSONRows(cursor, source: reader.source, wanted: Set(wanted.keys))
            columns = json?.columns ?? []
        case .delimited(let candidates):
            let header = try NamedHeader(among: candidates, wanted: wanted, searches: table.skipRows == nil)
            columns = header.titles
            scanner = header.rest
        }
        keys = columns.map(\.columnKey)
        var units = matchesNames ? matchNames(wanted) : [:]
        units.merge(skipUnderline(wanted: wanted, numeric: numeric, measured: measured)) { _, stated in stated }
        numericColumns = keys.indices.filter { [keys] in numeric.contains(keys[$0]) }
        if !table.conditions.isEmpty {
            let headings = columns.map { Heading($0) }
            filter = RowFilter(table.conditions, headings: headings)
            tested = Set(table.conditions.compactMap { headings.column(named: $0.column) })
        }
        types = ColumnTypes(self, of: table, delimiter: scanner?.delimiter, numeric: numeric, units: units)
    }

    /// Throws if the table's conditions name a column that it lacks, or leave no row.
    package func requireConditions(of table: Table) throws(DocumentError) {
        guard filter != nil else { return }
        var ahead = self
        try table.requireConditions(among: columns.map { Heading($0) }, leaveRows: try ahead.next() != nil)
    }

    package mutating func next() throws(DocumentError) -> Row? {
        while let row = try nextWritten() {
            if row.problem?.isError == true || filter?.keeps(cells: { row.cells[$0].text }) != false { return row }
        }
        return nil
    }

    private mutating func nextWritten() throws(DocumentError) -> Row? {
        guard let source = scanner?.source else { return try json?.next() }
        var record = Record()
        record.fields.reserveCapacity(columns.count)
        while try scanner?.read(into: &record) == true {
            if isHeaderAgain(record) || isRemark(record) { continue }
            let place = Place(source: source, line: record.line)
            let note = clearSheetErrors(in: &record, at: place)
            return Row(
                place: place, columns: columns, record: record, problem: problem(with: record, at: place) ?? note)
        }
        return nil
    }

    /// Empties each cell such as `#DIV/0!` that stands for a number, and returns a note on the first.
    private func clearSheetErrors(in record: inout Record, at row: Place) -> Diagnostic? {
        var note: Diagnostic?
        for column in numericColumns where record.withBytes(of: record[column], Vocabulary.isSheetError) {
            var place = row
            place.column = columns[column]
            note = note ?? .sheetError(record.text(record[column]), at: place)
            record.fields[column] = Record.Field(column: column, start: 0, end: 0, spelling: .text)
        }
        return note
    }

    /// Loggers repeat the header when they restart.
    private func isHeaderAgain(_ record: Record) -> Bool {
        record.fields.elementsEqual(columns) { record.text($0) == $1 }
    }

    private func isRemark(_ record: Record) -> Bool {
        record.fields.count == 1 && columns.count > 1 && record.text(record[0]).hasPrefix("#")
    }

    private func problem(with record: Record, at place: Place) -> Diagnostic? {
        func firstText(from column: Int) -> String? {
            for field in record.fields[column...] {
                if case let text = record.text(field), !text.isEmpty { return text }
            }
            return nil
        }
        let width = record.fields.count
        let titled = (columns.lastIndex { !$0.isEmpty } ?? 0) + 1
        if width > columns.count, let extra = firstText(from: titled) {
            return .leftOver(extra, headerWidth: columns.count, at: place)
        }
        if width < titled { return .shortRow(width, headerWidth: titled, at: place) }
        guard let name = firstText(from: 0) else { return nil }
        if Vocabulary.isAverage(name) { return .summaryRow(of: "averages", at: place) }
        guard Vocabulary.isTotal(name) else { return nil }
        let note = Diagnostic.summaryRow(of: "totals", at: place)
        return Diagnostic(isError: false, at: place, note.problem.message, hint: note.problem.hint)
    }

    /// Lets `value (kW)` be found as `value`, if no title is that already. Returns the units of such columns, by title.
    private mutating func matchNames(_ wanted: [String: Int]) -> [String: Unit] {
        let taken = Set(keys)
        var units: [String: Unit] = [:]
        for (index, title) in columns.enumerated() where wanted[keys[index]] == nil {
            let heading = Heading(title)
            guard let unit = heading.unit, case let key = heading.name.columnKey, wanted[key] != nil,
                !taken.contains(key)
            else { continue }
            keys[index] = key
            units[title] = unit
        }
        return units
    }

    /// Steps over a line under the header that is no row: a rule, or units. Returns the units that count, by title.
    private mutating func skipUnderline(wanted: [String: Int], numeric: Set<String>, measured: Set<String>) -> [String:
        Unit]
    {
        guard var below = scanner, let line = try? below.next() else { return [:] }
        let isNumeric = keys.map(numeric.contains)
        if line.isRule || Self.isLegend(line.texts, numbersAt: isNumeric) {
            scanner = below
            return [:]
        }
        var units: [String: Unit] = [:]
        var ahead = below
        let firstRow = try? ahead.next()
        var standsOverNumber = false
        for (column, text) in line.texts.enumerated() where !text.isEmpty && text != "-" {
            guard column < columns.count else { return [:] }
            // A title that is merged over both rows stands in each.
            if text == columns[column] { continue }
            let isMeasured = measured.contains(keys[column])
            // Text under a label, an id or the like makes it a row, even if that text is a unit, as in `A,m`.
            let isTime = Heading(columns[column]).suggestsTime
            guard isMeasured || isTime || wanted[keys[column]] == nil else { return [:] }
            if Heading.isUnit(underline: text) {
                units[columns[column]] = Heading("", underline: text).unit
                if isMeasured, let firstRow, firstRow.cell(firstRow[column]).isNumber { standsOverNumber = true }
            } else if text.contains(where: \.isNumber) || !isTime {
                // Only under a time may it hold anything else, such as `hh:mm`. `Pump,kW` is a row with a wrong cell.
                return [:]
            }
        }
        guard standsOverNumber else { return [:] }
        notes.append(.note(at: Place(source: below.source, line: line.line), "this row is read as the columns' units"))
        scanner = below
        return units
    }

    /// Whether a line has only notes in brackets, dashes and empty cells, as in `-,[bar]`. It sets no unit.
    private static func isLegend(_ texts: [String], numbersAt isNumeric: [Bool]) -> Bool {
        func isNote(_ cell: String) -> Bool {
            (cell.first == "[" || cell.first == "(") && !cell.contains { $0.isASCII && $0.isNumber }
        }
        // A pivot table's "(blank)" with no value is a row with no data, so the note must stand over numbers.
        let hasNote = zip(texts, isNumeric).contains { isNote($0) && ($1 || !isNumeric.contains(true)) }
        return (hasNote || texts.count > 2) && texts.allSatisfy { $0.isEmpty || $0 == "-" || (hasNote && isNote($0)) }
    }
}
