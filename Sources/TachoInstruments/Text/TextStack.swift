/// Stands texts one under another in a box, clear of what the canvas holds already.
///
/// It decides how much room each text has. ``ShapedGaugeText`` fits the text to that room.
struct TextStack {
    struct Placement {
        var rows: [PlacedRow] = []
        var height: CGFloat = 0
        /// How many texts found room.
        var count: Int = 0
        /// Whether any of them had to wrap, or to give up a part.
        fileprivate var isShortened: Bool = false
        /// Whether the label ends in an ellipsis.
        fileprivate var cutsLabel: Bool = false
        /// Whether the most pressing small print found room.
        fileprivate var hasFirstNote: Bool = false
        /// How many of the texts that found room are also marked on the scale.
        fileprivate var markedCount: Int = 0

        fileprivate mutating func add(_ placed: [PlacedRow], of line: Line) {
            rows += placed
            count += 1
            if line.isFirstNote { hasFirstNote = true }
            if line.source.isMarkedOnScale { markedCount += 1 }
        }

        var readoutSize: CGFloat { rows.first { $0.row.item == .readout }?.row.size ?? 0 }
        var items: Set<TextLedger.Item> { Set(rows.flatMap { $0.row.items }) }
    }

    /// A text at the size that one attempt gives it.
    fileprivate struct Line {
        let source: ShapedGaugeText
        let natural: TextRow
        let isFirstNote: Bool

        var flow: GaugeText.Flow? { source.text.flow }
    }

    /// The space above a text, and between the lines of one that wraps, as shares of its size.
    private static let spacing: CGFloat = 0.26, wrappedSpacing: CGFloat = 0.14
    /// The shares of their sizes at which all the texts are tried together.
    private static let shares: [CGFloat] = [1, 0.92, 0.84, 0.76, 0.68, 0.6]
    /// Below this share, small print would sooner go to a later box.
    private static let leastSharedShare: CGFloat = 0.9
    /// The texts shrink no further than this for the sake of what the scale marks anyway.
    private static let leastShareForMarked: CGFloat = 0.8
    /// Small print that has more texts than lines shrinks to this share, if one more then has room in a line.
    private static let leastShareInRow: CGFloat = 0.86
    /// A label that must shrink below this share to be whole is cut instead.
    private static let leastLabelShare: CGFloat = 0.55
    /// Where in their box texts are tried, if an essential one has no room at the ``anchor``.
    private static let otherAnchors: [CGFloat] = [1, 0]
    /// There they have at most this share of their size, so as not to touch what they moved away from.
    private static let movedShare: CGFloat = 0.76
    /// Text that is lower than this share of a readout's size would be taken for its exponent, if it stood close by.
    private static let exponentShare: CGFloat = 0.27
    /// No box lists more needles than this.
    private static let longestLegend: Int = 16

    let canvas: GaugeCanvas
    var room: Bounds
    var alignment: TextAlignment = .center
    var anchor: CGFloat = 0.5
    /// Whether a later box takes what this one has no room for, so that it need not squeeze or count it.
    var overflows: Bool = false
    var largestShare: CGFloat = 1

    /// The texts shrink, wrap and are cut as their room demands, and the last are left out first.
    func place(_ texts: [GaugeText]) -> Placement {
        let wanted = texts.filter { !$0.spans.isEmpty && canvas.legible($0.size) != nil }
        canvas.ask(for: texts)
        guard !room.isEmpty, !wanted.isEmpty else { return Placement() }
        canvas.ledger.offer(wanted)
        let legend = wanted.flatMap { $0.spans.compactMap { $0.item?.legendIndex } }
        return legend.isEmpty ? fit(wanted) : aligningLegend(in: fit(wanted, legend: Set(legend).sorted()))
    }

    /// A legend that has no room for all its needles ends with a count of the rest.
    private func fit(_ texts: [GaugeText], legend: [Int]) -> Placement {
        let whole = fit(legend.count > Self.longestLegend ? shortening(texts, from: legend[Self.longestLegend]) : texts)
        let listed = whole.items.count { $0.legendIndex != nil }
        guard !overflows, listed < legend.count else { return whole }
        for kept in (0...listed).reversed() {
            let counted = fit(shortening(texts, from: legend[kept], counting: legend.count - kept))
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

    /// Stands the dots of a centred legend one above another, if there is room.
    private func aligningLegend(in placement: Placement) -> Placement {
        let entries = placement.rows.indices.filter { placement.rows[$0].row.item?.legendIndex != nil }
        let isColumn = Set(entries.map { placement.rows[$0].origin.y }).count == entries.count
        guard alignment == .center, isColumn, let left = entries.map({ placement.rows[$0].origin.x }).min() else {
            return placement
        }
        var aligned = placement
        for index in entries {
            aligned.rows[index] = PlacedRow(
                placement.rows[index].row, at: CGPoint(x: left, y: placement.rows[index].origin.y))
        }
        return entries.allSatisfy { canvas.isFree(aligned.rows[$0].ink) } ? aligned : placement
    }

    private func fit(_ texts: [GaugeText]) -> Placement {
        var placement = largest(of: texts)
        // What is in the way at one height may leave room at another.
        for other in Self.otherAnchors where other != anchor && placement.lacksEssential(of: texts) {
            var moved = self
            moved.anchor = other
            moved.largestShare = Self.movedShare
            if case let trial = moved.largest(of: texts), trial.rank() > placement.rank() { placement = trial }
        }
        if placement.count < texts.count || placement.isShortened { canvas.ledger.noteLoss() }
        return placement
    }

    /// The largest size at which all the texts have room; failing that, the attempt that shows the most.
    private func largest(of texts: [GaugeText]) -> Placement {
        let all = texts.map { ShapedGaugeText($0, theme: canvas.theme) }
        let firstNote = all.first { !$0.isEssential }
        let needed = all.count { !$0.isMarkedOnScale }
        var best = Placement()
        for wraps in texts.contains(where: { $0.maximumLines > 1 }) ? [true, false] : [false] {
            for share in Self.shares where share <= largestShare {
                let isSmall = share < Self.leastShareForMarked
                if isSmall, best.count - best.markedCount == needed, !best.rows.isEmpty { return best }
                let isSqueezed = overflows && share < Self.leastSharedShare
                let tried = isSqueezed ? all.filter(\.isEssential) : all
                let lines = tried.compactMap { text in
                    canvas.legible(text.text.size * share).map {
                        Line(source: text, natural: text.row.withSize($0), isFirstNote: text === firstNote)
                    }
                }
                let stack = anchored(lines, wanted: tried.count, wraps: wraps)
                if stack.count == all.count, !stack.cutsLabel || !mayHoldLabel(among: all) { return stack }
                if stack.rank(countingMarked: !isSmall) > best.rank(countingMarked: !isSmall) { best = stack }
                if isSqueezed, stack.count == tried.count { return best }
            }
            if best.count == all.count { break }
        }
        return best
    }

    /// Whether the label is short enough that it is worth trying smaller sizes to show it whole.
    private func mayHoldLabel(among texts: [ShapedGaugeText]) -> Bool {
        guard let label = texts.first(where: { $0.row.item == .label }) else { return true }
        let least = max(label.row.size * Self.leastLabelShare, canvas.smallestText)
        return label.row.width * least / label.row.size <= room.width * CGFloat(label.text.maximumLines)
    }

    /// The lines at their ``anchor``. The free width depends on the height at which a line stands, and that depends on
    /// how the others wrap, so a wrong guess at the stack's height is corrected up to twice.
    private func anchored(_ lines: [Line], wanted: Int, wraps: Bool) -> Placement {
        func stack(expecting height: CGFloat) -> Placement {
            stacked(lines, top: room.minY + max(room.height - height, 0) * anchor.clamped(0, 1), wraps: wraps)
        }
        var expected = min(guessedHeight(of: lines), room.height)
        var best = stack(expecting: expected)
        guard anchor > 0 else { return best }
        if best.count < wanted || best.cutsLabel, expected < room.height, case let high = stack(expecting: room.height),
            high.rank() > best.rank()
        {
            (best, expected) = (high, room.height)
        }
        guard abs(best.height - expected) > expected / 100 else { return best }
        let settled = stack(expecting: best.height)
        return settled.rank() >= best.rank() ? settled : best
    }

    /// The height of the lines if none wraps, and a flow takes all the lines that it may.
    private func guessedHeight(of lines: [Line]) -> CGFloat {
        var height: CGFloat = 0
        var inFlow = 0
        for (index, line) in lines.enumerated() {
            inFlow = index > 0 && line.flow == lines[index - 1].flow ? inFlow + 1 : 0
            guard inFlow < line.flow?.lines ?? .max else { continue }
            height += line.natural.above + line.natural.below + (index > 0 ? line.natural.size * Self.spacing : 0)
        }
        return height
    }

    /// The lines from `top` down, without those that have no room.
    private func stacked(_ lines: [Line], top: CGFloat, wraps: Bool) -> Placement {
        var stack = Placement()
        var waiting = lines[...]
        var flow: GaugeText.Flow?
        var linesLeft = Int.max
        while let line = waiting.popFirst() {
            if line.flow != flow { (flow, linesLeft) = (line.flow, line.flow?.lines ?? .max) }
            let natural = line.natural
            let y = top + stack.height + (stack.rows.isEmpty ? 0 : natural.size * Self.spacing)
            guard linesLeft > 0, y + natural.above + natural.below <= room.maxY + TextFitter.tolerance else { continue }
            if flow != nil, case let run = [line] + waiting.prefix(while: { $0.flow == flow }),
                case let rows = sideBySide(run, at: y, shrinks: run.count > linesLeft), !rows.isEmpty
            {
                for (row, line) in zip(rows, run) { stack.add([row], of: line) }
                stack.height = y + natural.above + natural.below - top
                waiting = waiting.dropFirst(rows.count - 1)
                linesLeft -= 1
                continue
            }
            var rows = place(line, at: y, lines: 1)
            let isWhole = rows.first.map {
                $0.row.width / $0.row.size >= natural.width / natural.size - TextFitter.tolerance
            }
            let mostLines = wraps ? min(line.source.text.maximumLines, linesLeft) : 1
            if mostLines > 1, isWhole != true { rows = place(line, at: y, lines: mostLines) }
            guard let last = rows.last else { continue }
            let isCut = isWhole != true && last.row.text.hasSuffix("…")
            // A later box may have room for the whole of it, and the scale says more than half a note does.
            if isCut, (overflows && !line.source.isEssential) || line.source.isMarkedOnScale { continue }
            let bottom = rows.count == 1 ? y + natural.above + natural.below : last.origin.y + last.row.below
            guard bottom <= room.maxY + TextFitter.tolerance,
                rows.allSatisfy({ $0.row.ink.isEmpty || canvas.isFree($0.ink) })
            else { continue }
            stack.add(rows, of: line)
            stack.height = bottom - top
            linesLeft -= rows.count
            if isWhole != true { stack.isShortened = true }
            if isCut, natural.item == .label { stack.cutsLabel = true }
        }
        return stack
    }

    /// As many of `run` as have room in one line below `y`; none unless that is at least two.
    private func sideBySide(_ run: [Line], at y: CGFloat, shrinks: Bool) -> [PlacedRow] {
        let first = run[0].natural
        let share = alignment.share(isRightToLeft: first.isRightToLeft)
        let strip = Bounds(minX: room.minX, minY: y, maxX: room.maxX, maxY: y + first.above + first.below)
        guard run.count > 1, var free = freeSpan(in: strip, share: share, size: first.size, shunning: 0) else {
            return []
        }
        // A number close by would seem to be one more of them.
        if share == 0.5, free.width < room.width {
            (free.minX, free.maxX) = (free.minX + first.size * 0.6, free.maxX - first.size * 0.6)
        }
        let least = shrinks ? max(Self.leastShareInRow, canvas.smallestText / first.size) : 1
        let gap = first.size * GaugeText.gapInRow
        var width = -gap
        var count = 0
        for line in run {
            guard (width + gap + line.natural.width) * least <= free.width, line.natural.hasPlate == first.hasPlate
            else { break }
            width += gap + line.natural.width
            count += 1
        }
        guard count > 1 else { return [] }
        let shrink = min(free.width / width, 1)
        var x = free.minX + (free.width - width * shrink) * share
        let baseline = y + first.above - first.size * (1 - shrink) * TextRow.middle
        let rows = run.prefix(count).map { line in
            defer { x += (line.natural.width + gap) * shrink }
            return PlacedRow(line.natural.withSize(line.natural.size * shrink), at: CGPoint(x: x, y: baseline))
        }
        return rows.allSatisfy { canvas.isFree($0.ink) } ? rows : []
    }

    /// One text below `y`, fitted to the width that is free over the height of so many lines.
    private func place(_ line: Line, at y: CGFloat, lines: Int) -> [PlacedRow] {
        // The very top of a line box is empty, and may pass a curve that the letters clear.
        let emptyTop: CGFloat = 0.04
        // The lines of a wrapped text are a little smaller, and have space between them.
        let wrappedLineHeight: CGFloat = 0.97
        let natural = line.natural
        let share = alignment.share(isRightToLeft: natural.isRightToLeft)
        var strip = room
        strip.minY = y + (natural.hasPlate ? 0 : natural.size * emptyTop)
        strip.maxY =
            y + (natural.above + natural.below) * (lines > 1 ? wrappedLineHeight * CGFloat(min(lines, 100)) : 1)
        let smallPrint = natural.item == .readout && !natural.hasPlate ? line.source.text.size * Self.exponentShare : 0
        guard let free = freeSpan(in: strip, share: share, size: natural.size, shunning: smallPrint) else { return [] }
        let fitted = line.source.fitted(
            size: natural.size, smallest: canvas.smallestText, width: free.width, lines: lines)
        var baseline = y
        return fitted.map { row in
            // A single line keeps its middle as it shrinks, so that its neighbours stay put.
            baseline += fitted.count == 1 ? natural.above - (natural.size - row.size) * TextRow.middle : row.above
            defer { baseline += row.below + row.size * Self.wrappedSpacing }
            return PlacedRow(row, at: CGPoint(x: free.minX + (free.width - row.width) * share, y: baseline))
        }
    }

    /// The free part of `strip` about the point that text is aligned on, with a margin against any obstacle.
    private func freeSpan(in strip: Bounds, share: CGFloat, size: CGFloat, shunning smallPrint: CGFloat) -> Bounds? {
        let margin = min(size * 0.2, 3)
        // The far end of a line may run into other text, and must not seem to belong to it.
        let farMargin = margin * 2.5
        // Just inside the box, so that an obstacle that only touches its side does not block it.
        let x = room.minX + room.width * share.clamped(0.02, 0.98)
        guard var free = canvas.obstacles.freeSpan(in: strip, around: x, shunningTextBelow: smallPrint) else {
            return nil
        }
        if free.minX > room.minX { free.minX += share == 1 ? farMargin : margin }
        if free.maxX < room.maxX { free.maxX -= share == 0 ? farMargin : margin }
        guard share == 0.5 else { return free }
        let half = min(x - free.minX, free.maxX - x)
        free.minX = x - half
        free.maxX = x + half
        return free
    }
}

extension TextStack.Placement {
    fileprivate func lacksEssential(of texts: [GaugeText]) -> Bool {
        count < texts.count
            && texts.contains { text in
                let item = text.spans.first?.item
                return item?.isEssential == true && !rows.contains { $0.row.item == item }
            }
    }

    /// A readout counts before all else, and then a label: no number of notes makes up for either. A label is cut for
    /// the most pressing note, and for no other.
    fileprivate func rank(countingMarked: Bool = true) -> (Int, Int, Int, Int, Int) {
        func has(_ item: TextLedger.Item) -> Int { rows.contains { $0.row.item == item } ? 1 : 0 }
        return (
            has(.readout), has(.label), hasFirstNote ? 1 : 0, cutsLabel ? 0 : 1,
            count - (countingMarked ? 0 : markedCount)
        )
    }
}

extension ShapedGaugeText {
    fileprivate var isEssential: Bool { row.item?.isEssential ?? true }
    /// A target that was missed has an icon, and says more than its mark does.
    fileprivate var isMarkedOnScale: Bool {
        row.item == .range || (row.item == .note(.target) && text.spans[0].icon == nil)
    }
}

extension TextLedger.Item {
    /// Whether no later box would take it.
    fileprivate var isEssential: Bool {
        switch self {
        case .note, .legend, .range: false
        default: true
        }
    }
}
