extension Template {
    /// The keys that stand at the top of any document.
    static let preamble: [String] = ["type", "version", "$schema", "data"]

    /// The document, filled from its own `data` if it names any. With no table, braces in its text stay as they are.
    ///
    /// - Throws: Every problem that it has.
    public func document() throws(DocumentError) -> Document {
        let tables = try ownTables()
        guard tables.isEmpty else { return try feed(from: tables, outputName: nil).whole() }
        return try documentWithoutData()
    }

    func documentWithoutData() throws(DocumentError) -> Document {
        if try dataSettings().impliesLog, let data = overrides["data"] ?? root["data"] {
            throw DocumentError([
                Diagnostic(
                    at: data.place, key: "data", "there is no log for this to apply to",
                    hint: "add --data LOG, or name its file")
            ])
        }
        if let series = instrumentNodes.lazy.compactMap({ $0["series"] }).first {
            throw DocumentError([
                Diagnostic(
                    at: series.place, key: "series", "there is no log to take it from",
                    hint: "add --data LOG, or data: with the log's file")
            ])
        }
        let filler = Filler(
            cell: nil, fields: PageFields(date: date), overrides: overrides, reader: makeReader(), owners: [root])
        return try read(filledBy: filler, supply: Supply())
    }

    func makeReader(decimals: DecimalJudge? = nil, row: Place? = nil) -> Reader {
        let reader = Reader(folder: folder, decimals: decimals, row: row)
        for diagnostic in diagnostics { reader.report(diagnostic) }
        return reader
    }

    /// The document with its placeholders filled, and with what `supply` gives to its instrument.
    func read(filledBy filler: Filler, supply: Supply) throws(DocumentError) -> Document {
        let reader = filler.reader
        let root = filler.filled(root)
        let overrides = filler.filled(overrides)
        guard kind != .dashboard else {
            let board = DashboardReader(root, overrides: overrides, reader: reader)
            let tiles = board.entries.compactMap { board.tile($0, with: reader) }
            return try document(board, tiles: tiles, fields: filler.fields, reader: reader)
        }
        var layout = supply.needsLayout ? layout(root, overrides: overrides, reader: reader) : Dashboard()
        layout.fields = filler.fields
        let instrument = InstrumentReader(root, overrides: overrides, kind: kind, supply: supply, reader: reader)
        guard let gauge = instrument.resolve(alsoAllowing: Self.otherKeys), reader.errorCount == 0 else {
            throw DocumentError(reader.diagnostics)
        }
        return Document(
            .instrument(gauge, layout: layout), origin: instrument.origin, diagnostics: reader.diagnostics,
            inputs: inputs.union(reader.files))
    }

    /// Reads without resolving. Returns the settings of an instrument, if it is one and they could be read.
    func survey(filledBy filler: Filler, supply: Supply) -> Gauge? {
        let reader = filler.reader
        let root = filler.filled(root)
        let overrides = filler.filled(overrides)
        guard kind != .dashboard else {
            let board = DashboardReader(root, overrides: overrides, reader: reader)
            for entry in board.entries { _ = board.tile(entry, supply: supply, with: reader) }
            return nil
        }
        if supply.needsLayout { _ = layout(root, overrides: overrides, reader: reader) }
        return InstrumentReader(root, overrides: overrides, kind: kind, supply: supply, reader: reader).read(
            alsoAllowing: Self.otherKeys)
    }

    /// The dashboard that `board` read, with `tiles`. `complete` fills in what the document left open.
    func document(
        _ board: DashboardReader, tiles: [SourcedTile], fields: PageFields, reader: Reader,
        complete: (inout Dashboard) -> Void = { _ in }
    ) throws(DocumentError) -> Document {
        guard var (dashboard, origin) = board.finish(with: tiles, reader: reader) else {
            throw DocumentError(reader.diagnostics)
        }
        dashboard.fields = fields
        complete(&dashboard)
        origin.row = reader.row
        return Document(
            .dashboard(dashboard), origin: origin, diagnostics: reader.diagnostics, inputs: inputs.union(reader.files))
    }

    /// The document as a dashboard's. An instrument's keys become the defaults of tiles that are yet to come.
    var dashboardRoot: Node {
        guard kind != .dashboard else { return root }
        var board = root.keeping(DashboardKeys.all.has)
        var defaults = root.keeping { !DashboardKeys.all.has($0) && !Self.preamble.contains($0) }
        defaults["type"] = Node(.text(kind.name), at: root.place)
        board["defaults"] = defaults
        return board
    }

    /// What an instrument's document may hold besides the instrument.
    private static let otherKeys: [String] = preamble + DashboardKeys.layout.indices.keys.sorted()

    /// The page and titles around one instrument, or around a tile for each row.
    private func layout(_ root: Node, overrides: Node, reader: Reader) -> Dashboard {
        let keys = root.keeping(DashboardKeys.layout.has).layered(under: overrides.keeping(DashboardKeys.layout.has))
        var layout = Dashboard()
        guard keys.entries?.isEmpty == false, reader.read(keys, into: &layout, keys: DashboardKeys.layout) else {
            return layout
        }
        layout.tiles = [.heading("")]
        do { try layout.validate() } catch {
            reader.report(Origin(node: keys, row: reader.row).placeOwn(Diagnostic(error)))
        }
        return layout
    }
}
