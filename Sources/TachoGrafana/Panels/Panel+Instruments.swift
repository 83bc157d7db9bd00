extension Panel {
    private static let narrowestBar: Int = 6

    mutating func gauge() throws(Uncovered) -> Tile {
        let hasMarkers = !options.showThresholdMarkers.isFalse
        let keys = try instrument(style: "arc") { hasMarkers || $0.isColoredByThresholds }
        return (keys, Grid.narrowestTile)
    }

    mutating func stat() throws(Uncovered) -> Tile {
        let isColored = options.colorMode.string != "none"
        let readout = try options.textMode.string == "name" ? "{label}" : shownLabel().map { "{\($0)}" }
        let hasPast = try !reduced().targets.allSatisfy(\.isInstant) && readout == nil
        let style = hasPast && options.graphMode.string != "none" ? "stat" : "number"
        let keys = try instrument(style: style) { isColored && $0.isColoredByThresholds }
        return (readout == nil ? keys : keys.removing("reduce") + ["readout": readout], Grid.narrowestTile)
    }

    /// Several series are the rows of a table with bars, unless they differ in more than their names.
    mutating func barGauge() throws(Uncovered) -> Tile {
        let (targets, figure) = try reduced()
        let overrides = try Override.all(of: source)
        let isOne = targets.count == 1 && !targets[0].namesLabels
        guard !isOne, !overrides.contains(where: Self.changesFormat) else {
            return (try instrument(style: "linear", showsThresholds: \.isColoredByThresholds), Self.narrowestBar)
        }
        let numbers = try scaleKeys(fields, hasScale: true, showsThresholds: fields.isColoredByThresholds)
        let queries = try queryKeys(of: targets, overrides: overrides) { Self.presenceKeys($1) }
        let figures: [Keys] = [["reduce": figure, "bar": true]]
        return (["type": "table", "figures": figures] + numbers + queries, Self.narrowestBar)
    }

    /// How numbers are written and judged. Ends matter only to what `hasScale`.
    mutating func scaleKeys(_ options: FieldOptions, hasScale: Bool, showsThresholds: Bool) throws(Uncovered) -> Keys {
        let ends = hasScale ? try options.ends(implied: true) : (min: nil, max: nil)
        let bands = showsThresholds ? optional { () throws(Uncovered) in try options.bands(within: ends) } : nil
        return try options.numberKeys() + ["min": ends.min, "max": ends.max, "bands": bands?.unlessEmpty]
    }

    private mutating func instrument(style: String, showsThresholds: (FieldOptions) -> Bool) throws(Uncovered) -> Keys {
        let (targets, figure) = try reduced()
        let hasScale = style != "number" && style != "stat"
        func scale(_ panel: inout Panel, _ options: FieldOptions) throws(Uncovered) -> Keys {
            try panel.scaleKeys(options, hasScale: hasScale, showsThresholds: showsThresholds(options))
        }
        let queries = try queryKeys(of: targets, overrides: Override.all(of: source)) {
            panel, options throws(Uncovered) in
            try Self.presenceKeys(options) + scale(&panel, options)
        }
        return try ["style": style, "reduce": figure == "last" ? nil : figure] + scale(&self, fields) + queries
    }

    /// The queries, and the figure that stands for each of their series.
    private mutating func reduced() throws(Uncovered) -> (targets: [Target], figure: String) {
        let reduction = options.reduceOptions.or(options.fieldOptions)
        let figure = reduction.values.isTrue ? "last" : try Self.figure(for: reduction.calcs.strings.first ?? "last")
        let targets = try targets(showsLatest: figure == "last")
        if reduction.values.isTrue, !targets.allSatisfy(\.isInstant) {
            throw Uncovered("a value for every reading")
        }
        // Grafana takes the rows of a table for the readings of one series.
        if targets.contains(where: \.isTable), ["sum", "count"].contains(figure) {
            throw Uncovered("a calculation over the rows of a table")
        }
        if try shownLabel() != nil, source.type.string != "stat" { throw Uncovered("a label in place of a number") }
        return (targets, figure)
    }

    /// The label of its series that the panel shows in place of their number, if it picks one among the fields.
    private func shownLabel() throws(Uncovered) -> String? {
        guard let picked = options.reduceOptions.fields.shortText else { return nil }
        let name = picked.trimmingCharacters(in: CharacterSet(charactersIn: "/^$"))
        if name == "Value" || (name == ".*" && !hasLabelColumns) { return nil }
        guard hasLabelColumns, name != "Time", name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }) else {
            throw Uncovered("the choice of fields \(picked.quoted)")
        }
        return name
    }
}
