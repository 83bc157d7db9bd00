/// What the style that is being read brings with it, which its nested values need.
enum StyleScope {
    /// The length of one of its units, by which lengths on paper are converted.
    @TaskLocal static var unit: Length = .pixels(1)
    /// The files that it has named so far.
    @TaskLocal static var files: Locked<[URL]>?
}

/// A length in a style: a number of its own units, or a length on paper such as `3mm`.
struct Measure: DocumentValue, WrittenValue {
    /// Enough that no picture changes, and few enough to hide the noise of arithmetic.
    private static let writtenPrecision: Double = 1e6

    let units: CGFloat

    init(_ units: CGFloat) { self.units = units }

    static func read(_ node: Node, with reader: Reader) -> Measure? {
        guard node.text?.last?.isLetter == true else { return CGFloat.read(node, with: reader).map(Measure.init) }
        return reader.scalar(node, "a length") {
            Measure(try SizeParser.length($0, bare: StyleScope.unit).points / StyleScope.unit.points)
        }
    }

    static var schema: Schema { .reference("length") }
    static let definition: Schema = Schema.either([
        .type("number"), .matching("^[-+−]?[0-9.,]+ ?(mm|cm|in|pt|px)?$"), .reference("placeholder"),
    ]).described("A number of the style's units, or a length like `3mm`, which is true in a PDF of the natural size")

    func written() -> Node { Double((units * Self.writtenPrecision).rounded() / Self.writtenPrecision + 0).written() }
}

/// A place: `[x, y]`, or a map of `x` and `y` or of `radius` and `angle`.
struct StylePoint: DocumentValue, WrittenValue {
    private struct Coordinates {
        var x: Measure = Measure(0), y: Measure = Measure(0)
        var radius: Measure?
        var angle: Angle?
    }

    private static let keys: KeyTable<Coordinates> = KeyTable([
        Key("x", \.x, "To the right"), Key("y", \.y, "Down"), Key("radius", \.radius, "The distance from the origin"),
        Key("angle", \.angle, "Degrees clockwise from twelve o'clock"),
    ])

    let point: CGPoint

    init(_ point: CGPoint) { self.point = point }

    static func read(_ node: Node, with reader: Reader) -> StylePoint? {
        guard node.entries != nil else {
            return Pair<Measure>.read(node, with: reader).map {
                StylePoint(CGPoint(x: $0.first.units, y: $0.second.units))
            }
        }
        var given = Coordinates()
        guard reader.read(node, into: &given, keys: keys) else { return nil }
        let radius = given.radius?.units ?? 0
        let angle = (given.angle ?? .zero).radians
        return StylePoint(CGPoint(x: given.x.units + radius * sin(angle), y: given.y.units - radius * cos(angle)))
    }

    static var schema: Schema { .reference("place") }
    static var definition: Schema {
        Schema.either([Pair<Measure>.schema, keys.schema]).described(
            "`[x, y]` or a map. The origin is the style's centre, and y grows downwards")
    }

    func written() -> Node { DocumentWriter.list([point.x, point.y].map { Measure($0).written() }) }
}

/// A rectangle: a side or `[width, height]` about the part's place, or `[left, top, width, height]`.
struct StyleBox: DocumentValue, WrittenValue {
    private struct Sides {
        var x, y: Measure?
        var width: Measure = Measure(0), height: Measure = Measure(0)
    }

    private static let keys: KeyTable<Sides> = KeyTable(
        required: ["width", "height"],
        [
            Key("x", \.x, "Its left edge; by default it is centred"),
            Key("y", \.y, "Its top edge; by default it is centred"),
            Key("width", \.width, "Its width"), Key("height", \.height, "Its height"),
        ])

    let rect: CGRect

    init(_ rect: CGRect) { self.rect = rect }

    private init(x: CGFloat? = nil, y: CGFloat? = nil, width: CGFloat, height: CGFloat) {
        rect = CGRect(x: x ?? -width / 2, y: y ?? -height / 2, width: width, height: height)
    }

    static func read(_ node: Node, with reader: Reader) -> StyleBox? {
        if node.text != nil {
            return Measure.read(node, with: reader).map { StyleBox(width: $0.units, height: $0.units) }
        }
        if node.entries != nil {
            var sides = Sides()
            guard reader.read(node, into: &sides, keys: keys) else { return nil }
            return StyleBox(x: sides.x?.units, y: sides.y?.units, width: sides.width.units, height: sides.height.units)
        }
        guard let sides = [Measure].read(node, with: reader)?.map(\.units) else { return nil }
        if sides.count == 2 { return StyleBox(width: sides[0], height: sides[1]) }
        if sides.count == 4 { return StyleBox(x: sides[0], y: sides[1], width: sides[2], height: sides[3]) }
        reader.report(at: node.place, "expected [width, height] or [left, top, width, height]")
        return nil
    }

    static var schema: Schema { .reference("box") }
    static var definition: Schema {
        Schema.either([
            Measure.schema,
            Schema.list(of: Measure.schema).adding("minItems", .number(2)).adding("maxItems", .number(4)), keys.schema,
        ]).described("One side or `[width, height]` about the part's place, `[left, top, width, height]`, or a map")
    }

    func written() -> Node {
        let sides = (rect.midX == 0 && rect.midY == 0 ? [] : [rect.minX, rect.minY]) + [rect.width, rect.height]
        return DocumentWriter.list(sides.map { Measure($0).written() })
    }
}

extension Key {
    /// A key whose value is read and written as `Form`, and kept as `Value`.
    init<Form: DocumentValue, Value>(
        _ name: String, _ path: WritableKeyPath<Root, Value?>, _ summary: String, as form: @escaping (Value) -> Form,
        back: @escaping (Form) -> Value
    ) {
        self.init(name, summary) { (root: inout Root, given: Form) in root[keyPath: path] = back(given) }
        get = { $0[keyPath: path].map(form) as Any }
    }

    static func length(_ name: String, _ path: WritableKeyPath<Root, CGFloat?>, _ summary: String) -> Key {
        Key(name, path, summary, as: Measure.init, back: \.units)
    }

    static func place(_ name: String, _ path: WritableKeyPath<Root, CGPoint?>, _ summary: String) -> Key {
        Key(name, path, summary, as: StylePoint.init, back: \.point)
    }

    /// A key for a setting that may be left out, whose schema does not offer null.
    static func optional<Value: DocumentValue>(_ name: String, _ path: WritableKeyPath<Root, Value?>, _ summary: String)
        -> Key
    {
        var key = Key(name, summary) { (root: inout Root, value: Value) in root[keyPath: path] = value }
        key.get = { $0[keyPath: path] as Any }
        return key
    }
}
