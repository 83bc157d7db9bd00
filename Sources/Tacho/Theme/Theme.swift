/// The colours and typeface of instruments and dashboards. Change a copy of a built-in theme to make your own.
public struct Theme: Hashable, Sendable {
    /// Readouts, needles and titles.
    public var ink: Color
    /// Units, notes and minor ticks.
    public var muted: Color
    /// The empty part of a track, and outlines.
    public var track: Color
    /// Fills that are in no band.
    public var accent: Color
    /// The colours that bands can name.
    public var good, warning, critical: Color
    /// Dial faces and dashboard tiles.
    public var card: Color
    /// What lies behind a dashboard's tiles.
    public var page: Color
    /// What lies behind a single instrument; nil is transparent.
    public var background: Color?
    /// The family of all text; nil is Inter. See ``Font/register(contentsOf:)`` for font files.
    public var font: String?
    /// Whether bands are told apart by hatching and not by colour.
    public var hatching: Bool = false

    /// Dark on light.
    public static let light: Theme = Theme(
        ink: Color(hex: 0x14181f), muted: Color(hex: 0x5f6b7a), track: Color(hex: 0xe4e8ee),
        accent: Color(hex: 0x2563eb),
        good: Color(hex: 0x12906f), warning: Color(hex: 0xe69f00), critical: Color(hex: 0xd13438), card: .white,
        page: Color(hex: 0xf3f5f7))

    /// Light on dark. It brings its background, without which its text could not be read on paper.
    public static let dark: Theme = Theme(
        ink: Color(hex: 0xf2f4f8), muted: Color(hex: 0x9aa5b4), track: Color(hex: 0x2a313c),
        accent: Color(hex: 0x5b9bff),
        good: Color(hex: 0x35c49b), warning: Color(hex: 0xf5b83d), critical: Color(hex: 0xff6166),
        card: Color(hex: 0x14181f),
        page: Color(hex: 0x090b0f), background: Color(hex: 0x14181f))

    /// For a black-and-white office printer.
    public static let print: Theme = Theme(
        ink: .black, muted: Color(white: 0.3), track: Color(white: 0.87), accent: Color(white: 0.36),
        good: Color(white: 0.6),
        warning: Color(white: 0.4), critical: .black, card: .white, page: .white, hatching: true)

    var isDark: Bool { card.luminance < 0.2 }
    /// Hairlines around cards and faces.
    var outline: Color { track.mixed(with: muted, by: hatching ? 0.5 : 0.12) }

    /// The colour of the nth further needle. None is a state's colour, since those carry meaning.
    func seriesColor(_ index: Int) -> Color {
        let colors: [UInt32] =
            hatching
            ? [0x999999, 0x1a1a1a, 0xbbbbbb]
            : isDark ? [0xb394ff, 0x3fcfe0, 0xf884bd, 0x9aa5b4] : [0x8b4fe0, 0x0e9aae, 0xd6458e, 0x64748b]
        return Color(hex: colors[index % colors.count])
    }
}
