/// The ticks, tracks and text that further text must stay clear of.
struct Obstacles: Sendable {
    /// A line with some thickness.
    private struct Bar {
        let start, end: CGPoint
        let radius: CGFloat
        let isTick: Bool
    }

    private var bars: [Bar] = []
    private var boxes: [Bounds] = []
    /// The text among them, which needles must not strike out.
    private(set) var texts: [Bounds] = []

    var byteCount: Int { (bars.count + boxes.count + texts.count) * 48 }

    /// Only the text and ticks. An author may mean text to lie on a rail or across a ring, but never on these.
    var firm: Obstacles { Obstacles(bars: bars.filter(\.isTick), boxes: [], texts: texts) }

    mutating func add(_ box: Bounds) { if !box.isEmpty { boxes.append(box) } }
    mutating func add(text box: Bounds) { if !box.isEmpty { texts.append(box) } }

    mutating func add(from start: CGPoint, to end: CGPoint, width: CGFloat, isTick: Bool = false) {
        bars.append(Bar(start: start, end: end, radius: width / 2, isTick: isTick))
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
        var isClear = true
        forEachSpan(top: box.minY, bottom: box.maxY) { if $0 < box.maxX, box.minX < $1 { isClear = false } }
        return isClear
    }

    /// The widest part of `box` that is free and holds `x`; nil if `x` itself is taken.
    func freeSpan(in box: Bounds, around x: CGFloat) -> Bounds? {
        var free = box
        forEachSpan(top: box.minY, bottom: box.maxY) { left, right in
            if (left + right) / 2 < x { free.minX = max(free.minX, right) } else { free.maxX = min(free.maxX, left) }
        }
        return free.minX <= x && x <= free.maxX ? free : nil
    }

    /// Calls `body` with the left and right of whatever reaches between `top` and `bottom`.
    private func forEachSpan(top: CGFloat, bottom: CGFloat, _ body: (CGFloat, CGFloat) -> Void) {
        for box in boxes where box.minY < bottom && top < box.maxY { body(box.minX, box.maxX) }
        for box in texts where box.minY < bottom && top < box.maxY { body(box.minX, box.maxX) }
        for bar in bars {
            let high = bar.start.y < bar.end.y ? bar.start : bar.end
            let low = bar.start.y < bar.end.y ? bar.end : bar.start
            let gap = max(high.y - bottom, top - low.y, 0)
            guard gap < bar.radius else { continue }
            // Only the round tip of a bar that ends outside the rows reaches into them.
            let reach = (bar.radius * bar.radius - gap * gap).squareRoot()
            let isLevel = low.y - high.y < 1e-9
            func x(at y: CGFloat) -> CGFloat {
                high.x + (low.x - high.x) * ((y - high.y) / (low.y - high.y)).clamped(0, 1)
            }
            let first = isLevel ? high.x : x(at: top - bar.radius)
            let last = isLevel ? low.x : x(at: bottom + bar.radius)
            body(min(first, last) - reach, max(first, last) + reach)
        }
    }
}
