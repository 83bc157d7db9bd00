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
        Key(
            "style",
            """
            How it is drawn: a style's name or file, a map of its `name` and properties, or a map with \
            `parts`. The default is `dial`, and for a knob `line`
            """
        ) {
            (gauge: inout Gauge, value: StyleValue) in gauge.style = value.style
        }
        .with([.column, .takesName, .file])
        .layered { StyleReader.layered($0, under: $1) }.writing { WrittenStyle(style: $0.style) },
        Key(
            "theme", \.theme,
            """
            The colours and typeface: a theme's name, or a map of a `name` and changes to it. The default is \
            `light`
            """
        ).with(.takesName)
            .layered { $0.expanded.merging($1.expanded) }.writing(\.ownTheme),
        Key(
            "label", \.label,
            """
            What is measured. Text that lacks room shrinks, wraps, and is then cut after a word, with a \
            note. Text that would be under about 6.5 px is not drawn, and an icon under 50 px wide loses its \
            readout and small print with no note. As a tile's title it also wraps at `_`, `.` and `,`, and \
            if it must be cut, the parts that tell it from the other titles stay
            """
        ).with(.column),
        Key("icon", \.icon, "A symbol beside the label"),
        Key(
            "caption", \.caption,
            """
            A line of small print. Small print takes at most two lines, in this order: the state, the band's \
            name, the figure's name, the reading's time, the change, the target, the caption, and the lowest \
            and highest. It stands where the needle never goes, and in `classic` and `speedometer` it steps \
            aside
            """
        ).with(.column),
        Key(
            "labels", \.labels, "Replacements for the text, icon or colour of the four labels. Each is a text or a map"),
        Key("faceOnly", \.faceOnly, "Whether to leave out the needle, fill and readout"),
        Key(
            "language", \.language,
            """
            The language of every word that Tacho adds, like `de`. It also sets how dates are written, and \
            numbers unless there is a `locale`. The default is `en`. `pt` is Brazilian, and `zh` is \
            simplified
            """),
        Key(
            "words",
            """
            Replacements for the words that Tacho adds, like `{noData: offline, pageNumber: "Blatt \
            {page}/{pages}"}`
            """
        ) { (gauge: inout Gauge, words: Replacements) in
            gauge.words = words.byPhrase
        }.with(.literal).writing(\.words),
    ]

    private static let scale: [Key<Gauge>] = [
        Key(
            "unit", \.unit,
            """
            The unit. A currency symbol goes where the locale puts it. By default, it is any `%` or currency \
            sign on the value. One of up to five characters stands beside its number. A number is never cut: \
            it loses its unit, or is left out
            """
        ).with(.column),
        Key(
            "numberFormat",
            """
            How numbers are written. The default is `plain`. With `percent`, 0.451 reads 45.1%, and `80%` is \
            0.8. With `duration`, 5530 reads 1 h 32 min; numbers are then seconds unless the `unit` is `ms`, \
            `min`, `h` or `d`, and may be written as `01:32:10` or `90min`
            """, schema: NumberFormat.schema, apply: readFormat
        )
        .writing(\.numberFormat),
        Key(
            "decimals", \.decimals,
            """
            The readout's decimals. By default, a value with up to two decimals is shown as it is. Any other \
            is rounded to about a thousandth of the range, but keeps three digits if two decimals hold them. \
            It gains digits if rounding would move it onto or across a band's edge or an end that you \
            stated. What is not zero never reads 0, unless you ask. A mean has at most one decimal more than \
            its readings
            """
        )
        .within(Gauge.decimalsRange),
        Key(
            "unitPrefix", \.unitPrefix,
            """
            Shortens numbers with a prefix: with `si`, 1500 W reads 1.5 kW. It takes the place of the unit's \
            own prefix, so 48,200 kW reads 48.2 MW, but a unit like hPa or m³ is kept. The default is \
            `none`. A prefix is left off where, with the `decimals` given, it would leave fewer than two \
            digits
            """),
        Key(
            "locale", \.locale,
            """
            How numbers are written, like `de_DE`. It changes no word, and is never taken from the \
            environment. Digits are always 0 to 9
            """),
        Key(
            "min", \.minimumValue,
            """
            The start of the scale. If it is above `max`, the scale runs backwards. The default is 0, moved \
            to a round number if a value, needle, target or origin needs it. With a history, the default \
            suits its readings and the bands
            """
        ).with(.column),
        Key(
            "max", \.maximumValue,
            """
            The end of the scale. The default is 100, or 1 for a knob, and moves as that of `min` does. A \
            percentage with a history stays on 0 to 100
            """
        ).with(.column),
        Key(
            "scale", \.scale,
            """
            How values are spread along the scale. The default is `linear`. With `log`, both ends must be \
            above 0. With `cyclic`, values wrap around as on a compass, a band may cross the join, and \
            `dial` and `arc` go all the way round unless they are given angles
            """
        ).layered { $1 },
        Key(
            "steps", "A knob's detents: their number, or a list of their names", schema: Detents.schema,
            apply: readSteps
        ).writing(\.steps),
    ]

    private static let reading: [Key<Gauge>] = [
        Key(
            "value",
            """
            The reading. Null, `NaN`, `N/A` and `-` are no data, which is the default. A knob also takes the \
            name of a step, and a name that looks like a number is taken as a name first
            """,
            schema: .type("number", "string", "null"), apply: readValue
        ).with([.column, .number]).writing(\.value),
        Key(
            "times", \.times,
            """
            What the value, needles, `previous` and history are multiplied by. The ends, bands and target \
            are written in the converted unit. The default is 1
            """),
        Key("plus", \.plus, "What is added to the readings after `times`. The default is 0"),
        Key(
            "previous", \.previous,
            """
            An earlier reading. The change since then is shown. From a log, it is the same figure for the \
            period before. If the two periods' coverages differ by more than ten points, it is withheld for \
            `total`, `time` and `episodes`, and stays with a note for `sum`, `count` and `change`. The parts \
            of two periods are compared only where they are about equally long. An instrument with a query \
            asks for the period before too, unless it has `previous: null`
            """
        ).with(.column),
        Key("previousLabel", \.previousLabel, "When `previous` is from, like `last month`"),
        Key(
            "better", \.better,
            """
            The direction in which a change is good, which colours the change. A value on the wrong side of \
            its target has missed it: the triangle turns red, and the target's small print gets a cross
            """),
        Key(
            "changeAs", \.changeAs,
            """
            How the change is given: as a `difference`, which is the default and for a percentage is in \
            points, or as a `percent` of `previous`
            """),
        Key(
            "history", \.history,
            """
            Earlier readings, as numbers or as maps of `time` and `value`. Null is a gap. Without `value`, \
            the last is the reading. Its lowest and highest are written, and a bracket marks them on the \
            scale
            """),
        Key(
            "needles", \.needles,
            """
            Further readings on the same scale. A legend that is too long for the room under the needle lies \
            in its sweep, and one that is still too long ends in "+2 more", with a warning from three \
            needles up
            """),
        Key("readings", "Further numbers by name, for a style's parts. Each is a number or a map") {
            (gauge: inout Gauge, map: [String: NamedReading]) in
            gauge.readings = map.mapValues { $0.value ?? .nan }
            gauge.readingFormats = map.mapValues(\.format).filter { $0.value != ReadingFormat() }
        }.writing(NamedReading.all(of:)),
        Key(
            "valueLabel", \.valueLabel,
            "The name of the value where it is listed with the needles. By default, it is the label"),
        Key(
            "showReadout", \.showReadout,
            "Whether the value is written out. By default it is, except in `line`, `face` and filmstrips"),
        Key("readout", \.readout, "Text in place of the number, while there is a reading"),
        Key(
            "mappings", \.mappings,
            "Words and colours for certain values, like `{value: 0, text: Down}`. The first that fits counts"),
    ]

    private static let marks: [Key<Gauge>] = [
        Key("origin", \.origin, "Where fills start. The default is `min`").with(.onScale),
        Key(
            "ticks", \.ticks,
            """
            Where the ticks stand. By default, they are at round values that have room. Numbers on a scale \
            that reaches 20,000 are shortened with k, M and G
            """
        ).with(.onScale).layered { lower, upper in
            // Values win over a step, so a later step must take them away.
            (upper["step"] == nil || lower.entries == nil ? lower : lower.keeping { $0 != "values" }).merging(upper)
        },
        Key(
            "bands", \.bands,
            """
            Coloured stretches of the scale, in any order, each a map or `FROM:TO:COLOR:NAME`. A value on an \
            edge is in the band that starts there. Where two overlap, the one that begins further along \
            shows. A band past an end is clipped, with a warning. Fills take the colour of the value's band
            """
        ).with([.onScale, .column]),
        Key(
            "target", \.target,
            """
            A value to aim for. One that is off the scale is a warning. It is a triangle that points at the \
            scale, and a dashed line in a history
            """
        ).with([.onScale, .column]),
    ]

    private static let source: [Key<InstrumentDraft>] = [
        // Rows and series are matched with these two before the instrument is read.
        Key("id", "The name by which a table's rows find the tile") { (_: inout InstrumentDraft, _: String) in },
        Key(
            "series",
            """
            The series of a log to show: a name, a glob or a list of them. The tile is repeated for each \
            match, and one that matches nothing is a warning. Braces in it are not placeholders. A dashboard \
            whose tiles name no series gets a tile for each after them. No glob chooses a state of words: \
            that is shown where it is named exactly, in a PDF or a description that has no document, and \
            last in `tacho series`. Under a glob, a series that lacks the figure gets no tile, and a note \
            says so
            """
        ) {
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
        // A switch in a table's cell is 1 or 0, as it is in a log.
        if node.place.column != nil, let isOn = node.text.flatMap(Bool.init) {
            gauge.value = isOn ? 1 : 0
            return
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
