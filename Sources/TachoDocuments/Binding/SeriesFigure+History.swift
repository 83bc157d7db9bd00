extension SeriesFigure {
    /// Whether the newest reading is older than `staleAfter` allows.
    var isStale: Bool {
        guard let patience = settings.staleAfter, series.signal.timing != .order else { return false }
        let newest = series.signal.course.timeline.newestReading(before: series.window.current.upperBound)
        return series.window.current.upperBound.nextDown - (newest ?? .infinity) > patience
    }

    /// What is drawn beside the figure, with the record of all readings for the alarms.
    ///
    /// `own` is a history that a document has written out. One that `isReplayed` has times even if they are no dates.
    func history(own: History? = nil, isReplayed: Bool = false) -> History {
        let signal = series.signal
        let period = series.window.current
        let sharesScale = reduction.isLikeReading && !series.hasOtherWords
        let record = SeriesRecord(
            name: own == nil ? series.name : nil, signal: signal, period: period, staleAfter: settings.staleAfter,
            sharesScale: sharesScale)
        var history = History(points: [], timeZone: signal.zone)
        if let per = settings.per {
            history = figures(per: per)
        } else if sharesUnit {
            history = own ?? readings(hasTimes: series.isDated || (isReplayed && signal.timing != .order))
            history.sharesScale = reduction.isLikeReading
        }
        history.timing = signal.timing
        history.isLatestAsked = settings.reduction == .last
        if series.window.isAsked, series.isDated { history.axis = period.dates }
        if isStale || (reduction == .last && isLatestOld) { history.valueTime = series.to }
        history.record = own == nil || !sharesUnit || !settings.takesReadingsAsTheyAre ? record : nil
        if history.record != nil { history.trend = trend }
        return history
    }

    /// Its readings, with what they add up to: the tile's own figure if that is no reading, or else their total.
    private var trend: Trend {
        var trend = Trend(series.signal, period: series.window.current, staleAfter: settings.staleAfter)
        trend.codes = series.hasOtherWords ? series.words.map(\.code) : []
        guard !reduction.isLikeReading || ((series.kind == .rate || series.kind.isMetered) && series.signal.hasTotal)
        else { return trend }
        let summed = reduction.isLikeReading ? .total : reduction
        let unit = reduction.isLikeReading && series.kind == .rate ? totalUnit ?? "" : nil
        trend.amounts = Trend.Amounts(unit: unit) { values(of: summed, in: $0) }
        return trend
    }

    /// Whether a gap follows the latest reading, or times that do not count.
    private var isLatestOld: Bool {
        let period = series.window.current
        return series.endsInGap || (series.isDated && series.signal.course.endsInGap(period))
    }

    private func readings(hasTimes: Bool) -> History {
        func point(_ time: Double, _ value: Double) -> History.Point {
            History.Point(
                time: hasTimes ? Date(timeIntervalSince1970: time) : nil,
                value: value.isFinite ? place(ofWord: value) : nil)
        }
        let signal = series.signal
        let period = series.window.current
        var history = History(points: series.outline.map { point($0.time, $0.value) }, timeZone: signal.zone)
        let end = (series.isHeld ? min(signal.logEnd, period.upperBound.nextDown) : period.upperBound.nextDown)
        if hasTimes, let last = history.points.last, last.value != nil, last.time?.timeIntervalSince1970 ?? end < end,
            signal.schedule == nil, series.isHeld || signal.course.endsInGap(period)
        {
            history.points.append(
                History.Point(time: Date(timeIntervalSince1970: end), value: series.isHeld ? last.value : nil))
        }
        if series.isHeld || !series.words.isEmpty { history.holdEachReading() }
        history.words = series.words.map(\.text)
        history.mean = series.mean ?? .nan
        history.decimals = signal.decimals
        if series.kind == .direction, let from = series.min, let to = series.max {
            history.arc = History.Arc(from: from, to: to)
        }
        return history
    }

    /// A step for each period. Unless the tile names a figure, it is what a meter used, or else the mean.
    private func figures(per: CalendarPeriod) -> History {
        let usual: Reduction =
            series.kind.isMetered ? .total : series.words.isEmpty ? .mean : .last
        let figure = settings.reduction ?? usual
        let (periods, before, asked) = (try? series.parts(per: per)) ?? ([], [], [])
        var values = values(of: figure, in: periods)
        // A meter's last reading at midnight closes the day before, and says nothing of the use on its own day.
        if figure == .total, series.kind == .counter, let last = periods.last,
            last.lowerBound >= series.signal.course.logEnd
        {
            values[periods.count - 1] = nil
        }
        let previous = previousValues(of: figure, in: before, comparedWith: asked)
        var points = zip(periods, values).map { History.Point(time: $0.dates.lowerBound, value: $1) }
        if let last = periods.last {
            points.append(History.Point(time: last.dates.upperBound, value: points.last?.value))
        }
        var history = History(points: points, timeZone: series.signal.zone)
        history.holdEachReading()
        let numbers = values.compactMap { $0 }
        history.mean = numbers.isEmpty ? nil : numbers.reduce(0) { $0 + $1 / Double(numbers.count) }
        history.sharesScale = figure.isLikeReading || figure == .share || figure == .coverage
        history.figures = History.Figures(
            per: per,
            periods: periods.indices.map {
                .init(
                    start: periods[$0].dates.lowerBound, value: values[$0],
                    previous: $0 < previous.count ? previous[$0] : nil)
            })
        return history
    }
}

extension Range<Double> {
    /// The same seconds since 1970 as dates, up to the last millisecond that it holds.
    var dates: ClosedRange<Date> {
        let last = upperBound == upperBound.rounded() ? upperBound - 0.001 : upperBound.nextDown
        let first = lowerBound.nextDown == lowerBound.nextDown.rounded() ? lowerBound.nextDown : lowerBound
        return Date(timeIntervalSince1970: first)...Date(timeIntervalSince1970: Swift.max(last, first))
    }
}
