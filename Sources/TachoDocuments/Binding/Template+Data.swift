extension Template {
    /// All the data of `table` in one document.
    ///
    /// The rows of an instrument become the tiles of a dashboard. A dashboard with placeholders is repeated for each
    /// row, and one without is fed by the `id` column. A table with no `value` is a log, with a tile for each series.
    public func document(with table: Table) throws(DocumentError) -> Document {
        try bind([table], outputName: nil).document()
    }

    /// The series of `log` in one document: in the tiles that name them, or else in a tile each.
    public func document(with log: Log) throws(DocumentError) -> Document {
        try SeriesBinding(self, log: log, settings: dataSettings(), outputName: nil).document()
    }

    /// The columns of `table` that this template, and any placeholders in `outputName`, would use and ignore.
    public func columns(of table: Table, outputName: String? = nil) throws(DocumentError) -> (
        used: [String], ignored: [String]
    ) {
        try bind([table], outputName: outputName).columns
    }

    func dataSettings() throws(DocumentError) -> DataSettings {
        var settings = DataSettings()
        let reader = Reader(folder: nil)
        var node = Node.map(at: root.place)
        node["data"] = [root, overrides].compactMap { $0["data"] }.layered(as: "data")
        guard reader.read(node, into: &settings, keys: DataKeys.entry) else { throw DocumentError(reader.diagnostics) }
        return settings
    }

    /// The format and the encoding that it states for its data.
    package var dataForm: (format: InputFormat?, encoding: TextEncoding?) {
        let settings = try? dataSettings()
        return (settings?.format, settings?.encoding)
    }

    /// The files under `data`, opened.
    func ownTables() throws(DocumentError) -> [Table] {
        let settings = try dataSettings()
        return try settings.files.map { file throws(DocumentError) in
            let path = file.text ?? ""
            guard file.place.isOverride else {
                let reader = makeReader()
                guard
                    let url = reader.within(
                        .key("data"),
                        { reader.scalar(file, "a file's name") { try reader.url(for: $0, at: file.place) } })
                else { throw DocumentError(reader.diagnostics) }
                return Table(try Input(contentsOf: url, format: settings.format, encoding: settings.encoding))
            }
            return Table(try Input(argument: path, format: settings.format, encoding: settings.encoding))
        }
    }

    /// The log that `tables` make under this template's settings.
    func log(of tables: [Table]) throws(DocumentError) -> Log {
        let settings = try dataSettings()
        let all = (tables.isEmpty ? try ownTables() : tables).map(settings.applied(to:))
        var log = settings.applied(to: Log((turned(all, settings: settings, outputName: nil) ?? all).map(\.asLog)))
        log.now = now
        log.takesStatesAlone = true
        return log
    }

    /// Reads `given`, of which there is at least one, as rows or as series.
    func bind(_ given: [Table], outputName: String?, use asked: SeriesBinding.Use = .other) throws(DocumentError)
        -> any Binding
    {
        guard !needsExpanding else {
            return try QueryJob(self, tables: given, use: asked).binding(outputName: outputName)
        }
        let settings = try dataSettings()
        let tables = given.map(settings.applied(to:))
        let isOneBareOutput = !hasDocument && OutputName(outputName ?? "").placeholders.isEmpty
        let use = isOneBareOutput || asked == .replay ? asked : .other
        func series(of tables: [Table], as reading: DataSettings.Reading?) throws(DocumentError) -> SeriesBinding {
            var settings = settings
            settings.reading = reading
            return try SeriesBinding(
                self, log: Log(tables.map(\.asLog)), settings: settings, outputName: outputName, use: use)
        }
        func series() throws(DocumentError) -> SeriesBinding {
            do { return try series(of: tables, as: settings.reading) } catch {
                // The series that are asked for may be those of its rows.
                guard tables.count == 1, let table = tables[0].turned(),
                    let binding = try? series(of: [table], as: .series)
                else { throw error }
                return binding
            }
        }
        if let turned = turned(tables, settings: settings, outputName: outputName) {
            return try series(of: turned, as: .series)
        }
        let isImplied = settings.impliesLog || use == .replay || namesSeries || tables.contains(where: \.input.isLog)
        if settings.reading == .series || (settings.reading == nil && isImplied) { return try series() }

        var rows = try RowColumns(self, table: tables[tables.count - 1], settings: settings, outputName: outputName)
        if settings.reading == nil, rows.isLog() {
            // A table that is no log either may only have another name for its values.
            do { return try series() } catch {
                throw DocumentError(error.diagnostics + [rows.readAsLogNote].compactMap { $0 })
            }
        }
        rows.findTitles()
        do { try rows.match() } catch {
            // `value (kW)` stands for `value` only where whole titles do not serve, so that `max (kW)` is no surprise.
            rows = try RowColumns(
                self, table: rows.table, settings: settings, outputName: outputName, matchesNames: true)
            rows.findTitles()
            try rows.match()
        }
        if settings.reading == nil { rows.suggestSeries() }
        if tables.count > 1 {
            let note = Diagnostic.note(
                at: tables[0].input.place, "only the last table is read, since it has a row for each gauge",
                hint: "to join logs, add \(setting: .readAs, "series")")
            rows.diagnostics.append(note)
        }
        return RowBinding(rows, tableFiles: Set(tables.compactMap(\.input.source.identity)))
    }

    /// Whether there is one output, and no document, pattern, mapped column or placeholder says what it shows.
    func leavesAllToData(_ table: Table, settings: DataSettings, outputName: String?) -> Bool {
        !hasDocument && settings.patterns.isEmpty && table.columnsByKey.isEmpty
            && settings.split == nil
            && !table.isOneObject && placeholders.allSatisfy(\.isField)
            && OutputName(outputName ?? "").placeholders.isEmpty
    }

    /// The table with a series for each row, if it has periods across the top and nothing says how else to read it.
    private func turned(_ tables: [Table], settings: DataSettings, outputName: String?) -> [Table]? {
        guard tables.count == 1, leavesAllToData(tables[0], settings: settings, outputName: outputName),
            settings.reading != .rows, settings.timeColumn == nil, settings.namingColumns.isEmpty
        else { return nil }
        return tables[0].turned().map { [$0] }
    }

    /// The maps that can hold an instrument's keys.
    var instrumentNodes: [Node] {
        [root, overrides].flatMap { [$0] + [$0["defaults"]].compactMap { $0 } + ($0["tiles"]?.items ?? []) }
    }

    private var namesSeries: Bool {
        instrumentNodes.contains { node in
            if node.listsHistories { return false }
            return node["series"] != nil || node["figures"] != nil || DashboardKeys.type(of: node) == "chart"
                || (node["history"] == nil && ["reduce", "per", "during", "while"].contains { node[$0] != nil })
        }
    }
}

extension Input {
    /// Opens what a command line names: a path, or `-` for standard input. Only a ``Job`` may read one that `defersCheck`.
    package init(argument: String, format: InputFormat?, encoding: TextEncoding?, defersCheck: Bool = false)
        throws(DocumentError)
    {
        guard !argument.isEmpty else {
            throw DocumentError(at: .call, "the name of the input is empty")
        }
        self =
            try argument == "-"
            ? .standardInput(format: format, encoding: encoding)
            : Input(path: argument, format: format, encoding: encoding, defersCheck: defersCheck)
    }
}
