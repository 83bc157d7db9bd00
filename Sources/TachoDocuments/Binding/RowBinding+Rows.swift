extension RowBinding {
    /// The rows from the first, numbered.
    func numberedRows() -> () throws(DocumentError) -> Row? {
        var source = rows
        var number = 0
        return { () throws(DocumentError) in
            var row = try source.next()
            number += 1
            row?.number = number
            return row
        }
    }

    /// The cell of `id` or `group`, unless it is empty.
    func cell(_ key: String, in row: Row) -> String? {
        sorting[key].flatMap { row.cells[$0].isBlank ? nil : row.cells[$0].text }
    }

    /// The name of the part of the table that `row` is split into.
    func splitName(of row: Row) -> String? {
        settings.split.flatMap { indices[$0.columnKey] }.map { row.cells[$0].text ?? "" }
    }

    func makeReader(for row: Row) -> Reader { template.makeReader(decimals: rows.decimals, row: row.place) }

    func filler(for row: Row, reader: Reader) -> Filler {
        func cell(_ name: String) -> Node? {
            if name == "row" { return Node(.text(String(row.number)), at: row.place) }
            if name == "group", let split = settings.split, let column = indices[split.columnKey] {
                return row.cells[column]
            }
            return indices[name].map { row.cells[$0] }
        }
        var fields = PageFields(date: template.date)
        fields.group = splitName(of: row)
        return Filler(
            cell: cell, fields: fields, overrides: template.overrides, reader: reader, owners: [template.root])
    }

    /// The keys that the columns of `row` set.
    func keys(from row: Row) -> Node {
        var node = Node.map(at: row.place)
        for (path, column) in bound { node.take(row.cells[column], at: path) }
        return node
    }

    /// The template filled from `row`.
    func document(for row: Row, scales: SharedScales, needsLayout: Bool = true) throws(DocumentError) -> Document {
        if let problem = row.problem, problem.isError { throw DocumentError([problem]) }
        let reader = makeReader(for: row)
        if let problem = row.problem { reader.report(problem) }
        let supply = Supply(
            over: mode == .instruments ? keys(from: row) : nil, scales: scales, needsLayout: needsLayout)
        return try template.read(filledBy: filler(for: row, reader: reader), supply: supply)
    }

    /// The scales that rows share. It looks at no more than `limit`.
    func sharedScales(among rows: () throws(DocumentError) -> Row?, limit: Int = .max) throws(DocumentError)
        -> SharedScales
    {
        var scales = SharedScales()
        for _ in 0..<limit {
            guard let row = try rows() else { break }
            if let gauge = survey(row, needsLayout: false).gauge { scales.include(gauge) }
        }
        return scales
    }

    /// The images, fonts and styles that the rows name.
    func namedFiles() throws(DocumentError) -> Set<FileIdentity> {
        var files: Set<FileIdentity> = []
        let next = numberedRows()
        while let row = try next() { files.formUnion(survey(row, needsLayout: true).files) }
        return files
    }

    /// Reads `row`, resolving and opening nothing.
    private func survey(_ row: Row, needsLayout: Bool) -> (gauge: Gauge?, files: Set<FileIdentity>) {
        guard row.problem?.isError != true else { return (nil, []) }
        let reader = makeReader(for: row)
        reader.isSurvey = true
        let supply = Supply(over: mode == .dashboards ? nil : keys(from: row), needsLayout: needsLayout)
        return (template.survey(filledBy: filler(for: row, reader: reader), supply: supply), reader.files)
    }

    /// Runs `read` on a row, and if that fails does what the table says to do with bad rows.
    func attempt<Value>(_ row: Row, _ read: (Row) throws(DocumentError) -> Value) -> Attempt<Value> {
        do {
            return Attempt(value: try read(row))
        } catch {
            let isTemplatesFault = blamesTemplate(error)
            guard table.badRows != .fail, !isTemplatesFault else {
                return Attempt(diagnostics: error.diagnostics, endsRun: isTemplatesFault)
            }
            var attempt = Attempt<Value>(diagnostics: error.diagnostics.map(\.asWarning))
            guard table.badRows == .blank else { return attempt }
            let bad = Set(error.diagnostics.filter(\.isError).compactMap { $0.place?.column })
            // First without the bad cells; failing that, with nothing but the words.
            for keepsNumbers in [row.problem?.isError != true, false] where attempt.value == nil {
                attempt.value = try? read(blanking(row, columns: bad, keepsNumbers: keepsNumbers))
            }
            return attempt
        }
    }

    /// Whether every other row would meet the fault too.
    func blamesTemplate(_ error: DocumentError) -> Bool {
        error.diagnostics.contains { $0.isError && !isAboutRow($0) }
    }

    func isAboutRow(_ diagnostic: Diagnostic) -> Bool {
        diagnostic.row != nil || diagnostic.place?.column != nil || diagnostic.place?.source == table.input.name
    }

    private func blanking(_ row: Row, columns bad: Set<String>, keepsNumbers: Bool) -> Row {
        let valueMentions = [template.root, template.overrides].flatMap { $0["value"]?.mentions ?? [] }
        let values = Set(valueMentions.compactMap(column(for:)) + boundColumns(of: "value"))
        let names = Set(boundColumns(of: "label") + sorting.values)
        var blank = row
        blank.problem = nil
        for (index, cell) in row.cells.enumerated() {
            let isNumber = cell.text.map { NumberParser.readings(of: $0) }.map { $0.point ?? $0.comma != nil } ?? true
            let isDoubtful =
                !keepsNumbers && !names.contains(index) && (isNumber || bound.contains { $0.column == index })
            if bad.contains(rows.columns[index]) || values.contains(index) || isDoubtful {
                blank.cells[index].content = .null
            }
        }
        return blank
    }

    private func boundColumns(of key: String) -> [Int] { bound.filter { $0.path[0].foldedKey == key }.map(\.column) }
}

extension Node {
    /// Sets the key at `path` from a cell. An empty cell sets nothing, but an empty value is no data.
    mutating func take(_ cell: Node, at path: [PathStep]) {
        let key = path[0].foldedKey ?? ""
        let isEmpty =
            cell.isBlank || (cell.text.map(NumberParser.isNoData) == true && KeyIndex.traits(of: key).contains(.number))
        if key == "value" || !isEmpty { _ = set(cell, at: path[...]) }
    }
}
