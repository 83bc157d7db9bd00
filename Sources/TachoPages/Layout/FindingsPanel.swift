/// The box under a report's title, with a column for each finding that its tiles carry.
struct FindingsPanel: Sendable {
    private static let padding: (side: CGFloat, top: CGFloat) = (8, 6)
    private static let badgeRadius: CGFloat = 4.6
    /// From a column's left edge to its text.
    private static let indent: CGFloat = 13
    private static let narrowestColumn: CGFloat = 112
    private static let sizes: (title: CGFloat, name: CGFloat, headline: CGFloat, detail: CGFloat) = (8.5, 7.5, 8.5, 7)
    /// Between the findings, down and across, and between the title and the remark beside it.
    private static let rowGap: CGFloat = 4, columnGap: CGFloat = 4, titleGap: CGFloat = 6
    private static let mostColumns: CGFloat = 4
    private static let mostLines: Int = 3
    /// How much of the findings' colour is mixed into the box.
    private static let tint: (light: Double, dark: Double) = (0.06, 0.12)

    private let dashboard: Dashboard
    private let title: TextRow
    private let remark: FittedText
    private let entries: [(report: FindingReport, texts: [FittedText], corner: CGPoint)]
    private let width, textWidth: CGFloat
    let height: CGFloat

    /// Nil if there are no findings.
    init?(of dashboard: Dashboard, width: CGFloat) {
        let reports = FindingReport.all(of: dashboard)
        guard !reports.isEmpty else { return nil }
        let words = dashboard.vocabulary
        let inner = width - 2 * Self.padding.side
        let fitting = Int((inner / Self.narrowestColumn).clamped(1, Self.mostColumns))
        // Findings that need several rows stand two in each, and a lone one takes half of its row.
        let columns = fitting < reports.count ? min(fitting, 2) : min(max(reports.count, 2), fitting)
        let pitch = inner / CGFloat(columns)

        self.dashboard = dashboard
        self.width = width
        textWidth = max(pitch - Self.indent - Self.columnGap, 1)
        let fitter = TextFitter(width: textWidth, breaksNames: true)
        title = dashboard.row(words[.worthALook], size: Self.sizes.title, weight: .semibold)
        remark = TextFitter(width: max(inner - title.width - Self.titleGap, 1)).fit(
            dashboard.row(words[.findingsRemark], size: Self.sizes.detail, color: .muted),
            by: [.wrap(lines: Self.mostLines)])
        var top = Self.padding.top + max(title.words.size.height, remark.height + 1.5)
        var bottom = top
        var entries: [(FindingReport, [FittedText], CGPoint)] = []
        for (index, report) in reports.enumerated() {
            if index % columns == 0 { top = bottom + Self.rowGap }
            let rows =
                [
                    dashboard.row(
                        report.shortName, size: Self.sizes.name, weight: .medium, color: dashboard.theme.finding),
                    dashboard.row(report.headline, size: Self.sizes.headline, weight: .semibold),
                ] + report.details.map { dashboard.row($0, size: Self.sizes.detail, color: .muted) }
            let texts = rows.map {
                fitter.fit(
                    $0, by: [.shrink(to: InstrumentPainter.legiblePoints / $0.size), .wrap(lines: Self.mostLines)])
            }
            entries.append((report, texts, CGPoint(x: Self.padding.side + CGFloat(index % columns) * pitch, y: top)))
            bottom = max(bottom, texts.reduce(top) { $0 + $1.height })
        }
        self.entries = entries
        height = bottom + Self.padding.top
    }

    func draw(at corner: CGPoint, context: DrawingContext) {
        let theme = dashboard.theme
        let box = Path(roundedRect: CGRect(origin: corner, size: CGSize(width: width, height: height)), cornerRadius: 5)
        context.group(.decoration) {
            if theme.hatching {
                context.stroke(box, with: theme.outline, width: 0.6)
            } else {
                context.fill(
                    box,
                    with: theme.resolve(.card).mixed(
                        with: theme.finding, by: theme.isDark ? Self.tint.dark : Self.tint.light))
            }
        }
        let baseline = CGPoint(x: corner.x + Self.padding.side, y: corner.y + Self.padding.top + title.words.ascent)
        context.group(.heading(2), spoken: title.text) { title.draw(at: baseline, theme: theme, in: context) }
        context.group(.paragraph, spoken: dashboard.vocabulary[.findingsRemark]) {
            let start = CGPoint(
                x: baseline.x + title.width + Self.titleGap, y: baseline.y - remark.rows[0].words.ascent)
            remark.draw(at: start, width: remark.width, theme: theme, in: context)
        }
        for (report, texts, place) in entries {
            context.group(.paragraph, spoken: report.sentence) {
                var start = CGPoint(x: corner.x + place.x + Self.indent, y: corner.y + place.y)
                drawBadge(
                    report.number, at: CGPoint(x: corner.x + place.x + Self.badgeRadius, y: start.y + Self.badgeRadius),
                    context: context)
                for text in texts {
                    text.draw(at: start, width: textWidth, alignment: .left, theme: theme, in: context)
                    start.y += text.height
                }
            }
        }
    }

    private func drawBadge(_ number: Int, at center: CGPoint, context: DrawingContext) {
        let color = dashboard.theme.finding
        let digit = dashboard.row(
            String(number), size: InstrumentPainter.legiblePoints, weight: .bold, color: color.contrastingInk)
        context.fill(Path(circleAt: center, radius: Self.badgeRadius), with: color)
        digit.draw(
            at: CGPoint(x: center.x - digit.width / 2, y: center.y + digit.size * TextRow.middle),
            theme: dashboard.theme, in: context)
    }
}
