/// A canvas for the instrument, and one for each group that turns or slides, whose text keeps clear only of its own.
final class Canvases {
    /// What is in the way of text on each canvas.
    struct ObstacleSets: Sendable {
        var fixed: Obstacles = Obstacles()
        /// By the number of the group.
        var moving: [Int: Obstacles] = [:]

        var byteCount: Int { moving.values.reduce(fixed.byteCount) { $0 + $1.byteCount } }
    }

    /// A moving group may be a tape or card that reaches far past the picture, so its text has no edge to keep to.
    private static let movingReach: CGFloat = 1e7

    let fixed: GaugeCanvas
    private var moving: [Int: GaugeCanvas] = [:]
    private let inherited: [Int: Obstacles]

    init(
        context: DrawingContext, size: CGSize, scale: CGFloat, face: GaugeFace, obstacles: ObstacleSets = ObstacleSets()
    ) {
        fixed = GaugeCanvas(context: context, size: size, scale: scale, face: face, obstacles: obstacles.fixed)
        inherited = obstacles.moving
    }

    var obstacles: ObstacleSets { ObstacleSets(fixed: fixed.obstacles, moving: moving.mapValues(\.obstacles)) }

    /// That of all the canvases together.
    var ledger: TextLedger { moving.values.reduce(into: fixed.ledger) { $0.merge($1.ledger) } }

    /// The canvas of `part`, with the theme that suits it.
    func canvas(for part: PlacedPart) -> GaugeCanvas {
        let canvas = part.movingGroup.map { moving[$0] ?? open($0) } ?? fixed
        canvas.theme = part.theme
        return canvas
    }

    private func open(_ group: Int) -> GaugeCanvas {
        let canvas = GaugeCanvas(
            context: fixed.context, size: fixed.size, scale: 1 / fixed.pixel, face: fixed.face,
            obstacles: inherited[group] ?? Obstacles())
        canvas.bounds = fixed.bounds.grown(by: Self.movingReach)
        canvas.isTrueToSize = fixed.isTrueToSize
        moving[group] = canvas
        return canvas
    }
}
