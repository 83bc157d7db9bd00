extension Theme: DocumentValue {
    static let keys: KeyTable<Theme> = KeyTable([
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
