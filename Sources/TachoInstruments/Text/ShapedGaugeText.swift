/// A line of an instrument's text, shaped once for all the sizes and widths that a ``TextStack`` tries.
///
/// It says what such a line gives up when room is short. First it shrinks. Then it loses its last span, so that
/// "1.5 kW" becomes "1.5k", or the icon of an alarm. What remains is wrapped and cut, unless it is a number.
final class ShapedGaugeText {
    /// The least shares of their size to which a number, words in place of a readout, and other words shrink.
    private static let leastShares: (number: CGFloat, readout: CGFloat, words: CGFloat) = (0.3, 0.6, 0.78)
    /// The share of its size that text has when it wraps.
    private static let wrappedShare: CGFloat = 0.85
    /// A second line that is shorter than this share of the first takes a word from it.
    private static let shortestLastLine: CGFloat = 0.36
    /// A unit may be this share of the legible size, since the number beside it carries it.
    private static let leastUnitShare: CGFloat = 0.85

    let text: GaugeText
    let row: TextRow
    private let samples: [TextRow]
    private let theme: Theme
    /// The next shorter version, if there is one.
    private lazy var shorter: ShapedGaugeText? = text.shortened.map { ShapedGaugeText($0, theme: theme) }

    init(_ text: GaugeText, theme: Theme) {
        self.text = text
        self.theme = theme
        row = TextRow(text.spans, size: text.size, theme: theme)
        samples = text.samples.map { TextRow($0, size: text.size, theme: theme) }
    }

    /// The lines at `size` or less, but not below `smallest`. There are none if nothing useful fits.
    func fitted(size: CGFloat, smallest: CGFloat, width: CGFloat, lines: Int, mindsSamples: Bool = true) -> [TextRow] {
        guard width > 0, !text.spans.isEmpty else { return [] }
        let fitter = TextFitter(width: width, keepsWords: !text.isLegendEntry)
        let whole = row.withSize(size)
        let least = max(smallest, size * leastShare)
        let widest = mindsSamples ? samples.reduce(whole.width) { max($0, $1.withSize(size).width) } : whole.width
        let smallestSpan = text.spans.indices.reduce(1) { min($0, text.spans[$1].scale) }
        let leastWithUnit = max(min(least, size), smallest * Self.leastUnitShare / smallestSpan)
        if let shrunk = fitter.shrunk(whole, toAtLeast: leastWithUnit, widest: widest) { return [shrunk] }

        // To be the size of its neighbours is worth a unit that is too small to read, but nothing more.
        if mindsSamples, !samples.isEmpty, text.spans.count == 1 || size * width / widest < least {
            return fitted(size: size, smallest: smallest, width: width, lines: lines, mindsSamples: false)
        }
        if let shorter {
            return shorter.fitted(
                size: size, smallest: smallest, width: width, lines: lines, mindsSamples: mindsSamples)
        }
        guard !text.spans[0].isNumber else { return [] }
        let lines = text.isLegendEntry ? 1 : lines
        let cutSize = lines > 1 ? max(least, size * Self.wrappedShare) : least
        var cut = fitter.fit(row.withSize(cutSize), by: [.wrap(lines: lines)])
        if cut.rows.count == 2, !cut.isCut, cut.rows[1].width < cut.rows[0].width * Self.shortestLastLine {
            let narrow = TextFitter(width: (cut.rows[0].width + cut.rows[1].width) * (1 - Self.shortestLastLine))
            cut = narrow.whole(row.withSize(cutSize), by: .wrap(lines: 2, splitsWords: false)) ?? cut
        }
        // What is left of "under range" would say nothing, and nor would one letter and an ellipsis.
        let saysEnough = !(cut.isCut && row.item == .note(.state)) && cut.rows[0].words.string.count > 2
        return cut.width <= width + TextFitter.tolerance && (saysEnough || text.isLegendEntry) ? cut.rows : []
    }

    private var leastShare: CGFloat {
        if text.spans[0].isNumber { return Self.leastShares.number }
        return text.spans[0].weight == .semibold ? Self.leastShares.readout : Self.leastShares.words
    }
}

extension GaugeText {
    /// Whether it is a needle's name and number, which keeps the number and gives up the end of the name.
    fileprivate var isLegendEntry: Bool { spans.count == 2 && spans[0].icon == .dot && spans[1].isNumber }

    /// The text without the part that is missed least; nil if all that is left is to cut it.
    fileprivate var shortened: GaugeText? {
        var shorter = self
        if spans.count > 1, !isLegendEntry {
            shorter.spans = Self.withoutLast(spans)
            shorter.samples = samples.map(Self.withoutLast)
        } else if spans[0].icon == .alert, spans[0].item != .label {
            shorter.spans[0].icon = nil
        } else {
            return nil
        }
        return shorter
    }

    private static func withoutLast(_ spans: [Span]) -> [Span] {
        guard spans.count > 1, let last = spans.last else { return spans }
        // A name means nothing without its number, nor a lowest without its highest.
        if last.item == .range || last.item?.legendIndex != nil { return spans.filter { $0.item != last.item } }
        var kept = Array(spans.dropLast())
        kept[kept.count - 1].text += last.remnant
        return kept
    }
}
