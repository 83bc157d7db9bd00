extension RunningText: DocumentValue {
    private static let keys: KeyTable<RunningText> = KeyTable([
        Key("left", \.left, "The text at the left"), Key("center", \.center, "The text in the middle"),
        Key("right", \.right, "The text at the right"),
    ])

    /// A text as a map.
    static func expanded(_ node: Node) -> Node {
        guard let text = node.text else { return node }
        let isNone = ["none", "false"].contains(text.trimmed.lowercased())
        return Node(.map(isNone ? [] : [Node.Entry("left", node)]), at: node.place)
    }

    static func read(_ node: Node, with reader: Reader) -> RunningText? {
        var text = RunningText()
        return reader.read(expanded(node), into: &text, keys: keys) ? text : nil
    }

    static var schema: Schema { .either([.text, keys.schema]) }
}

/// A dashboard's logo, and what is said for it.
struct Logo: KeyedValue {
    var image: Image?
    var alt: String?

    static let blank: Logo = Logo()
    static let shortKey: String? = "file"
    static let keys: KeyTable<Logo> = KeyTable([
        Key("file", \.image, "A PNG, JPEG or SVG file, relative to the document"),
        Key("alt", \.alt, "What a screen reader says for it"),
    ])

    /// A file's name as a map.
    static func expanded(_ node: Node) -> Node {
        node.expanded(as: "file")
    }

    /// `none` takes away a logo that the document has.
    static func read(_ node: Node, with reader: Reader) -> Logo? {
        expanded(node)["file"]?.text == "none" ? blank : readKeys(node, with: reader)
    }
}

/// What a dashboard's tiles are fitted to.
enum Fit: String, CaseIterable, NamedValue {
    case page, none
    static let kind: String = "fit"
}

extension TileOrder: NamedValue {
    static let kind: String = "tile order"
    static var choices: [(name: String, value: TileOrder)] { all.map { ($0.name, $0) } }
}

/// The value of `list` in a tile of alarms.
enum AlarmListing: String, CaseIterable, NamedValue {
    case summary, all

    static let kind: String = "kind of list"
}

/// The value of a tile's `alarms` or `signature`, which only says what kind of tile it is.
struct TileSwitch: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> TileSwitch? {
        guard node.entries?.isEmpty != true else { return TileSwitch() }
        guard let isOn = Bool.read(node, with: reader) else { return nil }
        if !isOn { reader.report(at: node.place, "expected true", hint: "for no such tile, leave it out") }
        return isOn ? TileSwitch() : nil
    }

    static var schema: Schema { .either([Bool.schema, .type("null")]) }
}

extension RunningText: WrittenValue {
    func written() throws(TachoError) -> Node {
        guard self != .blank else { return "none".written() }
        return DocumentWriter.map(try DocumentWriter.entries(of: self, unlike: .blank, keys: Self.keys))
    }
}
