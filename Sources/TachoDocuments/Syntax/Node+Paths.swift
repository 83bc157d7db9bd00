/// One step of a path such as `tiles[2].bands[0].color`.
enum PathStep: Sendable {
    case key(String)
    case index(Int)

    /// Nil if `path` is not well formed.
    static func parse(_ path: String) -> [PathStep]? {
        var steps: [PathStep] = []
        for part in path.split(separator: ".", omittingEmptySubsequences: false) {
            let pieces = part.split(separator: "[", omittingEmptySubsequences: false)
            guard !pieces[0].isEmpty else { return nil }
            steps.append(
                Int(pieces[0]).flatMap { $0 >= 0 && !steps.isEmpty ? .index($0) : nil } ?? .key(pieces[0].trimmed))
            for piece in pieces.dropFirst() {
                guard piece.last == "]", let index = Int(piece.dropLast()), index >= 0 else { return nil }
                steps.append(.index(index))
            }
        }
        return steps.count <= Node.depthLimit ? steps : nil
    }

    static func write(_ steps: [PathStep]) -> String {
        steps.reduce("") { path, step in
            switch step {
            case .key(let key): path + (path.isEmpty ? "" : ".") + key
            case .index(let index): path + "[\(index)]"
            }
        }
    }

    var foldedKey: String? { if case .key(let key) = self { key.lowercased() } else { nil } }
}

extension Node {
    /// The deepest node along `path` that exists, or nil if not even the first step does.
    func nearest(along path: some Sequence<PathStep>) -> Node? {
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
