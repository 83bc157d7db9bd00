/// A part's text, with the names in braces that stand for the instrument's own. `{{` and `}}` are plain braces.
package struct TextPattern: Hashable, Sendable {
    package enum Field: String, CaseIterable, Sendable {
        case label, unit, value, caption, band, state, change, target, min, max, low, high, range, notes, legend
        /// The legend, with the instrument's own value first.
        case readings
        /// The notes, and then the legend.
        case details
        /// What an instrument that suits its subject says on its face, like "on 38%".
        case summary

        /// Whether it stands for several lines, of which a later part may take those that find no room.
        var isList: Bool { [.notes, .legend, .readings, .details].contains(self) }
    }

    enum Piece: Hashable, Sendable {
        case words(String)
        case field(Field)
    }

    /// Anything longer in braces is a remark, not a misspelt name.
    private static let longestName: Int = 39

    package let text: String
    private(set) var pieces: [Piece] = []
    private(set) var fields: [Field] = []
    /// The first name in braces that is not a field.
    package private(set) var unknownName: String?

    package init(_ text: String) {
        self.text = text
        for piece in Placeholders(text).pieces {
            switch piece {
            case .literal(let words): pieces.append(.words(words))
            case .name(let name) where name.count > Self.longestName: pieces.append(.words("{\(name)}"))
            case .name(let name):
                let field = Field(rawValue: name.trimmed.lowercased())
                pieces.append(field.map(Piece.field) ?? .words("{\(name)}"))
                if let field { fields.append(field) } else { unknownName = unknownName ?? name }
            }
        }
    }

    /// The field, if the text is nothing else.
    var soleField: Field? { pieces.count == 1 ? fields.first : nil }

    /// The text with each field filled in, or nothing if all of its fields are empty.
    func filled(with value: (Field) -> String?) -> String {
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
