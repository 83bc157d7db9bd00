/// The titles of a page's cards, in one size. They shrink a little, then wrap, and only then lose any words.
final class CardTitles {
    struct Title {
        var lines: [TextRow] = []
        var isShortened: Bool = false

        /// Draws from the top of `box`, and smaller if that is too low for it.
        func draw(in box: CGRect, theme: Theme, context: DrawingContext) {
            guard let first = lines.first else { return }
            let shrink = min(box.height / (first.size * (1 + CardTitles.leading * CGFloat(lines.count - 1))), 1)
            context.withSavedGState {
                context.translateBy(x: first.isRightToLeft ? box.maxX : box.minX, y: box.minY)
                context.scaleBy(x: shrink, y: shrink)
                for (index, line) in lines.enumerated() {
                    let y = line.size * (CardTitles.ascent + CardTitles.leading * CGFloat(index))
                    line.draw(at: CGPoint(x: first.isRightToLeft ? -line.width : 0, y: y), theme: theme, in: context)
                }
            }
            guard isShortened else { return }
            context.warn(
                .note(key: "label", "the title is too long for its tile, and is shortened", hint: "use fewer columns"))
        }
    }

    /// The height of the capitals, and the distance between baselines, as shares of the size.
    private static let ascent: CGFloat = 0.76, leading: CGFloat = 1.2
    /// A title that would have to be a smaller share of its size than this wraps instead, at ``wrappedShare``.
    private static let smallestShare: CGFloat = 0.76
    private static let wrappedShare: CGFloat = 0.82
    /// The shares of the page's size to which one title shrinks further: to stay whole, and then to keep the parts that
    /// tell it from the others. If none is enough, it is cut at the middle one.
    private static let ownShares: [CGFloat] = [0.85, 0.7, 0.55]
    /// Titles grow by this factor on a page whose cards are all at least so large.
    private static let largeCard: (size: CGSize, factor: CGFloat) = (CGSize(width: 240, height: 130), 1.12)
    /// An instrument's card has a line of title for each so many units of its height.
    private static let heightPerLine: CGFloat = 38

    private let contents: Contents
    private let cells: [PlacedCell]
    /// For each cell that has a title, all of it on one line.
    private let rows: [TextRow?]
    private var size: CGFloat = Card.titleSize
    /// How the last title of each family was shortened. The next is tried so first, which spares it the search, and
    /// makes the two look alike.
    private var shortenings: [TitleTree.Versions.Family: (width: CGFloat, lines: Int, share: CGFloat, version: Int)] =
        [:]

    init(for cells: [PlacedCell], of contents: Contents) {
        self.contents = contents
        self.cells = cells
        rows = cells.map { Self.row(for: $0.cell, in: contents.dashboard) }
        let titled = zip(cells, rows).compactMap { placed, row in row.map { (placed: placed, row: $0) } }
        let areLarge = titled.allSatisfy { placed, _ in
            placed.cell.item.kind == .chart && placed.frame.width >= Self.largeCard.size.width
                && placed.frame.height >= Self.largeCard.size.height
        }
        if areLarge { size *= Self.largeCard.factor }
        size *= titled.reduce(1) { share, title in
            let fitting = contents.innerWidth(of: title.placed.frame.width) * Card.fill / title.row.withSize(size).width
            return min(share, fitting < Self.smallestShare ? Self.wrappedShare : fitting)
        }
    }

    /// The room that a title of so many lines takes, with the space under it.
    func height(lines: Int) -> CGFloat {
        guard lines > 0 else { return 0 }
        let first = min(size / Card.titleSize * Card.titleHeight, Card.titleHeight)
        return first + CGFloat(lines - 1) * size * Self.leading
    }

    /// The title of the cell at `index`.
    func title(at index: Int) -> Title {
        guard let row = rows[index]?.withSize(size) else { return Title() }
        let placed = cells[index]
        let width = contents.innerWidth(of: placed.frame.width)
        guard row.width > width, !row.text.isEmpty else { return Title(lines: [row]) }
        let (text, isShortened) = fit(row, width: width, lines: mostLines(in: placed))
        return Title(lines: text.rows.filter { $0.width <= placed.frame.width }, isShortened: isShortened)
    }

    private func fit(_ row: TextRow, width: CGFloat, lines: Int) -> (text: FittedText, isShortened: Bool) {
        // A line is measured with its break marks and drawn without them, which may kern a little wider.
        let fitter = TextFitter(width: width * 0.99, breaksNames: true)
        let whole =
            fitter.whole(row, by: .wrap(lines: lines, splitsWords: false))
            ?? fitter.whole(row, by: .wrap(lines: lines, at: Self.ownShares[0]))
        if let whole { return (whole, false) }
        let versions = contents.titles.versions(of: row.text)
        func version(_ index: Int) -> TextRow { row.withWords(TextLine(versions.text(index), font: row.words.font)) }
        if let last = shortenings[versions.family], abs(last.width - width) < TextFitter.tolerance, last.lines == lines,
            let text = fitter.whole(version(last.version), by: .wrap(lines: lines, at: last.share))
        {
            return (text, true)
        }
        for share in Self.ownShares {
            let found = fitter.firstWhole(of: versions.count, by: .wrap(lines: lines, at: share), version: version)
            guard let found else { continue }
            if found.index > 0 { shortenings[versions.family] = (width, lines, share, found.index) }
            return (found.text, found.index > 0)
        }
        return (fitter.fit(version(versions.count - 1), by: [.wrap(lines: lines, at: Self.ownShares[1])]), true)
    }

    private func mostLines(in placed: PlacedCell) -> Int {
        guard placed.cell.item.isInstrument else {
            return Card.titleLines(length: placed.cell.item.titleLength, width: placed.frame.width)
        }
        return Int((placed.frame.height / Self.heightPerLine).clamped(1, Card.mostTitleLines))
    }

    private static func row(for cell: RowGroup.Cell, in dashboard: Dashboard) -> TextRow? {
        let tile = dashboard.tiles[cell.item.index]
        var label = dashboard.title(of: tile)
        if cell.isContinued, let text = label.text { label.text = dashboard.vocabulary[.continued, ["heading": text]] }
        guard !label.isEmpty else { return nil }
        let spans = GaugeText(label, size: Card.titleSize, weight: .semibold).spans
        return TextRow(spans, size: Card.titleSize, theme: dashboard.theme(of: tile))
    }
}
