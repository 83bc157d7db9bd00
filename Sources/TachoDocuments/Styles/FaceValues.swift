extension LinearStyle.Orientation: NamedValue { static let kind: String = "orientation" }
extension FillColoring: NamedValue { static let kind: String = "coloring" }
extension FaceStyle.CutLine: NamedValue { static let kind: String = "cut line" }
extension FaceScale.Side: NamedValue { static let kind: String = "side" }

extension FacePoint: DocumentValue {
    private struct Coordinates {
        var x: Length = .millimeters(0), y: Length = .millimeters(0), radius: Length = .millimeters(0)
        var angle: Angle = .zero
    }

    private static let keys: KeyTable<Coordinates> = KeyTable([
        Key("x", \.x, "To the right"), Key("y", \.y, "Down"), Key("radius", \.radius, "The distance from the pivot"),
        Key("angle", \.angle, "Degrees clockwise from twelve o'clock"),
    ])

    static func read(_ node: Node, with reader: Reader) -> FacePoint? {
        guard node.entries != nil else {
            return Pair<Length>.read(node, with: reader).map { FacePoint(x: $0.first, y: $0.second) }
        }
        var given = Coordinates()
        guard reader.read(node, into: &given, keys: keys) else { return nil }
        guard node["radius"] != nil || node["angle"] != nil else { return FacePoint(x: given.x, y: given.y) }
        if node["x"] == nil, node["y"] == nil { return FacePoint(radius: given.radius, angle: given.angle) }
        reader.report(at: node.place, "a place takes x and y, or radius and angle, but not both")
        return nil
    }

    static var schema: Schema { .either([Pair<Length>.schema, keys.schema]) }
}

extension FaceHole: KeyedValue {
    static let blank: FaceHole = FaceHole(diameter: .millimeters(3))
    static let keys: KeyTable<FaceHole> = KeyTable(
        required: ["diameter"],
        [
            Key("at", \.position, "Its centre, from the pivot: [x, y] or {radius, angle}"),
            Key("diameter", \.diameter, "Its diameter"),
        ])
}

extension FaceText: KeyedValue {
    static let blank: FaceText = FaceText("", at: .pivot)
    static let keys: KeyTable<FaceText> = KeyTable(
        required: ["text", "at"],
        [
            Key("text", \.text, "The words"),
            Key("at", \.position, "Its middle, from the pivot: [x, y] or {radius, angle}"),
            Key("size", \.size, "The height of its em"), Key("weight", \.weight, "Its weight"),
            Key("color", \.color, "Its colour"),
        ])
}

extension FaceScale: KeyedValue {
    static let blank: FaceScale = FaceScale()
    static let keys: KeyTable<FaceScale> = KeyTable([
        Key("min", \.minimumValue, "The value at its start"), Key("max", \.maximumValue, "The value at its end"),
        Key("scale", \.scale, "How its values are spread"), Key("ticks", \.ticks, "Where its ticks stand"),
        Key("bands", \.bands, "Its coloured stretches"), Key("unit", \.unit, "Its unit, written past its end"),
        Key("radius", \.radius, "The radius of its line"),
        Key("side", \.side, "Which side its ticks and numbers are on"),
        Key("color", \.color, "The colour of its line, ticks and numbers"),
    ])
}
