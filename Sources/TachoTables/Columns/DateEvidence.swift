/// What a column's dates show of the order of day, month and year.
struct DateEvidence {
    private struct Trial {
        let order: DateOrder
        var failures: Int = 0
        var failedRows: Int = 0
        var hasJustFailed: Bool = false
        /// The days from each row to the next, summed.
        var path: Int = 0
        var previous: Int?
        var isMonthly: Bool = true
    }

    private(set) var dated: Int = 0
    private(set) var yearless: Int = 0
    private(set) var withTime: Int = 0
    private(set) var timesVary: Bool = false
    private var firstSeconds: Double?
    private var trials: [Trial] = DateOrder.allCases.map { Trial(order: $0) }
    private var distinct: Set<Int> = []
    private var hasDots: Bool = false
    private var hasMeridiem: Bool = false
    private var previous: Int?
    /// Whether any date has different meanings in two orders.
    private var differs: Bool = false

    private var dateCount: Int = 0
    /// The dates before 1990, and of those the ones that a clock shows before it is set.
    private var early: Int = 0
    private var unset: Int = 0
    /// Of times with no date or year, how many more short steps go forwards than back.
    private var lead: Int = 0
    private var previousInCycle: Double?

    /// Whether times with no date, or with no year, have the newest first.
    var runsBackwards: Bool { lead < 0 }

    /// Whether a date such as 1 January 1970 stands alone, so that it comes from a clock that was not set.
    var isRecent: Bool { early == unset && dated > 2 * unset }

    mutating func add(_ stamp: Stamp) {
        if let cycle = stamp.cycle, let local = stamp.localSeconds(in: .ymd) {
            let step = (local - (previousInCycle ?? local)).remainder(dividingBy: cycle)
            if step != 0, abs(step) < cycle / 4 { lead += step > 0 ? 1 : -1 }
            previousInCycle = local
        } else if stamp.year < 1990 {
            early += 1
            if stamp.localSeconds(in: .dmy).map(Stamp.isUnset) == true { unset += 1 }
        }
        if stamp.form == .yearless { yearless += 1 } else if stamp.form != .undated { dated += 1 }
        if let seconds = stamp.seconds {
            withTime += 1
            timesVary = timesVary || seconds != firstSeconds ?? seconds
            firstSeconds = seconds
        }
        hasMeridiem = hasMeridiem || stamp.hasMeridiem
        guard stamp.needsOrder else { return }
        defer { for index in trials.indices where trials[index].hasJustFailed { trials[index].failedRows += 1 } }
        let key = (stamp.third * 100 + stamp.second) * 100 + stamp.first
        guard key != previous else { return }
        previous = key
        dateCount += 1
        hasDots = stamp.hasDots
        if distinct.count < 64 { distinct.insert(key) }
        differs = differs || Set(trials.compactMap { stamp.days(in: $0.order) }).count > 1
        for index in trials.indices {
            let days = stamp.days(in: trials[index].order)
            trials[index].hasJustFailed = days == nil
            guard let days else {
                trials[index].failures += 1
                continue
            }
            trials[index].path += abs(days - (trials[index].previous ?? days))
            trials[index].previous = days
            if CivilDate(daysSince1970: days).day != 1 { trials[index].isMonthly = false }
        }
    }

    /// The likeliest order, and the others that cannot be ruled out. `clock` is of the times of day, if they stand apart.
    func order(clock: DateEvidence?) -> (best: DateOrder, rivals: [DateOrder], matters: Bool) {
        let fewest = trials.map(\.failures).min()
        var valid = trials.filter { $0.failures == fewest }
        guard !distinct.isEmpty else { return (.ymd, [], false) }
        // One mistyped date does not turn many rows on each of a run of days into rows a month apart.
        if dated >= 2 * dateCount, dateCount > 3,
            let run = trials.first(where: {
                $0.failedRows == 1 && $0.failures > fewest ?? 0 && $0.path <= dateCount
                    && $0.path * 10 < valid.map(\.path).min() ?? 0
            })
        {
            return (run.order, [], false)
        }
        // Nobody writes the month first with dots.
        if hasDots, valid[0].order == .dmy { return (.dmy, [], false) }
        let isWithinDays = timesVary || clock?.timesVary == true
        let isAmerican = hasMeridiem || clock?.hasMeridiem == true
        func likelihood(_ trial: Trial) -> [Int] {
            let isMonthly = trial.isMonthly && !isWithinDays && distinct.count > 2
            let isYearFirst = trial.order == .ymd && !isWithinDays && distinct.count <= 12
            return [isYearFirst ? 0 : 1, isMonthly ? 1 : 0, -trial.path, (trial.order == .mdy) == isAmerican ? 1 : 0]
        }
        valid.sort { likelihood($1).lexicographicallyPrecedes(likelihood($0)) }
        // A log that runs past midnight goes on with the next day, and not the next month or year.
        let isTelling = isWithinDays || distinct.count > 12
        let rivals = valid.dropFirst().filter {
            !isTelling || ($0.path <= valid[0].path * 5 && (!valid[0].isMonthly || isWithinDays))
        }
        return (valid[0].order, rivals.map(\.order), differs)
    }
}
