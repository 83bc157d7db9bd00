/// A text cut at its `{name}` placeholders. Doubled braces are braces.
package struct Placeholders: Sendable {
    private enum Piece {
        case literal(String)
        case name(String)
    }

    private var pieces: [Piece] = []

    package init(_ text: String) {
        var rest = text.unicodeScalars[...]
        var literal = ""
        while let first = rest.popFirst() {
            if first == "{" || first == "}", rest.first == first {
                rest.removeFirst()
            } else if first == "{", case let name = rest.prefix(while: { $0 != "}" && $0 != "{" }), !name.isEmpty,
                rest[name.endIndex...].first == "}"
            {
                pieces += (literal.isEmpty ? [] : [.literal(literal)]) + [.name(String(name).columnKey)]
                rest = rest[name.endIndex...].dropFirst()
                literal = ""
                continue
            }
            literal.unicodeScalars.append(first)
        }
        if !literal.isEmpty { pieces.append(.literal(literal)) }
    }

    /// The names, as columns are matched.
    package var names: [String] { pieces.compactMap { if case .name(let name) = $0 { name } else { nil } } }

    /// The name, if the text is one placeholder and nothing else.
    var onlyName: String? { pieces.count == 1 ? names.first : nil }

    /// `text` with its braces doubled, so that it holds no placeholder.
    static func escaped(_ text: String) -> String {
        text.replacingOccurrences(of: "{", with: "{{").replacingOccurrences(of: "}", with: "}}")
    }

    /// The text with the placeholders for which `cell` has something filled, and ready to be read for the others.
    func partlyFilled(with cell: (String) -> String?) -> String {
        pieces.reduce(into: "") { text, piece in
            switch piece {
            case .literal(let literal): text += Self.escaped(literal)
            case .name(let name): text += cell(name).map(Self.escaped) ?? "{\(name)}"
            }
        }
    }

    package func filled(with cell: (String) -> String) -> String {
        pieces.reduce(into: "") { text, piece in
            switch piece {
            case .literal(let literal): text += literal
            case .name(let name): text += cell(name)
            }
        }
    }
}

/// One use of a placeholder.
struct Mention: Sendable {
    let name: String
    let place: Place
    /// Those of the keys that it stands under.
    var traits: KeyTraits = []

    /// Whether it may be a field of the page, such as `{date}` in a title, and so needs no column.
    var isField: Bool { !traits.isDisjoint(with: [.title, .letterhead]) && PageFields.names.contains(name) }

    /// The names that its column may have: the whole of it first, and then what stands before a format.
    var columnNames: [String] { [name] + [CellFormat.split(name)?.column].compactMap { $0 } }

    static func all(inOutput name: String?) -> [Mention] {
        Placeholders(name ?? "").names.map { Mention(name: $0, place: Place(source: "--output", isOverride: true)) }
    }
}

extension Node {
    /// Every placeholder in the tree.
    var mentions: [Mention] { mentions(under: []) }

    /// Whether filling would change anything.
    var hasBraces: Bool {
        if let text { return text.utf8.contains { $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "}") } }
        return (items ?? entries?.map(\.value) ?? []).contains(where: \.hasBraces)
    }

    private func mentions(under traits: KeyTraits) -> [Mention] {
        switch content {
        case .null: []
        case .text(let text):
            (hasBraces ? Placeholders(text).names : []).map { Mention(name: $0, place: place, traits: traits) }
                .filter { !traits.contains(.letterhead) || !$0.isField }
        case .list(let items): items.flatMap { $0.mentions(under: traits) }
        case .map(let entries):
            entries.flatMap { entry -> [Mention] in
                let own = KeyIndex.traits(of: entry.folded)
                return own.contains(.literal) ? [] : entry.value.mentions(under: traits.union(own))
            }
        }
    }
}
