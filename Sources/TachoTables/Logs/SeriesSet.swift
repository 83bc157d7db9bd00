/// What one table of a log gave.
struct TableSeries {
    var series: [(series: Series, occurrence: Int)] = []
    var extent: Extent = Extent()
    var diagnostics: [Diagnostic] = []
    var usedColumns: [String] = []
    var ignoredColumns: [String] = []
    /// Some names of series that no pattern chose.
    var passedOver: [String] = []
    /// For times with no zone, one whose clocks go back when theirs do.
    var likelyZone: TimeZone?
}

/// The series of one table, while its rows are read.
struct SeriesSet {
    /// All that only an unusual cell touches.
    struct Details {
        var series: Series
        let occurrence: Int
        var badCells: DiagnosticSink = .forRows
        /// Whether a cell said that there is no reading, as opposed to being empty.
        var hasNoData: Bool = false
        /// Whether a cell held a number whose decimal mark could not be settled.
        var hasUnreadNumbers: Bool = false
    }

    /// The series share this many buckets, so that memory does not grow with their number. The most that one gets is
    /// more than a sparkline has pixels.
    private static let bucketsInAll: Int = 160_000
    private static let bucketsEach: ClosedRange<Int> = 16...1300

    /// Apart from the details, so that the loop over the cells has little to reach.
    var timelines: [Timeline] = []
    var details: [Details] = []
    private var indices: [String: [Int]] = [:]
    private var passedOver: [String] = []
    private var bucketLimit: Int?
    private let patterns: [SeriesPattern]
    private let hasWindow: Bool

    init(_ log: Log, hasWindow: Bool) {
        patterns = log.patterns.map(SeriesPattern.init)
        bucketLimit = log.keepsAllValues ? nil : Self.bucketsEach.upperBound
        self.hasWindow = hasWindow
    }

    /// Finds or starts a series; nil if no pattern chooses it. Under one name, kWh and m³ are two series.
    mutating func index(of name: String, occurrence: Int = 0, unit: Unit?, tags: [String: String], at place: Place)
        throws(DocumentError) -> Int?
    {
        let key = "\(occurrence) \(name)"
        if let known = indices[key]?.last(where: {
            unit == nil || details[$0].series.measure?.base ?? unit?.base == unit?.base
        }) {
            details[known].series.measure = details[known].series.measure ?? unit
            return known
        }
        guard patterns.isEmpty || patterns.contains(where: { $0.mayMatch(name) }) else {
            if passedOver.count < 500 { passedOver.append(name) }
            return nil
        }
        guard details.count < Log.seriesLimit else { throw .tooManySeries(at: place) }
        let timeline = Timeline(bucketLimit: bucketLimit)
        let series = Series(
            name: name, tags: tags, place: place, plainName: name, measure: unit, timeline: timeline,
            earlier: hasWindow ? timeline : nil)
        indices[key, default: []].append(details.count)
        details.append(Details(series: series, occurrence: occurrence))
        timelines.append(timeline)
        shareMemory()
        return details.count - 1
    }

    private mutating func shareMemory() {
        guard let limit = bucketLimit, limit * details.count > Self.bucketsInAll, limit > Self.bucketsEach.lowerBound
        else { return }
        bucketLimit = max(limit / 2, Self.bucketsEach.lowerBound)
        for index in timelines.indices {
            timelines[index].bucketLimit = bucketLimit
            timelines[index].finish()
            details[index].series.earlier?.bucketLimit = bucketLimit
        }
    }

    /// Text is a fault only in a series that has numbers too. One with nothing but text or empty cells is left out.
    mutating func finish(into result: inout TableSeries, badCells: inout DiagnosticSink) {
        for index in details.indices {
            timelines[index].finish()
            details[index].series.earlier?.finish()
            var found = details[index]
            found.series.timeline = timelines[index]
            let hasNumbers = found.series.count > 0 || found.series.hasNumbersElsewhere || found.hasUnreadNumbers
            if hasNumbers { badCells.merge(found.badCells) }
            if hasNumbers || (found.hasNoData && found.badCells.isEmpty) {
                result.series.append((found.series, found.occurrence))
            }
        }
        result.passedOver = passedOver
    }
}
