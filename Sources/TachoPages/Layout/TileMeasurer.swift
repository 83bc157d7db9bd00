/// Says how high tiles would be in columns of one width.
struct TileMeasurer {
    /// Below this, a title and its padding leave an instrument too little.
    private static let lowestInstrument: CGFloat = 94
    /// In wider columns a round instrument stops growing, or a few would fill a page.
    private static let tallestInstrument: CGFloat = 300
    /// One that covers several columns is as high as it is wide, up to this.
    private static let spannedInstrument: CGFloat = 110
    /// A round instrument's card is this much higher than wide, which makes up for part of its title.
    private static let roundExtra: CGFloat = 6
    /// The share of its height down to which a round instrument in a narrow column may be squeezed.
    private static let leastRoundShare: CGFloat = 0.8
    /// A picture is at most this share of a column high, so that with its title it is level with a dial.
    private static let tallestPictureShare: CGFloat = 0.8
    /// A tile grows by this share for each further column, up to a limit. That is less than its card grows, which
    /// spares its neighbours in the row.
    private static let growthPerColumn: CGFloat = 0.55, mostGrowth: CGFloat = 1.9

    /// A chart's height is that of its title and text, and a share of its width for the sparkline. So it is 125 in the
    /// ideal column of 160.
    private static let chartTextHeight: CGFloat = 67, sparklineShare: CGFloat = 0.36
    /// A lower chart would crowd its text, and a higher one adds nothing.
    private static let chartHeights: ClosedRange<CGFloat> = 110...150
    /// A chart that is squeezed onto a page keeps this, at which its small print is legible.
    private static let squeezedChart: CGFloat = 104
    /// A chart that is squeezed further, to save a last page, keeps this.
    private static let lowestChart: CGFloat = 101
    /// The least share of its height that a chart gains for a stretch of 2.
    private static let leastChartGive: CGFloat = 0.7

    /// To reach the foot of a page, an automatic page's tile grows to this share of its width, and this height at most.
    private static let tallestRuled: (share: CGFloat, height: CGFloat) = (0.62, 210)
    /// A number alone is drawn at this share of its natural size.
    private static let numberScale: CGFloat = 0.6

    /// The height of a plot with its scale and time marks, as a share of its width and within limits.
    private static let plotShare: CGFloat = 0.33, plotHeights: ClosedRange<CGFloat> = 120...190
    /// That of one which only says that it has no data.
    private static let emptyPlot: CGFloat = 44
    /// The share of its height that a plot gains for a stretch of 2. It is much, since a plot is good at any height.
    private static let plotGive: CGFloat = 1.8

    /// What a bar's card adds to its height. A label beside the bar needs none, and lets its own margins overlap.
    private static let barPadding: (inline: CGFloat, stacked: CGFloat) = (-2, 14)
    /// The share of its height that a bar gains for a stretch of 2. It is little, since only its margins grow.
    private static let barGive: CGFloat = 0.6

    let contents: Contents
    let columnWidth: CGFloat

    /// `span` counts the columns in `width`. A list has its own measure.
    func height(of item: Contents.Item, width: CGFloat, span: Int) -> Height {

        let frame = Card.frameHeight(titleLength: item.titleLength, width: width)
        let growth = min(1 + Self.growthPerColumn * CGFloat(span - 1), Self.mostGrowth)
        let dashboard = contents.dashboard
        switch item.kind {
        case .heading: return Height(fixed: Card.headingHeight)
        case .alarms, .table: return Height(fixed: frame)
        case .plot:
            guard let chart = dashboard.tiles[item.index].chart else { return .zero }
            return plot(
                chart, width: width,
                beside: frame + (contents.legends[item.index]?.height(width: contents.innerWidth(of: width)) ?? 0))
        case .signature:
            guard case .signature(let names) = dashboard.tiles[item.index].content else { return .zero }
            return Height(
                fixed: frame + SignatureLines(names, of: dashboard, width: contents.innerWidth(of: width)).height)
        case .text:
            guard case .text(let text) = dashboard.tiles[item.index].content else { return .zero }
            let fitter = TextFitter(width: contents.innerWidth(of: width), leading: Card.paragraphLeading)
            let paragraph = fitter.fit(dashboard.row(text, size: Card.paragraphSize), by: [.wrap(lines: .max)])
            return Height(fixed: paragraph.height + frame)
        case .picture(let aspect):
            let tallest = columnWidth * Self.tallestPictureShare * growth
            let natural = min(contents.innerWidth(of: width) * aspect, tallest) + frame
            return Height(
                natural: natural, flexible: dashboard.fitsPage ? natural : 0, least: min(natural, Self.lowestInstrument)
            )
        case .round:
            // On a fine grid, a column is no measure of a tile that covers several.
            let spanned = span > 1 ? min(width, Self.spannedInstrument) : 0
            let natural = max(min(columnWidth, Self.tallestInstrument) * growth, spanned) + Self.roundExtra
            let least = min(natural * Self.leastRoundShare, Self.lowestInstrument)
            return Height(natural: natural, flexible: natural, least: least)

        case .chart where contents.isWholeTile(item):
            return wholeTile(hasStrip: dashboard.tiles[item.index].gauge?.history?.timing != .order)

        case .chart where dashboard.tiles[item.index].resolved?.checkedStyle.name == PartsStyle.number.name:
            let own = PartsStyle.number.size.height * Self.numberScale
            return Height(natural: frame + own, flexible: own, least: frame + own * Stretch.tight)
        case .chart: return chart(extraTitle: Card.extraTitleHeight(length: item.titleLength, width: width))
        case .bar: return bar(dashboard.tiles[item.index].resolved?.size ?? BarLayout.size, width: width)
        }
    }

    /// It is never so low that its small print could not be read.
    private func wholeTile(hasStrip: Bool) -> Height {
        let padding = contents.dashboard.hasCards ? 2 * Card.wholeTilePadding : 0
        let room = CGSize(width: contents.innerWidth(of: columnWidth), height: .infinity)
        let least = AutoStyle.tile.height
        let natural = max(least * 2 * AutoStyle.scale(in: room), least)
        // The few tiles of an automatic page grow their strips, to use more of it.
        let spare =
            contents.hasRules && hasStrip
            ? (min(columnWidth * Self.tallestRuled.share, Self.tallestRuled.height) - natural) / (Stretch.most - 1) : 0
        return Height(
            natural: natural + padding, flexible: max(natural * Self.leastChartGive, spare), least: least + padding)
    }

    /// A wide chart is as good low as high, so it gives as much as takes it to ``squeezedChart`` on a squeezed page.
    private func chart(extraTitle: CGFloat) -> Height {
        let natural = (Self.chartTextHeight + Self.sparklineShare * columnWidth)
            .clamped(Self.chartHeights.lowerBound, Self.chartHeights.upperBound)
        let flexible = ((natural - Self.squeezedChart) / (1 - Stretch.squeezed))
            .clamped(natural * Self.leastChartGive, Self.tallestInstrument)
        return Height(natural: natural + extraTitle, flexible: flexible, least: Self.lowestChart + extraTitle)
    }

    /// `fixed` is the height of its title, legend and padding.
    private func plot(_ chart: ReportChart, width: CGFloat, beside fixed: CGFloat) -> Height {
        guard chart.hasData else { return Height(fixed: fixed + Self.emptyPlot) }
        guard chart.shownForm != .states else {
            return Height(
                fixed: fixed + CGFloat(chart.lines.count) * StateLanes.pitch.usual + ChartPainter.textSize
                    * Plot.footHeight)
        }
        let own = (width * Self.plotShare).clamped(Self.plotHeights.lowerBound, Self.plotHeights.upperBound)
        return Height(natural: fixed + own, flexible: own * Self.plotGive, least: fixed + ChartPainter.lowestPlot)
    }

    private func bar(_ size: CGSize, width: CGFloat) -> Height {
        let isInline = width / Card.barScale >= BarLayout.inlineWidth
        let padding = isInline ? Self.barPadding.inline : Self.barPadding.stacked
        let natural = size.height * min(Card.barScale, width / size.width) + padding
        return Height(natural: natural, flexible: natural * Self.barGive, least: natural * Stretch.squeezed)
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
    /// To fill an automatic page that has few series.
    static let fewSeries: CGFloat = 1.85
}
