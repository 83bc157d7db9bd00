/// Reads the keys that make a style of parts, or that change the parts of another.
enum PartsStyleReader {
    private static let measures: [Key<PartsStyle>] = [
        Key(
            "size",
            """
            One side of a square, or `[width, height]`. If it is in `mm`, `cm`, `in` or `pt`, the style's \
            unit is a millimetre and it prints true to size. The default is 240
            """,
            schema: sizeSchema, apply: readSize
        )
        .writing(writtenSize),
        .place("origin", \.origin, "Where the origin is, from the top left corner. The default is the middle"),
        Key("light", \.light, "The way that light comes from, in degrees clockwise from twelve o'clock"),
        Key("labelHeight", "Height that is added below when the instrument has a label") {
            (style: inout PartsStyle, height: Measure) in
            style.labelHeight = height.units
        }
        .writing { Measure($0.labelHeight) },
        Key("stretch", \.stretch, "Which ways a dashboard may enlarge it. Each part keeps to its nearer edge"),
        Key("showReadout", \.showsReadout, "Whether the value is written out unless the instrument says"),
        .optional("defaults", \.defaults, "The scale that an instrument takes unless it has another"),
    ]

    static let keys: KeyTable<PartsStyle> = KeyTable(
        measures + [
            Key(
                "tracks", "The arcs and lines that parts lie on, by name. A knob's drags follow the first",
                schema: TrackList.schema
            ) { style, node, reader in
                style.tracks = TrackList.read(node, over: style.tracks, with: reader)
            }
            .writing { TrackList($0.tracks) },
            Key(
                "parts",
                """
                Its parts, in the order in which they are painted. With `extends`, they are added at the end, \
                and one with a known `id` changes every part that has it
                """, schema: .list(of: Part.schema),
                apply: readParts
            ).writing(\.parts),
        ])

    static let blank: PartsStyle = PartsStyle(size: CGSize(width: 240, height: 240))
    private static let sizeSchema: Schema = .either([Measure.schema, Pair<Measure>.schema])

    /// Nil after reporting what is wrong.
    static func read(_ node: Node, over base: PartsStyle, with reader: Reader) -> PartsStyle? {
        var style = base
        let sides = node["size"].map(\.asList) ?? []
        if base.parts.isEmpty,
            sides.contains(where: { (try? SizeParser.length($0.text ?? "", bare: .pixels(1)))?.isPhysical == true })
        {
            style.unitLength = .millimeters(1)
        }
        guard StyleScope.$unit.withValue(style.unitLength, operation: { reader.read(node, into: &style, keys: keys) })
        else { return nil }
        guard !style.parts.isEmpty else {
            reader.report(
                at: node.place, "a style of its own needs parts",
                hint: "list them under parts, or start from another style with extends")
            return nil
        }
        for fault in style.faults { reader.report(fault, dropping: "style.", in: node) }
        return style.faults.isEmpty ? style : nil
    }

    private static func readSize(of style: inout PartsStyle, from node: Node, with reader: Reader) {
        let pair = node.items == nil ? Node(.list([node, node]), at: node.place) : node
        guard let sides = StylePoint.read(pair, with: reader)?.point else { return }
        style.size = CGSize(width: sides.x, height: sides.y)
    }

    private static func writtenSize(of style: PartsStyle) -> Node {
        let sides = [style.size.width, style.size.height].map { side in
            style.unitLength.isPhysical
                ? ((Measure((style.unitLength * side).millimeters).written().text ?? "") + "mm").written()
                : Measure(side).written()
        }
        return DocumentWriter.list(sides)
    }

    private static func readParts(of style: inout PartsStyle, from node: Node, with reader: Reader) {
        guard let items = node.items else { return reader.mismatch(node, "a list of parts") }
        guard reader.admits(items.count, "parts", limit: StyleChecker.partLimit, at: node.place) else { return }
        var editor = PartsEditor(style: style, reader: reader)
        for (index, item) in items.enumerated() { reader.within(.index(index)) { editor.apply(item) } }
        style = editor.finish()
    }

    static func written(_ style: PartsStyle) throws(TachoError) -> Node {
        guard !style.unitLength.isPhysical || style.unitLength == .millimeters(1) else {
            throw TachoError("a document measures a style on paper only in millimetres")
        }
        let entries = try DocumentWriter.entries(of: style, unlike: blank, keys: keys).filter { $0.0 != "size" }
        return DocumentWriter.map([("size", writtenSize(of: style))] + entries)
    }
}

/// Applies the items of `parts`: each adds a part, or by its `id` changes or removes one of the style that is extended.
private struct PartsEditor {
    private static let placings: [String] = ["before", "after"]

    private var style: PartsStyle
    private let reader: Reader
    private let inherited: [String]
    private var added: [Part] = []

    init(style: PartsStyle, reader: Reader) {
        func ids(in parts: [Part]) -> [String] {
            parts.flatMap { [$0.common.id].compactMap { $0 } + ids(in: $0.children) }
        }
        self.style = style
        self.reader = reader
        inherited = Set(ids(in: style.parts)).sorted()
    }

    func finish() -> PartsStyle {
        var finished = style
        finished.parts += added
        return finished
    }

    mutating func apply(_ item: Node) {
        let split = Part.split(item)
        let keys = split?.keys ?? item
        if let removal = keys["remove"] {
            guard let id = keys["id"] else { return remove(removal) }
            if Bool.read(removal, with: reader) == true { remove(id) }
        } else if let id = keys["id"], split == nil || inherited.contains(id.text ?? "") {
            change(id, kind: split?.kind, keys: keys, item: item)
        } else {
            add(item, kind: split?.kind, keys: keys)
        }
    }

    private func known(_ node: Node) -> String? {
        guard let id = String.read(node, with: reader) else { return nil }
        if inherited.contains(id) { return id }
        let hint =
            inherited.isEmpty
            ? "only a style that extends another changes parts by id" : Suggestion.hint(for: id, among: inherited)
        reader.report(at: node.place, "there is no part with the id \(id.quoted)", hint: hint)
        return nil
    }

    private mutating func remove(_ ids: Node) {
        for id in ids.asList.compactMap(known) { style.change(id) { _ in nil } }
    }

    /// A part of another kind takes the old one's place.
    private mutating func change(_ node: Node, kind: PartCatalog.Entry?, keys: Node, item: Node) {
        guard let id = known(node) else { return }
        let editor = self
        style.change(id) { old in
            var part = old
            if let kind, kind.name != old.kindName { part = kind.blank }
            let isRead = editor.reader.within(.key(part.kindName)) { part.take(keys, with: editor.reader) }
            return isRead && editor.isSound(part, item: item) ? part : old
        }
    }

    private mutating func add(_ item: Node, kind: PartCatalog.Entry?, keys: Node) {
        let placing = Self.placings.first { keys[$0] != nil }
        var own = item
        if let kind, placing != nil {
            own.content = .map([Node.Entry(kind.name, keys.keeping { !Self.placings.contains($0) })])
        }
        guard let part = Part.read(own, with: reader), isSound(part, item: item) else { return }
        guard let placing, let id = keys[placing].flatMap(known) else { return added.append(part) }
        func inserted(in parts: [Part]) -> [Part] {
            let marked = parts.indices.filter { parts[$0].common.id == id }
            guard let index = placing == "before" ? marked.first : marked.last.map({ $0 + 1 }) else {
                return parts.map { $0.changingChildren(inserted) }
            }
            return parts[..<index] + [part] + parts[index...]
        }
        style.parts = inserted(in: style.parts)
    }

    private func isSound(_ part: Part, item: Node) -> Bool {
        let faults = StyleChecker.faults(in: part, tracks: style.tracks.map(\.name))
        for fault in faults { reader.report(fault, in: item) }
        return faults.isEmpty
    }
}
