/// What one table of a log gave.
struct TableReading {
    var series: [(series: Series, occurrence: Int)] = []
    var extent: Extent = Extent()
    var diagnostics: [Diagnostic] = []
    var usedColumns: [String] = []
    var ignoredColumns: [String] = []
    /// Some names of series that no pattern chose.
    var passedOver: [String] = []
}

/// The first few problems of a kind, and a count of the rest.
struct Complaints {
    private static let limit: Int = 20

    private var kept: [Diagnostic] = []
    private(set) var count: Int = 0

    mutating func add(_ diagnostic: @autoclosure () -> Diagnostic) {
        count += 1
        if kept.count < Self.limit { kept.append(diagnostic()) }
    }

    /// Keeps those on the first lines.
    mutating func add(_ other: Complaints) {
        guard other.count > 0 else { return }
        count += other.count
        kept = Array((kept + other.kept).sorted { $0.place?.line ?? 0 < $1.place?.line ?? 0 }.prefix(Self.limit))
    }

    func all(asErrors: Bool, source: String) -> [Diagnostic] {
        var rest = Diagnostic(
            at: Place(source: source), "\((count - kept.count).grouped) more problems like these are not listed")
        rest.problem.omitted = count - kept.count
        return (kept + (count > kept.count ? [rest] : [])).map { asErrors ? $0 : $0.asWarning }
    }
}

/// The series of one table, while its rows are read.
struct SeriesSet {
    /// All that only an unusual cell touches.
    struct Details {
        var series: Series
        let occurrence: Int
        var badCells: Complaints = Complaints()
        /// Whether a cell said that there is no reading, as opposed to being empty.
        var hasNoData: Bool = false

        var hasUnreadNumbers: Bool = false
    }

    private static let bucketsInAll: Int = 160_000
    private static let bucketsEach: ClosedRange<Int> = 16...1300

    /// Apart from the details, so that the loop over the cells has little to reach.
    var histories: [History] = []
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
        let history = History(bucketLimit: bucketLimit)
        let series = Series(
            name: name, tags: tags, place: place, plainName: name, measure: unit, history: history,
            earlier: hasWindow ? history : nil)
        indices[key, default: []].append(details.count)
        details.append(Details(series: series, occurrence: occurrence))
        histories.append(history)
        shareMemory()
        return details.count - 1
    }

    private mutating func shareMemory() {
        guard let limit = bucketLimit, limit * details.count > Self.bucketsInAll, limit > Self.bucketsEach.lowerBound
        else { return }
        bucketLimit = max(limit / 2, Self.bucketsEach.lowerBound)
        for index in histories.indices {
            histories[index].bucketLimit = bucketLimit
            histories[index].finish()
            details[index].series.earlier?.bucketLimit = bucketLimit
        }
    }

    /// Text is a fault only in a series that has numbers too. One with nothing but text or empty cells is left out.
    mutating func finish(into reading: inout TableReading, badCells: inout Complaints) {
        for index in details.indices {
            histories[index].finish()
            details[index].series.earlier?.finish()
            var found = details[index]
            found.series.history = histories[index]
            let hasNumbers = found.series.count > 0 || found.series.hasNumbersElsewhere || found.hasUnreadNumbers
            if hasNumbers { badCells.add(found.badCells) }
            if hasNumbers || (found.hasNoData && found.badCells.count == 0) {
                reading.series.append((found.series, found.occurrence))
            }
        }
        reading.passedOver = passedOver
    }
}
