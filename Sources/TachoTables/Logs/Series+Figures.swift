extension Series {
    /// The figure of one hour, day, week, month or year.
    public struct Period: Hashable, Sendable {
        /// It holds its start, and not its end.
        public let interval: DateInterval
        /// Nil if it has no data.
        public let value: Double?
        /// That of the same part of the period before; nil if the log was not cut to a period.
        public let previous: Double?
    }

    /// A period cut into parts, of which the first few can be compared with those of the period before.
    package typealias Parts = (current: [Range<Double>], before: [Range<Double>], asked: [Range<Double>])

    /// Two periods whose coverages differ by more points than this are not alike.
    private static let widestDifference: Double = 10
    /// Nor are two of which one is more than so many times as long. February and March are still alike.
    private static let widestLengthRatio: Double = 1.116

    /// What its readings add up to, by its ``kind``; nil for a level or a direction.
    public var total: Double? { value(reducedBy: .total) }

    /// The unit of its ``total``: kWh for a rate in kW, and `s` for a state.
    public var totalUnit: String? {
        switch kind {
        case .rate: integralUnit.symbol
        case .state: "s"
        case .counter, .amount: unit
        default: nil
        }
    }

    /// The share of the period that has data, from 0 to 1; nil if the log has no times.
    public var coverage: Double? { value(reducedBy: .coverage).map { $0 / 100 } }

    /// Nil if it has no such figure. `time`, `share` and `episodes` are of its being on.
    public func value(reducedBy reduction: Reduction) -> Double? { value(reducedBy: reduction, while: nil) }

    /// One figure for the period, where `time`, `share` and `episodes` are those of `condition`.
    public func value(reducedBy reduction: Reduction, while condition: ReadingCondition?) -> Double? {
        switch reduction {
        case .last: last
        case .mean: mean
        case .min: min
        case .max: max
        default: values(of: reduction, while: condition, in: [window.current])[0]
        }
    }

    /// The same figure for the period before the one that the log was cut to; nil if it was not cut.
    ///
    /// It is also nil for `total`, `time` and `episodes` if the two periods' coverages differ by more than ten points.
    public func previousValue(reducedBy reduction: Reduction) -> Double? {
        previousValue(reducedBy: reduction, while: nil)
    }

    /// One figure for the period before, where `time`, `share` and `episodes` are those of `condition`.
    public func previousValue(reducedBy reduction: Reduction, while condition: ReadingCondition?) -> Double? {
        previousValues(of: reduction, while: condition, in: [window.before], comparedWith: [window.asked])[0]
    }

    /// A figure for each `period` of the calendar, in the log's zone, with those that are empty or partial.
    ///
    /// - Throws: If the log has no dates, or more than 100,000 such periods.
    public func values(
        per period: CalendarPeriod, reducedBy reduction: Reduction, while condition: ReadingCondition? = nil
    )
        throws(DocumentError) -> [Period]
    {
        let (spans, before, asked) = try parts(per: period)
        let previous = previousValues(of: reduction, while: condition, in: before, comparedWith: asked)
        return values(of: reduction, while: condition, in: spans).enumerated().map { index, value in
            let start = Date(timeIntervalSince1970: spans[index].lowerBound)
            return Period(
                interval: DateInterval(start: start, duration: spans[index].length), value: value,
                previous: index < previous.count ? previous[index] : nil)
        }
    }

    /// Its period cut into those of the calendar, or left whole. Those at the ends are whole, unless the log was cut.
    package func parts(per period: CalendarPeriod?) throws(DocumentError) -> Parts {
        guard let period else { return ([window.current], [window.before], [window.asked]) }
        let current = try periods(period, in: window.current)
        // A period that holds its last instant has one before it that begins a hair early.
        let before = try periods(period, in: window.before).filter { $0.length > 0.001 }.prefix(current.count)
        return (current, Array(before), Array(try periods(period, in: window.asked).prefix(before.count)))
    }

    private func periods(_ period: CalendarPeriod, in span: Range<Double>) throws(DocumentError) -> [Range<Double>] {
        guard isDated else {
            throw DocumentError(
                at: Place(source: place.source), "the log has no dates, so it has no figures for each \(period.name)",
                hint: "name their column with \(setting: .time)")
        }

        do {
            let whole = try period.periods(covering: span, in: signal.zone)
            return window.isAsked ? whole.map { $0.clamped(to: span) } : whole
        } catch {
            throw DocumentError([Diagnostic(error, at: Place(source: place.source))])
        }
    }

    /// The coverages of the period and the one before, in per cent, if they differ too much to compare their sums.
    package var unlikeCoverages: (current: Double, before: Double)? {
        guard !window.before.isEmpty, let current = signal.value(of: .coverage, in: window.asked),
            let before = signal.value(of: .coverage, in: window.before), abs(current - before) > Self.widestDifference
        else { return nil }
        return (current, before)
    }

    /// `offset` is added to each reading of a sum or a total.
    package func values(
        of reduction: Reduction, while condition: ReadingCondition?, in periods: [Range<Double>], offset: Double = 0
    ) -> [Double?] {
        let isOfNumbers = reduction.isLikeReading || reduction == .sum || reduction == .change
        guard !isOfNumbers || !hasOtherWords else { return periods.map { _ in nil } }
        var signal = signal
        signal.condition = condition
        return signal.values(of: reduction, in: periods, offset: offset)
    }

    package func previousValues(
        of reduction: Reduction, while condition: ReadingCondition?, in earlier: [Range<Double>],
        comparedWith later: [Range<Double>], offset: Double = 0
    ) -> [Double?] {
        guard !window.before.isEmpty else { return earlier.map { _ in nil } }
        var values = values(of: reduction, while: condition, in: earlier, offset: offset)
        if reduction == .count { values = values.map { $0 == 0 ? nil : $0 } }
        if !reduction.isLikeReading, earlier != [window.before] {
            // The weeks at the ends of two months are cut to different lengths.
            for index in values.indices
            where abs(log(earlier[index].length / later[index].length)) > log(Self.widestLengthRatio) {
                values[index] = nil
            }
        }
        guard reduction.needsLikeCoverage else { return values }
        let coverages = zip(signal.values(of: .coverage, in: earlier), signal.values(of: .coverage, in: later))
        return zip(values, coverages).map { abs(($1.0 ?? 0) - ($1.1 ?? 0)) > Self.widestDifference ? nil : $0 }
    }

    /// What a reader should know, if one of its numbers looks like a logger's code for no reading.
    package var noDataNote: Diagnostic? {
        signal.likelyNoData(in: window.current).map { code in
            .note(
                at: Place(source: place.source),
                "\(code.typed) is far from all other readings, and may mean that there was none",
                hint: "if so, add \(setting: .noData, code.typed)")
        }
    }

    /// What a reader of its sum should know, if some rows come twice, as they do where two exports overlap.
    package var repeatedRowsNote: Diagnostic? {
        guard case let count = signal.repeatCount(in: window.current), count > 0 else { return nil }
        return .note(
            at: Place(source: place.source),
            "\(name.quoted) has the same reading twice at one time, \(count == 1 ? "once" : "\(count.grouped) times"), and both count",
            hint: "if exports overlap, take those rows out of one of them")
    }

    /// What a reader of its mean should know, if its readings are very unevenly spaced.
    package var unevenSpacingNote: Diagnostic? {
        guard let byTime = signal.differingMeanByTime(in: window.current), let mean else { return nil }
        let means = [mean, byTime].map { $0.rounded(digits: 4).typed }
        guard means[0] != means[1] else { return nil }
        return .note(
            at: Place(source: place.source),
            "the readings of \(name.quoted) are unevenly spaced: their mean is \(means[0]), but \(means[1]) by time",
            hint: "if it is logged only when it changes, add \(setting: .held, name.quoted)")
    }
}
