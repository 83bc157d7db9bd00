/// What a table's first rows show of whether it is a log.
package struct TableShape: Sendable {
    package private(set) var columns: [String] = []
    /// Whether a column holds dates or times of day.
    package private(set) var hasTimes: Bool = false
    /// The columns of text in which names recur, as opposed to states, units and remarks.
    package private(set) var repeatingNames: [String] = []
    /// Whether its rows are at different times, which may be seconds since a start.
    package private(set) var runsInTime: Bool = false
    /// The columns of text that could name its rows.
    package private(set) var names: [String] = []
    /// By their places, the columns that have any cell, and those that hold readings.
    package private(set) var filled: Set<Int> = []
    package private(set) var readings: Set<Int> = []
    private var repeating: Set<String> = []

    /// Whether two rows have the same cell in `column`.
    package func repeats(_ column: String) -> Bool { repeating.contains(column.columnKey) }

    fileprivate init() {}

    fileprivate init(_ plan: LogPlan) {
        guard let subtable = plan.main.flatMap({ plan.subtables[$0] }) else { return }
        columns = subtable.profiles.map(\.heading.title)
        hasTimes = subtable.clock.kind != .rowOrder && subtable.clock.kind != .elapsed
        runsInTime = subtable.clock.columns.contains { subtable.profiles[$0].distinctCount > 1 }
        names = subtable.names.map { columns[$0] }
        repeatingNames = subtable.names.filter { !subtable.profiles[$0].neverRepeats }.map { columns[$0] }
        let sorter = ColumnSorter(subtable.profiles, hasClock: true)
        filled = Set(columns.indices.filter { subtable.profiles[$0].filled > 0 })
        readings = filled.subtracting(subtable.clock.columns).filter {
            sorter.holdsReadings(subtable.profiles[$0], at: $0)
        }
        repeating = Set(subtable.profiles.filter { !$0.neverRepeats }.map(\.heading.title.columnKey))
    }
}

extension Table {
    /// Looks at the first two thousand rows. A table that cannot be read has no columns; opening it says why.
    package func shape() -> TableShape {
        guard !input.isLog, let profile = try? reader().profile() else { return TableShape() }
        return TableShape(LogPlan(self, in: Log([self]), profile: profile))
    }
}
