/// Several histories on one scale and one time axis, for a tile.
///
/// ```swift
/// var flow = Gauge(label: "Flow", unit: "°C")
/// flow.history = [61, 64, 70, 68]
/// let page = Dashboard { Tile.chart(ReportChart([ReportChart.Line(flow)], form: .area)) }
/// ```
///
/// With `TachoDocuments`, a line can also be made of a log's `Series`.
public struct ReportChart: Sendable {
    /// How its series are drawn.
    public struct Form: Hashable, Sendable {
        package let name: String

        /// A line for each.
        public static let line: Form = Form(name: "line")
        /// Lines, tinted down to zero.
        public static let area: Form = Form(name: "area")
        /// A bar for each day or the like.
        public static let bars: Form = Form(name: "bars")
        /// Lines on which each value stands until the next.
        public static let steps: Form = Form(name: "steps")
        /// A lane for each, in the colours of its states, or of the bands that it is in.
        public static let states: Form = Form(name: "states")

        package static let all: [Form] = [line, area, bars, steps, states]
    }

    /// One series.
    public struct Line: Sendable {
        /// Its label and its history. The first line's gauge gives the chart its scale, unit, numbers, bands and target.
        public var gauge: Gauge { didSet { resolved = nil } }
        /// Nil is the next of the theme's.
        public var color: Color?
        /// Nil gives it dashes where its colour would not tell it from the others in grey.
        public var isDashed: Bool?
        /// Whether it is mirrored below zero, as what goes out is under what comes in.
        public var isBelow: Bool

        /// The period before the report's; empty if it has none.
        package var before: Range<Double> = 0..<0
        package var resolved: ResolvedGauge?
        /// Whether it is a part of its chart's stack, and whether it is filled where the others are.
        package var isStacked: Bool = true, isFilled: Bool = true

        /// Creates a line for the history of `gauge`.
        public init(_ gauge: Gauge, color: Color? = nil, isDashed: Bool? = nil, isBelow: Bool = false) {
            self.gauge = gauge
            self.color = color
            self.isDashed = isDashed
            self.isBelow = isBelow
        }
    }

    /// What stands on the series before it.
    package enum Stacking: Sendable { case none, values, shares }

    package static let lineLimit: Int = 200

    /// The series, from the bottom of a stack up.
    public var lines: [Line]
    /// Nil is bars for figures that add up, lanes for states, and otherwise lines.
    public var form: Form?
    /// Whether each series stands on those before it.
    public var isStacked: Bool {
        get { stacking != .none }
        set { stacking = newValue ? .values : .none }
    }
    /// Whether the period before is drawn too, for lines that come from a log which was cut to a period.
    public var comparesPeriods: Bool = false
    /// The figures that the legend gives for each series. They must be like readings, as a mean or a percentile is.
    public var legend: [Reduction] = []

    package var stacking: Stacking = .none
    /// Small print above the scale.
    package var caption: String?
    /// The legend's figures, with a row for each line, once they are worked out.
    package var figures: ReportTable?
    /// What the list of alarms judges, where that is not the lines' own gauges.
    package var sources: [ResolvedGauge]?

    /// Creates a chart.
    public init(_ lines: [Line], form: Form? = nil) {
        self.lines = lines
        self.form = form
    }

    /// Those of its lines, once it is resolved.
    var gauges: [ResolvedGauge] { lines.compactMap(\.resolved) }

    /// The form of a chart that is resolved.
    var shownForm: Form {
        let known = gauges.filter { $0.source.history != nil }
        if let form { return form }
        if !known.isEmpty, known.allSatisfy(\.isState) { return .states }
        return known.contains(where: \.addsUp) ? .bars : .line
    }

    /// A series that is apart from a stack of shares has no share, and so is only in the legend.
    var drawnLines: [Int] { lines.indices.filter { stacking != .shares || lines[$0].isStacked } }

    /// Whether any line of a chart that is resolved has readings.
    var hasData: Bool { gauges.contains { $0.source.history != nil } }

    func isInStack(_ line: Int) -> Bool { isStacked && lines[line].isStacked }

    /// Among bars, one that is apart from their stack, or is not filled, is a line.
    func isBar(_ line: Int) -> Bool { isInStack(line) || (!isStacked && lines[line].isFilled) }

    func validate() throws(TachoError) {
        guard !lines.isEmpty else { throw TachoError(key: "series", "a chart needs at least one series") }
        guard lines.count <= Self.lineLimit else {
            throw .tooMany(lines.count, "series", key: "series", limit: Self.lineLimit)
        }
        if let unlike = legend.first(where: { !$0.isLikeReading }) {
            throw TachoError(
                key: "legend", "a gauge's history has no \(unlike.name)",
                hint: "a document can give any figure of a log")
        }
        try TextLine.checkLength(of: [caption ?? ""], key: "caption")
        guard !isStacked || form != .states else { throw TachoError(key: "stack", "states cannot be stacked") }
        let timings = lines.compactMap(\.gauge.history).filter { $0.trend != nil || !$0.points.isEmpty }.map {
            history in
            history.trend?.signal.timing ?? (history.period == nil ? .order : history.timing)
        }
        guard Set(timings).count <= 1 else {
            throw TachoError(key: "series", "some series have times and others have none, so they share no axis")
        }
        for gauge in gauges { try validate(gauge) }
    }

    private func validate(_ gauge: ResolvedGauge) throws(TachoError) {
        guard let history = gauge.configuration.gauge.history else { return }
        let name = (gauge.title ?? "the series").quoted
        guard shownForm == .states else {
            guard history.trend?.codes.isEmpty == false, !gauge.addsUp else { return }
            throw TachoError(
                key: "form", "\(name) holds words, which lie on no scale", hint: "draw it with form: states")
        }
        guard
            gauge.isState || !gauge.source.bands.isEmpty || !gauge.source.mappings.isEmpty
                || history.numbers.allSatisfy({ $0 == 0 || $0 == 1 })
        else {
            throw TachoError(
                key: "form", "\(name) is no state", hint: "give it bands, and it is drawn in their colours")
        }
    }

    /// The same chart with its gauges resolved in the ways of `dashboard`; nil if there is nothing left to do.
    func resolved(in dashboard: Dashboard) throws(TachoError) -> ReportChart? {
        guard gauges.count < lines.count || (figures == nil && !legend.isEmpty) else { return nil }
        var chart = self
        for (index, line) in lines.enumerated() where line.resolved == nil {
            var gauge = line.gauge
            gauge.value = gauge.value ?? gauge.history?.inOrder.last { $0.value?.isFinite == true }?.value
            do { chart.lines[index].resolved = try dashboard.resolve(gauge) } catch {
                throw error.under("series[\(index)]")
            }
        }
        try chart.validate()
        if figures == nil, !legend.isEmpty { chart.figures = chart.tableOfLegend(in: dashboard.vocabulary) }
        return chart
    }

    private func tableOfLegend(in words: Words) -> ReportTable {
        let columns = legend.map { reduction in
            ReportTable.Cell.column(
                of: gauges.map { gauge in
                    let value = gauge.readings.flatMap { $0.signal.value(of: reduction, in: $0.period).map($0.convert) }
                    return ([value], gauge)
                })
        }
        return ReportTable(
            columns: ([words[.nameTitle]] + legend.map { words.title(of: $0) }).map { ReportTable.Column($0) },
            rows: gauges.indices.map { row in [ReportTable.Cell(gauges[row].title ?? "")] + columns.map { $0[row][0] } }
        )
    }

    /// A sentence for each line of a chart that is resolved.
    func sentences(title: String?, in words: Words) -> [String] {
        gauges.map { gauge in
            let own = gauge.title ?? words[.readings]
            let name = title.flatMap { $0 == own ? nil : words[.inSection, ["name": own, "section": $0]] } ?? own
            let clauses = shownForm == .states ? gauge.spokenStates ?? gauge.spokenHistory : gauge.spokenHistory
            return words.sentence(about: name, clauses)
        }
    }
}
