/// How the lines of attributed text lie, like `NSMutableParagraphStyle`.
public final class ParagraphStyle: NSObject {
    /// What happens to a line that is too long.
    public struct LineBreakMode: Hashable, Sendable {
        let wraps: Bool

        /// It goes on in the next line.
        public static let byWordWrapping: LineBreakMode = LineBreakMode(wraps: true)
        /// It ends in an ellipsis.
        public static let byTruncatingTail: LineBreakMode = LineBreakMode(wraps: false)
    }

    /// Where lines sit across the width.
    public var alignment: TextAlignment = .natural
    /// The space added between lines.
    public var lineSpacing: CGFloat = 0
    /// What happens to a line that is too long.
    public var lineBreakMode: LineBreakMode = .byWordWrapping

    /// A new style with the default settings.
    public static var `default`: ParagraphStyle { ParagraphStyle() }
}

extension ParagraphStyle: NSMutableCopying {
    /// A style with the same settings.
    public func mutableCopy(with zone: NSZone? = nil) -> Any {
        let copy = ParagraphStyle()
        copy.alignment = alignment
        copy.lineSpacing = lineSpacing
        copy.lineBreakMode = lineBreakMode
        return copy
    }
}

/// What attributed text takes a shadow from. `NSShadow` is not Tacho's on every platform.
protocol ShadowSource {
    func set(on context: DrawingContext)
}

/// A stretch of text with one look.
struct AttributedRun {
    // The names that UIKit and AppKit give their keys, so that theirs serve on Apple's platforms.
    static let fontKey: NSAttributedString.Key = NSAttributedString.Key("NSFont")
    static let colorKey: NSAttributedString.Key = NSAttributedString.Key("NSColor")
    static let kernKey: NSAttributedString.Key = NSAttributedString.Key("NSKern")
    static let offsetKey: NSAttributedString.Key = NSAttributedString.Key("NSBaselineOffset")
    static let paragraphKey: NSAttributedString.Key = NSAttributedString.Key("NSParagraphStyle")
    static let shadowKey: NSAttributedString.Key = NSAttributedString.Key("NSShadow")

    var text: String
    var font: Font
    let color: Color
    var baselineOffset: CGFloat = 0
    var paragraph: ParagraphStyle?
    var shadow: (any ShadowSource)?

    static func runs(of text: NSAttributedString) -> [AttributedRun] {
        var runs: [AttributedRun] = []
        let whole = NSString(string: text.string)
        text.enumerateAttributes(in: NSRange(location: 0, length: text.length)) { attributes, range, _ in
            var font = attributes[fontKey] as? Font ?? Font(size: 12)
            if font.size > 0 { font.tracking = (number(attributes[kernKey]) / font.size).clamped(-100, 100) }
            runs.append(
                AttributedRun(
                    text: whole.substring(with: range), font: font, color: attributes[colorKey] as? Color ?? .black,
                    baselineOffset: number(attributes[offsetKey]),
                    paragraph: attributes[paragraphKey] as? ParagraphStyle,
                    shadow: attributes[shadowKey] as? any ShadowSource))
        }
        return runs
    }

    func scaled(by factor: CGFloat) -> AttributedRun {
        var run = self
        run.font.size *= factor
        run.baselineOffset *= factor
        return run
    }

    func with(text: String) -> AttributedRun {
        var run = self
        run.text = text
        return run
    }

    private static func number(_ value: Any?) -> CGFloat {
        value as? CGFloat ?? CGFloat((value as? NSNumber)?.doubleValue ?? 0)
    }
}
