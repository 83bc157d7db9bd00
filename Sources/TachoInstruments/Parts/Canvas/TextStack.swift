/// Stands texts one under another in a box, clear of what the canvas holds already.
struct TextStack {
    struct Placement {
        var rows: [PlacedRow] = []
        var height: CGFloat = 0
        /// How many texts found room.
        var count: Int = 0

        var readoutSize: CGFloat { rows.first { $0.row.items.first == .readout }?.row.size ?? 0 }
        var items: Set<TextLedger.Item> { Set(rows.flatMap(\.row.items)) }
    }

    private static let leading: CGFloat = 0.26
    private static let shrinks: [CGFloat] = [1, 0.92, 0.84, 0.76, 0.68, 0.6]
    /// No box lists more needles than this.
    private static let longestLegend: Int = 16

    let canvas: GaugeCanvas
    var room: Bounds
    var alignment: TextAlignment = .center
    var anchor: CGFloat = 0.5
    /// Whether a later box takes what this one has no room for, so that it need not squeeze or count it.
    var overflows: Bool = false

    /// The texts shrink, wrap and are cut as their room demands, and the last are left out first.
    func place(_ texts: [GaugeText]) -> Placement {
        var placement = list(texts)
        // The dots of a centred legend stand one above another.
        let legend = placement.rows.indices.filter { placement.rows[$0].row.items.first?.legendIndex != nil }
        guard alignment == .center, legend.count > 1, let left = legend.map({ placement.rows[$0].origin.x }).min()
        else {
            return placement
        }
        let moved = legend.map {
            PlacedRow(placement.rows[$0].row, at: CGPoint(x: left, y: placement.rows[$0].origin.y))
        }
        guard moved.allSatisfy({ canvas.isFree($0.ink) }) else { return placement }
        for (index, row) in zip(legend, moved) { placement.rows[index] = row }
        return placement
    }

    /// A legend that has no room for all its needles ends with a count of the rest.
    private func list(_ texts: [GaugeText]) -> Placement {
        let wanted = texts.filter { !$0.spans.isEmpty && canvas.legible($0.size) != nil }
        // A label or caption is missed even where it would be too small to read.
        if !canvas.isIcon { canvas.ledger.offer(texts) { $0 == .label || $0 == .note(.caption) } }
        guard !room.isEmpty, !wanted.isEmpty else { return Placement() }
        canvas.ledger.offer(wanted)
        let legend = Set(wanted.flatMap { $0.spans.compactMap { $0.item?.legendIndex } }).sorted()
        let whole = fit(
            legend.count > Self.longestLegend ? shortening(wanted, from: legend[Self.longestLegend]) : wanted)
        let listed = whole.items.count { $0.legendIndex != nil }
        guard !overflows, listed < legend.count else { return whole }
        for kept in (0...listed).reversed() {
            let counted = fit(shortening(wanted, from: legend[kept], counting: legend.count - kept))
            let items = counted.items
            if items.contains(.more), items.count(where: { $0.legendIndex != nil }) == kept { return counted }
        }
        return whole
    }

    /// The texts without the legend from the needle `first` on, and with a count of those in its place.
    private func shortening(_ texts: [GaugeText], from first: Int, counting count: Int? = nil) -> [GaugeText] {
        var words = count.map(canvas.face.words.more)
        return texts.compactMap { text in
            var shorter = text
            shorter.spans = text.spans.compactMap { span in
                guard let index = span.item?.legendIndex, index >= first else { return span }
                defer { words = nil }
                return words.map {
                    GaugeText.Span(text: $0, color: span.color, gap: span.gap, isNumber: true, item: .more)
                }
            }
            return shorter.spans.isEmpty ? nil : shorter
        }
    }

    private func fit(_ texts: [GaugeText]) -> Placement {
        var best = Placement()
        for wraps in texts.contains(where: { $0.maximumLines > 1 }) ? [true, false] : [false] {
            for shrink in Self.shrinks {
                let isSqueezed = overflows && shrink < 0.9
                let stack = arrange(isSqueezed ? texts.filter(\.isEssential) : texts, shrink: shrink, wraps: wraps)
                if stack.rank > best.rank { best = stack }
                if best.count == texts.count { return best }
                if isSqueezed, stack.count == texts.count(where: \.isEssential) { return best }
            }
        }
        return best
    }

    private func arrange(_ texts: [GaugeText], shrink: CGFloat, wraps: Bool) -> Placement {
        func stack(expecting height: CGFloat) -> Placement {
            let top = room.minY + max(room.height - height, 0) * anchor.clamped(0, 1)
            return arrange(texts, top: top, shrink: shrink, wraps: wraps)
        }
        // The free width depends on the height at which a line stands, and that on how the others wrap.
        let rows = texts.compactMap { text in
            canvas.legible(text.size * shrink).map { TextRow(text.spans, size: $0, theme: canvas.theme) }
        }
        let guess =
            rows.reduce(0) { $0 + $1.above + $1.below } + rows.dropFirst().reduce(0) { $0 + $1.size * Self.leading }
        let first = stack(expecting: guess)
        if anchor == 0 || (first.count == texts.count && abs(first.height - guess) < 0.01 * guess) { return first }
        let second = stack(expecting: first.count == texts.count ? first.height : room.height)
        guard second.count > first.count else {
            return second.count == first.count && first.count == texts.count ? second : first
        }
        let settled = stack(expecting: second.height)
        return settled.count == second.count ? settled : second
    }

    private func arrange(_ texts: [GaugeText], top: CGFloat, shrink: CGFloat, wraps: Bool) -> Placement {
        var stack = Placement()
        for text in texts {
            guard let size = canvas.legible(text.size * shrink) else { continue }
            let natural = TextRow(text.spans, size: size, theme: canvas.theme)
            let y = top + stack.height + (stack.rows.isEmpty ? 0 : size * Self.leading)
            var rows = place(text, natural: natural, at: y, lines: 1)
            let isCut = rows.first.map { $0.row.width / $0.row.size < natural.width / size - 1e-6 } ?? true
            if wraps, text.maximumLines > 1, isCut {
                rows = place(text, natural: natural, at: y, lines: text.maximumLines)
            }
            guard let last = rows.last else { continue }
            // A later box may have room for the whole of it.
            if overflows, !text.isEssential, last.row.text.hasSuffix("…") { continue }
            let bottom = rows.count == 1 ? y + natural.above + natural.below : last.origin.y + last.row.below
            guard bottom <= room.maxY + 1e-6, rows.allSatisfy({ $0.row.ink.isEmpty || canvas.isFree($0.ink) }) else {
                continue
            }
            stack.rows += rows
            stack.height = bottom - top
            stack.count += 1
        }
        return stack
    }

    private func place(_ text: GaugeText, natural: TextRow, at y: CGFloat, lines: Int) -> [PlacedRow] {
        let share = alignment.share(isRightToLeft: natural.isRightToLeft)
        let height = (natural.above + natural.below) * (lines > 1 ? 0.97 * CGFloat(lines.clamped(1, 100)) : 1)
        // The very top of a line box is empty, and may pass a curve that the letters clear.
        var strip = room
        strip.minY = y + (natural.hasPlate ? 0 : natural.size * 0.04)
        strip.maxY = y + height
        guard let free = freeSpan(in: strip, share: share, margin: min(natural.size * 0.2, 3)) else { return [] }
        let fitter = TextFitter(theme: canvas.theme, smallest: canvas.smallestText)
        let fitted = fitter.fit(text, size: natural.size, width: free.width, lines: lines)
        var baseline = y
        return fitted.map { row in
            // A single line keeps its middle as it shrinks, so that its neighbours stay put.
            baseline += fitted.count == 1 ? natural.above - (natural.size - row.size) * TextRow.middle : row.above
            defer { baseline += row.below + row.size * 0.14 }
            return PlacedRow(row, at: CGPoint(x: free.minX + (free.width - row.width) * share, y: baseline))
        }
    }

    private func freeSpan(in strip: Bounds, share: CGFloat, margin: CGFloat) -> Bounds? {
        let x = room.minX + room.width * (share == 0.5 ? 0.5 : 0.02 + 0.96 * share)
        guard var free = canvas.obstacles.freeSpan(in: strip, around: x) else { return nil }
        if free.minX > room.minX { free.minX += margin * (share == 1 ? 2.5 : 1) }
        if free.maxX < room.maxX { free.maxX -= margin * (share == 0 ? 2.5 : 1) }
        guard share == 0.5 else { return free }
        let half = min(x - free.minX, free.maxX - x)
        free.minX = x - half
        free.maxX = x + half
        return free
    }
}

extension TextStack.Placement {
    /// No number of notes makes up for a readout or a label.
    fileprivate var rank: Int {
        let items = items
        return count + (items.contains(.readout) ? 1000 : 0) + (items.contains(.label) ? 100 : 0)
    }
}

extension GaugeText {
    /// Whether no later box would take it.
    fileprivate var isEssential: Bool {
        switch spans.first?.item {
        case .note, .legend, .range: false
        default: true
        }
    }
}
