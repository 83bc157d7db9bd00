extension Part.Paint.Pattern: NamedValue { static let kind: String = "pattern" }

extension Part.Paint.Stop: DocumentValue, WrittenValue {
    private struct Draft {
        var color: Color = .clear
        var place: Double?
    }

    private static let keys: KeyTable<Draft> = KeyTable(
        required: ["color"],
        [Key("color", \.color, "Its colour"), Key("at", \.place, "Its place from 0 to 1, or along a track its value")])

    /// A colour, `[place, colour]`, or a map.
    static func read(_ node: Node, with reader: Reader) -> Self? {
        if node.text != nil { return Color.read(node, with: reader).map { Self($0) } }
        var map = node
        if let pair = node.items, pair.count == 2 {
            map.content = .map([Node.Entry("at", pair[0]), Node.Entry("color", pair[1])])
        }
        var draft = Draft()
        return reader.read(map, into: &draft, keys: keys) ? Self(draft.color, at: draft.place) : nil
    }

    static var schema: Schema {
        .either([Color.schema, .list(of: .either([Double.schema, Color.schema])), keys.schema])
    }

    func written() -> Node { place.map { DocumentWriter.list([$0.written(), color.written()]) } ?? color.written() }
}

/// A gradient's stops: a list, or a map from places to colours.
private struct Stops: DocumentValue {
    let stops: [Part.Paint.Stop]

    static func read(_ node: Node, with reader: Reader) -> Stops? {
        var list = node
        if let entries = node.entries {
            list.content = .list(
                entries.map { Node(.list([Node(.text($0.key), at: $0.place), $0.value]), at: $0.place) })
        }
        return [Part.Paint.Stop].read(list, with: reader).map(Stops.init)
    }

    static var schema: Schema {
        .either([.list(of: Part.Paint.Stop.schema), Schema.type("object").adding("additionalProperties", Color.schema)])
    }
}

extension Part.Paint: DocumentValue, WrittenValue {
    private struct Draft {
        var kinds: [Kind] = []
        var angle: Angle?
        var center: CGPoint?
        var share: Double = 0.5
        var light, dark, print: Part.Paint?
    }

    private static let named: [(name: String, value: Part.Paint)] =
        [("zones", .zones), ("band", .band), ("along", .along())]
        + Material.allCases.map { ($0.rawValue, Part.Paint(.material($0))) }
        + Pattern.allCases.map { ($0.rawValue, Part.Paint(.pattern($0))) } + [("aluminum", .aluminium)]

    // What qualifies a gradient comes before it, since keys are read in this order.
    private static let keys: KeyTable<Draft> = KeyTable([
        .optional("angle", \.angle, "The way that a linear gradient runs, or where a conic one starts"),
        .place("at", \.center, "The centre of a radial gradient, from the part's middle"),
        Key("by", \.share, "How far a mix goes toward its second colour, from 0 to 1"),
        gradient("linear", "A gradient across the part, like `[white, black]`") { .linear($1, angle: $0.angle) },
        gradient("radial", "A gradient out from the part's middle, like `[[0.6, white], [1, gray]]`") {
            .radial($1, center: $0.center)
        },
        gradient("conic", "A gradient round the part's middle") { .conic($1, angle: $0.angle) },
        gradient("along", "Colours along the track, at values, like `{0: good, 90: critical}`") { .along($1) },
        Key("mix", "Two colours to mix") { (draft: inout Draft, pair: Pair<Color>) in
            draft.kinds.append(.mix(pair.first, pair.second, share: draft.share))
        },
        Key("pattern", "A texture") { (draft: inout Draft, pattern: Pattern) in draft.kinds.append(.pattern(pattern)) },
        .optional("light", \.light, "The paint in a light theme, and in those that are left out"),
        .optional("dark", \.dark, "The paint in a dark theme"), .optional("print", \.print, "The paint in print"),
    ])

    private static func gradient(_ name: String, _ summary: String, _ make: @escaping (Draft, [Stop]) -> Kind) -> Key<
        Draft
    > {
        Key(name, summary) { (draft: inout Draft, given: Stops) in draft.kinds.append(make(draft, given.stops)) }
    }

    static func read(_ node: Node, with reader: Reader) -> Part.Paint? {
        if node.items != nil { return [Part.Paint].read(node, with: reader).map { Part.Paint(.layers($0)) } }
        if node.text != nil { return reader.scalar(node, "a paint", parse: readName) }
        var draft = Draft()
        guard reader.read(flattened(node), into: &draft, keys: keys) else { return nil }
        if let usual = draft.light ?? draft.dark ?? draft.print {
            draft.kinds.append(Part.Paint.themed(light: usual, dark: draft.dark, print: draft.print).kind)
        }
        if draft.kinds.count == 1 { return Part.Paint(draft.kinds[0]) }
        reader.report(
            at: node.place, "a paint takes exactly one of linear, radial, conic, along, mix, pattern and light",
            hint: "to lay paints over one another, list them")
        return nil
    }

    /// `{linear: {stops: […], angle: 90}}` as `{linear: […], angle: 90}`.
    private static func flattened(_ node: Node) -> Node {
        guard let only = node.entries?.first, node.entries?.count == 1,
            let stops = only.value["stops"] ?? only.value["colors"]
        else { return node }
        var flat = only.value.keeping { $0 != "stops" && $0 != "colors" }
        flat[only.folded] = stops
        return flat
    }

    private static func readName(_ text: String) throws(TachoError) -> Part.Paint {
        let name = text.trimmed.lowercased()
        if let paint = named.first(where: { $0.name == name }) { return paint.value }
        do { return .color(try ColorParser.read(text)) } catch {
            guard let near = Suggestion.nearest(to: name, among: named.map(\.name)) else { throw error }
            throw TachoError("unknown paint \(text.quoted)", hint: "did you mean \(near.quoted)?")
        }
    }

    static var schema: Schema { .reference("paint") }
    static var definition: Schema {
        Schema.either([Color.schema, .names(named.map(\.name)), .list(of: schema), keys.schema]).described(
            """
            A colour, a name, a map, or a list of them that is painted in order. `band` is the reading's \
            colour, `zones` is that of each place on the track, and `along` blends the bands. Text in `band` \
            or `zones` is made darker or lighter until it can be read. The materials `chrome`, `brass`, \
            `aluminium`, `glass` and `lcd` are flat in the `print` theme. Every paint stays vector in PDF \
            and SVG
            """)
    }

    func written() throws(TachoError) -> Node {
        if let name = Self.named.first(where: { $0.value == self })?.name { return name.written() }
        func map(_ entries: [(String, Any?)]) throws(TachoError) -> Node {
            var written: [(String, Node)] = []
            for case (let key, let value?) in entries { written.append((key, try DocumentWriter.node(value))) }
            return DocumentWriter.map(written)
        }
        switch kind {
        case .color(let color): return color.written()
        case .mix(let first, let second, let share): return try map([("mix", [first, second]), ("by", share)])
        case .linear(let stops, let angle): return try map([("linear", stops), ("angle", angle)])
        case .radial(let stops, let center): return try map([("radial", stops), ("at", center.map(StylePoint.init))])
        case .conic(let stops, let angle): return try map([("conic", stops), ("angle", angle)])
        case .along(let stops): return try map([("along", stops)])
        case .layers(let paints): return try paints.written()
        case .themed(let light, let dark, let print):
            return try map([
                ("light", light), ("dark", dark == light ? nil : dark), ("print", print == light ? nil : print),
            ])
        case .zones, .band, .pattern, .material: return DocumentWriter.null
        }
    }
}

extension Part.Stroke: DocumentValue, WrittenValue {
    private static let keys: KeyTable<Part.Stroke> = KeyTable([
        Key("paint", \.paint, "Its colour"),
        Key("color", "The same as `paint`") { (stroke: inout Self, paint: Part.Paint) in stroke.paint = paint },
        Key("width", "Its width") { (stroke: inout Self, width: Measure) in stroke.width = width.units },
    ])

    /// A paint, a width, or a map of both.
    static func read(_ node: Node, with reader: Reader) -> Part.Stroke? {
        var stroke = Part.Stroke(paint: .color(.ink), width: 1)
        let isWidth = node.text?.first.map { $0.isNumber || $0 == "." } ?? false
        let isMap = node.entries?.contains { keys.has($0.folded) } ?? false
        let map = isMap ? node : node.under(isWidth ? "width" : "paint")
        return reader.read(map, into: &stroke, keys: keys) ? stroke : nil
    }

    static var schema: Schema { .reference("stroke") }
    static var definition: Schema {
        Schema.either([Part.Paint.schema, Measure.schema, keys.schema]).described("A paint, a width, or a map of both")
    }

    func written() throws(TachoError) -> Node {
        DocumentWriter.map([("paint", try paint.written()), ("width", Measure(width).written())])
    }
}

extension Part.Shadow: KeyedValue, WrittenValue {
    static let blank: Part.Shadow = Part.Shadow()
    static let shortKey: String? = "outer"
    static var schema: Schema { .reference("shadow") }
    static let keys: KeyTable<Part.Shadow> = KeyTable([
        .length("outer", \.outer, "The size of the shadow that the part casts"),
        .length("inset", \.inset, "The size of the shadow that falls into it"),
    ])

    func written() throws(TachoError) -> Node {
        guard inset != nil else { return Measure(outer ?? 0).written() }
        return DocumentWriter.map(try DocumentWriter.entries(of: self, unlike: Self.blank, keys: Self.keys))
    }
}
