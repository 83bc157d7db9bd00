/// Draws a chart and its legend.
struct ChartPainter {
    static let textSize: CGFloat = 7.5
    /// The least height of a plot with its scale and time marks, unless its tile is too low for that.
    static let lowestPlot: CGFloat = 85
    /// A legend that would leave the plot less takes no more than this share of the tile.
    private static let largestLegend: CGFloat = 0.7

    let chart: ReportChart
    let gauges: [ResolvedGauge]
    let form: ReportChart.Form
    let theme: Theme
    let words: Words
    let context: DrawingContext

    /// `chart` is resolved.
    init(_ chart: ReportChart, of dashboard: Dashboard, context: DrawingContext) {
        self.chart = chart
        self.context = context
        gauges = chart.gauges
        form = chart.shownForm
        theme = dashboard.pageTheme
        words = dashboard.vocabulary
    }

    var hasFewInks: Bool { theme.hatching || context.surface.isInked }

    var lineWidth: CGFloat { gauges.count > 6 ? 0.8 : 1.1 }

    /// Whether a series is a solid shape, and not a line.
    func isSolid(_ line: Int) -> Bool {
        form == .bars ? chart.isBar(line) : form != .line && chart.isInStack(line) && chart.lines[line].isFilled
    }

    func look(of owner: ChartData.Owner) -> SeriesLook {
        var own = SeriesLook(owner.line, theme: theme, hasFewInks: hasFewInks)
        // Where there are more series than looks, patterns only add noise.
        if gauges.count > SeriesLook.count, !hasFewInks { own = SeriesLook(color: own.color) }
        own.apply(chart.lines[owner.line], theme: theme, hasFewInks: hasFewInks)
        let isAlone = gauges.count == 1 || (chart.isStacked && form != .bars)
        return owner.isEarlier ? own.earlier(isAlone: isAlone, theme: theme, hasFewInks: hasFewInks) : own
    }

    /// `rows` are those of the legend that this page holds. `drawTitle` draws what is read out together with the chart.
    func draw(
        in room: CGRect, legend: ChartLegend, rows: Range<Int>?, spoken: @autoclosure () -> String,
        drawTitle: () -> Void
    ) {
        guard rows?.lowerBound ?? 0 == 0 else {
            context.group(.decoration, drawTitle)
            return draw(legend, rows: rows, in: room, scale: 1)
        }
        func legendHeight(at scale: CGFloat) -> CGFloat { legend.height(width: room.width / scale, rows: rows) * scale }
        // A smaller legend has room for more columns, and so need shrink less.
        let most = max(room.height * Self.largestLegend, room.height - Self.lowestPlot + TextFitter.tolerance)
        let scale = stride(from: 1, to: 0.05, by: -0.05).first { legendHeight(at: $0) <= most } ?? 0.05
        let height = min(legendHeight(at: scale), most)
        let (below, above) = room.divided(atDistance: height, from: .maxYEdge)
        context.noteIfSmall(Self.textSize)
        context.group(.figure, spoken: spoken()) {
            drawTitle()
            guard form != .states || !chart.hasData else { return StateLanes(painter: self).draw(in: above) }
            do throws(TachoError) {
                var plot = try ChartPlot(painter: self, in: above)
                plot?.draw()
            } catch {
                context.fail(error)
            }
        }
        if height > 0 { draw(legend, rows: rows, in: below, scale: scale) }
    }

    private func draw(_ legend: ChartLegend, rows: Range<Int>?, in room: CGRect, scale: CGFloat) {
        let states = form == .states ? StateLanes(painter: self).looks : []
        context.withSavedGState {
            context.translateBy(x: room.minX, y: room.minY)
            context.scaleBy(x: scale, y: scale)
            context.noteIfSmall(Self.textSize)
            legend.draw(width: room.width / scale, rows: rows, context: context) { key, box in
                switch key {
                case .line(let line):
                    drawKey(look(of: .init(line: line, isEarlier: false)), in: box, isFilled: isSolid(line))
                case .periodBefore: drawKey(look(of: .init(line: 0, isEarlier: true)), in: box, isFilled: form == .bars)
                case .state(let state): drawKey(states[state], in: box, isFilled: true)
                }
            }
        }
    }

    private func drawKey(_ look: SeriesLook, in box: CGRect, isFilled: Bool) {
        guard !isFilled else {
            return look.fill(Path(rect: box.insetBy(dx: 0, dy: box.height / 2 - 3.5)), theme: theme, in: context)
        }
        let line = Path(lines: [[CGPoint(x: box.minX, y: box.midY), CGPoint(x: box.maxX, y: box.midY)]])
        context.stroke(
            look.dashes.isEmpty ? line : line.dashed(look.dashes.map { $0 * lineWidth }), with: look.color, width: 1.6)
    }
}
