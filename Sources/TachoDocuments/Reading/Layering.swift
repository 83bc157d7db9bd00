// A tile lies over `defaults`, a column over the document, and a flag over all. Each key says how it is laid over.
extension Node {
    /// No map of ours has this many keys, and looking each up in another would take too long.
    private static let mergeLimit: Int = 1000

    /// This value of the key `name` under a later one.
    func layered(under upper: Node, as name: String) -> Node { KeyIndex.layering[name]?(self, upper) ?? merging(upper) }

    /// This map under `upper`: maps merge, and everything else is replaced.
    func merging(_ upper: Node) -> Node {
        guard var entries, let newer = upper.entries else { return upper }
        if newer.isEmpty { return self }
        if max(entries.count, newer.count) > Self.mergeLimit { return Node(.map(entries + newer), at: place) }
        for entry in newer {
            if let index = entries.firstIndex(where: { $0.folded == entry.folded }) {
                entries[index].value = entries[index].value.merging(entry.value)
            } else {
                entries.append(entry)
            }
        }
        return Node(.map(entries), at: place)
    }

    /// Puts `value` at `path`, making maps on the way. Returns false for an index past the end of its list.
    ///
    /// `isOwner` is true for an instrument, a dashboard, its defaults or a tile, as opposed to a map inside one.
    mutating func set(_ value: Node, at path: ArraySlice<PathStep>, isOwner: Bool = true) -> Bool {
        switch path.first {
        case nil: self = value
        case .key(let key):
            let folded = key.lowercased()
            var entries = expanded.entries ?? []
            let index = entries.firstIndex { $0.folded == folded } ?? entries.count
            if index == entries.count { entries.append(Entry(key, Node(.null, at: value.place))) }
            let old = entries[index].value
            let leadsToOwner = isOwner && (folded == "defaults" || folded == "tiles")
            guard entries[index].value.set(value, at: path.dropFirst(), isOwner: leadsToOwner) else { return false }
            // Setting `style.needleWidth` and then `style` to a name keeps both.
            if isOwner, path.count == 1, old.entries != nil, KeyIndex.traits(of: folded).contains(.takesName) {
                entries[index].value = old.merging(value.expanded)
            }
            content = .map(entries)
        case .index(let index):
            var items = items ?? []
            if index == items.count { items.append(Node(.null, at: value.place)) }
            guard index < items.count, items[index].set(value, at: path.dropFirst(), isOwner: isOwner) else {
                return false
            }
            content = .list(items)
        }
        return true
    }
}

extension [Node] {
    /// The values of the key `name`, from the lowest up, as one.
    func layered(as name: String) -> Node? { reduce(nil) { $0?.layered(under: $1, as: name) ?? $1 } }
}
