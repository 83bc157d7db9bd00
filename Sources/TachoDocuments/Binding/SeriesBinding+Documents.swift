extension SeriesBinding: Feed {
    /// The style of tiles that name none.
    private static let reportStyle: String = "stat"

    var badRows: Table.BadRows { settings.badRows ?? .fail }
    var portionName: String { isForEachSeries ? "series" : "group" }
    var columns: (used: [String], ignored: [String]) { (contents.usedColumns, contents.ignoredColumns) }

    func inputs() -> Set<FileIdentity> {
        guard (template.root.mentions + template.overrides.mentions).contains(where: { $0.traits.contains(.file) })
        else {
            return files
        }
        return members.reduce(into: files) { files, member in
            let reader = template.makeReader()
            reader.isSurvey = true
            _ = template.survey(filledBy: filler(for: [member], reader: reader), supply: Supply())
            files.formUnion(reader.files)
        }
    }

    func whole() throws(DocumentError) -> Document {
        do throws(DocumentError) {
            let named = ownPatterns ?? settings.patterns.map(SeriesPattern.init)
            let matching = members.filter { member in named.contains { $0.matches(member.series.name) } }
            let isOne = template.kind != .dashboard && named.count == 1 && !named[0].isGlob && matching.count == 1
            var document = try isOne ? instrument(matching[0]) : dashboard(of: members, group: nil)
            document.diagnostics = diagnostics + document.diagnostics
            document.inputs.formUnion(files)
            return document
        } catch {
            throw DocumentError(diagnostics + error.diagnostics)
        }
    }

    func portions() throws(DocumentError) -> () throws(DocumentError) -> Portion? {
        let shown = members.filter { member in
            member.isShown && ownPatterns?.contains { $0.matches(member.series.name) } != false
        }
        guard !shown.isEmpty else { throw nothingToDraw }
        if outputNames.contains("group"), shown.allSatisfy({ $0.group == nil }) {
            throw DocumentError(
                at: Place(source: "--output", isOverride: true), "{group} needs groups of series",
                hint: "add --group NAME=GLOB, or --map group=COLUMN")
        }
        var groups: [[Member]] = []
        var places: [[String?]: Int] = [:]
        for member in shown {
            let key = isForEachSeries ? [String(member.number)] : outputNames.map { cell($0, of: member)?.text }
            if places[key] == nil {
                places[key] = groups.count
                groups.append([])
            }
            groups[places[key] ?? 0].append(member)
        }
        var rest = groups[...]
        return { rest.popFirst().map(portion(of:)) }
    }

    private var isForEachSeries: Bool {
        outputNames.contains { $0 == "label" || CellFormat.split($0)?.column ?? $0 == "row" }
    }

    /// What an instrument's own `series` names.
    private var ownPatterns: [SeriesPattern]? {
        guard template.kind != .dashboard else { return nil }
        return (template.overrides["series"] ?? template.root["series"]).map(Self.patterns(in:))
    }

    private var nothingToDraw: DocumentError {
        let place = members.first?.series.place
        return DocumentError(
            at: place.map { Place(source: $0.source) }, "there is no series with a number to draw",
            hint: "tacho series lists what a log holds; for a gauge for each row, add --map value=COLUMN")
    }

    private static func patterns(in node: Node) -> [SeriesPattern] {
        (node.items ?? [node]).compactMap(\.text).map(SeriesPattern.init)
    }

    private func portion(of group: [Member]) -> Portion {
        Portion(place: group[0].series.place) { name in
            filler(for: [group[0]], reader: template.makeReader()).namePart(name)
        } document: {
            Attempt { () throws(DocumentError) in
                if isForEachSeries, template.kind != .dashboard { return try instrument(group[0]) }
                return try dashboard(of: group, group: Set(group.map(\.group)).count == 1 ? group[0].group : nil)
            }
        }
    }

    private func fields(group: String?) -> PageFields {
        var fields = PageFields(date: template.date)
        fields.group = group
        fields.period = contents.period
        fields.timeZone = contents.zone
        return fields
    }

    /// Several series have only their group in common.
    private func filler(for members: [Member], group: String? = nil, reader: Reader) -> Filler {
        func cell(_ name: String) -> Node? {
            guard members.count == 1 else {
                return name == "group" ? Node(.text(group ?? ""), at: template.root.place) : nil
            }
            return self.cell(name, of: members[0])
        }
        return Filler(
            cell: cell, fields: fields(group: group ?? members.first?.group), overrides: template.overrides,
            reader: reader, owners: [template.root])
    }

    private func instrument(_ member: Member) throws(DocumentError) -> Document {
        let filler = filler(for: [member], reader: template.makeReader(decimals: member.series.decimals))
        var supply = supply(from: member, style: nil, filler: filler)
        supply.filler = nil
        return try template.read(filledBy: filler, supply: supply)
    }

    private func dashboard(of members: [Member], group: String?) throws(DocumentError) -> Document {
        let reader = template.makeReader()
        let pageFiller = filler(for: members, group: group, reader: reader)
        func fillingPage(_ node: Node) -> Node {
            node.keeping { !DashboardKeys.layout.has($0) }.merging(
                pageFiller.filled(node.keeping(DashboardKeys.layout.has)))
        }
        let board = DashboardReader(
            fillingPage(template.dashboardRoot), overrides: fillingPage(template.overrides), reader: reader)
        var entries = board.entries
        if !entries.contains(where: { $0.isInstrument && patterns(of: $0, in: board) != nil }) {
            let everything = Node(.text("*"), at: template.root.place)
            let pattern = board.setting("series", of: .init(node: .map(at: everything.place), key: nil)) ?? everything
            entries.append(.init(node: Node(.map([Node.Entry("series", pattern)]), at: everything.place), key: nil))
        }
        var tiles: [SourcedTile] = []
        var heading = group
        var run: [SeriesTile] = []
        for entry in entries {
            if entry.isInstrument, let patterns = patterns(of: entry, in: board) {
                run += self.tiles(entry, matching: patterns, among: members, board: board, reader: reader)
                continue
            }
            tiles += Self.inSections(run, of: members, heading: &heading)
            run = []
            tiles += [board.tile(.init(node: pageFiller.filled(entry.node), key: entry.key), with: reader)]
                .compactMap { $0 }
        }
        tiles += Self.inSections(run, of: members, heading: &heading)
        guard reader.errorCount > 0 || tiles.contains(where: { $0.tile.resolved != nil }) else {
            throw DocumentError(reader.diagnostics + nothingToDraw.diagnostics)
        }
        let fields = fields(group: group)
        return try template.document(board, tiles: Self.withoutEmptySections(tiles), fields: fields, reader: reader) {
            dashboard in
            let language = dashboard.vocabulary.language
            dashboard.title = dashboard.title ?? group ?? dashboard.vocabulary[.readings]
            if fields.period != nil, !isReplayed {
                dashboard.subtitle = dashboard.subtitle ?? fields.text(of: "period", in: language)
            }
        }
    }

    /// The series that a tile names. An `id` names one too.
    private func patterns(of entry: DashboardReader.Entry, in board: DashboardReader) -> [SeriesPattern]? {
        (board.setting("series", of: entry) ?? entry.node["id"]).map(Self.patterns(in:))
    }

    /// A series' tile, and the group under whose heading it goes.
    private typealias SeriesTile = (tile: SourcedTile?, section: String?)

    /// Tiles that follow each other, gathered under a heading for each group. `heading` is the one last given.
    private static func inSections(_ tiles: [SeriesTile], of members: [Member], heading: inout String?) -> [SourcedTile]
    {
        guard !tiles.isEmpty else { return [] }
        var sections = Dictionary(grouping: tiles, by: \.section).mapValues { $0.compactMap(\.tile) }
        var gathered = sections[nil] ?? []
        for case let group? in members.lazy.map(\.group) {
            guard let section = sections.removeValue(forKey: group), let first = section.first else { continue }
            if group != heading { gathered.append(SourcedTile(tile: .heading(group), origin: first.origin)) }
            heading = group
            gathered += section
        }
        return gathered
    }

    /// A tile for each match. A glob's go in their groups' sections, unless the document has headings of its own.
    private func tiles(
        _ entry: DashboardReader.Entry, matching patterns: [SeriesPattern], among members: [Member],
        board: DashboardReader, reader: Reader
    ) -> [SeriesTile] {
        let hasOwnHeadings = board.entries.contains { $0.node["heading"] != nil }
        let isPlain = board.setting("style", of: entry) == nil && board.setting("type", of: entry)?.text != "knob"
        var tiles: [SeriesTile] = []
        var taken: Set<Int> = []
        for pattern in patterns {
            func matches(_ member: Member) -> Bool {
                pattern.matches(member.series.name) && (member.isShown || !pattern.isGlob)
            }
            for member in members where matches(member) && taken.insert(member.number).inserted {
                reader.decimals = member.series.decimals
                reader.row = pattern.isGlob ? Place(source: member.series.name.quoted) : nil
                let filler = filler(for: [member], reader: reader)
                let supply = supply(
                    from: member, style: isPlain && !isReplayed ? Self.reportStyle : nil, filler: filler)
                let section = pattern.isGlob && !hasOwnHeadings ? member.group : nil
                tiles.append((board.tile(entry, supply: supply, with: reader), section))
                reader.row = nil
            }
            // A series in another group's file is not missing.
            guard pattern.text != "*", !self.members.contains(where: matches) else { continue }
            reader.report(noMatch(for: pattern, in: entry))
            guard !pattern.isGlob, entry.key != nil else { continue }
            let name = Node(
                .map([Node.Entry("label", Node(.text(pattern.text), at: entry.node.place))]), at: entry.node.place)
            let blank = Supply(under: name, filler: filler(for: [], reader: reader))
            tiles.append((board.tile(entry, supply: blank, with: reader), nil))
        }
        return tiles
    }

    private func noMatch(for pattern: SeriesPattern, in entry: DashboardReader.Entry) -> Diagnostic {
        let near = Suggestion.nearest(to: pattern.text, among: members.map(\.series.name))
        let filter = settings.patterns.map(\.quoted).joined(separator: ", ")
        let otherwise = filter.isEmpty ? "tacho series lists what a log holds" : "only \(filter) is read from the log"
        return Diagnostic(
            isError: false, at: (entry.node["series"] ?? entry.node).place,
            key: (entry.key.map { $0 + "." } ?? "") + "series",
            "no series matches \(pattern.text.quoted)",
            hint: near.map { "did you mean \($0.quoted)?" } ?? otherwise)
    }

    /// In a group's own file, the headings of the other groups would have nothing under them.
    private static func withoutEmptySections(_ tiles: [SourcedTile]) -> [SourcedTile] {
        tiles.indices.filter {
            tiles[$0].tile.heading == nil || ($0 + 1 < tiles.count && tiles[$0 + 1].tile.heading == nil)
        }
        .map { tiles[$0] }
    }
}
