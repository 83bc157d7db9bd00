extension DrawingContext {
    /// A copy of the pending path in the current coordinates, or nil if it is empty.
    public var path: Path? { pending.isEmpty ? nil : pending.applying(ctm.inverted()) }
    /// Whether there is no pending path.
    public var isPathEmpty: Bool { pending.isEmpty }
    /// Where the pending path ends, or zero if it is empty.
    public var currentPointOfPath: CGPoint { pending.currentPoint?.applying(ctm.inverted()) ?? .zero }

    /// The smallest rectangle around the pending path, in the current coordinates; null if it is empty.
    public var boundingBoxOfPath: CGRect { path?.boundingBoxOfPath ?? .null }

    /// Whether painting the pending path in the given way would paint `point`.
    public func pathContains(_ point: CGPoint, mode: PathDrawingMode) -> Bool {
        guard let path else { return false }
        let rule: FillRule = mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .winding
        if mode != .stroke, path.contains(point, using: rule) { return true }
        return mode != .fill && mode != .eoFill && path.outline(of: state.pen).contains(point)
    }

    /// Replaces the pending path with the outline of its stroke, so that it can be a clip for a gradient.
    public func replacePathWithStrokedPath() { if let path { pending = path.outline(of: state.pen).applying(ctm) } }

    /// Discards the pending path.
    public func beginPath() { pending = Path() }
    /// Joins the current point to the start of its subpath.
    public func closePath() { pending.closeSubpath() }
    /// Begins a subpath.
    public func move(to point: CGPoint) { pending.move(to: point.applying(ctm)) }
    /// Adds a line from the current point.
    public func addLine(to point: CGPoint) { pending.addLine(to: point.applying(ctm)) }
    /// Begins a subpath at the first point and joins the rest with lines.
    public func addLines(between points: [CGPoint]) { pending.addLines(between: points.map { $0.applying(ctm) }) }

    /// Adds a cubic Bézier curve.
    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        pending.addCurve(to: end.applying(ctm), control1: control1.applying(ctm), control2: control2.applying(ctm))
    }

    /// Adds a quadratic Bézier curve.
    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        pending.addQuadCurve(to: end.applying(ctm), control: control.applying(ctm))
    }

    /// Adds an arc; see ``Path/addArc(center:radius:startAngle:endAngle:clockwise:)`` for its angles.
    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        var arc = Path()
        arc.addArc(center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
        pending.add(arc, transform: ctm, joined: true)
    }

    /// Rounds the corner that the current point and the two given points make.
    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        var arc = Path()
        if !pending.isEmpty { arc.move(to: currentPointOfPath) }
        arc.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius)
        pending.add(arc, transform: ctm, joined: true)
    }

    /// Adds a rectangle.
    public func addRect(_ rect: CGRect) { addPath(Path(rect: rect)) }
    /// Adds several rectangles.
    public func addRects(_ rects: [CGRect]) { for rect in rects { addRect(rect) } }
    /// Adds the ellipse that fits `rect`.
    public func addEllipse(in rect: CGRect) { addPath(Path(ellipseIn: rect)) }

    /// Adds a rectangle with elliptical corners.
    public func addRoundedRect(in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat) {
        var shape = Path()
        shape.addRoundedRect(in: rect, cornerWidth: cornerWidth, cornerHeight: cornerHeight)
        addPath(shape)
    }

    /// Adds a reusable path.
    public func addPath(_ path: Path) { pending.addPath(path, transform: ctm) }
}
