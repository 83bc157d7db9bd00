/// Spans of text and icons, shaped and set on one baseline.
struct TextRow {
    private struct Piece {
        let span: GaugeText.Span
        let line: TextLine
        /// From the start of the row.
        let textX: CGFloat
        let iconBox: Bounds
    }

    private var pieces: [Piece] = []
    let size: CGFloat
    private(set) var width: CGFloat = 0
    /// From the start of the baseline.
    private(set) var ink: Bounds = .empty

    init(_ spans: [GaugeText.Span], size: CGFloat, theme: Theme) {
        self.size = size
        for span in spans {
            let em = size * span.scale
            if !pieces.isEmpty { width += size * span.gap }
            var iconBox = Bounds.empty
            if span.icon != nil {
                let side = em * (span.icon == .dot || span.icon == .up || span.icon == .down ? 0.95 : 1.2)
                let top: CGFloat = -em * 0.365 - side / 2
                iconBox = Bounds(minX: width, minY: top, maxX: width + side, maxY: top + side)
                width += side + (span.text.isEmpty ? 0 : em * 0.2)
            }
            let line = TextLine(span.text, font: Self.font(for: span, size: size, theme: theme))
            pieces.append(Piece(span: span, line: line, textX: width, iconBox: iconBox))
            ink = ink.union(iconBox).union(line.ink.applying(Transform(translationX: width, y: 0)))
            width += line.width
        }
    }

    static func font(for span: GaugeText.Span, size: CGFloat, theme: Theme) -> Font {
        Font(family: theme.font, size: size * span.scale, weight: span.weight, hasTabularDigits: span.isNumber)
    }

    var isRightToLeft: Bool { pieces.first?.line.isRightToLeft ?? false }
    /// The room that the row takes above and below its baseline: the same for all Latin text, more for tall scripts.
    var above: CGFloat { max(size * 0.8, -ink.minY) }
    var below: CGFloat { max(size * 0.22, ink.maxY) }

    func ink(at origin: CGPoint) -> Bounds { ink.applying(Transform(translationX: origin.x, y: origin.y)) }

    func draw(at origin: CGPoint, theme: Theme, in context: DrawingContext) {
        for piece in pieces {
            let box = piece.iconBox.applying(Transform(translationX: origin.x, y: origin.y)).rect
            piece.span.icon?.draw(
                in: box, color: theme.resolve(piece.span.iconColor ?? piece.span.color), context: context)
            context.draw(
                piece.line, baselineAt: CGPoint(x: origin.x + piece.textX, y: origin.y),
                color: theme.resolve(piece.span.color))
        }
    }
}

/// Fits a text to a width: it shrinks, then wraps, then is cut with an ellipsis. A number is never cut.
struct TextFitter {
    let theme: Theme
    let smallest: CGFloat

    private static func withoutLast(_ spans: [GaugeText.Span]) -> [GaugeText.Span] {
        guard spans.count > 1 else { return spans }
        var kept = Array(spans.dropLast())
        kept[kept.count - 1].text += spans[kept.count].remnant
        return kept
    }

    /// The rows, which are none if nothing useful fits.
    func fit(_ text: GaugeText, size: CGFloat, width: CGFloat, lines: Int) -> [TextRow] {
        var spans = text.spans
        guard let first = spans.first, width > 0 else { return [] }
        let whole = TextRow(spans, size: size, theme: theme)
        let widest = text.samples.reduce(whole.width) { max($0, TextRow($1, size: size, theme: theme).width) }
        let floor = max(smallest, size * (first.isNumber ? 0.3 : first.weight == .semibold ? 0.6 : 0.78))
        // A small unit may be a little under the legible size, since the number beside it carries it.
        let smallestShare = spans.map(\.scale).min() ?? 1
        let fitting = min(size, size * width / widest)
        if fitting >= min(floor, size), fitting * smallestShare >= smallest * 0.85 {
            return [fitting == size ? whole : TextRow(spans, size: fitting, theme: theme)]
        }
        var shorter = text
        if !text.samples.isEmpty {
            shorter.samples = spans.count > 1 && fitting >= floor ? text.samples.map(Self.withoutLast) : []
            if !shorter.samples.isEmpty { shorter.spans = Self.withoutLast(spans) }
            return fit(shorter, size: size, width: width, lines: lines)
        }
        if spans.count == 2, !first.isNumber, spans[1].isNumber {
            // A legend keeps its number and gives up the end of its name.
            let room = width - TextRow([spans[1]], size: floor, theme: theme).width - floor * 1.6
            spans[0].text =
                TextBlock(
                    first.text, font: TextRow.font(for: first, size: floor, theme: theme), width: room, maximumLines: 1
                ).lines[0].string
            return [TextRow(spans, size: floor, theme: theme)].filter { $0.width <= width }
        }
        if spans.count > 1 {
            shorter.spans = Self.withoutLast(spans)
            return fit(shorter, size: size, width: width, lines: lines)
        }
        guard !first.isNumber else { return [] }
        let wrappedSize = max(floor, size * (lines > 1 ? 0.85 : 0))
        let room = width - (first.icon == nil ? 0 : wrappedSize * 1.4)
        let block = TextBlock(
            first.text, font: TextRow.font(for: first, size: wrappedSize, theme: theme), width: room,
            maximumLines: lines)
        let rows = block.lines.enumerated().map { index, line in
            var span = first
            (span.text, span.icon) = (line.string, index == 0 ? first.icon : nil)
            return TextRow([span], size: wrappedSize, theme: theme)
        }
        return rows.allSatisfy { $0.width <= width + 1e-6 } && block.lines[0].string.count > 2 ? rows : []
    }
}
