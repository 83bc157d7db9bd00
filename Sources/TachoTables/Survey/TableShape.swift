/// What a table's first rows show of whether it is a log.
package struct TableShape: Sendable {
    package private(set) var columns: [String] = []
    /// Whether a column holds dates or times of day.
    package private(set) var hasTimes: Bool = false
    /// The columns of text in which names recur, as opposed to states, units and remarks.
    package private(set) var repeatingNames: [String] = []
    private var repeating: Set<String> = []

    package var hasRepeatingNames: Bool { !repeatingNames.isEmpty }

    /// Whether two rows have the same cell in `column`.
    package func repeats(_ column: String) -> Bool { repeating.contains(column.columnKey) }

    fileprivate init(_ plan: LogPlan?) {
        guard let plan, let block = plan.main.flatMap({ plan.blocks[$0] }) else { return }
        columns = block.profiles.map(\.heading.title)
        hasTimes = block.clock.kind != .rowOrder && block.clock.kind != .elapsed
        repeatingNames = block.repeatingNames.map { columns[$0] }
        repeating = Set(block.profiles.filter { !$0.neverRepeats }.map(\.heading.title.columnKey))
    }
}

extension Table {
    /// Looks at the first two thousand rows. A table that cannot be read has no columns; opening it says why.
    package func shape() -> TableShape {
        guard !input.isLog, (try? validate()) != nil else { return TableShape(nil) }
        return TableShape(try? LogPlan(self, in: Log([self]), rows: LogRows(self), rowLimit: Survey.firstRows))
    }
}
