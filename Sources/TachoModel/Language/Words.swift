/// The phrases of one language, with any that the caller replaced.
package struct Words: Hashable, Sendable {
    package let language: Language
    private let replacements: [Phrase: Placeholders]
    /// Those of the language.
    private let patterns: [Phrase: Placeholders]

    /// `replacements` are keyed by the names of phrases.
    package init(_ language: Language? = nil, replacing replacements: [String: String] = [:]) {
        self.language = language ?? .english
        patterns = self.language.patterns
        self.replacements = replacements.reduce(into: [:]) { patterns, entry in
            if let phrase = Phrase(rawValue: entry.key) {
                patterns[phrase] = Placeholders(entry.value, readsEscapes: false)
            }
        }
    }

    package static func == (left: Words, right: Words) -> Bool {
        left.language == right.language && left.replacements == right.replacements
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(language) }

    /// The phrase with its slots filled. What fills a slot is never searched for further ones.
    package subscript(phrase: Phrase, slots: KeyValuePairs<String, String> = [:]) -> String {
        (replacements[phrase] ?? patterns[phrase])?.filled { name in slots.first { $0.key == name }?.value } ?? ""
    }

    package var lowest: String { self[.lowest] }
    package var highest: String { self[.highest] }

    /// The last line of a list that has no room for `count` further entries.
    package func more(_ count: Int) -> String { self[.more, ["count": String(count)]] }

    /// What a figure such as `mean` or `p95` is called. `condition` is what a time, a share or episodes are of.
    package func name(ofFigure figure: String, condition: String? = nil) -> String {
        Phrase(rawValue: figure + "Figure").map { self[$0, ["condition": condition ?? ""]] }
            ?? self[.percentile, ["rank": String(figure.dropFirst())]]
    }

    /// What stands over a column of `figure`: a short title of its own if it has one, and otherwise `name`.
    package func title(of figure: Reduction, name: String? = nil) -> String {
        let short: [Reduction: Phrase] = [.last: .latestTitle, .min: .lowestTitle, .max: .highestTitle]
        let title = short[figure].map { self[$0] } ?? name ?? self.name(ofFigure: figure.name)
        return title.prefix(1).uppercased() + title.dropFirst()
    }

    /// What a screen reader says of `name`, like "Boiler: 72 °C; target 65 °C."
    package func sentence(about name: String, _ clauses: [String]) -> String {
        self[.sentence, ["name": name, "clauses": clauses.joined(separator: self[.clauseSeparator])]].withoutControls
    }

    /// The nearest of the eight points of the compass, like "NW", or of sixteen if it `isFine`. North is at whole turns.
    package func compassPoint(atTurns turns: Double, isFine: Bool = false) -> String? {
        var names = self[.compassPoints].split(separator: " ").map(String.init)
        guard turns.isFinite, !names.isEmpty else { return nil }
        if isFine {
            // A point between two others takes both their names, with that of north, east, south or west first.
            names = zip(names, names.dropFirst() + names.prefix(1)).enumerated().flatMap { index, pair in
                [pair.0, index % 2 == 0 ? pair.0 + pair.1 : pair.1 + pair.0]
            }
        }
        return names[Int(((turns - turns.rounded(.down)) * Double(names.count)).rounded()) % names.count]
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
