/// The few colours that a screen such as e-paper can show.
public struct Palette: Hashable, Sendable {
    /// The colours, in the order of their indexes in the PNG.
    public let colors: [Color]

    /// Creates a palette of from 2 to 256 different colours. Their alpha is not used.
    public init(colors: [Color]) throws(TachoError) {
        var seen: Set<UInt32> = []
        let words = colors.map(\.rgb).filter { seen.insert($0).inserted }
        guard (2...256).contains(words.count) else {
            throw TachoError(key: "palette", "a palette needs from 2 to 256 different colours, not \(words.count)")
        }
        self.init(words)
    }

    /// The built-in palette of this name: `bw`, `gray4`, `gray16`, `bwr` or `spectra6`.
    public init?(name: String) {
        guard let found = Self.builtIn.first(where: { $0.name == name.lowercased() }) else { return nil }
        self = found.palette
    }

    init(unchecked colors: [Color]) { self.colors = colors }
    private init(_ words: [UInt32]) { colors = words.map { Color(hex: $0) } }

    /// Black and white.
    public static let blackAndWhite: Palette = Palette([0x000000, 0xffffff])
    /// Four greys, from black to white.
    public static let gray4: Palette = Palette((0..<4).map { $0 * 0x555555 })
    /// Sixteen greys, from black to white.
    public static let gray16: Palette = Palette((0..<16).map { $0 * 0x111111 })
    /// Black, white and red.
    public static let blackWhiteRed: Palette = Palette([0x000000, 0xffffff, 0xff0000])
    /// Black, white, yellow, red, blue and green, as E Ink's Spectra 6 panels take them.
    public static let spectra6: Palette = Palette([0x000000, 0xffffff, 0xffff00, 0xff0000, 0x0000ff, 0x00ff00])

    package static let builtIn: [(name: String, palette: Palette)] = [
        ("bw", .blackAndWhite), ("gray4", .gray4), ("gray16", .gray16), ("bwr", .blackWhiteRed),
        ("spectra6", .spectra6),
    ]
}
