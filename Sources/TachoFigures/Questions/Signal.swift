/// The readings of one series, with all that decides what they come to. It answers for any periods.
///
/// Each figure goes through the readings again, in bounded memory unless it is a percentile.
package struct Signal: Sendable {
    /// What the times of the samples are.
    package enum Timing: Sendable {
        /// Seconds since 1970.
        case dates
        /// Seconds from a midnight.
        case timesOfDay
        /// Seconds from some start.
        case elapsed
        /// Only their order.
        case order
    }

    /// What every series has for a period. A figure is NaN where there is none.
    package struct Summary: Sendable {
        /// The readings that were taken in it.
        package let count: Int
        /// In a held series, these figures take in the reading that stood at its start.
        package let first, last: Sample
        package fileprivate(set) var lowest, highest, mean: Double
    }

    package private(set) var course: Course
    package var timing: Timing
    package private(set) var kind: SeriesKind = .level
    /// For a direction, one turn.
    package var cycle: Range<Double> = 0..<360
    /// For a rate, the seconds in its unit of time: 3,600 for kW, whose total is in kWh.
    package var rateSeconds: Double = 1
    /// Whether every fall of a counter is a reset, as it is in Prometheus.
    package var resetsAtAnyFall: Bool = false
    /// The zone of the schedule's clock.
    package var zone: TimeZone = .gmt
    /// The times that count; nil is all.
    package var schedule: Schedule?
    /// What `time`, `share` and `episodes` ask about; nil is a state's being on.
    package var condition: ReadingCondition?
    /// The readings as they were read, from which a counter leaves out its dropouts.
    private let given: Timeline
    /// The most decimals that any reading has; nil if that is more than six.
    package let decimals: Int?

    package init(_ timeline: Timeline, timing: Timing) {
        course = Course(timeline)
        self.timing = timing
        given = timeline
        decimals = timeline.decimals
    }

    package var isHeld: Bool {
        get { course.isHeld }
        set { course.isHeld = newValue && timing != .order }
    }

    package var logEnd: Double {
        get { course.logEnd }
        set { course.logEnd = newValue }
    }

    package mutating func setKind(_ new: SeriesKind) {
        guard new != kind else { return }
        kind = new
        // Headings from −180° to 180° keep their signs.
        if new == .direction, given.tally.lowest < 0, given.tally.highest <= 180 { cycle = -180..<180 }
        let timeline = new == .counter && !resetsAtAnyFall ? given.withoutDropouts : given
        guard timeline.tally.count != course.timeline.tally.count else { return }
        var changed = Course(timeline)
        changed.isHeld = isHeld
        changed.logEnd = logEnd
        course = changed
    }

    /// The schedule's times within `span`; nil if all times count.
    package func spans(in span: Range<Double>) -> [Range<Double>]? { schedule?.spans(in: span, zone: zone) }

    func partition(_ periods: [Range<Double>]) -> Partition {
        guard let first = periods.first, let last = periods.last else { return Partition([]) }
        return Partition(periods, within: spans(in: first.lowerBound..<last.upperBound))
    }

    /// `periods` are in order, here and below.
    package func summaries(in periods: [Range<Double>]) -> [Summary] {
        let partition = partition(periods)
        let tallies = course.timeline.tallies(in: partition)
        let integrals = isHeld ? course.integrals(in: partition) : nil
        var summaries = tallies.indices.map { part in
            let standing = integrals?[part].standing ?? tallies[part]
            return Summary(
                count: tallies[part].count, first: standing.first, last: standing.last,
                lowest: standing.count > 0 ? standing.lowest : .nan,
                highest: standing.count > 0 ? standing.highest : .nan,
                mean: integrals?[part].mean ?? standing.mean)
        }
        guard kind == .direction else { return summaries }
        var bearings = Bearings(cycle: cycle)
        forEachPart(of: partition, gathering: &bearings) { bearings, reading, seconds, _ in
            bearings.add(reading, weight: isHeld ? seconds : 1)
        } finish: { bearings, part in
            (summaries[part].lowest, summaries[part].highest) = bearings.arc
            summaries[part].mean = bearings.mean
            bearings.removeAll()
        }
        return summaries
    }

    /// The readings of `period`, thinned to `bucketLimit` stretches of time, with a sample of no data in each gap.
    package func outline(in period: Range<Double>, bucketLimit: Int?) -> [Sample] {
        course.outline(in: partition([period]), bucketLimit: bucketLimit)
    }

    /// How often a counter started again from 0.
    package func resetCount(in period: Range<Double>) -> Int {
        kind == .counter ? course.increases(in: partition([period]), resetShare: resetShare)[0].resetCount : 0
    }

    /// A number that loggers write for no reading, if it is the lowest or the highest here and far from all the others.
    package func likelyNoData(in period: Range<Double>) -> Double? {
        let usual: Set<Double> = [
            -99, -99.9, -99.99, -127, -200, -999, -999.9, -999.99, -6999, -9999, -9999.9, -32_768, -99_999, 999.9, 9999,
            9999.9, 32_767, 65_535, 99_999,
        ]
        let whole = summaries(in: [period])[0]
        guard let code = [whole.lowest, whole.highest].first(where: usual.contains), whole.lowest < whole.highest else {
            return nil
        }
        var nearest = Double.infinity
        course.forEachReading(in: partition([period])) { reading, _, _ in
            if reading.value != code { nearest = min(nearest, abs(reading.value - code)) }
        }
        return nearest > abs(code) / 2 ? code : nil
    }

    /// How many readings have the time and the value of the one before.
    package func repeatCount(in period: Range<Double>) -> Int {
        var count = 0
        var before = Sample(time: .nan, value: .nan)
        course.forEachReading(in: partition([period])) { reading, _, _ in
            if reading.time == before.time, reading.value == before.value { count += 1 }
            before = reading
        }
        return count
    }

    /// The mean by time, if the readings are so unevenly spaced that it differs from theirs by a tenth of their range.
    package func differingMeanByTime(in period: Range<Double>) -> Double? {
        guard !isHeld, timing != .order, kind == .level || kind == .rate, !course.timeline.isEven else { return nil }
        let partition = partition([period])
        let tally = course.timeline.tallies(in: partition)[0]
        let byTime = course.integrals(in: partition)[0]
        // The last reading stands for no time, which alone would part the two means of a few even readings.
        let step = course.rhythm.step
        let mean = (byTime.area(isHeld: true) + tally.last.value * step) / (byTime.seconds + step)
        return abs(mean - tally.mean) > (tally.highest - tally.lowest) / 10 && tally.highest > tally.lowest
            ? byTime.mean : nil
    }

    var resetShare: Double { resetsAtAnyFall ? 1 : Increase.resetShare }

    /// Gathers the readings of one part after another in `state`. A part with none is not finished.
    @inline(__always)
    func forEachPart<State>(
        of partition: Partition, gathering state: inout State,
        add: (inout State, _ reading: Double, _ seconds: Double, _ part: Int) -> Void,
        finish: (inout State, _ part: Int) -> Void
    ) {
        var open: Int?
        course.forEachReading(in: partition) { reading, seconds, part in
            if let open, open != part { finish(&state, open) }
            open = part
            add(&state, reading.value, seconds, part)
        }
        if let open { finish(&state, open) }
    }
}
