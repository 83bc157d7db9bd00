extension SeriesBinding {
    /// Throws for each placeholder that no series has a cell for.
    func requireCells(for mentions: [Mention]) throws(DocumentError) {
        let columns = contents.usedColumns + contents.ignoredColumns
        let known = Set(columns.map(\.columnKey) + Self.ownNames + ["row"])
        var problems = DiagnosticSink()
        for mention in mentions where !mention.isField {
            let isKnown = mention.columnNames.contains { name in
                known.contains(name) || members.contains { cell(name, of: $0) != nil }
            }
            guard !isKnown else { continue }
            let near = Suggestion.nearest(to: mention.name, among: Self.ownNames + columns)
            problems.add(
                Diagnostic(
                    at: Place(source: mention.place.source, line: mention.place.line),
                    "the log has no column \(mention.name.quoted)",
                    hint: near.map { "did you mean \($0.quoted)?" }
                        ?? "a series has {label}, {unit} and {group}; write {{ and }} for braces that are text"))
        }
        guard !problems.hasErrors else { throw DocumentError(problems.all) }
    }
}
