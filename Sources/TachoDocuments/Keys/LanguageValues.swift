extension Language: DocumentValue {
    /// A region is allowed, as in `de-AT`, and changes no word.
    static func read(_ node: Node, with reader: Reader) -> Language? {
        let code = node.text.map { node.with(text: $0.prefix { $0 != "-" && $0 != "_" }) }
        return reader.choice(code ?? node, "language", among: all.map { ($0.code, $0) })
    }

    static var schema: Schema {
        .either([.names(all.map(\.code)), .matching("^(\(all.map(\.code).joined(separator: "|")))[-_]")])
    }
}

/// Phrases that take the place of a language's own.
struct Replacements: KeyedValue {
    var byPhrase: [String: String] = [:]

    static let blank: Replacements = Replacements()
    static let keys: KeyTable<Replacements> = KeyTable(
        Phrase.allCases.map { phrase in
            Key(phrase.rawValue, "In English, `\(Words()[phrase])`") { (words: inout Replacements, text: String) in
                words.byPhrase[phrase.rawValue] = text
            }
        })
}
