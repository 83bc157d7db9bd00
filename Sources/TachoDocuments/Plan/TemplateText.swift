/// A text of a template that has braces in it, such as `"Account {id}"`.
struct TemplateText: Sendable {
    private enum Piece: Sendable {
        case literal(String)
        case placeholder(Placeholder)
    }

    /// Those of the keys that it stands under.
    let traits: KeyTraits
    private let pieces: [Piece]
    private let place: Place
    private let hasData: Bool
    /// A header or footer is read for placeholders once more, when its page is laid out. Its fields are left for then,
    /// and all its other braces are doubled.
    private let isLetterhead: Bool

    /// Without data, only the page's fields are placeholders.
    init(_ text: String, at place: Place, under traits: KeyTraits, hasData: Bool) {
        let isLetterhead = traits.contains(.letterhead)
        self.traits = traits
        self.place = place
        self.hasData = hasData
        self.isLetterhead = isLetterhead
        pieces = Placeholders(text, readsEscapes: hasData).pieces.map { piece in
            switch piece {
            case .literal(let literal): return .literal(isLetterhead ? Placeholders.escaped(literal) : literal)
            case .name(let typed):
                let placeholder = Placeholder(typed, at: place, traits: traits)
                if placeholder.isField, isLetterhead { return .literal("{\(placeholder.name)}") }
                let isField = placeholder.isField && placeholder.name == typed.lowercased()
                return hasData || isField ? .placeholder(placeholder) : .literal("{\(typed)}")
            }
        }
    }

    var placeholders: [Placeholder] {
        pieces.compactMap { if case .placeholder(let found) = $0 { found } else { nil } }
    }

    /// Nil if empty cells leave nothing of it.
    func filled(in context: FillContext) -> Node? {
        let takesCells = hasData && !isLetterhead
        // A placeholder by itself is the cell, which keeps its own place and may be a list.
        if takesCells, pieces.count == 1, case .placeholder(let only) = pieces[0],
            let cell = context.source.cell(named: only.name)
        {
            return cell.isBlank ? nil : cell
        }
        var text = ""
        var place = place
        for piece in pieces {
            switch piece {
            case .literal(let literal): text += literal
            case .placeholder(let placeholder):
                let cell = context.text(of: placeholder)
                text += isLetterhead ? Placeholders.escaped(cell) : cell
                place.holdsCell = takesCells
            }
        }
        return takesCells && text.isEmpty ? nil : Node(.text(text), at: place)
    }
}
