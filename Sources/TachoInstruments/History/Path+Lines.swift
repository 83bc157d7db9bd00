extension Path {
    /// Open lines, each through its points.
    package init(lines: [[CGPoint]]) { self = lines.reduce(into: Path()) { $0.addLines(between: $1) } }

    /// Its straight lines cut into dashes. `lengths` are those of a dash and a space in turn, all above 0.
    package func dashed(_ lengths: [CGFloat]) -> Path {
        var path = Path()
        var from = CGPoint.zero
        var (turn, left) = (0, lengths[0])
        for element in elements {
            guard let end = element.end else { continue }
            if case .line = element {
                while case let distance = from.distance(to: end), distance > left {
                    from = from.toward(end, left / distance)
                    if turn % 2 == 0 { path.addLine(to: from) } else { path.move(to: from) }
                    turn += 1
                    left = lengths[turn % lengths.count]
                }
                left -= from.distance(to: end)
                if turn % 2 == 0 { path.addLine(to: end) }
            } else {
                (turn, left) = (0, lengths[0])
                path.move(to: end)
            }
            from = end
        }
        return path
    }
}
