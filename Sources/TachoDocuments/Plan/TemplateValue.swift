/// A key's value in a template, with its placeholders found.
///
/// `{label: Boiler, value: "{temp}"}` is a map of a constant and of a text with one placeholder. Whatever holds no
/// placeholder is a single constant, however deep it is, so filling never looks inside it.
enum TemplateValue: Sendable {
    /// A key of a map, with its value.
    struct Entry: Sendable {
        /// The key as it was typed, with its value unfilled.
        let written: Node.Entry
        let value: TemplateValue

        /// Without data, braces are plain text, except for the page's fields in a title.
        init(_ written: Node.Entry, under outer: @autoclosure () -> KeyTraits = [], hasData: Bool) {
            self.written = written
            value = TemplateValue(
                written.value, under: outer().union(KeyIndex.traits(of: written.folded)), hasData: hasData)
        }

        /// An empty cell leaves its key unset, but an empty `value` is no data.
        var whenEmpty: Node? { written.folded == "value" ? Node(.null, at: written.place) : nil }

        func filled(in context: FillContext) -> Node? { value.filled(in: context) ?? whenEmpty }
    }

    case constant(Node)
    case text(TemplateText)
    case list([TemplateValue], written: Node)
    case map([Entry], at: Place)

    /// `traits` are those of all the keys that `node` stands under. They are asked for only if it has braces, since to
    /// know them builds every table of keys, which would slow each start.
    init(_ node: Node, under traits: @autoclosure () -> KeyTraits = [], hasData: Bool) {
        self = .constant(node)
        guard !node.place.isFromData else { return }
        switch node.content {
        case .null: return
        case .text(let text):
            guard Placeholders.hasBraces(text), case let traits = traits(), !traits.contains(.literal),
                hasData || traits.contains(.title)
            else { return }
            self = .text(TemplateText(text, at: node.place, under: traits, hasData: hasData))
        case .list(let items):
            let values = items.map { TemplateValue($0, under: traits(), hasData: hasData) }
            if values.contains(where: \.varies) { self = .list(values, written: node) }
        case .map(let written):
            let entries = written.map { Entry($0, under: traits(), hasData: hasData) }
            if entries.contains(where: \.value.varies) { self = .map(entries, at: node.place) }
        }
    }

    var varies: Bool { if case .constant = self { false } else { true } }

    /// Every text in it that has braces.
    var texts: [TemplateText] {
        switch self {
        case .constant: []
        case .text(let text): [text]
        case .list(let items, _): items.flatMap(\.texts)
        case .map(let entries, _): entries.flatMap(\.value.texts)
        }
    }

    var placeholders: [Placeholder] { texts.flatMap(\.placeholders) }

    /// Nil for a text that comes out empty.
    func filled(in context: FillContext) -> Node? {
        switch self {
        case .constant(let node): return node
        case .text(let text): return text.filled(in: context)
        case .list(let items, let written):
            let filled = zip(items, written.items ?? []).compactMap { item, written in
                item.filled(in: context).flatMap { DashboardKeys.losesContent(written, in: $0) ? nil : $0 }
            }
            return Node(.list(filled), at: written.place)
        case .map(let entries, var place):
            let filled = entries.compactMap { entry -> Node.Entry? in
                let value = entry.value.filled(in: context)
                // A key that is missing for want of a cell is the row's fault.
                if value == nil { place.holdsCell = true }
                return (value ?? entry.whenEmpty).map { Node.Entry(entry.written.key, $0, at: entry.written.place) }
            }
            return Node(.map(filled), at: place)
        }
    }
}

extension Place {
    /// Whether a cell stands here or went into what does. Such text is never read for placeholders.
    var isFromData: Bool { column != nil || holdsCell }
}
