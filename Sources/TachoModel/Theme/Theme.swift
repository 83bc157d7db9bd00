/// The colours and typeface of instruments and dashboards. Change a copy of a built-in theme to make your own.
///
/// ```swift
/// var brand = Theme.dark
/// brand.accent = Color(hex: 0x0a84ff)
/// var load = Gauge(value: 64, unit: "%").gaugeStyle(.ring)
/// load.theme = brand
/// ```
///
/// It is `Codable`, in the form that documents have, and so is ``Color``.
public struct Theme: Hashable, Sendable {
    /// Readouts, needles and titles.
    public var ink: Color {
        get { settings.ink }
        set { settings.ink = newValue }
    }
    /// Units, notes and minor ticks.
    public var muted: Color {
        get { settings.muted }
        set { settings.muted = newValue }
    }
    /// The empty part of a track, and outlines.
    public var track: Color {
        get { settings.track }
        set { settings.track = newValue }
    }
    /// Fills that are in no band.
    public var accent: Color {
        get { settings.accent }
        set { settings.accent = newValue }
    }
    /// Bands in which all is well.
    public var good: Color {
        get { settings.good }
        set { settings.good = newValue }
    }
    /// Bands that call for caution.
    public var warning: Color {
        get { settings.warning }
        set { settings.warning = newValue }
    }
    /// Bands that mean danger.
    public var critical: Color {
        get { settings.critical }
        set { settings.critical = newValue }
    }
    /// Dial faces and dashboard tiles.
    public var card: Color {
        get { settings.card }
        set { settings.card = newValue }
    }
    /// What lies behind a dashboard's tiles.
    public var page: Color {
        get { settings.page }
        set { settings.page = newValue }
    }
    /// What lies behind a single instrument; nil is transparent.
    public var background: Color? {
        get { settings.background }
        set { settings.background = newValue }
    }
    /// The family of all text; nil is Inter. See ``Font/register(contentsOf:)`` for font files.
    public var font: String? {
        get { settings.font }
        set { settings.font = newValue }
    }
    /// Whether bands are told apart by hatching and not by colour.
    public var hatching: Bool {
        get { settings.hatching }
        set { settings.hatching = newValue }
    }

    /// Which of the forms of Chinese and Japanese letters are drawn.
    package var fontLanguage: String? {
        get { settings.fontLanguage }
        set { settings.fontLanguage = newValue }
    }

    /// Dark on light.
    public static let light: Theme = Theme(.light)
    /// Light on dark. It brings its background, without which its text could not be read on paper.
    public static let dark: Theme = Theme(.dark)
    /// For a black-and-white office printer.
    public static let print: Theme = Theme(.print)

    /// The settings, and what drawing asks of them many times over.
    private final class Storage: Sendable {
        let settings: ThemeSettings
        let hash: Int
        let roleColors: RoleColors
        let isDark: Bool

        init(_ settings: ThemeSettings) {
            self.settings = settings
            hash = settings.hashValue
            roleColors = RoleColors(settings.resolvedColor(for:))
            isDark = settings.card.isDark
        }
    }

    private var storage: Storage

    private init(_ settings: ThemeSettings) { storage = Storage(settings) }

    private var settings: ThemeSettings {
        _read { yield storage.settings }
        set { storage = Storage(newValue) }
    }

    /// Whether the two have the same colours, typeface and hatching.
    public static func == (left: Theme, right: Theme) -> Bool {
        left.storage === right.storage || left.settings == right.settings
    }

    /// Hashes the colours, typeface and hatching.
    public func hash(into hasher: inout Hasher) { hasher.combine(storage.hash) }

    /// This theme's colour for ``Color/good`` and its like; any other colour as it is.
    public func resolve(_ color: Color) -> Color { color.resolved(with: storage.roleColors) }

    /// The colours with which a context paints ``Color/ink`` and its like.
    package var roleColors: RoleColors { storage.roleColors }

    /// Whether its faces and tiles are dark.
    public var isDark: Bool { storage.isDark }
    /// Hairlines around cards and faces: a paler track, or a darker one for print, where a pale line would vanish.
    package var outline: Color {
        resolve(.track).mixed(with: resolve(hatching ? .muted : .card), by: hatching ? 0.45 : 0.25)
    }

    /// Violet, for what is worth a look and is no alarm.
    package var finding: Color { hatching ? resolve(.ink) : Color(hex: isDark ? 0xb394ff : 0x7a3fd1) }

    /// This theme, with the forms that `language` gives the letters that Chinese and Japanese share.
    package func writing(_ language: Language?) -> Theme {
        var theme = self
        if fontLanguage != language?.fontTag { theme.fontLanguage = language?.fontTag }
        return theme
    }

    /// The contrast that the web's rules ask of large text.
    private static let leastContrast: Double = 3

    /// This theme, or if its ink would vanish on `ground`, one with the inks and state colours of its opposite.
    package func suited(to ground: Color) -> Theme {
        guard ink.contrast(with: ground) < Self.leastContrast else { return self }
        let opposite = opposite(on: ground)
        return opposite.ink.contrast(with: ground) > ink.contrast(with: ground) ? opposite : self
    }

    private func opposite(on ground: Color) -> Theme {
        var opposite: ThemeSettings = ground.isDark ? .dark : .light
        opposite.font = font
        opposite.fontLanguage = fontLanguage
        opposite.hatching = hatching
        let usual: ThemeSettings = isDark ? .dark : .light
        // Colours that the caller chose for the states stay.
        for path in [\ThemeSettings.accent, \.good, \.warning, \.critical]
        where !hatching && settings[keyPath: path] != usual[keyPath: path] {
            opposite[keyPath: path] = settings[keyPath: path]
        }
        return Theme(opposite)
    }

    /// The colour of the nth further needle. None is a state's colour, since those carry meaning.
    package func seriesColor(_ index: Int) -> Color {
        let greys: [UInt32] = [0x999999, 0x1a1a1a, 0xc4c4c4, 0x4d4d4d, 0xafafaf, 0x808080]
        let onDark: [UInt32] = [0xb394ff, 0x3fcfe0, 0xf884bd, 0xa9d14f, 0xd09a6a, 0x9aa5b4, 0xc9d6ff, 0x2e8f9e]
        let onLight: [UInt32] = [0x8b4fe0, 0x0e9aae, 0xd6458e, 0x79a21c, 0x96582a, 0x8492a6, 0x23307d, 0xe58fe0]
        let hues = isDark ? onDark : onLight
        let colors = hatching ? greys : hues
        return Color(hex: colors[index % colors.count])
    }
}
