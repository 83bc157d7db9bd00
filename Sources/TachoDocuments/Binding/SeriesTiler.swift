/// Fills a dashboard's tiles from the series that they name, and puts each group of series under its heading.
struct SeriesTiler {
    /// A series' tile, the group under whose heading it goes, and the panel whose scale it shares.
    private typealias SeriesTile = (tile: SourcedTile?, section: String?, panel: Int?)

    let binding: SeriesBinding
    let plan: Plan
    /// The series of this dashboard, which may be one group of the log's.
    let members: [SeriesBinding.Member]
    let page: SeriesPageSlots
    let reader: Reader
    private let index: SeriesIndex

    init(binding: SeriesBinding, plan: Plan, members: [SeriesBinding.Member], page: SeriesPageSlots, reader: Reader) {
        self.binding = binding
        self.plan = plan
        self.members = members
        self.page = page
        self.reader = reader
        index = SeriesIndex(members)
    }

    func tiles() throws(DocumentError) -> [SourcedTile] {
        let hasOwnHeadings = plan.tiles.contains { $0.node["heading"] != nil }
        var tiles: [SourcedTile] = []
        var heading = page.fields.group
        var run: [SeriesTile] = []
        for tile in plan.tiles {
            if let patterns = tile.seriesPatterns, tile.instrument != nil {
                run += fill(tile, matching: patterns, makesSections: !hasOwnHeadings)
                continue
            }
            tiles += inSections(sharingEnds(run), heading: &heading)
            run = []
            if case .summary(let summary) = tile.content, summary.readsLog {
                tiles += fill(SummaryReader(tile: tile, plan: summary, formats: plan.formats, reader: reader))
            } else if let filled = tile.fill(from: page, formats: plan.formats, with: reader) {
                tiles.append(filled)
            }
        }
        tiles += inSections(sharingEnds(run), heading: &heading)
        guard reader.errorCount > 0 || binding.replies != nil || tiles.contains(where: { !$0.tile.instruments.isEmpty })
        else {
            throw DocumentError(reader.diagnostics + binding.nothingToDraw.diagnostics)
        }
        return Self.withoutEmptySections(tiles)
    }

    /// A tile for each series that matches. If it `makesSections`, a glob's tiles go under their groups' headings.
    private func fill(_ tile: TilePlan, matching patterns: [SeriesPattern], makesSections: Bool) -> [SeriesTile] {
        let isPlain = tile.instrument?.isKnob == false && tile.instrument?.keys["style"]?.isWritten != true
        let style = isPlain ? binding.usualStyle : nil
        var tiles: [SeriesTile] = []
        var taken: Set<Int> = []
        for pattern in patterns {
            let (matching, missing) = members(matching: pattern, in: tile, besides: &taken)
            for member in pattern.isGlob ? withFigure(of: tile, among: matching) : matching {
                reader.types = member.series.types
                reader.row = pattern.isGlob ? Place(source: member.series.name.quoted) : nil
                let source = SeriesSlots(binding: binding, member: member, style: style)
                let section = pattern.isGlob && makesSections ? member.group : nil
                tiles.append((tile.fill(from: source, formats: plan.formats, with: reader), section, member.panel))
                reader.row = nil
            }
            guard var missing else { continue }
            if binding.replies != nil { missing.style = style }
            tiles.append((tile.fill(from: missing, formats: plan.formats, with: reader), nil, nil))
        }
        return tiles
    }

    /// The tiles of a table or a chart. It has none if all its series are in other groups' files.
    private func fill(_ summary: SummaryReader) -> [SourcedTile] {
        var taken: Set<Int> = []
        let items = Array(zip(summary.plan.series, summary.plan.patterns))
        // A series stands where it is first named, and has the keys of every item that matches it.
        var keyed: [Int: [SummaryPlan.Item]] = [:]
        for (item, pattern) in items where item.node.entries?.count != 1 {
            for member in index.members(matching: pattern) { keyed[member.number, default: []].append(item) }
        }
        let sources = items.flatMap { item, pattern -> [SummaryReader.Source] in
            let (matching, missing) = members(matching: pattern, in: summary.tile, besides: &taken)
            if let missing { return [([item], missing)] }
            return matching.map { member in
                (
                    member.handle == pattern.text ? [item] : keyed[member.number] ?? [],
                    SeriesSlots(binding: binding, member: member)
                )
            }
        }
        return summary.tiles(of: sources, on: page)
    }

    /// Those of this dashboard that are not yet `taken`. If the log has none at all, that is reported, and a name that
    /// is no glob gets a source with no data.
    private func members(matching pattern: SeriesPattern, in tile: TilePlan, besides taken: inout Set<Int>)
        -> (matching: [SeriesBinding.Member], missing: MissingSeries?)
    {
        if let (member, missing) = binding.reply(pattern.text) {
            let isHere = members.count == binding.members.count || members.contains { $0.number == member?.number }
            return (isHere ? [member].compactMap { $0 } : [], missing)
        }
        let here = index.members(matching: pattern)
        // A series in another group's file is not missing.
        guard here.isEmpty, pattern.text != "*", binding.index.members(matching: pattern).isEmpty else {
            return (here.filter { taken.insert($0.number).inserted }, nil)
        }
        reader.report(noMatch(for: pattern, in: tile))
        guard !pattern.isGlob, !tile.path.isEmpty else { return ([], nil) }
        return (
            [], MissingSeries(fields: binding.fields(group: nil), name: Node(.text(pattern.text), at: tile.node.place))
        )
    }

    /// Those that have the figure which `tile` asks for. If none has, each is an error when it is filled.
    private func withFigure(of tile: TilePlan, among matching: [SeriesBinding.Member]) -> [SeriesBinding.Member] {
        guard let instrument = tile.instrument,
            binding.settings.figure.reduction != nil || instrument.keys["reduce"] != nil
        else { return matching }
        let obstacles = matching.map {
            instrument.figure(in: SeriesSlots(binding: binding, member: $0), formats: plan.formats).obstacle
        }
        guard obstacles.contains(where: { $0 == nil }) else { return matching.filter(\.isNamed) }
        // A state that nobody asked for is not missed.
        let lacking = zip(matching, obstacles).filter { $0.isNamed && $1 != nil }
        if let (member, obstacle) = lacking.first, let problem = obstacle?.problem {
            let others = lacking.dropFirst().map(\.0.series.name)
            let rest = others.isEmpty ? "" : ", nor for " + others.listed()
            reader.report(
                .note(
                    at: Place(source: member.series.place.source),
                    "\(problem.message); so there is no tile for it\(rest)", hint: problem.hint))
        }
        return zip(matching, obstacles).filter { $1 == nil }.map(\.0)
    }

    /// The same tiles, with one scale for the gauges that the queries of one tile gave.
    private func sharingEnds(_ run: [SeriesTile]) -> [SeriesTile] {
        var run = run
        for panel in run.indices.filter({ run[$0].panel != nil }).grouped(by: { run[$0].panel }) {
            let gauges = panel.compactMap { place in run[place].tile?.tile.resolved.map { (place: place, gauge: $0) } }
            for (place, gauge) in zip(gauges.map(\.place), SharedEnds.applied(to: gauges.map(\.gauge))) {
                run[place].tile?.tile.content = .resolved(gauge)
            }
        }
        return run
    }

    /// Tiles that follow each other, gathered under a heading for each group. `heading` is the one last given.
    private func inSections(_ tiles: [SeriesTile], heading: inout String?) -> [SourcedTile] {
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

    private func noMatch(for pattern: SeriesPattern, in tile: TilePlan) -> Diagnostic {
        let filter = binding.settings.patterns.map(\.quoted).joined(separator: ", ")
        let otherwise: Message =
            filter.isEmpty ? "tacho series lists what a log holds" : "only \(filter) is read from the log"
        return Diagnostic(
            isError: false, at: (tile.node["series"] ?? tile.node).place,
            key: "series", "no series matches \(pattern.text.quoted)",
            hint: Suggestion.guess(for: pattern.text, among: binding.members.map(\.series.name)) ?? otherwise
        ).under(tile.path)
    }

    /// In a group's own file, the headings of the other groups would have nothing under them.
    static func withoutEmptySections(_ tiles: [SourcedTile]) -> [SourcedTile] {
        tiles.indices.filter {
            tiles[$0].tile.heading == nil || ($0 + 1 < tiles.count && tiles[$0 + 1].tile.heading == nil)
        }
        .map { tiles[$0] }
    }
}
