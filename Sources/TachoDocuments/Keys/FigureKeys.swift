/// The keys that say which figure of a series is shown.
enum FigureKeys {
    /// Those that stand on a tile, or under `data` for all tiles.
    static let shared: [Key<FigureSettings>] = [
        Key(
            "reduce", \.reduction,
            "The figure to show: last (default), first, min, max, mean, median, p95, sum, count, change, total, time, share, episodes or coverage"
        ),
        Key(
            "while", \.condition,
            "What time, share and episodes count: above 24, below 20, outside 20 24, inside 20 24 or is on"),
        Key("during", \.schedule, "The times that count, like \"mon-fri 08:00-18:00\""),
        Key("per", \.per, "A figure for each hour, day, week, month or year"),
        Key("staleAfter", "How long before the period's end a reading turns into no data, like 1h") {
            (settings: inout FigureSettings, span: TimeSpan) in settings.staleAfter = span.seconds
        },
    ]

    /// Those of a tile.
    static let all: [Key<FigureSettings>] =
        shared + [
            Key("kind", \.kind, "What the series measures: level, rate, counter, amount, state or direction"),
            Key("held", \.isHeld, "Whether the series is logged only when it changes"),
        ]
}

extension SeriesKind: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> SeriesKind? {
        reader.choice(node, "kind of series", among: all.map { ($0.name, $0) }) { _ in
            "write it like rate; the choices are \(all.map(\.name).joined(separator: ", "))"
        }
    }

    static var schema: Schema { .names(all.map(\.name)) }
}

extension CalendarPeriod: NamedValue {
    static let kind: String = "period"
    static var choices: [(name: String, value: CalendarPeriod)] { all.map { ($0.name, $0) } }
}

extension Schedule: DocumentValue, WrittenValue {
    static func read(_ node: Node, with reader: Reader) -> Schedule? {
        // YAML cuts `[sat, sun 09:00-12:00]` at its comma, so each item is an entry by itself.
        guard let entries = OneOrMany<String>.read(node, with: reader)?.items else { return nil }
        do { return try Schedule(entries) } catch {
            reader.report(at: node.place, error.problem.message, hint: error.problem.hint)
            return nil
        }
    }

    static var schema: Schema { OneOrMany<String>.schema }

    func written() throws(TachoError) -> Node { entries.count == 1 ? entries[0].written() : try entries.written() }
}

extension ReadingCondition: DocumentValue {
    private static let hint: String =
        "write it like {above: 24}, {outside: [20, 24]} or {is: on}, or as text like \"outside 20 24\""

    private static let keys: KeyTable<ReadingCondition?> = KeyTable([
        Key("above", "The reading is above this") { (own: inout Self?, limit: Limit) in own = .above(limit.value) },
        Key("below", "The reading is below this") { (own: inout Self?, limit: Limit) in own = .below(limit.value) },
        Key("outside", "The reading is outside these two, and on neither") { (own: inout Self?, ends: Ends) in
            own = .outside(ends.range)
        },
        Key("inside", "The reading is between these two, or on one") { (own: inout Self?, ends: Ends) in
            own = .inside(ends.range)
        },
        Key("is", "The reading is this word or number") { (own: inout Self?, word: String) in own = .is(word) },
    ])

    /// Two limits, of which the lower comes first.
    private struct Ends: DocumentValue {
        let range: ClosedRange<Double>

        static func read(_ node: Node, with reader: Reader) -> Ends? {
            guard let pair = Pair<Limit>.read(node, with: reader) else { return nil }
            if pair.first.value <= pair.second.value { return Ends(range: pair.first.value...pair.second.value) }
            reader.report(
                at: node.place, "the lower end must come first",
                hint: "directions from 340 to 20 are those outside 20 and 340")
            return nil
        }

        static var schema: Schema { Pair<Limit>.schema }
    }

    /// A number in the unit of the readings, which says nothing of the figure's own.
    private struct Limit: DocumentValue {
        let value: Double

        static func read(_ node: Node, with reader: Reader) -> Limit? {
            let numbers = reader.numbers
            reader.numbers = NumberContext()
            defer { reader.numbers = numbers }
            return Double.read(node, with: reader).map(Limit.init)
        }

        static var schema: Schema { Double.schema }
    }

    static func read(_ node: Node, with reader: Reader) -> ReadingCondition? {
        var condition: ReadingCondition?
        guard let map = node.text == nil ? node : expanded(node), map.entries?.count ?? 1 == 1 else {
            reader.report(
                at: node.place,
                node.text.map { "\($0.quoted) is not a condition" } ?? "a condition has exactly one key", hint: hint)
            return nil
        }
        return reader.read(map, into: &condition, keys: keys) ? condition : nil
    }

    static var schema: Schema { .either([keys.schema, .type("string")]) }

    /// `outside 20 24`, `outside 20 to 24` or `above=24` as a map; nil if it begins with no key.
    private static func expanded(_ node: Node) -> Node? {
        let text = (node.text ?? "").trimmed.drop { $0 == "{" }
        let key = text.prefix(while: \.isLetter).lowercased()
        let rest = text.dropFirst(key.count).trimmingCharacters(in: CharacterSet(charactersIn: " :=[]{}"))
        guard keys.has(key), !rest.isEmpty else { return nil }
        var value = node.with(text: rest)
        if key.hasSuffix("side") {
            let parted = ["..", " to ", ", ", ":", "–"].reduce(rest) { $0.replacingOccurrences(of: $1, with: " ") }
            guard case let ends = parted.split(separator: " "), ends.count == 2 else { return nil }
            value = Node(.list(ends.map(node.with(text:))), at: node.place)
        }
        return Node(.map([Node.Entry(key, value)]), at: node.place)
    }

}
