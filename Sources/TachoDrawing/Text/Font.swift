/// A typeface at a size.
public struct Font: Hashable, Sendable {
    /// How heavy the strokes are.
    public struct Weight: Hashable, Sendable {
        /// The weight as CSS counts it, from 100 to 1000.
        public let value: Int
        /// Creates a weight, clamped to that range.
        public init(_ value: Int) { self.value = value.clamped(100, 1000) }

        /// 300.
        public static let light: Weight = Weight(300)
        /// 400.
        public static let regular: Weight = Weight(400)
        /// 500.
        public static let medium: Weight = Weight(500)
        /// 600.
        public static let semibold: Weight = Weight(600)
        /// 700.
        public static let bold: Weight = Weight(700)
    }

    /// The family's name. Nil is Inter, or the system's sans-serif where Inter is absent.
    public var family: String?
    /// The height of the em, in drawing units.
    public var size: CGFloat
    /// How heavy the strokes are.
    public var weight: Weight
    /// Whether the letters slant.
    public var isItalic: Bool
    /// Whether all digits are equally wide, so that a changing number stands still.
    public var hasTabularDigits: Bool
    /// A tag such as `zh-cn`, which chooses among the forms that languages give the same letters.
    package var language: String?
    /// The space added after each character, in ems.
    package var tracking: CGFloat = 0

    /// Creates a font.
    public init(
        family: String? = nil, size: CGFloat, weight: Weight = .regular, isItalic: Bool = false,
        hasTabularDigits: Bool = false
    ) {
        self.family = family
        self.size = size
        self.weight = weight
        self.isItalic = isItalic
        self.hasTabularDigits = hasTabularDigits
    }

    package static let genericFamilies: Set<String> = ["sans", "sans-serif", "serif", "monospace", "system-ui"]

    /// The family as other programs know it: for a registered file, the name that the file gives itself.
    package var publicFamily: String? { family.map { TextEnginePool.ownName(of: $0) ?? $0 } }

    /// The absolute path of the file that was registered as `family`.
    package static func file(ofFamily family: String) -> String? { TextEnginePool.path(of: family) }

    /// Begins to load the system's fonts, for a process that is about to draw and has other work to do first.
    package static func prepare() { TextEnginePool.prepare() }

    /// The same font at another size.
    public func withSize(_ size: CGFloat) -> Font {
        var font = self
        font.size = size
        return font
    }

    /// Makes a TrueType or OpenType file available to this process, and returns the family name that selects it.
    public static func register(contentsOf url: URL) throws(TachoError) -> String {
        try TextEnginePool.register(fontFile: url)
    }
}
