extension Table {
    /// The table as a log. If it was laid out as rows are, columns such as `max` set their keys, and are no series.
    var asLog: Table {
        guard !input.isLog, columnsByKey.isEmpty else { return self }
        let columns = Set(shape().columns.map(\.columnKey))
        // The label and the unit name a series already.
        let keys = InstrumentKeys.columns.filter { columns.contains($0) && $0 != "label" && $0 != "unit" }
        guard keys.contains("value"), keys.count > 1 else { return self }
        var table = self
        table.columnsByKey = Dictionary(uniqueKeysWithValues: keys.map { ($0, $0) })
        return table
    }

    /// Whether it is one JSON object, and so one row that stands for itself.
    var isOneObject: Bool { !input.isTable && records == nil }
}
