extension Panel {
    /// What Markdown and HTML mark up, and what stands in its place on paper. None nests one repetition in another, which could take very long.
    private static let markup: [(pattern: NSRegularExpression, replacement: String)] = [
        (#"(?is)<(script|style)\b.*?(</\1>|$)|<!--.*?(-->|$)"#, ""),
        (#"(?i)<br\b[^<>]*>|</(p|div|h[1-6]|li|tr)>"#, "\n"),
        (#"(?i)<li\b[^<>]*>"#, "• "),
        (#"<(https?://[^<>\s]+)>"#, "$1"),
        (#"</?[A-Za-z][^<>]*>"#, ""),
        (#"!\[([^\[\]]*)\]\([^()]*\)"#, "$1"),
        (#"\[([^\[\]]+)\]\(([^()]*)\)"#, "$1 ($2)"),
        (#"(?m)^[ \t]*(#{1,6} |> |```.*|[-=*_]{3,}$)"#, ""),
        (#"(?m)^[ \t]*[-*+] "#, "• "),
        (#"\*\*([^*\n]+)\*\*|\*([^*\s][^*\n]*)\*|`([^`\n]+)`"#, "$1$2$3"),
    ].compactMap { pattern, replacement in (try? NSRegularExpression(pattern: pattern)).map { ($0, replacement) } }
    private static let entities: KeyValuePairs<String, String> = [
        "&nbsp;": " ", "&lt;": "<", "&gt;": ">", "&quot;": "\"", "&#39;": "'", "&amp;": "&",
    ]
    /// The most characters that are read, with their markup.
    private static let longestSource: Int = 8000
    /// A text of more characters than this needs twice the columns.
    private static let longestNarrow: Int = 200
    private static let narrowestText: Int = 4

    /// A text panel's words, without their markup.
    mutating func paragraph() -> Tile {
        let whole = options.content.or(source.content).string ?? ""
        var text = String(whole.unicodeScalars.prefix(Self.longestSource))
        var isCut = text.utf8.count < whole.utf8.count
        if options.mode.string != "code" {
            for (pattern, replacement) in Self.markup {
                text = pattern.stringByReplacingMatches(
                    in: text, range: NSRange(text.startIndex..., in: text), withTemplate: replacement)
            }
            for (entity, character) in Self.entities { text = text.replacingOccurrences(of: entity, with: character) }
        }
        text = text.split(whereSeparator: \.isNewline).map(\.trimmed).filter { !$0.isEmpty }.joined(separator: "\n")
        isCut = isCut || text.count > GrafanaText.longestText
        if isCut { omit("the end of a long text") }
        if whole.contains("<img") || whole.contains("![") || whole.contains("<iframe") { omit("a picture") }
        let shown = GrafanaText(String(text.prefix(GrafanaText.longestText))).title
        return (["text": shown.isEmpty ? " " : shown], Self.narrowestText * (text.count > Self.longestNarrow ? 2 : 1))
    }
}
