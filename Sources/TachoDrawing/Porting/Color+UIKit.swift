extension Color {
    /// Creates a colour from a hue, which runs once round the wheel from 0 to 1, its saturation and its brightness.
    public init(hue: Double, saturation: Double, brightness: Double, alpha: Double = 1) {
        func part(_ offset: Double) -> Double {
            let place = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * min(place, 4 - place).clamped(0, 1))
        }
        self.init(red: part(5), green: part(3), blue: part(1), alpha: alpha)
    }

    /// The same colour, for code that tells `UIColor` from `CGColor`.
    public init(cgColor: Color) { self = cgColor }

    /// The same colour, for code that tells `UIColor` from `CGColor`.
    public var cgColor: Color { self }
    /// Red, green, blue and alpha, as `CGColor` lists them.
    public var components: [CGFloat]? { [red, green, blue, alpha].map { CGFloat($0) } }

    /// Hands out the components, as `UIColor` does. It always returns true.
    @discardableResult
    public func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        for (target, value) in zip([red, green, blue, alpha], components ?? []) { target?.pointee = value }
        return true
    }

    /// Hands out the hue, saturation, brightness and alpha, as `UIColor` does. It always returns true.
    @discardableResult
    public func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let most = max(red, green, blue)
        let spread = most - min(red, green, blue)
        let (start, lead): (Double, Double) =
            most == red ? (6, green - blue) : most == green ? (2, blue - red) : (4, red - green)
        hue?.pointee = spread > 0 ? (start + lead / spread).truncatingRemainder(dividingBy: 6) / 6 : 0
        saturation?.pointee = most > 0 ? spread / most : 0
        brightness?.pointee = most
        alpha?.pointee = self.alpha
        return true
    }

    /// Makes this the fill and stroke colour of the ``DrawingContext/current`` context.
    public func set() { DrawingContext.current?.setColor(self) }
    /// Makes this the fill colour of the ``DrawingContext/current`` context.
    public func setFill() { DrawingContext.current?.setFillColor(self) }
    /// Makes this the stroke colour of the ``DrawingContext/current`` context.
    public func setStroke() { DrawingContext.current?.setStrokeColor(self) }

    /// UIKit's `lightGray`, which is darker than CSS's.
    public static let lightGray: Color = Color(white: 2 / 3)
    /// UIKit's `darkGray`, which is darker than CSS's.
    public static let darkGray: Color = Color(white: 1 / 3)
    /// Cyan.
    public static let cyan: Color = Color(hex: 0x00ffff)
    /// Magenta.
    public static let magenta: Color = Color(hex: 0xff00ff)
    /// UIKit's `brown`, which is less red than CSS's.
    public static let brown: Color = Color(hex: 0x996633)
    /// UIKit's `systemRed` in its light appearance.
    public static let systemRed: Color = Color(hex: 0xff3b30)
    /// UIKit's `systemOrange` in its light appearance.
    public static let systemOrange: Color = Color(hex: 0xff9500)
    /// UIKit's `systemYellow` in its light appearance.
    public static let systemYellow: Color = Color(hex: 0xffcc00)
    /// UIKit's `systemGreen` in its light appearance.
    public static let systemGreen: Color = Color(hex: 0x34c759)
    /// UIKit's `systemMint` in its light appearance.
    public static let systemMint: Color = Color(hex: 0x00c7be)
    /// UIKit's `systemTeal` in its light appearance.
    public static let systemTeal: Color = Color(hex: 0x30b0c7)
    /// UIKit's `systemCyan` in its light appearance.
    public static let systemCyan: Color = Color(hex: 0x32ade6)
    /// UIKit's `systemBlue` in its light appearance.
    public static let systemBlue: Color = Color(hex: 0x007aff)
    /// UIKit's `systemIndigo` in its light appearance.
    public static let systemIndigo: Color = Color(hex: 0x5856d6)
    /// UIKit's `systemPurple` in its light appearance.
    public static let systemPurple: Color = Color(hex: 0xaf52de)
    /// UIKit's `systemPink` in its light appearance.
    public static let systemPink: Color = Color(hex: 0xff2d55)
    /// UIKit's `systemBrown` in its light appearance.
    public static let systemBrown: Color = Color(hex: 0xa2845e)
    /// UIKit's `systemGray` in its light appearance.
    public static let systemGray: Color = Color(hex: 0x8e8e93)
    /// UIKit's `systemGray2` in its light appearance.
    public static let systemGray2: Color = Color(hex: 0xaeaeb2)
    /// UIKit's `systemGray3` in its light appearance.
    public static let systemGray3: Color = Color(hex: 0xc7c7cc)
    /// UIKit's `systemGray4` in its light appearance.
    public static let systemGray4: Color = Color(hex: 0xd1d1d6)
    /// UIKit's `systemGray5` in its light appearance.
    public static let systemGray5: Color = Color(hex: 0xe5e5ea)
    /// UIKit's `systemGray6` in its light appearance.
    public static let systemGray6: Color = Color(hex: 0xf2f2f7)
    /// UIKit's `systemBackground` in its light appearance.
    public static let systemBackground: Color = Color(hex: 0xffffff)
    /// UIKit's `label` in its light appearance.
    public static let label: Color = .black
    /// UIKit's `secondaryLabel` in its light appearance.
    public static let secondaryLabel: Color = Color(hex: 0x3c3c43, alpha: 0.6)
    /// UIKit's `darkText`.
    public static let darkText: Color = .black
    /// UIKit's `lightText`.
    public static let lightText: Color = Color(white: 1, alpha: 0.6)
}
