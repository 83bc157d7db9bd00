/// One of a document's `variables`, as it is declared.
struct Variable: Sendable {
    /// One value that it may have.
    struct Option: Hashable, Sendable {
        var value: String = ""
        var label: String?
        /// Whether the document itself gives it, so that it may be a piece of a query and not only a text in one.
        var isOwn: Bool = true

        var text: String { label ?? value }
    }

    struct Order: Sendable {
        enum Measure: String, CaseIterable, Sendable { case none, text, number, natural }

        var measure: Measure = .none
        var descends: Bool = false
    }

    static let limit: Int = 100
    static let valueLimit: Int = 10_000
    /// The value that chooses every value.
    static let all: String = "$__all"

    var name: String = ""
    var place: Place = Place(source: "variables")
    var label: String?
    var query: String?
    var options: [Option]?
    var regex: String?
    var order: Order = Order()
    var isMulti: Bool = false
    var chosen: [String] = []
    var allValue: String?
    var isHidden: Bool = false

    var path: [PathStep] { [.key("variables"), .key(name)] }

    /// Those of the map `node`, in its order.
    static func all(in node: Node?) throws(DocumentError) -> [Variable] {
        guard let node, !node.isNull else { return [] }
        var variables: [Variable] = []
        try Reader.require(at: [.key("variables")]) { reader in
            guard let entries = node.entries else { return reader.mismatch(node, "a map of names") }
            guard reader.admits(entries.count, "variables", limit: limit, at: node.place) else { return }
            variables = entries.compactMap { entry in reader.within(.key(entry.key)) { read(entry, with: reader) } }
        }
        return variables
    }

    private static func read(_ entry: Node.Entry, with reader: Reader) -> Variable? {
        guard var variable = read(entry.value, with: reader) else { return nil }
        variable.name = entry.key
        variable.place = entry.place
        if entry.key.isEmpty || entry.key.hasPrefix("__") || !entry.key.utf8.allSatisfy(VariableText.isInName) {
            reader.report(at: entry.place, "a name is letters, digits and _, and does not begin with __")
        } else if variable.query != nil, variable.options != nil {
            reader.report(at: entry.place, "its values come from a query or from a list, not from both")
        } else if !variable.isMulti, variable.chosen.count > 1 || variable.chosen == [all] {
            reader.report(at: entry.place, "it takes one value", hint: "add multi: true")
        }
        return variable
    }
}

extension Variable: KeyedValue {
    static let blank: Variable = Variable()
    static let shortKey: String? = "value"
    static let keys: KeyTable<Variable> = KeyTable([
        Key(
            "value",
            """
            The chosen value, a list of them, or `$__all`. The default is the first, which also stands in \
            for one that the server lacks
            """
        ) {
            (variable: inout Variable, values: OneOrMany<String>) in variable.chosen = values.items
        },
        Key("values", \.options, "The values that it may have, each a text or a map"),
        Key(
            "query", \.query,
            """
            Asks the server which values it may have: `label_values(SELECTOR, LABEL)`, \
            `label_values(LABEL)`, `label_names()`, `metrics(REGEX)` or `query_result(QUERY)`
            """),
        Key(
            "regex", \.regex,
            "Keeps the values that match. The first group, or those named `value` and `text`, take a part of each"),
        Key("sort", \.order, "The order of its values. A minus in front descends"),
        Key(
            "multi", \.isMulti,
            "Whether it may hold several values. In a query's quotes it is then a pattern like `(a|b)`, for `=~`"),
        Key("allValue", \.allValue, "What stands for all values in a query, like `.*`"),
        Key("label", \.label, "Its name under the title"),
        Key("hidden", \.isHidden, "Whether its value is not written under the title"),
    ])
}

extension Variable.Option: KeyedValue {
    static let blank: Variable.Option = Variable.Option()
    static let shortKey: String? = "value"
    static let keys: KeyTable<Variable.Option> = KeyTable(
        required: ["value"],
        [Key("value", \.value, "What queries get"), Key("label", \.label, "What titles say")])
}

extension Variable.Order: DocumentValue {
    private static let names: [String] = Measure.allCases.map(\.rawValue)

    static func read(_ node: Node, with reader: Reader) -> Variable.Order? {
        let name = node.text.map { node.with(text: $0.drop { $0 == "-" }) } ?? node
        return reader.choice(name, "order", among: Measure.allCases.map { ($0.rawValue, $0) }).map {
            Variable.Order(measure: $0, descends: node.text?.first == "-")
        }
    }

    static var schema: Schema { .names(names + names.dropFirst().map { "-" + $0 }) }

    func sorted(_ options: [Variable.Option]) -> [Variable.Option] {
        guard measure != .none else { return options }
        // Grafana goes by the first whole number in a text, and puts a text with none first.
        func number(_ text: String) -> Double { Double(text.drop { !$0.isNumber }.prefix(while: \.isNumber)) ?? -1 }
        let rising = options.sorted { left, right in
            switch measure {
            case .number: number(left.text) < number(right.text)
            case .natural: left.text.compare(right.text, options: [.numeric, .caseInsensitive]) == .orderedAscending
            default: left.text < right.text
            }
        }
        return descends ? rising.reversed() : rising
    }
}
