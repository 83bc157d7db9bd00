/// How values are spread along a track.
public struct ScaleMapping: Hashable, Sendable {
    package struct Point: Hashable, Sendable {
        package let value: Double
        package let fraction: Double
    }

    package enum Kind: Hashable, Sendable {
        case linear, logarithmic, cyclic
        case power(Double)
        case points([Point])
    }

    package let kind: Kind
    /// The first and last of the measured angles, which take the place of a round style's own.
    package var measuredAngles: [Angle] = []
    /// Every angle that was measured, in degrees.
    package var degrees: [Double] = []

    /// Equal steps for equal differences.
    public static let linear: ScaleMapping = ScaleMapping(kind: .linear)
    /// Equal steps for equal ratios. Both ends must be above zero.
    public static let logarithmic: ScaleMapping = ScaleMapping(kind: .logarithmic)
    /// Linear, with the ends meeting, as on a compass: values wrap around.
    public static let cyclic: ScaleMapping = ScaleMapping(kind: .cyclic)

    /// The linear fraction raised to `exponent`: 0.5 spreads the low end, 2 the high end.
    public static func power(_ exponent: Double) -> ScaleMapping { ScaleMapping(kind: .power(exponent)) }

    /// Straight pieces between calibration points, whose first and last are the ends of the scale.
    public static func points(_ points: [(value: Double, fraction: Double)]) -> ScaleMapping {
        ScaleMapping(
            kind: .points(
                points.map { Point(value: $0.value, fraction: $0.fraction) }.sorted { $0.fraction < $1.fraction }))
    }

    /// Straight pieces between the angles at which a real needle was measured, from the minimum to the maximum.
    public static func angles(_ points: [(value: Double, angle: Angle)]) -> ScaleMapping {
        guard let first = points.first?.angle, let last = points.last?.angle else { return .points([]) }
        let fractions = points.map {
            Point(value: $0.value, fraction: ($0.angle - first).degrees / (last - first).degrees)
        }
        return ScaleMapping(
            kind: .points(fractions), measuredAngles: [first, last], degrees: points.map(\.angle.degrees))
    }

    package var exponent: Double? { if case .power(let exponent) = kind { exponent } else { nil } }

    /// The `[value, position]` or `[value, degrees]` pairs that it was made from, and the key that documents have for them.
    package var calibration: (key: String, pairs: [[Double]])? {
        guard case .points(let points) = kind else { return nil }
        return degrees.isEmpty
            ? ("points", points.map { [$0.value, $0.fraction] })
            : ("angles", zip(points, degrees).map { [$0.value, $1] })
    }

    package func validate() throws(TachoError) {
        switch kind {
        case .power(let exponent) where !(0.01...100).contains(exponent):
            throw TachoError(key: "scale.power", "the power must be from 0.01 to 100, not \(exponent.typed)")
        case .points(let points):
            let key = measuredAngles.isEmpty ? "scale.points" : "scale.angles"
            guard points.count >= 2 else { throw TachoError(key: key, "a calibration needs at least two points") }
            guard points.count <= 10_000 else { throw .tooMany(points.count, "points", key: key) }
            let rises = points[0].value < points[1].value
            let isInOrder = zip(points, points.dropFirst()).allSatisfy {
                $0.fraction < $1.fraction && (rises ? $0.value < $1.value : $0.value > $1.value)
            }
            guard isInOrder, points.allSatisfy({ (0...1).contains($0.fraction) }) else {
                let hint =
                    measuredAngles.isEmpty
                    ? "write [value, position] pairs, with positions from 0 to 1" : "write [value, degrees] pairs"
                throw TachoError(
                    key: key, "each point must lie further along the scale than the one before", hint: hint)
            }
        default: break
        }
    }
}
