extension RowBinding: Feed {
    private typealias Rows = () -> () throws(DocumentError) -> Row?

    var badRows: Table.BadRows { table.badRows }
    var portionName: String { settings.split == nil ? "row" : "group" }

    var columns: (used: [String], ignored: [String]) {
        let named = rows.columns.enumerated().filter { !$1.isEmpty }
        return (
            named.filter { used.contains($0.offset) }.map(\.element),
            named.filter { !used.contains($0.offset) }.map(\.element)
        )
    }

    func whole() throws(DocumentError) -> Document {
        var document: Document
        do throws(DocumentError) {
            if table.isOneObject, mode != .tiles, let row = try numberedRows()() {
                let read = attempt(row) { row throws(DocumentError) in
                    try self.document(for: row, scales: SharedScales())
                }
                guard let value = read.value else { throw DocumentError(read.diagnostics.map(\.asError)) }
                document = value
                document.diagnostics += read.diagnostics
            } else if settings.split == nil {
                document = try only(attemptCombining(numberedRows))
            } else {
                document = try joined(splitRows().map { attemptCombining(Self.rows($0)) })
            }
        } catch {
            throw DocumentError(diagnostics + error.diagnostics)
        }
        document.diagnostics = diagnostics + document.diagnostics
        document.inputs.formUnion(tableFiles)
        return document
    }

    func portions() throws(DocumentError) -> () throws(DocumentError) -> Portion? {
        guard settings.split == nil else {
            var groups = try splitRows()[...]
            return {
                groups.popFirst().map { rows in
                    portion(named: rows[0]) { attemptCombining(Self.rows(rows)) }
                }
            }
        }
        let scales = settings.sharesScales ? try sharedScales(among: numberedRows()) : SharedScales()
        let next = numberedRows()
        return { () throws(DocumentError) in
            try next().map { row in
                portion(named: row) {
                    attempt(row) { row throws(DocumentError) in try document(for: row, scales: scales) }
                }
            }
        }
    }

    func inputs() throws(DocumentError) -> Set<FileIdentity> {
        let namesFiles =
            mentions.contains { $0.traits.contains(.file) }
            || bound.contains { $0.path.contains { KeyIndex.traits(of: $0.foldedKey ?? "").contains(.file) } }
        return template.inputs.union(tableFiles).union(namesFiles ? try namedFiles() : [])
    }

    private static func rows(_ held: [Row]) -> Rows {
        {
            var rest = held[...]
            return { rest.popFirst() }
        }
    }

    private func portion(named row: Row, document: @escaping @Sendable () -> Attempt<Document>) -> Portion {
        Portion(
            place: row.place, name: { filler(for: row, reader: makeReader(for: row)).namePart($0) }, document: document)
    }

    /// The rows of each value of the column to split by, in the order in which those first come.
    private func splitRows() throws(DocumentError) -> [[Row]] {
        var groups: [[Row]] = []
        var places: [String: Int] = [:]
        let next = numberedRows()
        while let row = try next() {
            guard row.number <= Dashboard.tileLimit else { throw Self.tooManyTiles(at: row.place) }
            let name = splitName(of: row) ?? ""
            if places[name] == nil {
                places[name] = groups.count
                groups.append([])
            }
            groups[places[name] ?? 0].append(row)
        }
        return groups
    }

    private static func tooManyTiles(at place: Place) -> DocumentError {
        DocumentError(
            at: place, "the table makes more tiles than the limit of \(Dashboard.tileLimit.grouped)",
            hint: "write a file per row, like -o 'out/{row}.png'")
    }

    /// The document of an attempt at all rows.
    private func only(_ attempt: Attempt<Document>) throws(DocumentError) -> Document {
        guard let document = attempt.value else { throw failure(after: attempt.diagnostics) }
        return document
    }

    /// A report of the groups, without those whose rows were all left out.
    private func joined(_ groups: [Attempt<Document>]) throws(DocumentError) -> Document {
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

    private func attemptCombining(_ rows: Rows) -> Attempt<Document> {
        do { return try combined(rows) } catch {
            return Attempt(diagnostics: error.diagnostics, endsRun: blamesTemplate(error))
        }
    }

    /// One document of all `rows`, or none if all of them are left out.
    private func combined(_ rows: Rows) throws(DocumentError) -> Attempt<Document> {
        guard mode != .tiles else { return Attempt(value: try TileFeeder(self).document(from: rows())) }
        let sharesScales =
            mode == .instruments && (template.overrides["max"] ?? template.root["max"])?.hasBraces != false
        let scales = sharesScales ? try sharedScales(among: rows(), limit: Dashboard.tileLimit) : SharedScales()
        var sink = DiagnosticSink()
        var dashboards: [Document] = []
        var tiler = RowTiler()
        var tileCount = 0
        let next = rows()
        while let row = try next() {
            let attempt = attempt(row) { row throws(DocumentError) in
                try self.document(for: row, scales: scales, needsLayout: tiler.isEmpty)
            }
            sink.add(attempt.diagnostics + (attempt.value?.diagnostics ?? []))
            if attempt.endsRun { break }
            guard let document = attempt.value else { continue }
            if mode == .dashboards {
                dashboards.append(document)
            } else {
                tiler.add(document, group: cell("group", in: row), splitName: splitName(of: row))
            }
            tileCount += document.dashboard?.tiles.count ?? 1
            guard tileCount <= Dashboard.tileLimit else { throw Self.tooManyTiles(at: row.place) }
        }
        guard !sink.hasErrors else { throw DocumentError(sink.all) }
        guard var document = dashboards.isEmpty ? tiler.document : Document(joining: dashboards) else {
            return Attempt(diagnostics: sink.all)
        }
        document.diagnostics = sink.all
        return Attempt(value: document)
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
            .report(report), origin: Origin(node: .map(at: origins[0].node.place), children: origins),
            diagnostics: sink.all, inputs: documents.reduce(into: []) { $0.formUnion($1.inputs) })
    }
}
