/// What one table of a log gave.
struct TableSeries {
    var series: [SeriesDraft] = []
    /// The series that hold words.
    var states: [SeriesDraft] = []
    var extent: Extent = Extent()
    var diagnostics: [Diagnostic] = []
    var usedColumns: [String] = []
    var ignoredColumns: [String] = []
    /// Some names of series that no pattern chose.
    var passedOver: [String] = []
    /// For times with no zone, one whose clocks go back when theirs do.
    var likelyZone: TimeZone?
}

/// A series as one table has it, before the tables of a log are joined.
struct SeriesDraft {
    var series: Series
    /// Its rank among the columns of one name.
    let occurrence: Int
    var timeline: Timeline = .empty
    var timing: Signal.Timing = .order
    var isHeld: Bool = false
    var isPrometheusCounter: Bool = false
}

/// The series of one table, while its rows are read.
struct SeriesSet {
    /// All that only an unusual cell touches.
    struct Details {
        var draft: SeriesDraft
        var badCells: DiagnosticSink = .forRows

        /// Whether a cell held a number whose decimal mark could not be settled.
        var hasUnreadNumbers: Bool = false
        /// Nil until a cell holds a word.
        var state: StateRecorder?

        var series: Series {
            get { draft.series }
            _modify { yield &draft.series }
        }
    }

    /// The series share room for this many samples that wait to be packed, so memory does not grow with their number.
    private static let samplesInAll: Int = 500_000
    private static let smallestBlock: Int = 32

    /// Apart from the details, so that the loop over the cells has little to reach.
    var writers: [TimelineWriter] = []
    var details: [Details] = []
    private var indices: [String: [Int]] = [:]
    private var passedOver: [String] = []
    /// What each series' writer starts as.
    private var blank: TimelineWriter
    private let patterns: [SeriesPattern]

    /// `noData` are numbers that mean no reading in this table, besides the log's own.
    init(_ log: Log, window: Window?, noData: [Double] = []) {
        patterns = log.patterns.map(SeriesPattern.init)
        blank = TimelineWriter(in: log.scratch)
        blank.noData = log.noData + noData
        blank.clashes.period = window?.current ?? .always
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
        let series = Series(name: name, tags: tags, place: place, measure: unit)
        indices[key, default: []].append(details.count)
        details.append(Details(draft: SeriesDraft(series: series, occurrence: occurrence)))
        writers.append(blank)
        shareMemory()
        return details.count - 1
    }

    /// Keeps a cell of a series that may be a state. Cells before its first word are of no use to one.
    mutating func addToState(_ index: Int, _ field: Record.Field, of record: Record, at time: Double) {
        if details[index].state == nil, record.cell(field).isWord { details[index].state = StateRecorder(blank) }
        details[index].state?.add(field, of: record, at: time)
    }

    private mutating func shareMemory() {
        guard blank.blockSize * details.count > Self.samplesInAll, blank.blockSize > Self.smallestBlock else { return }
        blank.blockSize /= 2
        for index in writers.indices { writers[index].blockSize = blank.blockSize }
    }

    /// Text is a fault only in a series that has numbers too. One with nothing but text is a state, or is left out.
    mutating func finish(into result: inout TableSeries, badCells: inout DiagnosticSink) {
        for index in details.indices {
            var found = details[index]
            found.draft.timeline = writers[index].finish()
            let hasNumbers = found.draft.timeline.tally.count > 0 || found.hasUnreadNumbers
            if hasNumbers { badCells.merge(found.badCells) }
            if hasNumbers || (found.draft.timeline.hasNoData && found.badCells.isEmpty && found.state == nil) {
                result.series.append(found.draft)
            } else if let state = found.state?.finish(), found.draft.timing != .order {
                found.draft.timeline = state.timeline
                found.series.words = state.words
                result.states.append(found.draft)
            }
        }
        result.passedOver += passedOver
    }
}
