extension GaugeCanvas {
    private struct Stack {
        var rows: [(row: TextRow, origin: CGPoint)] = []
        var height: CGFloat = 0
        /// How many texts found room.
        var count: Int = 0
    }

    /// Stacks `texts` in `rect`, clear of ticks and other text. They shrink, wrap and are cut as their room demands;
    /// the last are left out first, and all of them at icon size.
    ///
    /// - Parameters:
    ///   - texts: The lines, from the top.
    ///   - rect: The most room that they may take.
    ///   - alignment: Their place across it.
    ///   - anchor: Their place down it: 0 for the top, 0.5 for the middle, 1 for the bottom.
    /// - Returns: The box around what was drawn, or nil if nothing was.
    @discardableResult
    public func drawTexts(
        _ texts: [GaugeText], in rect: CGRect, alignment: TextAlignment = .center, anchor: CGFloat = 0.5
    ) -> CGRect? {
        let room = Bounds(rect).intersection(Bounds(size: size))
        let wanted = texts.filter { !$0.spans.isEmpty && legible($0.size) != nil }
        guard !room.isEmpty, !wanted.isEmpty else { return nil }
        var best = Stack()
        search: for wraps in wanted.contains(where: { $0.maximumLines > 1 }) ? [true, false] : [false] {
            for shrink: CGFloat in [1, 0.92, 0.84, 0.76, 0.68, 0.6] {
                let stack = arrange(
                    wanted, in: room, alignment: alignment, anchor: anchor, shrink: shrink, wraps: wraps)
                if stack.count > best.count { best = stack }
                if best.count == wanted.count { break search }
            }
        }
        var drawn = Bounds.empty
        for (row, origin) in best.rows {
            draw(row, at: origin)
            drawn = drawn.union(row.ink(at: origin))
        }
        return drawn.isEmpty ? nil : drawn.rect
    }

    func draw(_ row: TextRow, at origin: CGPoint) {
        row.draw(at: origin, theme: theme, in: context)
        obstacles.add(row.ink(at: origin).grown(by: min(row.size * 0.12, 2)))
    }

    /// The width that `text` would like.
    func width(of text: GaugeText) -> CGFloat {
        guard let size = legible(text.size) else { return 0 }
        return ([text.spans] + text.samples).map { TextRow($0, size: size, theme: theme).width }.max() ?? 0
    }

    private func arrange(
        _ texts: [GaugeText], in room: Bounds, alignment: TextAlignment, anchor: CGFloat, shrink: CGFloat, wraps: Bool
    ) -> Stack {
        func stack(expecting height: CGFloat) -> Stack {
            arrange(
                texts, in: room, top: room.minY + max(room.height - height, 0) * anchor.clamped(0, 1),
                alignment: alignment, shrink: shrink, wraps: wraps)
        }
        // The free width depends on the height at which a line stands, and that on how the others wrap.
        let sizes = texts.compactMap { legible($0.size * shrink) }
        let guess = sizes.reduce(0) { $0 + $1 * 1.02 } + sizes.dropFirst().reduce(0) { $0 + $1 * Self.leading }
        let first = stack(expecting: guess)
        if anchor == 0 || (first.count == texts.count && abs(first.height - guess) < 0.01 * guess) { return first }
        let second = stack(expecting: first.count == texts.count ? first.height : room.height)
        guard second.count > first.count else {
            return second.count == first.count && first.count == texts.count ? second : first
        }
        let settled = stack(expecting: second.height)
        return settled.count == second.count ? settled : second
    }

    private static let leading: CGFloat = 0.26

    private func arrange(
        _ texts: [GaugeText], in room: Bounds, top: CGFloat, alignment: TextAlignment, shrink: CGFloat, wraps: Bool
    ) -> Stack {
        let fitter = TextFitter(theme: theme, smallest: smallestText)
        var stack = Stack()
        for text in texts {
            guard let size = legible(text.size * shrink) else { continue }
            let natural = TextRow(text.spans, size: size, theme: theme)
            let share = alignment.share(isRightToLeft: natural.isRightToLeft)
            let y = top + stack.height + (stack.rows.isEmpty ? 0 : size * Self.leading)
            let lineHeight = natural.above + natural.below

            func place(lines: Int, height: CGFloat) -> [(row: TextRow, origin: CGPoint)] {
                // The very top and bottom of a line box are empty, and may pass a curve that the letters clear.
                var rows = room
                rows.minY = y + size * 0.04
                rows.maxY = y + height
                if text.spans[0].isNumber { rows.maxY -= size * 0.12 }
                let x = room.minX + room.width * (share == 0.5 ? 0.5 : 0.2 + 0.6 * share)
                guard var free = obstacles.freeSpan(in: rows, around: x) else { return [] }
                let margin = min(size * 0.2, 3)
                if free.minX > room.minX { free.minX += margin }
                if free.maxX < room.maxX { free.maxX -= margin }
                if share == 0.5, case let half = min(x - free.minX, free.maxX - x) {
                    (free.minX, free.maxX) = (x - half, x + half)
                }
                let fitted = fitter.fit(text, size: size, width: free.width, lines: lines)
                var baseline = y
                return fitted.map { row in
                    // A single line keeps its middle as it shrinks, so that its neighbours stay put.
                    baseline += fitted.count == 1 ? natural.above - (size - row.size) * 0.365 : row.above
                    defer { baseline += row.below + row.size * 0.14 }
                    return (row, CGPoint(x: free.minX + (free.width - row.width) * share, y: baseline))
                }
            }

            var rows = place(lines: 1, height: lineHeight)
            if wraps, text.maximumLines > 1,
                rows.first.map({ $0.row.width / $0.row.size < natural.width / size - 1e-6 }) ?? true
            {
                rows = place(
                    lines: text.maximumLines, height: lineHeight * 0.97 * CGFloat(text.maximumLines.clamped(1, 100)))
            }
            guard let last = rows.last else { continue }
            let bottom = rows.count == 1 ? y + lineHeight : last.origin.y + last.row.below
            guard bottom <= room.maxY + 1e-6,
                rows.allSatisfy({ $0.row.ink.isEmpty || isFree($0.row.ink(at: $0.origin)) })
            else { continue }
            stack.rows += rows
            stack.height = bottom - top
            stack.count += 1
        }
        return stack
    }
}
