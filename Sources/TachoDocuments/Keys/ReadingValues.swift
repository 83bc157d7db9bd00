extension NumberFormat: NamedValue {
    static let kind: String = "number format"
    static var choices: [(name: String, value: NumberFormat)] { all.map { ($0.name, $0) } }
}

extension ChangeForm: NamedValue {
    static let kind: String = "form of change"
    static var choices: [(name: String, value: ChangeForm)] { all.map { ($0.name, $0) } }
}

extension Better: NamedValue { static let kind: String = "direction" }

extension Reduction: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Reduction? {
        reader.scalar(node, "the name of a figure") { text in
            if let reduction = Reduction(name: text.trimmed) { return reduction }
            throw TachoError("unknown figure \(text.quoted)", hint: Suggestion.hint(for: text, among: names))
        }
    }

    static var schema: Schema { .either([.names(names), .matching("^[pP](100|[0-9]{1,2}(\\.[0-9]+)?)$")]) }
}

/// An entry of `readings`.
struct NamedReading: KeyedValue, WrittenValue {
    var value: Double?
    var format: ReadingFormat = ReadingFormat()

    static let blank: NamedReading = NamedReading()
    static let shortKey: String? = "value"
    static let keys: KeyTable<NamedReading> = KeyTable([
        Key("value", \.value, "The reading; null is no data"), Key("unit", \.format.unit, "Its unit"),
        Key("decimals", \.format.decimals, "Its decimals").within(Gauge.decimalsRange),
    ])

    static func read(_ node: Node, with reader: Reader) -> NamedReading? {
        node.entries == nil
            ? Double?.read(node, with: reader).map { NamedReading(value: $0) } : readKeys(node, with: reader)
    }

    static var schema: Schema { .either([Double?.schema, keys.schema]) }

    static func all(of gauge: Gauge) -> [String: NamedReading] {
        Dictionary(
            uniqueKeysWithValues: gauge.readings.map {
                ($0, NamedReading(value: $1, format: gauge.readingFormats[$0] ?? ReadingFormat()))
            })
    }

    func written() throws(TachoError) -> Node {
        guard format != ReadingFormat() else { return try DocumentWriter.node(value ?? .nan) }
        return DocumentWriter.map(try DocumentWriter.entries(of: self, unlike: Self.blank, keys: Self.keys))
    }
}

/// A length of time, like `7d` or `1h30m`.
struct TimeSpan: DocumentValue {
    let seconds: TimeInterval

    static func read(_ node: Node, with reader: Reader) -> TimeSpan? {
        reader.scalar(node, "a length of time") { text in
            guard let seconds = DurationParser.seconds(text), seconds > 0 else {
                throw TachoError(
                    "\(text.quoted) is not a length of time", hint: "write it like 90s, 15min, 1h30m or 7d")
            }
            return TimeSpan(seconds: seconds)
        }
    }

    static var schema: Schema { .matching("[0-9]|\\{.+\\}") }
}

extension History: DocumentValue {
    /// A point, with the zone that its time was written in.
    private struct Entry: KeyedValue {
        var point: Point = Point(value: nil)
        var zone: TimeZone?

        static let blank: Entry = Entry()
        static let shortKey: String? = "value"
        static let keys: KeyTable<Entry> = KeyTable([
            Key("time", "When it was read, like 2031-03-04 05:00", schema: .type("string", "number"), apply: readTime),
            Key("value", \.point.value, "The reading; null is a gap"),
        ])

        static func read(_ node: Node, with reader: Reader) -> Entry? {
            node.isNull ? blank : readKeys(node, with: reader)
        }

        private static func readTime(of entry: inout Entry, from node: Node, with reader: Reader) {
            entry.point.time = reader.scalar(node, "a time") { text in
                if let time = TimeParser.date(text) { return time }
                throw TachoError("\(text.quoted) is not a time", hint: "write it like 2031-03-04 or 2031-03-04 05:00")
            }
            guard let offset = node.text?.suffix(6), offset.dropFirst(3).first == ":", "+-".contains(offset.prefix(1))
            else { return }
            entry.zone = TimeZone.named(String(offset))
        }
    }

    static func read(_ node: Node, with reader: Reader) -> History? {
        guard let entries = [Entry].read(node, limit: limit, with: reader) else { return nil }
        if entries.contains(where: { $0.point.time != nil }),
            let bare = entries.firstIndex(where: { $0.point.time == nil })
        {
            reader.within(.index(bare)) {
                reader.report(
                    at: node.items?[bare].place ?? node.place, "this point has no time, though others have one",
                    hint: "give every point a time, or none")
            }
            return nil
        }
        return History(points: entries.map(\.point), timeZone: entries.last?.zone ?? .gmt)
    }

    static var schema: Schema { [Entry].schema }
}
