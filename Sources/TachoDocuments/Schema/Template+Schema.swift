extension Template {
    /// A JSON Schema for documents, which gives editors completion. It is made from the keys that the reader uses.
    public static var jsonSchema: String {
        let preamble =
            [
                ("$schema", Schema.type("string").described("The file of this schema, for an editor")),
                (
                    "version",
                    Schema.object([("const", .number(version))]).described(
                        "The version of the document format. A newer one is refused")
                ),
                QueryKeys.variablesProperty,
            ] + DataKeys.entry.properties
        let instrument =
            InstrumentKeys.all.properties + [
                ("type", Schema.names(["gauge", "knob"]).described("The kind of instrument. The default is `gauge`"))
            ] + QueryKeys.properties(ofTileOf: nil)
        let tile = Schema.either(
            [.reference("instrumentTile")]
                + (DashboardKeys.otherTiles.map(\.keys.schema)
                + DashboardKeys.namedTileSchemas).map { $0.allowing([QueryKeys.repeatProperty]) })
        let dashboard =
            DashboardKeys.all.properties + [
                ("type", Schema.names(["dashboard"]).described("A document with `tiles` is a dashboard by default")),
                (
                    "defaults",
                    Schema.reference("instrumentTile").described(
                        """
                        Keys for every tile, which a tile's own keys override. Maps are merged, and lists are \
                        replaced. Bands and ends here are those of the readings, so they apply to a mean but not to a \
                        total or a time. A tile's own are those of what it shows, so on a chart of each day's use a \
                        band is a daily budget
                        """)
                ),
                ("tiles", Schema.list(of: tile).described("The tiles, in reading order")),
            ]
        let definitions: [(String, Schema)] =
            valueDefinitions + StyleReader.definitions + [
                ("instrumentTile", .map(instrument + DashboardKeys.placement.properties + [QueryKeys.repeatProperty]))
            ]
        return Schema.object([
            ("$schema", .string("https://json-schema.org/draft/2020-12/schema")), ("title", .string("Tacho document")),
            ("description", .string(introduction)),
            (
                "anyOf",
                .array([.map(preamble + instrument + DashboardKeys.layout.properties), .map(preamble + dashboard)])
            ),
            ("$defs", .object(definitions)),
        ]).json()
    }

    private static let introduction: String = """
        A document is YAML, or JSON with comments and trailing commas allowed. Keys match in any letter \
        case, and an unknown or repeated key is an error. A value is read as its key's type, so `label: \
        no` and `label: 1.10` are text. In YAML, put `"#f00"`, `"Pump #1"`, `"%"` and `"{Room}"` in \
        quotes; anchors, aliases and `<<` work.
        """

    private static var valueDefinitions: [(String, Schema)] {
        let written =
            "^[^A-Za-z]{0,4}([A-Z]{1,2}[^A-Za-z0-9])?[0-9][^A-Za-z]*([eE][-+]?[0-9]+)?[^A-Za-z0-9]*( of range)?$"
        let duration = "^([0-9.,]+ ?(d|h|min|m|s|ms) ?)+$"
        let noData = "^(|-|[nN]/?[aA]|#N/A|[nN]a[nN]|null|none)$"
        let color = "^(#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|([rR][gG][bB]|[hH][sS][lL])[aA]?\\(.*\\))$"
        return [
            (
                "placeholder",
                Schema.matching("\\{.+\\}").described(
                    "A table's cell, like `{Temp}`, which can stand for any other value. In YAML, put it in quotes")
            ),
            (
                "number",
                Schema.either(
                    [.type("number"), .reference("placeholder")] + [written, duration, noData].map(Schema.matching)
                ).described(
                    """
                    A number, which may have a decimal comma or be a length of time like `90min`. In `bands`, \
                    `target`, `origin` and `ticks`, `80% of range` is a share of the scale. So is a bare `80%` \
                    beside a unit that has no `%` in it; otherwise that is the number 80. Angles are degrees \
                    clockwise from twelve o'clock, and a style's are at most a full turn apart
                    """)
            ),
            (
                "color",
                Schema.either([.names(ColorParser.names), .matching(color)]).described(
                    """
                    A CSS name, `#rgb`, `#rrggbb`, `#rrggbbaa`, `rgb()`, `hsl()`, or the theme's `good`, `warning`, \
                    `critical`, `accent`, `ink`, `muted`, `track` or `card`. In YAML, put one with `#` in quotes
                    """)
            ),
        ]
    }
}
