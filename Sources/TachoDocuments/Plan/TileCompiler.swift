/// Makes the plans of a dashboard's tiles. Each lies over the page's theme and language and over `defaults`.
struct TileCompiler {
    /// What an instrument's tile may hold besides the instrument's keys.
    private static let otherKeys: [String] =
        ["type"] + DashboardKeys.placement.indices.keys.sorted() + DashboardKeys.otherTiles.map(\.name)

    private static let types: [String] = ["gauge", "knob", "chart", "table", "alarms", "signature", "pageBreak"]

    /// What is wrong with `defaults` or `tiles` as a whole.
    private(set) var faults: [Diagnostic] = []
    private(set) var compiler: KeyCompiler
    private let data: Plan.DataShape?
    /// The maps that every instrument inherits, from the lowest up.
    private var defaults: [Node] = []
    /// What the caller set on every tile.
    private let flags: Node
    /// The plan of a gauge, and that of a knob, that has no keys of its own.
    private var bases: [Template.Kind: (instrument: KeyPlan<InstrumentDraft>, placement: KeyPlan<Tile>)] = [:]

    /// `root` and `flags` hand their theme and language on to the tiles, unless they are `faulty`.
    init(root: Node, flags: Node, faulty: Set<String>, data: Plan.DataShape?, compiler: KeyCompiler) {
        self.compiler = compiler
        self.data = data
        self.flags = flags.keeping { !DashboardKeys.layout.has($0) && $0 != "defaults" && $0 != "data" }
        var written = [root["defaults"], flags["defaults"]].compactMap { $0 }
        // Maps merge, and anything else replaces what lies under it.
        if written.contains(where: { $0.entries == nil }) { written = written.suffix(1) }
        if let wrong = written.first(where: { $0.entries == nil && !$0.isNull }) {
            faults += Reader.faults(under: "defaults") { $0.mismatch(wrong, "a map") }
        }
        defaults =
            [root, flags].map { $0.keeping { DashboardKeys.inherited.has($0) && !faulty.contains($0) } } + written
    }

    /// The plans of the items of `tiles`. Messages call each by one of the `indices`, if there are any.
    mutating func compile(tiles: Node?, writtenAt indices: [Int]?) -> [TilePlan] {
        guard let tiles, !tiles.isNull else { return [] }
        guard let items = tiles.items else {
            faults += Reader.faults(under: "tiles") { $0.mismatch(tiles, "a list of tiles") }
            return []
        }
        guard items.count <= Dashboard.tileLimit else {
            let error = TachoError.tooMany(items.count, "tiles", key: "tiles", limit: Dashboard.tileLimit)
            faults.append(Diagnostic(error, at: tiles.place))
            return []
        }
        return items.enumerated().map {
            compile(tile: DashboardKeys.expanded(tile: $1), path: [.key("tiles"), .index(indices?[$0] ?? $0)])
        }
    }

    /// The plan of a tile for every series that `defaults` or the flags name, or else for every series there is.
    mutating func compileTileOfAllSeries(at place: Place) -> TilePlan {
        let named = (defaults + [flags]).compactMap { $0["series"] }.last?.unlessNull
        let series = Node.Entry("series", named ?? Node(.text("*"), at: place))
        return compile(tile: Node(.map([series]), at: place), path: [])
    }

    private mutating func compile(tile: Node, path: [PathStep]) -> TilePlan {
        TilePlan(node: tile, path: path, content: content(of: tile))
    }

    private mutating func content(of tile: Node) -> TilePlan.Content {
        guard tile.entries != nil else {
            return .faulty(Reader.faults { $0.mismatch(tile, "a tile, like {label: Boiler, value: 72}") })
        }
        if let type = DashboardKeys.type(of: tile), type == "table" || type == "chart" {
            var summary = SummaryCompiler(tile: tile, defaults: defaults, flags: flags, data: data, compiler: compiler)
            let plan = type == "table" ? summary.compileTable() : summary.compileChart()
            compiler = summary.compiler
            return summary.faults.isEmpty ? .summary(plan) : .faulty(summary.faults)
        }
        if let table = DashboardKeys.keys(ofOtherTile: tile) {
            return .other(compiler.compile(table, document: [tile], otherKeys: []))
        }
        var kind: Template.Kind = .gauge
        if let type = tile["type"] ?? inherited("type") {
            let faults = Reader.faults(under: "type") { reader in
                kind =
                    reader.choice(type, "type of tile", among: [("gauge", .gauge), ("knob", .knob)]) { typed in
                        Suggestion.hint(for: typed, among: tile["type"] == nil ? ["gauge", "knob"] : Self.types).map {
                            Message($0)
                        }
                    } ?? kind
            }
            guard faults.isEmpty else { return .faulty(faults) }
        }
        let base = base(of: kind)
        let keys = compiler.extend(
            base.instrument, document: [tile], isClosed: true, isKnob: kind == .knob, isFilledOften: compiler.hasData)
        return .instrument(
            InstrumentPlan(keys: keys, isKnob: kind == .knob, at: tile.place),
            placement: compiler.extend(
                base.placement, document: [tile], isClosed: false, isFilledOften: compiler.hasData))
    }

    private mutating func base(of kind: Template.Kind) -> (
        instrument: KeyPlan<InstrumentDraft>, placement: KeyPlan<Tile>
    ) {
        if let base = bases[kind] { return base }
        let defaults = defaults(for: kind)
        let base = (
            compiler.compile(
                InstrumentKeys.all, document: defaults, flags: [flags], dataKeys: data?.keys ?? [],
                otherKeys: Self.otherKeys,
                isKnob: kind == .knob),
            compiler.compile(DashboardKeys.placement, document: defaults, flags: [flags])
        )
        bases[kind] = base
        return base
    }

    /// A knob among gauges, or a gauge among knobs, inherits no steps, and a style only if it has one of that name.
    private func defaults(for kind: Template.Kind) -> [Node] {
        guard kind.name != inherited("type")?.text?.lowercased() ?? "gauge" else { return defaults }
        let style = inherited("style")?.expanded["name"]?.text?.lowercased()
        let suitsStyle = (kind == .knob ? StyleReader.knobs : StyleReader.gauges).contains { $0.name == style }
        return defaults.map { $0.keeping { $0 != "steps" && ($0 != "style" || suitsStyle) } }
    }

    private func inherited(_ key: String) -> Node? {
        defaults.compactMap { $0[key] }.layered(as: key)
    }
}
