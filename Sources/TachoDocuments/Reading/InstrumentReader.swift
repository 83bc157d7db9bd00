extension Theme: DocumentValue {
    package static let named: [(name: String, value: Theme)] = [("light", .light), ("dark", .dark), ("print", .print)]

    private static let keys: KeyTable<Theme> = KeyTable([
        color("ink", \.ink, "Readouts, needles and titles"), color("muted", \.muted, "Units, notes and minor ticks"),
        color("track", \.track, "Empty tracks and outlines"), color("accent", \.accent, "Fills that are in no band"),
        color("good", \.good, "The colour that bands call good"),
        color("warning", \.warning, "The colour that bands call warning"),
        color("critical", \.critical, "The colour that bands call critical"),
        color("card", \.card, "Dial faces and dashboard tiles"),
        color("page", \.page, "What lies behind a dashboard's tiles"),
        Key("background", \.background, "What lies behind a single instrument"),
        Key("font", "A family's name, or a font file") { (theme: inout Theme, family: FontFamily) in
            theme.font = family.name
        },
        Key("hatching", \.hatching, "Whether bands are told apart by hatching"),
    ])

    private static func color(_ name: String, _ path: WritableKeyPath<Theme, Color>, _ summary: String) -> Key<Theme> {
        Key(name, summary) { (theme: inout Theme, color: Color) in theme[keyPath: path] = theme.resolve(color) }
    }

    static func read(_ node: Node, with reader: Reader) -> Theme? {
        let map = node.expanded
        guard var theme = map["name"].map({ reader.choice($0, "theme", among: named) }) ?? .light else { return nil }
        return reader.read(map, into: &theme, keys: keys, alsoAllowing: ["name"]) ? theme : nil
    }

    static var schema: Schema {
        let names = Schema.names(named.map(\.name))
        return .either([names, .map([("name", names.described("The theme to start from"))] + keys.properties)])
    }
}

extension GaugeLabel: KeyedValue {
    static let blank: GaugeLabel = GaugeLabel()
    static let shortKey: String? = "text"
    static let keys: KeyTable<GaugeLabel> = KeyTable([
        Key("text", \.text, "The words"), Key("icon", \.icon, "A symbol before them"),
        Key("color", \.color, "Their colour"),
    ])
}

extension GaugeLabels: KeyedValue {
    static let blank: GaugeLabels = Gauge().labels
    static let keys: KeyTable<GaugeLabels> = KeyTable([
        Key("label", \.label, "What is measured"), Key("current", \.current, "The value"),
        Key("minimum", \.minimum, "The start of the scale"), Key("maximum", \.maximum, "The end of the scale"),
    ])
}

/// Reads a gauge or a knob.
enum InstrumentReader {
    static let keys: KeyTable<Gauge> = KeyTable([
        Key("style", "A style's name, or a map of its name and properties", schema: .reference("style")) {
            gauge, node, reader in
            if let style = StyleReader.read(node, isKnob: gauge.detents != nil, with: reader) { gauge.style = style }
        },
        Key("theme", \.theme, "light, dark, print, or a map of a name and colours"),
        Key("label", \.label, "What is measured"),
        Key("icon", \.icon, "A symbol beside the label"),
        Key("min", \.minimumValue, "The start of the scale; above max, the scale runs backwards"),
        Key("max", \.maximumValue, "The end of the scale"),
        Key("scale", \.scale, "linear, log, cyclic, or a map with power, points or angles"),
        Key("steps", "For knobs: a number of detents, or a list of their names", schema: Detents.schema) {
            gauge, node, reader in
            guard gauge.detents != nil else {
                return reader.report(at: node.place, "only a knob has steps", hint: "use tacho knob, or type: knob")
            }
            gauge.detents = Detents.read(node, with: reader) ?? .free
        },
        Key(
            "value", "The reading; null is no data. A knob also takes the name of a step",
            schema: .type("number", "string", "null"), apply: readValue),
        Key("unit", \.unit, "The unit; a currency symbol goes where the locale puts it"),
        Key("decimals", \.decimals, "The readout's decimals; by default, as many as the value and the scale call for"),
        Key("unitPrefix", \.unitPrefix, "With si, 1500 W reads 1.5 kW"),
        Key("locale", \.locale, "How numbers are written, like de_DE"),
        Key("origin", \.origin, "Where fills start"),
        Key("ticks", \.ticks, "Where the ticks stand"),
        Key("bands", \.bands, "Coloured stretches of the scale"),
        Key("target", \.target, "A value to aim for"),
        Key("previous", \.previous, "An earlier reading; the change since is shown"),
        Key("needles", \.needles, "Further readings on the same scale"),
        Key("valueLabel", \.valueLabel, "The name of the value where it is listed with the needles"),
        Key("showReadout", \.showReadout, "Whether the value is written out"),
        Key("readout", \.readout, "Text in place of the number"),
        Key("caption", \.caption, "A line of small print"),
        Key("labels", \.labels, "Replacements for the text, icon or colour of the four labels"),
        Key("faceOnly", \.faceOnly, "Whether to leave out needle, fill and readout"),
    ])

    /// `others` are further keys that the caller reads.
    static func read(_ node: Node, kind: Template.Kind, with reader: Reader, alsoAllowing others: [String]) -> Gauge? {
        var gauge = Gauge()
        if kind == .knob { (gauge.detents, gauge.style) = (.free, LineKnobStyle()) }
        reader.symbols = []
        let isRead = reader.read(node, into: &gauge, keys: keys, alsoAllowing: others)
        if let warning = settleUnit(of: &gauge, from: reader.symbols) { reader.report(warning, in: node) }
        // A range that could not be read would only lead to false reports.
        guard
            isRead
                || !reader.diagnostics.suffix(20).contains(where: {
                    ["min", "max", "scale"].contains(where: ($0.key ?? "").hasSuffix)
                })
        else { return nil }
        let (errors, warnings) = gauge.problems()
        for problem in errors.map({ Diagnostic($0) }) + warnings.map({ Diagnostic($0) }) {
            reader.report(problem, in: node)
        }
        return isRead && errors.isEmpty ? gauge : nil
    }

    private static func readValue(of gauge: inout Gauge, from node: Node, with reader: Reader) {
        if let steps = gauge.detents, !steps.names.isEmpty, let text = node.text {
            // A name comes first, or 4 among the steps 1, 2, 4 and 8 would be the last of them.
            let number = NumberParser.readings(of: text).point
            if let index = steps.names.firstIndex(where: {
                $0.lowercased() == text.lowercased() || (number != nil && NumberParser.readings(of: $0).point == number)
            }) {
                gauge.value = (try? gauge.resolvedScale()).map { steps.value(at: index, on: $0) }
                return
            }
            if number == nil, NumberParser.readings(of: text).comma == nil, !NumberParser.isNoData(text) {
                return reader.report(
                    at: node.place, "\(text.quoted) is neither a step nor a number",
                    hint: Suggestion.hint(for: text, among: steps.names))
            }
        }
        gauge.value = Double?.read(node, with: reader) ?? nil
    }

    /// Takes the unit from the numbers' signs unless one is set, and warns if they are not all in one unit.
    private static func settleUnit(of gauge: inout Gauge, from symbols: [(key: String, symbol: String)]) -> Diagnostic?
    {
        let own = symbols.first { $0.key == "value" }
        guard let first = own ?? symbols.first else { return nil }
        let stated = gauge.unit.flatMap { NumberParser.readings(of: $0 + "1").symbol ?? ($0 == "%" ? $0 : nil) }
        gauge.unit = gauge.unit ?? first.symbol
        let expected = stated ?? first.symbol
        // US$ and $ agree.
        if let odd = symbols.first(where: { $0.symbol.last != expected.last }) {
            return Diagnostic(
                isError: false, at: nil, key: odd.key, "the number is in \(odd.symbol), but is shown in \(expected)",
                hint: "nothing is converted, so write every number in one unit")
        }
        guard own == nil, first.symbol == "%", let value = gauge.value, value != 0, abs(value) < 1 else { return nil }
        return Diagnostic(
            isError: false, at: nil, key: "value",
            "\(value.typed) is read as \(value.typed)%, since \(first.key) is in %",
            hint: "write it with a % sign too")
    }
}
