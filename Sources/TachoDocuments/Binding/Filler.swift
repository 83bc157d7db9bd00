/// Puts cells, and in titles the page's fields, in the place of a template's placeholders.
struct Filler {
    /// The cell under a name, or nil if there is no such column. With no table at all, other braces stay as they are.
    let cell: ((String) -> Node?)?
    let fields: PageFields
    /// What the caller set, which says how numbers and dates are written before the document does.
    let overrides: Node
    let reader: Reader
    /// The maps around what is being filled, outermost first.
    var owners: [Node] = []
    private var isInTitle: Bool = false
    private var isInLetterhead: Bool = false
    /// Whether this fills the title for a `{title}`, in which another stands for nothing.
    private var isQuotingTitle: Bool = false

    init(cell: ((String) -> Node?)?, fields: PageFields, overrides: Node, reader: Reader, owners: [Node] = []) {
        self.cell = cell
        self.fields = fields
        self.overrides = overrides
        self.reader = reader
        self.owners = owners
    }

    /// The map with its placeholders filled.
    func filled(_ map: Node) -> Node { map.hasBraces ? fill(map) ?? map : map }

    /// What a placeholder stands for in a longer text.
    func text(of name: String) -> String {
        if let cell = cell?(name) { return cell.text ?? "" }
        if isInTitle, let field = field(name) { return field }
        guard let (column, format) = CellFormat.split(name), let cell = cell?(column) else { return "" }
        return format.text(of: cell, as: writer, with: reader) ?? ""
    }

    /// Nil if the node is one placeholder, and that cell is empty.
    private func fill(_ node: Node) -> Node? {
        switch node.content {
        case .text(let text) where node.hasBraces: fill(text, at: node.place)
        case .list(let items): Node(.list(items.compactMap(fillItem)), at: node.place)
        case .map(let entries): fill(entries, of: node)
        default: node
        }
    }

    private func fill(_ text: String, at place: Place) -> Node? {
        guard let cell else { return Node(.text(isInTitle ? fillingFields(in: text) : text), at: place) }
        let placeholders = Placeholders(text)
        guard !isInLetterhead else {
            let filled = placeholders.partlyFilled { PageFields.names.contains($0) ? nil : self.text(of: $0) }
            return Node(.text(filled), at: place)
        }
        if let whole = placeholders.onlyName.flatMap(cell) { return whole.isBlank ? nil : whole }
        var filledPlace = place
        filledPlace.holdsCell = !placeholders.names.isEmpty
        let filled = placeholders.filled(with: self.text(of:))
        return filled.isEmpty ? nil : Node(.text(filled), at: filledPlace)
    }

    /// A text or image tile whose cell is empty is left out.
    private func fillItem(_ item: Node) -> Node? {
        let filled = fill(item)
        return DashboardKeys.otherTiles.contains { item[$0.name] != nil && filled?[$0.name] == nil } ? nil : filled
    }

    private func fill(_ entries: [Node.Entry], of map: Node) -> Node {
        var inner = self
        inner.owners += [map["defaults"], map].compactMap { $0 }
        var place = map.place
        let kept = entries.compactMap { entry -> Node.Entry? in
            let traits = KeyIndex.traits(of: entry.folded)
            guard !traits.contains(.literal) else { return entry }
            inner.isInTitle = traits.contains(.title)
            inner.isInLetterhead = isInLetterhead || traits.contains(.letterhead)
            var filled = entry
            if let value = inner.fill(entry.value) {
                filled.value = value
                return filled
            }
            // An empty cell sets nothing, but an empty value is no data.
            place.holdsCell = true
            filled.value = Node(.null, at: entry.place)
            return entry.folded == "value" ? filled : nil
        }
        return Node(.map(kept), at: place)
    }

    private func fillingFields(in text: String) -> String {
        let pieces = text.split(separator: "{", omittingEmptySubsequences: false)
        return pieces.dropFirst().reduce(String(pieces[0])) { filled, piece in
            let name = piece.prefix { $0 != "}" }
            guard name.endIndex < piece.endIndex, let field = field(name.lowercased()) else {
                return filled + "{" + piece
            }
            return filled + field + piece[name.endIndex...].dropFirst()
        }
    }

    private func field(_ name: String) -> String? {
        switch name {
        case "page": return "1"
        case "pages": return PageFields.pageCountMark
        case "title":
            guard !isQuotingTitle, let title = setting("title") else { return "" }
            var quoting = self
            quoting.isQuotingTitle = true
            return title.text?.lowercased().contains("{title}") == true ? "" : quoting.fill(title)?.text ?? ""
        default: return PageFields.names.contains(name) ? fields.text(of: name, in: writer.vocabulary.language) : nil
        }
    }

    private func setting(_ key: String) -> Node? {
        overrides[key] ?? owners.reversed().lazy.compactMap { $0[key] }.first
    }

    /// A gauge that writes numbers and dates as the one here does. Faults in its keys are reported where they stand.
    private var writer: Gauge {
        let entries = CellFormat.keys.compactMap { key -> Node.Entry? in
            let written = setting(key)
            let whole = written?.text.flatMap { Placeholders($0).onlyName }.flatMap { cell?($0) }
            return (whole ?? written).map { Node.Entry(key, $0) }
        }
        var draft = InstrumentDraft()
        Reader(folder: nil).read(Node(.map(entries), at: overrides.place), into: &draft, keys: InstrumentKeys.all)
        return draft.gauge
    }
}
