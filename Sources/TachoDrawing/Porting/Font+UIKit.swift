import CPango

extension Font {
    /// Finds a font by its PostScript name, such as `Inter-SemiBold`, or else by its family's.
    ///
    /// Only an empty name gives nil. For a font that is not installed, the name's ending gives the weight and slant,
    /// and drawing with it warns and uses another.
    public init?(name: String, size: CGFloat) {
        guard !name.trimmed.isEmpty else { return nil }
        self =
            (Self.named[name] ?? Self.named.insert(Self.installed(name) ?? Self.guessed(name), for: name, bytes: 256))
            .withSize(size)
    }

    /// The default family.
    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> Font {
        Font(size: size, weight: weight)
    }
    /// The default family in bold.
    public static func boldSystemFont(ofSize size: CGFloat) -> Font { Font(size: size, weight: .bold) }
    /// The default family in italics.
    public static func italicSystemFont(ofSize size: CGFloat) -> Font { Font(size: size, isItalic: true) }

    /// The default family with digits that are equally wide.
    public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> Font {
        Font(size: size, weight: weight, hasTabularDigits: true)
    }

    /// The system's fixed-width family.
    public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> Font {
        Font(family: "monospace", size: size, weight: weight)
    }

    /// UIKit's size for plain text, 14.
    public static let systemFontSize: CGFloat = 14
    /// UIKit's size for small print, 12.
    public static let smallSystemFontSize: CGFloat = 12
    /// UIKit's size for labels, 17.
    public static let labelFontSize: CGFloat = 17
    /// UIKit's size for buttons, 18.
    public static let buttonFontSize: CGFloat = 18

    /// The same as ``size``.
    public var pointSize: CGFloat { size }
    /// The height of a line's box.
    public var lineHeight: CGFloat { TextLine("H", font: self).size.height }
    /// The height of a line's box above the baseline.
    public var ascender: CGFloat { TextLine("H", font: self).ascent }
    /// The depth of a line's box, as a number below 0.
    public var descender: CGFloat { -TextLine("H", font: self).descent }
    /// The height of capitals.
    public var capHeight: CGFloat { TextLine("H", font: self).inkBounds.height }
    /// The height of small letters.
    public var xHeight: CGFloat { TextLine("x", font: self).inkBounds.height }

    private static let named: Cache<String, Font> = Cache(.small)

    private static func installed(_ name: String) -> Font? {
        let pattern = FcPatternCreate()
        defer { FcPatternDestroy(pattern) }
        FcPatternAddString(pattern, FC_POSTSCRIPT_NAME, name.withoutControls)
        guard let found = FcFontList(nil, pattern, nil) else { return nil }
        defer { FcFontSetDestroy(found) }
        guard found.pointee.nfont > 0, let font = found.pointee.fonts[0] else { return nil }
        var family: UnsafeMutablePointer<FcChar8>?
        var weight = Double(FC_WEIGHT_REGULAR)
        var slant = FC_SLANT_ROMAN
        FcPatternGetString(font, FC_FAMILY, 0, &family)
        FcPatternGetDouble(font, FC_WEIGHT, 0, &weight)
        FcPatternGetInteger(font, FC_SLANT, 0, &slant)
        return Font(
            family: family.map { String(cString: $0) }, size: 1, weight: Weight(Int(FcWeightToOpenTypeDouble(weight))),
            isItalic: slant != FC_SLANT_ROMAN)
    }

    private static func guessed(_ name: String) -> Font {
        let weights: [(word: String, value: Int)] = [
            ("ultralight", 100), ("extralight", 200), ("thin", 200), ("light", 300), ("medium", 500), ("semibold", 600),
            ("demibold", 600), ("extrabold", 800), ("bold", 700), ("heavy", 800), ("black", 900), ("regular", 400),
            ("roman", 400),
        ]
        guard let dash = name.lastIndex(of: "-") else { return Font(family: name, size: 1) }
        let style = name[dash...].lowercased()
        let weight = weights.first { style.contains($0.word) }?.value
        let isItalic = style.contains("italic") || style.contains("oblique")
        let family = weight != nil || isItalic ? String(name[..<dash]) : name
        return Font(family: family, size: 1, weight: Weight(weight ?? 400), isItalic: isItalic)
    }
}

extension Font.Weight {
    /// 100.
    public static let ultraLight: Font.Weight = Font.Weight(100)
    /// 200.
    public static let thin: Font.Weight = Font.Weight(200)
    /// 800.
    public static let heavy: Font.Weight = Font.Weight(800)
    /// 900.
    public static let black: Font.Weight = Font.Weight(900)
}
