/// Feeds the tiles of one dashboard from the rows that have their ids.
struct TileFeeder {
    /// A row, read into every tile that has its id.
    private struct Fed {
        let line: Int
        let tiles: [Int: SourcedTile]
        let reader: Reader

        var value: Double? { tiles.min { $0.key < $1.key }?.value.tile.resolved?.value }
    }

    /// Past this many ids that no tile has, further ones are not reported.
    private static let strayLimit: Int = 2000

    private let binding: RowBinding

    init(_ binding: RowBinding) { self.binding = binding }

    func document(from next: () throws(DocumentError) -> Row?) throws(DocumentError) -> Document {
        let template = binding.template
        let reader = template.makeReader()
        var row = try next()
        var fields = PageFields(date: template.date)
        fields.group = row.flatMap(binding.splitName(of:))
        let filler = Filler(
            cell: { _ in nil }, fields: fields, overrides: template.overrides, reader: reader, owners: [template.root])
        let board = DashboardReader(
            filler.filled(template.root), overrides: filler.filled(template.overrides), reader: reader)
        let ids = board.entries.map { $0.isInstrument ? $0.node["id"]?.text : nil }
        let tilesByID = Dictionary(grouping: ids.indices.filter { ids[$0] != nil }) { ids[$0]?.columnKey ?? "" }

        var chosen: [String: Fed] = [:]
        var strays: Set<String> = []
        while let current = row {
            let id = binding.cell("id", in: current) ?? ""
            if let indices = tilesByID[id.columnKey] {
                let attempt = binding.attempt(current) { row throws(DocumentError) in
                    try feed(indices, of: board, from: row)
                }
                for diagnostic in attempt.diagnostics { reader.report(diagnostic) }
                if let fed = attempt.value,
                    replaces(chosen[id.columnKey], with: fed, id: id, at: current.place, reader: reader)
                {
                    chosen[id.columnKey] = fed
                }
            } else if let problem = current.problem, problem.isError {
                reader.report(binding.badRows == .fail ? problem : problem.asWarning)
            } else if strays.count < Self.strayLimit, strays.insert(id).inserted {
                reader.report(Self.stray(id, at: current.place, among: ids))
            }
            row = try next()
        }

        let tiles = board.entries.enumerated().compactMap { index, entry -> SourcedTile? in
            guard let id = ids[index] else { return board.tile(entry, with: reader) }
            if let fed = chosen[id.columnKey] {
                reader.adopt(fed.reader)
                return fed.tiles[index]
            }
            let noData = Node(.map([Node.Entry("value", Node(.null, at: entry.node.place))]), at: entry.node.place)
            return board.tile(entry, supply: Supply(over: noData), with: reader)
        }
        return try template.document(board, tiles: tiles, fields: fields, reader: reader)
    }

    /// Every row is read, so that a bad one is caught even if it is not the one picked.
    private func feed(_ indices: [Int], of board: DashboardReader, from row: Row) throws(DocumentError) -> Fed {
        if let problem = row.problem, problem.isError { throw DocumentError([problem]) }
        let reader = binding.makeReader(for: row)
        var tiles: [Int: SourcedTile] = [:]
        for index in indices {
            tiles[index] = board.tile(board.entries[index], supply: Supply(over: binding.keys(from: row)), with: reader)
        }
        guard reader.errorCount == 0 else { throw DocumentError(reader.diagnostics.filter(\.isError)) }
        return Fed(line: row.place.line ?? 0, tiles: tiles, reader: reader)
    }

    private func replaces(_ earlier: Fed?, with later: Fed, id: String, at place: Place, reader: Reader) -> Bool {
        guard let earlier else { return true }
        switch binding.table.pick {
        case .first: return false
        case .last: return true
        case .min: return later.value ?? .infinity < earlier.value ?? .infinity
        case .max: return later.value ?? -.infinity > earlier.value ?? -.infinity
        case nil:
            reader.report(
                at: place, "the id \(id.quoted) is also on line \(earlier.line)",
                hint: "say which row counts with --pick first, last, min or max, or read a log with --as series")
            return false
        }
    }

    private static func stray(_ id: String, at place: Place, among ids: [String?]) -> Diagnostic {
        let near = Suggestion.nearest(to: id, among: ids.prefix(500).compactMap { $0 })
        return Diagnostic(
            isError: false, at: place, id.isEmpty ? "the row has no id" : "no tile has the id \(id.quoted)",
            hint: near.map { "did you mean \($0.quoted)?" })
    }
}
