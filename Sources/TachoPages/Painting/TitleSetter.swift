/// Sets the titles of a page's cards in one size. They shrink a little, then wrap, and only then lose any words.
struct TitleSetter {
    struct Title {
        let lines: [TextRow]
        let theme: Theme
        var isShortened: Bool = false

        /// Draws from the top of `box`, and smaller if that is too low for it.
        func draw(in box: CGRect, context: DrawingContext) {
            guard let first = lines.first else { return }
            let shrink = min(box.height / (first.size * (1 + TitleSetter.leading * CGFloat(lines.count - 1))), 1)
            context.withSavedGState {
                context.translateBy(x: first.isRightToLeft ? box.maxX : box.minX, y: box.minY)
                context.scaleBy(x: shrink, y: shrink)
                for (index, line) in lines.enumerated() {
                    let y = line.size * (TitleSetter.ascent + TitleSetter.leading * CGFloat(index))
                    line.draw(at: CGPoint(x: first.isRightToLeft ? -line.width : 0, y: y), theme: theme, in: context)
                }
            }
            guard isShortened else { return }
            context.warn(
                .note(key: "label", "the title is too long for its tile, and is shortened", hint: "use fewer columns"))
        }
    }

    private static let ascent: CGFloat = 0.76
    private static let leading: CGFloat = 1.2
    /// A title that would have to be a smaller share of its size than this wraps instead, at ``wrappedShare``.
    private static let smallestShare: CGFloat = 0.76
    private static let wrappedShare: CGFloat = 0.82
    /// Titles grow by this factor on a page whose cards are all at least so large.
    private static let largeCard: (size: CGSize, factor: CGFloat) = (CGSize(width: 240, height: 130), 1.12)
    /// An icon and the space after it, as a share of the size.
    private static let iconWidth: CGFloat = 1.4

    private let contents: Contents
    private var size: CGFloat = Card.titleSize

    init(for cells: [PlacedCell], of contents: Contents) {
        self.contents = contents
        let titled = cells.filter { !label(of: $0).isEmpty }
        let areLarge = titled.allSatisfy {
            $0.cell.item.kind == .chart && $0.frame.width >= Self.largeCard.size.width
                && $0.frame.height >= Self.largeCard.size.height
        }
        if areLarge { size *= Self.largeCard.factor }
        size *= titled.reduce(1) { share, placed in
            let fitting = width(of: placed) * 0.999 / row(label(of: placed), size: size, theme: theme(of: placed)).width
            return min(share, fitting < Self.smallestShare ? Self.wrappedShare : fitting)
        }
    }

    /// The room that a title of so many lines takes, with the space under it.
    func height(lines: Int) -> CGFloat {
        guard lines > 0 else { return 0 }
        return min(size / Card.titleSize * Card.titleHeight, Card.titleHeight) + CGFloat(lines - 1) * size
            * Self.leading
    }

    func title(of placed: PlacedCell) -> Title {
        let label = label(of: placed)
        let theme = theme(of: placed)
        guard !label.isEmpty else { return Title(lines: [], theme: theme) }
        let whole = row(label, size: size, theme: theme)
        guard whole.width > width(of: placed), let text = label.text else { return Title(lines: [whole], theme: theme) }

        let font = TextRow.font(for: GaugeText(label, size: size, weight: .semibold).spans[0], size: size, theme: theme)
        let room = width(of: placed) - (label.icon == nil ? 0 : size * Self.iconWidth)
        let wrapped = contents.titles.wrap(text, font: font, width: room, lines: mostLines(in: placed))
        let lines = wrapped.lines.enumerated().map { index, line in
            row(
                GaugeLabel(line, icon: index == 0 ? label.icon : nil, color: label.color), size: wrapped.size,
                theme: theme)
        }
        return Title(
            lines: lines.filter { $0.width <= placed.frame.width }, theme: theme, isShortened: wrapped.isShortened)
    }

    private func mostLines(in placed: PlacedCell) -> Int {
        guard placed.cell.item.isInstrument else {
            return Card.titleLines(length: placed.cell.item.titleLength, width: placed.frame.width)
        }
        return Int((placed.frame.height / 38).clamped(1, 3))
    }

    private func label(of placed: PlacedCell) -> GaugeLabel {
        let dashboard = contents.dashboard
        var label = dashboard.title(of: dashboard.tiles[placed.cell.item.index])
        if placed.cell.isContinued, let text = label.text {
            label.text = dashboard.vocabulary[.continued, ["heading": text]]
        }
        return label
    }

    private func theme(of placed: PlacedCell) -> Theme {
        contents.dashboard.theme(of: contents.dashboard.tiles[placed.cell.item.index])
    }

    private func width(of placed: PlacedCell) -> CGFloat {
        placed.frame.width - 2 * Card.sidePadding(width: placed.frame.width, isDrawn: contents.dashboard.hasCards)
    }

    private func row(_ label: GaugeLabel, size: CGFloat, theme: Theme) -> TextRow {
        TextRow(GaugeText(label, size: size, weight: .semibold).spans, size: size, theme: theme)
    }
}
