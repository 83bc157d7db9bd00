// Arcs become Béziers here, so Cairo never sees an angle: it aborts on NaN and hangs on huge ones.
extension Path {
    /// Adds a rectangle as a closed subpath. A null rectangle adds nothing.
    public mutating func addRect(_ rect: CGRect) {
        guard accepts(rect) else { return }
        move(to: CGPoint(x: rect.minX, y: rect.minY))
        addLine(to: CGPoint(x: rect.maxX, y: rect.minY))
        addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
        addLine(to: CGPoint(x: rect.minX, y: rect.maxY))
        closeSubpath()
    }

    /// Adds the ellipse that fits `rect` as a closed subpath.
    public mutating func addEllipse(in rect: CGRect) {
        guard accepts(rect) else { return }
        let ellipse = Transform(a: rect.width / 2, b: 0, c: 0, d: rect.height / 2, tx: rect.midX, ty: rect.midY)
        move(to: CGPoint(x: rect.maxX, y: rect.midY))
        addUnitArc(from: 0, sweep: 2 * .pi, transform: ellipse)
        closeSubpath()
    }

    /// Adds a rectangle with elliptical corners, which are cut down to half its sides.
    public mutating func addRoundedRect(in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat) {
        guard accepts(rect) else { return }
        if cornerWidth.isNaN || cornerHeight.isNaN { isBroken = true }
        let width = cornerWidth.clamped(0, rect.width / 2)
        let height = cornerHeight.clamped(0, rect.height / 2)
        guard width > 0, height > 0 else { return addRect(rect) }
        move(to: CGPoint(x: rect.maxX, y: rect.midY))
        for quarter in 0..<4 {
            let x = quarter == 0 || quarter == 3 ? rect.maxX - width : rect.minX + width
            let y = quarter < 2 ? rect.maxY - height : rect.minY + height
            let corner = Transform(a: width, b: 0, c: 0, d: height, tx: x, ty: y)
            addUnitArc(from: CGFloat(quarter) * .pi / 2, sweep: .pi / 2, transform: corner)
        }
        closeSubpath()
    }

    /// Adds an arc, with a line to its start from any current point.
    ///
    /// Angles are radians from three o'clock. As in `CGContext`, `clockwise: false` increases the angle, which
    /// looks clockwise because y grows downwards. Ends that are a turn or more apart in the arc's direction, or a whole
    /// number of turns against it, give a full circle.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        let turn = 2 * CGFloat.pi
        var sweep = clockwise ? startAngle - endAngle : endAngle - startAngle
        if !sweep.isFinite { isBroken = true }
        if sweep >= turn - 1e-12 {
            sweep = turn
        } else if sweep < 0 {
            // Rounding noise must not turn an empty arc into a full one, nor a full one into an empty one.
            let isWholeTurns = sweep < -1e9 || abs(sweep.remainder(dividingBy: turn)) < 1e-6
            sweep = isWholeTurns ? (sweep > -1 ? 0 : turn) : sweep.truncatingRemainder(dividingBy: turn) + turn
        }
        addRelativeArc(center: center, radius: radius, startAngle: startAngle, delta: clockwise ? -sweep : sweep)
    }

    /// Adds an arc that turns by `delta` radians, at most a full circle, with a line to its start.
    public mutating func addRelativeArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat) {
        guard startAngle.isFinite, delta.isFinite else {
            isBroken = true
            return
        }
        let circle = Transform(a: radius, b: 0, c: 0, d: radius, tx: center.x, ty: center.y)
        let start = startAngle.truncatingRemainder(dividingBy: 2 * .pi)
        addUnitArc(from: start, sweep: delta.clamped(-2 * .pi, 2 * .pi), transform: circle)
    }

    /// Rounds the corner that the current point and the two given points make.
    public mutating func addArc(tangent1End corner: CGPoint, tangent2End end: CGPoint, radius: CGFloat) {
        guard radius.isFinite, end.x.isFinite, end.y.isFinite else {
            isBroken = true
            return
        }
        guard let start = currentPoint, start != corner, end != corner, radius > 0 else { return addLine(to: corner) }
        let incoming = atan2(corner.y - start.y, corner.x - start.x)
        let turn = (atan2(end.y - corner.y, end.x - corner.x) - incoming).remainder(dividingBy: 2 * .pi)
        guard abs(sin(turn)) > 1e-9 else { return addLine(to: corner) }
        let side: CGFloat = turn > 0 ? 1 : -1
        let frame = Transform(translationX: corner.x, y: corner.y).rotated(by: incoming)
        let center = CGPoint(x: -radius * tan(abs(turn) / 2), y: side * radius).applying(frame)
        addRelativeArc(center: center, radius: radius, startAngle: incoming - side * .pi / 2, delta: turn)
    }

    private mutating func addUnitArc(from start: CGFloat, sweep: CGFloat, transform: Transform) {
        let first = CGPoint(x: cos(start), y: sin(start)).applying(transform)
        if currentPoint != first { addLine(to: first) }
        // Eighths of a circle stray by 4 parts in a million: a thirtieth of a pixel on a 16,000 px gauge.
        let count = Int((abs(sweep) / (.pi / 4) - 1e-9).rounded(.up))
        guard count > 0 else { return }
        let step = sweep / CGFloat(count)
        let handle = 4 / 3 * tan(step / 4)
        var from = CGPoint(x: cos(start), y: sin(start))
        for index in 1...count {
            let angle = start + step * CGFloat(index)
            let to = CGPoint(x: cos(angle), y: sin(angle))
            addCurve(
                to: to.applying(transform),
                control1: CGPoint(x: from.x - handle * from.y, y: from.y + handle * from.x).applying(transform),
                control2: CGPoint(x: to.x + handle * to.y, y: to.y - handle * to.x).applying(transform))
            from = to
        }
    }

    private mutating func accepts(_ rect: CGRect) -> Bool {
        if rect.origin.x.isNaN || rect.origin.y.isNaN || rect.size.width.isNaN || rect.size.height.isNaN {
            isBroken = true
        }
        return !rect.isNull && !isBroken
    }
}
