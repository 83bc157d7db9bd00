/// The series of a log, and what each gives to an instrument.
struct SeriesBinding: Sendable {
    /// A series, and the section that it is in.
    struct Member: Sendable {
        let series: Series
        let group: String?
        /// Counted from 1.
        var number: Int = 0
    }

    /// The placeholders that are the series' own, and need no column.
    static let ownNames: [String] = ["label", "unit", "group"]

    let template: Template
    let settings: DataSettings
    let contents: Log.Contents
    /// In the order of their groups.
    let members: [Member]
    let outputNames: [String]
    let files: Set<FileIdentity>
    let isReplayed: Bool
    private(set) var diagnostics: [Diagnostic]
    /// The keys that the newest row's cells set.
    private let mapped: [(path: [PathStep], column: String)]

    init(_ template: Template, log given: Log, settings: DataSettings, outputName: String?, isReplayed: Bool = false)
        throws(DocumentError)
    {
        self.template = template
        self.settings = settings
        self.isReplayed = isReplayed
        let outputMentions = Mention.all(inOutput: outputName)
        outputNames = outputMentions.map(\.name)
        let mentions = (template.root.mentions + template.overrides.mentions + outputMentions).filter { !$0.isField }
        let columnsByKey = given.tables.reduce(settings.columnsByKey) { $0.merging($1.columnsByKey) { $1 } }
        let groupColumn = settings.split ?? columnsByKey["group"]
        mapped = try columnsByKey.filter { !["value", "unit", "id", "group"].contains($0.key.lowercased()) }
            .sorted { $0.key < $1.key }.map { key, column throws(DocumentError) in
                (try RowBinding.path(ofMapped: key), column.columnKey)
            }

        var log = settings.applied(to: given)
        let kept = mentions.compactMap(\.columnNames.last).filter { !Self.ownNames.contains($0) && $0 != "row" }
        log.keptColumns = Set(kept + [groupColumn].compactMap { $0 }).sorted()
        let reductions = template.instrumentNodes.compactMap { $0["reduce"]?.text.flatMap { Reduction(name: $0) } }
        log.keepsAllValues =
            given.keepsAllValues || isReplayed
            || (reductions + [settings.reduction ?? .last]).contains(where: \.needsAllValues)
        contents = try log.read()
        members = Self.grouped(contents.series, by: groupColumn, or: settings.groups)
        files = template.inputs.union(log.tables.compactMap(\.input.source.identity))
        diagnostics = contents.warnings + contents.notes
        diagnostics += observations(about: log.tables[0].input)
        try requireCells(for: mentions)
    }

    /// The cell of a placeholder.
    func cell(_ name: String, of member: Member) -> Node? {
        let series = member.series
        func own(_ text: String?) -> Node { Node(.text(text ?? ""), at: series.place) }
        switch name {
        case "label": return own(series.name)
        case "unit": return own(series.unit)
        case "group": return own(member.group)
        case "row": return own(String(member.number))
        default: return series.cells[name] ?? series.tag(named: name).map(own)
        }
    }

    /// What `member` gives to an instrument, whose `style` is the given one unless it has its own.
    func supply(from member: Member, style: String?, filler: Filler) -> Supply {
        let series = member.series
        let own = [("label", series.name), ("unit", series.unit), ("style", style)].compactMap { key, text in
            text.map { Node.Entry(key, Node(.text($0), at: series.place)) }
        }
        var cells = Node.map(at: series.place)
        for (path, column) in mapped { if let cell = series.cells[column] { cells.take(cell, at: path) } }
        return Supply(under: Node(.map(own), at: series.place), over: cells, filler: filler) { draft, keys in
            complete(&draft, from: series, keys: keys)
        }
    }

    private func complete(_ draft: inout InstrumentDraft, from series: Series, keys: Node) {
        let reduction = draft.reduction ?? settings.reduction ?? .last
        var history = History(
            points: series.points.map { History.Point(time: $0.time, value: $0.value) }, timeZone: contents.zone)
        history.mean = series.mean
        // A log that is timed by when things changed says that they stayed the same in between.
        let holdsReadings = contents.usedColumns.contains { $0.columnKey.filter(\.isLetter) == "lastchanged" }
        if holdsReadings { history.holdEachReading() }
        history.isThinned = series.points.count { $0.value != nil } < series.count
        let age = series.to.flatMap { contents.period?.upperBound.timeIntervalSince($0) } ?? 0
        let isStale = age > draft.staleAfter ?? settings.staleAfter ?? .infinity
        let hasStopped = !holdsReadings && contents.period.map { series.hasStopped(by: $0.upperBound) } == true
        if hasStopped { history.points.append(History.Point(time: contents.period?.upperBound, value: nil)) }
        if isStale || (reduction == .last && (series.endsInGap || hasStopped)) { history.valueTime = series.to }

        draft.gauge.history = history
        if template.overrides["value"] == nil { draft.gauge.value = isStale ? nil : series.value(reducedBy: reduction) }
        var previousCount = 0
        if keys["previous"] == nil {
            draft.gauge.previous = series.previousValue(reducedBy: reduction)
            previousCount = Int(series.previousValue(reducedBy: .count) ?? 0)
        }
        if keys["unitprefix"] == nil, draft.gauge.unit == series.unit {
            draft.gauge.unitPrefix = .suiting(series.unit, largest: max(abs(series.min ?? 0), abs(series.max ?? 0)))
        }
        draft.gauge.show(reduction, count: series.count, previousCount: previousCount)
    }

    private static func grouped(_ all: [Series], by column: String?, or globs: [(name: String, patterns: [String])])
        -> [Member]
    {
        let patterns = globs.map { $0.patterns.map(SeriesPattern.init) }
        var order = Dictionary(globs.enumerated().map { ($1.name, $0) }) { first, _ in first }
        let members = all.map { series in
            let cell = column.flatMap { series.cells[$0.columnKey]?.text ?? series.tag(named: $0) }
            let matching = patterns.firstIndex { $0.contains { $0.matches(series.name) } }
            let group = matching.map { globs[$0].name } ?? (cell?.isEmpty == false ? cell : nil)
            if let group, order[group] == nil { order[group] = order.count }
            return Member(series: series, group: group)
        }
        // What is in no group comes first, where no heading can seem to claim it.
        var sorted = members.sorted { $0.group.flatMap { order[$0] } ?? -1 < $1.group.flatMap { order[$0] } ?? -1 }
        for index in sorted.indices { sorted[index].number = index + 1 }
        return sorted
    }

    private func observations(about input: Input) -> [Diagnostic] {
        let place = input.place
        var found = settings.groups.filter { group in !members.contains { $0.group == group.name } }.map {
            Diagnostic(isError: false, at: place, key: "data.groups", "no series is in the group \($0.name.quoted)")
        }
        let loose = members.count { $0.isShown && $0.group == nil }
        if outputNames.contains("group"), loose > 0, members.contains(where: { $0.group != nil }) {
            found.append(
                .note(
                    at: place,
                    "\(loose.grouped) of the series \(loose == 1 ? "is" : "are") in no group, so {group} is _ in that file's name",
                    hint: "end with a group for the rest, like --group 'Other=*'"))
        }
        let silent = members.filter { !$0.isShown }.map(\.series.name)
        if !silent.isEmpty {
            let names =
                silent.prefix(5).map(\.quoted).joined(separator: ", ")
                + (silent.count > 5 ? " and \(silent.count - 5) more" : "")
            found.append(.note(at: place, "there is no number, and so no tile, for \(names)"))
        }
        if contents.period == nil, settings.reading == nil, !settings.impliesLog, input.isTable, !input.isLog {
            found.append(
                .note(
                    at: place,
                    "the table has no value column and no times, so each column of numbers is read as a series, with its last row the newest",
                    hint: "for a gauge for each row, add --map value=COLUMN"))
        }
        return found
    }
}

extension SeriesBinding.Member {
    /// Whether it gets a tile without being named.
    var isShown: Bool { series.count > 0 || series.hasNumbersElsewhere }
}
