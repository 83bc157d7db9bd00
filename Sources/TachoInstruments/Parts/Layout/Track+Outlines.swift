// The outlines that both the parts and the canvas's calls paint.
extension Track {
    /// Takes a shape that is drawn about the origin, pointing at twelve o'clock, to its place at `fraction`.
    ///
    /// It then points the way in which offsets grow: outwards from an arc, or to the left of a line.
    func frame(at fraction: Double, about pivot: CGPoint? = nil) -> Transform {
        let place = pivot ?? point(at: fraction)
        return Transform(translationX: place.x, y: place.y).rotated(by: angle(at: fraction).radians)
    }

    /// The outline of a fill from `start` to `end`. A round tip stays within `end`, unless the whole track is filled.
    func fillOutline(from start: Double, to end: Double, width: CGFloat, roundStart: Bool, roundTip: Bool) -> Path {
        let isWhole = abs(end - start) > 1 - 1e-9
        let hasTip = roundTip && !(isWhole && isClosed)
        return section(from: start, to: end)
            .outline(width: width, roundStart: roundStart, tipDepth: hasTip ? width / 2 : 0, overshoots: isWhole)
    }

    /// The stretches that lead from one reading's place to another's. On a cyclic scale the way is that of rising
    /// values, over the join if need be, which on a track that is not closed takes two.
    func stretches(from start: Double, to end: Double, on scale: Scale) -> [(start: Double, end: Double)] {
        let rises = scale.minimum < scale.maximum
        guard scale.isCyclic, rises ? end < start : end > start else { return [(start, end)] }
        if isClosed { return [(start, end + (rises ? 1 : -1))] }
        return [(start, rises ? 1 : 0), (rises ? 0 : 1, end)]
    }

    /// A bar across the track at `fraction`.
    func barOutline(at fraction: Double, length: CGFloat, width: CGFloat) -> Path {
        Path(rect: CGRect(x: -width / 2, y: -length / 2, width: width, height: length)).applying(frame(at: fraction))
    }

    /// A triangle with its tip on the track at `fraction`, on the side of positive offsets if `size` is positive.
    func triangleOutline(at fraction: Double, size: CGFloat, width: CGFloat? = nil) -> Path {
        // A base of 1.2 times the height is close to equilateral.
        let half = width.map { $0 / 2 } ?? size * 0.6
        return Path(polygon: [.zero, CGPoint(x: half, y: -size), CGPoint(x: -half, y: -size)])
            .applying(frame(at: fraction))
    }
}

extension Path {
    /// A needle that points at twelve o'clock from the origin, and is its own mirror image.
    ///
    /// `side` lists its right side from tail to tip, as half widths and distances from the pivot. So
    /// `[(3, -10), (0.5, 90)]` tapers from 6 wide, 10 behind the pivot, to 1 wide, 90 ahead of it.
    init(needleSide side: [(half: CGFloat, reach: CGFloat)]) {
        self.init(
            polygon: side.map { CGPoint(x: $0.half, y: -$0.reach) }
                + side.reversed().map { CGPoint(x: -$0.half, y: -$0.reach) })
    }
}
