/// A gauge as it is being read, with the keys that say where its reading comes from.
struct InstrumentDraft: Sendable {
    var gauge: Gauge = Gauge()
    @Boxed var figure: FigureSettings = FigureSettings()
}

/// The keys of a gauge or knob. They are read in this order.
enum InstrumentKeys {
    static let all: KeyTable<InstrumentDraft> = KeyTable(
        (look + scale + reading + marks).map { $0.lifted(\.gauge) } + source
            + FigureKeys.all.map { $0.lifted(\.figure).with(.figure) })

    /// Those that a column of the same name sets.
    static let columns: [String] = all.keys.filter { $0.traits.contains(.column) }.map(\.name)

    private static let look: [Key<Gauge>] = [
        Key("style", "A style's name or file, or a map of its name and properties") {
            (gauge: inout Gauge, value: StyleValue) in gauge.style = value.style
        }
        .with([.column, .takesName, .file])
        .layered { StyleReader.layered($0, under: $1) }.writing { WrittenStyle(style: $0.style) },
        Key("theme", \.theme, "light, dark, print, or a map of a name and colours").with(.takesName)
            .layered { $0.expanded.merging($1.expanded) }.writing(\.ownTheme),
        Key("label", \.label, "What is measured").with(.column),
        Key("icon", \.icon, "A symbol beside the label"),
        Key("caption", \.caption, "A line of small print").with(.column),
        Key("labels", \.labels, "Replacements for the text, icon or colour of the four labels"),
        Key("faceOnly", \.faceOnly, "Whether to leave out needle, fill and readout"),
        Key("language", \.language, "The language of every word that Tacho adds, like de"),
        Key("words", "Replacements for those words") { (gauge: inout Gauge, words: Replacements) in
            gauge.words = words.byPhrase
        }.with(.literal).writing(\.words),
    ]

    private static let scale: [Key<Gauge>] = [
        Key("unit", \.unit, "The unit; a currency symbol goes where the locale puts it").with(.column),
        Key("numberFormat", "plain, percent, duration or scientific", schema: NumberFormat.schema, apply: readFormat)
            .writing(\.numberFormat),
        Key("decimals", \.decimals, "The readout's decimals; by default, as many as the value and the scale call for")
            .within(Gauge.decimalsRange),
        Key("unitPrefix", \.unitPrefix, "With si, 1500 W reads 1.5 kW"),
        Key("locale", \.locale, "How numbers are written, like de_DE"),
        Key("min", \.minimumValue, "The start of the scale; above max, the scale runs backwards").with(.column),
        Key("max", \.maximumValue, "The end of the scale").with(.column),
        Key("scale", \.scale, "linear, log, cyclic, or a map with power, points or angles").layered { $1 },
        Key(
            "steps", "For knobs: a number of detents, or a list of their names", schema: Detents.schema,
            apply: readSteps
        ).writing(\.steps),
    ]

    private static let reading: [Key<Gauge>] = [
        Key(
            "value", "The reading; null is no data. A knob also takes the name of a step",
            schema: .type("number", "string", "null"), apply: readValue
        ).with([.column, .number]).writing(\.value),
        Key("times", \.times, "What the readings are multiplied by; ends, bands and target are not"),
        Key("plus", \.plus, "What is then added to the readings"),
        Key("previous", \.previous, "An earlier reading; the change since is shown").with(.column),
        Key("previousLabel", \.previousLabel, "When that reading is from, like last month"),
        Key("better", \.better, "higher or lower: the direction in which a change is good"),
        Key("changeAs", \.changeAs, "difference, or percent for a share of the previous reading"),
        Key("history", \.history, "Earlier readings: a list of numbers, or of {time, value}"),
        Key("needles", \.needles, "Further readings on the same scale"),
        Key("readings", "Further numbers by name, for a style's parts: each a number, or {value, unit, decimals}") {
            (gauge: inout Gauge, map: [String: NamedReading]) in
            gauge.readings = map.mapValues { $0.value ?? .nan }
            gauge.readingFormats = map.mapValues(\.format).filter { $0.value != ReadingFormat() }
        }.writing(NamedReading.all(of:)),
        Key("valueLabel", \.valueLabel, "The name of the value where it is listed with the needles"),
        Key("showReadout", \.showReadout, "Whether the value is written out"),
        Key("readout", \.readout, "Text in place of the number"),
        Key("mappings", \.mappings, "Words and colours for certain values, like {value: 0, text: Down}"),
    ]

    private static let marks: [Key<Gauge>] = [
        Key("origin", \.origin, "Where fills start").with(.onScale),
        Key("ticks", \.ticks, "Where the ticks stand").with(.onScale).layered { lower, upper in
            // Values win over a step, so a later step must take them away.
            (upper["step"] == nil || lower.entries == nil ? lower : lower.keeping { $0 != "values" }).merging(upper)
        },
        Key("bands", \.bands, "Coloured stretches of the scale").with([.onScale, .column]),
        Key("target", \.target, "A value to aim for").with([.onScale, .column]),
    ]

    private static let source: [Key<InstrumentDraft>] = [
        // Rows and series are matched with these two before the instrument is read.
        Key("id", "The name by which a table's rows find the tile") { (_: inout InstrumentDraft, _: String) in },
        Key("series", "The series of a log to show; a glob repeats the tile for each match") {
            (_: inout InstrumentDraft, _: OneOrMany<String>) in
        }.with(.literal),

    ]

    private static func readFormat(of gauge: inout Gauge, from node: Node, with reader: Reader) {
        gauge.numberFormat = NumberFormat.read(node, with: reader) ?? .plain
        reader.numbers.format = gauge.numberFormat
        reader.numbers.secondsPerUnit = DurationWriter.seconds(in: gauge.unit)
    }

    private static func readSteps(of gauge: inout Gauge, from node: Node, with reader: Reader) {
        guard gauge.isKnob else {
            return reader.report(at: node.place, "only a knob has steps", hint: "use tacho knob, or type: knob")
        }
        gauge.detents = Detents.read(node, with: reader) ?? .free
    }

    /// Reads a number, or the name of one of a knob's steps.
    static func readValue(of gauge: inout Gauge, from node: Node, with reader: Reader) {
        if let steps = gauge.steps, !steps.names.isEmpty, let text = node.text {
            // A name comes first, or 4 among the steps 1, 2, 4 and 8 would be the last of them.
            let number = NumberParser.meanings(of: text).point
            if let index = steps.names.firstIndex(where: {
                $0.lowercased() == text.lowercased() || (number != nil && NumberParser.meanings(of: $0).point == number)
            }) {
                gauge.value = (try? gauge.resolvedScale()).map { steps.value(at: index, on: $0) }
                return
            }
            if number == nil, NumberParser.meanings(of: text).comma == nil, !NumberParser.isNoData(text) {
                return reader.report(
                    at: node.place, "\(text.quoted) is neither a step nor a number",
                    hint: Suggestion.hint(for: text, among: steps.names))
            }
        }
        gauge.value = Double?.read(node, with: reader) ?? nil
    }
}

/// The value of the key `style`.
private struct StyleValue: DocumentValue {
    let style: any GaugeStyle

    static func read(_ node: Node, with reader: Reader) -> StyleValue? {
        StyleReader.read(node, isKnob: reader.isKnob, with: reader).map(StyleValue.init)
    }

    static var schema: Schema { .reference("style") }
}
