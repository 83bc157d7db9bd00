/// Properties that a panel gives only to some of its series or columns.
struct Override {
    enum Match {
        case all
        case name(String)
        case pattern(String)
        /// The series of the query with this id.
        case query(String)

        func mayOverlap(_ other: Match) -> Bool {
            switch (self, other) {
            case (.name(let own), .name(let theirs)), (.query(let own), .query(let theirs)): own == theirs
            default: true
            }
        }

        static func allBut(_ names: [String]) -> Match {
            .pattern("^(?!(?:\(names.map(NSRegularExpression.escapedPattern).joined(separator: "|")))$)")
        }
    }

    static let limit: Int = 500

    /// The keys that may change with each property.
    private static let affected: [String: [String]] = [
        "unit": ["unit", "unitPrefix", "numberFormat", "mappings", "min", "max"], "decimals": ["decimals"],
        "mappings": ["mappings"], "min": ["min", "bands"], "max": ["max", "bands"], "thresholds": ["bands"],
        "color": ["color", "bands"], "displayName": ["label"], "custom.hideFrom": ["hidden"],
        "custom.hidden": ["hidden"], "custom.lineStyle": ["dashes"], "custom.transform": ["below"],
        "custom.stacking": ["stack"], "custom.fillOpacity": ["fill"],
        "custom.cellOptions": ["bar", "bands", "min", "max"], "custom.displayMode": ["bar", "bands", "min", "max"],
    ]

    let match: Match
    let properties: [String: JSON]

    /// Those of `panel` that change what a page shows.
    static func all(of panel: JSON) throws(Uncovered) -> [Override] {
        var all: [Override] = []
        for source in panel.fieldConfig.overrides.list {
            let pairs = source.properties.list.map { ($0.id.string ?? "", $0.value) }
            let properties = Dictionary(pairs.filter { affected[$0.0] != nil }) { $1 }
            guard !properties.isEmpty else { continue }
            do {
                all += try matches(of: source.matcher).map { Override(match: $0, properties: properties) }
            } catch {
                // An override that only changes a look, or hides a series from the legend, can be left out.
                let looks = ["color", "custom.lineStyle", "custom.fillOpacity"]
                let isLook = properties.allSatisfy { looks.contains($0) || ($0 == "custom.hideFrom" && !$1.viz.isTrue) }
                if !isLook { throw error }
            }
            guard all.count <= limit else { throw Uncovered("a list of over \(limit) overrides") }
        }
        return all
    }

    /// One that hides what it matches, or shows it again.
    static func hiding(_ match: Match, _ isHidden: Bool = true) -> Override {
        Override(match: match, properties: ["custom.hidden": JSON(isHidden.node(at: Place(source: "")))])
    }

    /// The keys that its properties may change.
    var keyNames: [String] { properties.keys.flatMap { Self.affected[$0] ?? [] } }

    private static func matches(of matcher: JSON) throws(Uncovered) -> [Match] {
        let options = matcher.options
        switch matcher.id.string ?? "" {
        case "byName": return options.strings.map { .name(GrafanaText($0).plain) }
        case "byRegexp": return options.asPattern.flatMap { $0.isPattern ? [.pattern($0)] : nil } ?? []
        case "byFrameRefID": return options.strings.map(Match.query)
        case "byType": return options.string == "number" ? [.all] : []
        case "byNames" where options.mode.string == "exclude": return [.allBut(options.names.strings)]
        case "byNames": return options.names.strings.map(Match.name)
        case let other: throw Uncovered("an override that matches \(other.quoted)")
        }
    }
}

extension String {
    /// Grafana passes over an override whose pattern is faulty. One that names a variable is judged once that is filled.
    fileprivate var isPattern: Bool {
        !GrafanaText(self).references.isEmpty || (try? NSRegularExpression(pattern: self)) != nil
    }
}
