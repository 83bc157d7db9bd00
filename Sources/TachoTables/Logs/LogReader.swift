/// Reads one table of a log.
///
/// It plans from the first rows. If a later one proves the plan wrong, it plans again from all rows and starts over.
struct LogReader {
    private let table: Table
    private let log: Log
    private let rows: LogRows?
    private var plan: LogPlan?

    init(_ table: Table, in log: Log) throws(DocumentError) {
        try table.validate()
        self.table = table
        self.log = log
        rows = table.input.isLog ? nil : try LogRows(table)
    }

    mutating func read(within window: Window?) throws(DocumentError) -> TableReading {
        guard let rows else { return try PrometheusReader.read(table, in: log, within: window) }
        var readsAll = false
        while true {
            let plan =
                if let plan, !readsAll { plan } else {
                    try makePlan(rows, rowLimit: readsAll ? .max : Survey.firstRows)
                }
            self.plan = plan
            var pass = LogPass(table, in: log, plan: plan, window: window)
            if let reading = try pass.run(over: rows) { return reading }
            guard !plan.survey.isComplete else {
                throw DocumentError(at: table.input.place, "the file changed while it was being read")
            }
            readsAll = true
        }
    }

    private func noNumbers() throws(DocumentError) -> Diagnostic {
        let columns = (try? table.open(wanting: [:], numeric: []).columns.filter { !$0.isEmpty }) ?? []
        let mapping: Message = "name its column with \(setting: .map, entry: "value", "COLUMN")"
        let otherSheets = try table.otherSheets()
        return Diagnostic(
            at: table.input.place,
            "the table has no rows with numbers\(columns.listedAfterMessage)",
            hint: otherSheets ?? "a log needs a column of numbers; for a gauge from each row, \(mapping)"
        )
    }

    private func makePlan(_ rows: LogRows, rowLimit: Int) throws(DocumentError) -> LogPlan {
        var plan = try LogPlan(table, in: log, rows: rows, rowLimit: rowLimit)
        if plan.needsMoreRows(of: table, in: log) { return try makePlan(rows, rowLimit: rowLimit * 8) }
        guard plan.survey.blocks.contains(where: { $0.rowCount > 0 }) else {
            let faults = plan.survey.blocks.flatMap { $0.badRows.all(asErrors: true, source: table.input.name) }
            throw DocumentError(faults.isEmpty ? [try noNumbers()] : faults)
        }
        if case let missing = plan.missingColumns(of: table, in: log), !missing.isEmpty { throw DocumentError(missing) }
        return try plan.settleNames(rows: rows) || plan.survey.isComplete ? plan : makePlan(rows, rowLimit: .max)
    }
}
