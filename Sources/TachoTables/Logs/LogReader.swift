/// Reads one table of a log.
///
/// It plans from the first rows. If a later one proves the plan wrong, as a number does in a column that began with
/// words, it plans again from all rows and starts over.
struct LogReader {
    /// While the first rows leave a doubt, such as the order of day and month, this many times as many are looked at.
    private static let growth: Int = 8

    private let table: Table
    private let log: Log
    private var plan: LogPlan?

    init(_ table: Table, in log: Log) throws(DocumentError) {
        try table.validate()
        self.table = table
        self.log = log
    }

    mutating func read(within window: Window?) throws(DocumentError) -> TableSeries {
        guard !table.input.isLog else { return try PrometheusReader.read(table, in: log, within: window) }
        var current = if let plan { plan } else { try makePlan(rowLimit: TableProfile.firstRows) }
        while true {
            plan = current
            var pass = LogPass(table, in: log, plan: current, window: window)
            if let series = try pass.run() { return series }
            guard !current.profile.isComplete else {
                throw DocumentError(at: table.input.place, "the file changed while it was being read")
            }
            current = try makePlan(rowLimit: .max)
        }
    }

    private func makePlan(rowLimit: Int) throws(DocumentError) -> LogPlan {
        var profile = try table.reader().profile()
        if rowLimit > TableProfile.firstRows { profile = try TableProfile(profile.start, rowLimit: rowLimit) }
        var plan = LogPlan(table, in: log, profile: profile)
        if plan.needsMoreRows(of: table, in: log) { return try makePlan(rowLimit: rowLimit * Self.growth) }
        let hasRows = profile.subtables.contains { $0.rowCount > 0 }
        if !table.conditions.isEmpty { try table.requireConditions(among: profile.headings, leaveRows: hasRows) }
        guard hasRows else {
            let faults = profile.subtables.flatMap { $0.badRows.all(asErrors: true, source: table.input.name) }
            throw DocumentError(faults.isEmpty ? [try noNumbers()] : faults)
        }
        if case let missing = plan.missingColumns(of: table, in: log), !missing.isEmpty { throw DocumentError(missing) }
        return try plan.settleNames(in: table) || profile.isComplete ? plan : makePlan(rowLimit: .max)
    }

    private func noNumbers() throws(DocumentError) -> Diagnostic {
        let columns = (try? table.open(wanting: [:], numeric: []).columns.filter { !$0.isEmpty }) ?? []
        let mapping: Message = "name its column with \(setting: .map, entry: "value", "COLUMN")"
        return Diagnostic(
            at: table.input.place, "the table has no rows with numbers\(columns.listedAfterMessage)",
            hint: try table.reader().otherSheets
                ?? "a log needs a column of numbers; for a gauge from each row, \(mapping)")
    }
}
