/// Makes the plan of one table or chart.
struct SummaryCompiler {
    /// What says how large readings are, and so means nothing to a figure of another size, such as their total.
    private static let scaleKeys: [String] = [
        "min", "max", "scale", "ticks", "bands", "target", "origin", "decimals", "mappings",
    ]
    /// What it inherits besides the keys that it may have itself.
    private static let inheritedKeys: [String] = ["label", "theme", "locale", "language", "words"]
    /// The figures among which a table chooses if it names none.
    private static let usualFigures: [Reduction] = [.last, .min, .mean, .max, .total]

    let tile: Node
    /// The maps that every instrument inherits, from the lowest up, and what the caller set on every tile.
    let defaults: [Node]
    let flags: Node
    let data: Plan.DataShape?
    var compiler: KeyCompiler
    private(set) var faults: [Diagnostic] = []

    init(tile: Node, defaults: [Node], flags: Node, data: Plan.DataShape?, compiler: KeyCompiler) {
        self.tile = tile
        self.defaults = defaults
        self.flags = flags
        self.data = data
        self.compiler = compiler
    }

    mutating func compileTable() -> SummaryPlan {
        let showsSeries = data?.isLog == true && tile["rows"] == nil
        let keys = compiler.compile(
            TableKeys.all, document: [tile], otherKeys: ["type"] + (showsSeries ? TableKeys.borrowed : []))
        guard showsSeries else {
            let measures = items(under: "columns", keys: TableKeys.columns).map { item in
                let own = item.node.keeping(TableKeys.numbers.contains)
                let inherited = (defaults + [flags]).map { $0.keeping(["locale", "language", "words"].contains) }
                let keys = compiler.compile(InstrumentKeys.all, document: inherited + [own])
                return SummaryPlan.Measure(
                    item: item, instrument: InstrumentPlan(keys: keys, isKnob: false, at: item.node.place))
            }
            for key in ["series", "figures", "compare"] {
                refuse(key, "this is for the series of a log, and the table shows rows")
            }
            let blank = instrument(of: [], borrowing: [])
            return SummaryPlan(keys: keys, measures: measures, usual: .init(figure: blank, readings: blank))
        }
        refuse(
            "columns", "the data is read as a log, which has series and no columns",
            hint: "name them with series and figures")
        let stated = tile["figures"] ?? tile["reduce"]
        let usual = Node(.list(Self.usualFigures.map { Node(.text($0.name), at: tile.place) }), at: tile.place)
        let figures = items(
            of: stated ?? usual, under: tile["figures"] == nil ? "reduce" : "figures", keys: TableKeys.figures)
        // The tile's own bands and ends are those of its figures if none of them is like a reading.
        let isOfFigures = !figures.contains { reduction(of: $0.node).isLikeReading }
        let own = tile.merging(flags).keeping(TableKeys.borrowed.contains)
        return SummaryPlan(
            keys: keys, series: series(keys: TableKeys.series), readsLog: true,
            measures: measures(
                figures, over: own, keepsScale: isOfFigures || stated == nil, borrowing: TableKeys.borrowed),
            usual: view(of: own, isLikeReading: !isOfFigures, borrowing: TableKeys.borrowed),
            total: stated == nil
                ? view(of: own.merging(reducing(to: .total)), isLikeReading: false, borrowing: TableKeys.borrowed) : nil
        )
    }

    mutating func compileChart() -> SummaryPlan {
        let names = ChartKeys.borrowed
        let keys = compiler.compile(ChartKeys.all, document: [tile], otherKeys: ["type"] + names)
        let own = tile.merging(flags).keeping(names.contains)
        let stated = (defaults + [own]).compactMap { $0["reduce"] }.last
        let isLikeReading = stated?.text.flatMap(Reduction.init(name:))?.isLikeReading != false
        let series = series(keys: ChartKeys.series)
        let readsLog = data?.isLog == true
        if let odd = series.first(where: { ($0.node["history"] == nil) != readsLog }) {
            let message: Message =
                readsLog
                ? "the log gives the readings, so the series has no history of its own"
                : "there is no log to take the series from"
            let hint: Message? = readsLog ? nil : "add \(setting: .data, "LOG"), or give it a history"
            faults.append(Diagnostic(at: odd.node.place, key: "series", message, hint: hint))
        }
        // A legend's figures are those of the whole period.
        let whole = own.keeping { isLikeReading || !Self.scaleKeys.contains($0) }.merging(nulls(["per"]))
        return SummaryPlan(
            isChart: true, keys: keys, series: series, readsLog: readsLog,
            measures: measures(
                items(under: "legend", keys: TableKeys.figures), over: whole, keepsScale: false, borrowing: names),
            usual: view(of: own, isLikeReading: isLikeReading, borrowing: names),
            total: stated == nil
                ? view(of: own.merging(reducing(to: .total)), isLikeReading: false, borrowing: names) : nil)
    }

    /// Those of the tile, or else those that it inherits, or else all.
    private mutating func series(keys: ItemKeys) -> [SummaryPlan.Item] {
        let named = (defaults + [flags, tile]).compactMap { $0["series"] }.last?.unlessNull
        return items(of: named ?? Node(.text("*"), at: tile.place), under: "series", keys: keys)
    }

    private mutating func items(under key: String, keys: ItemKeys) -> [SummaryPlan.Item] {
        tile[key].map { $0.isNull ? [] : items(of: $0, under: key, keys: keys) } ?? []
    }

    /// The items of a list, or one that stands by itself.
    private mutating func items(of list: Node, under key: String, keys: ItemKeys) -> [SummaryPlan.Item] {
        let nodes = list.asList
        guard (1...keys.limit).contains(nodes.count) else {
            let error =
                nodes.isEmpty
                ? TachoError(key: key, "the list is empty")
                : .tooMany(nodes.count, "items", key: key, limit: keys.limit)
            faults.append(Diagnostic(error, at: list.place))
            return []
        }
        return nodes.enumerated().compactMap { index, written in
            let node = keys.expanded(written)
            let path: [PathStep] = [.key(key)] + (list.items == nil ? [] : [.index(index)])
            // Its first key decides what is planned, and so is checked now.
            let first = keys.own.keys[0]
            let found = Reader.faults { reader in
                var draft = ItemDraft()
                reader.read(
                    node.entries == nil ? node : node.keeping { $0 == first.name }, into: &draft,
                    keys: KeyTable(required: [first.name], [first]))
            }
            faults += found.map { fault in
                var fault = fault
                if written.text != nil { fault.problem.path = [] }
                return fault.under(path)
            }
            guard found.isEmpty else { return nil }
            return SummaryPlan.Item(
                node: node, path: path,
                keys: compiler.compile(
                    keys.own, document: [node.keeping { $0 != first.name }], otherKeys: keys.borrowed))
        }
    }

    private func reduction(of node: Node) -> Reduction { node["reduce"]?.text.flatMap(Reduction.init(name:)) ?? .last }

    /// `own` are the tile's keys. Unless it `keepsScale`, a figure that is not like a reading takes no scale from them.
    private mutating func measures(
        _ figures: [SummaryPlan.Item], over own: Node, keepsScale: Bool, borrowing names: [String]
    ) -> [SummaryPlan.Measure] {
        figures.map { item in
            let reduction = reduction(of: item.node)
            var own = own
            if !reduction.needsCondition, reduction != .total { own["while"] = nil }
            let unscaled = reduction.isLikeReading ? [] : [nulls(Self.scaleKeys)]
            let written = item.node.keeping { $0 == "reduce" || TableKeys.figures.borrowed.contains($0) }
            let maps = (keepsScale ? unscaled + [own] : [own] + unscaled) + [written]
            return SummaryPlan.Measure(
                item: item, instrument: instrument(of: maps, borrowing: names), reduction: reduction)
        }
    }

    /// Unless its figure `isLikeReading`, the tile's `own` scale is the figure's, and that of the defaults the readings'.
    private mutating func view(of own: Node, isLikeReading: Bool, borrowing names: [String]) -> SummaryPlan.View {
        let ofReadings = own.keeping { isLikeReading || !Self.scaleKeys.contains($0) }
        return SummaryPlan.View(
            figure: instrument(of: isLikeReading ? [own] : [nulls(Self.scaleKeys), own], borrowing: names),
            readings: instrument(
                of: [ofReadings, nulls(["per", "while", "previous"]), reducing(to: .last)], borrowing: names))
    }

    private func reducing(to figure: Reduction) -> Node {
        Node(.text(figure.name), at: tile.place).under("reduce")
    }

    /// The instrument that `maps` describe, over the defaults that have one of `names`.
    private mutating func instrument(of maps: [Node], borrowing names: [String]) -> InstrumentPlan {
        let inherited =
            defaults.map { $0.keeping { names.contains($0) || Self.inheritedKeys.contains($0) } } + [
                flags.keeping(Self.inheritedKeys.contains)
            ]
        let uncompared = tile.comparesPeriods ? [] : [nulls(["previous"])]
        let keys = compiler.compile(
            InstrumentKeys.all, document: inherited + uncompared + maps,
            dataKeys: data?.isLog == true ? ["label", "unit"] : ["label", "history"])
        return InstrumentPlan(keys: keys, isKnob: false, at: tile.place)
    }

    private func nulls(_ names: [String]) -> Node {
        Node(.map(names.map { Node.Entry($0, Node(.null, at: tile.place)) }), at: tile.place)
    }

    private mutating func refuse(_ key: String, _ message: Message, hint: Message? = nil) {
        if let node = tile[key] { faults.append(Diagnostic(at: node.place, key: key, message, hint: hint)) }
    }
}

extension Node {
    /// Whether it is a table or a chart that may show the period before too.
    var comparesPeriods: Bool { self["compare"]?.text?.foldedName ?? "none" != "none" }
}
