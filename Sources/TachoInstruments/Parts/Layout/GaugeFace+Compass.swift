// North is at 0. A cyclic scale is one turn in whatever unit, and any other is in degrees.
extension GaugeFace {
    private var turn: Double { scale.isCyclic ? scale.span : 360 }

    /// Those of `count` points that are on the scale.
    func compassPoints(count: Int) -> [Tick] {
        [-count, 0, count].flatMap { first in
            (first..<first + count).map { turn * Double($0) / Double(count) }
        }
        .filter { $0 >= scale.lower && (scale.isCyclic ? $0 < scale.upper : $0 <= scale.upper) }
        .map { Tick($0, label: compassPoint(nearest: $0)) }
    }

    /// The name of the nearest of the sixteen points.
    func compassPoint(nearest value: Double) -> String? { words.compassPoint(atTurns: value / turn, isFine: true) }
}
