extension Gauge {
    /// A warning if the theme's ink would vanish on the style's face, or else on the background.
    package func contrastWarning(on given: Color?) -> TachoWarning? {
        // These choose their text's colour for a face of their own.
        if style is ClassicStyle || style is MeterStyle { return nil }
        let isOnCard = (style as? DialStyle)?.showBezel ?? (style is FaceStyle)
        guard let ground = (isOnCard ? theme.card : given ?? background).map(theme.resolve), ground.alpha > 0.9,
            !(style is LineKnobStyle) || title != nil
        else { return nil }
        let tones = [ground, theme.resolve(.ink)].map { $0.luminance + 0.05 }.sorted()
        guard tones[1] / tones[0] < 1.5 else { return nil }
        return TachoWarning(
            "the text can hardly be seen on the \(isOnCard ? "face" : "background")",
            hint: "try --theme \(theme.isDark ? "light" : "dark"), or set theme.ink and theme.card")
    }
}
