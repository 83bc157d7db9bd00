extension Template {
    /// The keys that stand at the top of any document.
    static let preamble: [String] = ["type", "version", "$schema", "data"]

    /// The document, filled from its own `data` if it names any. With no table, braces in its text stay as they are.
    ///
    /// - Throws: Every problem that it has.
    public func document() throws(DocumentError) -> Document {
        let tables = try ownTables()
        guard tables.isEmpty, !needsExpanding else { return try bind(tables, outputName: nil).document() }
        return try documentWithoutData()
    }

    func documentWithoutData() throws(DocumentError) -> Document {
        if try dataSettings().impliesLog, let data = overrides["data"] ?? root["data"] {
            throw DocumentError([
                Diagnostic(
                    at: data.place, key: "data", "there is no log for this to apply to",
                    hint: "add \(setting: .data, "LOG"), or name its file")
            ])
        }
        try requireNoSeries()
        return try Plan(self, data: nil).document(
            from: PageSource(fields: PageFields(date: date)), reader: makeReader())
    }

    /// Throws if it names series, for which it has no log.
    func requireNoSeries() throws(DocumentError) {
        if let series = instrumentNodes.lazy.filter({ !$0.listsHistories }).compactMap({ $0["series"] }).first {
            throw DocumentError([
                Diagnostic(
                    at: series.place, key: "series", "there is no log to take it from",
                    hint: "add \(setting: .data, "LOG"), or data: with the log's file")
            ])
        }
    }

    func makeReader(types: ColumnTypes? = nil, row: Place? = nil) -> Reader {
        let reader = Reader(folder: folder, types: types, row: row)
        reader.report(diagnostics)
        return reader
    }

    /// Every placeholder in the document and the flags, once there is data.
    var placeholders: [Placeholder] {
        // The names of series are taken as they stand, but not the labels beside them.
        let labels = instrumentNodes.compactMap { $0["series"] }.flatMap(\.asList).compactMap { $0["label"] }
        return ([root, overrides] + labels).flatMap(\.placeholders)
    }

    /// The template as a dashboard. An instrument's keys become the defaults of tiles that are yet to come.
    var asDashboard: Template {
        guard kind != .dashboard else { return self }
        var defaults = root.keeping { !DashboardKeys.all.has($0) && !Self.preamble.contains($0) }
        defaults["type"] = Node(.text(kind.name), at: root.place)
        var dashboard = self
        dashboard.kind = .dashboard
        dashboard.root = root.keeping(DashboardKeys.all.has)
        dashboard.root["defaults"] = defaults
        return dashboard
    }
}

extension Node {
    /// Whether it is a chart whose series bring their own readings, and so need no log.
    var listsHistories: Bool { self["series"].map(\.asList)?.contains { $0["history"] != nil } == true }

    /// Every placeholder in it, once there is data.
    var placeholders: [Placeholder] { TemplateValue(self, hasData: true).placeholders }
}
