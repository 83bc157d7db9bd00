/// A cubic Bézier curve. A line is one too, so that measuring has one case.
struct Curve {
    let start, first, second, end: CGPoint
    var isStraight: Bool = false

    func point(at share: CGFloat) -> CGPoint { part(upTo: share).end }

    /// The curve from its start to the parameter `share`.
    func part(upTo share: CGFloat) -> Curve {
        let near = start.toward(first, share)
        let middle = first.toward(second, share)
        let before = near.toward(middle, share)
        let after = middle.toward(second.toward(end, share), share)
        return Curve(
            start: start, first: near, second: before, end: before.toward(after, share), isStraight: isStraight)
    }

    var reversed: Curve { Curve(start: end, first: second, second: first, end: start, isStraight: isStraight) }

    /// The curve between two parameters.
    func part(from lower: CGFloat, to upper: CGFloat) -> Curve {
        part(upTo: upper).reversed.part(upTo: upper > 0 ? 1 - lower / upper : 0).reversed
    }

    /// Points along it at even steps of the parameter, with both ends.
    var samples: [CGPoint] { isStraight ? [start, end] : (0...32).map { point(at: CGFloat($0) / 32) } }
}

extension Curve {
    init(from start: CGPoint, to end: CGPoint) {
        self.init(
            start: start, first: start.toward(end, 1 / 3), second: start.toward(end, 2 / 3), end: end, isStraight: true)
    }
}

extension Path {
    struct Subpath {
        let start: CGPoint
        var curves: [Curve] = []
        var isClosed: Bool = false

        var end: CGPoint { curves.last?.end ?? start }
    }

    /// A closed subpath ends with the line back to its start.
    var subpaths: [Subpath] {
        var all: [Subpath] = []
        for element in elements {
            if case .move(let point) = element {
                all.append(Subpath(start: point))
                continue
            }
            guard var current = all.popLast() else { continue }
            if current.isClosed {
                all.append(current)
                current = Subpath(start: current.start)
            }
            switch element {
            case .move: break
            case .line(let point): current.curves.append(Curve(from: current.end, to: point))
            case .curve(let first, let second, let end):
                current.curves.append(Curve(start: current.end, first: first, second: second, end: end))
            case .close:
                if current.end != current.start { current.curves.append(Curve(from: current.end, to: current.start)) }
                current.isClosed = true
            }
            all.append(current)
        }
        return all
    }

    package var tightBounds: Bounds {
        Bounds(around: subpaths.flatMap { [$0.start] + $0.curves.flatMap(\.samples) })
    }

    /// About how wide the filled shape is where it is narrow: twice its area over the length of its edge.
    package var meanThickness: CGFloat {
        var area: CGFloat = 0
        var length: CGFloat = 0
        for subpath in subpaths {
            let corners = subpath.curves.flatMap(\.samples) + [subpath.start]
            for (from, to) in zip(corners, corners.dropFirst()) {
                area += from.x * to.y - to.x * from.y
                length += from.distance(to: to)
            }
        }
        return length > 0 ? abs(area) / length : 0
    }

    /// The smallest rectangle around the path itself, without its control points; null for an empty path.
    public var boundingBoxOfPath: CGRect { tightBounds.rect }

    /// Whether filling the path would paint `point`.
    public func contains(_ point: CGPoint, using rule: FillRule = .winding) -> Bool {
        var winding = 0
        for subpath in subpaths {
            let corners = subpath.curves.flatMap(\.samples) + [subpath.start]
            for (from, to) in zip(corners, corners.dropFirst()) where (from.y <= point.y) != (to.y <= point.y) {
                let x = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
                if x > point.x { winding += to.y > from.y ? 1 : -1 }
            }
        }
        return rule == .winding ? winding != 0 : winding % 2 != 0
    }

    /// The part between two shares of the path's length, as a shape layer's `strokeStart` and `strokeEnd` show it.
    public func trimmedPath(from start: CGFloat, to end: CGFloat) -> Path {
        guard !isBroken, start > 0 || end < 1 else { return self }
        let measured = subpaths.map { $0.curves.map(MeasuredCurve.init) }
        let total = measured.joined().reduce(0) { $0 + $1.length }
        var result = Path()
        var covered: CGFloat = 0
        for curves in measured {
            let parts = curves.part(from: start * total - covered, to: end * total - covered)
            if let first = parts.first { result.move(to: first.start) }
            for part in parts { result.add(part) }
            covered += curves.reduce(0) { $0 + $1.length }
        }
        return result
    }

    /// The same shape, with each subpath running the other way.
    public func reversed() -> Path {
        var result = Path()
        result.isBroken = isBroken
        for subpath in subpaths {
            result.move(to: subpath.end)
            for curve in subpath.curves.reversed() { result.add(curve.reversed) }
            if subpath.isClosed { result.closeSubpath() }
        }
        return result
    }

    mutating func add(_ curve: Curve) {
        if curve.isStraight { return addLine(to: curve.end) }
        addCurve(to: curve.end, control1: curve.first, control2: curve.second)
    }
}

struct MeasuredCurve {
    let curve: Curve
    /// From the start to each of the curve's samples.
    private var distances: [CGFloat] = [0]

    init(_ curve: Curve) {
        self.curve = curve
        let points = curve.samples
        for (from, to) in zip(points, points.dropFirst()) { distances.append(length + from.distance(to: to)) }
    }

    var length: CGFloat { distances[distances.count - 1] }

    func parameter(at distance: CGFloat) -> CGFloat {
        guard let next = distances.firstIndex(where: { $0 > distance }), next > 0 else { return distance > 0 ? 1 : 0 }
        let share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1])
        return (CGFloat(next - 1) + share) / CGFloat(distances.count - 1)
    }
}

extension [MeasuredCurve] {
    /// The curves between two distances from the start of the first.
    func part(from start: CGFloat, to end: CGFloat) -> [Curve] {
        var covered: CGFloat = 0
        return compactMap { measured in
            let lower = Swift.max(start - covered, 0)
            let upper = Swift.min(end - covered, measured.length)
            covered += measured.length
            guard lower < upper else { return nil }
            return measured.curve.part(from: measured.parameter(at: lower), to: measured.parameter(at: upper))
        }
    }
}
