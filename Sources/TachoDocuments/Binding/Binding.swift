/// How a table's columns fill a template.
struct Binding: Sendable {
    enum Mode {
        /// Each row is an instrument.
        case instruments
        /// Each row fills in the placeholders of a whole dashboard.
        case dashboards
        /// The rows feed one dashboard's tiles by their ids.
        case tiles
    }

    /// Columns with these names set that key for their row.
    private static let ownKeys: [String] = [
        "value", "label", "unit", "min", "max", "target", "previous", "bands", "caption", "style", "id", "group",
    ]
    private static let numericKeys: Set<String> = ["value", "min", "max", "target", "previous", "origin"]

    let template: Template
    let table: Table
    let mode: Mode
    let rows: any RowSource
    private(set) var warnings: [Diagnostic] = []
    /// The columns that are used, by their place in the table.
    private(set) var used: Set<Int> = []

    private var indices: [String: Int] = [:]
    private var bound: [(path: [PathStep], column: Int)] = []
    private var special: [String: Int] = [:]

    /// `outputName` may hold placeholders too.
    init(_ template: Template, to table: Table, outputName: String? = nil) throws(DocumentError) {
        (self.template, self.table) = (template, table)
        let inTemplate = template.root.placeholders + template.overrides.placeholders
        let inOutput = Placeholders(outputName ?? "").names.map {
            (name: $0, place: Place(source: "--output", isOverride: true))
        }
        let named = (inTemplate + inOutput).filter { $0.name != "row" }
        mode = template.kind != .dashboard ? .instruments : inTemplate.isEmpty ? .tiles : .dashboards
        let value = template.overrides["value"] ?? template.root["value"]
        let takesOwnColumns = mode == .tiles || (mode == .instruments && value?.placeholders.isEmpty != false)

        var sources = Dictionary(uniqueKeysWithValues: takesOwnColumns ? Self.ownKeys.map { ($0, $0) } : [])
        let mapped = Dictionary(table.columnsByKey.map { ($0.key.lowercased(), $0.value.columnKey) }) { first, _ in
            first
        }
        // A column that is mapped to one key does not also set the key that it is named after.
        sources = sources.filter { !mapped.values.contains($0.value) }.merging(mapped) { $1 }
        var weights = Dictionary((sources.values + named.map(\.name)).map { ($0, 1) }) { first, _ in first }
        for name in [sources["value"]].compactMap({ $0 }) + mapped.values + named.map(\.name) { weights[name] = 3 }
        rows = try table.open(
            wanting: weights,
            numeric: Set(sources.filter { Self.numericKeys.contains($0.key) }.values).union(
                value?.placeholders.map(\.name) ?? []))

        var problems: [Diagnostic] = []
        for (index, column) in rows.columns.enumerated()
        where indices.updateValue(index, forKey: column.columnKey) != nil && weights[column.columnKey] != nil {
            problems.append(
                Diagnostic(at: table.input.place, "two columns are named \(column.quoted)", hint: "rename one"))
        }
        var peek = rows
        if let first = try peek.next() {
            if rows.columns.isEmpty, let problem = first.problem { throw DocumentError([problem]) }
        } else {
            throw DocumentError(at: table.input.place, "the table has no rows; \(columnsFound)")
        }
        for (name, place) in named {
            problems += use(name, namedAt: place, hint: "write {{ and }} for braces that are text")
        }
        for (key, name) in table.columnsByKey.sorted(by: { $0.key < $1.key }) {
            let isReversed = indices[key.columnKey] != nil && TemplateKeys.all.contains(name.lowercased())
            problems += use(
                name, namedAt: Place(source: "--map \(key)=\(name)"),
                hint: isReversed ? "the key comes first: --map \(name)=\(key)" : nil)
        }
        problems += bind(sources)
        if table.pick != nil, mode != .tiles {
            warnings.append(
                Diagnostic(
                    isError: false, at: Place(source: "--pick"), "this has no effect here, and every row is drawn",
                    hint: "it chooses among rows that feed one tile of a dashboard document by its id"))
        }
        if problems.isEmpty {
            problems = missingColumns(sources, hasValue: !takesOwnColumns || template.overrides["value"] != nil)
        }
        if mode == .tiles, !inOutput.isEmpty {
            problems.append(
                Diagnostic(
                    at: inOutput[0].place, "the dashboard has no placeholders, so the whole table feeds one copy of it",
                    hint: "take the placeholder out of the output's name"))
        }
        var list = DiagnosticList()
        list.add(problems)
        guard problems.isEmpty else { throw DocumentError(list.all) }
    }

    /// Counts the column as used, or reports that there is none. `hint` is for a name that is like no column's.
    private mutating func use(_ name: String, namedAt place: Place, hint: String?) -> [Diagnostic] {
        if let index = indices[name.columnKey] {
            used.insert(index)
            return []
        }
        return [
            Diagnostic(
                at: Place(source: place.source, line: place.line),
                "\(table.input.name) has no column \(name.quoted); \(columnsFound)",
                hint: Suggestion.nearest(to: name, among: rows.columns).map { "did you mean \($0.quoted)?" } ?? hint)
        ]
    }

    private var columnsFound: String {
        let names = rows.columns.filter { !$0.isEmpty }
        return names.isEmpty
            ? "it has no columns"
            : "its columns are " + names.prefix(40).map(\.quoted).joined(separator: ", ")
                + (names.count > 40 ? " and more" : "")
    }

    private mutating func bind(_ sources: [String: String]) -> [Diagnostic] {
        var problems: [Diagnostic] = []
        for (key, name) in sources.sorted(by: { $0.key < $1.key }) {
            guard let column = indices[name] else { continue }
            guard let path = PathStep.parse(key), let first = path[0].foldedKey,
                InstrumentReader.keys.indices[first] != nil || Self.ownKeys.contains(key)
            else {
                let choices = InstrumentReader.keys.keys.map(\.name) + ["id", "group"]
                problems.append(
                    Diagnostic(
                        at: Place(source: "--map", isOverride: true), "unknown key \(key.quoted)",
                        hint: Suggestion.hint(for: key, among: choices)))
                continue
            }
            if mode == .dashboards {
                problems.append(
                    Diagnostic(
                        at: Place(source: "--map", isOverride: true),
                        "a dashboard with placeholders takes only the columns that it names"))
            } else if key == "id" || key == "group" {
                special[key] = column
                if key == (mode == .tiles ? "id" : "group") { used.insert(column) }
            } else if path.count == 1, let flag = template.overrides[first], flag.entries == nil || flag["name"] != nil
            {
                guard flag.placeholders.isEmpty else { continue }
                let source = (flag["name"] ?? flag).place
                warnings.append(
                    Diagnostic(
                        isError: false, at: source,
                        "this wins over the column \(rows.columns[column].quoted) of \(table.input.name)"))
            } else {
                bound.append((path, column))
                used.insert(column)
            }
        }
        return problems
    }

    private func missingColumns(_ sources: [String: String], hasValue: Bool) -> [Diagnostic] {
        let isBlankFace = (template.overrides["faceonly"] ?? template.root["faceonly"])?.text == "true"
        let needed = (hasValue || isBlankFace ? [] : ["value"]) + (mode == .tiles ? ["id"] : [])
        return needed.filter { sources[$0].flatMap { indices[$0] } == nil }.map { key in
            Diagnostic(
                at: table.input.place, "no column gives the \(key); \(columnsFound)",
                hint: "name a column \"\(key)\", or say which with --map \(key)=COLUMN")
        }
    }

    /// The cell of `id` or `group`, unless it is empty.
    func cell(_ key: String, in row: Row) -> String? {
        special[key].flatMap { row.cells[$0].isBlank ? nil : row.cells[$0].text }
    }

    func cell(named name: String, in row: Row) -> Node {
        name == "row"
            ? Node(.text(String(row.number)), at: row.place)
            : indices[name].map { row.cells[$0] } ?? Node(.null, at: row.place)
    }

    /// The keys that the columns of `row` set.
    func keys(from row: Row) -> Node {
        var node = Node(.map([]), at: row.place)
        for (path, column) in bound {
            let cell = row.cells[column]
            let key = path[0].foldedKey ?? ""
            guard
                key == "value"
                    || !(cell.isBlank
                        || (Self.numericKeys.contains(key) && cell.text.map(NumberParser.isNoData) == true))
            else { continue }
            _ = node.set(cell, at: path[...])
        }
        return node
    }

    /// The template filled from `row`.
    func document(for row: Row) throws(DocumentError) -> Document {
        if let problem = row.problem, problem.isError { throw DocumentError([problem]) }
        let filled = [template.root, template.overrides].map { $0.filled { cell(named: $0, in: row) } ?? $0 }
        var document = try template.resolve(filled[0], overrides: filled[1], decimals: rows.decimals) { _ in
            mode == .instruments ? keys(from: row) : nil
        }
        if let problem = row.problem { document.warnings.append(problem) }
        if let identity = table.input.source.identity { document.inputs.insert(identity) }
        return document
    }

    /// Runs `read` on a row, and if that fails does what the table says to do with bad rows.
    func attempt<Value>(_ row: Row, _ read: (Row) throws(DocumentError) -> Value) -> (
        value: Value?, diagnostics: [Diagnostic]
    ) {
        do {
            return (try read(row), [])
        } catch {
            // A fault that the template has with any row is never the row's to be skipped for.
            guard table.badRows != .fail, !isFaultOfTemplate(error, row: row) else { return (nil, error.diagnostics) }
            let warnings = error.diagnostics.map(\.asWarning)
            guard table.badRows == .blank else { return (nil, warnings) }
            let bad = Set(error.diagnostics.filter(\.isError).compactMap { $0.place?.column })
            let values = valueColumns
            // First without the bad cells; failing that, with nothing but the words.
            for keepsNumbers in [true, false] {
                var blank = row
                blank.problem = nil
                for (index, cell) in row.cells.enumerated() {
                    let isNumber =
                        cell.text.map { NumberParser.readings(of: $0) }.map { $0.point ?? $0.comma != nil } ?? true
                    let isLabel =
                        bound.contains { $0.column == index && $0.path[0].foldedKey == "label" }
                        || special.values.contains(index)
                    let isDoubtful =
                        (!keepsNumbers || row.problem?.isError == true) && !isLabel
                        && (isNumber || bound.contains { $0.column == index })
                    if bad.contains(rows.columns[index]) || values.contains(index) || isDoubtful {
                        blank.cells[index].content = .null
                    }
                }
                if let value = try? read(blank) { return (value, warnings) }
            }
            return (nil, warnings)
        }
    }

    /// Whether nothing in `error` points at the row, and an empty row fails in the same way.
    func isFaultOfTemplate(_ error: DocumentError, row: Row) -> Bool {
        let errors = error.diagnostics.filter { $0.isError && $0.place?.source != table.input.name }
        guard !errors.isEmpty, mode != .tiles else { return !errors.isEmpty }
        let empty = Row(number: row.number, place: row.place, cells: row.cells.map { Node(.null, at: $0.place) })
        do { _ = try document(for: empty) } catch { return errors.contains(where: error.diagnostics.contains) }
        return false
    }

    private var valueColumns: Set<Int> {
        let named = [template.root, template.overrides].flatMap { $0["value"]?.placeholders ?? [] }.compactMap {
            indices[$0.name]
        }
        return Set(named + bound.filter { $0.path[0].foldedKey == "value" }.map(\.column))
    }
}
