/// How far apart a series' readings usually are, which says what counts as a gap.
package struct Rhythm: Sendable {
    /// The intervals that it is found from.
    private static let sampleSize: Int = 1000
    /// In a steady series, a pause of more steps than this is a gap.
    private static let longestPause: Double = 3.5
    /// An interval of more steps than this has room for a reading that is missing.
    private static let skippedBeat: Double = 1.5

    /// So many long pauses in a row are no gaps, but a logger that was set to a slower rate.
    static let slowRun: Int = 20

    /// The median of the first intervals; 0 if all readings have one time.
    package private(set) var step: Double = 0
    /// Whether four in five of those intervals, of which there are at least four, miss no beat. A log of events is not.
    package private(set) var isSteady: Bool = false
    private var longestInterval: Double = 0
    /// The longest step that it ever keeps to.
    private var slowestStep: Double = 0

    /// `times` are those of the readings, in order.
    package init(times: some Sequence<Double>) {
        var intervals: [Double] = []
        var previous = Double.nan
        for time in times {
            if time > previous { intervals.append(time - previous) }
            if intervals.count == Self.sampleSize { break }
            previous = time
        }
        guard !intervals.isEmpty else { return }
        intervals.sort()
        let last = intervals.count - 1
        step = (intervals[last / 2] + intervals[(last + 1) / 2]) / 2
        isSteady = intervals.count >= 4 && intervals[last * 4 / 5] <= step * Self.skippedBeat
        longestInterval = intervals[last]
        slowestStep = step
    }

    /// Looks for a slower rate among all the `times` of the readings.
    mutating func allowForSlowerRates(in times: some Sequence<Double>) {
        var previous = Double.nan
        var run: (count: Int, shortest: Double) = (0, .infinity)
        for time in times {
            run =
                time - previous > step * Self.longestPause
                ? (run.count + 1, min(run.shortest, time - previous)) : (0, .infinity)
            if run.count == Self.slowRun { slowestStep = max(slowestStep, run.shortest) }
            previous = time
        }
    }

    /// A longer time between two readings is a gap, though no cell says so.
    package var pause: Double { isSteady ? slowestStep * Self.longestPause : .infinity }

    /// A longer time between two readings is a gap if a cell between them holds no reading.
    var wait: Double { isSteady ? step * Self.skippedBeat : -.infinity }

    /// A longer time before the first reading or after the last is a gap. Events must be well overdue for that.
    var pauseAtEnds: Double {
        guard step > 0 else { return .infinity }
        return isSteady ? pause : max(step * Self.longestPause, 2 * longestInterval)
    }
}
