/// The period that a log's figures are of, and the one before it. Each holds its start and not its end.
package struct Window: Sendable {
    static let nothing: Window = Window(whole: nil)

    package private(set) var current: Range<Double>
    /// The period as it was asked for, of which some may lie in the future.
    package private(set) var asked: Range<Double>
    /// Empty unless a period was asked for.
    package private(set) var before: Range<Double> = 0..<0
    package private(set) var isAsked: Bool = false
    /// Says that no row is in the period.
    private(set) var note: Diagnostic?

    package var hasRows: Bool { note == nil }

    /// From a log's first row to its last.
    init(whole span: ClosedRange<Double>?) {
        current = span.map { $0.lowerBound..<$0.upperBound.nextUp } ?? 0..<0
        asked = current
    }

    init(_ log: Log, extent: Extent) throws(DocumentError) {
        let place = log.tables[0].input.place
        guard extent.timing == .dates || (extent.timing != .order && log.period == nil) else {
            throw DocumentError(
                at: place, "the log has no dates, so it cannot be cut to a period",
                hint: "name their column with \(setting: .time)")
        }
        let reader = try PeriodReader(log, extent: extent)
        let (start, end) = try reader.ends()
        let hasRows = start < end && start <= extent.newest && end > extent.oldest
        let ends = [extent.oldest, extent.newest].map(reader.written)
        let fault = Diagnostic(at: place, "no row is in the period", hint: "the log runs from \(ends[0]) to \(ends[1])")
        // A report that runs by itself must still be made when its logger has died.
        guard hasRows || (start < end && reader.movesWithNow) else { throw DocumentError([fault]) }
        self.init(asking: start..<end, until: max(reader.now ?? -.infinity, extent.newest), by: reader)
        if !hasRows { note = .note(at: place, fault.problem.message, hint: fault.problem.hint) }
    }

    /// The period that a server is to be asked for.
    init(asking reader: PeriodReader) throws(DocumentError) {
        let (start, end) = try reader.ends()
        guard start < end else {
            throw DocumentError(
                at: Place(setting: .from, isOverride: true),
                "the period would begin at \(reader.written(start)), and end at \(reader.written(end))")
        }
        self.init(asking: start..<end, until: reader.now ?? .infinity, by: reader)
    }

    /// The period is cut after `latest`, unless all of it lies later.
    private init(asking period: Range<Double>, until latest: Double, by reader: PeriodReader) {
        let start = period.lowerBound
        asked = period
        current = latest < start ? period : start..<min(period.upperBound, latest.nextUp)
        before = min(reader.start(before: period), start)..<start
        isAsked = true
    }

    /// The same, but with no period before unless the readings reach back over it.
    func known(since start: Double) -> Window {
        var window = self
        if start > before.lowerBound.rounded() { window.before = 0..<0 }
        return window
    }

    /// Throws unless a schedule can be laid over it.
    package func requireSchedule(timing: Signal.Timing, at place: Place) throws(DocumentError) {
        guard timing == .dates else {
            throw DocumentError(
                at: place, "the readings have no dates, so no schedule applies to them",
                hint: "name their column with \(setting: .time)")
        }
        do { try CalendarPeriod.day.requireFew(in: current) } catch {
            throw DocumentError([Diagnostic(error, at: place)])
        }
    }
}
