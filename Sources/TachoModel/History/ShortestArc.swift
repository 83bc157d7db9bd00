/// The shortest stretch of a cyclic scale that holds some readings. For 340°, 0° and 20° it starts at 340°.
struct ShortestArc {
    private let scale: Scale
    private let start: Double

    /// Nil if there are no readings.
    init?(holding readings: [Double], on scale: Scale) {
        let sorted = readings.map(scale.wrapped).sorted().map { $0...$0 }
        guard let arc = sorted.shortestArc(turn: scale.span) else { return nil }
        self.init(from: arc.from, on: scale)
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

    /// The direction of the sum of the readings' directions; NaN where they cancel.
    func mean(of readings: [Double]) -> Double {
        var mean = CircularMean()
        for reading in readings { mean.add(turns: (reading - start) / scale.span) }
        return mean.turns.isNaN ? .nan : scale.withoutNoise(start + mean.turns * scale.span)
    }

    /// The number within the scale that stands for `value`. The join itself is the lower end.
    func onScale(_ value: Double) -> Double { value == scale.upper ? scale.lower : scale.wrapped(value) }
}
