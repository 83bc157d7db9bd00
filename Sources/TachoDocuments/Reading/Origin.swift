/// Where the settings of an instrument or dashboard were written, so that what is found later can be placed.
struct Origin: Sendable {
    /// What a problem with these keys is measured against.
    private static let rangeKeys: [String] = ["min", "max", "scale"]

    /// Makes ``node``. Few tiles ever have a message to place, so their keys are put together only then.
    private var makeNode: @Sendable () -> Node
    /// What the document calls it, like `tiles[2]`; empty for the document itself.
    var path: [PathStep] = []
    /// The row that filled it.
    var row: Place?
    /// Those of its tiles, or of a report's dashboards.
    var children: [Origin] = []

    init(at place: Place, children: [Origin]) {
        makeNode = { .map(at: place) }
        self.children = children
    }

    /// `place` is where the map of `settings` is written.
    init<Root>(
        _ settings: Settings<Root>, at place: Place, path: [PathStep] = [], row: Place? = nil, children: [Origin] = []
    ) {
        makeNode = { settings.node(at: place) }
        self.path = path
        self.row = row
        self.children = children
    }

    /// The keys as they were read: document, cells and flags together.
    var node: Node { makeNode() }

    /// The same origin with the keys of `settings` too, which stand in the same map.
    func adding<Root>(_ settings: Settings<Root>) -> Origin {
        guard !settings.isEmpty else { return self }
        var origin = self
        origin.makeNode = { [makeNode] in
            let node = makeNode()
            return node.merging(settings.node(at: node.place))
        }
        return origin
    }

    /// The origin of a dashboard that has this instrument's page, and `tiles`.
    func page(of tiles: [Origin]) -> Origin {
        var origin = Origin(at: node.place, children: tiles)
        origin.makeNode = { node.keeping(DashboardKeys.layout.has) }
        return origin
    }

    /// A warning that drawing raised, under the key and at the place where its cause was written.
    func place(_ warning: TachoWarning) -> Diagnostic {
        warning.isGeneral ? Diagnostic(warning) : placeInChild(Diagnostic(warning))
    }

    /// An error that drawing raised. One about a tile is placed; any other is about the output.
    func place(_ error: TachoError) -> Diagnostic {
        let steps = error.problem.path
        let isOwn = child(at: steps) != nil || node.nearest(along: steps) != nil
        return isOwn ? placeInChild(Diagnostic(error)) : Diagnostic(error)
    }

    /// A problem with one of its own keys, which stays as it is.
    func placeOwn(_ found: Diagnostic, followsValue: Bool = false) -> Diagnostic {
        var diagnostic = found
        let node = node
        let steps = found.problem.path
        // A fault of the range may lie with either end, and only one of them may be written down.
        let written = node.nearest(along: steps) ?? (steps == [.key("max")] ? node["min"] : nil)
        diagnostic.place = written?.place ?? row ?? node.place
        guard let written, written.place.column == nil else { return diagnostic }
        var causes = [written]
        let first = steps.first?.foldedKey ?? ""
        if Self.rangeKeys.contains(first)
            || (KeyIndex.traits(of: first).contains(.onScale) && (!found.isError || followsValue))
        {
            causes += (Self.rangeKeys + (followsValue ? ["value"] : [])).compactMap { node[$0] }
        }
        if first == "style" || first == "bands" { causes += [node.nearest(along: steps.dropLast())].compactMap { $0 } }
        if causes.contains(where: \.holdsCell) { diagnostic.row = row }
        return diagnostic
    }

    private func placeInChild(_ found: Diagnostic) -> Diagnostic {
        let steps = found.problem.path
        guard let child = child(at: steps) else {
            return placeOwn(found).under(path)
        }
        var inner = found
        inner.problem.path.removeFirst(2)
        return child.placeInChild(inner)
    }

    private func child(at steps: [PathStep]) -> Origin? {
        guard steps.count >= 2, ["tiles", "dashboards"].contains(steps[0].foldedKey), case .index(let index) = steps[1]
        else { return nil }
        return children.indices.contains(index) ? children[index] : nil
    }
}

extension Node {
    /// Whether it is a cell, or one went into it or into anything that it holds.
    fileprivate var holdsCell: Bool {
        place.isFromData || children.contains(where: \.holdsCell)
    }
}
