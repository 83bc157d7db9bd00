/// A plan whose slots are filled by the series of a log.
struct SeriesBinding: Sendable {
    /// What the documents are for, as far as that changes what they hold.
    enum Use: Sendable {
        /// One PDF, with no document to say what it shows.
        case report
        /// The spoken sentences of such a report, which keep the order of the series.
        case description
        /// Playing the log, which needs every reading.
        case replay
        /// Anything that a document, or the name of the output, shapes.
        case other
    }

    /// A series, and the section that it is in.
    struct Member: Sendable {
        let series: Series
        var group: String?
        /// Counted from 1.
        var number: Int = 0
        /// Whether it gets a tile from a glob, or with no pattern at all.
        var isShown: Bool = true
        /// False for a state of words that nobody asked for.
        var isNamed: Bool = true
        // What the automatic page gives its tile.
        var shortLabel: String?
        var target: Double?
        var highlight: History.Highlight?
        /// What tiles name it by, if it is one of the ``replies``.
        var handle: String?
        /// The same for all the series that the queries of one tile gave.
        var panel: Int?
        /// False for the reply to an instant query on an instrument, where its one reading would be a stray dot.
        var hasHistory: Bool = true
    }

    /// The placeholders that are the series' own, and need no column.
    static let ownNames: [String] = ["label", "unit", "group"]
    /// The keys whose columns the log itself is read by.
    private static let logKeys: Set<String> = ["value", "unit", "id", "group"]

    /// The template as a dashboard, with a tile for each series unless it has tiles that name them.
    let dashboardPlan: Plan
    /// The template as one instrument; nil if it is a dashboard.
    let instrumentPlan: Plan?
    let settings: DataSettings
    let contents: Log.Contents
    /// In the order of their groups.
    let members: [Member]
    let index: SeriesIndex
    let outputPlaceholders: [Placeholder]
    let files: Set<FileIdentity>
    let use: Use
    /// Whether a document says what to show, as opposed to flags alone.
    let hasDocument: Bool
    /// Nil unless a server gave the series.
    let replies: Replies?
    /// Places in ``members``.
    let indicesByHandle: [String: Int]
    private(set) var diagnostics: [Diagnostic]
    /// The keys that the newest row's cells set.
    private(set) var keys: ColumnKeys<String> = ColumnKeys()

    init(
        _ template: Template, log given: Log, settings: DataSettings, outputName: String?, use: Use = .other,
        replies: Replies? = nil
    )
        throws(DocumentError)
    {
        self.settings = settings
        self.use = use
        hasDocument = template.hasDocument
        self.replies = replies
        outputPlaceholders = OutputName(outputName ?? "").placeholders
        // Which labels a query's series have is up to the server, so a tile may name one that they lack.
        let written = replies == nil ? template.placeholders : template.pagePlaceholders
        let placeholders = (written + outputPlaceholders).filter { !$0.isField }
        let columnsByKey = given.tables.reduce(settings.columnsByKey) { $0.merging($1.columnsByKey) { $1 } }
        let groupColumn = settings.split ?? columnsByKey["group"]
        for (key, column) in columnsByKey.sorted(by: { $0.key < $1.key }) where !Self.logKeys.contains(key.lowercased())
        {
            keys.add(column.columnKey, at: try ColumnKeys<String>.path(ofMapped: key))
        }
        var shape = keys.shape
        shape.keys.formUnion(SeriesSlots.fallbackKeys)
        shape.isLog = true
        shape.isQueried = replies != nil
        dashboardPlan = Plan(replies?.dashboard ?? template.asDashboard, data: shape)
        instrumentPlan = template.kind == .dashboard ? nil : Plan(template, data: shape)

        var log = settings.applied(to: given)
        let ownNames = Self.ownNames + [Placeholder.rowNumber]
        let kept = placeholders.compactMap(\.columnNames.last).filter { !ownNames.contains($0) }
        log.keptColumns = Set(kept + [groupColumn].compactMap { $0 }).sorted()
        log.keepsAllValues = given.keepsAllValues || use == .replay
        log.now = log.now ?? template.now
        let named = (dashboardPlan.tiles.flatMap { $0.seriesPatterns ?? [] } + log.patterns.map(SeriesPattern.init))
            .filter { !$0.isGlob }
        let isReport = use == .report || use == .description
        log.takesStatesAlone = isReport || !named.isEmpty

        if let replies { contents = replies.contents } else { contents = try log.read() }
        let states = contents.states.compactMap { state -> Member? in
            let isNamed = named.contains { $0.matches(state.name) }
            let isShown = isReport || !log.patterns.isEmpty
            return isNamed || isShown ? Member(series: state, isShown: isShown, isNamed: isNamed) : nil
        }
        let numbers =
            replies?.members ?? contents.series.map { Member(series: $0, isShown: $0.hasNumbers || $0.standsForRow) }
        members = Self.grouped(numbers + states, by: groupColumn, or: settings.groups)
        index = SeriesIndex(members)
        indicesByHandle = Dictionary(
            uniqueKeysWithValues: members.enumerated().compactMap { index, member in member.handle.map { ($0, index) } }
        )
        files = dashboardPlan.files.union(log.tables.compactMap(\.input.source.identity))
        diagnostics = contents.warnings + contents.notes
        if let input = log.tables.first?.input { diagnostics += observations(about: input) }
        if use == .report, log.patterns.isEmpty, columnsByKey.isEmpty, let input = log.tables.first?.input {
            noteUnshownColumns(at: input.place)
        }
        try requireCells(for: placeholders)
    }

    var template: Template { dashboardPlan.template }
    var isReplayed: Bool { use == .replay }

    /// Whether the output's name has the placeholder `name`.
    func isInOutputName(_ name: String) -> Bool { outputPlaceholders.contains { $0.name == name } }

    private static func grouped(_ all: [Member], by column: String?, or globs: [(name: String, patterns: [String])])
        -> [Member]
    {
        let patterns = globs.map { $0.patterns.map(SeriesPattern.init) }
        var order = Dictionary(globs.enumerated().map { ($1.name, $0) }) { first, _ in first }
        let members = all.map { given in
            var member = given
            let series = member.series
            let cell = column.flatMap { series.cells[$0.columnKey]?.text ?? series.tag(named: $0) }
            let matching = patterns.firstIndex { $0.contains { $0.matches(series.name) } }
            let group = matching.map { globs[$0].name } ?? (cell?.isEmpty == false ? cell : nil)
            if let group, order[group] == nil { order[group] = order.count }
            member.group = given.group ?? group
            return member
        }
        // What is in no group comes first, where no heading can seem to claim it.
        var sorted = members.sorted { $0.group.flatMap { order[$0] } ?? -1 < $1.group.flatMap { order[$0] } ?? -1 }
        for index in sorted.indices { sorted[index].number = index + 1 }
        return sorted
    }

    /// A report that is left to choose for itself names the columns that it leaves out, unless a message has already.
    private mutating func noteUnshownColumns(at place: Place) {
        let said = diagnostics.map(\.message).joined()
        let unshown = columns.ignored.filter { !said.contains($0.quoted) }
        guard !unshown.isEmpty else { return }
        diagnostics.append(
            .note(
                at: place, "the page does not show \(unshown.listed())",
                hint:
                    "a column gets a tile if it holds numbers or a few changing words; \(setting: .by, "COLUMN") names series by it"
            ))
    }

    /// What there is to say of the groups, and of the series that get no tile.
    private func observations(about input: Input) -> [Diagnostic] {
        let place = input.place
        var found = settings.groups.filter { group in !members.contains { $0.group == group.name } }.map {
            Diagnostic(isError: false, at: place, key: "data.groups", "no series is in the group \($0.name.quoted)")
        }
        let loose = members.count { $0.isShown && $0.group == nil }
        if isInOutputName("group"), loose > 0, members.contains(where: { $0.group != nil }) {
            found.append(
                .note(
                    at: place,
                    "\(loose.grouped) of the series \(loose == 1 ? "is" : "are") in no group, so {group} is _ in that file's name",
                    hint: "end with a group for the rest, like \(setting: .groups, entry: "Other", "*")"))
        }
        let silent = members.filter { !$0.isShown && $0.series.words.isEmpty }.map(\.series.name)
        if !silent.isEmpty {
            found.append(.note(at: place, "there is no number, and so no tile, for \(silent.listed())"))
        }
        if members.allSatisfy({ $0.series.signal.timing == .order }), settings.reading == nil, !settings.impliesLog,
            input.isTable, !input.isLog
        {
            found.append(
                .note(
                    at: place,
                    "the table has no value column and no times, so each column of numbers is read as a series, with its last row the newest",
                    hint: "for a gauge for each row, add \(setting: .map, entry: "value", "COLUMN")"))
        }
        return found
    }
}

extension SeriesBinding.Member {

    /// The cell that the placeholder `name` stands for.
    func cell(named name: String) -> Node? {
        func own(_ text: String?) -> Node { Node(.text(text ?? ""), at: series.place) }
        switch name {
        case "label": return own(series.name)
        case "unit": return own(series.unit)
        case "group": return own(group)
        case Placeholder.rowNumber: return own(String(number))
        default: return series.cells[name] ?? series.tag(named: name).map(own)
        }
    }
}
