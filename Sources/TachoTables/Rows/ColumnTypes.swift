/// What a cell's column says of it: its unit, and whether `1,234` is a thousand or one.
///
/// The decimal mark is settled by the cells that can be read only one way, such as `2,5`. The table is read through for
/// them only if a cell that needs it turns up.
package final class ColumnTypes: Sendable {
    private struct Evidence {
        var marks: Set<DecimalMark> = []
        var hasWords: Bool = false
    }

    /// The marks that each column shows, by its key, and those of the columns that decide for one that shows none.
    private typealias Marks = (own: [String: Set<DecimalMark>], others: Set<DecimalMark>)

    private static let untitled: Heading = Heading("")

    /// The mark that the caller named.
    let stated: DecimalMark?
    /// Whether the file is of a kind that writers of decimal commas avoid, such as one with commas between cells.
    let presumesPoint: Bool
    private let units: [String: Unit]
    private let durationFormat: DurationFormat?
    private let gather: @Sendable () -> Marks
    private let gathered: Locked<Marks?> = Locked(nil)

    /// `numeric` holds the keys of the columns whose numbers are in use, and `units` is by title.
    convenience init(_ rows: Rows, of table: Table, delimiter: UInt8?, numeric: Set<String>, units: [String: Unit]) {
        self.init(table, delimiter: delimiter, units: units) {
            let evidence = Self.evidence(in: rows)
            let inUse = zip(rows.columns, rows.keys).filter { numeric.contains($1) }.map(\.0.columnKey)
            return Self.marks(from: evidence, inUse: Set(inUse))
        }
    }

    /// For the columns of a log, which have been typed already.
    convenience init(_ columns: [ColumnProfile], of table: Table, delimiter: UInt8?) {
        let marks = Dictionary(columns.map { ($0.heading.title.columnKey, $0.marks) }) { $0.union($1) }
        self.init(table, delimiter: delimiter, units: [:]) {
            Self.marks(from: marks.mapValues { Evidence(marks: $0) }, inUse: [])
        }
    }

    private init(
        _ table: Table, delimiter: UInt8?, units: [String: Unit], gather: @escaping @Sendable () -> Marks
    ) {
        stated = table.decimalMark
        durationFormat = table.durationFormat
        self.units = units
        self.gather = gather
        presumesPoint = delimiter != .semicolon && delimiter != .tab
    }

    /// The unit that the header gives the column with this title.
    func unit(of column: String) -> Unit? { units[column] }

    /// The mark that the column's cells show, or else that of the others. Nil if they show both.
    func mark(in column: String?, presuming presumed: DecimalMark?) -> DecimalMark? {
        let all = gathered.withLock { known in
            let marks = known ?? gather()
            known = marks
            return marks
        }
        let marks = column.flatMap { all.own[$0.columnKey] } ?? all.others
        guard marks.count < 2 else { return nil }
        return marks.first ?? presumed
    }

    /// The seconds in a cell such as `3 d 4 h` or `36:00:00`, and a note if they could be read another way.
    package func span(in cell: Node) -> (seconds: Double, note: Diagnostic?)? {
        guard let text = cell.text, let column = cell.place.column else { return nil }
        guard DurationParser.hasTwoParts(text.utf8) else { return DurationParser.seconds(text).map { ($0, nil) } }
        let reading = SpanReading(Heading(column, underline: units[column]?.symbol ?? ""), stated: durationFormat)
        let note = reading.note(at: Place(source: cell.place.source, column: column))
        return DurationParser.seconds(text, format: reading.format).map { ($0, note) }
    }

    /// Whether a cell can be nothing but a span. `36 h` is a number with a unit, and `12:30` may be a time of day.
    package func holdsSpan(_ cell: Node) -> Bool {
        guard let text = cell.text, text.utf8.contains(where: { $0 >= .colon }), Self.splitUnit(of: text) == nil,
            let span = span(in: cell)
        else { return false }
        return span.note == nil || Heading(cell.place.column ?? "").suggestsDuration
    }

    /// Cuts a cell such as `12 kW` into its number and its unit, as a log's cell is cut.
    static func splitUnit(of text: String) -> (number: String, unit: Unit)? {
        text.withBytes { bytes in
            guard case .number(let number) = LogCell(bytes), !number.unit.isEmpty,
                number.unit.upperBound == bytes.count,
                let unit = untitled.unit(inCell: Bytes(rebasing: bytes[number.unit]).text)
            else { return nil }
            return (Bytes(rebasing: bytes[..<number.unit.lowerBound]).text, unit)
        }
    }

    /// The other columns in use decide, or else any column that holds only numbers and does not name things.
    private static func marks(from evidence: [String: Evidence], inUse: Set<String>) -> Marks {
        let numeric = evidence.filter { !$0.value.hasWords }
        let used = Set(numeric.filter { inUse.contains($0.key) }.values.flatMap(\.marks))
        let any = Set(numeric.filter { !Vocabulary.nonQuantities.contains($0.key) }.values.flatMap(\.marks))
        return (evidence.mapValues(\.marks).filter { !$0.value.isEmpty }, used.isEmpty ? any : used)
    }

    private static func evidence(in start: Rows) -> [String: Evidence] {
        var rows = start
        var found = [Evidence](repeating: Evidence(), count: rows.columns.count)
        // A fault in the file is reported by whoever reads the rows for their values.
        while let row = try? rows.next() {
            for (index, cell) in row.cells.written {
                guard let text = cell.text, !NumberParser.isNoData(text) else { continue }
                var meanings = NumberParser.meanings(of: text)
                // Four groups with dots between them are more likely an address.
                if !meanings.isNumber || text.utf8.count(where: { $0 == .point }) == 3 { found[index].hasWords = true }
                // A number with a unit speaks only for its own column.
                if !meanings.isNumber, let split = splitUnit(of: text) {
                    meanings = NumberParser.meanings(of: split.number)
                }
                if let mark = meanings.evidence { found[index].marks.insert(mark) }
            }
        }
        return Dictionary(zip(rows.columns.map(\.columnKey), found)) { first, _ in first }
    }
}
