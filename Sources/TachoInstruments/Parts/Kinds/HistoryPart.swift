extension Part {
    /// The history on the instrument's scale, with time marks, limit lines, and its highest and lowest.
    ///
    /// `size` is that of its words. With no `form`, it takes the one that suits the series.
    public static func history(box: CGRect? = nil, form: Form? = nil, size: CGFloat? = nil, width: CGFloat? = nil)
        -> Part
    {
        Part(HistoryPart(box: box, form: form, size: size, width: width))
    }
}

struct HistoryPart: BoxedKind {
    var box: CGRect?
    var form: Part.Form?
    var size: CGFloat?
    var width: CGFloat?

    static let name: String = "history"
    static let summary: String = """
        The history on the instrument's scale, with time marks and limit lines. It lies on the report's \
        period, so that a late start looks late. Time marks suit the span, the language and the zone, \
        and weekends are tinted. Readings that are too many for the width become their mean inside a \
        pale band from lowest to highest, in buckets of a round length of time that are at least 1.1 pt \
        wide. The true highest and lowest get a dot and a number, and the latest a larger dot. Up to \
        eight edges of bands are named, dashed lines, and the stretch beyond has the band's colour. A \
        gap breaks the line and is hatched if it is long; one narrower than a bucket is not drawn. Where \
        up to 40 pauses take over 80% of the time, they are closed up and marked, and each run has its \
        time
        """
    static let settings: [PartSetting<Self>] = [
        .box(\.box), .form(\.form, among: [.line, .area, .bars], usual: "the one that suits the series"),
        .textSize(\.size), .width(\.width),
    ]

    var detail: Int { StyleChecker.automaticDetail }
    /// It writes the lowest and highest, so the small print need not.
    var fields: [TextPattern.Field] { [.range] }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        let canvas = layout.canvas
        guard let gauge = layout.gauge, gauge.hasTrend, let history = gauge.gauge.history else { return [] }
        let usual = CGRect(about: part.position, width: part.usual(200), height: part.usual(90))
        let box = part.bounds(of: box) ?? Bounds(usual)
        let size = max(part.length(size, or: 9.5), canvas.smallestText)
        guard box.width > size * 3, box.height > size * 4 else {
            canvas.ledger.noteLoss()
            return []
        }
        canvas.obstacles.add(box)
        let line = canvas.visible(width.map { $0 * part.scale } ?? size * Strip.lineShare, pixels: 0.8)
        let strip = Strip(
            gauge: gauge, history: history, part: part, room: box, textSize: size, lineWidth: line,
            narrowest: max(canvas.narrowestBucket, size * Strip.bucketShare, box.width / Trace.mostBuckets),
            narrowestOfLine: canvas.narrowestLineBucket)
        let marks = strip.plot(as: form)?.marks ?? []
        // A state's badge may lie on the plot, but not on its words.
        for case .text(let row, let origin) in marks.map(\.content) { canvas.obstacles.add(text: row.ink(at: origin)) }
        return marks.map(\.graphic)
    }
}

extension GaugeConfiguration {
    /// Whether it has readings over time, enough to draw.
    var hasTrend: Bool {
        guard !isFaceOnly, !gauge.isOfSample else { return false }
        guard let trend = gauge.history?.trend else { return history?.pointCount ?? 0 > 1 }
        return trend.period.lowerBound.nextUp < trend.period.upperBound
    }
}
