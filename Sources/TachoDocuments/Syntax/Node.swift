/// JSON, YAML, a flag or a table's cell, before any key has given it a type.
struct Node: Sendable {
    struct Entry: Sendable {
        let key: String
        /// Keys match in any letter case.
        let folded: String
        let place: Place
        var value: Node

        init(_ key: String, _ value: Node, at place: Place? = nil) {
            (self.key, folded, self.value, self.place) = (key, key.lowercased(), value, place ?? value.place)
        }
    }

    enum Content: Sendable {
        case null
        /// A table's cell brings the table's way of settling a decimal mark.
        case text(String, DecimalJudge? = nil)
        case list([Node])
        case map([Entry])
    }

    static let depthLimit: Int = 64
    static let countLimit: Int = 1_000_000

    var content: Content
    var place: Place

    init(_ content: Content, at place: Place) { (self.content, self.place) = (content, place) }

    var text: String? { if case .text(let text, _) = content { text } else { nil } }
    var items: [Node]? { if case .list(let items) = content { items } else { nil } }
    var entries: [Entry]? { if case .map(let entries) = content { entries } else { nil } }
    var isNull: Bool { if case .null = content { true } else { false } }
    var isBlank: Bool { isNull || text?.isEmpty == true }

    /// The value of a key, which must be given in lower case.
    subscript(key: String) -> Node? {
        get { entries?.first { $0.folded == key }?.value }
        set {
            var entries = entries ?? []
            if let index = entries.firstIndex(where: { $0.folded == key }) {
                if let newValue { entries[index].value = newValue } else { entries.remove(at: index) }
            } else if let newValue {
                entries.append(Entry(key, newValue))
            }
            content = .map(entries)
        }
    }

    func keeping(_ isKept: (String) -> Bool) -> Node {
        Node(.map((entries ?? []).filter { isKept($0.folded) }), at: place)
    }

    /// Another piece of the same text, in the same place.
    func with(text: some StringProtocol) -> Node {
        guard case .text(_, let judge) = content else { return Node(.text(text.trimmed), at: place) }
        return Node(.text(text.trimmed, judge), at: place)
    }

    /// The same tree with `place` throughout.
    func placed(at place: Place) -> Node {
        switch content {
        case .list(let items): Node(.list(items.map { $0.placed(at: place) }), at: place)
        case .map(let entries): Node(.map(entries.map { Entry($0.key, $0.value.placed(at: place)) }), at: place)
        default: Node(content, at: place)
        }
    }
}

extension DocumentError {
    static func tooDeep(at place: Place) -> DocumentError {
        DocumentError(at: place, "the nesting is deeper than the limit of \(Node.depthLimit)")
    }

    static func tooManyNodes(at place: Place) -> DocumentError {
        DocumentError(
            at: place,
            "there are more nodes than the limit of \(Node.countLimit.grouped), counting every use of an alias")
    }

    /// Throws if two of `entries` have one key.
    static func requireDistinct(_ entries: [Node.Entry]) throws(DocumentError) {
        var first: [String: Place] = [:]
        for entry in entries {
            guard let earlier = first.updateValue(entry.place, forKey: entry.folded) else { continue }
            throw DocumentError(
                at: entry.place, "the key \(entry.key.quoted) is repeated",
                hint: "it is also on line \(earlier.line ?? 1); keep one")
        }
    }
}
