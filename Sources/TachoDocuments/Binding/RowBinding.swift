/// A plan whose slots are filled by the rows of a table.
final class RowBinding: Sendable {
    let match: RowColumns
    let plan: Plan
    /// Every table that was given, read or not, so that no output replaces one.
    let tableFiles: Set<FileIdentity>

    init(_ match: RowColumns, tableFiles: Set<FileIdentity>) {
        self.match = match
        self.tableFiles = tableFiles
        var shape = match.keys.shape
        // A tile whose id no row has shows no data, whichever columns there are.
        if match.mode == .tiles { shape.keys.insert("value") }
        plan = Plan(match.template, data: shape)
    }

    var template: Template { match.template }
    var table: Table { match.table }

    var allRows: RowCursor { RowCursor(match.rows) }

    /// The cell of `id` or `group`, unless it is empty.
    func cell(_ key: String, in row: Row) -> String? {
        match.sorting[key].map { row.cells[$0] }.flatMap { $0.isBlank ? nil : $0.text }
    }

    func source(_ row: Row) -> RowSlots { RowSlots(row: row, binding: self) }

    /// A reader for the cells of `row`. It throws if the row as a whole is faulty.
    func makeReader(for row: Row) throws(DocumentError) -> Reader {
        if let problem = row.problem, problem.isError { throw DocumentError([problem]) }
        return match.template.makeReader(types: match.rows.types, row: row.place)
    }

    /// The template filled from `row`.
    func document(for row: Row, scales: SharedScales = SharedScales(), readsPage: Bool = true) throws(DocumentError)
        -> Document
    {
        let reader = try makeReader(for: row)
        if let problem = row.problem { reader.report(problem) }
        let source = source(row)
        return try plan.structured(by: source, reader: reader).document(
            from: source, scales: scales, readsPage: readsPage, reader: reader)
    }

    /// The scales that the first `limit` rows share. A faulty row is passed over, and reported when it is drawn.
    func sharedScales(among rows: RowCursor, limit: Int = .max) throws(DocumentError) -> SharedScales {
        var rows = rows
        var scales = SharedScales()
        guard let instrument = plan.instrument else { return scales }
        for _ in 0..<limit {
            guard let row = try rows.next() else { break }
            guard let reader = try? makeReader(for: row) else { continue }
            if let gauge = InstrumentReader(instrument, source: source(row), reader: reader).read() {
                scales.include(gauge)
            }
        }
        return scales
    }

    func inputs() throws(DocumentError) -> Set<FileIdentity> {
        var files = plan.files.union(tableFiles)
        guard plan.hasFileSlots else { return files }
        var rows = allRows
        while let row = try rows.next() { files.formUnion(plan.files(namedBy: source(row))) }
        return files
    }
}

/// One row of a table, as the source of a plan's slots.
struct RowSlots: SlotSource {
    let row: Row
    let binding: RowBinding

    /// The cell of the column that the table is split by, if it is.
    var group: Node? { binding.match.splitColumn.map { row.cells[$0] } }

    var fields: PageFields {
        var fields = PageFields(date: binding.match.template.date)
        fields.group = group.map { $0.text ?? "" }
        return fields
    }

    var rows: ShownRows? { ShownRows(binding: binding, cursor: RowCursor(held: [row])) }

    func cell(named name: String) -> Node? {
        if name == Placeholder.rowNumber { return Node(.text(String(row.number)), at: row.place) }
        if name == "group", let group { return group }
        return binding.match.indices[name].map { row.cells[$0] }
    }

    func value(of key: String) -> Node? { binding.match.keys.value(of: key, at: row.place) { row.cells[$0] } }

    func finish(_ gauge: inout Gauge) {
        guard case let noData = binding.match.settings.noData, !noData.isEmpty else { return }
        if gauge.value.map(noData.contains) == true { gauge.value = nil }
        if gauge.previous.map(noData.contains) == true { gauge.previous = nil }
    }
}
