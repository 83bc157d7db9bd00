/// The phrases of one language, with any that the caller replaced.
package struct Words: Hashable, Sendable {
    package let language: Language
    private let replacements: [String: String]

    /// `replacements` are keyed by the names of phrases.
    package init(_ language: Language? = nil, replacing replacements: [String: String] = [:]) {
        self.language = language ?? .english
        self.replacements = replacements
    }

    /// The phrase with its slots filled. What fills a slot is never searched for further ones.
    package subscript(phrase: Phrase, slots: KeyValuePairs<String, String> = [:]) -> String {
        let pattern = replacements[phrase.rawValue] ?? language.phrases[phrase] ?? ""
        guard !slots.isEmpty else { return pattern }
        var text = ""
        var rest = pattern[...]
        while let open = rest.utf8.firstIndex(of: UInt8(ascii: "{")),
            let close = rest.utf8[open...].firstIndex(of: UInt8(ascii: "}"))
        {
            let name = rest[rest.utf8.index(after: open)..<close]
            let end = rest.utf8.index(after: close)
            text += rest[..<open]
            text += slots.first { $0.key == name }?.value ?? String(rest[open..<end])
            rest = rest[end...]
        }
        return text + rest
    }

    package var lowest: String { self[.lowest] }
    package var highest: String { self[.highest] }

    /// The last line of a list that has no room for `count` further entries.
    package func more(_ count: Int) -> String { self[.more, ["count": String(count)]] }

    /// What a figure such as `mean` or `p95` is called.
    package func name(ofFigure figure: String) -> String {
        Phrase(rawValue: figure + "Figure").map { self[$0] } ?? self[.percentile, ["rank": String(figure.dropFirst())]]
    }

    /// What is written for a state; nothing for a normal reading.
    package func name(of state: Reading.State) -> String? {
        switch state {
        case .normal: nil
        case .noData: self[.noData]
        case .underRange: self[.underRange]
        case .overRange: self[.overRange]
        }
    }
}
