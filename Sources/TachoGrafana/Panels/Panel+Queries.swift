/// One query of a panel.
struct Target {
    let source: JSON
    var keys: Keys

    var id: String { source.refId.string ?? "A" }
    /// Whether Grafana gives its labels as columns.
    var isTable: Bool { source.format.string == "table" }
    /// Whether its legend names a label, which shows that it is meant to give several series.
    var namesLabels: Bool { !Placeholders(keys["label"] as? String ?? "").names.isEmpty }
    var isInstant: Bool { keys["instant"] != nil }
}

extension Panel {
    private static let targetLimit: Int = 200
    /// What a document asks for unless it says otherwise.
    private static let usualPoints: Int = 720
    /// The most that Prometheus gives for one series.
    private static let pointLimit: Int = 11_000
    private static let mostFigures: Int = 12

    /// Whether Grafana gives the labels of any query as columns.
    var hasLabelColumns: Bool { source.targets.list.contains { $0.format.string == "table" && !$0.hide.isTrue } }

    /// Its queries that are not hidden. A transformation that is not among the `covered` ones is refused.
    ///
    /// If the tile `showsLatest` values only, the panel's own period does not matter, and neither does a series' past.
    mutating func targets(showsLatest: Bool = false, covering covered: [String] = []) throws(Uncovered) -> [Target] {
        let shown = source.targets.list.filter { $0.exists && !$0.hide.isTrue }
        guard shown.count <= Self.targetLimit else { throw Uncovered("a list of over \(Self.targetLimit) queries") }
        var targets: [Target] = []
        for target in shown {
            let isOwn = DataSources.isMixed(source.datasource) || target.datasource.type.string == "__expr__"
            try sources.accept(isOwn ? target.datasource : source.datasource.or(target.datasource))
            guard let text = target.expr.string, !text.trimmed.isEmpty else {
                // A query that was added and never written asks for nothing.
                if target.expr.exists || target.members.allSatisfy({ ["refId", "datasource"].contains($0.key) }) {
                    continue
                }
                throw Uncovered("a query that is not PromQL")
            }
            if target.format.string == "heatmap" { throw Uncovered("the format heatmap") }
            targets.append(Target(source: target, keys: try keys(of: target, query: text)))
        }
        if let other = transformations.lazy.map({ $0.id.string ?? "" }).first(where: { !covered.contains($0) }) {
            throw Uncovered("the transformation \(other.quoted)")
        }
        guard !targets.isEmpty else { throw Uncovered("a panel with no query") }
        if source.timeShift.string != nil { throw Uncovered("a panel's own time shift") }
        if source.timeFrom.string != nil {
            guard showsLatest else { throw Uncovered("a panel's own period") }
            for index in targets.indices { targets[index].keys["instant"] = true }
        }
        return targets
    }

    /// The key `query`, with `overrides`. `keys` says what a series has under some options.
    mutating func queryKeys(
        of targets: [Target], overrides: [Override], keys: (inout Panel, FieldOptions) throws(Uncovered) -> Keys
    ) throws(Uncovered) -> Keys {
        var targets = targets
        var written: [Keys] = []
        let usual = try keys(&self, fields)
        // For each key, the overrides so far that have changed it, which a later one may have to take back.
        var changers: [String: [Override.Match]] = [:]
        for override in overrides {
            let names = override.keyNames
            let wanted = try keys(&self, fields.with(override.properties))
            var own: Keys = [:]
            for name in (wanted.entries + usual.entries).map(\.name) + changers.keys.sorted() where names.contains(name)
            {
                let isChanged = changers[name]?.contains(where: override.match.mayOverlap) == true
                if isChanged || !wanted[name].isSame(as: usual[name]) { own[name] = wanted[name] ?? Self.unset(name) }
            }
            for (name, _) in own.entries { changers[name, default: []].append(override.match) }
            guard !own.isEmpty else { continue }
            switch override.match {
            case .all where written.isEmpty:
                for index in targets.indices { targets[index].keys = targets[index].keys + own }
            case .all: written.append(["regex": ".*"] + own)
            case .name(let name): written.append(["name": name] + own)
            case .pattern(let pattern): written.append(["regex": pattern] + own)
            case .query(let id):
                for index in targets.indices where targets[index].id == id {
                    targets[index].keys = targets[index].keys + own
                }
            }
        }
        return Self.key(for: targets) + ["overrides": written.unlessEmpty]
    }

    /// The keys that every kind of tile takes from an override.
    static func presenceKeys(_ options: FieldOptions) -> Keys {
        let isHidden = options["custom.hideFrom"].viz.isTrue || options["custom.hidden"].isTrue
        return ["label": options["displayName"].asTitle, "hidden": isHidden.ifTrue]
    }

    /// What a key is unless it is set.
    private static func unset(_ name: String) -> any KeyValue {
        switch name {
        case "hidden", "below", "bar", "dashes": false
        case "stack", "fill": true
        case "unit": ""
        case "unitPrefix": "none"
        case "numberFormat": "plain"
        case "bands", "mappings": [Keys]()
        default: Null()
        }
    }

    /// A step that all queries share stands on the tile, and a query with no other key stands by itself.
    private static func key(for targets: [Target]) -> Keys {
        var queries = targets.map(\.keys)
        var shared: Keys = [:]
        for name in ["step", "points"] where queries.allSatisfy({ $0[name].isSame(as: queries[0][name]) }) {
            shared[name] = queries[0][name]
            for index in queries.indices { queries[index][name] = nil }
        }
        let nodes = zip(queries, targets).compactMap { keys, target in
            target.source.node.map { (keys.entries.count == 1 ? keys.entries[0].value : keys).node(at: $0.place) }
        }
        return shared + ["query": nodes.shortest]
    }

    private func keys(of target: JSON, query: String) throws(Uncovered) -> Keys {
        let legend = target.legendFormat.shortText.flatMap { $0 == "__auto" ? nil : GrafanaText($0).legend }
        let name = fields["displayName"].asTitle?.replacing("{label}", with: legend ?? "{label}", maxReplacements: 2)
        let isInstant = target.instant.isTrue && !target.range.isTrue
        let step = (target.interval.shortText ?? source.interval.shortText)?.trimmingPrefix(">").trimmed
        let factor = target.intervalFactor.whole(in: 1...10) ?? 1
        let points = max((source.maxDataPoints.whole(in: 1...Self.pointLimit) ?? Self.usualPoints) / factor, 2)
        return [
            "query": try variables.query(query), "label": name == "{label}" ? nil : name ?? legend,
            "instant": isInstant.ifTrue,
            "step": try step.flatMap { step throws(Uncovered) in step.contains("__") ? nil : try variables.query(step)
            },
            "points": points == Self.usualPoints || isInstant ? nil : points,
        ]
    }

    /// The figure that one of Grafana's calculations is.
    static func figure(for calculation: String) throws(Uncovered) -> String {
        switch calculation {
        case "last", "lastNotNull", "current": return "last"
        case "first", "firstNotNull": return "first"
        case "mean", "avg": return "mean"
        case "sum", "total": return "sum"
        case "diff": return "change"
        case "min", "max", "median", "count": return calculation
        case _ where calculation.first == "p" && (1...99).contains(Int(calculation.dropFirst()) ?? 0):
            return calculation
        default: throw Uncovered("the calculation \(calculation.quoted)")
        }
    }

    /// Those of `calculations` that are covered, each once.
    mutating func figures(for calculations: JSON) -> [String] {
        calculations.strings.reduce(into: []) { figures, name in
            guard let figure = optional({ () throws(Uncovered) in try Self.figure(for: name) }),
                !figures.contains(figure), figures.count < Self.mostFigures
            else { return }
            figures.append(figure)
        }
    }
}
