/// Which of a table's columns set which keys of a template, and fill which of its placeholders.
struct RowColumns: Sendable {
    enum Mode {
        /// Each row is an instrument.
        case instruments
        /// Each row fills in the placeholders of a whole dashboard.
        case dashboards
        /// The rows feed one dashboard's tiles by their ids.
        case tiles
    }

    /// Columns that sort rows, and set no key of an instrument.
    private static let sortingKeys: [String] = ["id", "group"]
    /// How much a name that the table must have counts in finding its header, against 1 for one that it may have.
    private static let requiredWeight: Int = 3

    let template: Template
    let table: Table
    let settings: DataSettings
    let rows: Rows
    let mode: Mode
    var diagnostics: [Diagnostic] = []
    /// The columns that are used, by their place in the table.
    private(set) var used: Set<Int> = []
    /// The columns that set keys.
    private(set) var keys: ColumnKeys<Int> = ColumnKeys()
    /// The columns of `id` and `group`.
    private(set) var sorting: [String: Int] = [:]
    let indices: [String: Int]
    private let placeholders: [Placeholder]
    private let outputPlaceholders: [Placeholder]
    /// The column's name for each key that one may set.
    private var sources: [String: String]
    private let takesOwnColumns: Bool
    /// Whether nothing but the table says what is drawn.
    private let isPlain: Bool

    /// The columns that tiles name for their tables.
    private let listed: [Node]
    /// Names that the run needs, and that more than one column has.
    private let duplicates: [String]
    /// Whether a tile shows the rows as a table, and whether no other tile takes any of them by its id.
    let showsRows, feedsOnlyTables: Bool

    /// Opens the table. `outputName` may hold placeholders too.
    init(_ template: Template, table: Table, settings: DataSettings, outputName: String?, matchesNames: Bool = false)
        throws(DocumentError)
    {
        self.template = template
        self.table = table
        self.settings = settings
        isPlain = template.leavesAllToData(table, settings: settings, outputName: outputName)
        placeholders = template.placeholders
        outputPlaceholders = OutputName(outputName ?? "").placeholders
        let valuePlaceholders = (template.overrides["value"] ?? template.root["value"])?.placeholders ?? []
        let isDashboard = template.kind == .dashboard
        let tables = template.tablesOfRows
        let listed = tables.compactMap { $0["columns"] }.flatMap(\.asList)
        self.listed = listed.compactMap(\.expanded["name"])
        showsRows = !tables.isEmpty
        feedsOnlyTables = !tables.isEmpty && template.instrumentNodes.allSatisfy { $0["id"] == nil }
        let listedKeys = listed.compactMap { $0.expanded["name"]?.text?.columnKey }
        let formatted = listed.compactMap { $0["name"]?.text?.columnKey }
        let mayTakeOwn = isDashboard ? placeholders.allSatisfy(\.isField) : valuePlaceholders.isEmpty
        let mapped = Dictionary(table.columnsByKey.map { ($0.lowercased(), $1.columnKey) }) { first, _ in first }
        // A column that is mapped to one key does not also set the key that it is named after.
        let own = (mayTakeOwn ? InstrumentKeys.columns + Self.sortingKeys : []).filter { !mapped.values.contains($0) }
        let candidates = Dictionary(uniqueKeysWithValues: own.map { ($0, $0) }).merging(mapped) { $1 }

        var weights = Dictionary(candidates.values.map { ($0, 1) }) { first, _ in first }
        let named = (placeholders + outputPlaceholders).filter { !$0.isField }.flatMap(\.columnNames).filter {
            $0 != Placeholder.rowNumber
        }
        for name in named + listedKeys + mapped.values
            + [candidates["value"], settings.split?.columnKey].compactMap({ $0 })
        {
            weights[name] = Self.requiredWeight
        }
        let numeric = candidates.filter { KeyIndex.traits(of: $0.key).contains(.number) }.values
        let inNumbers = placeholders.filter { $0.traits.contains(.number) }.map(\.name)
        // A knob's value may be the name of a step, such as `N`.
        let hasSteps = template.instrumentNodes.contains { $0["steps"] != nil } || mapped["steps"] != nil
        rows = try table.open(
            wanting: weights, numeric: Set(numeric).union(valuePlaceholders.map(\.name) + formatted),
            measured: hasSteps ? [] : Set(numeric).union(inNumbers + formatted), matchesNames: matchesNames)

        let indices = Dictionary(rows.keys.enumerated().map { ($1, $0) }) { $1 }
        let repeats = placeholders.contains { !$0.isField || indices[$0.name] != nil }
        mode = !isDashboard ? .instruments : repeats ? .dashboards : .tiles
        takesOwnColumns = mayTakeOwn && mode != .dashboards
        sources = takesOwnColumns ? candidates : mapped
        self.indices = indices
        diagnostics = rows.notes
        used = rows.tested
        duplicates = rows.keys.enumerated().filter { indices[$1] != $0 && weights[$1] != nil }
            .map { [rows] in rows.columns[$0.offset] }
    }

    /// Whether the table is a log, though nothing says so: it has no value, or its values' rows have times and no names.
    func isLog() -> Bool {
        guard !showsRows else { return false }
        guard takesOwnColumns else {
            let missing = placeholders.filter {
                !$0.isField && $0.name != Placeholder.rowNumber && column(for: $0) == nil
            }
            return mode == .dashboards && !missing.isEmpty
                && missing.allSatisfy { SeriesBinding.ownNames.contains($0.name) }
        }
        guard table.columnsByKey["value"] == nil || column(of: "value") != nil else { return false }
        if lacksValue { return true }
        guard hasNamelessValues, outputPlaceholders.isEmpty, settings.split == nil else { return false }
        let shape = table.shape()
        if shape.hasTimes, shape.repeatingNames.contains(where: { !sources.values.contains($0.columnKey) }) {
            return true
        }
        return isPlain && shape.runsInTime && titleColumn(in: shape) == nil
    }

    /// Whether the rows are instruments that nothing gives a name.
    private var hasNamelessValues: Bool {
        mode == .instruments && column(of: "value") != nil
            && !["label", "id"].contains {
                column(of: $0) != nil || (template.overrides[$0] ?? template.root[$0]) != nil
            }
    }

    /// The only column of names, if it sets no other key.
    private func titleColumn(in shape: TableShape) -> String? {
        let free = shape.names.map(\.columnKey).filter { indices[$0] != nil && !sources.values.contains($0) }
        return free.count == 1 ? free[0] : nil
    }

    /// Where nothing says what the tiles are called, lets the only column of names do so.
    mutating func findTitles() {
        if isPlain, hasNamelessValues, let column = titleColumn(in: table.shape()) { sources["label"] = column }
    }

    /// What becomes of each column. It is complete once they are matched.
    var account: ColumnAccount {
        var account = ColumnAccount()
        let shape = used.count < rows.columns.count ? table.shape() : nil
        // The header of a log need not be that of the rows.
        let readings = Set(shape?.readings.compactMap { shape?.columns[$0] } ?? [])
        for (column, title) in rows.columns.enumerated() {
            account.add(
                title, at: column, isUsed: used.contains(column),
                hasCells: used.contains(column) || shape?.filled.contains(column) == true,
                holdsReadings: readings.contains(title) && !sources.values.contains(rows.keys[column]))
        }
        return account
    }

    /// Why the table was taken for a log, if that was for want of a value.
    var readAsLogNote: Diagnostic? {
        guard lacksValue else { return nil }
        return .note(
            at: table.input.place, "no column gives the value, so it was read as a log",
            hint:
                "for a gauge for each row, name a column \"value\", or say which with \(setting: .map, entry: "value", "COLUMN")"
        )
    }

    /// Notes that a table with times and repeated names may be meant as a log.
    mutating func suggestSeries() {
        guard mode == .instruments, let index = column(of: "label") ?? column(of: "id"), case let shape = table.shape(),
            shape.hasTimes, shape.repeats(rows.columns[index])
        else { return }
        diagnostics.append(
            .note(
                at: table.input.place, "the table has times and repeats its names, and each row is drawn",
                hint: "for one gauge for each name, with its history, add \(setting: .readAs, "series")"))
    }

    /// Ties columns to keys and placeholders, or throws all that stands in the way.
    mutating func match() throws(DocumentError) {
        try rows.requireConditions(of: table)
        var peek = rows
        guard let first = try peek.next() else {
            throw DocumentError(at: table.input.place, "the table has no rows; \(columnsFound)")
        }
        if rows.columns.isEmpty, let problem = first.problem { throw DocumentError([problem]) }
        var problems = DiagnosticSink()
        problems.add(
            duplicates.map {
                Diagnostic(at: table.input.place, "two columns are named \($0.quoted)", hint: "rename one")
            })
        problems.add(useNamedColumns())
        for (key, name) in sources.sorted(by: { $0.key < $1.key }) {
            if let column = indices[name], let problem = match(key, to: column) { problems.add(problem) }
        }
        if !problems.hasErrors { problems.add(missingColumns) }
        if mode == .tiles, settings.split == nil, let placeholder = outputPlaceholders.first {
            problems.add(
                Diagnostic(
                    at: placeholder.place, "the dashboard has no placeholders, so the whole table feeds one copy of it",
                    hint: "take the placeholder out of the output's name, or add \(setting: .split, "COLUMN")"))
        }
        guard !problems.hasErrors else { throw DocumentError(problems.all) }
        // Whoever names columns means to leave the others out.
        if takesOwnColumns, table.columnsByKey.isEmpty, !showsRows,
            (placeholders + outputPlaceholders).allSatisfy(\.isField),
            let note = account.note(at: table.input.place)
        {
            diagnostics.append(note)
        }
        if table.pick != nil, mode != .tiles {
            diagnostics.append(
                Diagnostic(
                    isError: false, at: Place(setting: .pick), "this has no effect here, and every row is drawn",
                    hint: "it chooses among rows that feed one tile of a dashboard document by its id"))
        }
    }

    /// The column that the table is split by, if it is.
    var splitColumn: Int? { settings.split.flatMap { indices[$0.columnKey] } }

    private func column(of key: String) -> Int? { sources[key].flatMap { indices[$0] } }
    func column(for placeholder: Placeholder) -> Int? { placeholder.columnNames.lazy.compactMap { indices[$0] }.first }

    private var lacksValue: Bool {
        let isBlankFace = (template.overrides["faceonly"] ?? template.root["faceonly"])?.text == "true"
        return takesOwnColumns && !feedsOnlyTables && template.overrides["value"] == nil && !isBlankFace
            && column(of: "value") == nil
            && column(of: "history") == nil
    }

    private var missingColumns: [Diagnostic] {
        let missing =
            (lacksValue ? ["value"] : [])
            + (mode == .tiles && !feedsOnlyTables && column(of: "id") == nil ? ["id"] : [])
        return missing.map { key in
            Diagnostic(
                at: table.input.place, "no column gives the \(key); \(columnsFound)",
                hint: "name a column \"\(key)\", or say which with \(setting: .map, entry: key, "COLUMN")")
        }
    }

    private var columnsFound: String {
        let names = rows.columns.filter { !$0.isEmpty }
        return names.isEmpty ? "it has no columns" : "its columns are " + names.listed(upTo: 40)
    }

    /// Counts as used the columns that placeholders and the settings `map` and `split` name, and reports those that are not there.
    private mutating func useNamedColumns() -> [Diagnostic] {
        var problems: [Diagnostic] = []
        let builtIn = [Placeholder.rowNumber] + (settings.split == nil ? [] : ["group"])
        for placeholder in placeholders + outputPlaceholders where placeholder.name != Placeholder.rowNumber {
            if let column = column(for: placeholder) {
                used.insert(column)
            } else if !placeholder.isField, !placeholder.columnNames.contains(where: builtIn.contains) {
                problems.append(noColumn(for: placeholder))
            }
        }
        func use(_ name: String, namedAt place: Place, hint: Message? = nil) {
            if let column = indices[name.columnKey] {
                used.insert(column)
            } else {
                problems.append(noColumn(name, namedAt: place, hint: hint))
            }
        }
        for (key, name) in table.columnsByKey.sorted(by: { $0.key < $1.key }) {
            let isReversed = indices[key.columnKey] != nil && KeyIndex.key(spelledLike: name) != nil
            let hint: Message? = isReversed ? "the key comes first: \(setting: .map, entry: name, key)" : nil
            use(name, namedAt: Place(setting: .map, entry: key, name), hint: hint)
        }
        for name in listed { if let text = name.text { use(text, namedAt: name.place) } }
        if template.tablesOfRows.contains(where: { $0["columns"] == nil }) { used.formUnion(rows.columns.indices) }
        if let split = settings.split { use(split, namedAt: Place(setting: .split)) }
        return problems
    }

    private func noColumn(for placeholder: Placeholder) -> Diagnostic {
        let formats: Message = "the formats are :number, :date and :0000"
        guard let colon = placeholder.name.lastIndex(of: ":") else {
            return noColumn(
                placeholder.name, namedAt: placeholder.place, hint: "write {{ and }} for braces that are text")
        }
        guard indices[placeholder.name[..<colon].trimmed] != nil else {
            return noColumn(placeholder.name, namedAt: placeholder.place, hint: formats)
        }
        return Diagnostic(at: placeholder.place, "unknown format in {\(placeholder.name)}", hint: formats)
    }

    /// `hint` is for a name that is like no column's.
    private func noColumn(_ name: String, namedAt place: Place, hint: Message?) -> Diagnostic {
        Diagnostic(
            at: place,
            "\(table.input.name) has no column \(name.quoted); \(columnsFound)",
            hint: Suggestion.guess(for: name, among: rows.columns) ?? hint)
    }

    private mutating func match(_ key: String, to column: Int) -> Diagnostic? {
        let flag = Place(setting: .map, isOverride: true)
        let path: [PathStep]
        do { path = try ColumnKeys<Int>.path(ofMapped: key) } catch { return error.diagnostics[0] }
        guard mode != .dashboards else {
            return Diagnostic(at: flag, "a dashboard with placeholders takes only the columns that it names")
        }
        if Self.sortingKeys.contains(key) {
            sorting[key] = column
            if key == (mode == .tiles ? "id" : "group") { used.insert(column) }
        } else if path.count == 1, let set = template.overrides[key], set.entries == nil || set["name"] != nil {
            guard set.placeholders.isEmpty else { return nil }
            let message = "this wins over the column \(rows.columns[column].quoted) of \(table.input.name)"
            diagnostics.append(Diagnostic(isError: false, at: (set["name"] ?? set).place, message))
        } else {
            keys.add(column, at: path)
            used.insert(column)
        }
        return nil
    }
}
