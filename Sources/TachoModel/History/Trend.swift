/// Every reading of a series over a period, in the unit that is shown. All drawings of history are made from one.
package struct Trend: Sendable {
    /// A figure that adds up over time, such as a meter's use.
    package struct Amounts: Sendable {
        /// Nil unless it differs from the gauge's, as a rate's total does.
        package let unit: String?
        fileprivate let values: @Sendable ([Range<Double>]) -> [Double?]

        /// `values` gives the figure for each of some periods, before the gauge's conversion.
        package init(unit: String?, values: @escaping @Sendable ([Range<Double>]) -> [Double?]) {
            self.unit = unit
            self.values = values
        }
    }

    /// Its readings are not converted.
    package var signal: Signal
    package let period: Range<Double>
    package var amounts: Amounts?
    /// For a state of words, the readings that stand for them.
    package var codes: [Double] = []
    private var times: Double = 1, plus: Double = 0
    private var patience: Double = .infinity
    /// Nil where the signal finds them.
    private var statedGaps: [Range<Double>]?

    package init(_ signal: Signal, period: Range<Double>, staleAfter: Double? = nil) {
        self.signal = signal
        self.period = period
        patience = staleAfter ?? .infinity
    }

    /// That of a history that has only its points, each of which `change` is given first.
    package init(pointsOf history: History, change: (Double) -> Double = { $0 }) {
        var samples = history.samples.map { Sample(time: $0.time, value: $0.isReading ? change($0.value) : $0.value) }
        // Points that have one and the same time have only their order.
        let hasTimes = history.period != nil && (history.axis != nil || samples.first?.time != samples.last?.time)
        if !hasTimes { for index in samples.indices { samples[index].time = Double(index) } }
        let ends = (hasTimes ? history.axis : nil).map { [$0.lowerBound, $0.upperBound].map(\.timeIntervalSince1970) }
        let start = ends?[0] ?? samples.first?.time ?? 0
        period = start..<max(ends?[1] ?? samples.last?.time ?? 0, start).nextUp
        if let figures = history.figures, hasTimes {
            samples = figures.periods.map { Sample(time: $0.start.timeIntervalSince1970, value: $0.value ?? .nan) }
        }
        let timing: Signal.Timing = hasTimes ? history.timing : .order
        signal = Signal(Timeline(samples), timing: timing)
        signal.zone = history.timeZone
        signal.isHeld = history.figures != nil
        signal.logEnd = period.upperBound
        // A selection of readings is irregular by nature, and brings its own gaps.
        let pause = history.mean == nil && timing != .order ? signal.course.rhythm.pause : .infinity
        if !signal.isHeld { statedGaps = Self.gaps(between: samples, longerThan: pause) }
    }

    /// Each runs from the reading before it to the reading after it, or to the edge of the period.
    package var gaps: [Range<Double>] { statedGaps ?? signal.course.gaps(in: period, patience: patience) }

    /// One of the signal's readings in the unit that is shown.
    package func convert(_ reading: Double) -> Double {
        times == 1 && plus == 0 || !reading.isFinite ? reading : DecimalNumber(reading * times + plus).value
    }

    /// The same readings, multiplied by `times` and then raised by `plus`.
    package func converted(times: Double, plus: Double) -> Trend {
        var trend = self
        trend.times *= times
        trend.plus = self.plus * times + plus
        return trend
    }

    /// When the signal had `reading`, which is its lowest or its highest in `span`.
    package func time(ofExtreme reading: Double, in span: Range<Double>) -> Double {
        signal.outline(in: span, bucketLimit: 2).first { $0.value == reading }?.time ?? span.lowerBound
    }

    /// What each of `periods` comes to; nil where it has no data, and for all if the series has no ``amounts``.
    package func amounts(in periods: [Range<Double>]) -> [Double?] {
        amounts?.values(periods.map { $0.clamped(to: period) }).map { $0.map(convert) } ?? periods.map { _ in nil }
    }

    private static func gaps(between samples: [Sample], longerThan pause: Double) -> [Range<Double>] {
        var gaps: [Range<Double>] = []
        var last = samples.first?.time ?? 0
        var isMissing = false
        for (index, sample) in samples.enumerated() {
            isMissing = isMissing || !sample.isReading
            guard sample.isReading || index == samples.count - 1 else { continue }
            if isMissing || sample.time - last > pause, sample.time > last { gaps.append(last..<sample.time) }
            (last, isMissing) = (sample.time, false)
        }
        return gaps
    }
}

/// A history is told from another by its points, so its trend counts only by its period.
extension Trend: Hashable {
    package static func == (left: Trend, right: Trend) -> Bool { left.period == right.period }

    package func hash(into hasher: inout Hasher) { hasher.combine(period) }
}
