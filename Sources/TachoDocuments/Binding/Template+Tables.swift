extension Template {
    /// All the rows of `table` in one document.
    ///
    /// The rows of an instrument become the tiles of a dashboard. A dashboard with placeholders is repeated for each
    /// row, and one without is fed by the `id` column.
    public func document(with table: Table) throws(DocumentError) -> Document {
        let binding = try Binding(self, to: table)
        var diagnostics = DiagnosticList()
        diagnostics.add(binding.warnings)
        var document =
            try binding.mode == .tiles
            ? feed(from: binding, diagnostics: &diagnostics) : combine(binding, diagnostics: &diagnostics)
        guard !diagnostics.hasErrors else { throw DocumentError(diagnostics.all) }
        document.warnings = diagnostics.all
        if let identity = table.input.source.identity { document.inputs.insert(identity) }
        return document
    }

    /// The columns of `table` that this template, and any placeholders in `outputName`, would use and ignore.
    public func columns(of table: Table, outputName: String? = nil) throws(DocumentError) -> (
        used: [String], ignored: [String]
    ) {
        let binding = try Binding(self, to: table, outputName: outputName)
        let named = binding.rows.columns.enumerated().filter { !$1.isEmpty }
        return (
            named.filter { binding.used.contains($0.offset) }.map(\.element),
            named.filter { !binding.used.contains($0.offset) }.map(\.element)
        )
    }

    private func combine(_ binding: Binding, diagnostics: inout DiagnosticList) throws(DocumentError) -> Document {
        var tiles: [Tile] = []
        var dashboards: [Dashboard] = []
        var inputs: Set<FileIdentity> = []
        var first: Document?
        var group: String?
        var rows = binding.rows
        var number = 0
        var tileCount = 0
        while var row = try rows.next() {
            number += 1
            row.number = number
            let (document, problems) = binding.attempt(row, binding.document(for:))
            diagnostics.add(problems + (document?.warnings ?? []))
            if number > 1000, diagnostics.hasErrors, binding.isFaultOfTemplate(DocumentError(problems), row: row) {
                break
            }
            guard let document else { continue }
            first = first ?? document
            inputs.formUnion(document.inputs)
            if let name = binding.cell("group", in: row), name != group {
                tiles.append(.heading(name))
                group = name
            }
            if let gauge = document.instrument { tiles.append(Tile(gauge)) }
            if let dashboard = document.dashboard { dashboards.append(dashboard) }
            tileCount += document.dashboard?.tiles.count ?? 0
            guard tiles.count + tileCount <= Dashboard.tileLimit else {
                throw DocumentError(
                    at: row.place, "the table makes more tiles than the limit of 100,000",
                    hint: "write a file per row, like -o 'out/{row}.png'")
            }
        }
        guard let first else {
            throw DocumentError(
                diagnostics.all
                    + (diagnostics.hasErrors ? [] : [Diagnostic(at: binding.table.input.place, "no row could be read")])
            )
        }
        guard case .instrument(let gauge, var dashboard) = first.content else {
            let titles = Set(dashboards.map(\.title))
            return Document(
                .report(Report(title: titles.count == 1 ? dashboards[0].title : "Report", dashboards: dashboards)),
                warnings: [], inputs: inputs)
        }
        // Not the file's name, so that one table gives one report however it was saved.
        (dashboard.title, dashboard.tiles, dashboard.theme, dashboard.locale) = (
            dashboard.title ?? "Readings", tiles.withSharedScales(), gauge.theme, gauge.locale
        )
        return Document(.dashboard(dashboard), warnings: [], inputs: inputs)
    }

    private func feed(from binding: Binding, diagnostics: inout DiagnosticList) throws(DocumentError) -> Document {
        let tiles = root["tiles"]?.items ?? []
        let tilesByID = Dictionary(tiles.compactMap { tile in tile["id"]?.text.map { ($0.columnKey, tile) } }) {
            first, _ in first
        }
        var chosen: [String: (row: Row, value: Double?)] = [:]
        var strays: Set<String> = []
        var rows = binding.rows
        while let row = try rows.next() {
            guard let id = binding.cell("id", in: row), let tile = tilesByID[id.columnKey] else {
                let id = binding.cell("id", in: row) ?? ""
                if let problem = row.problem, problem.isError {
                    diagnostics.add([binding.table.badRows == .fail ? problem : problem.asWarning])
                } else if strays.count < 2000, strays.insert(id).inserted {
                    let hint = Suggestion.nearest(to: id, among: tiles.prefix(500).compactMap { $0["id"]?.text }).map {
                        "did you mean \($0.quoted)?"
                    }
                    diagnostics.add([
                        Diagnostic(
                            isError: false, at: row.place,
                            id.isEmpty ? "the row has no id" : "no tile has the id \(id.quoted)", hint: hint)
                    ])
                }
                continue
            }
            // The row is tried on its own tile, so that a bad one is caught even if it is not the one picked.
            var alone = root
            alone["tiles"] = Node(.list([tile]), at: tile.place)
            let (read, problems) = binding.attempt(row) { row throws(DocumentError) in
                if let problem = row.problem, problem.isError { throw DocumentError([problem]) }
                return (
                    row,
                    try resolve(alone, overrides: overrides, decimals: binding.rows.decimals) { _ in
                        binding.keys(from: row)
                    }.dashboard?.tiles.first?
                    .gauge?.value
                )
            }
            let own = problems.filter { $0.place?.source == binding.table.input.name }
            diagnostics.add(
                own.map {
                    Diagnostic(
                        isError: $0.isError, at: $0.place,
                        key: $0.key?.split(separator: ".", maxSplits: 1).last.map(String.init), $0.message,
                        hint: $0.hint)
                })
            // A fault that is the document's own is reported below, under its real tile.
            guard let (kept, value) = read ?? (own.isEmpty ? (row, nil) : nil) else { continue }
            var replaces = true
            if let earlier = chosen[id.columnKey] {
                switch binding.table.pick {
                case nil:
                    let hint = "say which row counts with --pick first, last, min or max"
                    diagnostics.add([
                        Diagnostic(
                            at: row.place, "the id \(id.quoted) is also on line \(earlier.row.place.line ?? 0)",
                            hint: hint)
                    ])
                    replaces = false
                case .first: replaces = false
                case .last: replaces = true
                case .min: replaces = value ?? .infinity < earlier.value ?? .infinity
                case .max: replaces = value ?? -.infinity > earlier.value ?? -.infinity
                }
            }
            if replaces { chosen[id.columnKey] = (kept, value) }
        }
        do {
            let document = try resolve(root, overrides: overrides, decimals: binding.rows.decimals) { tile in
                tile["id"]?.text.map { id in
                    chosen[id.columnKey].map { binding.keys(from: $0.row) }
                        ?? Node(.map([Node.Entry("value", Node(.null, at: tile.place))]), at: tile.place)
                }
            }
            diagnostics.add(document.warnings)
            return document
        } catch {
            diagnostics.add(error.diagnostics)
            throw DocumentError(diagnostics.all)
        }
    }
}
