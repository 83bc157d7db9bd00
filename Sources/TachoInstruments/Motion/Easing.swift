/// How a movement's speed changes on its way.
public struct Easing: Hashable, Sendable {
    package let name: String

    /// One speed throughout.
    public static let linear: Easing = Easing(name: "linear")
    /// Starts slowly.
    public static let easeIn: Easing = Easing(name: "easeIn")
    /// Ends slowly.
    public static let easeOut: Easing = Easing(name: "easeOut")
    /// Starts and ends slowly.
    public static let easeInOut: Easing = Easing(name: "easeInOut")
    /// Swings a little past its target and settles, like a real needle.
    public static let spring: Easing = Easing(name: "spring")

    package static let all: [Easing] = [linear, easeIn, easeOut, easeInOut, spring]

    /// The share of the way covered at `time`, from 0 to 1. A spring passes 1 before it ends there.
    public func progress(at time: Double) -> Double {
        let t = time.clamped(0, 1)
        switch self {
        case .easeIn: return t * t * t
        case .easeOut: return 1 - pow(1 - t, 3)
        case .easeInOut: return t * t * (3 - 2 * t)
        case .spring:
            // A damped oscillator released from rest, with the little that is left at the end spread over the way.
            func remaining(_ t: Double) -> Double { exp(-7 * t) * (cos(10 * t) + 0.7 * sin(10 * t)) }
            return 1 - remaining(t) + t * remaining(1)
        default: return t
        }
    }
}
