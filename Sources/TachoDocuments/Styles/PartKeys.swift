/// The keys of each kind of part, which serve reading, writing and the schema.
///
/// They are made from the settings that each kind declares, so a new kind or setting needs nothing here, unless its
/// value is of a type that documents cannot yet hold. That type then conforms to ``DocumentValue``.
struct PartKeys: Sendable {
    static let all: [PartKeys] = PartCatalog.all.map(PartKeys.init)

    let kind: PartCatalog.Entry
    let table: KeyTable<Part>

    static func named(_ name: String) -> PartKeys? { all.first { $0.kind.name.lowercased() == name } }
    static func of(_ part: Part) -> PartKeys? { all.first { $0.kind.name == part.kindName } }

    private init(_ kind: PartCatalog.Entry) {
        self.kind = kind
        table = KeyTable(kind.settings.flatMap(Self.keys))
    }

    /// The type of a setting's value says how it is spelt. A length may be `3mm`, for one, and a box `[40, 20]`.
    static func keys(for setting: PartSetting<Part>) -> [Key<Part>] {
        switch setting.valueType {
        case is CGFloat.Type: [Key(setting, as: Measure.init, back: \.units)]
        case is CGPoint.Type: [Key(setting, as: StylePoint.init, back: \.point)]
        case is CGRect.Type: [Key(setting, as: StyleBox.init, back: \.rect)]
        case is [Part.Condition].Type: [Key(setting, as: Conditions.init, back: \.all)]
        case is Part.Shape.Type: ShapeKeys.keys(for: setting)
        case is Part.Window.Type: [ShapeKeys.key(forWindow: setting)]
        case is Part.Form.Type:
            [
                Key(setting, schema: Part.Form.schema) { node, _, reader in
                    Part.Form.read(node, suggesting: setting.forms, with: reader)
                }
            ]
        case is Part.Sector.Type: [sector(setting)]
        case is Part.ImageSize.Type: [imageSize(setting)]
        case is [NamedTrack].Type:
            [
                Key(setting, schema: TrackList.schema, written: TrackList.init) {
                    TrackList.read($0, over: $1 ?? [], with: $2)
                }
            ]
        case is [Part].Type:
            [Key(setting, schema: .list(of: Part.schema)) { node, _, reader in [Part].read(node, with: reader) }]
        case let type as any DocumentValue.Type: [plain(setting, type)]
        case let type as any (CaseIterable & RawRepresentable).Type: [choice(setting, type)]
        default: []
        }
    }

    private static func plain<Value: DocumentValue>(_ setting: PartSetting<Part>, _: Value.Type) -> Key<Part> {
        Key(setting, as: { (value: Value) in value }, back: { $0 })
    }

    /// An enum of names, such as `enum Side: String, CaseIterable { case left, right }`.
    private static func choice<Value: CaseIterable & RawRepresentable>(_ setting: PartSetting<Part>, _: Value.Type)
        -> Key<Part>
    {
        let choices = Value.allCases.map { (name: "\($0.rawValue)", value: $0) }
        func written(_ value: Value) -> Any { "\(value.rawValue)" }
        return Key(setting, schema: .names(choices.map(\.name)), written: written) { node, _, reader in
            reader.choice(node, setting.name, among: choices)
        }
    }

    private static func sector(_ setting: PartSetting<Part>) -> Key<Part> {
        func written(_ sector: Part.Sector) -> Any { Measure(sector.radius) }
        return Key(setting, schema: .either([Bool.schema, Measure.schema]), written: written) { node, _, reader in
            if let isSector = node.text.flatMap({ Bool($0.lowercased()) }) {
                return isSector ? Part.Sector(radius: 0) : nil
            }
            return Measure.read(node, with: reader).map { Part.Sector(radius: $0.units) }
        }
    }

    private static func imageSize(_ setting: PartSetting<Part>) -> Key<Part> {
        func written(_ size: Part.ImageSize) -> Any { size.side.map(Measure.init) as Any }
        return Key(setting, schema: StyleBox.schema, written: written) { node, former, reader in
            var size = former
            if node.text == nil {
                size?.box = StyleBox.read(node, with: reader)?.rect
            } else {
                size?.side = Measure.read(node, with: reader)?.units
            }
            return size
        }
    }
}

extension Key<Part> {
    /// The key of a setting. `read` is also handed the value that the part had, which a style that extends may amend.
    init<Value>(
        _ setting: PartSetting<Part>, schema: @escaping @autoclosure () -> Schema,
        written: @escaping (Value) -> Any = { $0 }, read: @escaping (Node, Value?, Reader) -> Value?
    ) {
        self.init(setting.name, setting.summary, schema: schema()) { part, node, reader in
            setting.set(&part, read(node, setting.get(part) as? Value, reader))
        }
        get = { (setting.get($0) as? Value).map(written) as Any }
    }

    /// The key of a setting that is kept as `Value`, and read and written as `Form`.
    fileprivate init<Form: DocumentValue, Value>(
        _ setting: PartSetting<Part>, as form: @escaping (Value) -> Form, back: @escaping (Form) -> Value
    ) {
        self.init(setting, schema: Form.schema, written: form) { node, _, reader in
            Form.read(node, with: reader).map(back)
        }
    }
}

extension Part: DocumentValue, WrittenValue {
    /// The kind that an item of `parts` names, and its keys, which may stand under that name or beside it.
    static func split(_ node: Node) -> (kind: PartCatalog.Entry, keys: Node)? {
        if let name = node.text {
            return PartKeys.named(name.lowercased()).map { ($0.kind, .map(at: node.place)) }
        }
        guard let entries = node.entries, let head = entries.first(where: { PartKeys.named($0.folded) != nil }),
            let kind = PartKeys.named(head.folded)?.kind
        else { return nil }
        let beside = entries.filter { $0.folded != head.folded }
        if head.value.text != nil, let short = kind.shortKey {
            return (kind, Node(.map([Node.Entry(short, head.value)] + beside), at: node.place))
        }
        guard head.value.isNull || head.value.entries != nil else { return (kind, head.value) }
        return (kind, Node(.map((head.value.entries ?? []) + beside), at: node.place))
    }

    static func read(_ node: Node, with reader: Reader) -> Part? {
        guard let (kind, keys) = split(node) else {
            let typed = node.text ?? node.entries?.first?.key
            reader.report(
                at: node.place, typed.map { "unknown part \($0.quoted)" } ?? "expected a part, like ticks: {step: 10}",
                hint: Suggestion.hint(for: typed ?? "", among: PartCatalog.all.map(\.name)))
            return nil
        }
        var part = kind.blank
        return reader.within(.key(kind.name)) { part.take(keys, with: reader) } ? part : nil
    }

    /// Sets the keys of the map `node`.
    mutating func take(_ node: Node, with reader: Reader) -> Bool {
        guard let table = PartKeys.of(self)?.table, reader.read(node, into: &self, keys: table) else { return false }
        return !ShapeKeys.hasOutline(table) || ShapeKeys.finish(&self, from: node, with: reader)
    }

    static var schema: Schema { .reference("part") }

    /// The keys by which a style that extends another says where a part goes.
    private static var editingProperties: [(String, Schema)] {
        [
            ("before", Schema.text.described("With `extends`, the `id` of the part that it is painted before")),
            ("after", Schema.text.described("With `extends`, the `id` of the part that it is painted after")),
            (
                "remove",
                Bool.schema.described(
                    """
                    With `extends`, removes the parts that have its `id`. The item `remove: [fineTicks, minorTicks]` \
                    removes several
                    """)
            ),
        ]
    }

    static var definition: Schema {
        let kinds = PartKeys.all.map { keys -> (String, Schema) in
            let short: [Schema] = keys.kind.shortKey == nil ? [] : [.text]
            let forms = [keys.table.schema.allowing(editingProperties), .type("null")] + short
            return (keys.kind.name, Schema.either(forms).described(keys.kind.summary))
        }
        return .either([
            .names(PartCatalog.all.map(\.name)), Schema.type("object").adding("properties", .object(kinds)),
        ])
    }

    func written() throws(TachoError) -> Node {
        guard let keys = PartKeys.of(self) else { throw TachoError("a document has no name for the part \(kindName)") }
        let entries = try DocumentWriter.entries(of: self, unlike: keys.kind.blank, keys: keys.table)
        // What a group holds goes last, after its own short settings.
        func isNested(_ entry: (String, Node)) -> Bool { entry.0 == "tracks" || entry.0 == "parts" }
        return DocumentWriter.map([
            (kindName, DocumentWriter.map(entries.filter { !isNested($0) } + entries.filter(isNested)))
        ])
    }
}
