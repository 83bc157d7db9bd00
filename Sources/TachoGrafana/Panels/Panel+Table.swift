extension Panel {
    private static let narrowestTable: Int = 8
    /// The transformations that only join the queries' rows, or that choose, order and name columns.
    private static let arrangements: [String] = [
        "merge", "joinByField", "seriesToColumns", "organize", "filterFieldsByName",
    ]

    mutating func table() throws(Uncovered) -> Tile {
        let hasColumns = source.targets.list.contains { $0.format.string == "table" && !$0.hide.isTrue }
        return (hasColumns ? try tableOfLabels() : try tableOfSeries(), Self.narrowestTable)
    }

    /// A row for each series, with its latest value or the figures that the panel reduces it to.
    private mutating func tableOfSeries() throws(Uncovered) -> Keys {
        let reduction = transformations.first?.options ?? .missing
        let isReduced = transformations.count == 1 && reduction.mode.string != "reduceFields"
        let targets = try targets(showsLatest: transformations.isEmpty, covering: isReduced ? ["reduce"] : [])
        let overrides = try Self.requireOneFormat(Override.all(of: source))
        let figures = self.figures(for: reduction.reducers).unlessEmpty ?? [isReduced ? "max" : "last"]
        let cell = try cellKeys(fields)
        let listed: any KeyValue = cell["bar"] == nil ? figures : figures.map { ["reduce": $0, "bar": true] as Keys }
        return try ["type": "table", "figures": listed] + cell.removing("bar")
            + queryKeys(of: targets, overrides: overrides) { Self.presenceKeys($1) }
    }

    /// A column for each label and for each query.
    private mutating func tableOfLabels() throws(Uncovered) -> Keys {
        var targets = try targets(showsLatest: true, covering: Self.arrangements)
        let columns = try Columns(arrangedBy: transformations)
        let usual = try cellKeys(fields)
        for index in targets.indices {
            let name = targets.count == 1 ? "Value" : "Value #\(targets[index].id)"
            let own: Keys = ["label": Placeholders.escaped(name), "instant": true]
            targets[index].keys = targets[index].keys.keeping(["query", "step"]) + own + usual
        }
        var keys = try queryKeys(of: targets, overrides: columns.hiding + Override.all(of: source)) {
            panel, options throws(Uncovered) in
            try Self.presenceKeys(options) + panel.cellKeys(options)
        }
        let sorting = options.sortBy.list.first
        keys["sortBy"] = sorting?.displayName.shortText.map { (sorting?.desc.isTrue == true ? "-" : "") + $0 }
        return ["type": "table", "join": columns.join, "columns": columns.listed.unlessEmpty] + keys
    }

    private mutating func cellKeys(_ options: FieldOptions) throws(Uncovered) -> Keys {
        let mode = options["custom.cellOptions"].type.string ?? options["custom.displayMode"].string ?? "auto"
        let isBar = mode.contains("gauge") || mode == "basic"
        let isColored = (isBar || mode.hasPrefix("color")) && options.isColoredByThresholds
        return try scaleKeys(options, hasScale: isBar, showsThresholds: isColored) + ["bar": isBar.ifTrue]
    }
}

/// What a table's transformations make of its columns.
private struct Columns {
    private static let limit: Int = 200

    /// The label that rows are joined by, or `*` for all that the queries share.
    private(set) var join: String = "*"
    /// In order, each with the name that the server gave it and the one that it has now.
    private var named: [(name: String, title: String)] = []
    private var hidden: [String] = []
    /// Nil is all.
    private var kept: [String]?

    init(arrangedBy transformations: [JSON]) throws(Uncovered) {
        guard transformations.count <= Self.limit else {
            throw Uncovered("a list of over \(Self.limit) transformations")
        }
        for transformation in transformations {
            let options = transformation.options
            let lists = options.members.flatMap { [$0.value, $0.value.names] }
            guard lists.allSatisfy({ $0.members.count + $0.list.count + named.count <= Self.limit }) else {
                throw Uncovered("a list of over \(Self.limit) columns")
            }
            switch transformation.id.string {
            case "joinByField", "seriesToColumns":
                if options.mode.string == "inner" { throw Uncovered("an inner join") }
                join = options.byField.string.flatMap { $0 == "Time" ? nil : name(of: $0) } ?? "*"
            case "organize": organize(options)
            case "filterFieldsByName":
                if options.include.pattern.string != nil || options.exclude.pattern.string != nil {
                    throw Uncovered("a choice of columns by a pattern")
                }
                keep(options.include.names.strings)
                hidden += options.exclude.names.strings.map(name)
            default: break
            }
        }
    }

    /// The items of the key `columns`.
    var listed: [Column] {
        named.filter { isShown($0.name) }.map { Column(name: $0.name, title: $0.title) }
    }

    /// The overrides that leave out the others.
    var hiding: [Override] {
        let properties = ["custom.hidden": JSON(true.node(at: Place(source: "")))]
        let titles = kept?.filter(isShown).map { name in named.first { $0.name == name }?.title ?? name }
        let matches =
            titles.map { [.allBut($0)] }
            ?? Set(hidden).sorted().filter { $0 != "Time" && !isShown($0) }.map(Override.Match.name)
        return matches.map { Override(match: $0, properties: properties) }
    }

    /// A join repeats a label as "job 1" and "job 2", which are one column here. It shows if one of them has a new name.
    private func isShown(_ name: String) -> Bool {
        guard name != "Time", kept?.contains(name) != false else { return false }
        return !hidden.contains(name) || named.contains { $0.name == name && $0.title != name }
    }

    private func name(of title: String) -> String {
        if let known = named.first(where: { $0.title == title }) { return known.name }
        let words = title.split(separator: " ")
        return words.count == 2 && Int(words[1]) != nil ? String(words[0]) : title
    }

    private mutating func keep(_ titles: [String]) {
        guard !titles.isEmpty else { return }
        kept = titles.map(name).filter { kept?.contains($0) != false }
    }

    private mutating func organize(_ options: JSON) {
        func chosen(_ map: JSON) -> [String] { map.members.filter(\.value.isTrue).map(\.key) }
        let excluded = chosen(options.excludeByName)
        keep(chosen(options.includeByName))
        let order = options.indexByName.members.sorted { $0.value.number ?? 0 < $1.value.number ?? 0 }.map(\.key)
        var next: [(name: String, title: String)] = []
        for title in order + named.map(\.title) + options.renameByName.members.map(\.key)
        where !excluded.contains(title) {
            let name = name(of: title)
            let renamed = options.renameByName[title].shortText ?? named.first { $0.name == name }?.title
            let index = next.firstIndex { $0.name == name } ?? next.count
            if index == next.count { next.append((name, name)) }
            if let renamed { next[index].title = renamed }
        }
        hidden += excluded.map(name)
        named = next
    }
}

private struct Column: KeyValue {
    let name, title: String

    func node(at place: Place) -> Node {
        name == title
            ? name.node(at: place) : (["name": name, "label": GrafanaText(title).title] as Keys).node(at: place)
    }
}
