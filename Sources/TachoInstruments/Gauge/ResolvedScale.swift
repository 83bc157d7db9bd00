/// All of a resolved gauge that does not depend on its reading. Gauges with equal scales share one.
final class ResolvedScale: Sendable {
    let face: GaugeFace
    /// Those that are in force for the value, and all of them.
    let bands, allBands: PlacedBands
    /// The values that rounding must not move a reading onto or across. An end that follows the values is none.
    private let edges: [Double]
    /// What is written at the start and at the end of the scale, unless the gauge has labels of its own there.
    let minimumLabel, maximumLabel: String
    /// The ends as they are spoken, like "0" and "120 °C".
    let spokenEnds: (from: String, to: String)
    /// About its bands and ticks.
    let warnings: [TachoWarning]

    init(
        face: GaugeFace, bands: PlacedBands, allBands: PlacedBands, unit: String?, statedEnds: [Double],
        warnings: [TachoWarning]
    ) {
        let scale = face.scale
        func label(at end: Double) -> String {
            face.ticks.values?.first { $0.value == end }?.label ?? face.numbers.tickLabel(end, on: scale)
        }
        self.face = face
        self.bands = bands
        self.allBands = allBands
        self.warnings = warnings
        edges = (allBands.edges + (scale.isCyclic ? [scale.minimum, scale.maximum] : statedEnds)).sorted()
        minimumLabel = label(at: scale.minimum)
        maximumLabel = label(at: scale.maximum)
        spokenEnds = face.spokenRange(from: scale.minimum, to: scale.maximum, unit: unit)
    }

    /// Those on either side of `value`, and on it.
    func edges(near value: Double) -> [Double] {
        let first = edges.partition { $0 >= value }
        return Array(edges[max(first - 1, 0)..<min(edges.partition { $0 > value } + 1, edges.count)])
    }

    /// Roughly the memory that it holds, with the settings that it is known by.
    var byteCount: Int { 2000 + 200 * (edges.count + (face.ticks.values?.count ?? 0) + warnings.count) }
}

extension GaugeFace {
    /// Two values for speech. The unit is said once, unless each end has its own prefix or currency sign.
    func spokenRange(from: Double, to: Double, unit: String?) -> (from: String, to: String) {
        let numbers = numbers
        let isBare = !numbers.isCurrency && [from, to].allSatisfy { numbers.power(for: $0) == numbers.givenPower }
        let start = numbers.exactly(from, unit: unit, on: scale)
        return (isBare ? start.number : start.text, numbers.exactly(to, unit: unit, on: scale).text)
    }
}
