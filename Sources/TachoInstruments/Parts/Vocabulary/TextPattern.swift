/// A part's text, with the names in braces that stand for the instrument's own. `{{` and `}}` are plain braces.
package struct TextPattern: Hashable, Sendable {
    package enum Field: String, CaseIterable, Sendable {
        case label, unit, value, caption, band, state, change, target, min, max, low, high, range, notes, legend
        /// The legend, with the instrument's own value first.
        case readings
        /// The notes, and then the legend.
        case details
    }

    enum Piece: Hashable, Sendable {
        case words(String)
        case field(Field)
    }

    package let text: String
    private(set) var pieces: [Piece] = []
    package private(set) var fields: [Field] = []
    /// The first name in braces that is not a field.
    package private(set) var unknownName: String?

    package init(_ text: String) {
        self.text = text
        var words = ""
        var rest = text[...]
        while let character = rest.popFirst() {
            if character == "{" || character == "}", rest.first == character {
                rest.removeFirst()
            } else if character == "{", let end = rest.prefix(40).firstIndex(of: "}") {
                if let field = Field(rawValue: rest[..<end].trimmed.lowercased()) {
                    pieces += (words.isEmpty ? [] : [.words(words)]) + [.field(field)]
                    fields.append(field)
                    words = ""
                    rest = rest[rest.index(after: end)...]
                    continue
                }
                unknownName = unknownName ?? String(rest[..<end])
            }
            words.append(character)
        }
        if !words.isEmpty { pieces.append(.words(words)) }
    }

    /// The pattern that stands for `words` themselves.
    static func escaping(_ words: String) -> String {
        words.replacingOccurrences(of: "{", with: "{{").replacingOccurrences(of: "}", with: "}}")
    }

    /// The field, if the text is nothing else.
    var soleField: Field? { pieces.count == 1 ? fields.first : nil }

    /// The text with each field filled in, or nothing if all of its fields are empty.
    package func filled(with value: (Field) -> String?) -> String {
        var hasValue = fields.isEmpty
        var result = ""
        for piece in pieces {
            switch piece {
            case .words(let words): result += words
            case .field(let field):
                let words = value(field) ?? ""
                hasValue = hasValue || !words.isEmpty
                result += words
            }
        }
        return hasValue ? result.trimmed : ""
    }
}
