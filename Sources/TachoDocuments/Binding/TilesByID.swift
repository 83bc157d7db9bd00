/// Fills the tiles of one dashboard from the rows that have their ids.
struct TilesByID {
    /// A row, read into every tile that has its id.
    private struct FilledRow {
        let line: Int
        /// By their positions in the dashboard.
        let tiles: [Int: SourcedTile]
        let reader: Reader

        var value: Double? { tiles.min { $0.key < $1.key }?.value.tile.resolved?.value }
    }

    /// The source of a tile whose id no row has.
    private struct MissingRow: SlotSource {
        let fields: PageFields
        let place: Place

        func value(of key: String) -> Node? { key == "value" ? Node(.null, at: place) : nil }
    }

    /// Past this many ids that no tile has, further ones are not reported.
    private static let strayLimit: Int = 2000

    private let binding: RowBinding

    init(_ binding: RowBinding) { self.binding = binding }

    private var plan: Plan { binding.plan }

    func document(from rows: RowCursor) throws(DocumentError) -> Document {
        let reader = binding.template.makeReader()
        var ahead = rows
        let first = try ahead.next()
        let page = PageSource(
            fields: first.map { binding.source($0).fields } ?? PageFields(date: binding.template.date),
            rows: ShownRows(binding: binding, cursor: rows))
        return try plan.dashboard(from: page, reader: reader) { () throws(DocumentError) in
            let chosen = try binding.match.feedsOnlyTables ? [:] : choose(among: rows, reader: reader)
            return plan.tiles.enumerated().compactMap { index, tile in
                guard let id = tile.id else { return tile.fill(from: page, formats: plan.formats, with: reader) }
                guard let row = chosen[id.columnKey] else {
                    let missing = MissingRow(fields: page.fields, place: tile.node.place)
                    return tile.fill(from: missing, formats: plan.formats, with: reader)
                }
                reader.adopt(row.reader)
                return row.tiles[index]
            }
        }
    }

    /// The row that counts for each id. Every row is read, so that a bad one is caught even if it is not picked.
    private func choose(among rows: RowCursor, reader: Reader) throws(DocumentError)
        -> [String: FilledRow]
    {
        let ids = plan.tiles.map(\.id)
        let named = ids.compactMap { $0 }
        let tilesByID = Dictionary(grouping: ids.indices.filter { ids[$0] != nil }) { ids[$0]?.columnKey ?? "" }
        var chosen: [String: FilledRow] = [:]
        var strays: Set<String> = []
        var rows = rows
        while let row = try rows.next() {
            let id = binding.cell("id", in: row) ?? ""
            if let indices = tilesByID[id.columnKey] {
                let read = binding.outcome(of: row) { row throws(DocumentError) in try fill(indices, from: row) }
                reader.report(read.diagnostics)
                if let filled = read.value,
                    replaces(chosen[id.columnKey], with: filled, id: id, at: row.place, reader: reader)
                {
                    chosen[id.columnKey] = filled
                }
            } else if let problem = row.problem, problem.isError {
                reader.report(binding.badRows == .fail ? problem : problem.asWarning)
            } else if !binding.match.showsRows, strays.count < Self.strayLimit, strays.insert(id).inserted {
                reader.report(Self.stray(id, at: row.place, among: named))
            }
        }
        return chosen
    }

    private func fill(_ indices: [Int], from row: Row) throws(DocumentError) -> FilledRow {
        let reader = try binding.makeReader(for: row)
        var tiles: [Int: SourcedTile] = [:]
        for index in indices {
            tiles[index] = plan.tiles[index].fill(from: binding.source(row), formats: plan.formats, with: reader)
        }
        guard reader.errorCount == 0 else { throw DocumentError(reader.diagnostics.filter(\.isError)) }
        return FilledRow(line: row.place.line ?? 0, tiles: tiles, reader: reader)
    }

    private func replaces(_ earlier: FilledRow?, with later: FilledRow, id: String, at place: Place, reader: Reader)
        -> Bool
    {
        guard let earlier else { return true }
        switch binding.table.pick {
        case .first: return false
        case .last: return true
        case .min: return later.value ?? .infinity < earlier.value ?? .infinity
        case .max: return later.value ?? -.infinity > earlier.value ?? -.infinity
        case nil:
            reader.report(
                at: place, "the id \(id.quoted) is also on line \(earlier.line)",
                hint:
                    "say which row counts with \(setting: .pick, "first, last, min or max"), or read a log with \(setting: .readAs, "series")"
            )
            return false
        }
    }

    private static func stray(_ id: String, at place: Place, among ids: [String]) -> Diagnostic {
        Diagnostic(
            isError: false, at: place, id.isEmpty ? "the row has no id" : "no tile has the id \(id.quoted)",
            hint: Suggestion.guess(for: id, among: ids))
    }
}
