extension Band: KeyedValue {
    static let blank: Band = Band(color: .accent)
    static let keys: KeyTable<Band> = KeyTable(
        required: ["color"],
        [
            Key(
                "from", \.from,
                "Where it starts. By default, it runs back to the band before or to the start of the scale"),
            Key("to", \.to, "Where it ends. By default, it runs to the next band or to the end of the scale"),
            Key("color", \.color, "Its colour. A band in `warning` or `critical` raises an alarm"),
            Key(
                "name", \.name,
                """
                What it means, which is shown and spoken while the value is in it. `dial`, `meter`, `steel`, \
                `arc`, `ring`, `linear`, `bullet` and `thermometer` write it along the track, in two lines or \
                beside the band if it is long. If one name has no room, no band is named, with a note. Other \
                styles name only the value's own band
                """),
            Key(
                "exclusive", \.isExclusive,
                "Whether a value on its edge is outside it, as 8.0 °C is still allowed in a fridge"),
            Key(
                "hysteresis", \.hysteresis,
                """
                How far clear of its edge a reading must be to end an alarm. A reading in a band that is as \
                grave ends it too. Each band's episodes are timed apart, so give it to the graver of two \
                neighbours if readings waver between them
                """),
            Key(
                "for",
                """
                How long readings must stay in it to raise an alarm, like `15min`. Of a band's keys, `during` \
                applies first, then `hysteresis`, and then this
                """
            ) {
                (band: inout Band, span: TimeSpan) in
                band.minimumDuration = span.seconds
            }.writing { band in band.minimumDuration.flatMap { $0 > 0 ? $0.typed + "s" : nil } },
            Key(
                "during", \.schedule,
                """
                The times at which it applies, like `mon-fri 08:00-18:00`. An instrument shows the band if its \
                latest reading is from such a time. A chart tints those times
                """),
        ])

    static func read(_ node: Node, with reader: Reader) -> Band? {
        guard node.text != nil else { return readKeys(node, with: reader) }
        return reader.scalar(node, "a band") { _ in readKeys(try expand(node), with: reader) }
    }

    static var schema: Schema { .either([keys.schema, .type("string")]) }

    /// `FROM:TO:COLOR[:NAME]` as a map.
    static func expand(_ node: Node) throws(TachoError) -> Node {
        let parts = (node.text ?? "").split(separator: ":", maxSplits: 3, omittingEmptySubsequences: false)
        guard parts.count >= 3 else {
            throw TachoError(
                "\((node.text ?? "").quoted) is not a band",
                hint: "write FROM:TO:COLOR or FROM:TO:COLOR:NAME, like 90:120:red")
        }
        return Node(
            .map(zip(["from", "to", "color", "name"], parts).map { Node.Entry($0, node.with(text: $1)) }),
            at: node.place)
    }
}

extension Tick: KeyedValue {
    static let blank: Tick = Tick(0)
    static let shortKey: String? = "value"
    static let keys: KeyTable<Tick> = KeyTable(
        required: ["value"],
        [
            Key("value", \.value, "Where it stands"), Key("label", \.label, "Text in place of its number"),
        ])
}

extension Ticks: KeyedValue {
    static let blank: Ticks = Ticks()
    static let keys: KeyTable<Ticks> = KeyTable([
        Key(
            "step", \.step,
            """
            The difference between major ticks. A step that divides the range runs from end to end, and any \
            other falls on its own multiples
            """),
        Key("values", \.values, "The major ticks themselves, like `[0, 50, {value: 120, label: FULL}]`"),
        Key("minor", \.minor, "How many minor ticks stand between two major ones"),
    ])
}

extension Needle: KeyedValue {
    static let blank: Needle = Needle(value: nil)
    static let shortKey: String? = "value"
    static let keys: KeyTable<Needle> = KeyTable([
        Key("value", \.value, "The reading"), Key("label", \.label, "What is measured"),
        Key("color", \.color, "Its colour"),
    ])
}

/// Two values in a list.
struct Pair<Value: DocumentValue>: DocumentValue {
    let first, second: Value

    static func read(_ node: Node, with reader: Reader) -> Pair? {
        guard node.items?.count == 2 else {
            reader.report(at: node.place, "expected a list of two numbers, like [20, 0.5]")
            return nil
        }
        return [Value].read(node, with: reader).map { Pair(first: $0[0], second: $0[1]) }
    }

    static var schema: Schema { .list(of: Value.schema).adding("minItems", .number(2)).adding("maxItems", .number(2)) }
}

extension ScaleMapping: DocumentValue {
    private static let named: [(name: String, value: ScaleMapping)] = [
        ("linear", .linear), ("log", .logarithmic), ("logarithmic", .logarithmic), ("cyclic", .cyclic),
    ]
    private static let keys: KeyTable<ScaleMapping> = KeyTable([
        Key("power", "Raises the linear position to this power") { (mapping: inout Self, power: Double) in
            mapping = .power(power)
        },
        Key(
            "points",
            """
            Pairs of `[value, position]`, with positions from 0 to 1, between which the scale runs evenly. \
            They also set `min` and `max`
            """
        ) {
            (mapping: inout Self, pairs: [Pair<Double>]) in
            mapping = .points(pairs.map { ($0.first, $0.second) })
        },
        Key(
            "angles",
            "Pairs of `[value, degrees]`, as measured on a real meter. They also set `min`, `max` and the sweep"
        ) {
            (mapping: inout Self, pairs: [Pair<Double>]) in
            mapping = .angles(pairs.map { ($0.first, .degrees($0.second)) })
        },
    ])

    static func read(_ node: Node, with reader: Reader) -> ScaleMapping? {
        guard let entries = node.entries else {
            return reader.choice(node, "scale", among: named) {
                Double($0) == nil ? nil : "for more pixels, use \(setting: .pixelRatio, $0)"
            }
        }
        var mapping = ScaleMapping.linear
        guard reader.read(node, into: &mapping, keys: keys) else { return nil }
        if entries.count == 1 { return mapping }
        reader.report(at: node.place, "a scale takes exactly one of power, points and angles")
        return nil
    }

    static var schema: Schema { .either([.names(named.map(\.name)), keys.schema]) }
}

extension Detents: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Detents? {
        if let text = node.text, text.contains(","), text.contains(where: \.isLetter), !text.contains("|") {
            reader.report(at: node.place, "\(text.quoted) is not a list", hint: "put it in brackets: [Off, Lo, Hi]")
            return nil
        }
        return node.items != nil || node.text?.contains("|") == true
            ? [String].read(node, with: reader).map(Detents.init(names:))
            : Int.read(node, with: reader).map(Detents.init(count:))
    }

    static var schema: Schema { .either([Int.schema, .list(of: .text)]) }
}
