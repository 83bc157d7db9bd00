/// The line that a scale runs along, round or straight. A place on it is a fraction from 0 to 1.
public struct Track: Sendable {
    private enum Shape {
        case arc(center: CGPoint, radius: CGFloat, start: Angle, sweep: Angle)
        case line(from: CGPoint, to: CGPoint)
    }

    private let shape: Shape

    /// An arc. Zero is twelve o'clock and angles grow clockwise; an end below the start runs anticlockwise.
    public static func arc(center: CGPoint, radius: CGFloat, from start: Angle, to end: Angle) -> Track {
        Track(shape: .arc(center: center, radius: radius < 0 ? 0 : radius, start: start, sweep: end - start))
    }

    /// A straight line.
    public static func line(from start: CGPoint, to end: CGPoint) -> Track { Track(shape: .line(from: start, to: end)) }

    /// The distance from end to end.
    public var length: CGFloat {
        switch shape {
        case .arc(_, let radius, _, let sweep): radius * abs(sweep.radians)
        case .line(let start, let end): start.distance(to: end)
        }
    }

    /// Whether the ends meet.
    public var isClosed: Bool {
        if case .arc(_, _, _, let sweep) = shape { abs(sweep.degrees) > 359.99 } else { false }
    }

    var isStraight: Bool { if case .line = shape { true } else { false } }

    /// An arc's centre and radius.
    var circle: (center: CGPoint, radius: CGFloat)? {
        if case .arc(let center, let radius, _, _) = shape { (center, radius) } else { nil }
    }

    /// The way in which offsets grow at `fraction`, clockwise from twelve o'clock.
    func angle(at fraction: Double) -> Angle {
        if case .arc(_, _, let start, let sweep) = shape { return start + sweep * fraction }
        let normal = normal(at: fraction)
        return .radians(atan2(normal.x, -normal.y))
    }

    /// The outline with a half disc before its start, if `roundStart`, and with a tip that is `tipDepth` deep.
    ///
    /// The tip lies within the track's length, unless it `overshoots`.
    package func outline(width: CGFloat, roundStart: Bool, tipDepth: CGFloat, overshoots: Bool = false) -> Path {
        var path = Path()
        guard width > 0, length > 0 else { return path }
        let half = width / 2
        let depth = overshoots ? tipDepth : min(tipDepth, length)
        // A line with no length would have no direction.
        let body = overshoots ? self : section(from: 0, to: max(1 - depth / length, 1e-6))
        func addCap(at place: Double, depth: CGFloat, side: CGFloat) {
            let normal = normal(at: place)
            let along = tangent(at: place)
            let middle = point(at: place)
            var cap = Path()
            cap.addRelativeArc(center: .zero, radius: 1, startAngle: 0, delta: .pi)
            let frame = Transform(
                a: normal.x * half * side, b: normal.y * half * side, c: along.x * depth * side,
                d: along.y * depth * side, tx: middle.x, ty: middle.y)
            for case .curve(let first, let second, let end) in cap.applying(frame).elements {
                path.addCurve(to: end, control1: first, control2: second)
            }
        }
        body.offset(by: half).append(to: &path)
        if depth > 0 { addCap(at: overshoots ? 1 : 1 - depth / length, depth: depth, side: 1) }
        body.offset(by: -half).append(to: &path, backwards: true)
        if roundStart { addCap(at: 0, depth: half, side: -1) }
        path.closeSubpath()
        return path
    }

    /// The point at `fraction`, moved sideways by `offset`: outwards from an arc, or to the left of a line.
    public func point(at fraction: Double, offset: CGFloat = 0) -> CGPoint {
        switch shape {
        case .arc(let center, let radius, _, _): center.moved(normal(at: fraction), by: radius + offset)
        case .line(let start, let end): start.toward(end, fraction).moved(normal(at: fraction), by: offset)
        }
    }

    /// The track that runs beside this one, at an offset as in ``point(at:offset:)``.
    public func offset(by distance: CGFloat) -> Track {
        switch shape {
        case .arc(let center, let radius, let start, let sweep):
            .arc(center: center, radius: radius + distance, from: start, to: start + sweep)
        case .line: .line(from: point(at: 0, offset: distance), to: point(at: 1, offset: distance))
        }
    }

    /// The stretch between two fractions, as a track of its own.
    public func section(from start: Double, to end: Double) -> Track {
        switch shape {
        case .arc(let center, let radius, let first, let sweep):
            .arc(center: center, radius: radius, from: first + sweep * start, to: first + sweep * end)
        case .line: .line(from: point(at: start), to: point(at: end))
        }
    }

    /// The track as a path to stroke.
    public var path: Path {
        var path = Path()
        append(to: &path)
        return path
    }

    /// The outline of the track when it is `width` wide. Round ends stay within its length, so that the tip of a fill
    /// never passes its value.
    public func outline(width: CGFloat, roundEnds: Bool = false) -> Path {
        if length <= 0 || width <= 0 { return Path() }
        let half = width / 2
        // Two half discs have no room in a track that is shorter than wide, so it becomes a lens.
        if roundEnds, length < width * 1.001 {
            let middle = point(at: 0.5)
            let along = tangent(at: 0.5)
            let across = (length * (width - length / 2) / 2).squareRoot()
            let lens = Path(ellipseIn: CGRect(x: -length / 2, y: -across, width: length, height: 2 * across))
            return lens.applying(Transform(a: along.x, b: along.y, c: -along.y, d: along.x, tx: middle.x, ty: middle.y))
        }
        let start = roundEnds ? half / length : 0
        return section(from: start, to: 1).outline(width: width, roundStart: roundEnds, tipDepth: roundEnds ? half : 0)
    }

    /// The unit vector in which offsets grow.
    package func normal(at fraction: Double) -> CGPoint {
        switch shape {
        case .arc(_, _, let start, let sweep):
            let angle = (start + sweep * fraction).radians
            return CGPoint(x: sin(angle), y: -cos(angle))
        case .line:
            let along = tangent(at: fraction)
            return CGPoint(x: along.y, y: -along.x)
        }
    }

    /// The unit vector in which fractions grow.
    func tangent(at fraction: Double) -> CGPoint {
        switch shape {
        case .arc(_, _, _, let sweep):
            let outward = normal(at: fraction)
            return sweep.degrees < 0 ? CGPoint(x: outward.y, y: -outward.x) : CGPoint(x: -outward.y, y: outward.x)
        case .line(let start, let end):
            let length = max(length, 1e-12)
            return CGPoint(x: (end.x - start.x) / length, y: (end.y - start.y) / length)
        }
    }

    /// Points close enough together to stand for the track.
    package var samples: [CGPoint] {
        guard case .arc(_, _, _, let sweep) = shape else { return [point(at: 0), point(at: 1)] }
        let count = Int((abs(sweep.degrees) / 7.5).rounded(.up).clamped(1, 48))
        return (0...count).map { point(at: Double($0) / Double(count)) }
    }

    private func append(to path: inout Path, backwards: Bool = false) {
        switch shape {
        case .arc(let center, let radius, let start, let sweep):
            let first = backwards ? start + sweep : start
            path.addRelativeArc(
                center: center, radius: radius, startAngle: first.radians - .pi / 2,
                delta: backwards ? -sweep.radians : sweep.radians)
        case .line(let start, let end):
            path.addLine(to: backwards ? end : start)
            path.addLine(to: backwards ? start : end)
        }
    }
}
