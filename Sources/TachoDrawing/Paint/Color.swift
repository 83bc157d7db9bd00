/// An sRGB colour, with components from 0 to 1.
public struct Color: Hashable, Sendable {
    /// The components; alpha is not premultiplied.
    public let red, green, blue, alpha: Double
    /// For a colour that a theme replaces, its name there.
    package var role: Role?
    /// It takes no part in equality.
    package internal(set) var origin: Origin?

    /// Creates a colour. Components outside 0 to 1 are clamped, and NaN counts as 0.
    public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        self.red = red.clamped(0, 1)
        self.green = green.clamped(0, 1)
        self.blue = blue.clamped(0, 1)
        self.alpha = alpha.clamped(0, 1)
    }

    /// Creates a grey.
    public init(white: Double, alpha: Double = 1) { self.init(red: white, green: white, blue: white, alpha: alpha) }

    /// Creates a colour from a number such as `0x007aff`.
    public init(hex: UInt32, alpha: Double = 1) {
        self.init(
            red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255,
            alpha: alpha)
    }

    /// The same colour with another alpha.
    public func withAlphaComponent(_ alpha: Double) -> Color {
        var faded = Color(red: red, green: green, blue: blue, alpha: alpha)
        faded.role = role
        faded.origin = origin
        return faded
    }

    /// The colour `share` of the way to `other`.
    public func mixed(with other: Color, by share: Double) -> Color {
        func mix(_ own: Double, _ others: Double) -> Double { own * (1 - share) + others * share }
        var blend = Color(
            red: mix(red, other.red), green: mix(green, other.green), blue: mix(blue, other.blue),
            alpha: mix(alpha, other.alpha))
        blend.origin = origin(whenMixedWith: other, by: share)
        return blend
    }

    /// Whether the components are the same, and both or neither are left to a theme.
    public static func == (left: Color, right: Color) -> Bool {
        left.red == right.red && left.green == right.green && left.blue == right.blue && left.alpha == right.alpha
            && left.role?.index == right.role?.index
    }

    /// Hashes the components.
    public func hash(into hasher: inout Hasher) { hasher.combine(red + 3.1 * green + 11.3 * blue + 47.9 * alpha) }

    /// What shows where this colour is painted on `ground`.
    package func over(_ ground: Color) -> Color {
        guard alpha < 1 else { return self }
        let cover = alpha + ground.alpha * (1 - alpha)
        return ground.mixed(with: self, by: cover > 0 ? alpha / cover : 0).withAlphaComponent(cover)
    }

    package var withoutOrigin: Color { Color(red: red, green: green, blue: blue, alpha: alpha) }

    /// The most that any component differs.
    package func largestDifference(from other: Color) -> Double {
        max(abs(red - other.red), abs(green - other.green), abs(blue - other.blue), abs(alpha - other.alpha))
    }

    /// The colour without its alpha, as a number such as `0x007aff`.
    package var rgb: UInt32 {
        UInt32(red * 255 + 0.5) << 16 | UInt32(green * 255 + 0.5) << 8 | UInt32(blue * 255 + 0.5)
    }

    /// How light the colour looks, from 0 to 1, as the web's contrast rules measure it.
    package var luminance: Double {
        func linear(_ part: Double) -> Double { part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4) }
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    /// No colour at all.
    public static let clear: Color = Color(white: 0, alpha: 0)
    /// Black.
    public static let black: Color = Color(white: 0)
    /// White.
    public static let white: Color = Color(white: 1)
    /// CSS `gray`. Named colours have the values that they have in documents.
    public static let gray: Color = Color(hex: 0x808080)
    /// CSS `red`.
    public static let red: Color = Color(hex: 0xff0000)
    /// CSS `orange`.
    public static let orange: Color = Color(hex: 0xffa500)
    /// CSS `yellow`.
    public static let yellow: Color = Color(hex: 0xffff00)
    /// CSS `green`.
    public static let green: Color = Color(hex: 0x008000)
    /// CSS `blue`.
    public static let blue: Color = Color(hex: 0x0000ff)
    /// CSS `purple`.
    public static let purple: Color = Color(hex: 0x800080)
    /// CSS `pink`.
    public static let pink: Color = Color(hex: 0xffc0cb)
}

extension Color {
    /// The ratio by which the web's rules tell two colours apart, from 1 to 21.
    package func contrast(with other: Color) -> Double {
        let first = luminance + 0.05
        let second = other.luminance + 0.05
        return max(first, second) / min(first, second)
    }
}
