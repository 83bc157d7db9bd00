/// Writes styles as documents hold them.
package enum StyleWriter {
    /// The value of `style` that reads back as `style`: a name, a name with properties, or parts.
    static func node(_ style: any GaugeStyle) throws(TachoError) -> Node {
        if let name = StyleRegistry.name(of: style) { return name.written() }
        let readers = (StyleReader.gauges + StyleReader.knobs).filter {
            $0.name == style.styleName && type(of: $0.blank) == type(of: style)
        }
        if let reader = readers.first, !(style is PartsStyle) || style as? PartsStyle == reader.blank as? PartsStyle {
            let changes = try DocumentWriter.entries(of: style, unlike: reader.blank, keys: reader.keys)
            return changes.isEmpty
                ? reader.name.written() : DocumentWriter.map([("name", reader.name.written())] + changes)
        }
        if let parts = style as? PartsStyle { return try PartsStyleReader.written(parts) }
        throw TachoError(
            "a document has no name for the style \(type(of: style))", hint: "give it one with Template.register(_:as:)"
        )
    }

    /// A style file that draws what the built-in style does.
    package static func source(of reader: StyleReader) throws(TachoError) -> String {
        guard let parts = PartsStyle(extending: reader.blank) else {
            throw TachoError(
                "\(reader.name) is drawn by its own code, so it has no parts to print",
                hint: "see its properties with tacho styles \(reader.name)")
        }
        let lines = block(try PartsStyleReader.written(parts).entries ?? [], indent: "")
        return (["# \(reader.name): \(reader.summary)."] + lines).joined(separator: "\n")
    }

    /// Each part has a line of its own, and a group's parts stand under it.
    private static func block(_ entries: [Node.Entry], indent: String) -> [String] {
        entries.flatMap { entry -> [String] in
            let head = "\(indent)\(entry.key):"
            switch entry.key {
            case "parts": return [head] + (entry.value.items ?? []).flatMap { lines(of: $0, indent: indent + "  ") }
            case "defaults": return [head] + block(entry.value.entries ?? [], indent: indent + "  ")
            case "tracks":
                return [head]
                    + (entry.value.items ?? []).map {
                        "\(indent)  \(flow($0["name"] ?? $0)): \(flow($0.keeping { $0 != "name" }))"
                    }
            default: return ["\(head) \(flow(entry.value))"]
            }
        }
    }

    private static func lines(of part: Node, indent: String) -> [String] {
        guard let entry = part.entries?.first else { return [] }
        guard entry.value["parts"] != nil else { return ["\(indent)- \(entry.key): \(flow(entry.value))"] }
        return ["\(indent)- \(entry.key):"] + block(entry.value.entries ?? [], indent: indent + "    ")
    }

    private static func flow(_ node: Node) -> String {
        switch node.content {
        case .null: return "null"
        case .list(let items): return "[" + items.map(flow).joined(separator: ", ") + "]"
        case .map(let entries):
            return "{" + entries.map { "\($0.key): \(flow($0.value))" }.joined(separator: ", ") + "}"
        case .text(let text):
            let isWord =
                !text.isEmpty && text != "null"
                && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") }
            let escaped = text.replacingOccurrences(of: "\\", with: "\\\\").replacingOccurrences(of: "\"", with: "\\\"")
            return node.isBareNumber || isWord ? text : "\"\(escaped)\""
        }
    }
}

extension FacePoint: WrittenValue { func written() -> Node { DocumentWriter.list([x.written(), y.written()]) } }

struct WrittenStyle: WrittenValue {
    let style: any GaugeStyle

    func written() throws(TachoError) -> Node { try StyleWriter.node(style) }
}
