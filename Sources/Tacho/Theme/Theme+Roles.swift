extension Theme {
    /// This theme's colour for ``Color/good`` and its like; any other colour as it is.
    public func resolve(_ color: Color) -> Color { color.role.map { self[keyPath: Self.keyPath(for: $0)] } ?? color }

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
        self = Theme.light[keyPath: Theme.keyPath(for: role)]
        self.role = role
    }
}
