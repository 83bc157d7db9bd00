extension DecimalMark: NamedValue { static let kind: String = "decimal mark" }
extension Table.BadRows: NamedValue { static let kind: String = "action" }
extension Table.Pick: NamedValue { static let kind: String = "choice of row" }
extension DateOrder: NamedValue { static let kind: String = "order of dates" }

extension DurationFormat: NamedValue { static let kind: String = "format of spans" }

extension RowCondition: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> RowCondition? {
        reader.scalar(node, "a condition") { text in
            if let condition = RowCondition(text) { return condition }
            throw TachoError("expected COLUMN=VALUE or COLUMN!=VALUE, not \(text.quoted)")
        }
    }

    static var schema: Schema { .matching("^[^=]+=") }
}

extension InputFormat: DocumentValue {
    package static func parse(_ text: String) throws(TachoError) -> InputFormat {
        if let format = named(text) { return format }
        throw TachoError("unknown format \(text.quoted)", hint: Suggestion.hint(for: text, among: allCases.map(\.name)))
    }

    static func read(_ node: Node, with reader: Reader) -> InputFormat? {
        reader.scalar(node, "a format", parse: parse)
    }
    static var schema: Schema { .names(allCases.map(\.name)) }
}

extension TextEncoding: DocumentValue {
    package static func parse(_ text: String) throws(TachoError) -> TextEncoding {
        if let encoding = named(text) { return encoding }
        let near = Suggestion.nearest(to: text, among: allCases.map(\.name))
        throw TachoError(
            "unknown encoding \(text.quoted)",
            hint: near.map { "did you mean \($0.quoted)?" } ?? "iconv -l lists the names")
    }

    static func read(_ node: Node, with reader: Reader) -> TextEncoding? {
        reader.scalar(node, "an encoding's name", parse: parse)
    }

    static var schema: Schema { .type("string") }
}

extension Character: DocumentValue {
    private static let named: [String: Character] = [
        "tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";", "pipe": "|",
    ]

    static func read(_ node: Node, with reader: Reader) -> Character? {
        reader.scalar(node, "one character") { text in
            if let character = named[text.lowercased()] ?? (text.count == 1 ? text.first : nil) { return character }
            throw TachoError("expected one character, tab or space, not \(text.quoted)")
        }
    }

    static var schema: Schema {
        .either([.matching("^(.|\\\\t)$"), .names(named.keys.filter { $0 != "\\t" }.sorted())])
    }
}

extension TimeZone: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> TimeZone? {
        reader.scalar(node, "a time zone") { text in
            if let zone = named(text) { return zone }
            throw TachoError("unknown time zone \(text.quoted)", hint: "write it like Europe/Berlin, +01:00 or UTC")
        }
    }

    static var schema: Schema { .type("string") }
}
