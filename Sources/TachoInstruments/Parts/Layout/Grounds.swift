/// Learns what each part lies on, so that ink is light on a dark face and dark on a light one, in any theme.
struct Grounds {
    private struct Patch {
        let bounds: Bounds
        /// For a disc or ring, the radii between which it covers.
        let radii: ClosedRange<CGFloat>?
        let color: Color
        let theme: Theme

        func covers(_ point: CGPoint) -> Bool {
            guard bounds.contains(Bounds(around: [point])) else { return false }
            return radii?.contains(point.distance(to: bounds.middle)) ?? true
        }
    }

    private var patches: [Patch] = []

    static func suit(_ leaves: inout [Leaf]) {
        var grounds = Grounds()
        for index in leaves.indices {
            grounds.suit(&leaves[index])
            grounds.add(leaves[index])
        }
    }

    private func suit(_ leaf: inout Leaf) {
        guard let patch = patches.last(where: { $0.covers(leaf.heart) }) else { return }
        leaf.ground = patch.color
        // A shape's `card` is the theme's, whatever bezel it lies in.
        if leaf.part.kind != .shape { leaf.theme = patch.theme }
        for index in leaf.children.indices {
            leaf.children[index].ground = patch.color
            leaf.children[index].theme = patch.theme
        }
    }

    private mutating func add(_ leaf: Leaf) {
        let part = leaf.part
        guard part.kind == .shape, !leaf.moves, !leaf.isLive, part.opacity ?? 1 > 0.6, let shape = part.shape,
            let paint = leaf.areaPaint, let tone = paint.tone(in: leaf.theme), tone.alpha > 0.6
        else { return }
        var radii: ClosedRange<CGFloat>?
        if case .circle(let radius) = shape.kind { radii = 0...radius * leaf.scale }
        if case .ring(let radius, let width) = shape.kind {
            radii = (radius - width) * leaf.scale...radius * leaf.scale
        }
        var bounds = shape.outline().applying(leaf.transform).bounds
        if let radii { bounds = Bounds(around: [leaf.position]).grown(by: radii.upperBound) }
        let color = tone.mixed(with: leaf.ground, by: part.tint ?? 0).withAlphaComponent(1)
        // Ink that cannot be seen on the theme's own card is the theme's fault, and is warned of.
        let isCard = paint.chosen(for: leaf.theme) == .color(.card)
        patches.append(
            Patch(
                bounds: bounds, radii: radii, color: isCard ? tone : color,
                theme: isCard ? leaf.theme : leaf.theme.suited(to: color)))
    }
}

extension Leaf {
    /// A point that stands for the whole part.
    fileprivate var heart: CGPoint {
        if let box { return box.middle }
        guard part.needsTrack || part.along != nil, let track else { return position }
        let inset: CGFloat =
            switch part.kind {
            case .ticks: length(part.length, or: 8) / 2
            case .numbers: length(part.size, or: 12) / 2 * (offset > 0 ? -1 : 1)
            case .needle: track.circle.map { $0.radius - length(part.length ?? $0.radius / scale) * 0.75 } ?? 0
            default: 0
            }
        return track.point(at: 0.5, offset: -inset)
    }

    /// What a shape is filled with. One that has only a stroke is not filled.
    var areaPaint: Part.Paint? { part.paint ?? (part.stroke == nil ? .color(.track) : nil) }
}

extension Bounds {
    var middle: CGPoint { CGPoint(x: (minX + maxX) / 2, y: (minY + maxY) / 2) }
}
