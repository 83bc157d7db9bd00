/// Repeats tiles and sections for the values of variables, chooses among the sections, and fills in their texts.
struct TileRepeater {
    /// One tile of a report.
    struct Copy {
        var node: Node
        /// Its place among the document's tiles.
        let index: Int
        let scope: Variables.Scope
    }

    static let tileLimit: Int = 10_000
    /// The keys in which variables are replaced, outside queries.
    private static let textKeys: [String] = [
        "title", "subtitle", "header", "footer", "heading", "text", "label", "caption",
    ]

    let variables: Variables
    let job: QueryJob
    private var copies: [Copy] = []
    private var nodeCount: Int = 0

    init(variables: Variables, job: QueryJob) {
        self.variables = variables
        self.job = job
    }

    mutating func copies(of tiles: [Node]) throws(DocumentError) -> [Copy] {
        let starts = tiles.indices.filter { $0 == 0 || tiles[$0]["heading"] != nil }
        let patterns = job.settings.sections.map(SeriesPattern.init)
        var unmatched = patterns
        var headings: [String] = []
        for (start, end) in zip(starts, starts.dropFirst() + [tiles.count]) {
            let heading = tiles[start]["heading"]
            for scope in heading == nil ? [[:]] : try scopes(of: tiles[start], at: start, in: [:]) {
                if !patterns.isEmpty {
                    guard let heading, let written = heading.text else { continue }
                    let title = try variables.text(written, at: heading.place, in: scope)
                    try count(heading)
                    headings.append(title)
                    unmatched.removeAll { $0.matches(title) }
                    guard patterns.contains(where: { $0.matches(title) }) else { continue }
                }
                for index in start..<end {
                    let isHeading = heading != nil && index == start
                    for inner in isHeading ? [scope] : try scopes(of: tiles[index], at: index, in: scope) {
                        try add(tiles[index], at: index, in: inner)
                    }
                }
            }
        }
        guard let miss = unmatched.first else { return copies }
        throw DocumentError(
            at: Place(setting: .sections, isOverride: true), "no heading matches \(miss.text.quoted)",
            hint: Suggestion.hint(for: miss.text, among: headings))
    }

    /// The map `node` with the values in its texts. They never become placeholders.
    func filled(_ node: Node, in scope: Variables.Scope = [:]) throws(DocumentError) -> Node {
        guard node.entries != nil, !job.variables.isEmpty else { return node }
        var map = node
        for key in Self.textKeys + ["series"] {
            guard let value = node[key] else { continue }
            map[key] = try value.replacingTexts(under: key) { text, place, owner throws(DocumentError) in
                try key == "series" && owner != "label"
                    ? variables.plain(text, at: place, in: scope)
                    : variables.text(text, at: place, in: scope, escape: Placeholders.escaped)
            }
        }
        if let defaults = node["defaults"] { map["defaults"] = try filled(defaults, in: scope) }
        return map
    }

    private mutating func add(_ tile: Node, at index: Int, in scope: Variables.Scope) throws(DocumentError) {
        guard copies.count < Self.tileLimit else {
            throw DocumentError(
                at: tile.place, "with their repeats, the tiles are more than the limit of \(Self.tileLimit.grouped)",
                hint: "choose fewer values with \(setting: .variables), or fewer sections with \(setting: .sections)")
        }
        try count(tile)
        let node = tile["repeat"] == nil ? tile : tile.keeping { $0 != "repeat" }
        copies.append(Copy(node: try filled(node, in: scope), index: index, scope: scope))
    }

    private mutating func count(_ node: Node) throws(DocumentError) {
        nodeCount += node.nodeCount
        guard nodeCount <= Node.countLimit else { throw .tooManyCopiedNodes(at: node.place) }
    }

    /// One for each value that `tile` is repeated for.
    private func scopes(of tile: Node, at index: Int, in outer: Variables.Scope) throws(DocumentError)
        -> [Variables.Scope]
    {
        guard let key = tile["repeat"], !key.isNull else { return [outer] }
        let name = String((key.text ?? "").drop { $0 == "$" })
        guard let choice = try variables.choice(of: name, in: outer) else {
            let hint = Suggestion.hint(for: name, among: job.variables.map(\.name)) ?? "declare it under variables"
            throw DocumentError([
                Diagnostic(
                    at: key.place, key: "tiles[\(index)].repeat", "there is no variable \(name.quoted)", hint: hint)
            ])
        }
        return choice.singles.map { outer.merging([name: $0]) { $1 } }
    }
}

extension Node {
    /// Itself and all that it holds.
    var nodeCount: Int { children.reduce(1) { $0 + $1.nodeCount } }

    /// `change` is given each text, its place and the nearest key above it, which for the node itself is `key`.
    fileprivate func replacingTexts(
        under key: String, with change: (String, Place, String) throws(DocumentError) -> String
    ) throws(DocumentError)
        -> Node
    {
        var node = self
        switch content {
        case .null: break
        case .text(let text): node.content = .text(try change(text, place, key))
        case .list(let items):
            node.content = .list(
                try items.map { item throws(DocumentError) in try item.replacingTexts(under: key, with: change) })
        case .map(var entries):
            for index in entries.indices {
                entries[index].value = try entries[index].value.replacingTexts(
                    under: entries[index].folded, with: change)
            }
            node.content = .map(entries)
        }
        return node
    }
}

extension DocumentError {
    static func tooManyCopiedNodes(at place: Place) -> DocumentError {
        DocumentError(
            at: place,
            "there are more nodes than the limit of \(Node.countLimit.grouped), counting every copy of a tile")
    }
}
