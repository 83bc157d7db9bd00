/// Colours that run once round a centre.
package struct ConicGradient: Equatable, Sendable {
    /// A slice between two angles in radians, over which one colour blends into another.
    package struct Sector {
        package let start, end: CGFloat
        package let startColor, endColor: Color
    }

    let gradient: Gradient
    /// To the picture, from a frame with the centre at its origin and the first colour along its x axis.
    package let frame: Transform

    /// The whole turn, with each stretch between two stops cut into as many slices as `pieces` asks for.
    package func sectors(pieces: (Sector) -> Int) -> [Sector] {
        guard var first = gradient.stops.first, var last = gradient.stops.last else { return [] }
        first.location = 0
        last.location = 1
        let stops = [first] + gradient.stops + [last]
        return zip(stops, stops.dropFirst()).filter { $0.location < $1.location }.flatMap { from, to in
            func sector(_ lower: Double, _ upper: Double) -> Sector {
                func angle(_ share: Double) -> CGFloat {
                    2 * .pi * (from.location + (to.location - from.location) * share)
                }
                return Sector(
                    start: angle(lower), end: angle(upper), startColor: from.color.mixed(with: to.color, by: lower),
                    endColor: from.color.mixed(with: to.color, by: upper))
            }
            let count = max(pieces(sector(0, 1)), 1)
            return (0..<count).map { sector(Double($0) / Double(count), Double($0 + 1) / Double(count)) }
        }
    }

    /// How far from the centre, in the gradient's frame, the farthest corner of `bounds` lies.
    package func radius(covering bounds: Bounds) -> CGFloat {
        let box = bounds.applying(frame.inverted())
        return hypot(max(-box.minX, box.maxX), max(-box.minY, box.maxY))
    }
}
