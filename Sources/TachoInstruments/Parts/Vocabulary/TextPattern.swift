/// A part's text, with the names in braces that stand for the instrument's own. `{{` and `}}` are plain braces.
package struct TextPattern: Hashable, Sendable {
    package enum Field: Hashable, Sendable {
        case label, unit, value, caption, band, state, change, target, min, max, low, high, range, notes, legend
        /// The legend, with the instrument's own value first.
        case readings
        /// The notes, and then the legend.
        case details
        /// What an instrument that suits its subject says on its face, like "on 38%".
        case summary
        /// The point of the compass that is nearest to the reading.
        case compass
        /// A further reading, or else the reading on a track.
        case named(String)

        static let builtIn: KeyValuePairs<String, Field> = [
            "label": .label, "unit": .unit, "value": .value, "caption": .caption, "band": .band, "state": .state,
            "change": .change, "target": .target, "min": .min, "max": .max, "low": .low, "high": .high, "range": .range,
            "notes": .notes,
            "legend": .legend, "readings": .readings, "details": .details, "summary": .summary, "compass": .compass,
        ]

        /// Whether it stands for several lines, of which a later part may take those that find no room.
        var isList: Bool {
            switch self {
            case .notes, .legend, .readings, .details: true
            default: false
            }
        }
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
    /// The names in braces that are not built in.
    private(set) var names: [String] = []

    package init(_ text: String) {
        self.text = text
        for piece in Placeholders(text).pieces {
            switch piece {
            case .literal(let words): pieces.append(.words(words))
            case .name(let name) where name.count > Self.longestName: pieces.append(.words("{\(name)}"))
            case .name(let name):
                let builtIn = Field.builtIn.first { $0.key == name.trimmed.lowercased() }?.value
                if builtIn == nil { names.append(name.trimmed) }
                fields.append(builtIn ?? .named(name.trimmed))
                pieces.append(.field(builtIn ?? .named(name.trimmed)))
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
