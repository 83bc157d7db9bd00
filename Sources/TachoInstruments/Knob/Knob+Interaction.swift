// Each call returns the value to report, or nil if there is none.
extension Knob {
    struct Drag: Sendable {
        let startValue: Double
        var lastPoint: CGPoint
        /// The pointer's place along the track. In a rotary drag it runs on past the ends, so that the knob waits at
        /// one until the pointer comes back, and never jumps to the other.
        var place: Double?
    }

    /// Whether a drag is under way.
    public var isDragging: Bool { drag != nil }

    /// Converts a point in a view of `viewSize`, in which the knob is drawn to fit, to the knob's own units.
    public func convert(_ point: CGPoint, fromViewOfSize viewSize: CGSize) -> CGPoint {
        point.applying(Transform(fitting: size, in: CGRect(origin: .zero, size: viewSize)).inverted())
    }

    /// Whether `point` is on the knob: within the largest circle about its centre that its picture holds, or on a fader.
    public func contains(_ point: CGPoint) -> Bool {
        let center = style.center
        let size = style.size
        if slot != nil { return Bounds(size: size).contains(Bounds(around: [point])) }
        return center.distance(to: point) <= min(center.x, center.y, size.width - center.x, size.height - center.y)
    }

    /// Begins a drag, unless `point` is off the knob. A rotary drag turns the knob to it, or in the gap to the nearer end.
    @discardableResult
    public mutating func pointerBegan(at point: CGPoint) -> Double? {
        drag = contains(point) ? Drag(startValue: value, lastPoint: point) : nil
        return pointerMoved(to: point)
    }

    /// Carries a drag on. Changes are reported only if ``isContinuous``.
    @discardableResult
    public mutating func pointerMoved(to point: CGPoint) -> Double? {
        guard var drag, point.x.isFinite, point.y.isFinite, let scale = try? gauge.resolvedScale() else { return nil }
        defer { self.drag = drag }
        if let distance = dragMode.distance {
            let travel = (drag.lastPoint.y - point.y) / distance
            guard travel != 0, travel.isFinite else { return nil }
            let place = (drag.place ?? scale.fraction(of: gauge.convert(value))) + travel
            drag.place = scale.isCyclic ? place : place.clamped(0, 1)
        } else if let slot {
            let along = slot.tangent(at: 0)
            let start = slot.point(at: 0)
            drag.place = (((point.x - start.x) * along.x + (point.y - start.y) * along.y) / slot.length).clamped(0, 1)
        } else {
            drag.place = rotaryPlace(of: point, from: drag.place, isCyclic: scale.isCyclic)
        }
        drag.lastPoint = point
        guard let place = drag.place else { return nil }
        let change = move(to: place, on: scale)
        return isContinuous ? change : nil
    }

    /// Ends a drag. Unless ``isContinuous``, this reports its one value.
    @discardableResult
    public mutating func pointerEnded(at point: CGPoint) -> Double? {
        guard isDragging else { return nil }
        let change = pointerMoved(to: point)
        drag = nil
        return isContinuous ? change : value
    }

    /// Abandons a drag and goes back to the value from before it, which is reported if others were.
    @discardableResult
    public mutating func pointerCancelled() -> Double? {
        guard let start = drag?.startValue else { return nil }
        let last = value
        drag = nil
        value = start
        return isContinuous && value != last ? value : nil
    }

    /// Turns by `count` steps, for an arrow key or a wheel. Without ``steps``, each is ``stepFraction`` of the track.
    @discardableResult
    public mutating func step(by count: Int) -> Double? {
        guard let scale = try? gauge.resolvedScale() else { return nil }
        let size = steps.map { 1 / $0.intervals(scale.isCyclic) } ?? stepFraction
        let place = scale.fraction(of: gauge.convert(value)) + Double(count) * size
        return place.isFinite ? move(to: place, on: scale) : nil
    }

    /// The track, if it is straight, as a fader's is.
    private var slot: Track? { (style as? PartsStyle)?.mainTrack.flatMap { $0.isStraight && $0.length > 0 ? $0 : nil } }

    private mutating func move(to place: Double, on scale: Scale) -> Double? {
        let before = value
        let exact = scale.value(at: scale.isCyclic ? place - place.rounded(.down) : place)
        // Rounded, so that ten steps of a hundredth report 0.1.
        value = gauge.reading(shownAs: scale.withoutNoise(exact))
        return value == before ? nil : value
    }

    private func rotaryPlace(of point: CGPoint, from previous: Double?, isCyclic: Bool) -> Double? {
        let style = gauge.calibratedStyle as? any KnobStyle ?? style
        let center = style.center
        let sweep = (style.endAngle - style.startAngle).degrees
        // At the very centre, a pointer has no direction.
        guard center.distance(to: point) > 1, sweep != 0, sweep.isFinite else { return previous }
        let angle = Angle.radians(atan2(point.x - center.x, center.y - point.y))
        let turn = 360 / abs(sweep)
        let near = previous ?? 0.5
        let place = near + ((angle - style.startAngle).degrees / sweep - near).remainder(dividingBy: turn)
        if isCyclic { return place }
        // A whole turn past an end is that end again, so there is never more than one to unwind.
        if place >= 1 + turn { return place - turn }
        return place <= -turn ? place + turn : place
    }
}
