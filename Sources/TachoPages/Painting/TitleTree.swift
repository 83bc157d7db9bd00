/// A dashboard's titles as a tree of their ``NameParts``, which shows where they differ.
///
/// A title that must be shortened keeps those parts. Beside `pond_temp_deep` and `pond_temp_top`, the first becomes
/// `pond_…deep` and then `…deep`.
struct TitleTree: Sendable {
    /// Ever shorter versions of a title, of which the first is the title itself.
    struct Versions {
        /// It is the same for titles that start alike, and can spare the same parts.
        struct Family: Hashable {
            fileprivate let start: Substring?
            fileprivate let partCount: Int
            /// The indices of the parts that may go, in the order in which they do.
            fileprivate let spare: [Int]
        }

        fileprivate let parts: [Substring]
        let family: Family

        var count: Int { family.spare.count + 1 }

        func text(_ index: Int) -> String {
            let dropped = Set(family.spare.prefix(index))
            return parts.indices.map { index -> Substring in
                guard dropped.contains(index) else { return parts[index] }
                return dropped.contains(index - 1) ? "" : "…"
            }.joined()
        }
    }

    /// Shorter titles are never cut where instruments are large enough to read, so they need no tree.
    private static let shortestCut: Int = 24

    /// For each node, where each next part leads. The root is first.
    private var branches: [[Substring: Int]] = [[:]]

    init(_ titles: [String]) {
        guard titles.contains(where: { $0.utf8.count >= Self.shortestCut }) else { return }
        for title in titles {
            var node = 0
            for part in NameParts.of(title) {
                if branches[node][part] == nil {
                    branches[node][part] = branches.count
                    branches.append([:])
                }
                node = branches[node][part] ?? 0
            }
        }
    }

    func versions(of title: String) -> Versions {
        let parts = NameParts.of(title)
        return Versions(
            parts: parts, family: .init(start: parts.first, partCount: parts.count, spare: spareParts(among: parts)))
    }

    /// The parts at which no other title branches off from this one, in the order in which they go: the last first.
    private func spareParts(among parts: [Substring]) -> [Int] {
        var spare: [Int] = []
        var node: Int? = 0
        for (index, part) in parts.enumerated() {
            let choices = node.map { branches[$0] } ?? [:]
            if choices.count <= 1 { spare.append(index) }
            node = choices[part]
        }
        // A title that is the start of another, or the only one, would otherwise lose everything.
        return (spare.count == parts.count ? Array(spare.dropFirst()) : spare).reversed()
    }
}
