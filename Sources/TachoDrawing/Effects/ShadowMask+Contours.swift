extension ShadowMask {
    /// A line on the grid between two neighbouring cells' centres.
    private struct Edge: Hashable {
        let cell: Int
        let isVertical: Bool
    }

    /// The outlines, in cells, of where the coverage passes each of `levels`, which rise. Fill them even-odd.
    func contours(at levels: [Float]) -> [Path] {
        var links = [[(from: Edge, to: Edge)]](repeating: [], count: levels.count)
        for y in 0..<max(height - 1, 0) {
            for cell in y * width..<(y + 1) * width - 1 {
                let corners = SIMD4(
                    coverage[cell], coverage[cell + 1], coverage[cell + width + 1], coverage[cell + width])
                let lowest = min(corners[0], corners[1], corners[2], corners[3])
                let highest = max(corners[0], corners[1], corners[2], corners[3])
                guard lowest < highest else { continue }
                for index in levels.indices where lowest < levels[index] && levels[index] <= highest {
                    addLinks(inSquareAt: cell, corners: corners, level: levels[index], to: &links[index])
                }
            }
        }
        return zip(links, levels).map(joined)
    }

    /// Marching squares: going round the square, a contour leads from each edge that rises to the next that falls.
    private func addLinks(
        inSquareAt cell: Int, corners: SIMD4<Float>, level: Float, to links: inout [(from: Edge, to: Edge)]
    ) {
        func edge(_ side: Int) -> Edge {
            Edge(cell: cell + (side == 1 ? 1 : side == 2 ? width : 0), isVertical: side % 2 == 1)
        }
        func isInside(_ corner: Int) -> Bool { corners[corner % 4] >= level }
        for side in 0..<4 where !isInside(side) && isInside(side + 1) {
            var exit = side + 1
            while isInside(exit + 1) { exit += 1 }
            links.append((edge(side), edge(exit % 4)))
        }
    }

    private func joined(_ links: [(from: Edge, to: Edge)], level: Float) -> Path {
        var next = Dictionary(links.map { ($0.from, $0.to) }) { first, _ in first }
        var path = Path()
        for link in links where next[link.from] != nil {
            var points: [CGPoint] = []
            var edge = link.from
            while let following = next.removeValue(forKey: edge) {
                points.append(crossing(of: edge, level: level))
                edge = following
            }
            path.addLines(between: Self.simplified(points[...]) + points.suffix(1))
            path.closeSubpath()
        }
        return path
    }

    private func crossing(of edge: Edge, level: Float) -> CGPoint {
        let start = coverage[edge.cell]
        let share = CGFloat((level - start) / (coverage[edge.cell + (edge.isVertical ? width : 1)] - start))
        return CGPoint(
            x: CGFloat(edge.cell % width) + 0.5 + (edge.isVertical ? 0 : share),
            y: CGFloat(edge.cell / width) + 0.5 + (edge.isVertical ? share : 0))
    }

    /// Douglas and Peucker's method. The last point is left out.
    private static func simplified(_ points: ArraySlice<CGPoint>) -> [CGPoint] {
        let tolerance: CGFloat = 0.12
        guard let first = points.first, let last = points.last, points.count > 2 else {
            return Array(points.dropLast())
        }
        let length = first.distance(to: last)
        func distance(_ point: CGPoint) -> CGFloat {
            guard length > 2 else { return first.distance(to: point) }
            return abs((last.x - first.x) * (point.y - first.y) - (last.y - first.y) * (point.x - first.x)) / length
        }
        let inner = points.indices.dropFirst().dropLast()
        guard let farthest = inner.max(by: { distance(points[$0]) < distance(points[$1]) }),
            distance(points[farthest]) > tolerance
        else { return [first] }
        return simplified(points[...farthest]) + simplified(points[farthest...])
    }
}
