/// What a table's first rows show of whether it is a log.
package struct TableShape: Sendable {
    package private(set) var columns: [String] = []
    /// Whether a column holds dates or times of day.
    package private(set) var hasTimes: Bool = false
    /// The columns of text in which names recur, as opposed to states, units and remarks.
    package private(set) var repeatingNames: [String] = []
    private var repeating: Set<String> = []

    /// Whether two rows have the same cell in `column`.
    package func repeats(_ column: String) -> Bool { repeating.contains(column.columnKey) }

    fileprivate init() {}

    fileprivate init(_ plan: LogPlan) {
        guard let subtable = plan.main.flatMap({ plan.subtables[$0] }) else { return }
        columns = subtable.profiles.map(\.heading.title)
        hasTimes = subtable.clock.kind != .rowOrder && subtable.clock.kind != .elapsed
        repeatingNames = subtable.repeatingNames.map { columns[$0] }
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
