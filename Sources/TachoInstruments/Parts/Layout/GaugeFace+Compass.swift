// North is at 0. A cyclic scale is one turn in whatever unit, and any other is in degrees.
extension GaugeFace {
    private var turn: Double { scale.isCyclic ? scale.span : 360 }

    /// The names of the sixteen points, clockwise from north. One between two of the eight takes both their names.
    private var pointNames: [String] {
        let eight = words[.compassPoints].split(separator: " ").map(String.init)
        return eight.indices.flatMap { index in
            let (own, next) = (eight[index], eight[(index + 1) % eight.count])
            return [own, index % 2 == 0 ? own + next : next + own]
        }
    }

    /// Those of `count` points that are on the scale.
    func compassPoints(count: Int) -> [Tick] {
        [-count, 0, count].flatMap { first in
            (first..<first + count).map { turn * Double($0) / Double(count) }
        }
        .filter { $0 >= scale.lower && (scale.isCyclic ? $0 < scale.upper : $0 <= scale.upper) }
        .map { Tick($0, label: compassPoint(nearest: $0)) }
    }

    /// The name of the nearest point.
    func compassPoint(nearest value: Double) -> String? {
        let names = pointNames
        guard case let turns = value / turn, turns.isFinite, !names.isEmpty else { return nil }
        return names[Int(((turns - turns.rounded(.down)) * Double(names.count)).rounded()) % names.count]
    }
}
