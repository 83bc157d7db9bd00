/// Where a lying bar and its text go: under a line of text, or when there is width enough, between label and readout.
struct BarLayout {
    static let size: CGSize = CGSize(width: 300, height: 80)

    /// From this width up, the text stands beside the bar.
    static let inlineWidth: CGFloat = 560

    private let width: CGFloat
    private var isInline: Bool { width >= Self.inlineWidth }

    init(_ size: CGSize) { width = size.width }

    var track: Track {
        let (left, right, y): (CGFloat, CGFloat, CGFloat) = isInline ? (176, width - 138, 31) : (14, width - 14, 47)
        return .line(from: CGPoint(x: left, y: y), to: CGPoint(x: right, y: y))
    }

    func drawText(of gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        guard isInline else {
            return canvas.drawHeader(of: gauge, in: CGRect(x: 14, y: 2, width: width - 28, height: 33), readoutSize: 25)
        }
        let notes = gauge.noteTexts(size: 11) + gauge.legendTexts(size: 11)
        canvas.drawTexts(
            [gauge.readoutText(size: 27)], in: CGRect(x: width - 120, y: 12, width: 106, height: 48), alignment: .right)
        var label = gauge.labelText(size: 14)
        label.spans = label.spans.map { span in
            var bold = span
            bold.weight = .semibold
            return bold
        }
        canvas.drawTexts([label] + notes, in: CGRect(x: 14, y: 6, width: 144, height: 62), alignment: .left)
    }
}

/// Where a standing bar and its text go: the scale to its right, the readout underneath.
enum ColumnLayout {
    static let size: CGSize = CGSize(width: 130, height: 240)
    static let labelHeight: CGFloat = 20

    static func track(bottom: CGFloat) -> Track { .line(from: CGPoint(x: 56, y: bottom), to: CGPoint(x: 56, y: 18)) }

    static func drawText(of gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let texts =
            [gauge.readoutText(size: 30), gauge.labelText(size: 14)] + gauge.noteTexts(size: 11.5)
            + gauge.legendTexts(size: 11.5)
        canvas.drawTexts(texts, in: CGRect(x: 2, y: 188, width: 126, height: canvas.size.height - 189), anchor: 0)
    }
}

extension ScaleAppearance {
    /// For styles in which the fill is seen first.
    static func quiet(isOutside: Bool) -> ScaleAppearance {
        var look = ScaleAppearance(tickLength: 4, numberSize: 11, isOutside: isOutside)
        (look.majorWidth, look.minorWidth, look.minorLength) = (1, 0.6, 0)
        (look.majorColor, look.numberColor, look.intervals) = (.muted, .muted, 7)
        return look
    }
}

extension GaugeCanvas {
    /// Draws the readout at the right of `rect`, and the label over its notes in the rest.
    func drawHeader(of gauge: GaugeConfiguration, in rect: CGRect, readoutSize: CGFloat, withLegends: Bool = true) {
        let label = gauge.labelText(size: 14)
        let notes = GaugeText.row(gauge.noteTexts(size: 11) + (withLegends ? gauge.legendTexts(size: 11) : []))
        let hasWords = legible(14) != nil && !(label.spans.isEmpty && notes.spans.isEmpty)
        let room = rect.divided(atDistance: rect.width * (hasWords ? 0.48 : 1), from: .maxXEdge).slice
        let readout = gauge.readoutText(size: readoutSize)
        let taken =
            drawTexts([readout], in: room, alignment: .right, anchor: 0.6) == nil
            ? 0 : min(width(of: readout), room.width) + 10
        drawTexts(
            [label, notes], in: rect.divided(atDistance: taken, from: .maxXEdge).remainder, alignment: .left,
            anchor: 0.65)
    }

    /// Draws the label between `top` and the foot of the canvas.
    func drawLabelBelow(of gauge: GaugeConfiguration, from top: CGFloat, size textSize: CGFloat) {
        drawTexts(
            [gauge.labelText(size: textSize)],
            in: CGRect(x: 3, y: top, width: size.width - 6, height: size.height - top), anchor: 0.4)
    }

    /// Draws lines that begin with a dot as a centred block, with the dots one above another, and `notes` under it.
    func drawLegend(_ lines: [GaugeText], notes: [GaugeText], in rect: CGRect) {
        let height = min((lines + notes).reduce(0) { $0 + $1.size * 1.3 }, rect.height)
        let rows = Bounds(rect.insetBy(dx: 0, dy: (rect.height - height) / 2))
        guard let free = obstacles.freeSpan(in: rows, around: rect.midX), let widest = lines.map(width(of:)).max(),
            widest > 0
        else { return }
        let shrink = ((free.width - 6) / widest).clamped(0.78, 1)
        let block = min(widest * shrink + 0.01, free.width - 6)
        let even = lines.map { GaugeText(spans: $0.spans, size: $0.size * shrink) }
        let share = even.reduce(0) { $0 + $1.size } / (even + notes).reduce(0) { $0 + $1.size }
        let drawn = drawTexts(
            even, in: CGRect(x: rect.midX - block / 2, y: rows.minY, width: block, height: height * share),
            alignment: .left)
        let top = (drawn?.maxY ?? rows.minY) + 3
        drawTexts(notes, in: CGRect(x: rect.minX, y: top, width: rect.width, height: rect.maxY - top), anchor: 0)
    }
}
