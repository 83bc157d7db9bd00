/// Fits a text to a width: it shrinks, then wraps, then is cut with an ellipsis. A number is never cut.
struct TextFitter {
    let theme: Theme
    let smallest: CGFloat

    /// The rows, which are none if nothing useful fits.
    func fit(_ text: GaugeText, size: CGFloat, width: CGFloat, lines: Int) -> [TextRow] {
        let spans = text.spans
        guard let first = spans.first, width > 0 else { return [] }
        let whole = TextRow(spans, size: size, theme: theme)
        let widest = text.samples.reduce(whole.width) { max($0, TextRow($1, size: size, theme: theme).width) }
        let floor = max(smallest, size * (first.isNumber ? 0.3 : first.weight == .semibold ? 0.6 : 0.78))
        // A small unit may be a little under the legible size, since the number beside it carries it.
        let smallestShare = spans.map(\.scale).min() ?? 1
        let fitting = min(size, size * width / widest)
        if fitting >= min(floor, size), fitting * smallestShare >= smallest * 0.85 {
            return [fitting == size ? whole : row(spans, size: fitting, within: width)]
        }
        var shorter = text
        if !text.samples.isEmpty {
            shorter.samples = spans.count > 1 && fitting >= floor ? text.samples.map(Self.withoutLast) : []
            if !shorter.samples.isEmpty { shorter.spans = Self.withoutLast(spans) }
            return fit(shorter, size: size, width: width, lines: lines)
        }
        if spans.count == 2, first.icon == .dot, spans[1].isNumber { return legend(spans, size: floor, width: width) }
        if spans.count == 1, first.icon == .alert, first.item != .label {
            shorter.spans[0].icon = nil
            return fit(shorter, size: size, width: width, lines: lines)
        }
        if spans.count > 1 {
            shorter.spans = Self.withoutLast(spans)
            return fit(shorter, size: size, width: width, lines: lines)
        }
        return first.isNumber
            ? [] : wrap(first, size: max(floor, lines > 1 ? size * 0.85 : 0), width: width, lines: lines)
    }

    /// A plate's padding does not shrink in step with its text, so one try may fall a little short.
    private func row(_ spans: [GaugeText.Span], size: CGFloat, within width: CGFloat) -> TextRow {
        let row = TextRow(spans, size: size, theme: theme)
        guard row.width > width + 1e-6 else { return row }
        return TextRow(spans, size: size * pow(width / row.width, 1.6), theme: theme)
    }

    private static func withoutLast(_ spans: [GaugeText.Span]) -> [GaugeText.Span] {
        guard spans.count > 1, let last = spans.last else { return spans }
        // A name means nothing without its number, nor a lowest without its highest.
        if last.item == .range || last.item?.legendIndex != nil { return spans.filter { $0.item != last.item } }
        var kept = Array(spans.dropLast())
        kept[kept.count - 1].text += last.remnant
        return kept
    }

    /// A legend keeps its number and gives up the end of its name.
    private func legend(_ spans: [GaugeText.Span], size: CGFloat, width: CGFloat) -> [TextRow] {
        var cut = spans
        let room = width - TextRow([spans[1]], size: size, theme: theme).width - size * 1.6
        let font = TextRow.font(for: spans[0], size: size, theme: theme)
        cut[0].text = TextBlock(spans[0].text, font: font, width: room, maximumLines: 1).lines[0].string
        return [TextRow(cut, size: size, theme: theme)].filter { $0.width <= width }
    }

    private func wrap(_ span: GaugeText.Span, size: CGFloat, width: CGFloat, lines: Int) -> [TextRow] {
        let room = width - (span.icon == nil ? 0 : size * 1.4) - (span.plate == nil ? 0 : size)
        let font = TextRow.font(for: span, size: size, theme: theme)
        let block = TextBlock(span.text, font: font, width: room, maximumLines: lines)
        // What is left of "under range" would say nothing.
        guard !block.isTruncated || span.item != .note(.state) else { return [] }
        let rows = block.lines.enumerated().map { index, line in
            var piece = span
            piece.text = line.string
            if index > 0 { piece.icon = nil }
            return TextRow([piece], size: size, theme: theme)
        }
        return rows.allSatisfy { $0.width <= width + 1e-6 } && block.lines[0].string.count > 2 ? rows : []
    }
}
