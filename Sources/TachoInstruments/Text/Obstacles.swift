/// The ticks, tracks and text that further text must stay clear of.
struct Obstacles: Sendable {
    /// A line with some thickness and round ends.
    private struct Bar {
        /// The higher end and the lower.
        let high, low: CGPoint
        let radius: CGFloat
        let isTick: Bool

        /// Its left and right between `top` and `bottom`; nil if it does not reach there.
        func span(top: CGFloat, bottom: CGFloat) -> (left: CGFloat, right: CGFloat)? {
            let gap = max(max(high.y - bottom, top - low.y), 0)
            guard gap < radius else { return nil }
            // Only the round tip of a bar that ends outside the rows reaches into them.
            let reach = (radius * radius - gap * gap).squareRoot()
            let isLevel = low.y - high.y < 1e-9
            func x(at y: CGFloat) -> CGFloat {
                high.x + (low.x - high.x) * ((y - high.y) / (low.y - high.y)).clamped(0, 1)
            }
            let first = isLevel ? high.x : x(at: top - radius)
            let last = isLevel ? low.x : x(at: bottom + radius)
            return (min(first, last) - reach, max(first, last) + reach)
        }
    }

    /// Bars that were added together mostly lie together, so a search passes over this many at a time.
    private static let groupSize: Int = 8

    /// How far small text is kept off a readout, as a multiple of its height.
    private static let gapBesideReadout: CGFloat = 1.4

    private var bars: [Bar] = []
    /// The box around each group of bars.
    private var groups: [Bounds] = []
    private var boxes: [Bounds] = []
    /// The text among them, which needles must not strike out.
    private(set) var texts: [Bounds] = []

    var byteCount: Int { (bars.count + groups.count + boxes.count + texts.count) * MemoryLayout<Bar>.stride }

    /// Only the text and ticks. An author may mean text to lie on a rail or across a ring, but never on these.
    var firm: Obstacles {
        var firm = Obstacles()
        firm.texts = texts
        for bar in bars where bar.isTick { firm.add(bar) }
        return firm
    }

    mutating func add(_ box: Bounds) { if !box.isEmpty { boxes.append(box) } }
    mutating func add(text box: Bounds) { if !box.isEmpty { texts.append(box) } }

    mutating func add(from start: CGPoint, to end: CGPoint, width: CGFloat, isTick: Bool = false) {
        let (high, low) = start.y < end.y ? (start, end) : (end, start)
        add(Bar(high: high, low: low, radius: width / 2, isTick: isTick))
    }

    private mutating func add(_ bar: Bar) {
        if bars.count % Self.groupSize == 0 { groups.append(.empty) }
        let line = Bounds(
            minX: min(bar.high.x, bar.low.x), minY: bar.high.y, maxX: max(bar.high.x, bar.low.x), maxY: bar.low.y)
        groups[groups.count - 1] = groups[groups.count - 1].union(line.grown(by: bar.radius))
        bars.append(bar)
    }

    mutating func add(_ track: Track, width: CGFloat, isTick: Bool = false) {
        // Inset, because bars have round ends and a track's are square.
        let inset = track.isClosed ? 0 : (width * 0.25 / track.length).clamped(0, 0.5)
        let points = track.section(from: inset, to: 1 - inset).samples
        for (start, end) in zip(points, points.dropFirst()) { add(from: start, to: end, width: width, isTick: isTick) }
        for end in [0.0, 1] where !track.isClosed {
            add(
                from: track.point(at: end, offset: -width / 2), to: track.point(at: end, offset: width / 2), width: 0.2,
                isTick: isTick)
        }
    }

    func isClear(_ box: Bounds) -> Bool {
        allSpans(near: box) { left, right in !(left < box.maxX && box.minX < right) }
    }

    /// The widest part of `box` that is free and holds `x`; nil if `x` itself is taken.
    ///
    /// Text beside its upper half that is lower than `height` is kept further off, unless that would take `x`.
    func freeSpan(in box: Bounds, around x: CGFloat, shunningTextBelow height: CGFloat = 0) -> Bounds? {
        var free = box
        for text in texts where text.height < height && text.minY < box.middle.y && box.minY < text.maxY {
            let gap = text.height * Self.gapBesideReadout
            if text.minX - gap > x { free.maxX = min(free.maxX, text.minX - gap) }
            if text.maxX + gap < x { free.minX = max(free.minX, text.maxX + gap) }
        }
        let holdsX = allSpans(near: box) { left, right in
            if (left + right) / 2 < x { free.minX = max(free.minX, right) } else { free.maxX = min(free.maxX, left) }
            return free.minX <= x && x <= free.maxX
        }
        return holdsX ? free : nil
    }

    /// Whether `test` holds for the left and right of everything that is level with `box` and may reach into it.
    private func allSpans(near box: Bounds, satisfy test: (CGFloat, CGFloat) -> Bool) -> Bool {
        func passes(_ other: Bounds) -> Bool {
            !(other.minY < box.maxY && box.minY < other.maxY) || test(other.minX, other.maxX)
        }
        guard boxes.allSatisfy(passes), texts.allSatisfy(passes) else { return false }
        for group in groups.indices where groups[group].intersects(box) {
            for index in group * Self.groupSize..<min((group + 1) * Self.groupSize, bars.count) {
                if let (left, right) = bars[index].span(top: box.minY, bottom: box.maxY), !test(left, right) {
                    return false
                }
            }
        }
        return true
    }
}
