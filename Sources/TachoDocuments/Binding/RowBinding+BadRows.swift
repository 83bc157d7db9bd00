extension RowBinding {
    /// Runs `read` on a row, and if that fails does what the table says to do with bad rows.
    func outcome<Value>(of row: Row, _ read: (Row) throws(DocumentError) -> Value) -> Outcome<Value> {
        do {
            return Outcome(value: try read(row))
        } catch {
            let isTemplatesFault = blamesTemplate(error)
            guard table.badRows != .fail, !isTemplatesFault else {
                return Outcome(diagnostics: error.diagnostics, endsRun: isTemplatesFault)
            }
            var outcome = Outcome<Value>(diagnostics: error.diagnostics.map(\.asWarning))
            guard table.badRows == .blank else { return outcome }
            let bad = Set(error.diagnostics.filter(\.isError).compactMap { $0.place?.column })
            // First without the bad cells; failing that, with nothing but the words.
            for keepsNumbers in [row.problem?.isError != true, false] where outcome.value == nil {
                outcome.value = try? read(blanking(row, columns: bad, keepsNumbers: keepsNumbers))
            }
            return outcome
        }
    }

    /// Whether every other row would meet the fault too.
    func blamesTemplate(_ error: DocumentError) -> Bool {
        error.diagnostics.contains { $0.isError && !isAboutRow($0) }
    }

    private func isAboutRow(_ diagnostic: Diagnostic) -> Bool {
        diagnostic.row != nil || diagnostic.place?.column != nil || diagnostic.place?.source == table.input.name
    }

    /// `row` with no value, and without its `bad` cells. Unless it `keepsNumbers`, only its words are left.
    private func blanking(_ row: Row, columns bad: Set<String>, keepsNumbers: Bool) -> Row {
        let valuePlaceholders = [template.root, template.overrides].flatMap { $0["value"]?.placeholders ?? [] }
        let values = Set(valuePlaceholders.compactMap(match.column(for:)) + match.keys.columns(of: "value"))
        let names = Set(match.keys.columns(of: "label") + match.sorting.values)
        let setsKey = Set(match.keys.columns)
        var blank = row
        blank.problem = nil
        for (index, cell) in row.cells.enumerated() {
            let isNumber = cell.text.map { NumberParser.meanings(of: $0) }.map { $0.isNumber } ?? true
            let isDoubtful =
                !keepsNumbers && !names.contains(index) && (isNumber || setsKey.contains(index))
            if bad.contains(match.rows.columns[index]) || values.contains(index) || isDoubtful {
                blank.cells[index].content = .null
            }
        }
        return blank
    }
}
