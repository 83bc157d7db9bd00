/// A round length of time. Its edges follow the clock: two hours begin at even hours, and a week on Monday.
package struct TimeStep: Hashable, Sendable {
    package static let minute: TimeStep = TimeStep(60)
    package static let hour: TimeStep = TimeStep(3600)
    package static let day: TimeStep = TimeStep(86_400)
    package static let week: TimeStep = TimeStep(604_800)
    package static let month: TimeStep = TimeStep(months: 1)
    package static let year: TimeStep = TimeStep(months: 12)

    /// The first Monday of 1970.
    private static let monday: Double = 4 * day.length
    private static let ofClock: [TimeStep] =
        decimal(-3..<1).map(TimeStep.init) + [10, 15, 30].map { TimeStep($0) }
        + [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440].map { TimeStep($0 * minute.length) }
    private static let ofCalendar: [TimeStep] =
        ofClock + [2, 7, 14].map { TimeStep($0 * day.length) } + [1, 2, 3, 6].map(TimeStep.init(months:))
        + decimal(0..<4).map { TimeStep(months: Int($0) * 12) }
    private static let ofStopwatch: [TimeStep] =
        (decimal(-9 ..< -3).map(TimeStep.init) + ofClock + decimal(0..<12).dropFirst().map { TimeStep($0 * day.length) })
    private static let ofOrder: [TimeStep] = decimal(0..<12).map(TimeStep.init)

    /// In seconds, on average. For readings that have only an order, it is their number.
    package let length: Double
    /// 0 unless it is whole months.
    let months: Int

    package init(_ length: Double) {
        self.length = length
        months = 0
    }

    private init(months: Int) {
        length = Double(months) * CalendarPeriod.month.usualLength
        self.months = months
    }

    /// 1, 2 and 5 times each of these powers of ten.
    private static func decimal(_ powers: Range<Int>) -> [Double] {
        powers.flatMap { power in [1, 2, 5].map { DecimalNumber($0).shifted(by: power).value } }
    }

    /// Those that are at least `least` long, the shortest first. There is always one.
    static func steps(from least: Double, for timing: Signal.Timing) -> ArraySlice<TimeStep> {
        let all = timing == .dates ? ofCalendar : timing == .order ? ofOrder : ofStopwatch
        // A step is not passed over for the hair at the end of a period.
        let steps = all.drop { $0.length < least * (1 - 1e-6) }
        return steps.isEmpty ? [TimeStep(least)] : steps
    }

    /// Its edges, from the last that is not after `span` begins to the first that is after it ends.
    func edges(around span: ClosedRange<Double>, in zone: TimeZone) -> [Double] {
        guard months == 0 else { return monthEdges(around: span, in: zone) }
        let origin = length >= Self.week.length && length.remainder(dividingBy: Self.week.length) == 0 ? Self.monday : 0
        let isUniversal = zone == .gmt
        func offset(at time: Double) -> Double {
            isUniversal ? 0 : Double(zone.secondsFromGMT(for: Date(timeIntervalSince1970: time)))
        }
        var count = ((span.lowerBound + offset(at: span.lowerBound) - origin) / length).rounded(.down)
        var shift = offset(at: span.lowerBound)
        var edges: [Double] = []
        while edges.last ?? -.infinity <= span.upperBound, count + 1 > count {
            let clock = origin + count * length
            // Steps of up to an hour run on evenly when the clocks change. Longer ones keep to the wall clock.
            if length > Self.hour.length { shift = offset(at: clock - offset(at: clock - shift)) }
            if clock - shift > edges.last ?? -.infinity { edges.append(clock - shift) }
            count += 1
        }
        guard edges.count > 1 else { return [span.lowerBound, span.upperBound.nextUp] }
        edges[0] = min(edges[0], span.lowerBound)
        return edges
    }

    private func monthEdges(around span: ClosedRange<Double>, in zone: TimeZone) -> [Double] {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = zone
        let start = CalendarPeriod.month.period(holding: span.lowerBound, in: zone).lowerBound
        let first = Date(timeIntervalSince1970: start)
        let number = calendar.component(.year, from: first) * 12 + calendar.component(.month, from: first) - 1
        var edges: [Double] = []
        while edges.last ?? -.infinity <= span.upperBound {
            let edge = calendar.date(byAdding: .month, value: edges.count * months - number % months, to: first)
            guard let time = edge?.timeIntervalSince1970, time > edges.last ?? -.infinity else {
                return [span.lowerBound, span.upperBound.nextUp]
            }
            edges.append(time)
        }
        return edges
    }
}
