/// Writes values as the nodes that read back as them, by the same keys that read them.
enum DocumentWriter {
    private static let place: Place = Place(source: "")

    static let null: Node = Node(.null, at: place)

    static func text(_ text: String) -> Node { Node(.text(text), at: place) }
    static func list(_ items: [Node]) -> Node { Node(.list(items), at: place) }
    static func map(_ entries: [(String, Node)]) -> Node { Node(.map(entries.map { Node.Entry($0, $1) }), at: place) }

    /// A number or a truth value, which stands without quotes.
    static func bare(_ word: String) -> Node {
        var node = text(word)
        node.isBareNumber = true
        return node
    }

    /// `value` in the form that its type is read in.
    static func node(_ value: Any) throws(TachoError) -> Node {
        if let own = value as? any WrittenValue { return try own.written() }
        if let keyed = value as? any KeyedValue { return try keyed.writtenKeys() }
        if let name = (value as? any NamedValue)?.writtenName { return text(name) }
        throw TachoError("a document has no way to write this \(type(of: value))")
    }

    /// The keys in which `root` differs from `blank`, and those that are required.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    static func entries<Root>(of root: Root, unlike blank: Root, keys: KeyTable<Root>) throws(TachoError) -> [(
        String, Node
    )] {
        var entries: [(String, Node)] = []
        for key in keys.keys {
            guard let get = key.get else { continue }
            do throws(TachoError) {
                let written = try node(get(root))
                guard !written.isNull else { continue }
                let usual = keys.required.contains(key.name) ? null : try node(get(blank))
                if !written.isSame(as: usual) { entries.append((key.name, written)) }
            } catch {
                throw error.under(key.name)
            }
        }
        return entries
    }

    /// The text of a JSON document.
    static func json(_ entries: [(String, Node)]) throws(TachoError) -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        let document = map([("version", bare(String(Template.version)))] + entries)
        do { return String(decoding: try encoder.encode(EncodedNode(node: document)), as: UTF8.self) + "\n" } catch {
            throw TachoError("a number that is not finite cannot be written")
        }
    }
}

/// A type that is not written simply as its keys or its name.
protocol WrittenValue {
    func written() throws(TachoError) -> Node
}

extension KeyedValue {
    fileprivate func writtenKeys() throws(TachoError) -> Node {
        DocumentWriter.map(try DocumentWriter.entries(of: self, unlike: Self.blank, keys: Self.keys))
    }
}

extension NamedValue {
    fileprivate var writtenName: String? {
        Self.choices.first { ($0.value as? AnyHashable) == (self as? AnyHashable) }?.name
    }
}

private struct EncodedNode: Encodable {
    let node: Node

    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch node.content {
        case .null: try container.encodeNil()
        case .list(let items): try container.encode(items.map(EncodedNode.init))
        case .map(let entries):
            try container.encode(Dictionary(entries.map { ($0.key, EncodedNode(node: $0.value)) }) { $1 })
        case .text(let text) where !node.isBareNumber: try container.encode(text)
        case .text(let word):
            if let truth = Bool(word) {
                try container.encode(truth)
            } else {
                try container.encode(Double(word) ?? .nan)
            }
        }
    }
}
