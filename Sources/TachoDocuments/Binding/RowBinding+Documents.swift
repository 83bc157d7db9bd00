extension RowBinding: Binding {
    var diagnostics: [Diagnostic] { match.diagnostics }
    var badRows: Table.BadRows { table.badRows }
    var outputUnit: String { match.settings.split == nil ? "row" : "group" }

    var columns: (used: [String], ignored: [String]) {
        let account = match.account
        return (account.used, account.ignored)
    }

    func document() throws(DocumentError) -> Document {
        var document: Document
        var rows = allRows
        do throws(DocumentError) {
            if table.isOneObject, match.mode != .tiles, let row = try rows.next() {
                let read = outcome(of: row) { row throws(DocumentError) in
                    try self.document(for: row)
                }
                guard let value = read.value else { throw DocumentError(read.diagnostics.map(\.asError)) }
                document = value
                document.diagnostics += read.diagnostics
            } else if match.settings.split == nil {
                document = try only(outcomeOfCombining(allRows))
            } else {
                document = try joined(splitRows().map { outcomeOfCombining(RowCursor(held: $0)) })
            }
        } catch {
            throw DocumentError(diagnostics + error.diagnostics)
        }
        document.diagnostics = diagnostics + document.diagnostics
        document.inputs.formUnion(tableFiles)
        return document
    }

    func outputs() throws(DocumentError) -> () throws(DocumentError) -> Output? {
        guard match.settings.split == nil else {
            var groups = try splitRows()[...]
            return { [self] in
                groups.popFirst().map { rows in
                    output(named: rows[0]) { [self] in outcomeOfCombining(RowCursor(held: rows)) }
                }
            }
        }
        let scales = match.settings.sharesScales ? try sharedScales(among: allRows) : SharedScales()
        var rows = allRows
        return { [self] () throws(DocumentError) in
            try rows.next().map { row in
                output(named: row) { [self] in
                    outcome(of: row) { row throws(DocumentError) in try document(for: row, scales: scales) }
                }
            }
        }
    }

    private func output(named row: Row, document: @escaping @Sendable () -> Outcome<Document>) -> Output {
        Output(
            place: row.place,
            name: { [self] in
                plan.namePart(
                    $0, from: source(row), reader: template.makeReader(types: match.rows.types, row: row.place))
            }, document: document)
    }

    /// The rows of each value of the column to split by, in the order in which those first come.
    private func splitRows() throws(DocumentError) -> [[Row]] {
        var all: [Row] = []
        var rows = allRows
        while let row = try rows.next() {
            guard row.number <= Dashboard.tileLimit else { throw Self.tooManyTiles(at: row.place) }
            all.append(row)
        }
        return all.grouped { source($0).fields.group }
    }

    private static func tooManyTiles(at place: Place) -> DocumentError {
        DocumentError(
            at: place, "the table makes more tiles than the limit of \(Dashboard.tileLimit.grouped)",
            hint: "write a file per row, like \(setting: .output, "'out/{row}.png'")")
    }

    /// The document of all rows, or else why there is none.
    private func only(_ outcome: Outcome<Document>) throws(DocumentError) -> Document {
        guard let document = outcome.value else { throw failure(after: outcome.diagnostics) }
        return document
    }

    /// A report of the groups, without those whose rows were all left out.
    private func joined(_ groups: [Outcome<Document>]) throws(DocumentError) -> Document {
        var sink = DiagnosticSink()
        for group in groups { sink.add(group.value?.diagnostics ?? group.diagnostics) }
        let documents = groups.compactMap(\.value)
        guard !sink.hasErrors, !documents.isEmpty else { throw failure(after: sink.all) }
        var report = Document(joining: documents)
        report.diagnostics = sink.all
        return report
    }

    private func failure(after found: [Diagnostic]) -> DocumentError {
        let cause = Diagnostic(at: table.input.place, "no row could be read")
        return DocumentError(found.contains(where: \.isError) ? found : found + [cause])
    }

    private func outcomeOfCombining(_ rows: RowCursor) -> Outcome<Document> {
        do { return try combined(rows) } catch {
            return Outcome(diagnostics: error.diagnostics, endsRun: blamesTemplate(error))
        }
    }

    /// One document of all `rows`, or none if all of them are left out.
    private func combined(_ rows: RowCursor, scales: SharedScales? = nil) throws(DocumentError) -> Outcome<Document> {
        guard match.mode != .tiles else { return Outcome(value: try TilesByID(self).document(from: rows)) }
        let mayShareScales =
            scales == nil && match.mode == .instruments && plan.instrument?.keys["max"]?.constant == nil
        let all = rows
        var sink = DiagnosticSink()
        var dashboards: [Document] = []
        var tiler = RowTiler()
        var tileCount = 0
        var rows = rows
        while let row = try rows.next() {
            let read = outcome(of: row) { row throws(DocumentError) in
                try self.document(for: row, scales: scales ?? SharedScales(), readsPage: tiler.isEmpty)
            }
            // Most tables need no shared scale, so they are read for one only once a row shows that they may.
            if mayShareScales, read.value?.gauge.map(SharedScales.leavesAlone) != true {
                return try combined(all, scales: sharedScales(among: all, limit: Dashboard.tileLimit))
            }
            sink.add(read.diagnostics + (read.value?.diagnostics ?? []))
            if read.endsRun { break }
            guard let document = read.value else { continue }
            if match.mode == .dashboards {
                dashboards.append(document)
            } else {
                tiler.add(
                    document, group: cell("group", in: row), splitName: tiler.isEmpty ? source(row).fields.group : nil)
            }
            tileCount += document.dashboard?.tiles.count ?? 1
            guard tileCount <= Dashboard.tileLimit else { throw Self.tooManyTiles(at: row.place) }
        }
        guard !sink.hasErrors else { throw DocumentError(sink.all) }
        guard var document = dashboards.isEmpty ? tiler.document : Document(joining: dashboards) else {
            return Outcome(diagnostics: sink.all)
        }
        document.diagnostics = sink.all
        return Outcome(value: document)
    }
}

extension Document {
    /// A report of the dashboards of `documents`.
    init(joining documents: [Document]) {
        let dashboards = documents.flatMap { $0.dashboard.map { [$0] } ?? $0.report?.dashboards ?? [] }
        let origins = documents.flatMap { $0.report == nil ? [$0.origin] : $0.origin.children }
        let isOneTitle = Set(dashboards.map(\.title)).count == 1
        let report = Report(
            title: isOneTitle ? dashboards[0].title : dashboards[0].vocabulary[.report], dashboards: dashboards)
        var sink = DiagnosticSink()
        for document in documents { sink.add(document.diagnostics) }
        self.init(
            .report(report), origin: Origin(at: origins[0].node.place, children: origins),
            diagnostics: sink.all, inputs: documents.reduce(into: []) { $0.formUnion($1.inputs) })
    }
}
