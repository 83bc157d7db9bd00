extension Path {
    /// The outline of the area that stroking the path would paint. Fill it with the winding rule.
    public func copy(strokingWithWidth width: CGFloat, lineCap: LineCap, lineJoin: LineJoin, miterLimit: CGFloat)
        -> Path
    {
        var pen = Pen(width: width, join: lineJoin)
        pen.cap = lineCap
        pen.miterLimit = miterLimit
        return outline(of: pen)
    }

    func outline(of pen: Pen) -> Path {
        var outliner = Outliner(pen: pen)
        outliner.path.isBroken = isBroken || !pen.width.isFinite
        guard !outliner.path.isBroken, pen.width > 0 else { return outliner.path }
        for subpath in subpaths.flatMap({ $0.dashed(by: pen) }) { outliner.add(subpath) }
        return outliner.path
    }
}

extension Path.Subpath {
    /// More dashes than this cannot be told apart, and count as a solid line.
    private static let dashLimit: CGFloat = 100_000

    fileprivate func dashed(by pen: Pen) -> [Path.Subpath] {
        let lengths = pen.dashes.count % 2 == 0 ? pen.dashes : pen.dashes + pen.dashes
        let measured = lengths.isEmpty ? [] : curves.map(MeasuredCurve.init)
        let total = measured.reduce(0) { $0 + $1.length }
        guard total > 0, total / lengths.reduce(0, +) * CGFloat(lengths.count) < Self.dashLimit else { return [self] }
        var dashes: [Path.Subpath] = []
        var place = -pen.dashPhase
        var index = 0
        while place < total {
            // A dash of no length still has its caps, and a direction for them.
            let parts = measured.part(from: place, to: place + max(lengths[index], total * 1e-9))
            if let first = parts.first { dashes.append(Path.Subpath(start: first.start, curves: parts)) }
            place += lengths[index] + lengths[index + 1]
            index = (index + 2) % lengths.count
        }
        return dashes
    }
}

/// Walks along one side of a line and back along the other.
private struct Outliner {
    private struct Corner {
        let point: CGPoint
        /// Whether it only stands for part of a curve, and so takes no join.
        let isSmooth: Bool
    }

    let pen: Pen
    var path: Path = Path()

    private var radius: CGFloat { pen.width / 2 }

    mutating func add(_ subpath: Path.Subpath) {
        var corners = [Corner(point: subpath.start, isSmooth: false)]
        for curve in subpath.curves {
            let points = curve.samples
            for index in points.indices.dropFirst() where points[index] != corners.last?.point {
                corners.append(Corner(point: points[index], isSmooth: index < points.count - 1))
            }
        }
        guard corners.count > 1 else { return addDot(at: subpath.start, isDrawn: !subpath.curves.isEmpty) }
        if subpath.isClosed {
            for side in [Array(corners.dropLast()), corners.dropLast().reversed()] { addLoop(side) }
            return
        }
        path.move(to: offset(corners[0].point, across: direction(corners[0], corners[1])))
        for side in [corners, corners.reversed()] {
            for index in side.indices.dropFirst().dropLast() { addJoin(side[index - 1], side[index], side[index + 1]) }
            addCap(at: side[side.count - 1].point, heading: direction(side[side.count - 2], side[side.count - 1]))
        }
        path.closeSubpath()
    }

    private mutating func addDot(at point: CGPoint, isDrawn: Bool) {
        if isDrawn, pen.cap == .round { path.addPath(Path(circleAt: point, radius: radius)) }
    }

    private mutating func addLoop(_ corners: [Corner]) {
        guard corners.count > 1, let last = corners.last else { return }
        path.move(to: offset(last.point.toward(corners[0].point, 0.5), across: direction(last, corners[0])))
        for index in corners.indices {
            addJoin(
                corners[(index + corners.count - 1) % corners.count], corners[index],
                corners[(index + 1) % corners.count])
        }
        path.closeSubpath()
    }

    private mutating func addJoin(_ before: Corner, _ corner: Corner, _ after: Corner) {
        let incoming = direction(before, corner)
        let turn = (direction(corner, after) - incoming).remainder(dividingBy: 2 * .pi)
        let miter = 1 / cos(turn / 2)
        let tip = offset(corner.point, across: incoming + turn / 2, by: miter)
        if abs(turn) < 0.1 { return path.addLine(to: tip) }
        path.addLine(to: offset(corner.point, across: incoming))
        if turn < 0 {
            // On the inside the two edges overlap, and a way through the corner keeps the overlap filled.
            path.addLine(to: corner.point)
        } else if pen.join == .round || corner.isSmooth {
            path.addRelativeArc(center: corner.point, radius: radius, startAngle: incoming - .pi / 2, delta: turn)
        } else if pen.join == .miter, miter <= pen.miterLimit {
            path.addLine(to: tip)
        }
        path.addLine(to: offset(corner.point, across: incoming + turn))
    }

    private mutating func addCap(at point: CGPoint, heading: CGFloat) {
        let end = pen.cap == .square ? offset(point, across: heading + .pi / 2) : point
        path.addLine(to: offset(end, across: heading))
        if pen.cap == .round {
            path.addRelativeArc(center: point, radius: radius, startAngle: heading - .pi / 2, delta: .pi)
        }
        path.addLine(to: offset(end, across: heading + .pi))
    }

    private func direction(_ from: Corner, _ to: Corner) -> CGFloat {
        atan2(to.point.y - from.point.y, to.point.x - from.point.x)
    }

    /// The point at the pen's edge, to the left of `heading` as the page is seen.
    private func offset(_ point: CGPoint, across heading: CGFloat, by factor: CGFloat = 1) -> CGPoint {
        CGPoint(x: point.x + radius * factor * sin(heading), y: point.y - radius * factor * cos(heading))
    }
}
