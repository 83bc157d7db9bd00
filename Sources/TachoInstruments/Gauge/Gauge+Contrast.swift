extension GaugeConfiguration {
    /// A warning if the theme's ink would vanish on the style's face, or else on `background`.
    func contrastWarning(ground: StyleGround, on background: Color?) -> TachoWarning? {
        let theme = face.theme
        if ground == .own || (ground == .backgroundIfLabelled && labels.label.text == nil) { return nil }
        let behind = ground == .card ? theme.card : background ?? theme.background
        guard let color = behind.map(theme.resolve), color.alpha > 0.9,
            color.contrast(with: theme.resolve(.ink)) < 1.5
        else { return nil }
        return TachoWarning(
            key: "theme", "the text can hardly be seen on the \(ground == .card ? "face" : "background")",
            hint: "try --theme \(theme.isDark ? "light" : "dark"), or set theme.ink and theme.card")
    }
}
