/// The keys of a chart's tile.
enum ChartKeys {
    /// The keys of an instrument that it takes for all its series, in lower case.
    static let borrowed: [String] = TableKeys.borrowed + ["scale", "ticks", "target"]

    static let all: KeyTable<SummaryDraft> = KeyTable(
        DashboardKeys.cardKeys.map { $0.lifted(\.tile) } + [
            series.key("series", "The series of a log to draw: a name, a glob, a map with its look, or a list of them"),
            Key("form", \.form, "line, area, bars, steps or states; by default, what suits the series"),
            Key("stack", \.stacking, "Whether each series stands on those before it; percent draws their shares"),
            Key("caption", \.caption, "Small print above the scale, after its unit"),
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
                Key("stack", \.isStacked, "With false, it is a line over the stack and no part of it"),
                Key("fill", \.isFilled, "With false, it is a line among areas"),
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
