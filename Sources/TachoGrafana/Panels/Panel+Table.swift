extension Panel {
    private static let narrowestTable: Int = 8
    /// The transformations that only join the queries' rows, or that choose, order and name columns.
    private static let arrangements: [String] = [
        "merge", "joinByField", "seriesToColumns", "organize", "filterFieldsByName",
    ]

    mutating func table() throws(Uncovered) -> Tile {
        (hasLabelColumns ? try tableOfLabels() : try tableOfSeries(), Self.narrowestTable)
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
