extension Part {
    /// One line with the label and the period's figure at the left, and the large number, of `size`, at the right.
    public static func headline(box: CGRect? = nil, size: CGFloat? = nil) -> Part {
        Part(HeadlinePart(box: box, size: size))
    }
}

/// The number has first call on the room, then the name, then the word for the number, and last the figure.
struct HeadlinePart: BoxedKind {
    /// Shares of the large number's size.
    private static let shares: (name: CGFloat, unit: CGFloat, small: CGFloat) = (0.65, 0.58, 0.5)
    /// The share of the width past which the large number shrinks.
    private static let widestNumber: CGFloat = 0.55
    private static let numberShares: [CGFloat] = [1, 0.85, 0.7]

    var box: CGRect?
    var size: CGFloat?

    static let name: String = "headline"
    static let summary: String = """
        The label, the period's figure and the large number on one line. A style that has one is its own \
        title in a dashboard, and the ends that are left out of its scale suit what is measured
        """
    static let settings: [PartSetting<Self>] = [.box(\.box), .textSize(\.size)]

    var fields: [TextPattern.Field] { [.label, .unit] }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        let canvas = layout.canvas
        guard let gauge = layout.gauge, let summary = gauge.summary,
            let size = canvas.legible(part.length(size, or: 18))
        else { return [] }
        let box = part.bounds(of: box) ?? Bounds(CGRect(about: part.position, width: part.usual(230), height: size))
        var line = Line(box: box, size: size, theme: part.theme)
        let small = max(size * Self.shares.small, canvas.smallestText)
        let nameSize = max(size * Self.shares.name, small)
        let name = GaugeText(gauge.label, size: nameSize, weight: .semibold).standing(for: .label)
        // A plate needs some of the height.
        let numbers = Self.numberShares.dropFirst(gauge.alarm == .critical && summary.isValue ? 1 : 0).lazy.map {
            number(of: gauge, summary: summary, size: max(size * $0, small), small: small)
        }
        canvas.ask(for: [name] + numbers.prefix(1))
        let rows = numbers.compactMap { [line] in line.row($0) }
        let room = box.width * (name.spans.isEmpty ? 1 : Self.widestNumber)
        if let row = rows.first(where: { $0.width <= room }) ?? rows.last, row.width <= box.width {
            line.addAtRight(row)
        }
        if let word = summary.word, gauge.showsReadout, let row = line.row(GaugeText(word, size: small, color: .muted)),
            row.width < line.room * (summary.isValue && gauge.gauge.figure == nil ? 0.5 : 1)
        {
            line.addAtRight(row, gap: small * 0.45)
        }
        let findings = gauge.gauge.history?.highlights.map(\.number) ?? []
        let discs = CGFloat(findings.count) * small * Line.discPitch
        if let row = line.row(name) { line.addName(row, width: line.room - discs, least: small) }
        for number in findings { line.addDisc(number, size: small) }
        if gauge.showsReadout, let row = line.row(GaugeText(summary.figure, size: small, color: .muted)),
            row.width + small * 0.5 <= line.room
        {
            line.addAtLeft(row, gap: min(small * 0.7, line.room - row.width))
        }
        canvas.claim(line.rows)
        return line.discs + [Graphic(.text(line.rows))]
    }

    private func number(of gauge: GaugeConfiguration, summary: PeriodSummary, size: CGFloat, small: CGFloat)
        -> GaugeText
    {
        var text = gauge.readoutText(size: size)
        guard gauge.showsReadout, !text.spans.isEmpty else { return text }
        if let number = summary.number {
            let icon = text.spans[0].icon
            text = gauge.text(for: number, size: size, weight: .semibold, color: gauge.labels.current.color ?? .ink)
            (text.spans[0].item, text.spans[0].icon) = (.readout, icon)
        }
        if text.spans.count > 1, text.spans[1].text != "°" { text.spans[1].scale = max(Self.shares.unit, small / size) }
        return summary.isValue ? text.alarmed(as: gauge) : text
    }

    /// Texts on one baseline, which are added from both ends.
    private struct Line {
        /// The room that a finding's disc takes, and its radius, in ems.
        static let discPitch: CGFloat = 1.75, discRadius: CGFloat = 0.72

        private(set) var rows: [PlacedRow] = []
        private(set) var discs: [Graphic] = []
        private var left, right: CGFloat
        private let baseline, size: CGFloat
        private let theme: Theme

        init(box: Bounds, size: CGFloat, theme: Theme) {
            (left, right, self.size, self.theme) = (box.minX, box.maxX, size, theme)
            baseline = box.middle.y + size * TextRow.middle
        }

        /// What is left for the left side, which keeps a little off the right.
        var room: CGFloat { right - left - size * 0.25 }

        func row(_ text: GaugeText) -> TextRow? {
            text.spans.isEmpty ? nil : TextRow(text.spans, size: text.size, theme: theme)
        }

        mutating func addAtRight(_ row: TextRow, gap: CGFloat = 0) {
            right -= row.width + gap
            rows.append(PlacedRow(row, at: CGPoint(x: right, y: baseline)))
        }

        mutating func addAtLeft(_ row: TextRow, gap: CGFloat) {
            rows.insert(PlacedRow(row, at: CGPoint(x: left + gap, y: baseline)), at: 0)
            left += gap + row.width
        }

        /// A long name shrinks, and then takes a second line over the first.
        mutating func addName(_ row: TextRow, width: CGFloat, least: CGFloat) {
            guard width > least else { return }
            let share = least / row.size
            let text = TextFitter(width: width, breaksNames: true).fit(
                row, by: [.shrink(to: share), .wrap(lines: baseline > least * 1.8 ? 2 : 1, at: share)])
            let drop = text.rows.count > 1 ? least * 0.15 : 0
            rows.insert(
                contentsOf: text.rows.enumerated().map { index, row in
                    let rise = CGFloat(text.rows.count - 1 - index) * least * 1.1
                    return PlacedRow(row, at: CGPoint(x: left, y: baseline + drop - rise))
                }, at: 0)
            left += text.width
        }

        mutating func addDisc(_ number: Int, size: CGFloat) {
            left += size * Self.discPitch
            let center = CGPoint(x: left - size * Self.discRadius, y: baseline - size * 0.47)
            discs.append(.plain(.area(Path(circleAt: center, radius: size * Self.discRadius)), theme.finding))
            let digit = TextRow(
                String(number), size: size, weight: .bold, color: theme.finding.contrastingInk, theme: theme)
            rows.append(PlacedRow(digit, centeredOn: center))
        }
    }
}
