/// An angle, so that no bare number has to be taken for degrees or radians.
///
/// On instruments, zero is at twelve o'clock and angles grow clockwise.
public struct Angle: Hashable, Comparable, Sendable, AdditiveArithmetic {
    /// The angle in degrees.
    public var degrees: Double
    /// The angle in radians.
    public var radians: Double { degrees * .pi / 180 }

    /// No turn.
    public static let zero: Angle = Angle(degrees: 0)
    /// An angle given in degrees.
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }
    /// An angle given in radians.
    public static func radians(_ radians: Double) -> Angle { Angle(degrees: radians * 180 / .pi) }

    /// Compares without wrapping: 370° is more than 20°.
    public static func < (left: Angle, right: Angle) -> Bool { left.degrees < right.degrees }
    /// The sum of two turns.
    public static func + (left: Angle, right: Angle) -> Angle { .degrees(left.degrees + right.degrees) }
    /// The turn from `right` to `left`.
    public static func - (left: Angle, right: Angle) -> Angle { .degrees(left.degrees - right.degrees) }
    /// A share or multiple of a turn.
    public static func * (angle: Angle, factor: Double) -> Angle { .degrees(angle.degrees * factor) }
}
