/// The keys of each kind of part, which serve reading, writing and the schema.
enum PartKeys {
    private typealias Key = TachoDocuments.Key<Part>

    static let tables: [Part.Kind: KeyTable<Part>] = Dictionary(
        uniqueKeysWithValues: Part.Kind.allCases.map { ($0, KeyTable(own(of: $0) + common)) })

    /// The key that a bare scalar stands for, as in `- text: mph`.
    static func shortKey(of kind: Part.Kind) -> String? { kind == .text ? "text" : kind == .image ? "file" : nil }

    /// What any part takes.
    static let common: [TachoDocuments.Key<Part>] = [
        .place("at", \.position, "Its place: [x, y] from the origin, or {radius, angle}"),
        .optional("rotate", \.rotation, "Degrees that it is turned about its place"),
        .optional("on", \.track, "The track that it lies on; by default, the first"),
        .length("offset", \.offset, "How far it lies outwards from an arc, or to the left of a line"),
        .optional("of", \.source, "The reading that it shows"),
        .optional("paint", \.paint, "A colour, gradient, pattern or material, or a list of them"),
        Key("color", "The same as paint") { (part: inout Part, paint: Part.Paint) in part.paint = paint },
        .optional("stroke", \.stroke, "A line along its outline: a colour, or {paint, width}"),
        .optional("opacity", \.opacity, "From 0 to 1"),
        .optional("tint", \.tint, "How far its colours fade toward what it lies on, from 0 to 1"),
        .optional("shadow", \.shadow, "The size of its shadow, or {inset: size}"),
        .length("glow", \.glow, "How far it shines"),
        .length("bevel", \.bevel, "The width of its lit edge; negative sinks it"),
        .length("halo", \.halo, "The width of a border in the colour of the ground"),
        Key("when", \.conditions, "What must hold for it to be drawn", as: Conditions.init, back: \.all),
        .optional("minSize", \.minSize, "It is left out when the instrument is fewer pixels wide"),
        .optional("maxSize", \.maxSize, "It is left out from this width in pixels up"),
        .optional("id", \.id, "The name by which a style that extends this one changes it"),
    ]

    private static let width: Key = .length("width", \.width, "Its width")
    private static let textSize: Key = .length("size", \.size, "The size of its text")
    private static let weight: Key = .optional("weight", \.weight, "A name, or a number from 100 to 1000")
    private static let align: Key = .optional("align", \.alignment, "How text lies across its place")
    private static let caps: Key = .optional("caps", \.caps, "The shape of its ends")
    private static let step: Key = .optional("step", \.step, "The difference between them; by default, what has room")
    private static let values: Key = .optional("values", \.values, "Chosen values, ends, or bands for their edges")
    private static let lanes: Key = .length("lanes", \.lanes, "A lane for each reading, all within this depth")
    private static let start: Key = .optional(
        "from", \.start, "Where it starts: a value, a reading, start or end; by default, the origin")
    private static let box: Key = Key(
        "box", \.box, "Its room: [width, height] about its place, or [left, top, width, height]", as: StyleBox.init,
        back: \.rect)

    private static func form(of kind: Part.Kind) -> Key {
        let own = kind == .needle ? ", path data or a picture's file" : kind == .marker ? " or path data" : ""
        return .optional("form", \.form, Part.Form.choices(for: kind).map(\.name).joined(separator: ", ") + own)
    }

    private static func own(of kind: Part.Kind) -> [Key] {
        switch kind {
        case .shape:
            [.length("width", \.width, "The width of a ring")] + ShapeKeys.outlines + [
                ShapeKeys.corner,
                .optional("cut", \.isCut, "Whether the print is cut out along it, which gives a PDF its trim box"),
            ]
        case .image: image
        case .text: text
        case .rail: [width, caps, lanes]
        case .ticks:
            [
                step, .optional("count", \.count, "How many, evenly spread"), values,
                .length("length", \.length, "How far they reach inwards; negative is outwards"), width, form(of: kind),
            ]
        case .numbers:
            [
                step, values, .optional("count", \.count, "The most steps that automatic numbers take"), textSize,
                weight,
                .optional("facing", \.facing, "Which way they stand"),
                .optional("divide", \.divisor, "What they are divided by"),
            ]
        case .bands: bands
        case .fill:
            [
                start, width, caps, .optional("laps", \.hasLaps, "Whether a reading past the end goes round again"),
                lanes,
            ]
        case .segments:
            [
                .optional("count", \.count, "How many"), .length("gap", \.gap, "The space between them"),
                form(of: kind), width,
                ShapeKeys.corner, .optional("mode", \.mode, "Whether they are lit up to the reading, or only at it"),
                start,
                .optional("off", \.offPaint, "The paint of those that are not lit"),
            ]
        case .needle:
            [
                form(of: kind), .length("length", \.length, "From the pivot to its tip"),
                .length("tail", \.tail, "How far it reaches behind the pivot; negative starts it off the hub"), width,
                .optional("fade", \.fade, "Its opacity where it crosses text"),
            ]
        case .marker:
            [
                .optional("value", \.value, "A fixed value, in place of a reading"), form(of: kind),
                .length("size", \.size, "Its size; a triangle with a negative one points from inside"), width,
                .optional("label", \.text, "Text beside it, in which {value} is its own"),
            ]
        case .readout: readout
        case .sparkline: [box, form(of: kind), width]
        case .group: group
        }
    }

    private static let image: [Key] = [
        .optional("file", \.image, "A PNG, JPEG or SVG file"), .optional("icon", \.icon, "An icon's name"),
        Key("size", "Its longer side, or [width, height]", schema: StyleBox.schema) { part, node, reader in
            if node.text == nil {
                part.box = StyleBox.read(node, with: reader)?.rect
            } else {
                part.size = Measure.read(node, with: reader)?.units
            }
        }
        .writing { $0.size.map(Measure.init) }, box,
    ]

    private static let text: [Key] = [
        .optional("text", \.text, "The words, with {label}, {unit}, {notes} and the like"), textSize, weight, align,
        box,
        .optional("lines", \.lines, "The most lines that it takes; 1 puts notes side by side"),
        .optional("along", \.along, "The track that it follows"),
        .optional("value", \.value, "The value on that track at which it is centred"),
        .optional("past", \.past, "The end of its track that it stands past"),
    ]

    private static let bands: [Key] = [
        width,
        Key(
            "sector", "Sectors in place of strips: true, or the radius that they reach in to",
            schema: .either([Bool.schema, Measure.schema])
        ) {
            part, node, reader in
            let flag = node.text.flatMap { Bool($0.lowercased()) }
            part.sector = flag == nil ? Measure.read(node, with: reader)?.units : flag == true ? 0 : nil
        }
        .writing { $0.sector.map(Measure.init) },
        .length("gap", \.gap, "The space between them"), caps,
        .optional("names", \.showsNames, "Whether their names are written along them"),
        textSize,
    ]

    private static let readout: [Key] = [
        form(of: .readout), textSize, weight, .optional("digits", \.digits, "The cells of a display or drum"),
        .optional("decimals", \.decimals, "Its decimals"), .optional("unit", \.unit, "Where the unit stands"), align,
        box,
        .optional("alarm", \.showsAlarm, "Whether it stands on a solid plate in a critical alarm"),
    ]

    private static let group: [Key] = [
        .optional("turn", \.turn, "The arc whose angle at the reading it turns by"),
        .optional("slide", \.slide, "The track along which it moves to the reading"),
        Key("clip", "The window that it shows through", schema: ShapeKeys.clip.schema) { part, node, reader in
            reader.read(node, into: &part, keys: ShapeKeys.clip)
        }
        .writing { part in
            part.shape.flatMap { _ in
                try? DocumentWriter.map(DocumentWriter.entries(of: part, unlike: Part(.group), keys: ShapeKeys.clip))
            }
        },
        .optional("scale", \.scale, "How much larger its parts are drawn"),
        .optional("repeat", \.repetition, "Copies round its origin, or {count, angle, by}"),
        Key(
            "box", \.box, "Room in which its texts and readouts stand one under another", as: StyleBox.init,
            back: \.rect), align,
        .optional("anchor", \.anchor, "Their place in the box, from 0 for its top to 1 for its foot"),
        .place("size", \.naturalSize, "In a style that stretches, the size that its parts are laid out for"),
        .optional("stretch", \.stretches, "False keeps its parts about the middle of a style that stretches"),
        Key("tracks", "Tracks of its own", schema: TrackList.schema) { part, node, reader in
            part.tracks = TrackList.read(node, over: part.tracks ?? [], with: reader)
        }
        .writing { $0.tracks.map(TrackList.init) },
        Key("parts", "Its parts, in the order in which they are painted", schema: .list(of: Part.schema)) {
            part, node, reader in
            part.parts = [Part].read(node, with: reader)
        }
        .writing(\.parts),
    ]
}

extension Part: DocumentValue, WrittenValue {
    /// The kind that an item of `parts` names, and its keys, which may stand under that name or beside it.
    static func split(_ node: Node) -> (kind: Kind, keys: Node)? {
        if let name = node.text {
            return Kind(rawValue: name.lowercased()).map { ($0, Node(.map([]), at: node.place)) }
        }
        guard let entries = node.entries, let head = entries.first(where: { Kind(rawValue: $0.folded) != nil }),
            let kind = Kind(rawValue: head.folded)
        else { return nil }
        let beside = entries.filter { $0.folded != head.folded }
        if head.value.text != nil, let short = PartKeys.shortKey(of: kind) {
            return (kind, Node(.map([Node.Entry(short, head.value)] + beside), at: node.place))
        }
        guard head.value.isNull || head.value.entries != nil else { return (kind, head.value) }
        return (kind, Node(.map((head.value.entries ?? []) + beside), at: node.place))
    }

    static func read(_ node: Node, with reader: Reader) -> Part? {
        guard let (kind, keys) = split(node) else {
            let names = Kind.allCases.map(\.rawValue)
            let typed = node.text ?? node.entries?.first?.key
            reader.report(
                at: node.place, typed.map { "unknown part \($0.quoted)" } ?? "expected a part, like ticks: {step: 10}",
                hint: Suggestion.hint(for: typed ?? "", among: names))
            return nil
        }
        var part = Part(kind)
        return reader.within(.key(kind.rawValue)) { part.take(keys, with: reader) } ? part : nil
    }

    /// Sets the keys of the map `node`.
    mutating func take(_ node: Node, with reader: Reader) -> Bool {
        guard let table = PartKeys.tables[kind], reader.read(node, into: &self, keys: table) else { return false }
        let outlines = kind == .shape ? ShapeKeys.outlines.map(\.name).filter { node[$0] != nil } : []
        guard outlines.count < 2 else {
            reader.report(at: node.place, "a shape has one outline, not \(outlines.joined(separator: " and "))")
            return false
        }
        // Beside an outline that is no ring, a width can only be meant for the stroke.
        if kind == .shape, let width, node["ring"] == nil, node["stroke"]?.entries == nil { stroke?.width = width }
        if kind == .shape { width = nil }
        return true
    }

    static var schema: Schema { .reference("part") }

    static var definition: Schema {
        let kinds = Kind.allCases.map { kind -> (String, Schema) in
            let short: [Schema] = PartKeys.shortKey(of: kind) == nil ? [] : [.text]
            return (kind.rawValue, .either([PartKeys.tables[kind]?.schema ?? .flag(false), .type("null")] + short))
        }
        return .either([
            .names(Kind.allCases.map(\.rawValue)), Schema.type("object").adding("properties", .object(kinds)),
        ])
    }

    func written() throws(TachoError) -> Node {
        var entries: [(String, Node)] = []
        if let table = PartKeys.tables[kind] {
            entries = try DocumentWriter.entries(of: self, unlike: Part(kind), keys: table)
        }
        let nested = entries.filter { $0.0 == "tracks" || $0.0 == "parts" }
        return DocumentWriter.map([
            (kind.rawValue, DocumentWriter.map(entries.filter { $0.0 != "tracks" && $0.0 != "parts" } + nested))
        ])
    }
}
