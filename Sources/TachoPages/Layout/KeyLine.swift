/// The foot of the automatic page: what the marks in its strips mean, and where the readings came from.
struct KeyLine: Sendable {
    private enum Symbol: Sendable { case latest, mean, range, weekend, gap }

    private static let textSize: CGFloat = 6.8
    private static let lineHeight: CGFloat = 10
    /// From the tiles to its rule, and from there to its text.
    private static let space: (above: CGFloat, below: CGFloat) = (1, 3.5)
    /// The width of a symbol, and that with the space after it.
    private static let symbolWidth: CGFloat = 10, symbolRoom: CGFloat = 13
    private static let gap: CGFloat = 10
    /// The tiles of the first few pages say what the key needs.
    private static let mostLookedAt: Int = 96
    /// A bucket of more steps than this holds several readings, so that its line is their mean.
    private static let stepsForMean: Double = 1.5
    /// A gap that is a smaller share of the period is too narrow to be hatched.
    private static let shortestGap: Double = 0.02

    private let theme: Theme
    private let width: CGFloat
    private var items: [(symbol: Symbol, text: TextRow, x: CGFloat, line: Int)] = []
    private let source: TextRow
    private let sourceLine: Int

    /// Nil unless `dashboard` is an automatic page. `tile` is the size of its tiles.
    init?(of dashboard: Dashboard, page: String?, width: CGFloat, tile: CGSize) {
        guard let masthead = dashboard.masthead else { return nil }
        func row(_ text: String) -> TextRow { dashboard.row(text, size: Self.textSize, color: .muted) }
        theme = dashboard.theme
        self.width = width
        source =
            TextFitter(width: width).fit(
                row((masthead.source + [page].compactMap { $0 }).joined(separator: " · ").withoutControls),
                by: [.unchanged]
            ).rows[0]
        var end: (x: CGFloat, line: Int) = (0, 0)
        for (symbol, text) in Self.entries(of: dashboard, tile: tile) {
            let length = Self.symbolRoom + row(text).width
            if end.x > 0, end.x + length > width { end = (0, end.line + 1) }
            items.append((symbol, row(text), end.x, end.line))
            end.x += length + Self.gap
        }
        sourceLine = end.line + (end.x + source.width > width ? 1 : 0)
    }

    var height: CGFloat { Self.space.above + Self.space.below + CGFloat(sourceLine + 1) * Self.lineHeight - 2 }

    /// Where the readings came from; nil if it has marks to explain too.
    var onlyText: String? { items.isEmpty ? source.text : nil }

    /// Only what the page shows is explained.
    private static func entries(of dashboard: Dashboard, tile: CGSize) -> [(Symbol, String)] {
        let words = dashboard.vocabulary
        let gauges = dashboard.tiles.lazy.compactMap(\.resolved).prefix(mostLookedAt)
        let trends = Array(gauges.compactMap(\.source.history?.trend))
        let lines = trends.filter { [.level, .rate].contains($0.signal.kind) && $0.signal.timing != .order }
        guard let first = lines.first ?? trends.first, let gauge = gauges.first else { return [] }
        let axis = TimeAxis(of: first)
        let width = AutoStyle.stripWidth(in: tile)
        var entries: [(Symbol, String)] = lines.isEmpty ? [] : [(.latest, words[.keyLatest])]
        if case let bucket = axis.bucketStep(width: width).length,
            lines.contains(where: {
                !$0.signal.isHeld && $0.signal.course.rhythm.step > 0
                    && bucket > stepsForMean * $0.signal.course.rhythm.step
            })
        {
            let length = gauge.duration(bucket, units: 1, in: words)
            entries += [(.mean, words[.keyMean, ["duration": length]]), (.range, words[.keyRange])]
        }
        if axis.tintsWeekends(width: width) { entries.append((.weekend, words[.keyWeekend])) }
        let hasGap =
            axis.runs.count == 1
            && trends.contains { trend in trend.gaps.contains { $0.length > trend.period.length * shortestGap } }
        return entries + (hasGap ? [(.gap, words[.keyGap])] : [])
    }

    /// `corner` is its lower left one.
    func draw(over corner: CGPoint, context: DrawingContext) {
        let top = corner.y - height + Self.space.above
        func baseline(_ line: Int) -> CGFloat {
            top + Self.space.below + Self.textSize + CGFloat(line) * Self.lineHeight
        }
        context.group(.decoration) {
            context.fill(Path(rect: CGRect(x: corner.x, y: top, width: width, height: 0.5)), with: theme.outline)
            for (symbol, text, x, line) in items {
                let middle = baseline(line) - Self.textSize * TextRow.middle
                draw(
                    symbol, in: CGRect(x: corner.x + x, y: middle - 2.5, width: Self.symbolWidth, height: 5),
                    context: context)
                text.draw(
                    at: CGPoint(x: corner.x + x + Self.symbolRoom, y: baseline(line)), theme: theme, in: context)
            }
            source.draw(
                at: CGPoint(x: corner.x + width - source.width, y: baseline(sourceLine)), theme: theme, in: context)
        }
    }

    private func draw(_ symbol: Symbol, in box: CGRect, context: DrawingContext) {
        let data = theme.resolve(.accent)
        switch symbol {
        case .latest:
            context.fill(Path(circleAt: CGPoint(x: box.maxX - 2, y: box.midY), radius: 1.7), with: theme.resolve(.ink))
        case .mean: context.fill(Path(rect: box.insetBy(dx: 0, dy: box.height / 2 - 0.45)), with: data)
        case .range: context.fill(Path(rect: box), with: data.withAlphaComponent(Plot.opacities(in: theme).band))
        case .weekend:
            context.fill(Path(rect: box), with: theme.resolve(.track).withAlphaComponent(0.26))
            context.stroke(Path(rect: box), with: theme.outline, width: 0.4)
        case .gap:
            var hatching = Path()
            for x in stride(from: box.minX, through: box.maxX - box.height, by: 2.5) {
                hatching.addLines(between: [CGPoint(x: x, y: box.maxY), CGPoint(x: x + box.height, y: box.minY)])
            }
            context.stroke(hatching, with: theme.resolve(.muted), width: 0.5)
        }
    }
}
