/// One panel, as it is turned into tiles.
struct Panel {
    /// A tile's keys, and the fewest columns of the grid in which it can be read.
    typealias Tile = (keys: Keys, narrowest: Int)

    /// Grafana's own defaults for a panel's height, and for the copies of it that stand in one line.
    private static let usualHeight: Int = 8, usualCopiesInLine: Int = 4
    private static let mostOmissions: Int = 10

    let source: JSON
    let place: Place
    let variables: Variables
    let fields: FieldOptions
    var sources: DataSources
    private(set) var warnings: [Diagnostic] = []
    private(set) var isDrawn: Bool = false
    /// What it is drawn without.
    private var omissions: [String] = []

    init(_ source: JSON, at place: Place, variables: Variables, sources: DataSources) {
        self.source = source
        self.place = place
        self.variables = variables
        self.sources = sources
        fields = FieldOptions(defaults: source.fieldConfig.defaults)
    }

    var options: JSON { source.options }

    /// Its tiles, side by side in its place. One that is not covered has a line that says so.
    mutating func boxes() -> [Grid.Box] {
        var tiles: [Tile]
        do {
            tiles = try self.tiles()
            isDrawn = true
            if !omissions.isEmpty { noteOmissions(on: &tiles[0].keys) }
        } catch {
            warn("is not drawn: \(error.feature) is not covered", hint: error.hint)
            tiles = [
                (["text": Placeholders.escaped("Not drawn: \(error.feature) is not covered.")], Grid.narrowestTile)
            ]
        }
        let repeated = variables.repeated(by: source)
        let isAcross = repeated != nil && source.repeatDirection.string != "v"
        let position = source.gridPos
        let width =
            isAcross
            ? Grid.columns / (source.maxPerRow.whole(in: 1...Grid.columns) ?? Self.usualCopiesInLine)
            : position.w.whole(in: 1...Grid.columns) ?? Grid.columns / 2
        func edge(_ index: Int) -> Int { width * index / tiles.count }
        return tiles.enumerated().map { index, tile in
            Grid.Box(
                keys: ["label": source.title.asTitle, "repeat": repeated] + tile.keys, place: place,
                x: (position.x.whole(in: 0...Grid.columns) ?? 0) + edge(index),
                y: position.y.whole(in: 0...1_000_000) ?? 0, width: edge(index + 1) - edge(index),
                height: position.h.whole(in: 1...1000) ?? Self.usualHeight, narrowest: tile.narrowest,
                repeatsAcross: isAcross)
        }
    }

    /// What `make` gives, or nil if the panel must do without it.
    mutating func optional<Value>(_ make: () throws(Uncovered) -> Value) -> Value? {
        do { return try make() } catch {
            omit(error.feature)
            return nil
        }
    }

    mutating func omit(_ feature: String) {
        if !omissions.contains(feature), omissions.count < Self.mostOmissions { omissions.append(feature) }
    }

    /// The transformations that are switched on.
    var transformations: [JSON] { source.transformations.list.filter { !$0.disabled.isTrue } }

    private mutating func tiles() throws(Uncovered) -> [Tile] {
        let type = source.type.string ?? ""
        if source.libraryPanel.exists, !source.targets.exists, type != "text" {
            throw Uncovered(
                "a library panel that the file lacks", hint: "export the dashboard for sharing with another instance")
        }
        if ["graph", "singlestat", "grafana-singlestat-panel", "table-old"].contains(type)
            || (type == "table" && source.styles.exists)
        {
            throw Uncovered("the old panel \(type.quoted)", hint: Uncovered.exportAgain)
        }
        switch type {
        case "timeseries": return try timeSeries()
        case "state-timeline", "status-history": return [try stateTimeline()]
        case "gauge": return [try gauge()]
        case "stat": return [try stat()]
        case "bargauge": return [try barGauge()]
        case "table": return [try table()]
        case "text": return [paragraph()]
        default: throw Uncovered("the kind of panel \(type.quoted)")
        }
    }

    private mutating func noteOmissions(on tile: inout Keys) {
        for feature in omissions { warn("is drawn without \(feature), which is not covered") }
        let line = Placeholders.escaped("without " + omissions.joined(separator: ", or "))
        let key = tile["text"] != nil || tile["type"] as? String == "table" ? "label" : "caption"
        let before = tile[key] as? String ?? (key == "label" ? source.title.asTitle : nil)
        tile[key] = before.map { "\($0) (\(line))" } ?? "drawn " + line
    }

    private mutating func warn(_ predicate: String, hint: String? = nil) {
        let name = source.title.shortText.map { "the panel \($0.quoted)" } ?? "a panel with no title"
        warnings.append(Diagnostic(isError: false, at: place, "\(name) \(predicate)", hint: hint))
    }
}
