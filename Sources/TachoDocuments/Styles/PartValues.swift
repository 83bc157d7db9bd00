extension Part.Caps: NamedValue { static let kind: String = "cap" }
extension Part.Alignment: NamedValue { static let kind: String = "alignment" }
extension Part.End: NamedValue { static let kind: String = "end" }
extension Part.UnitPlace: NamedValue { static let kind: String = "place for the unit" }
extension Part.Mode: NamedValue { static let kind: String = "mode" }
extension Part.Facing: NamedValue { static let kind: String = "facing" }
extension Part.Condition.Look: NamedValue { static let kind: String = "theme" }
extension Part.Condition.Level: NamedValue { static let kind: String = "alarm" }
extension PartsStyle.Stretch: NamedValue { static let kind: String = "stretch" }

extension Reading.State: NamedValue {
    static let kind: String = "state"
    static let choices: [(name: String, value: Reading.State)] = [
        ("normal", .normal), ("noData", .noData), ("underRange", .underRange), ("overRange", .overRange),
    ]
}

extension Part.Condition.Subject: NamedValue {
    static let kind: String = "subject"
    static let choices: [(name: String, value: Self)] = all.map { ($0.name, $0) }
}

extension Part.Source: DocumentValue, WrittenValue {
    static func read(_ node: Node, with reader: Reader) -> Part.Source? {
        reader.scalar(node, "the name of a reading") { text in
            let name = text.trimmed
            if let known = builtIn.first(where: { $0.name == name.lowercased() }) { return known }
            guard !name.lowercased().hasPrefix("history") || !name.contains(".") else {
                throw TachoError(
                    "unknown reading \(name.quoted)",
                    hint: "a history has history.min, history.max, history.mean, history.last and history.share")
            }
            return Part.Source(name.hasPrefix("readings.") ? String(name.dropFirst("readings.".count)) : name)
        }
    }

    static var schema: Schema { .reference("partReading") }
    static var definition: Schema {
        .either([.object([("enum", .array(builtIn.map { .string($0.name) }))]), .type("string")])
    }

    func written() -> Node { name.written() }
}

extension Part.Start: DocumentValue, WrittenValue {
    static func read(_ node: Node, with reader: Reader) -> Part.Start? {
        switch node.text?.trimmed.lowercased() {
        case "start", "min": .start
        case "end", "max": .end
        case let name? where name.first?.isLetter == true: Part.Source.read(node, with: reader).map(Part.Start.reading)
        default: Double.read(node, with: reader).map(Part.Start.value)
        }
    }

    static var schema: Schema { .type("number", "string") }

    func written() -> Node {
        switch kind {
        case .beginning: "start".written()
        case .end: "end".written()
        case .value(let value): value.written()
        case .reading(let source): source.written()
        }
    }
}

extension Lettering.Family: DocumentValue, WrittenValue {
    static func read(_ node: Node, with reader: Reader) -> Self? {
        FontFamily.read(node, with: reader).map { Self(name: $0.name) }
    }
    static var schema: Schema { FontFamily.schema }
    func written() -> Node { name.written() }
}

extension Part.Dash: DocumentValue, WrittenValue {
    static func read(_ node: Node, with reader: Reader) -> Part.Dash? {
        guard node.items != nil else {
            return Measure.read(node, with: reader).map { Part.Dash(length: $0.units, gap: $0.units) }
        }
        return Pair<Measure>.read(node, with: reader).map { Part.Dash(length: $0.first.units, gap: $0.second.units) }
    }

    static var schema: Schema { .either([Measure.schema, Pair<Measure>.schema]) }
    func written() -> Node { DocumentWriter.list([Measure(length).written(), Measure(gap).written()]) }
}

extension Part.Values: DocumentValue, WrittenValue {
    private static let named: [(name: String, value: Part.Values)] = [
        ("ends", .ends), ("bands", .bands), ("compass", .compass),
    ]

    static func read(_ node: Node, with reader: Reader) -> Part.Values? {
        guard node.text == nil else {
            return reader.choice(node, "set of values", among: named)
        }
        return [Tick].read(node, with: reader).map { Part.Values($0) }
    }

    static var schema: Schema { .either([.names(named.map(\.name)), .list(of: Tick.schema)]) }

    func written() throws(TachoError) -> Node {
        guard case .list(let ticks) = kind else { return (Self.named.first { $0.value == self }?.name ?? "").written() }
        return try ticks.map { $0.label == nil ? $0.value as Any : $0 }.written()
    }
}

extension Part.Repetition: KeyedValue, WrittenValue {
    static let blank: Part.Repetition = 1
    static let shortKey: String? = "count"
    static let keys: KeyTable<Part.Repetition> = KeyTable(
        required: ["count"],
        [
            Key("count", \.count, "How many copies"),
            .optional("angle", \.angle, "How far each is turned from the last"),
            .place("by", \.shift, "How far each is moved from the last"),
        ])

    func written() throws(TachoError) -> Node {
        let entries = try DocumentWriter.entries(of: self, unlike: Self.blank, keys: Self.keys)
        return entries.count == 1 ? entries[0].1 : DocumentWriter.map(entries)
    }
}

extension TextPattern: DocumentValue, WrittenValue {
    static func read(_ node: Node, with reader: Reader) -> TextPattern? {
        String.read(node, with: reader).map(TextPattern.init)
    }
    static var schema: Schema { .text }
    func written() -> Node { text.written() }
}

extension Part.Condition.Feature: DocumentValue, WrittenValue {
    static func read(_ node: Node, with reader: Reader) -> Self? {
        String.read(node, with: reader).map { .reading($0.trimmed) }
    }

    static var schema: Schema {
        let known: [Self] = [
            .label, .readout, .bands, .ticks, .uneven, .notes, .steps, .names, .needles, .history, .origin, .trend,
            .details,
        ]
        return .either([.object([("enum", .array(known.map { .string($0.name) }))]), .type("string")])
    }

    func written() -> Node { name.written() }
}

/// A part's `when`.
struct Conditions: KeyedValue, WrittenValue {
    private typealias Test = Part.Condition.Test

    var all: [Part.Condition]

    init(_ all: [Part.Condition]) { self.all = all }

    static var schema: Schema { .reference("when") }
    static let blank: Conditions = Conditions([])
    static let keys: KeyTable<Conditions> = KeyTable([
        test("of", "The reading that `above`, `below` and `state` are about", Test.source),
        list("band", "The value is in a band of this name, or of this theme colour", Test.band),
        test("above", "The reading is above this", Test.above), test("below", "The reading is below this", Test.below),
        list("state", "The reading is in this state", Test.state),
        list("alarm", "The value is at this level", Test.alarm),
        list("theme", "The theme is of this kind", Test.theme),
        list(
            "has",
            """
            The instrument has all of these features, or `readings` of these names. `trend` is readings over \
            time, and `details` is anything to write beside the instrument
            """, Test.has),
        list("lacks", "The instrument has none of these", Test.lacks),
        list("unit", "The instrument has this unit", Test.unit),
        list(
            "measures", "The instrument measures one of these. The `auto` style chooses its instrument by this",
            Test.measures),
        test("range", "The scale has these ends") { (ends: Pair<Double>) in .range(ends.first, ends.second) },
        test("wider", "A style that stretches is at least this wide") { (width: Measure) in .wider(width.units) },
        test("narrower", "A style that stretches is less wide than this") { (width: Measure) in .narrower(width.units)
        },
    ])

    private static func test<Value: DocumentValue>(_ name: String, _ summary: String, _ make: @escaping (Value) -> Test)
        -> Key<Conditions>
    {
        Key(name, summary) { (conditions: inout Conditions, value: Value) in
            conditions.all.append(Part.Condition(make(value)))
        }
    }

    private static func list<Value: DocumentValue>(
        _ name: String, _ summary: String, _ make: @escaping ([Value]) -> Test
    ) -> Key<Conditions> {
        test(name, summary) { (given: OneOrMany<Value>) in make(given.items) }
    }

    func written() throws(TachoError) -> Node {
        var map = DocumentWriter.map([])
        for condition in all {
            let (key, value) = Self.entry(for: condition.test)
            var node = try DocumentWriter.node(value)
            if let earlier = map[key] {
                guard key == "has" || key == "lacks" else {
                    throw TachoError("a document can give a part's \(key) only once")
                }
                node = DocumentWriter.list((earlier.asList) + (node.asList))
            }
            map[key] = node
        }
        return map
    }

    private static func entry(for test: Test) -> (String, Any) {
        switch test {
        case .source(let source): ("of", source)
        case .band(let names): ("band", OneOrMany(names))
        case .above(let value): ("above", value)
        case .below(let value): ("below", value)
        case .state(let states): ("state", OneOrMany(states))
        case .alarm(let levels): ("alarm", OneOrMany(levels))
        case .theme(let looks): ("theme", OneOrMany(looks))
        case .has(let features): ("has", OneOrMany(features))
        case .lacks(let features): ("lacks", OneOrMany(features))
        case .unit(let units): ("unit", OneOrMany(units))
        case .measures(let subjects): ("measures", OneOrMany(subjects))
        case .range(let minimum, let maximum): ("range", [minimum, maximum])
        case .wider(let width): ("wider", Measure(width))
        case .narrower(let width): ("narrower", Measure(width))
        }
    }
}

extension ScaleDefaults: KeyedValue {
    static let blank: ScaleDefaults = ScaleDefaults(min: 0, max: 100)
    static let keys: KeyTable<ScaleDefaults> = KeyTable([
        Key("min", \.minimumValue, "The start of the scale"), Key("max", \.maximumValue, "The end of the scale"),
        Key("unit", \.unit, "The unit"), Key("scale", \.scale, "How values are spread"),
        Key("ticks", \.ticks, "Where the ticks stand"), Key("bands", \.bands, "Coloured stretches of the scale"),
    ])
}
