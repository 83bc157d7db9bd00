import Foundation

extension History {
    /// Repeats each reading just before the next, so that the line steps where it would slope.
    mutating func holdEachReading() {
        let instant: TimeInterval = 0.001
        guard points.count * 2 <= Self.limit else { return }
        points =
            zip(points, points.dropFirst()).flatMap { point, next -> [Point] in
                guard point.value != nil, let start = point.time, let end = next.time?.addingTimeInterval(-instant),
                    end > start
                else { return [point] }
                return [point, Point(time: end, value: point.value)]
            } + points.suffix(1)
    }
}
