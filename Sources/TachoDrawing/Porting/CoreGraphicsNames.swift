// The spellings of Core Graphics and UIKit that no type alias can supply.

/// The one colour space, sRGB, for calls that name one.
public struct ColorSpace: Hashable, Sendable {
    /// sRGB.
    public static let sRGB: ColorSpace = ColorSpace()
}

extension Gradient {
    /// Creates a gradient as `CGGradient` does; nil if there are no colours.
    public init?(colorsSpace: ColorSpace?, colors: [Color], locations: [CGFloat]?) {
        guard !colors.isEmpty else { return nil }
        self.init(colors: colors, locations: locations)
    }

    /// Creates a gradient from the red, green, blue and alpha of `count` colours; nil if there are too few.
    public init?(colorSpace: ColorSpace, colorComponents parts: [CGFloat], locations: [CGFloat]?, count: Int) {
        guard count > 0, parts.count / 4 >= count else { return nil }
        let colors = stride(from: 0, to: 4 * count, by: 4).map {
            Color(red: parts[$0], green: parts[$0 + 1], blue: parts[$0 + 2], alpha: parts[$0 + 3])
        }
        self.init(colors: colors, locations: locations.map { Array($0.prefix(count)) })
    }
}

extension Image {
    /// The same image, for code that tells `UIImage` from `CGImage`.
    public var cgImage: Image? { self }

    /// Draws the image on the ``DrawingContext/current`` context, stretched to `rect`.
    public func draw(in rect: CGRect) { DrawingContext.current?.draw(self, in: rect) }
    /// Draws the image on the ``DrawingContext/current`` context, at its own size.
    public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }
}

extension CGRect {
    /// The smallest rectangle around this one after `transform`.
    public func applying(_ transform: Transform) -> CGRect { Bounds(self).applying(transform).rect }
}

// On Apple's platforms these names are the system's own.
#if !canImport(CoreGraphics)
    // swift-format-ignore: AlwaysUseLowerCamelCase
    /// The ``DrawingContext/current`` context.
    public func UIGraphicsGetCurrentContext() -> DrawingContext? { DrawingContext.current }

    // swift-format-ignore: AlwaysUseLowerCamelCase
    /// Fills `rect` on the ``DrawingContext/current`` context.
    public func UIRectFill(_ rect: CGRect) { DrawingContext.current?.fill(rect) }

    // swift-format-ignore: AlwaysUseLowerCamelCase
    /// ``ColorSpace/sRGB``.
    public func CGColorSpaceCreateDeviceRGB() -> ColorSpace { .sRGB }

    extension NSAttributedString.Key {
        /// A ``Font``. By default, the system font at 12.
        public static let font: NSAttributedString.Key = AttributedRun.fontKey
        /// A ``Color``. By default, black.
        public static let foregroundColor: NSAttributedString.Key = AttributedRun.colorKey
        /// A number: the space to add after each character.
        public static let kern: NSAttributedString.Key = AttributedRun.kernKey
        /// A number: how far the text is raised.
        public static let baselineOffset: NSAttributedString.Key = AttributedRun.offsetKey
        /// A ``ParagraphStyle``.
        public static let paragraphStyle: NSAttributedString.Key = AttributedRun.paragraphKey
        /// An ``NSShadow``.
        public static let shadow: NSAttributedString.Key = AttributedRun.shadowKey
    }

    /// What ``Foundation/NSAttributedString/boundingRect(with:options:context:)`` measures.
    public struct StringDrawingOptions: OptionSet, Hashable, Sendable {
        /// The options as bits.
        public let rawValue: Int

        /// Creates options from bits.
        public init(rawValue: Int) { self.rawValue = rawValue }

        /// The text is wrapped to the width.
        public static let usesLineFragmentOrigin: StringDrawingOptions = StringDrawingOptions(rawValue: 1)
        /// Lines are as high as their font says, which they always are.
        public static let usesFontLeading: StringDrawingOptions = StringDrawingOptions(rawValue: 2)
    }

    extension NSAttributedString {
        /// The size of the text when it is not wrapped.
        public func size() -> CGSize { AttributedLayout(AttributedRun.runs(of: self), width: .infinity).size }

        /// The box that the text takes, wrapped to the width of `size` if the options say so.
        public func boundingRect(with size: CGSize, options: StringDrawingOptions = [], context: Never?) -> CGRect {
            let width = options.contains(.usesLineFragmentOrigin) && size.width > 0 ? size.width : .infinity
            return CGRect(origin: .zero, size: AttributedLayout(AttributedRun.runs(of: self), width: width).size)
        }

        /// Draws the text on the ``DrawingContext/current`` context, with its top left at `point`.
        public func draw(at point: CGPoint) {
            DrawingContext.current?.draw(self, in: CGRect(origin: point, size: size()))
        }
        /// Draws the text on the ``DrawingContext/current`` context, wrapped to `rect`.
        public func draw(in rect: CGRect) { DrawingContext.current?.draw(self, in: rect) }
    }

    /// Text that can be drawn with attributes, as in UIKit: `String` and `NSString`.
    public protocol DrawableString: CustomStringConvertible {}

    extension String: DrawableString {}
    extension NSString: DrawableString {}

    extension DrawableString {
        /// The size of the text when it is not wrapped.
        public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
            NSAttributedString(string: description, attributes: attributes).size()
        }

        /// The box that the text takes, wrapped to the width of `size` if the options say so.
        public func boundingRect(
            with size: CGSize, options: StringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
            context: Never?
        ) -> CGRect {
            NSAttributedString(string: description, attributes: attributes).boundingRect(
                with: size, options: options, context: nil)
        }

        /// Draws the text on the ``DrawingContext/current`` context, with its top left at `point`.
        public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
            NSAttributedString(string: description, attributes: attributes).draw(at: point)
        }

        /// Draws the text on the ``DrawingContext/current`` context, wrapped to `rect`.
        public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
            NSAttributedString(string: description, attributes: attributes).draw(in: rect)
        }
    }
#endif
