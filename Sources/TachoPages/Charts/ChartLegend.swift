/// What names a chart's series or states, under it: a table of their figures, or their names in a line.
final class ChartLegend: Sendable {
    /// What a sample of colour stands for.
    enum Key: Sendable {
        case line(Int)
        case state(Int)
        case periodBefore
    }

    private typealias PlacedName = (key: Key?, row: TextRow, corner: CGPoint)

    /// The width of a sample, and that with the space after it.
    static let keyWidth: CGFloat = 13, keyRoom: CGFloat = 17
    private static let lineHeight: CGFloat = 11.5, gap: CGFloat = 12
    /// Between the chart and the legend.
    static let margin: CGFloat = 5

    private let names: [(key: Key?, row: TextRow)]
    private let table: TableText?
    private let theme: Theme

    /// `chart` is resolved, and `title` is that of its tile.
    init(_ chart: ReportChart, title: String?, of dashboard: Dashboard) {
        let titles = chart.gauges.map { $0.title ?? "" }
        let isStates = chart.shownForm == .states
        var names: [(Key?, String)] = []
        // A series with no data has cells that are yet to get their dash.
        var figures = (try? chart.figures?.written(in: dashboard)) ?? chart.figures
        let words = dashboard.vocabulary
        var before = words[.periodBefore]
        if isStates {
            names = StateLanes.states(of: chart).enumerated().filter { !$1.name.isEmpty }.map { (.state($0), $1.name) }
        } else if !chart.hasData, figures == nil, title != nil {
            // With nothing drawn, there is nothing to name.
            names = []
        } else if let table = figures, titles == [title ?? ""], table.rows[0].allSatisfy({ $0.figure?.band == nil }) {
            // The figures of a series that is alone need no table.
            let cells = zip(table.columns, table.rows[0]).dropFirst().map {
                (title: $0.title, text: $1.spoken(in: words))
            }
            let step = chart.comparesPeriods ? 2 : 1
            names = stride(from: 0, to: cells.count, by: step).map {
                ($0 == 0 ? .line(0) : nil, cells[$0].title + " " + cells[$0].text)
            }
            let earlier = stride(from: 1, to: cells.count, by: 2).map { cells[$0].text }
            before += " " + earlier.joined(separator: words[.clauseSeparator])
            figures = nil
        } else if figures == nil, titles != [title ?? ""] || chart.comparesPeriods {
            names = titles.enumerated().map { (.line($0), $1) }
        }
        if chart.comparesPeriods, !isStates { names.append((.periodBefore, before)) }
        self.names = names.map { ($0, dashboard.row($1.withoutControls, size: ChartPainter.textSize)) }
        figures?.isCompact = true
        table = figures.map { TableText($0, of: dashboard, indent: isStates ? 0 : Self.keyRoom) }
        theme = dashboard.pageTheme
    }

    /// Its table at `width`, whose rows may run over pages; nil if it has none.
    func list(width: CGFloat) -> TableLayout? { table.map { TableLayout($0, width: width) } }

    /// `rows` are those of its table that one page holds; nil is all. The names go with the first.
    func height(width: CGFloat, rows: Range<Int>? = nil) -> CGFloat {
        namesHeight(place(width: width, rows: rows))
            + (list(width: width).map { $0.height(of: rows ?? $0.whole.lines) + Self.margin } ?? 0)
    }

    /// `drawKey` draws a sample in a box.
    func draw(width: CGFloat, rows: Range<Int>?, context: DrawingContext, drawKey: @escaping (Key, CGRect) -> Void) {
        let placed = place(width: width, rows: rows)
        context.group(.paragraph) {
            for (key, row, corner) in placed {
                if let key {
                    drawKey(key, CGRect(origin: corner, size: CGSize(width: Self.keyWidth, height: Self.lineHeight)))
                }
                let baseline = corner.y + Self.lineHeight / 2 + row.size * TextRow.middle
                row.draw(at: CGPoint(x: corner.x + Self.keyRoom, y: baseline), theme: theme, in: context)
            }
        }
        if zip(placed, names).contains(where: { $0.row.text != $1.row.text }) {
            context.warn(.note(key: "series", "a name is too long for the legend, and is cut"))
        }
        guard let layout = list(width: width) else { return }
        let rows = rows ?? layout.whole.lines
        let room = CGRect(x: 0, y: namesHeight(placed) + Self.margin, width: width, height: layout.height(of: rows))
        let painter = TablePainter(layout: layout, context: context) { row, box in
            drawKey(.line(row), CGRect(x: box.minX, y: box.minY, width: Self.keyWidth, height: box.height))
        }
        painter.draw(rows, in: room)
    }

    private func namesHeight(_ placed: [PlacedName]) -> CGFloat {
        placed.last.map { $0.corner.y + Self.lineHeight } ?? 0
    }

    /// Names that need several lines stand in columns.
    private func place(width: CGFloat, rows part: Range<Int>?) -> [PlacedName] {
        guard part?.lowerBound ?? 0 == 0 else { return [] }
        let rows = names.map { TextFitter(width: width - Self.keyRoom).fit($0.row, by: [.unchanged]).rows[0] }
        let widths = rows.map { $0.width + Self.keyRoom + Self.gap }
        let pitch = widths.reduce(0, +) > width + Self.gap ? widths.max() : nil
        var corner = CGPoint(x: 0, y: Self.margin)
        return rows.indices.map { index in
            let own = pitch ?? widths[index]
            if corner.x > 0, corner.x + own > width + Self.gap { corner = CGPoint(x: 0, y: corner.y + Self.lineHeight) }
            defer { corner.x += own }
            return (names[index].key, rows[index], corner)
        }
    }
}
