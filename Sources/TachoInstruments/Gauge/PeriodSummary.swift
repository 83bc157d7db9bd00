/// What a style that suits its subject says of the period, in the reader's language.
struct PeriodSummary: Sendable {
    /// A longer name of a figure has no room beside its number, and stays in the small print.
    private static let longestWord: Int = 16
    /// A longer legend has no room in its ring, and is only the share.
    private static let longestLegend: Int = 10
    /// A value that is at most so many steps old has missed one reading, give or take the sensor's jitter.
    private static let recentSteps: Double = 1.5

    let subject: Subject
    /// The large number; nil where that is the readout as it stands.
    private(set) var number: Quantity?
    /// Whether the large number is the gauge's value, which is what bands and targets judge.
    private(set) var isValue: Bool = true
    /// What the large number is, unless it is the latest reading.
    private(set) var word: String?
    /// The period's figure, like "mean 7.8".
    private(set) var figure: String?
    /// What is written on the instrument, like "on 38%".
    private(set) var legend: String?
    /// For a switch, like "6 starts, 63 h in all".
    private(set) var starts: String?
    /// The newest reading, and for a state the percentage of the time that it was on, or had its latest word.
    private(set) var latest, share: Double?

    /// Whether the value is at most one reading old, as it is where a log ends in an empty row.
    private var isRecent: Bool = false

    /// Nothing but the subject, for a blank face.
    init(subject: Subject) { self.subject = subject }

    init(of data: GaugeConfiguration) {
        let gauge = data.gauge
        subject = gauge.subject
        let trend = gauge.history?.trend
        let summary = trend.map { $0.signal.summaries(in: [$0.period])[0] }
        latest = trend.flatMap { trend in summary.map { trend.convert($0.last.value) } }.flatMap {
            $0.isFinite ? $0 : nil
        }
        if trend == nil { latest = gauge.history?.inOrder.last { $0.value?.isFinite == true }?.value }
        word = gauge.figureName(in: data.face.words).flatMap { $0.count <= Self.longestWord ? $0 : nil }
        if let value = data.reading.value, data.replacement == nil,
            [nil, .first, .min, .max].contains(gauge.figure?.reduction)
        {
            number = data.likeReading(value)
        }
        switch subject {
        case .state, .mode: if let trend { describeState(trend, of: data) }
        case .direction where gauge.isCompass: describeDirection(of: data)
        default: describeLevel(of: data, over: summary)
        }
        if let trend, let time = gauge.history?.valueTime, data.reading.value != nil {
            isRecent =
                trend.period.upperBound - time.timeIntervalSince1970 <= trend.signal.course.rhythm.step
                * Self.recentSteps
        }
        if subject == .counter { legend = data.face.words[.meterReading] }
    }

    /// The small print that it leaves to be said.
    func notes(among all: [Note]) -> [Note] {
        // The change is that of the value, and would be taken for that of the large number.
        all.filter {
            !($0.kind == .figure && word != nil) && !($0.kind == .change && !isValue) && !($0.kind == .age && isRecent)
        }
    }

    private mutating func describeLevel(of data: GaugeConfiguration, over period: Signal.Summary?) {
        let (gauge, words) = (data.gauge, data.face.words)
        func named(_ phrase: Phrase, _ value: String?) -> String? {
            value.map { words[.namedFigure, ["figure": words[phrase], "value": $0]] }
        }
        guard let history = gauge.history, history.points.count > 1 || period?.count ?? 0 > 1 else { return }
        let mean = data.history.flatMap { history.sharesScale ? $0.mean : nil }
        // Unless a figure was asked for, one that suits the subject better may be the large number.
        let mayReplace = gauge.figure == nil && !history.isLatestAsked && data.replacement == nil
        let count = period.map { words[.readingCount, ["count": gauge.plainly(Double($0.count), unit: nil)]] }
        let newest = named(.latestFigure, latest.map { data.likeReading($0).bareText })
        if subject == .sample {
            legend = count
            if mayReplace, let mean, mean.value != nil {
                (number, word, isValue) = (mean.quantity, words[.meanFigure], false)
            }
        } else if gauge.isOfSample {
            figure = count
        } else if gauge.figure != nil {
            figure = gauge.addsUp ? nil : newest
        } else if let trend = history.trend, let total = trend.amounts(in: [trend.period])[0] {
            let quantity = data.total(total, unit: trend.amounts?.unit)
            guard mayReplace, subject == .counter || subject == .amount else {
                figure = named(.totalFigure, quantity.text)
                return
            }
            (number, word, isValue) = (quantity, words[.totalFigure], false)
            figure = subject == .amount ? newest : nil
        } else {
            // With `per`, the history's mean is that of the periods' figures.
            let own = history.figures == nil ? mean?.value : period.flatMap { history.trend?.convert($0.mean) }
            figure = named(.meanFigure, own.flatMap { $0.isFinite ? $0 : nil }.map { data.likeReading($0).bareText })
        }
    }

    private mutating func describeDirection(of data: GaugeConfiguration) {
        let (gauge, words) = (data.gauge, data.face.words)
        if data.replacement == nil, let value = data.reading.value, let point = words.compassPoint(atTurns: value / 360)
        {
            number = Quantity(number: point, unit: (number ?? data.reading.quantity).text)
        }
        guard gauge.figure == nil, let history = data.history, history.pointCount > 1,
            let point = history.mean.value.flatMap({ words.compassPoint(atTurns: $0 / 360) })
        else { return }
        figure = words[.namedFigure, ["figure": words[.meanFigure], "value": point]]
    }

    private mutating func describeState(_ trend: Trend, of data: GaugeConfiguration) {
        let (gauge, words) = (data.gauge, data.face.words)
        var seconds: [Int: Double] = [:]
        var last: (state: Int, span: Range<Double>)?
        var change: Double?
        trend.forEachState { state, span in
            seconds[state, default: 0] += span.length
            if let last, last.state != state { change = span.lowerBound }
            last = (state, span)
        }
        guard let last else { return }
        let names = gauge.history?.words ?? []
        let shown = subject == .state ? 1 : last.state
        let name = names.indices.contains(shown) && names.count > 1 ? names[shown] : words[.stateOn].lowercased()
        if case let whole = seconds.values.reduce(0, +), whole > 0 {
            let percent = 100 * seconds[shown, default: 0] / whole
            let text = gauge.plainly(
                DecimalNumber(percent).rounded(decimals: percent < 1 || percent > 99 ? 1 : 0).value, unit: "%")
            share = percent
            let named = words[.namedFigure, ["figure": name, "value": text]]
            legend = named.count <= Self.longestLegend ? named : text
        }
        latest = data.reading.state == .noData ? nil : Double(last.state)
        if gauge.figure == nil, let value = data.reading.value {
            if data.replacement == nil { number = Quantity(number: words[value == 0 ? .stateOff : .stateOn]) }
            word = change.flatMap { Self.moment($0, of: trend, words: words) }.map { words[.since, ["time": $0]] }
        }
        guard subject == .state, let count = trend.signal.value(of: .episodes, in: trend.period) else { return }
        let time = data.face.numbers.durations.hours(seconds[1, default: 0])
        let often = words[count == 1 ? .oneStart : .severalStarts, ["count": gauge.plainly(count, unit: nil)]]
        starts = often + words[.listSeparator] + words[.inTotal, ["duration": time]]
    }

    private static func moment(_ time: Double, of trend: Trend, words: Words) -> String? {
        guard trend.signal.timing == .dates else {
            return trend.signal.timing == .order ? nil : DateWriter.stopwatch(time, trend.signal.timing)
        }
        return DateWriter(language: words.language, zone: trend.signal.zone).moment(
            Date(timeIntervalSince1970: time), seenFrom: Date(timeIntervalSince1970: trend.period.upperBound.nextDown),
            allowsSeconds: trend.period.length <= TimeStep.hour.length)
    }
}

extension DurationWriter {
    /// Running time is counted in hours, however many days they make.
    fileprivate func hours(_ seconds: Double) -> String {
        guard seconds >= TimeStep.day.length else { return write(seconds) }
        return words[.hours, ["number": symbols.write(DecimalNumber((seconds / TimeStep.hour.length).rounded()))]]
    }
}
