extension Node {
    /// Puts `value` at `path`, making maps on the way. Returns false for an index past the end of its list.
    mutating func set(_ value: Node, at path: ArraySlice<PathStep>) -> Bool {
        switch path.first {
        case nil: self = value
        case .key(let key):
            var entries = expanded.entries ?? []
            let index = entries.firstIndex { $0.folded == key.lowercased() } ?? entries.count
            if index == entries.count { entries.append(Entry(key, Node(.null, at: value.place))) }
            let old = entries[index].value
            guard entries[index].value.set(value, at: path.dropFirst()) else { return false }
            // `--set style.needleWidth=2 --style classic` keeps both.
            if path.count == 1, old.entries != nil, Self.namedKeys.contains(key.lowercased()) {
                entries[index].value = old.merging(value.expanded)
            }
            content = .map(entries)
        case .index(let index):
            var items = items ?? []
            if index == items.count { items.append(Node(.null, at: value.place)) }
            guard index < items.count, items[index].set(value, at: path.dropFirst()) else { return false }
            content = .list(items)
        }
        return true
    }

    /// Keys whose value may be a bare name, short for `{name: …}`.
    private static let namedKeys: Set<String> = ["style", "theme", "page"]

    /// A bare name as a map.
    var expanded: Node { text == nil ? self : Node(.map([Entry("name", self)]), at: place) }

    /// This map under `upper`: maps merge, and everything else is replaced.
    func merging(_ upper: Node) -> Node {
        guard var entries, let newer = upper.entries else { return upper }
        if newer.isEmpty { return self }
        // No map of ours has this many keys, and looking each up in the other would take too long.
        if entries.count > 1000 || newer.count > 1000 { return Node(.map(entries + newer), at: place) }
        for entry in newer {
            guard let index = entries.firstIndex(where: { $0.folded == entry.folded }) else {
                entries.append(entry)
                continue
            }
            var lower = entries[index].value
            var value = entry.value
            if Self.namedKeys.contains(entry.folded) { (lower, value) = (lower.expanded, value.expanded) }
            switch entry.folded {
            case "style": lower = StyleReader.settings(of: lower, thatSuit: value["name"]?.text)
            case "scale": lower = Node(.null, at: place)
            case "ticks" where value["step"] != nil: lower["values"] = nil
            case "page" where value["name"] != nil || value["size"] != nil:
                lower = lower.keeping { $0 != "name" && $0 != "size" }
            default: break
            }
            entries[index].value = lower.merging(value)
        }
        return Node(.map(entries), at: place)
    }
}
