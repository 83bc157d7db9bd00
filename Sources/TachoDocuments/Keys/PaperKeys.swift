extension Paper: DocumentValue {
    private struct Draft {
        var paper: Paper = .a4
        var isLandscape: Bool?
    }

    private static let keys: KeyTable<Draft> = KeyTable([
        sizeKey("size", "A paper's name, or a size like `210x297mm`"), sizeKey("name", "The same as `size`"),
        Key("landscape", \.isLandscape, "Whether the long side runs across"),
        Key(
            "margin", \.paper.margin,
            "The blank border, like `12mm`, which is the default. A bare number is millimetres"),
    ])

    private static var sizeSchema: Schema { .either([.names(named.map(\.name)), .type("string")]) }

    private static func sizeKey(_ name: String, _ summary: String) -> Key<Draft> {
        Key(name, summary, schema: sizeSchema) { draft, node, reader in
            let paper = reader.scalar(node, "a paper size") { text -> Paper? in
                if let known = named.first(where: { $0.name == text.trimmed.lowercased() }) { return known.paper }
                guard text.first?.isNumber == true,
                    case (let width, let height?) = try SizeParser.size(text, bare: .points(1))
                else {
                    throw TachoError(
                        "unknown paper size \(text.quoted)",
                        hint: "use \(named.map(\.name).joined(separator: ", ")), or a size like 210x297mm")
                }
                return Paper(
                    width: width, height: height,
                    margin: .points(min(Length.millimeters(12).points, min(width.points, height.points) * 0.08)))
            }
            draft.paper = paper ?? draft.paper
        }
    }

    static func read(_ node: Node, with reader: Reader) -> Paper? {
        var draft = Draft()
        guard reader.read(node.expanded, into: &draft, keys: keys) else { return nil }
        let turned = draft.paper.landscape
        return draft.isLandscape.map {
            $0 ? turned : Paper(width: turned.height, height: turned.width, margin: turned.margin)
        } ?? draft.paper
    }

    static var schema: Schema { .either([sizeSchema, keys.schema]) }
}
