/// The keys of a chart's tile.
enum ChartKeys {
    /// The keys of an instrument that it takes for all its series, in lower case.
    static let borrowed: [String] = TableKeys.borrowed + ["scale", "ticks", "target"]

    static let all: KeyTable<SummaryDraft> = KeyTable(
        DashboardKeys.cardKeys.map { $0.lifted(\.tile) } + [
            series.key(
                "series",
                """
                The series of a log to draw: a name, a glob, a map with its look, or a list of them. With no \
                log, each map lists its own `history`. A series stands where it is first named, and has the keys \
                of every item that matches it. All series share one scale; different units get a warning, and a \
                value past a stated end a note. Up to twelve can be told apart in grey, by tone and dashes, and \
                in the `print` theme or under a palette by dashes and hatching first
                """),
            Key(
                "form", \.form,
                """
                How the series are drawn. By default, a figure that adds up has bars, a state has a lane, and \
                all else has a line. `states` draws numbers in the colours of their mappings or bands. Without \
                `per`, bars are for each day, or for the hour, week or month that suits the period, and the line \
                above the scale says which
                """),
            Key(
                "stack", \.stacking,
                """
                With `true`, each series stands on those before it, and only means are drawn. `percent` draws \
                their shares of the whole
                """),
            Key("caption", \.caption, "Small print above the scale, after its unit"),
            TableKeys.compareKey,
            TableKeys.figures.key(
                "legend",
                """
                The figures that the legend gives for each series, like `mean`. They are of the readings over \
                the whole period
                """),
        ])

    static let series: ItemKeys = ItemKeys(
        own: KeyTable(
            required: ["name"],
            [
                TableKeys.seriesKey, TableKeys.labelKey, Key("color", \.color, "Its colour"),
                Key("dashes", \.isDashed, "Whether its line is dashed"),
                Key("below", \.isBelow, "Whether it is mirrored below zero, as for what goes out under what comes in"),
                Key(
                    "stack", \.isStacked,
                    "With `false`, it is a line over the stack. Beside a stack of shares, it is then only in the legend"
                ),
                Key("fill", \.isFilled, "With `false`, it is a line among areas or bars"),
            ]), borrowed: ["history"], limit: ReportChart.lineLimit)
}

extension ReportChart.Form: NamedValue {
    static let kind: String = "form of chart"
    static var choices: [(name: String, value: ReportChart.Form)] { all.map { ($0.name, $0) } }
}

extension ReportChart.Stacking: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> ReportChart.Stacking? {
        if node.text?.lowercased() == "percent" { return .shares }
        guard let isStacked = Bool.read(node, with: Reader(folder: nil)) else {
            reader.mismatch(node, "true, false or percent")
            return nil
        }
        return isStacked ? .values : ReportChart.Stacking.none
    }

    static var schema: Schema { .either([Bool.schema, .names(["percent"])]) }
}
