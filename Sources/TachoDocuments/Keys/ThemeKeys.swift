extension Theme: DocumentValue {
    static let keys: KeyTable<Theme> = KeyTable([
        color("ink", \.ink, "The colour of readouts, needles and titles"),
        color("muted", \.muted, "The colour of units, small print and minor ticks"),
        color("track", \.track, "The colour of empty tracks and outlines"),
        color("accent", \.accent, "The colour of fills that are in no band"),
        color("good", \.good, "The colour that is named `good`"),
        color("warning", \.warning, "The colour that is named `warning`"),
        color("critical", \.critical, "The colour that is named `critical`"),
        color("card", \.card, "The colour of dial faces and dashboard tiles"),
        color("page", \.page, "The colour behind a dashboard's tiles"),
        Key("background", \.background, "The colour behind a single instrument"),
        Key("font", "The typeface: a family's name, or a font file") { (theme: inout Theme, family: FontFamily) in
            theme.font = family.name
        }.with(.text).writing(\.font),
        Key("hatching", \.hatching, "Whether bands are told apart by hatching"),
    ])

    private static func color(_ name: String, _ path: WritableKeyPath<Theme, Color>, _ summary: String) -> Key<Theme> {
        Key(name, summary) { (theme: inout Theme, color: Color) in theme[keyPath: path] = theme.resolve(color) }.writing
        { $0[keyPath: path] }
    }

    static func read(_ node: Node, with reader: Reader) -> Theme? {
        let map = node.expanded
        guard var theme = map["name"].map({ reader.choice($0, "theme", among: named) }) ?? .light else { return nil }
        return reader.read(map, into: &theme, keys: keys, alsoAllowing: ["name"]) ? theme : nil
    }

    static var schema: Schema {
        let names = Schema.names(named.map(\.name))
        return .either([
            names,
            .map([("name", names.described("The theme to start from. The default is `light`"))] + keys.properties),
        ])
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
