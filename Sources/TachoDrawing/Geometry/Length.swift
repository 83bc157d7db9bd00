/// A length in pixels or on paper.
public struct Length: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// The length in points if it is physical, otherwise in pixels.
    package let amount: Double
    /// Whether this is a length on paper, as opposed to a number of pixels.
    public let isPhysical: Bool

    private init(_ amount: Double, isPhysical: Bool) {
        self.amount = amount
        self.isPhysical = isPhysical
    }

    /// A bare number is pixels.
    public init(integerLiteral value: Int) { self = .pixels(Double(value)) }
    /// A bare number is pixels.
    public init(floatLiteral value: Double) { self = .pixels(value) }

    /// Pixels in PNG and SVG; points in PDF.
    public static func pixels(_ count: Double) -> Length { Length(count, isPhysical: false) }
    /// Points, 72 to the inch.
    public static func points(_ count: Double) -> Length { Length(count, isPhysical: true) }
    /// Inches.
    public static func inches(_ count: Double) -> Length { .points(count * 72) }
    /// Millimetres.
    public static func millimeters(_ count: Double) -> Length { .points(count * 72 / 25.4) }
    /// Centimetres.
    public static func centimeters(_ count: Double) -> Length { .millimeters(count * 10) }

    /// The length in points; a pixel counts as one.
    public var points: Double { amount }
    /// The length in millimetres; a pixel counts as a point.
    public var millimeters: Double { amount * 25.4 / 72 }

    /// A share or multiple of a length.
    public static func * (length: Length, factor: Double) -> Length {
        Length(length.amount * factor, isPhysical: length.isPhysical)
    }
}
