extension Panel {
    private static let narrowestChart: Int = 7
    /// The most charts that a panel's units are parted into.
    private static let mostUnits: Int = 4

    /// A chart has one scale, so series of another unit get a chart of their own beside it.
    mutating func timeSeries() throws(Uncovered) -> [Tile] {
        let targets = try targets()
        let overrides = try Override.all(of: source)
        var scales = [(options: fields, unit: try fields.unit())]
        // For each override that names a unit, the chart that its series go to.
        var owners: [Int?] = []
        for override in overrides {
            let options = fields.with(override.properties)
            let unit = try options.unit()
            if !scales.contains(where: { $0.unit.isLike(unit) }) {
                // The panel's ends and thresholds are in its own unit.
                let unset = ["min": JSON.missing, "max": .missing, "thresholds": .missing]
                scales.append((fields.with(unset).with(override.properties.filter(Self.isOfScale)), unit))
            }
            owners.append(override.properties["unit"] == nil ? nil : scales.firstIndex { $0.unit.isLike(unit) })
            if override.properties["thresholds"] != nil, showsThresholds(options), unit.isLike(scales[0].unit) {
                omit("a single series' thresholds")
            }
        }
        guard scales.count <= Self.mostUnits else { throw Uncovered("a chart of over \(Self.mostUnits) units") }
        var tiles: [Tile] = []
        for (index, scale) in scales.enumerated() {
            let parted = scales.count == 1 ? [] : Self.showing(index, of: Array(zip(overrides, owners)))
            tiles.append(
                (try chart(of: targets, overrides: parted + overrides, on: scale.options), Self.narrowestChart))
        }
        return tiles
    }

    mutating func stateTimeline() throws(Uncovered) -> Tile {
        let targets = try targets()
        let overrides = try Self.requireOneFormat(Override.all(of: source))
        let bands = fields["color"].mode.string == "thresholds" ? try fields.bands() : []
        let numbers = try fields.numberKeys()
        // Where nothing names the states, their numbers are drawn.
        let form = bands.isEmpty && numbers["mappings"] == nil ? "steps" : "states"
        let queries = try queryKeys(of: targets, overrides: overrides) { Self.presenceKeys($1) }
        return (
            ["type": "chart", "form": form] + numbers + ["bands": bands.unlessEmpty] + queries, Self.narrowestChart
        )
    }

    /// Whether an override says how its series' numbers are written or judged.
    static func changesFormat(_ override: Override) -> Bool {
        override.properties.contains { isOfScale($0) && $0.key != "decimals" }
    }

    static func requireOneFormat(_ overrides: [Override]) throws(Uncovered) -> [Override] {
        if overrides.contains(where: changesFormat) { throw Uncovered("a single series' unit, thresholds or mappings") }
        return overrides
    }

    private static func isOfScale(_ property: (key: String, value: JSON)) -> Bool {
        ["unit", "decimals", "min", "max", "thresholds", "mappings"].contains(property.key)
    }

    /// The overrides that hide all series but those of one chart.
    private static func showing(_ chart: Int, of overrides: [(Override, Int?)]) -> [Override] {
        (chart == 0 ? [] : [Override.hiding(.all)])
            + overrides.compactMap { override, owner in owner.map { Override.hiding(override.match, $0 != chart) } }
    }

    private func showsThresholds(_ options: FieldOptions) -> Bool {
        options["custom.thresholdsStyle"].mode.string ?? "off" != "off"
            || (options["color"].mode.string == "thresholds" && options["custom.gradientMode"].string == "scheme")
    }

    /// Lines that are not stacked become areas only if they `mayFill`: an area needs a scale that starts at zero, and
    /// many of them would muddy one another.
    private func form(isStacked: Bool, isTruth: Bool, mayFill: Bool) -> String {
        let isFilled = fields["custom.fillOpacity"].number ?? 0 > 0
        if fields["custom.drawStyle"].string == "bars" { return "bars" }
        if isTruth || fields["custom.lineInterpolation"].string?.hasPrefix("step") == true { return "steps" }
        return isFilled && (isStacked || mayFill) ? "area" : "line"
    }

    private mutating func chart(of targets: [Target], overrides: [Override], on scale: FieldOptions) throws(Uncovered)
        -> Keys
    {
        let stacking = fields["custom.stacking"].mode.string
        let isStacked = stacking == "normal" || stacking == "percent"
        var ends = try scale.ends(implied: false)
        let isLog = scale["custom.scaleDistribution"].type.string == "log" && !isStacked
        if isLog { ends = (ends.min.flatMap { $0 > 0 ? $0 : nil }, ends.max.flatMap { $0 > 0 ? $0 : nil }) }
        var bands: [Keys] = []
        if stacking == "percent" {
            ends = (nil, nil)
        } else if showsThresholds(scale) {
            // A line in the green is drawn in its own colour.
            bands = (optional { () throws(Uncovered) in try scale.bands(within: ends) } ?? [])
                .filter { $0["color"] as? String != "good" }
        }
        let ticks = try scale.unit().words.enumerated().map {
            ["value": $0, "label": Placeholders.escaped($1)] as Keys
        }
        let form = form(
            isStacked: isStacked, isTruth: !ticks.isEmpty,
            mayFill: ends.min == 0 && targets.count <= 2 && !targets.contains(where: \.namesLabels))
        let legend = options.legend
        let hasLegend = !legend.showLegend.isFalse && legend.displayMode.string != "hidden"
        let look: Keys = [
            "type": "chart", "form": form, "stack": stacking == "percent" ? "percent" : isStacked.ifTrue,
            "caption": scale["custom.axisLabel"].asTitle,
        ]
        let axis: Keys = [
            "min": ends.min, "max": ends.max, "scale": isLog ? "log" : nil,
            "ticks": ticks.isEmpty ? nil : ["values": ticks] as Keys, "bands": bands.unlessEmpty,
            "legend": hasLegend ? figures(for: legend.calcs).unlessEmpty : nil,
        ]
        let group = fields["custom.stacking"].group.string
        func seriesKeys(_ options: FieldOptions) throws(Uncovered) -> Keys {
            let transform = options["custom.transform"].string
            if transform == "constant" { throw Uncovered("a series that is held at its first value") }
            let own = options["custom.stacking"]
            let isApart = isStacked && (own.mode.string ?? "none" == "none" || own.group.string ?? group != group)
            let isDashed = ["dash", "dot"].contains(options["custom.lineStyle"].fill.string)
            let isBare = form == "area" && options["custom.fillOpacity"].number == 0
            return Self.presenceKeys(options) + [
                "color": isStacked && !isApart ? options.fixedColor?.writtenAsFill : options.fixedColor?.written,
                "dashes": isDashed.ifTrue, "below": (transform == "negative-Y").ifTrue,
                "stack": isApart ? false : nil, "fill": isBare ? false : nil,
            ]
        }
        let usual = try seriesKeys(fields).keeping(["color", "dashes", "below"])
        let queries = try queryKeys(
            of: targets.map { Target(source: $0.source, keys: $0.keys + usual) }, overrides: overrides
        ) { _, options throws(Uncovered) in try seriesKeys(options) }
        return try look + scale.numberKeys() + axis + queries
    }
}
