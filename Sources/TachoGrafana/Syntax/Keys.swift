/// A map of the document that is being written, with its keys in the order in which they were first set.
struct Keys: ExpressibleByDictionaryLiteral {
    private(set) var entries: [(name: String, value: any KeyValue)] = []

    /// Those that are nil are left out.
    init(dictionaryLiteral elements: (String, (any KeyValue)?)...) {
        for (name, value) in elements { self[name] = value }
    }

    subscript(name: String) -> (any KeyValue)? {
        get { entries.first { $0.name == name }?.value }
        set {
            let index = entries.firstIndex { $0.name == name } ?? entries.count
            entries.replaceSubrange(index..<min(index + 1, entries.count), with: newValue.map { [(name, $0)] } ?? [])
        }
    }

    var isEmpty: Bool { entries.isEmpty }

    func keeping(_ names: [String]) -> Keys {
        var kept = self
        kept.entries.removeAll { !names.contains($0.name) }
        return kept
    }

    func removing(_ name: String) -> Keys {
        var rest = self
        rest[name] = nil
        return rest
    }

    static func + (lower: Keys, upper: Keys) -> Keys {
        upper.entries.reduce(into: lower) { $0[$1.name] = $1.value }
    }
}

/// What a key of the document may hold.
protocol KeyValue {
    /// `place` is where in the dashboard it comes from, which is what messages then name.
    func node(at place: Place) -> Node
}

/// The value that takes back what a tile or an earlier override has set.
struct Null: KeyValue {
    func node(at place: Place) -> Node { Node(.null, at: place) }
}

extension Keys: KeyValue {
    func node(at place: Place) -> Node {
        Node(.map(entries.map { Node.Entry($0.name, $0.value.node(at: place)) }), at: place)
    }
}

extension Node: KeyValue {
    func node(at place: Place) -> Node { self }
}

extension String: KeyValue {
    func node(at place: Place) -> Node { Node(.text(self), at: place) }

    fileprivate func bareNode(at place: Place) -> Node {
        var node = node(at: place)
        node.isBareNumber = true
        return node
    }
}

extension Double: KeyValue {
    func node(at place: Place) -> Node { typed.bareNode(at: place) }
}

extension Int: KeyValue {
    func node(at place: Place) -> Node { description.bareNode(at: place) }
}

extension Bool: KeyValue {
    func node(at place: Place) -> Node { description.bareNode(at: place) }
}

extension Array: KeyValue where Element: KeyValue {
    func node(at place: Place) -> Node { Node(.list(map { $0.node(at: place) }), at: place) }

    var unlessEmpty: Self? { isEmpty ? nil : self }
    /// One item stands by itself.
    var shortest: (any KeyValue)? { count == 1 ? self[0] : unlessEmpty }
}

extension Bool {
    /// For a key that is false unless it is written.
    var ifTrue: Bool? { self ? true : nil }
}

extension (any KeyValue)? {
    func isSame(as other: Self) -> Bool {
        let place = Place(source: "")
        return (self ?? Null()).node(at: place).isSame(as: (other ?? Null()).node(at: place))
    }
}
