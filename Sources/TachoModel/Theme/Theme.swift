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

    /// Which of the forms of Chinese and Japanese letters are drawn.
    package var fontLanguage: String?

    /// Dark on light.
    public static let light: Theme = Theme(
        ink: Color(hex: 0x14181f), muted: Color(hex: 0x5f6b7a), track: Color(hex: 0xcbd2dc),
        accent: Color(hex: 0x2563eb),
        good: Color(hex: 0x12906f), warning: Color(hex: 0xe69f00), critical: Color(hex: 0xd13438), card: .white,
        page: Color(hex: 0xf3f5f7))

    /// Light on dark. It brings its background, without which its text could not be read on paper.
    public static let dark: Theme = Theme(
        ink: Color(hex: 0xf2f4f8), muted: Color(hex: 0x9aa5b4), track: Color(hex: 0x394250),
        accent: Color(hex: 0x5b9bff),
        good: Color(hex: 0x35c49b), warning: Color(hex: 0xf5b83d), critical: Color(hex: 0xff6166),
        card: Color(hex: 0x14181f),
        page: Color(hex: 0x090b0f), background: Color(hex: 0x14181f))

    /// For a black-and-white office printer.
    public static let print: Theme = Theme(
        ink: .black, muted: Color(white: 0.3), track: Color(white: 0.82), accent: Color(white: 0.42),
        good: Color(white: 0.6),
        warning: Color(white: 0.4), critical: .black, card: .white, page: .white, hatching: true)

    /// Whether its faces and tiles are dark.
    public var isDark: Bool { card.luminance < 0.2 }
    /// Hairlines around cards and faces.
    package var outline: Color {
        resolve(.track).mixed(with: resolve(hatching ? .muted : .card), by: hatching ? 0.45 : 0.25)
    }

    /// This theme, or if its ink would vanish on `ground`, one with the inks and state colours of its opposite.
    package func suited(to ground: Color) -> Theme {
        guard ink.contrast(with: ground) < 3 else { return self }
        let opposite = opposite(on: ground)
        return opposite.ink.contrast(with: ground) > ink.contrast(with: ground) ? opposite : self
    }

    private func opposite(on ground: Color) -> Theme {
        var theme = ground.luminance < 0.2 ? Theme.dark : Theme.light
        theme.font = font
        theme.fontLanguage = fontLanguage
        theme.hatching = hatching
        let usual = isDark ? Theme.dark : Theme.light
        // Colours that the caller chose for the states stay.
        for path in [\Theme.accent, \.good, \.warning, \.critical]
        where !hatching && self[keyPath: path] != usual[keyPath: path] {
            theme[keyPath: path] = self[keyPath: path]
        }
        return theme
    }

    /// The colour of the nth further needle. None is a state's colour, since those carry meaning.
    package func seriesColor(_ index: Int) -> Color {
        let greys: [UInt32] = [0x999999, 0x1a1a1a, 0xc4c4c4, 0x4d4d4d, 0xafafaf, 0x808080]
        let onDark: [UInt32] = [0xb394ff, 0x3fcfe0, 0xf884bd, 0xa9d14f, 0xd09a6a, 0x9aa5b4, 0xc9d6ff, 0x2e8f9e]
        let onLight: [UInt32] = [0x8b4fe0, 0x0e9aae, 0xd6458e, 0x79a21c, 0x96582a, 0x8492a6, 0x23307d, 0xe58fe0]
        let colors = hatching ? greys : isDark ? onDark : onLight
        return Color(hex: colors[index % colors.count])
    }
}
