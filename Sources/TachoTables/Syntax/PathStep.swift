/// One step of a path such as `tiles[2].bands[0].color`.
package enum PathStep: Sendable {
    case key(String)
    case index(Int)

    /// Nil if `path` is not well formed.
    package static func parse(_ path: String) -> [PathStep]? {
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

    package static func write(_ steps: [PathStep]) -> String {
        steps.reduce("") { path, step in
            switch step {
            case .key(let key): path + (path.isEmpty ? "" : ".") + key
            case .index(let index): path + "[\(index)]"
            }
        }
    }

    package var foldedKey: String? { if case .key(let key) = self { key.lowercased() } else { nil } }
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
