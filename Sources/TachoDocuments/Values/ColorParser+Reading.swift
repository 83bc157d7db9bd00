extension ColorParser {
    /// A list cut at the commas that are not inside a colour's own brackets.
    package static func items(of list: String) -> [String] {
        var depth = 0
        return list.split { character in
            depth += character == "(" ? 1 : character == ")" ? -1 : 0
            return depth == 0 && (character == "," || character == "|")
        }.map(\.trimmed)
    }

    /// The colour, or an error that suggests what was meant.
    package static func read(_ text: String) throws(TachoError) -> Color {
        if let color = parse(text) { return color }
        let hint = text.first == "#" || text.contains("(") ? nil : Suggestion.hint(for: text, among: names)
        throw TachoError(
            "unknown colour \(text.quoted)",
            hint: hint ?? "use a CSS name, #rgb, #rrggbb, #rrggbbaa, rgb(), hsl(), good, warning, critical or accent")
    }
}
