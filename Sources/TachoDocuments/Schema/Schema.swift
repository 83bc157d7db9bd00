/// A piece of JSON Schema.
indirect enum Schema: Sendable {
    case string(String)
    case number(Int)
    case flag(Bool)
    case array([Schema])
    case object([(String, Schema)])

    static let text: Schema = .type("string", "number", "boolean")

    static func type(_ names: String...) -> Schema {
        .object([("type", names.count == 1 ? .string(names[0]) : .array(names.map(Schema.string)))])
    }
    static func either(_ choices: [Schema]) -> Schema { .object([("anyOf", .array(choices))]) }
    static func reference(_ name: String) -> Schema { .object([("$ref", .string("#/$defs/\(name)"))]) }
    static func matching(_ pattern: String) -> Schema { Schema.type("string").adding("pattern", .string(pattern)) }

    /// The names as editors offer them, and in any letter case, as the reader takes them.
    static func names(_ names: [String]) -> Schema {
        let caseless = names.map {
            $0.map { $0.isLetter ? "[\($0.lowercased())\($0.uppercased())][-_]?" : String($0) }.joined()
        }
        return .either([
            .object([("enum", .array(names.map(Schema.string)))]), .reference("placeholder"),
            .matching("^(\(caseless.joined(separator: "|")))$"),
        ])
    }

    static func wholeNumber(in range: ClosedRange<Int>?) -> Schema {
        let whole = Schema.type("integer")
        let bounded = range.map {
            whole.adding("minimum", .number($0.lowerBound)).adding("maximum", .number($0.upperBound))
        }
        let typed = range.map { $0.count <= 100 ? $0.map(String.init).joined(separator: "|") : "[0-9]+" } ?? "-?[0-9]+"
        return .either([bounded ?? whole, .reference("placeholder"), .matching("^(\(typed))$")])
    }

    /// A list that is written as one text: a single item, or several with `|` between them.
    var asText: Schema { .either([.matching("\\||\\{.+\\}"), .object([("allOf", .array([self, .text]))])]) }

    static func list(of item: Schema) -> Schema { Schema.type("array").adding("items", item) }

    static func map(_ properties: [(String, Schema)], required: [String] = []) -> Schema {
        let map = Schema.type("object").adding("properties", .object(properties)).adding(
            "additionalProperties", .flag(false))
        return required.isEmpty ? map : map.adding("required", .array(required.map(Schema.string)))
    }

    func adding(_ key: String, _ value: Schema) -> Schema {
        if case .object(let members) = self { .object(members + [(key, value)]) } else { self }
    }
    /// The same map with further keys.
    func allowing(_ more: [(String, Schema)]) -> Schema {
        guard case .object(let members) = self else { return self }
        return .object(
            members.map { name, value in
                guard name == "properties", case .object(let known) = value else { return (name, value) }
                return (name, .object(known + more))
            })
    }

    func described(_ summary: String) -> Schema { adding("description", .string(summary + ".")) }

    /// What fits on a line stays on one.
    func json(indent: String = "") -> String {
        func joined(_ parts: [String], _ open: String, _ close: String) -> String {
            let line = open + parts.joined(separator: ", ") + close
            return line.utf8.count < 100 && !line.contains("\n")
                ? line : "\(open)\n\(parts.map { "\(indent)  \($0)" }.joined(separator: ",\n"))\n\(indent)\(close)"
        }
        switch self {
        case .string(let text):
            return "\"" + text.replacingOccurrences(of: "\\", with: "\\\\").replacingOccurrences(of: "\"", with: "\\\"")
                + "\""
        case .number(let number): return String(number)
        case .flag(let flag): return String(flag)
        case .array(let items): return joined(items.map { $0.json(indent: indent + "  ") }, "[", "]")
        case .object(let members):
            return joined(members.map { "\"\($0)\": \($1.json(indent: indent + "  "))" }, "{", "}")
        }
    }
}
