/// JSON, YAML, a flag or a table's cell, before any key has given it a type.
package struct Node: Sendable {
    package struct Entry: Sendable {
        package let key: String
        /// Keys match in any letter case.
        package let folded: String
        package let place: Place
        package var value: Node

        package init(_ key: String, _ value: Node, at place: Place? = nil) {
            (self.key, folded, self.value, self.place) = (key, key.foldedKey, value, place ?? value.place)
        }
    }

    package enum Content: Sendable {
        case null
        case text(String)
        case list([Node])
        case map([Entry])
    }

    package static let depthLimit: Int = PathStep.depthLimit
    package static let countLimit: Int = 1_000_000

    package var content: Content
    package var place: Place
    /// Whether it is a number in JSON's or a workbook's own syntax, which always has a decimal point.
    package var isBareNumber: Bool = false

    package init(_ content: Content, at place: Place) { (self.content, self.place) = (content, place) }

    package var text: String? { if case .text(let text) = content { text } else { nil } }
    package var items: [Node]? { if case .list(let items) = content { items } else { nil } }
    package var entries: [Entry]? { if case .map(let entries) = content { entries } else { nil } }
    package var isNull: Bool { if case .null = content { true } else { false } }
    package var isBlank: Bool { isNull || text?.isEmpty == true }

    /// The value of a key, which must be given in lower case.
    package subscript(key: String) -> Node? {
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

    package func keeping(_ isKept: (String) -> Bool) -> Node {
        Node(.map((entries ?? []).filter { isKept($0.folded) }), at: place)
    }

    /// Another piece of the same text, in the same place.
    package func with(text: some StringProtocol) -> Node {
        var piece = self
        piece.content = .text(text.trimmed)
        return piece
    }

    /// Whether both say the same, wherever they stand.
    package func isSame(as other: Node) -> Bool {
        switch (content, other.content) {
        case (.null, .null): true
        case (.text(let own), .text(let theirs)): own == theirs
        case (.list(let own), .list(let theirs)): own.elementsEqual(theirs) { $0.isSame(as: $1) }
        case (.map(let own), .map(let theirs)):
            own.elementsEqual(theirs) { $0.key == $1.key && $0.value.isSame(as: $1.value) }
        default: false
        }
    }

    /// The same tree with `place` throughout.
    package func placed(at place: Place) -> Node {
        switch content {
        case .list(let items): return Node(.list(items.map { $0.placed(at: place) }), at: place)
        case .map(let entries): return Node(.map(entries.map { Entry($0.key, $0.value.placed(at: place)) }), at: place)
        default:
            var moved = self
            moved.place = place
            return moved
        }
    }
}

extension DocumentError {
    package static func tooDeep(at place: Place) -> DocumentError {
        DocumentError(at: place, "the nesting is deeper than the limit of \(Node.depthLimit)")
    }

    package static func tooManyNodes(at place: Place) -> DocumentError {
        DocumentError(
            at: place,
            "there are more nodes than the limit of \(Node.countLimit.grouped), counting every use of an alias")
    }

    /// Throws if two of `entries` have one key.
    package static func requireDistinct(_ entries: [Node.Entry], inAnyCase: Bool = true) throws(DocumentError) {
        var first: [String: Place] = [:]
        for entry in entries {
            guard let earlier = first.updateValue(entry.place, forKey: inAnyCase ? entry.folded : entry.key) else {
                continue
            }
            throw DocumentError(
                at: entry.place, "the key \(entry.key.quoted) is repeated",
                hint: "it is also on line \(earlier.line ?? 1); keep one")
        }
    }
}

extension String {
    /// In lower case, and with plain letters for their full-width and other variant forms.
    fileprivate var foldedKey: String {
        (utf8.allSatisfy { $0 < 0x80 } ? self : precomposedStringWithCompatibilityMapping).lowercased()
    }
}

extension Node {
    /// The deepest node along `path` that exists, or nil if not even the first step does.
    package func nearest(along path: some Sequence<PathStep>) -> Node? {
        var found: Node?
        for step in path {
            let parent = found ?? self
            let child: Node? =
                switch step {
                case .key(let key): parent[key.lowercased()]
                case .index(let index): parent.items.flatMap { index < $0.count ? $0[index] : nil }
                }
            guard let child else { break }
            found = child
        }
        return found
    }
}
