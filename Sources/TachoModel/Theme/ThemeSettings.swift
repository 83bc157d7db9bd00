/// What a ``Theme`` is made of.
struct ThemeSettings: Hashable, Sendable {
    var ink, muted, track, accent, good, warning, critical, card, page: Color
    var background: Color?
    var font, fontLanguage: String?
    var hatching: Bool = false

    static let light: ThemeSettings = ThemeSettings(
        ink: Color(hex: 0x14181f), muted: Color(hex: 0x5f6b7a), track: Color(hex: 0xcbd2dc),
        accent: Color(hex: 0x2563eb), good: Color(hex: 0x12906f), warning: Color(hex: 0xe69f00),
        critical: Color(hex: 0xd13438), card: .white, page: Color(hex: 0xf3f5f7))

    static let dark: ThemeSettings = ThemeSettings(
        ink: Color(hex: 0xf2f4f8), muted: Color(hex: 0x9aa5b4), track: Color(hex: 0x394250),
        accent: Color(hex: 0x5b9bff), good: Color(hex: 0x35c49b), warning: Color(hex: 0xf5b83d),
        critical: Color(hex: 0xff6166), card: Color(hex: 0x14181f), page: Color(hex: 0x090b0f),
        background: Color(hex: 0x14181f))

    static let print: ThemeSettings = ThemeSettings(
        ink: .black, muted: Color(white: 0.3), track: Color(white: 0.82), accent: Color(white: 0.42),
        good: Color(white: 0.6), warning: Color(white: 0.4), critical: .black, card: .white, page: .white,
        hatching: true)

    /// The colour to paint for `role`.
    func resolvedColor(for role: Color.Role) -> Color {
        let own = color(for: role)
        // A theme may give one role another's colour.
        let chosen = own.role.map { color(for: $0).withAlphaComponent(own.alpha) } ?? own
        return chosen.standing(for: role, dark: Self.darkCounterpart(of: chosen, as: role))
    }

    /// What an SVG shows in dark mode. A hue of the user's own, such as a brand's, stays.
    private static func darkCounterpart(of color: Color, as role: Color.Role) -> Color {
        switch role {
        case .ink, .muted, .track, .card: dark.color(for: role)
        case .accent, .good, .warning, .critical:
            color.rgb == light.color(for: role).rgb ? dark.color(for: role) : color
        }
    }

    private func color(for role: Color.Role) -> Color {
        switch role {
        case .ink: ink
        case .muted: muted
        case .track: track
        case .accent: accent
        case .good: good
        case .warning: warning
        case .critical: critical
        case .card: card
        }
    }
}

extension Color {
    /// The theme's colour for readouts and needles.
    public static let ink: Color = Color(role: .ink)
    /// The theme's colour for units and notes.
    public static let muted: Color = Color(role: .muted)
    /// The theme's colour for empty tracks.
    public static let track: Color = Color(role: .track)
    /// The theme's colour for fills.
    public static let accent: Color = Color(role: .accent)
    /// The theme's colour for all being well.
    public static let good: Color = Color(role: .good)
    /// The theme's colour for caution.
    public static let warning: Color = Color(role: .warning)
    /// The theme's colour for danger.
    public static let critical: Color = Color(role: .critical)
    /// The theme's colour for faces and tiles.
    public static let card: Color = Color(role: .card)

    /// Until a theme resolves it, it has the light theme's components.
    package init(role: Role) {
        self = ThemeSettings.light.resolvedColor(for: role)
        self.role = role
    }

    /// Whether light text shows better on it than dark text. The two are equally legible at about this luminance.
    var isDark: Bool { luminance < 0.2 }
}
