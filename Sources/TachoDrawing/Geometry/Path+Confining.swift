extension Path {
    /// The path with everything outside `box` pressed onto its edges, which changes nothing inside it.
    ///
    /// Cairo's coordinates are fixed point and wrap past 8.39 million, so far-flung paths go through here first.
    package func confined(to box: Bounds, closingSubpaths: Bool) -> Path {
        var result = Path()
        var start = CGPoint.zero
        var last = CGPoint.zero
        for element in elements {
            switch element {
            case .move(let point):
                if closingSubpaths, !result.isEmpty { result.addConfinedLine(from: last, to: start, box: box) }
                result.move(to: box.nearest(to: point))
                (start, last) = (point, point)
            case .line(let point):
                result.addConfinedLine(from: last, to: point, box: box)
                last = point
            case .curve(let first, let second, let end):
                var splits = 400
                result.addConfinedCurve([last, first, second, end], box: box, splits: &splits)
                last = end
            case .close:
                result.addConfinedLine(from: last, to: start, box: box)
                result.closeSubpath()
                last = start
            }
        }
        if closingSubpaths { result.addConfinedLine(from: last, to: start, box: box) }
        return result
    }

    private mutating func addConfinedLine(from start: CGPoint, to end: CGPoint, box: Bounds) {
        let across = [box.minX, box.maxX].map { ($0 - start.x) / (end.x - start.x) }
        let down = [box.minY, box.maxY].map { ($0 - start.y) / (end.y - start.y) }
        for share in (across + down).filter({ $0 > 0 && $0 < 1 }).sorted() {
            addLine(to: box.nearest(to: start.toward(end, share)))
        }
        addLine(to: box.nearest(to: end))
    }

    private mutating func addConfinedCurve(_ points: [CGPoint], box: Bounds, splits: inout Int) {
        let hull = Bounds(around: points)
        if box.contains(hull) { return addCurve(to: points[3], control1: points[1], control2: points[2]) }
        guard box.intersects(hull), max(hull.width, hull.height) > 8, splits > 0 else {
            return addConfinedLine(from: points[0], to: points[3], box: box)
        }
        splits -= 1
        let thirds = (0..<3).map { points[$0].toward(points[$0 + 1], 0.5) }
        let before = thirds[0].toward(thirds[1], 0.5)
        let after = thirds[1].toward(thirds[2], 0.5)
        let middle = before.toward(after, 0.5)
        addConfinedCurve([points[0], thirds[0], before, middle], box: box, splits: &splits)
        addConfinedCurve([middle, after, thirds[2], points[3]], box: box, splits: &splits)
    }
}

extension Bounds {
    fileprivate func nearest(to point: CGPoint) -> CGPoint {
        CGPoint(x: point.x.clamped(minX, maxX), y: point.y.clamped(minY, maxY))
    }
}
