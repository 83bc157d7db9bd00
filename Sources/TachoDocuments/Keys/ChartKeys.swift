/// The keys of a chart's tile.
enum ChartKeys {
    /// The keys of an instrument that it takes for all its series, in lower case.
    static let borrowed: [String] = TableKeys.borrowed + ["scale", "ticks", "target"]

    static let all: KeyTable<SummaryDraft> = KeyTable(
        DashboardKeys.cardKeys.map { $0.lifted(\.tile) } + [
            series.key("series", "The series of a log to draw: a name, a glob, a map with its look, or a list of them"),
            Key("form", \.form, "line, area, bars, steps or states; by default, what suits the series"),
            Key("stack", \.isStacked, "Whether each series stands on those before it"),
            TableKeys.compareKey,
            TableKeys.figures.key("legend", "The figures that the legend gives for each series, like mean"),
        ])

    static let series: ItemKeys = ItemKeys(
        own: KeyTable(
            required: ["name"],
            [
                TableKeys.seriesKey, TableKeys.labelKey, Key("color", \.color, "Its colour"),
                Key("dashes", \.isDashed, "Whether its line is dashed"),
                Key("below", \.isBelow, "Whether it is mirrored below zero"),
            ]), borrowed: ["history"], limit: ReportChart.lineLimit)
}

extension ReportChart.Form: NamedValue {
    static let kind: String = "form of chart"
    static var choices: [(name: String, value: ReportChart.Form)] { all.map { ($0.name, $0) } }
}
