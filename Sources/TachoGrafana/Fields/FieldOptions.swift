/// How a panel shows its numbers: its defaults, with any override's properties over them.
struct FieldOptions {
    /// The most thresholds, and the most mappings.
    static let limit: Int = 100

    /// By the ids that overrides use, like `unit` and `custom.fillOpacity`.
    private var properties: [String: JSON] = [:]
    private var overridden: [String: JSON] = [:]

    init(defaults: JSON) {
        for (id, value) in defaults.members { properties[id] = value }
        for (id, value) in defaults.custom.members { properties["custom." + id] = value }
    }

    subscript(id: String) -> JSON { overridden[id] ?? properties[id] ?? .missing }

    func with(_ override: [String: JSON]) -> FieldOptions {
        var options = self
        options.overridden.merge(override) { $1 }
        return options
    }

    /// Unless a panel says otherwise, its thresholds colour it.
    var isColoredByThresholds: Bool { self["color"].mode.string ?? "thresholds" == "thresholds" }

    var fixedColor: Shade? {
        ["fixed", "shades"].contains(self["color"].mode.string) ? Shade(self["color"].fixedColor) : nil
    }

    func unit() throws(Uncovered) -> Unit { try Unit.named(self["unit"].shortText) }

    /// Those that it states, or else that its unit implies. Ends that hold nothing between them count as none.
    func ends(implied: Bool) throws(Uncovered) -> (min: Double?, max: Double?) {
        let unit = try unit()
        let range = implied ? unit.range ?? (unit.words.isEmpty ? nil : 0...1) : nil
        let (low, high) = (self["min"].number ?? range?.lowerBound, self["max"].number ?? range?.upperBound)
        if let low, let high, high - low <= max(abs(low), abs(high), 1e-90) * 1e-9 { return (nil, nil) }
        return (low, high)
    }

    /// The unit, the decimals and the mappings.
    func numberKeys() throws(Uncovered) -> Keys {
        try unit().keys + ["decimals": self["decimals"].whole(in: 0...15), "mappings": try mappings().unlessEmpty]
    }

    /// The thresholds as bands, without those that lie off a scale with `ends`.
    ///
    /// Red and orange above a green base are alarms. Any other colour is only a colour.
    func bands(within ends: (min: Double?, max: Double?) = (nil, nil)) throws(Uncovered) -> [Keys] {
        let listed = self["thresholds"].steps.list
        guard listed.count > 1 else { return [] }
        guard listed.count <= Self.limit else { throw Uncovered("a list of over \(Self.limit) thresholds") }
        var (origin, factor) = (0.0, 1.0)
        if self["thresholds"].mode.string == "percentage" {
            guard case (let low?, let high?) = try self.ends(implied: true) else {
                throw Uncovered("a threshold in percent of automatic ends")
            }
            (origin, factor) = (low, (high - low) / 100)
        }
        func edge(at value: Double) -> Double {
            // A band at the very end of the scale would have no width, and so begins a hair before it.
            let hair = value.withoutNoise == ends.max ? (ends.min.map { value - $0 } ?? max(abs(value), 1)) * 1e-6 : 0
            return (value - hair).withoutNoise
        }
        // The first is the base, whatever its value.
        let above = listed.dropFirst().compactMap { step in
            step.value.number.map { (from: edge(at: origin + $0 * factor), shade: Shade(step.color)) }
        }
        let steps = [(from: -Double.infinity, shade: Shade(listed[0].color))] + above.sorted { $0.from < $1.from }
        let roles: [Shade.Hue: String] =
            steps[0].shade?.hue == .green ? [.green: "good", .orange: "warning", .red: "critical"] : [.green: "good"]
        let (low, high) = (ends.min ?? -.infinity, ends.max ?? .infinity)
        return zip(steps, steps.dropFirst().map(\.from) + [.infinity]).compactMap { step, to in
            guard let shade = step.shade, step.from < to, to > low, step.from <= high else { return nil }
            return [
                "from": step.from > low ? step.from : nil, "to": to <= high && to.isFinite ? to : nil,
                "color": roles[shade.hue] ?? shade.written,
            ]
        }
    }

    /// Those of numbers. No data stays no data, whatever a dashboard calls it.
    func mappings() throws(Uncovered) -> [Keys] {
        var mappings: [Keys] = []
        func add(_ match: Keys, _ result: JSON) {
            let shown: Keys = ["text": result.text.asTitle, "color": Shade(result.color)?.written]
            if !match.isEmpty, !shown.isEmpty { mappings.append(match + shown) }
        }
        func range(_ owner: JSON) -> Keys {
            let (from, to) = (owner.from.number, owner.to.number)
            return from ?? -.infinity <= to ?? .infinity ? ["from": from, "to": to] : [:]
        }
        for mapping in self["mappings"].list {
            switch mapping.type.string {
            case "value":
                for (value, result) in mapping.options.members {
                    add(["value": Double(value).flatMap { $0.isFinite ? $0 : nil }], result)
                }
            case "range": add(range(mapping.options), mapping.options.result)
            case "regex": throw Uncovered("a mapping by a pattern")
            // Before Grafana 8, the kinds were numbers.
            case "1": add(["value": mapping.value.number], mapping)
            case "2": add(range(mapping), mapping)
            default: break
            }
            guard mappings.count <= Self.limit else { throw Uncovered("a list of over \(Self.limit) mappings") }
        }
        return try mappings + unit().words.enumerated().map { ["value": $0, "text": Placeholders.escaped($1)] }
    }
}

extension Double {
    /// Without the last digits, which arithmetic has disturbed.
    fileprivate var withoutNoise: Double { Double(String(format: "%.15g", self)) ?? self }
}
