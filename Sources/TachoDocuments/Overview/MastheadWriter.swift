import Foundation

/// Puts into words the facts that the automatic page gives about its series as a whole.
struct MastheadWriter {
    private static let day: TimeInterval = CalendarPeriod.day.usualLength
    private static let minute: TimeInterval = 60
    private static let monthlySteps: ClosedRange<TimeInterval> = 28 * day...31 * day
    private static let shortestYearlyStep: TimeInterval = 300 * day
    /// Steps that differ by less than this share are the same rate.
    private static let stepTolerance: Double = 0.1

    private let series: [Series]
    private let dashboard: Dashboard
    private let words: Words
    private let dates: DateWriter
    /// It writes numbers as the dashboard's tiles do.
    private var numbers: Gauge = Gauge()
    private let shortestStep: TimeInterval
    /// The steps of the series that are read at a steady rate, the shortest first.
    private let steadySteps: [TimeInterval]

    init(_ series: [Series], in dashboard: Dashboard, zone: TimeZone) {
        self.series = series
        self.dashboard = dashboard
        words = dashboard.vocabulary
        dates = DateWriter(language: words.language, zone: zone)
        numbers.locale = dashboard.locale
        numbers.language = dashboard.language
        shortestStep = series.map(\.signal.course.rhythm.step).filter { $0 > 0 }.min() ?? 0
        steadySteps = series.filter { !$0.isHeld && $0.signal.timing != .order }.map(\.signal.course.rhythm)
            .filter(\.isSteady).map(\.step).sorted()
    }

    var period: String? { dashboard.fields.period.map { dates.title(of: $0, step: shortestStep, words: words) } }

    /// How many there are, and how often they were read if most of them keep one rate.
    var sensors: String {
        let count = numbers.plainly(Double(series.count), unit: nil)
        let areSensors = !isBookkeeping && series.contains { $0.signal.timing != .order }
        let subject = words[
            !areSensors ? .seriesCount : series.count == 1 ? .oneSensor : .sensorCount, ["count": count]]
        guard let step = usualStep, !isBookkeeping || step <= Self.monthlySteps.upperBound else { return subject }
        // A fast logger's clock jitters, so its step gets only two digits.
        let rounded = DecimalNumber(step).rounded(significant: step < Self.minute ? 2 : 6).value
        let every = DurationWriter(symbols: numbers.numberSymbols, words: words).write(rounded)
        return words[isBookkeeping ? .readMonthly : .readEvery, ["sensors": subject, "duration": every]]
    }

    /// When the latest values were read.
    var latestTime: String? {
        guard let latest = series.compactMap(\.to).max() else { return nil }
        let time =
            isBookkeeping
            ? dates.name(of: shortestStep > Self.shortestYearlyStep ? .year : .month, at: latest)
            : dates.spelledOut(latest, withSeconds: steadySteps.contains { $0 < Self.minute })
        return words[.latestValues, ["time": time]]
    }

    /// The name of their file, and the share of their readings that are present.
    var source: [String] {
        let files = Set(series.map(\.place.source).map { String($0.dropFirst($0.folderPart.count)) }).sorted()
        let name = (files.prefix(1) + (files.count > 1 ? [words.more(files.count - 1)] : [])).joined(separator: " ")
        let shares = series.filter { !$0.signal.isOfShortRuns(in: $0.window.current) }.compactMap(\.coverage)
        guard !shares.isEmpty else { return [name] }
        let share = dashboard.written(coverage: shares.reduce(0, +) / Double(shares.count) * 100)
        return [name, words[.complete, ["share": share]]]
    }

    /// What is recorded once a month or less comes from books, and not from sensors.
    private var isBookkeeping: Bool { shortestStep >= Self.monthlySteps.lowerBound }

    /// The step that more than half of the series keep.
    private var usualStep: TimeInterval? {
        guard !steadySteps.isEmpty else { return nil }
        let median = steadySteps[steadySteps.count / 2]
        return steadySteps.count { abs($0 - median) < median * Self.stepTolerance } * 2 > series.count ? median : nil
    }
}
