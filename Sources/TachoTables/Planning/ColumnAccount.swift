/// What became of each of a table's columns, so that none is left out unsaid.
package struct ColumnAccount: Sendable {
    package private(set) var used: [String] = []
    package private(set) var ignored: [String] = []
    /// Of those that are ignored, the ones that hold readings.
    private var unread: [String] = []

    package init() {}

    /// A column with no title is named by its number, unless it has no cells either.
    package mutating func add(
        _ title: String, at column: Int, isUsed: Bool, hasCells: Bool, holdsReadings: @autoclosure () -> Bool
    ) {
        guard !title.isEmpty || hasCells else { return }
        let name = title.isEmpty ? "Column \(column + 1)" : title
        if isUsed { return used.append(name) }
        ignored.append(name)
        if holdsReadings() { unread.append(name) }
    }

    /// Names the columns whose readings are not drawn.
    package func note(at place: Place) -> Diagnostic? {
        guard !unread.isEmpty else { return nil }
        let names =
            unread.prefix(5).map(\.quoted).joined(separator: ", ")
            + (unread.count > 5 ? " and \((unread.count - 5).grouped) more" : "")
        return .note(
            at: place, "the numbers under \(names) are not drawn",
            hint: "to draw a column, add \(setting: .map, entry: "value", "COLUMN")")
    }
}

extension ColumnAccount {
    /// A subtable that is no part of the log holds readings only if it has more rows than a list of details has.
    init(_ plan: LogPlan) {
        if let turned = plan.profile.start.turned {
            let used = turned.usedColumns
            for (column, heading) in turned.headings.enumerated() {
                let hasNumbers = turned.hasNumbers(in: column)
                add(
                    heading.title, at: column, isUsed: used.contains(column),
                    hasCells: hasNumbers || used.contains(column),
                    holdsReadings: hasNumbers && !heading.suggestsCounter && !heading.isIdentifier)
            }
            return
        }
        for (index, profiles) in plan.profile.columns.enumerated() {
            let own = plan.subtables[index]
            let used = own?.usedColumns ?? []
            let sorter = ColumnSorter(profiles, hasClock: true)
            let counts = own != nil || plan.profile.subtables[index].rowCount > 2
            for (column, profile) in profiles.enumerated() {
                add(
                    profile.heading.title, at: column, isUsed: used.contains(column),
                    hasCells: profile.filled > 0 && (counts || !plan.profile.subtables[index].headings.isEmpty),
                    holdsReadings: counts && sorter.holdsReadings(profile, at: column))
            }
        }
    }
}
