/// Says how high tiles would be in columns of one width.
struct TileMeasurer {
    /// Below this, a title and its padding leave an instrument too little.
    private static let lowestInstrument: CGFloat = 94
    private static let tallestInstrument: CGFloat = 300
    /// A chart that is squeezed onto a page keeps this, at which its small print is legible.
    private static let squeezedChart: CGFloat = 104
    /// And one that saves a last page, this.
    private static let lowestChart: CGFloat = 101

    let contents: Contents
    let columnWidth: CGFloat

    /// `span` counts the columns in `width`. A list of alarms has its own measure.
    func height(of item: Contents.Item, width: CGFloat, span: Int) -> Height {
        let tile = contents.dashboard.tiles[item.index]
        let frame = 2 * Card.padding + (item.titleLength == 0 ? 0 : Card.titleHeight + wrapping(of: item, in: width))
        switch item.kind {
        case .heading: return Height(fixed: Card.headingHeight)
        case .alarms: return Height(fixed: frame)
        case .text:
            guard case .text(let text) = tile.content else { return .zero }
            let block = TextBlock(text, font: contents.dashboard.font(size: Card.paragraphSize), width: inner(width))
            return Height(fixed: block.size.height * Card.paragraphLeading + frame)
        case .picture(let aspect):
            let natural = min(inner(width) * aspect, columnWidth * 0.8 * growth(span: span)) + frame
            let flexible = contents.dashboard.fitsPage ? natural : 0
            return Height(natural: natural, flexible: flexible, least: min(natural, Self.lowestInstrument))
        case .round:
            let natural = min(columnWidth, Self.tallestInstrument) * growth(span: span) + 6
            return Height(natural: natural, flexible: natural, least: min(natural * 0.8, Self.lowestInstrument))
        case .chart: return chart(titleLines: wrapping(of: item, in: width))
        case .bar: return bar(tile.resolved?.size ?? BarLayout.size, width: width)
        }
    }

    /// The width inside a card.
    func inner(_ width: CGFloat) -> CGFloat {
        width - 2 * Card.sidePadding(width: width, isDrawn: contents.dashboard.hasCards)
    }

    /// How much larger a tile is for covering several columns. It grows less than its card, to spare its neighbours.
    private func growth(span: Int) -> CGFloat { min(1 + 0.55 * CGFloat(span - 1), 1.9) }

    private func wrapping(of item: Contents.Item, in width: CGFloat) -> CGFloat {
        CGFloat(Card.titleLines(length: item.titleLength, width: width) - 1) * Card.titleLineHeight
    }

    /// A wide chart is as good low as high, so it gives more than a dial does.
    private func chart(titleLines: CGFloat) -> Height {
        let natural = (67 + 0.36 * columnWidth).clamped(110, 150)
        let flexible = ((natural - Self.squeezedChart) / (1 - Stretch.squeezed)).clamped(natural * 0.7, 300)
        return Height(natural: natural + titleLines, flexible: flexible, least: Self.lowestChart + titleLines)
    }

    private func bar(_ size: CGSize, width: CGFloat) -> Height {
        let isInline = width / Card.barScale >= BarLayout.inlineWidth
        let natural = size.height * min(Card.barScale, width / size.width) + (isInline ? -2 : 14)
        return Height(natural: natural, flexible: natural * 0.6, least: natural * 0.86)
    }
}

/// How far rows shrink and grow to suit a page.
enum Stretch {
    /// To let one more row onto a page.
    static let squeezed: CGFloat = 0.86
    /// To save a last page that would be almost empty.
    static let tight: CGFloat = 0.74
    /// On a page that has room to spare.
    static let roomy: CGFloat = 1.25
    /// To reach the foot of a page.
    static let most: CGFloat = 1.3
}
