/// The ticks, tracks and text that further text must stay clear of.
struct Obstacles: Sendable {
    /// A line with some thickness.
    private struct Bar {
        let start, end: CGPoint
        let radius: CGFloat
    }

    private var bars: [Bar] = []
    private var boxes: [Bounds] = []

    var byteCount: Int { (bars.count + boxes.count) * 48 }

    mutating func add(_ box: Bounds) { if !box.isEmpty { boxes.append(box) } }
    mutating func add(from start: CGPoint, to end: CGPoint, width: CGFloat) {
        bars.append(Bar(start: start, end: end, radius: width / 2))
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
        for bar in bars {
            let (high, low) = bar.start.y < bar.end.y ? (bar.start, bar.end) : (bar.end, bar.start)
            let gap = max(high.y - bottom, top - low.y, 0)
            guard gap < bar.radius else { continue }
            // Only the round tip of a bar that ends outside the rows reaches into them.
            let reach = (bar.radius * bar.radius - gap * gap).squareRoot()
            func x(at y: CGFloat) -> CGFloat {
                high.x + (low.x - high.x) * ((y - high.y) / (low.y - high.y)).clamped(0, 1)
            }
            let first = x(at: top - bar.radius)
            let last = x(at: bottom + bar.radius)
            body(min(first, last) - reach, max(first, last) + reach)
        }
    }
}
