/// The keys that give an outline, which a shape has among its own and a group under `clip`.
enum ShapeKeys {
    private struct Measures {
        var radius, inner, width, depth: CGFloat?
        var count: Int?
    }

    private static let radius: Key<Measures> = .length("radius", \.radius, "The outer radius")
    private static let inner: Key<Measures> = .length("inner", \.inner, "The inner radius")
    private static let ring: KeyTable<Measures> = KeyTable(
        required: ["radius"], [radius, .length("width", \.width, "Its width"), inner])
    private static let polygon: KeyTable<Measures> = KeyTable(
        required: ["sides", "radius"], [.optional("sides", \.count, "The number of sides"), radius])
    private static let star: KeyTable<Measures> = KeyTable(
        required: ["points", "radius"],
        [
            .optional("points", \.count, "The number of points"), radius,
            .length("depth", \.depth, "How deep the notches are"),
            inner,
        ])

    private static let outlines: [Key<Part.Window>] = [
        outline("circle", "The radius of a disc", schema: Measure.schema) { node, reader in
            Measure.read(node, with: reader).map { .circle($0.units) }
        },
        outline(
            "ring", "A ring's outer radius, or a map. By default, it is a tenth as wide as its radius",
            schema: .either([Measure.schema, ring.schema]),
            read: readRing),
        outline("rect", "A rectangle", schema: StyleBox.schema) { node, reader in
            StyleBox.read(node, with: reader).map { .rect($0.rect) }
        },
        outline(
            "polygon", "A list of corners, or a map for a regular polygon",
            schema: .either([.list(of: StylePoint.schema), polygon.schema])
        ) { node, reader in
            guard node.entries != nil else {
                return [StylePoint].read(node, with: reader).map { .polygon($0.map(\.point)) }
            }
            return measures(node, polygon, reader).map { .polygon(sides: $0.count ?? 0, radius: $0.radius ?? 0) }
        },
        outline("star", "A star", schema: star.schema) { node, reader in
            guard let given = measures(node, star, reader), let radius = given.radius else { return nil }
            return .star(
                points: given.count ?? 0, radius: radius, depth: given.depth ?? radius - (given.inner ?? radius / 2))
        },
        outline("path", "SVG path data", schema: .type("string")) { node, reader in
            String.read(node, with: reader).map(Part.Shape.path)
        },
    ]

    private static let window: KeyTable<Part.Window> = KeyTable(
        outlines + [.length("corner", \.corner, "The radius of the corners")])

    /// A key for each outline, and the `width` that ``finish(_:from:with:)`` gives its meaning.
    static func keys(for setting: PartSetting<Part>) -> [Key<Part>] {
        let width = Key<Part>("width", "The width of a ring, or else of the stroke") { (_: inout Part, _: Measure) in }
        return [width]
            + outlines.map { outline in
                var key = Key<Part>(outline.name, outline.summary, schema: outline.schema()) { part, node, reader in
                    var given = Part.Window()
                    outline.apply(&given, node, reader)
                    setting.set(&part, given.shape)
                }
                key.get = { outline.get?(Part.Window(shape: setting.get($0) as? Part.Shape)) as Any }
                return key
            }
    }

    static func key(forWindow setting: PartSetting<Part>) -> Key<Part> {
        func written(_ given: Part.Window) -> Any {
            guard given.shape != nil else { return Node?.none as Any }
            return (try? DocumentWriter.map(DocumentWriter.entries(of: given, unlike: Part.Window(), keys: window)))
                as Any
        }
        return Key(setting, schema: window.schema, written: written) { node, former, reader in
            var given = former ?? Part.Window()
            reader.read(node, into: &given, keys: window)
            return given
        }
    }

    static func hasOutline(_ table: KeyTable<Part>) -> Bool { outlines.allSatisfy { table.has($0.name) } }

    /// Settles what depends on several of a shape's keys, which have been read from `node`. False after a fault.
    ///
    /// In `{ring: 40, width: 5}` the width is the ring's. In `{circle: 40, stroke: red, width: 5}` it is the stroke's.
    static func finish(_ part: inout Part, from node: Node, with reader: Reader) -> Bool {
        let given = outlines.map(\.name).filter { node[$0] != nil }
        guard given.count < 2 else {
            reader.report(at: node.place, "a shape has one outline, not \(given.joined(separator: " and "))")
            return false
        }
        func value(of key: String, in map: Node) -> Node? { map[key]?.unlessNull }
        guard let width = value(of: "width", in: node).flatMap({ Measure.read($0, with: reader) })?.units else {
            return true
        }
        if node["ring"] == nil, node["stroke"]?.entries == nil { part.common.stroke?.width = width }
        if let ring = value(of: "ring", in: node), value(of: "width", in: ring) == nil,
            value(of: "inner", in: ring) == nil
        {
            part = part.withRingWidth(width)
        }
        return true
    }

    private static func outline(
        _ name: String, _ summary: String, schema: Schema, read: @escaping (Node, Reader) -> Part.Shape?
    ) -> Key<Part.Window> {
        var key = Key<Part.Window>(name, summary, schema: schema) { $0.shape = read($1, $2) }
        key.get = { $0.shape?.entry.flatMap { $0.key == name ? $0.value : nil } as Any }
        return key
    }

    private static func measures(_ node: Node, _ keys: KeyTable<Measures>, _ reader: Reader) -> Measures? {
        var measures = Measures()
        return reader.read(node, into: &measures, keys: keys) ? measures : nil
    }

    /// With no width, a ring is a tenth as wide as its radius.
    private static func readRing(_ node: Node, with reader: Reader) -> Part.Shape? {
        let map = node.expanded(as: "radius")
        guard let given = measures(map, ring, reader), let radius = given.radius else { return nil }
        return .ring(radius, width: given.width ?? given.inner.map { radius - $0 } ?? radius / 10)
    }
}

extension Part.Shape {
    fileprivate var entry: (key: String, value: Node)? {
        func map(_ entries: KeyValuePairs<String, CGFloat>) -> Node {
            DocumentWriter.map(entries.map { ($0, Measure($1).written()) })
        }
        return switch kind {
        case .circle(let radius): ("circle", Measure(radius).written())
        case .ring(let radius, let width): ("ring", map(["radius": radius, "width": width]))
        case .rect(let rect): ("rect", StyleBox(rect).written())
        case .polygon(let corners): ("polygon", DocumentWriter.list(corners.map { StylePoint($0).written() }))
        case .regular(let sides, let radius): ("polygon", map(["sides": CGFloat(sides), "radius": radius]))
        case .star(let points, let radius, let depth):
            ("star", map(["points": CGFloat(points), "radius": radius, "depth": depth]))
        case .path(let data): ("path", data.text.written())
        }
    }
}

extension Part.ImageFile: DocumentValue, WrittenValue {
    static func read(_ node: Node, with reader: Reader) -> Part.ImageFile? {
        guard let image = Image.read(node, with: reader),
            let url = try? reader.url(for: node.text ?? "", at: node.place)
        else { return nil }
        StyleScope.files?.withLock { $0.append(url) }
        return Part.ImageFile(image, path: url.unresolvedPath)
    }

    static var schema: Schema { .type("string") }

    func written() throws(TachoError) -> Node {
        guard let path else { throw TachoError("a document can name only an image that was read from one") }
        return path.written()
    }
}

extension Part.Form: DocumentValue, WrittenValue {
    private static let named: [Part.Form] = PartCatalog.all.flatMap(\.settings).flatMap(\.forms).reduce(into: []) {
        if !$0.contains($1) { $0.append($1) }
    }
    private static let keys: KeyTable<Part.Form> = KeyTable([
        Key("path", "SVG path data, pointing at twelve o'clock from the pivot") { (form: inout Self, data: String) in
            form = .path(data)
        },
        Key("image", "A picture's file, pointing at twelve o'clock") { (form: inout Self, file: Part.ImageFile) in
            form = .image(file: file)
        },
    ])

    static func read(_ node: Node, with reader: Reader) -> Part.Form? { read(node, suggesting: named, with: reader) }

    /// A name, path data, a picture's file, or a map that says which of the last two it is.
    ///
    /// The form of another kind of part is read too, so that the part's check can say that it does not suit.
    static func read(_ node: Node, suggesting forms: [Part.Form], with reader: Reader) -> Part.Form? {
        var map = node
        if let text = node.text?.trimmed {
            let isFile = [".png", ".jpg", ".jpeg", ".svg"].contains(where: text.lowercased().hasSuffix)
            guard isFile || text.contains(where: \.isNumber) else {
                return reader.choice(node, "form", among: named.map { ($0.name, $0) }) {
                    Suggestion.hint(for: $0, among: forms.map(\.name)).map { Message($0) }
                }
            }
            map = node.under(isFile ? "image" : "path")
        }
        var form = Part.Form.line
        return reader.read(map, into: &form, keys: keys) ? form : nil
    }

    static var schema: Schema { .reference("form") }
    static var definition: Schema {
        Schema.either([.names(named.map(\.name)), .matching("[0-9.]"), keys.schema]).described(
            "One of the forms that its part lists. A map says whether a text is path data or a file")
    }

    func written() throws(TachoError) -> Node {
        if let path { return DocumentWriter.map([("path", path.text.written())]) }
        if let image { return DocumentWriter.map([("image", try image.written())]) }
        return name.written()
    }
}
