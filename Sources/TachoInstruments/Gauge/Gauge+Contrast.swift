extension GaugeConfiguration {
    /// What lies under a more transparent ground is not known.
    private static let nearlyOpaque: Double = 0.9
    /// Far less than the web's rules ask, so that only a mistake is warned of and never a pale design.
    private static let leastContrast: Double = 1.5

    /// A warning if the theme's ink would vanish on the style's face, or else on `background`.
    func contrastWarning(ground: StyleGround, on background: Color?) -> TachoWarning? {
        let theme = face.theme
        if ground == .own || (ground == .backgroundIfLabelled && label.text == nil) { return nil }
        let behind = ground == .card ? theme.card : background ?? theme.background
        guard let color = behind.map(theme.resolve), color.alpha > Self.nearlyOpaque,
            color.contrast(with: theme.resolve(.ink)) < Self.leastContrast
        else { return nil }
        let message: Message = "the text can hardly be seen on the \(ground == .card ? "face" : "background")"
        let hint: Message = "try \(setting: .theme, theme.isDark ? "light" : "dark"), or set theme.ink and theme.card"
        return TachoWarning(Problem(.warning, path: [.key("theme")], message, hint: hint))
    }
}
