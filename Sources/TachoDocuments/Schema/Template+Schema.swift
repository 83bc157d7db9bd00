extension Template {
    /// A JSON Schema for documents, which gives editors completion. It is made from the keys that the reader uses.
    public static var jsonSchema: String {
        let kinds = (
            "type",
            Schema.object([("enum", .array([.string("gauge"), .string("knob")]))]).described("The kind of instrument")
        )
        let preamble = [
            ("$schema", Schema.type("string")),
            ("version", Schema.object([("const", .number(version))]).described("The version of the document format")),
        ]
        let instrument =
            InstrumentReader.keys.properties + [
                kinds, ("id", Schema.text.described("The name by which a table's rows find the tile")),
            ]
        let dashboard =
            DashboardReader.keys.properties + [
                ("type", .object([("const", .string("dashboard"))])),
                ("defaults", Schema.reference("instrumentTile").described("Keys for every tile")),
                (
                    "tiles",
                    Schema.list(
                        of: .either([.reference("instrumentTile")] + DashboardReader.otherTiles.map(\.keys.schema))
                    ).described("The tiles, in reading order")
                ),
            ]
        let colors = Color.Role.allCases.map(\.rawValue) + NamedColors.css.keys.sorted() + ["transparent"]
        let definitions: [(String, Schema)] = [
            (
                "placeholder",
                Schema.type("string").adding("pattern", .string("\\{.+\\}")).described("A table's cell, like {Temp}")
            ),
            (
                "color",
                .either([
                    .names(colors),
                    Schema.type("string").adding("pattern", .string("^(#[0-9a-fA-F]{3,8}|(rgb|hsl)a?\\(.*\\))$")),
                ])
            ),
            ("style", StyleReader.schema),
            ("instrumentTile", .map(instrument + KeyTable([DashboardReader.spanKey]).properties)),
        ]
        return Schema.object([
            ("$schema", .string("https://json-schema.org/draft/2020-12/schema")), ("title", .string("Tacho document")),
            ("anyOf", .array([.map(preamble + instrument), .map(preamble + dashboard, required: ["tiles"])])),
            ("$defs", .object(definitions)),
        ]).json()
    }
}
