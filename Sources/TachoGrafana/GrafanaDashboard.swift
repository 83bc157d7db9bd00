/// A dashboard that Grafana exported, which becomes an ordinary document.
package struct GrafanaDashboard {
    static let panelLimit: Int = 2000
    /// What all the uses of library panels may add, in bytes of text and in nodes.
    private static let libraryLimit: Int = 16 << 20

    private let dashboard: JSON
    private let place: Place

    /// Nil if `root` is something else. Grafana's API and its resources each put a wrapper around a dashboard.
    package init?(_ root: Node) {
        let file = JSON(root)
        let found = [file, file.dashboard, file.spec, file.dashboard.spec].first {
            $0.panels.exists || $0.schemaVersion.exists || ($0.elements.exists && $0.layout.exists)
        }
        guard let found, !file.tiles.exists else { return nil }
        dashboard = found
        place = root.place
    }

    /// The document, whose nodes keep their lines in the dashboard's file, and a warning for all that it lacks.
    package func document() throws(DocumentError) -> (root: Node, warnings: [Diagnostic]) {
        try requireClassicSchema()
        var sources = DataSources(of: dashboard)
        let variables = try Variables(of: dashboard, sources: &sources)
        var warnings = variables.diagnostics
        var tiles: [Node] = []
        var drawnCount = 0
        for (row, panels) in try sections() {
            if let place = row.node?.place {
                let heading: Keys = ["heading": row.title.asTitle ?? "", "repeat": variables.repeated(by: row)]
                tiles.append(heading.node(at: place))
            }
            var boxes: [Grid.Box] = []
            for source in panels {
                var panel = Panel(source, at: source.node?.place ?? place, variables: variables, sources: sources)
                boxes += panel.boxes()
                sources = panel.sources
                warnings += panel.warnings
                drawnCount += panel.isDrawn ? 1 : 0
            }
            tiles += Grid.tiles(of: boxes)
        }
        guard drawnCount > 0 else {
            throw DocumentError(warnings + [Diagnostic(at: place, "the dashboard has no panel that can be drawn")])
        }
        if sources.accepted.count > 1 {
            let names = sources.accepted.sorted().prefix(5).map(\.quoted).joined(separator: ", ")
            warnings.append(
                Diagnostic(
                    isError: false, at: place, "the queries of several data sources all go to one server: \(names)"))
        }
        let document: Keys = [
            "version": 1, "title": dashboard.title.asTitle, "page": ["size": "a4", "landscape": true] as Keys,
            "columns": Grid.columns, "data": period, "variables": variables.keys.isEmpty ? nil : variables.keys,
            // Grafana guesses nothing from a metric's name, and compares with no earlier period.
            "defaults": ["unit": "", "kind": "level", "previous": Null()] as Keys, "tiles": tiles,
        ]
        return (document.node(at: place), warnings)
    }

    private func requireClassicSchema() throws(DocumentError) {
        if dashboard.elements.exists, dashboard.layout.exists {
            throw DocumentError(
                at: place, "this dashboard has Grafana's schema V2, which cannot be read",
                hint: "in Grafana, choose Export as code, and under its advanced options the model Classic")
        }
        if dashboard.panels.list.isEmpty, !dashboard.rows.list.isEmpty {
            throw DocumentError(
                at: place, "this dashboard has the layout of Grafana 4 or older, which cannot be read",
                hint: Uncovered.exportAgain)
        }
    }

    private var period: Node {
        func time(_ end: JSON) -> String? {
            end.number.map { Date(timeIntervalSince1970: ($0 / 1000).clamped(0, 1e11)).ISO8601Format() } ?? end.string
        }
        let zone = dashboard.timezone.string.flatMap { TimeZone(identifier: $0) == nil ? nil : $0 }
        let keys: Keys = [
            "from": time(dashboard.time.from) ?? "now-6h", "to": time(dashboard.time.to) ?? "now", "zone": zone,
        ]
        return keys.node(at: dashboard.time.node?.place ?? place)
    }

    /// A collapsed row holds its panels, and an open row's lie under it. The first section has no row.
    private func sections() throws(DocumentError) -> [(row: JSON, panels: [JSON])] {
        let listed = dashboard.panels.list
        let count = listed.reduce(listed.count) { $0 + $1.panels.list.count }
        guard count <= Self.panelLimit else {
            throw .tooMany(count, "panels", limit: Self.panelLimit, in: dashboard.panels)
        }
        var sections: [(row: JSON, panels: [JSON])] = [(.missing, [])]
        let isPlaced = listed.allSatisfy(\.gridPos.y.exists)
        for item in listed.sorted(by: { isPlaced && $0.gridPos.y.number ?? 0 < $1.gridPos.y.number ?? 0 }) {
            if item.type.string == "row" {
                sections.append((item, item.panels.list))
            } else {
                sections[sections.count - 1].panels.append(item)
            }
        }
        // Older versions saved the copies that a repeat had made.
        func isOriginal(_ item: JSON) -> Bool { !item.repeatPanelId.exists }
        let library = Dictionary(dashboard.__elements.members.map { ($0.key, $0.value.model) }) { $1 }
        var room = Self.libraryLimit
        return try sections.filter { isOriginal($0.row) }.map { row, panels throws(DocumentError) in
            let whole = try panels.filter { $0.exists && isOriginal($0) }.map { panel throws(DocumentError) in
                guard let model = panel.libraryPanel.uid.string.flatMap({ library[$0]?.node }) else { return panel }
                room -= model.weight
                guard room >= 0 else {
                    throw DocumentError(
                        at: panel.node?.place,
                        "the library panels add more than the limit of \(Self.libraryLimit >> 20) MB")
                }
                let placed = panel.node?.entries?.filter { $0.key == "gridPos" } ?? []
                return JSON(Node(.map((model.entries ?? []) + placed), at: model.place))
            }
            return (row, whole)
        }
    }
}

extension Node {
    /// About its size in a file.
    fileprivate var weight: Int {
        (items ?? entries?.map(\.value) ?? []).reduce(16 + (text?.utf8.count ?? 0)) { $0 + $1.weight }
    }
}
