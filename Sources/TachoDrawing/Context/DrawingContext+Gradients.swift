// Gradients always pad, and are cut to shape: Cairo's other ways of ending them do not survive in SVG.
extension DrawingContext {
    /// Fills the clip with a gradient that runs from `start` to `end`.
    public func drawLinearGradient(
        _ gradient: Gradient, start: CGPoint, end: CGPoint, options: GradientDrawingOptions = []
    ) {
        // In this frame the gradient runs from x = 0 to x = 1.
        let along = CGPoint(x: end.x - start.x, y: end.y - start.y)
        let frame = Transform(a: along.x, b: along.y, c: -along.y, d: along.x, tx: start.x, ty: start.y).concatenating(
            ctm)
        guard require(frame.isFinite), frame.isInvertible else { return }
        var area = paintableBounds.applying(frame.inverted())
        if !options.contains(.drawsBeforeStartLocation) { area.minX = max(area.minX, 0) }
        if !options.contains(.drawsAfterEndLocation) { area.maxX = min(area.maxX, 1) }
        let placed = PlacedGradient(gradient: gradient, start: start, end: end, radii: nil, transform: ctm)
        addGradient(placed, over: Path(rect: area.rect).applying(frame))
    }

    /// Fills the clip with a gradient that runs from one circle to another.
    public func drawRadialGradient(
        _ gradient: Gradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: GradientDrawingOptions = []
    ) {
        let apart = startCenter.distance(to: endCenter)
        let isValid = (apart + startRadius + endRadius).isFinite && startRadius >= 0 && endRadius >= 0
        guard require(isValid, #function, "a number that is negative or not finite"), ctm.isInvertible else { return }
        var placed = PlacedGradient(
            gradient: gradient, start: startCenter, end: endCenter, radii: [startRadius, endRadius], transform: ctm)
        let before = options.contains(.drawsBeforeStartLocation)
        let after = options.contains(.drawsAfterEndLocation)
        var area = Path(rect: paintableBounds.rect)
        if apart <= abs(endRadius - startRadius) {
            let ends = [
                (Path(circleAt: startCenter, radius: startRadius), before),
                (Path(circleAt: endCenter, radius: endRadius), after),
            ]
            let (inner, outer) = startRadius < endRadius ? (ends[0], ends[1]) : (ends[1], ends[0])
            if !outer.1 { area = outer.0.applying(ctm) }
            if !inner.1 { area.addPath(inner.0, transform: ctm) }
        } else if let first = gradient.stops.first, let last = gradient.stops.last {
            // A cone has no simple outline, so clear stops end it.
            let opening = [Gradient.Stop(location: 0, color: .clear), Gradient.Stop(location: 0, color: first.color)]
            let closing = [Gradient.Stop(location: 1, color: last.color), Gradient.Stop(location: 1, color: .clear)]
            placed.gradient.stops = (before ? [] : opening) + gradient.stops + (after ? [] : closing)
        }
        addGradient(placed, over: area)
    }

    /// Fills the clip with a gradient that runs once round `center`, clockwise on the page.
    ///
    /// The first colour lies at `angle`, in radians from three o'clock.
    public func drawConicGradient(_ gradient: Gradient, center: CGPoint, angle: CGFloat = 0) {
        let frame = ctm.translatedBy(x: center.x, y: center.y).rotated(by: angle)
        guard require(frame.isFinite), frame.isInvertible, !gradient.stops.isEmpty else { return }
        let area = Path(rect: paintableBounds.rect)
        add(.conic(area, ConicGradient(gradient: painted(gradient), frame: frame)), bounds: area.bounds)
    }

    private var paintableBounds: Bounds {
        state.clipBounds.intersection(Bounds(minX: -1e7, minY: -1e7, maxX: 1e7, maxY: 1e7)).grown(by: 1)
    }

    private func addGradient(_ gradient: PlacedGradient, over area: Path) {
        guard require(!area.isBroken, "a gradient"), !gradient.gradient.stops.isEmpty else { return }
        var placed = gradient
        placed.gradient = painted(gradient.gradient)
        add(.gradient(area, .evenOdd, placed), bounds: area.bounds)
    }

    private func painted(_ gradient: Gradient) -> Gradient {
        var result = gradient
        result.stops = gradient.stops.map { Gradient.Stop(location: $0.location, color: painted($0.color)) }
        return result
    }
}
