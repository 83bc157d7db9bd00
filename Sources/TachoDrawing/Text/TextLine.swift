/// One line of text, shaped and measured by Pango. Line breaks and control characters count as spaces.
public struct TextLine: Equatable, Sendable {
    /// A text in a font of size 1. Layout looks up hundreds for each page, so it is made quick to hash.
    private struct Key: Hashable {
        let text: String
        let font: Font
        /// Of the text's bytes, which tells apart the two spellings of "é" that `==` takes for equal.
        private let digest: UInt64

        init(text: String, font: Font) {
            var text = text
            digest = text.withUTF8 { stableDigest($0) }
            self.text = text
            self.font = font.withSize(1)
        }

        func hash(into hasher: inout Hasher) {
            var family = font.family ?? ""
            hasher.combine(digest &+ UInt64(font.weight.value) &+ family.withUTF8 { stableDigest($0) })
        }
    }

    private static let cache: Cache<Key, ShapedText> = Cache(.small)

    /// The text.
    public let string: String
    /// The font.
    public private(set) var font: Font
    package let shaped: ShapedText

    /// Shapes `string`. Text of more than 10,000 characters measures as empty, and drawing it fails.
    public init(_ string: String, font: Font) {
        self.string = string
        self.font = font
        let key = Key(text: Self.lengthError(for: string) == nil ? string : "", font: font)
        if let known = Self.cache[key] {
            shaped = known
        } else {
            let made = TextEnginePool.withEngine { $0.shape(key.text.withoutControls, font: key.font) }
            shaped = Self.cache.insert(made, for: key, bytes: made.byteCount)
        }
    }

    /// How far the line advances.
    public var width: CGFloat { shaped.width * font.size }
    /// The height of the line box above the baseline.
    public var ascent: CGFloat { shaped.ascent * font.size }
    /// The depth of the line box below the baseline.
    public var descent: CGFloat { shaped.descent * font.size }
    /// The size of the line box.
    public var size: CGSize { CGSize(width: width, height: ascent + descent) }
    /// The box around the glyphs, from the start of the baseline; null for blank text.
    public var inkBounds: CGRect { ink.rect }
    /// Whether the text begins in a script that is read from right to left.
    public var isRightToLeft: Bool { shaped.isRightToLeft }

    package var ink: Bounds { shaped.ink.applying(Transform(scaleX: font.size, y: font.size)) }
    package var warnings: [TachoWarning] { shaped.warnings }

    /// The same line at another size, without shaping it again.
    public func withSize(_ size: CGFloat) -> TextLine {
        var line = self
        line.font.size = size
        return line
    }

    /// Whether the text and font are the same.
    public static func == (left: TextLine, right: TextLine) -> Bool {
        left.string.hasSameBytes(as: right.string) && left.font == right.font
    }

    /// The refusal for text that is too long to draw, if it is.
    package static func lengthError(for text: String, key: String? = nil) -> TachoError? {
        // Bytes count too, since one character can hold any number of combining marks.
        guard text.utf8.count > 10_000, text.utf8.count > 100_000 || text.count > 10_000 else { return nil }
        return TachoError(.limitExceeded, key: key, "the text is longer than the limit of 10,000 characters")
    }
}
