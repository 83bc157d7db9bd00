/// The time that a drawing of history runs over, and how that is cut up for a width.
package struct TimeAxis: Hashable, Sendable {
    /// The least width of a bucket, in points.
    package static let narrowestBucket: CGFloat = 1.1
    /// A log whose pauses take more of its time than this is one of short runs.
    private static let mostPausing: Double = 0.8
    private static let mostPauses: Int = 40
    /// The share of the width for a pause that is closed up, and for all of them together.
    private static let pauseShares: (each: Double, all: Double) = (0.05, 0.25)
    /// The width of a day below which weekends would be a pattern of stripes.
    private static let narrowestTintedDay: CGFloat = 2.4

    /// On the clock of the readings.
    package let span: ClosedRange<Double>
    package let timing: Signal.Timing
    package let zone: TimeZone
    /// The usual time between readings, or 0. Daily readings stand on their days' marks, and not between them.
    package let readingStep: Double
    /// The stretches between the pauses that are closed up. With no such pause, it is the whole span.
    package private(set) var runs: [ClosedRange<Double>]

    package init(span: ClosedRange<Double>, timing: Signal.Timing, zone: TimeZone, readingStep: Double = 0) {
        self.span = span
        self.timing = timing
        self.zone = timing == .dates ? zone : .gmt
        self.readingStep = readingStep
        runs = [span]
    }

    /// That of the period of `trend`, with the pauses closed up if it is a log of short runs.
    package init(of trend: Trend) {
        let signal = trend.signal
        let period = trend.period
        self.init(
            span: period.lowerBound...max(period.upperBound.nextDown, period.lowerBound), timing: signal.timing,
            zone: signal.zone, readingStep: signal.isHeld ? 0 : signal.course.rhythm.step)
        guard timing != .order, Double(signal.summaries(in: [period])[0].count) * readingStep < period.length / 2 else {
            return
        }
        // A sensor that began late or fell silent is seen to have done so.
        guard case let gaps = trend.gaps, gaps.first?.lowerBound ?? -.infinity > span.lowerBound,
            gaps.last?.upperBound ?? .infinity < span.upperBound
        else { return }
        let running = period.length - gaps.reduce(0) { $0 + $1.length }
        let pauses = gaps.filter { $0.length > running / 2 / Double(gaps.count) }
        guard pauses.count <= Self.mostPauses, running > 0,
            pauses.reduce(0, { $0 + $1.length }) > period.length * Self.mostPausing
        else { return }
        runs = zip([span.lowerBound] + pauses.map(\.upperBound), pauses.map(\.lowerBound) + [span.upperBound]).map(...)
    }

    /// The place of `time`, from 0 to 1. A span of one moment lies at the end.
    package func fraction(of time: Double) -> Double {
        let running = runningTime
        guard running > 0 else { return 1 }
        guard runs.count > 1 else { return ((time - span.lowerBound) / running).clamped(0, 1) }
        var reached: Double = 0
        for (index, run) in runs.enumerated() {
            reached += (time.clamped(run.lowerBound, run.upperBound) - run.lowerBound) / running * runShare
            guard time > run.upperBound, index + 1 < runs.count else { break }
            reached += pauseShare * min((time - run.upperBound) / (runs[index + 1].lowerBound - run.upperBound), 1)
        }
        return reached
    }

    /// The time that one unit of `width` stands for.
    package func resolution(width: CGFloat) -> Double { runningTime / runShare / max(width, 1e-6) }

    /// The shortest round step that is at least `narrowest` wide.
    package func bucketStep(width: CGFloat, narrowest: CGFloat = narrowestBucket) -> TimeStep {
        // A shorter step would be lost in the rounding of the times.
        let least = max(resolution(width: width) * narrowest, max(-span.lowerBound, span.upperBound).ulp * 16)
        return TimeStep.steps(from: least, for: timing).first ?? TimeStep(least)
    }

    /// All the periods of `step` that the runs touch, whole and in order.
    package func periods(of step: TimeStep) -> [Range<Double>] {
        var periods: [Range<Double>] = []
        for run in runs {
            let edges = step.edges(around: run, in: zone)
            let reached = periods.last?.upperBound ?? -.infinity
            periods += zip(edges, edges.dropFirst()).filter { $0.0 >= reached }.map(..<)
        }
        return periods
    }

    /// Those of `gaps` that are at least `narrowest` wide, and are no pause that it has closed up.
    package func visible(_ gaps: [Range<Double>], width: CGFloat, narrowest: CGFloat = narrowestBucket) -> [Range<
        Double
    >] {
        let least = resolution(width: width) * narrowest
        return gaps.filter { gap in
            gap.length >= least && runs.contains { $0.contains(gap.lowerBound + gap.length / 2) }
        }
    }

    /// Whether a drawing that is `width` points wide tints any weekend.
    package func tintsWeekends(width: CGFloat) -> Bool { !weekends(width: width).isEmpty }

    func weekends(width: CGFloat) -> [Range<Double>] {
        let day = TimeStep.day.length
        guard timing == .dates, runs.count == 1, runningTime > 1.5 * day, readingStep < 2 * day,
            day / resolution(width: width) >= Self.narrowestTintedDay
        else { return [] }
        return periods(of: .week).compactMap { week in
            let saturday = CalendarPeriod.day.period(holding: week.upperBound - 1.5 * day, in: zone).lowerBound
            return saturday < span.upperBound && saturday < week.upperBound ? saturday..<week.upperBound : nil
        }
    }

    private var runningTime: Double { runs.reduce(0) { $0 + ($1.upperBound - $1.lowerBound) } }
    private var pauseShare: Double { min(Self.pauseShares.each, Self.pauseShares.all / Double(max(runs.count - 1, 1))) }
    private var runShare: Double { 1 - pauseShare * Double(runs.count - 1) }
}

extension TimeAxis {
    /// The least width of a bar with its air, in points.
    package static let narrowestBar: CGFloat = 2.2
    private static let mostBarsInDay: Double = 49

    /// The step for bars of amounts: days where they have room, and otherwise the like in hours, weeks or months.
    package func barStep(width: CGFloat, narrowest: CGFloat = narrowestBar) -> TimeStep {
        let length = span.upperBound - span.lowerBound
        let day = TimeStep.day.length
        let usual = length > 2 * day && timing != .order ? day : length / Self.mostBarsInDay
        let least = max(bucketStep(width: width, narrowest: narrowest).length, usual, readingStep * 0.9)
        let steps = TimeStep.steps(from: least, for: timing)
        let named: [TimeStep] =
            timing == .dates && least > TimeStep.hour.length * 12 ? [.day, .week, .month, .year] : []
        let hourly: [TimeStep] = timing != .order && length > day / 2 ? [.hour] : []
        return steps.first(where: (hourly + named).contains) ?? steps[steps.startIndex]
    }

    /// The same axis with none of its pauses closed up.
    var unbroken: TimeAxis { TimeAxis(span: span, timing: timing, zone: zone, readingStep: readingStep) }

    /// The same axis, widened to hold `periods` whole, with its marks between them.
    package func holding(_ periods: [Range<Double>]) -> TimeAxis {
        guard let first = periods.first, let last = periods.last else { return self }
        let step = periods.map(\.length).min() ?? 0
        return TimeAxis(
            span: first.lowerBound...last.upperBound.nextDown, timing: timing, zone: zone, readingStep: step * 0.85)
    }
}
