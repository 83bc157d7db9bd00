extension SeriesBinding: Binding {
    var badRows: Table.BadRows { settings.badRows ?? .fail }
    var outputUnit: String { isForEachSeries ? "series" : "group" }

    /// The log counts a column of words as ignored, though it may get a tile here.
    var columns: (used: [String], ignored: [String]) {
        let drawn = Set(members.filter { !$0.series.words.isEmpty }.compactMap(\.series.place.column))
        return (
            contents.usedColumns + contents.ignoredColumns.filter(drawn.contains),
            contents.ignoredColumns.filter { !drawn.contains($0) }
        )
    }

    func inputs() -> Set<FileIdentity> {
        guard dashboardPlan.hasFileSlots else { return files }
        return members.reduce(into: files) { files, member in
            files.formUnion(dashboardPlan.files(namedBy: SeriesSlots(binding: self, member: member)))
        }
    }

    func document() throws(DocumentError) -> Document {
        do throws(DocumentError) {
            let named = ownPatterns ?? settings.patterns.map(SeriesPattern.init)
            let matching = members.filter { member in named.contains { $0.matches(member.series.name) } }
            let isOne = named.count == 1 && !named[0].isGlob && matching.count == 1
            var document: Document
            if let instrumentPlan, let source = onlyReply {
                document = try instrumentPlan.document(from: source, reader: template.makeReader())
            } else if isOne, let instrumentPlan {
                document = try instrument(matching[0], plan: instrumentPlan)
            } else {
                document = try dashboard(of: members, group: replies?.group)
            }
            document.diagnostics = diagnostics + document.diagnostics
            document.inputs.formUnion(files)
            return document
        } catch {
            throw DocumentError(diagnostics + error.diagnostics)
        }
    }

    func outputs() throws(DocumentError) -> () throws(DocumentError) -> Output? {
        let shown = members.filter { member in
            (member.isShown || (ownPatterns != nil && !member.series.words.isEmpty))
                && ownPatterns?.contains { $0.matches(member.series.name) } != false
        }
        guard !shown.isEmpty else { throw nothingToDraw }
        if isInOutputName("group"), shown.allSatisfy({ $0.group == nil }) {
            throw DocumentError(
                at: Place(setting: .output, isOverride: true), "{group} needs groups of series",
                hint: "add \(setting: .groups, entry: "NAME", "GLOB"), or \(setting: .map, entry: "group", "COLUMN")")
        }
        let groups =
            isForEachSeries
            ? shown.map { [$0] }
            : shown.grouped { member in outputPlaceholders.map { member.cell(named: $0.name)?.text } }
        var rest = groups[...]
        return { rest.popFirst().map(output(of:)) }
    }

    private var isForEachSeries: Bool {
        outputPlaceholders.contains { $0.name == "label" || $0.columnNames.last == Placeholder.rowNumber }
    }

    /// What an instrument's own `series` names.
    private var ownPatterns: [SeriesPattern]? { instrumentPlan?.instrument?.seriesPatterns }

    var nothingToDraw: DocumentError {
        let place = members.first?.series.place
        return DocumentError(
            at: place.map { Place(source: $0.source) }, "there is no series with a number to draw",
            hint:
                "tacho series lists what a log holds; for a gauge for each row, add \(setting: .map, entry: "value", "COLUMN")"
        )
    }

    private func output(of group: [Member]) -> Output {
        Output(place: group[0].series.place) { placeholder in
            (instrumentPlan ?? dashboardPlan).namePart(
                placeholder, from: SeriesSlots(binding: self, member: group[0]), reader: template.makeReader())
        } document: {
            Outcome { () throws(DocumentError) in
                if isForEachSeries, let instrumentPlan { return try instrument(group[0], plan: instrumentPlan) }
                return try dashboard(of: group, group: Set(group.map(\.group)).count == 1 ? group[0].group : nil)
            }
        }
    }

    func fields(group: String?) -> PageFields {
        var fields = PageFields(date: template.date)
        fields.group = group
        fields.period = period
        fields.timeZone = contents.zone
        return fields
    }

    /// The one that was asked for, or else that of the rows.
    private var period: ClosedRange<Date>? {
        guard let window = contents.window, window.isAsked else { return contents.period }
        let asked = window.current.dates
        // The last seven days begin just after a row, and are better said to begin with the next.
        guard settings.last != nil, let first = contents.period?.lowerBound, first <= asked.upperBound,
            first.timeIntervalSince(asked.lowerBound) <= members.first?.series.signal.course.rhythm.step ?? 0
        else { return asked }
        return first...asked.upperBound
    }

    private func instrument(_ member: Member, plan: Plan) throws(DocumentError) -> Document {
        try plan.document(
            from: SeriesSlots(binding: self, member: member), reader: template.makeReader(types: member.series.types))
    }

    /// A dashboard of `members`, which are all in `group` if there is one.
    private func dashboard(of members: [Member], group: String?) throws(DocumentError) -> Document {
        let reader = template.makeReader()
        let page = SeriesPageSlots(
            fields: fields(group: group), place: template.root.place, members: members)
        let plan = dashboardPlan.structured(by: page, reader: reader)
        let isAutomatic = isAutomatic(plan)
        let overview = overview(of: members, plan: plan, isAutomatic: isAutomatic)
        var document = try plan.dashboard(from: page, reader: reader) { () throws(DocumentError) in
            var tiles = try SeriesTiler(
                binding: self, plan: plan, members: overview.members, page: page, reader: reader
            )
            .tiles()
            tiles = gatheringOtherReadings(of: tiles, named: overview.minorNames)
            // With no document to place them, the alarms lead the page. A description has its new lines last.
            if isAutomatic, plan.hasBands, !hasDocument, let origin = tiles.first?.origin {
                tiles.insert(SourcedTile(tile: .alarms(), origin: origin), at: use == .description ? tiles.count : 0)
            }
            return tiles
        }
        guard var dashboard = document.dashboard else { return document }
        if isAutomatic, use != .description {
            addMasthead(to: &dashboard, showing: members.filter(\.isShown), shared: overview.shared)
            if plan.page["cards"]?.isWritten != true { dashboard.hasCards = false }
        } else {
            addTitles(to: &dashboard, showing: members)
        }
        document.content = .dashboard(dashboard)
        return document
    }
}
