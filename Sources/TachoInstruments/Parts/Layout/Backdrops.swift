/// Learns what each part lies on, so that ink is light on a dark face and dark on a light one, in any theme.
struct Backdrops {
    /// A shape that other parts may lie on.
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

    /// A shape that is no more opaque than this is a tint or a glass, and what lies under it still counts.
    private static let leastOpacity: Double = 0.6

    private var patches: [Patch] = []

    /// Sets the backdrop and the theme of each of `parts`, which are in the order of painting.
    static func find(for parts: [PlacedPart]) {
        var backdrops = Backdrops()
        for part in parts {
            backdrops.suit(part)
            backdrops.add(part)
        }
    }

    private func suit(_ part: PlacedPart) {
        let middle = part.kind.middle(of: part)
        guard let patch = patches.last(where: { $0.covers(middle) }) else { return }
        part.backdrop = patch.color
        // A shape's `card` is the theme's, whatever bezel it lies in.
        if !(part.kind is ShapePart) { part.theme = patch.theme }
        for (_, child) in part.children { (child.backdrop, child.theme) = (patch.color, patch.theme) }
    }

    private mutating func add(_ part: PlacedPart) {
        guard !part.moves, part.layer != .reading, part.common.opacity ?? 1 > Self.leastOpacity,
            let kind = part.kind as? ShapePart, let shape = kind.shape, let paint = kind.fill(of: part),
            let tone = paint.tone(in: part.theme), tone.alpha > Self.leastOpacity
        else { return }
        var radii: ClosedRange<CGFloat>?
        if case .circle(let radius) = shape.kind { radii = 0...radius * part.scale }
        if case .ring(let radius, let width) = shape.kind {
            radii = (radius - width) * part.scale...radius * part.scale
        }
        let bounds =
            radii.map { Bounds(around: [part.position]).grown(by: $0.upperBound) }
            ?? shape.outline().applying(part.transform).bounds
        // Ink that cannot be seen on the theme's own card is the theme's fault, and is warned of.
        guard paint.chosen(for: part.theme) != .color(.card) else {
            return patches.append(Patch(bounds: bounds, radii: radii, color: tone, theme: part.theme))
        }
        let color = tone.mixed(with: part.backdrop, by: part.common.tint ?? 0).withAlphaComponent(1)
        patches.append(Patch(bounds: bounds, radii: radii, color: color, theme: part.theme.suited(to: color)))
    }
}
