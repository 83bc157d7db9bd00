/// The keys that say which figure of a series is shown.
enum FigureKeys {
    /// Those that stand on a tile, or under `data` for all tiles.
    static let shared: [Key<FigureSettings>] = [
        Key(
            "reduce", \.reduction,

            """
            The figure to show, like `last` (default), `mean`, `max`, `p95` or `total`. Any percentile is \
            written as `p95` is. `sum` and `count` are of the readings, and `change` is the newest less the \
            oldest. `total` is what the readings add up to, by their kind. `time`, `share` and `episodes` \
            are for how long, for what percentage of the time, and how often `while` held. `coverage` is the \
            percentage of the period that has data. The tile's ends and bands are in the unit of its figure. \
            A time is in seconds unless its `unit` is `min`, `h` or `d`, and `max: 40h` works in each. The \
            latest reading is the newest that is a number; if its series has newer rows, or came at a steady \
            rate and stopped before the log did, the tile says when it is from
            """
        ),
        Key(
            "while", \.condition,

            """
            What `time`, `share` and `episodes` count, like `above 24`, `outside 20 24` or `is on`. For a \
            state that is on or off, the default is `is on`
            """),
        Key(
            "during", \.schedule,
            """
            The times that count, like `mon-fri 08:00-18:00`. Days or hours may be left out, and `fri \
            22:00-06:00` runs into Saturday. Give several for other hours on other days
            """),
        Key(
            "per", \.per,
            """
            A figure for each hour, day, week, month or year. A week begins on Monday, and a day may have 23 \
            or 25 hours. A tile then draws those figures in place of its readings. A table gets a row for \
            each period and a last one for the whole; several series then stand side by side, and go on in a \
            further table after eight columns
            """),
        Key("staleAfter", "How long before the period's end a reading turns into no data, like `1h`") {
            (settings: inout FigureSettings, span: TimeSpan) in settings.staleAfter = span.seconds
        },
    ]

    /// Those of a tile.
    static let all: [Key<FigureSettings>] =
        shared + [
            Key(
                "kind", \.kind,
                """
                What the series measures, which says how its readings add up. By default, it is the first of \
                these that fits the whole log. A direction has `scale: cyclic`, degrees with a name like \
                direction or heading, or a wind direction with no unit. A counter is a Prometheus counter or has \
                a name that ends in `_total`; or it has a unit of amount (kWh, m³, L, km) or a name like meter, \
                rises, and falls in at most one step in twenty. A rate is in W or its multiples, or is a volume, \
                mass or number of bytes per time; speeds and rpm are levels. An amount has a unit of amount and \
                a name like rain, energy or usage, or is plain rainfall with no unit. A state has two to eight \
                recurring words, or both 0 and 1 with nothing else and no unit. Anything else is a level. A kind \
                never changes which figure a tile shows
                """),
            Key(
                "held", \.isHeld,
                """
                Whether the series is logged only when it changes, as those timed by `last_changed` or \
                `last_updated` are taken to be. It is drawn in steps, and only a cell of no data is a gap, \
                though `staleAfter` still applies. Its last reading stands until the log or the period ends, and \
                the last one before a period holds at its start. If the log ends long before the period, the \
                series is silent from then. Its mean is by time, and a percentile is the lowest reading that it \
                did not exceed for that share of the time. Other series are averaged by reading, and a note \
                suggests this key where the mean by time differs by a tenth of the range
                """),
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
