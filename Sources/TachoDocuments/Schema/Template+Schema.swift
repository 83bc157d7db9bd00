extension Template {
    /// A JSON Schema for documents, which gives editors completion. It is made from the keys that the reader uses.
    public static var jsonSchema: String {
        let preamble =
            [
                ("$schema", Schema.type("string")),
                (
                    "version",
                    Schema.object([("const", .number(version))]).described("The version of the document format")
                ),
                QueryKeys.variablesProperty,
            ] + DataKeys.entry.properties
        let instrument =
            InstrumentKeys.all.properties + [
                ("type", Schema.names(["gauge", "knob"]).described("The kind of instrument"))
            ] + QueryKeys.properties(ofTileOf: nil)
        let tile = Schema.either(
            [.reference("instrumentTile")]
                + (DashboardKeys.otherTiles.map(\.keys.schema)
                + DashboardKeys.namedTileSchemas).map { $0.allowing([QueryKeys.repeatProperty]) })
        let dashboard =
            DashboardKeys.all.properties + [
                ("type", .names(["dashboard"])),
                ("defaults", Schema.reference("instrumentTile").described("Keys for every tile")),
                ("tiles", Schema.list(of: tile).described("The tiles, in reading order")),
            ]
        let definitions: [(String, Schema)] =
            valueDefinitions + StyleReader.definitions + [
                ("instrumentTile", .map(instrument + DashboardKeys.placement.properties + [QueryKeys.repeatProperty]))
            ]
        return Schema.object([
            ("$schema", .string("https://json-schema.org/draft/2020-12/schema")), ("title", .string("Tacho document")),
            (
                "anyOf",
                .array([.map(preamble + instrument + DashboardKeys.layout.properties), .map(preamble + dashboard)])
            ),
            ("$defs", .object(definitions)),
        ]).json()
    }

    private static var valueDefinitions: [(String, Schema)] {
        let written =
            "^[^A-Za-z]{0,4}([A-Z]{1,2}[^A-Za-z0-9])?[0-9][^A-Za-z]*([eE][-+]?[0-9]+)?[^A-Za-z0-9]*( of range)?$"
        let duration = "^([0-9.,]+ ?(d|h|min|m|s|ms) ?)+$"
        let noData = "^(|-|[nN]/?[aA]|#N/A|[nN]a[nN]|null|none)$"
        let color = "^(#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|([rR][gG][bB]|[hH][sS][lL])[aA]?\\(.*\\))$"
        return [
            ("placeholder", Schema.matching("\\{.+\\}").described("A table's cell, like {Temp}")),
            (
                "number",
                .either(
                    [.type("number"), .reference("placeholder")] + [written, duration, noData].map(Schema.matching))
            ),
            ("color", .either([.names(ColorParser.names), .matching(color)])),
        ]
    }
}
