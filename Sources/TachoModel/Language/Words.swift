/// The phrases of one language, with any that the caller replaced.
package struct Words: Hashable, Sendable {
    package let language: Language
    private let replacements: [Phrase: Pattern]

    /// `replacements` are keyed by the names of phrases.
    package init(_ language: Language? = nil, replacing replacements: [String: String] = [:]) {
        self.language = language ?? .english
        self.replacements = replacements.reduce(into: [:]) { patterns, entry in
            if let phrase = Phrase(rawValue: entry.key) { patterns[phrase] = Pattern(entry.value) }
        }
    }

    /// The phrase with its slots filled. What fills a slot is never searched for further ones.
    package subscript(phrase: Phrase, slots: KeyValuePairs<String, String> = [:]) -> String {
        (replacements[phrase] ?? language.patterns[phrase])?.filled(with: slots) ?? ""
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

extension Words {
    /// A phrase, cut at its slots: `up to {value}!` is the text "up to " with the slot `value`, and the ending "!".
    struct Pattern: Hashable, Sendable {
        private struct Piece: Hashable {
            let text, slot: String
        }

        private var pieces: [Piece] = []
        private let ending: String

        init(_ phrase: String) {
            var rest = phrase.unicodeScalars[...]
            while let open = rest.firstIndex(of: "{"), let close = rest[open...].firstIndex(of: "}") {
                pieces.append(Piece(text: String(rest[..<open]), slot: String(rest[open..<close].dropFirst())))
                rest = rest[close...].dropFirst()
            }
            ending = String(rest)
        }

        /// A slot that `values` does not name keeps its braces.
        func filled(with values: KeyValuePairs<String, String>) -> String {
            guard !pieces.isEmpty else { return ending }
            var filled = ""
            for piece in pieces {
                filled += piece.text
                filled += values.first { $0.key == piece.slot }?.value ?? "{\(piece.slot)}"
            }
            filled += ending
            return filled
        }
    }
}
