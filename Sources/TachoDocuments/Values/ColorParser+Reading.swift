extension ColorParser {
    /// The colour, or an error that suggests what was meant.
    package static func read(_ text: String) throws(TachoError) -> Color {
        if let color = parse(text) { return color }
        let hint = text.first == "#" || text.contains("(") ? nil : Suggestion.hint(for: text, among: names)
        throw TachoError(
            "unknown colour \(text.quoted)",
            hint: hint ?? "use a CSS name, #rgb, #rrggbb, #rrggbbaa, rgb(), hsl(), good, warning, critical or accent")
    }
}
