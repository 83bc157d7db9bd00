/// A text cut at the names in its braces. Documents, letterheads, parts, phrases and outputs' names all use this.
///
/// `"{{a}} {b}"` is the literal `"{a} "` and then the name `"b"`. A brace that has no partner is a literal.
package struct Placeholders: Hashable, Sendable {
    package enum Piece: Hashable, Sendable {
        case literal(String)
        /// What stands between the braces, as it was typed.
        case name(String)
    }

    private static let open: UInt8 = UInt8(ascii: "{")
    private static let close: UInt8 = UInt8(ascii: "}")

    package private(set) var pieces: [Piece] = []

    /// A doubled brace stands for one brace, unless `readsEscapes` is false.
    package init(_ text: String, readsEscapes: Bool = true) {
        var rest = text.utf8[...]
        var literal = ""
        while let index = rest.firstIndex(where: Self.isBrace) {
            let brace = rest[index]
            literal += Substring(rest[..<index])
            rest = rest[index...].dropFirst()
            let name = rest.prefix { !Self.isBrace($0) }
            if brace == Self.open, !name.isEmpty, rest[name.endIndex...].first == Self.close {
                if !literal.isEmpty { pieces.append(.literal(literal)) }
                pieces.append(.name(String(Substring(name))))
                literal = ""
                rest = rest[name.endIndex...].dropFirst()
            } else {
                literal.unicodeScalars.append(Unicode.Scalar(brace))
                if readsEscapes, rest.first == brace { rest = rest.dropFirst() }
            }
        }
        literal += Substring(rest)
        if !literal.isEmpty { pieces.append(.literal(literal)) }
    }

    package var names: [String] { pieces.compactMap { if case .name(let name) = $0 { name } else { nil } } }

    /// The text with each name replaced. A name for which `text` gives nil stays, with its braces.
    package func filled(with text: (String) -> String?) -> String {
        pieces.reduce(into: "") { filled, piece in
            switch piece {
            case .literal(let literal): filled += literal
            case .name(let name): filled += text(name) ?? "{\(name)}"
            }
        }
    }

    package static func hasBraces(_ text: String) -> Bool { text.utf8.contains(where: isBrace) }

    /// `text` with its braces doubled, so that it is read as one literal.
    package static func escaped(_ text: String) -> String {
        guard hasBraces(text) else { return text }
        return text.replacingOccurrences(of: "{", with: "{{").replacingOccurrences(of: "}", with: "}}")
    }

    private static func isBrace(_ byte: UInt8) -> Bool { byte == open || byte == close }
}
