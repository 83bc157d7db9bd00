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
    static func orPlaceholder(_ schema: Schema) -> Schema { .either([schema, .reference("placeholder")]) }
    static func names(_ names: [String]) -> Schema {
        .orPlaceholder(.object([("enum", .array(names.map(Schema.string)))]))
    }
    static func list(of item: Schema) -> Schema { Schema.type("array").adding("items", item) }

    static func map(_ properties: [(String, Schema)], required: [String] = []) -> Schema {
        let map = Schema.type("object").adding("properties", .object(properties)).adding(
            "additionalProperties", .flag(false))
        return required.isEmpty ? map : map.adding("required", .array(required.map(Schema.string)))
    }

    func adding(_ key: String, _ value: Schema) -> Schema {
        if case .object(let members) = self { .object(members + [(key, value)]) } else { self }
    }
    func described(_ summary: String) -> Schema { adding("description", .string(summary)) }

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
