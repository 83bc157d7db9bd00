/// A text cut at its `{name}` placeholders. Doubled braces are braces.
package struct Placeholders: Sendable {
    private enum Part {
        case literal(String)
        case name(String)
    }

    private var parts: [Part] = []

    package init(_ text: String) {
        var rest = text.unicodeScalars[...]
        var literal = ""
        while let first = rest.popFirst() {
            if first == "{" || first == "}", rest.first == first {
                rest.removeFirst()
            } else if first == "{", case let name = rest.prefix(while: { $0 != "}" && $0 != "{" }), !name.isEmpty,
                rest[name.endIndex...].first == "}"
            {
                parts += (literal.isEmpty ? [] : [.literal(literal)]) + [.name(String(name).columnKey)]
                (rest, literal) = (rest[name.endIndex...].dropFirst(), "")
                continue
            }
            literal.unicodeScalars.append(first)
        }
        if !literal.isEmpty { parts.append(.literal(literal)) }
    }

    /// The names, as columns are matched.
    package var names: [String] { parts.compactMap { if case .name(let name) = $0 { name } else { nil } } }
    /// The name, if the text is one placeholder and nothing else.
    var onlyName: String? { parts.count == 1 ? names.first : nil }

    package func filled(with cell: (String) -> String) -> String {
        parts.reduce(into: "") { text, part in
            switch part {
            case .literal(let literal): text += literal
            case .name(let name): text += cell(name)
            }
        }
    }
}

extension Node {
    /// Every placeholder in the tree, with its place.
    var placeholders: [(name: String, place: Place)] {
        switch content {
        case .null: []
        case .text(let text): text.utf8.contains(0x7B) ? Placeholders(text).names.map { ($0, place) } : []
        case .list(let items): items.flatMap(\.placeholders)
        case .map(let entries): entries.flatMap(\.value.placeholders)
        }
    }

    /// The tree with cells in the place of its placeholders; nil if it is one placeholder, and that cell is empty.
    func filled(with cell: (String) -> Node) -> Node? {
        switch content {
        case .text(let text) where text.utf8.contains { $0 == 0x7B || $0 == 0x7D }:
            let placeholders = Placeholders(text)
            guard let name = placeholders.onlyName else {
                return Node(.text(placeholders.filled { cell($0).text ?? "" }), at: place)
            }
            return cell(name).isBlank ? nil : cell(name)
        case .list(let items):
            // A text or image tile whose cell is empty is left out.
            let kept = items.compactMap { item -> Node? in
                let filled = item.filled(with: cell)
                return DashboardReader.otherTiles.contains { item[$0.name] != nil && filled?[$0.name] == nil }
                    ? nil : filled
            }
            return Node(.list(kept), at: place)
        case .map(let entries):
            // An empty cell sets nothing, but an empty value is no data.
            let kept = entries.compactMap { entry -> Entry? in
                guard
                    let value = entry.value.filled(with: cell)
                        ?? (entry.folded == "value" ? Node(.null, at: entry.place) : nil)
                else { return nil }
                var filled = entry
                filled.value = value
                return filled
            }
            return Node(.map(kept), at: place)
        default: return self
        }
    }
}
