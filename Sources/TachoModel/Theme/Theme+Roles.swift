extension Theme {
    /// This theme's colour for ``Color/good`` and its like; any other colour as it is.
    public func resolve(_ color: Color) -> Color {
        guard let role = color.role else { return color }
        let own = self.color(for: role)
        // A theme may give one role another's colour.
        let chosen = own.role.map { self.color(for: $0).withAlphaComponent(own.alpha) } ?? own
        return chosen.standing(for: role, dark: Self.darkCounterpart(of: chosen, as: role))
            .withAlphaComponent(chosen.alpha * color.alpha)
    }

    /// What an SVG shows in dark mode. A hue of the user's own, such as a brand's, stays.
    private static func darkCounterpart(of color: Color, as role: Color.Role) -> Color {
        switch role {
        case .ink, .muted, .track, .card: dark.color(for: role)
        case .accent, .good, .warning, .critical:
            color.rgb == light.color(for: role).rgb ? dark.color(for: role) : color
        }
    }

    /// The colours with which a context paints ``Color/ink`` and its like.
    package var roleColors: RoleColors { RoleColors { resolve(Color(role: $0)) } }

    fileprivate func color(for role: Color.Role) -> Color {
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

    static func keyPath(for role: Color.Role) -> KeyPath<Theme, Color> {
        switch role {
        case .ink: \.ink
        case .muted: \.muted
        case .track: \.track
        case .accent: \.accent
        case .good: \.good
        case .warning: \.warning
        case .critical: \.critical
        case .card: \.card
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
        self = Theme.light.color(for: role).standing(for: role, dark: Theme.dark.color(for: role))
        self.role = role
    }
}
