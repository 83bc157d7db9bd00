/// The shortest stretch of a cyclic scale that holds some readings. For 340°, 0° and 20° it starts at 340°.
struct ShortestArc {
    private let scale: Scale
    private let start: Double

    /// Nil if there are no readings.
    init?(holding readings: [Double], on scale: Scale) {
        let sorted = readings.map(scale.wrapped).sorted()
        guard var start = sorted.first, let last = sorted.last else { return nil }
        // It starts after the widest gap. The gap over the join wins a tie, so that the arc does not cross it.
        var widest = start + scale.span - last
        for (before, after) in zip(sorted, sorted.dropFirst()) where after - before > widest {
            (widest, start) = (after - before, after)
        }
        self.scale = scale
        self.start = start
    }

    init(from start: Double, on scale: Scale) {
        self.scale = scale
        self.start = scale.wrapped(start)
    }

    /// The number that stands for `reading` within one turn from the start of the arc.
    func unrolled(_ reading: Double) -> Double {
        let wrapped = scale.wrapped(reading)
        return wrapped < start ? scale.withoutNoise(wrapped + scale.span) : wrapped
    }

    /// The direction of the sum of the readings' directions.
    func mean(of readings: [Double]) -> Double {
        let angles = readings.map { ($0 - start) / scale.span * 2 * .pi }
        let angle = atan2(angles.reduce(0) { $0 + sin($1) }, angles.reduce(0) { $0 + cos($1) })
        return scale.withoutNoise(start + angle / (2 * .pi) * scale.span)
    }

    /// The number within the scale that stands for `value`. The join itself is the lower end.
    func onScale(_ value: Double) -> Double { value == scale.upper ? scale.lower : scale.wrapped(value) }
}
