extension SeriesBinding {
    /// Throws for each placeholder that no series has a cell for.
    func requireCells(for placeholders: [Placeholder]) throws(DocumentError) {
        let columns = contents.usedColumns + contents.ignoredColumns
        let known = Set(columns.map(\.columnKey) + Self.ownNames + [Placeholder.rowNumber])
        var problems = DiagnosticSink()
        for placeholder in placeholders where !placeholder.isField {
            let isKnown = placeholder.columnNames.contains { name in
                known.contains(name) || members.contains { $0.cell(named: name) != nil }
            }
            guard !isKnown else { continue }
            problems.add(
                Diagnostic(
                    at: placeholder.place,
                    "the log has no column \(placeholder.name.quoted)",
                    hint: Suggestion.guess(for: placeholder.name, among: Self.ownNames + columns)
                        ?? "a series has {label}, {unit} and {group}; write {{ and }} for braces that are text"))
        }
        guard !problems.hasErrors else { throw DocumentError(problems.all) }
    }
}
