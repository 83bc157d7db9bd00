/// A dashboard's variables, as those of a document.
struct Variables {
    static let limit: Int = 100

    private static let builtIn: Set<String> = Set(
        ["__interval", "__rate_interval", "__range"].flatMap { [$0, $0 + "_ms", $0 + "_s"] } + ["__from", "__to"])
    private static let functions: [String] = ["label_values", "label_names", "metrics", "query_result"]
    /// By Grafana's numbers. Its orders that ignore letter case are the nearest that a document has.
    private static let orders: [String?] = [
        nil, "text", "-text", "number", "-number", "text", "-text", "natural", "-natural",
    ]
    private static let all: String = "$__all"
    /// The `hide` of a variable that is not shown at all, as opposed to one that only lacks its label.
    private static let hiddenWhole: Double = 2

    private(set) var keys: Keys = [:]
    private(set) var diagnostics: [Diagnostic] = []
    /// Those that have no value in the document.
    private var lost: Set<String> = []
    /// A variable that adds its filters to every query.
    private var filter: String?

    init(of dashboard: JSON, sources: inout DataSources) throws(DocumentError) {
        let listed = dashboard.templating["list"].list
        guard listed.count <= Self.limit else {
            throw .tooMany(listed.count, "variables", limit: Self.limit, in: dashboard.templating)
        }
        let inputs = Dictionary(dashboard.__inputs.list.map { ("${\($0.name.string ?? "")}", $0.value) }) { $1 }
        for variable in listed {
            guard let name = variable.name.string, let place = variable.node?.place,
                // A name that no query could hold is passed over.
                GrafanaText("$" + name).references.first?.name == name, !name.hasPrefix("__")
            else { continue }
            do {
                keys[name] = try convert(variable, named: name, inputs: inputs, sources: &sources)?.node(at: place)
            } catch {
                let saved = Self.saved(in: variable).filter { $0 != Self.all }
                keys[name] = saved.shortest.map { (["value": $0] + Self.common(of: variable)).node(at: place) }
                if saved.isEmpty { lost.insert(name) }
                let outcome = saved.isEmpty ? "is left out" : "keeps its saved value"
                diagnostics.append(
                    Diagnostic(
                        isError: false, at: place,
                        "the variable \(name.quoted) \(outcome): \(error.feature) is not covered"))
            }
        }
    }

    /// `text` as a query of the document.
    func query(_ text: String) throws(Uncovered) -> String {
        if let filter { throw Uncovered("the ad hoc filter \(filter.quoted)") }
        let parsed = GrafanaText(text)
        for reference in parsed.references {
            let isForeign = reference.name.hasPrefix("__") && !Self.builtIn.contains(reference.name)
            if isForeign || reference.path != nil || lost.contains(reference.name) {
                throw Uncovered("the variable \(reference.name.quoted)")
            }
            if let format = reference.format, !GrafanaText.formats.contains(format) {
                throw Uncovered("the format \(format.quoted) of a variable")
            }
        }
        return parsed.plain.trimmed
    }

    /// The variable that a row or a panel is repeated for.
    func repeated(by owner: JSON) -> String? { owner["repeat"].string.flatMap { keys[$0] == nil ? nil : $0 } }

    /// Nil for one that a document has no use for.
    private mutating func convert(
        _ variable: JSON, named name: String, inputs: [String: JSON], sources: inout DataSources
    )
        throws(Uncovered) -> Keys?
    {
        let definition = variable.query.string ?? variable.query.query.string ?? ""
        var choice = Self.saved(in: variable)
        var own: Keys = [:]
        switch variable.type.string ?? "" {
        case "datasource": return nil
        case "adhoc":
            if !variable.filters.list.isEmpty { filter = name }
            return nil
        case "constant": return ["value": inputs[definition].map { $0.string ?? "" } ?? definition, "hidden": true]
        case "textbox": choice = [variable.current.value.node?.text ?? definition]
        case "custom", "switch":
            let options = variable.options.list.compactMap { option in
                option.value.node?.text.flatMap { $0 == Self.all ? nil : Choice(value: $0, label: option.text.string) }
            }
            own["values"] = (definition.isEmpty ? options : Self.choices(in: definition)).unlessEmpty
            if own.isEmpty, choice.isEmpty { choice = [""] }
        case "interval":
            let steps = definition.split(separator: ",").map(\.trimmed)
            own["values"] = ((variable.auto.isTrue ? ["$__interval"] : []) + steps).unlessEmpty
            choice = choice.map { $0.hasPrefix("$__auto") ? "$__interval" : $0 }
        case "query":
            try sources.accept(variable.datasource)
            let function = definition.prefix { $0 != "(" }.trimmed
            guard Self.functions.contains(function) else { throw Uncovered("the query \(definition.quoted)") }
            own = [
                "query": try query(definition), "regex": variable.regex.asPattern,
                "sort": variable.sort.whole(in: 0...Self.orders.count - 1).flatMap { Self.orders[$0] },
            ]
        case let other: throw Uncovered("the kind \(other.quoted)")
        }
        // Where All is offered, Grafana takes it unless another value was saved.
        if !variable.includeAll.isTrue {
            choice.removeAll { $0 == Self.all }
        } else if choice.isEmpty || choice.contains(Self.all) {
            choice = [Self.all]
        }
        own["value"] = choice.shortest
        own["allValue"] = variable.includeAll.isTrue ? variable.allValue.string : nil
        return ["label": variable.label.shortText] + own + Self.common(of: variable)
    }

    private static func common(of variable: JSON) -> Keys {
        let isMulti = variable.multi.isTrue || variable.includeAll.isTrue || saved(in: variable).count > 1
        return ["multi": isMulti.ifTrue, "hidden": (variable.hide.number == hiddenWhole).ifTrue]
    }

    private static func saved(in variable: JSON) -> [String] { variable.current.value.strings }

    /// Of a list like `a, Berlin : ber`, in which a comma after a backslash parts nothing.
    private static func choices(in definition: String) -> [Choice] {
        definition.replacing("\\,", with: "\0").split(separator: ",").map { piece in
            let text = piece.replacing("\0", with: ",").trimmed
            guard let colon = text.range(of: " : ", options: .backwards) else { return Choice(value: text) }
            return Choice(value: text[colon.upperBound...].trimmed, label: text[..<colon.lowerBound].trimmed)
        }
    }
}

/// One of the values that a variable lists.
private struct Choice: KeyValue {
    let value: String
    var label: String?

    func node(at place: Place) -> Node {
        label ?? value == value ? value.node(at: place) : (["value": value, "label": label] as Keys).node(at: place)
    }
}

extension DocumentError {
    static func tooMany(_ count: Int, _ things: String, limit: Int, in owner: JSON) -> DocumentError {
        DocumentError([Diagnostic(TachoError.tooMany(count, things, key: nil, limit: limit), at: owner.node?.place)])
    }
}
