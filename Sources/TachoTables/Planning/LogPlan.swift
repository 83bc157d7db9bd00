/// How to read a table as a log.
struct LogPlan {
    /// Nil for a subtable that is no part of the log, such as a table of metadata above it.
    private(set) var subtables: [SubtablePlan?]
    let profile: TableProfile
    /// Whether all its readings stand under one header.
    private(set) var hasOneSubtable: Bool = true

    init(_ table: Table, in log: Log, profile: TableProfile) {
        self.profile = profile
        subtables = zip(profile.columns, profile.subtables).map {
            SubtablePlan($0, subtable: $1, table: table, log: log)
        }
        dropMetadata()
        hasOneSubtable = subtables.count { $0?.hasNumbers == true } <= 1
    }

    /// The subtable with the most rows.
    var main: Int? {
        let withNumbers = subtables.indices.filter { subtables[$0]?.hasNumbers == true }
        return (withNumbers.isEmpty ? Array(subtables.indices) : withNumbers).reversed().max {
            profile.subtables[$0].rowCount < profile.subtables[$1].rowCount
        }
    }

    /// Whether the first rows leave open what the others may settle.
    func needsMoreRows(of table: Table, in log: Log) -> Bool {
        !profile.isComplete
            && (subtables.contains { $0?.isInDoubt == true } || !missingColumns(of: table, in: log).isEmpty
                || !subtables.contains { $0?.hasNumbers == true }
                || table.conditions.contains { profile.headings.column(named: $0.column) == nil })
    }

    /// A subtable belongs to the log if it has the same clock, or more than a few rows of its own.
    private mutating func dropMetadata() {
        guard let main, let clock = subtables[main]?.clock else { return }
        let title = profile.subtables[main].heading(clock.column).title
        for index in subtables.indices where index != main {
            guard let own = subtables[index]?.clock, case let subtable = profile.subtables[index] else { continue }
            let isAlike =
                !subtable.headings.isEmpty && own.kind == clock.kind && subtable.heading(own.column).title == title
            let isLog =
                !subtable.headings.isEmpty && own.isDated == clock.isDated && (subtable.rowCount > 2 || index > main)
            if !isAlike && !isLog { subtables[index] = nil }
        }
    }

    func missingColumns(of table: Table, in log: Log) -> [Diagnostic] {
        var named = table.columnsByKey.sorted { $0.key < $1.key }.map { key, name in
            (place: Place(setting: .map, entry: key, name), name: name)
        }
        named += log.namingColumns.map { (Place(setting: .by), $0) }
        if let name = log.timeColumn { named.append((Place(setting: .time), name)) }
        let titles = subtables.flatMap { $0?.profiles.map(\.heading.title) ?? [] }.filter { !$0.isEmpty }
        return named.filter { wanted in !subtables.contains { $0?.profiles.column(named: wanted.name) != nil } }.map {
            place, name in .noColumn(name, in: table.input.name, among: titles, at: place)
        }
    }

    /// Reads the rows through if any column could name series, since a second name may come late. Returns false if
    /// the rows bring a subtable that the profile did not reach.
    mutating func settleNames(in table: Table) throws(DocumentError) -> Bool {
        var gatherer = NameGatherer(namings: subtables.map { $0?.namingToGather() }, main: main ?? 0)
        if gatherer.namings.contains(where: { $0 != nil }) {
            var layout = BatchLayout(subtable: gatherer.main, of: self, in: table)
            layout?.wordColumns = gatherer.namings[gatherer.main]?.candidates.map(\.column) ?? []
            layout?.keyColumns = subtables[gatherer.main]?.clock.columns ?? []
            var rows = profile.start
            guard try rows.feed(&gatherer, inBatchesOf: layout) else { return false }
        }
        for index in subtables.indices { subtables[index]?.settleNames(gatherer.namings[index]) }
        return true
    }
}

/// Hands each row to the ``Naming`` of its subtable.
private struct NameGatherer: RowTaker {
    var namings: [Naming?]
    /// The subtable that batches are of.
    let main: Int

    mutating func take(_ record: Record, from rows: borrowing DataRows) -> Bool {
        guard rows.current < namings.count else { return false }
        namings[rows.current]?.add(record)
        return true
    }

    mutating func take(_ rows: Range<Int>, of batch: RowBatch) -> Int {
        namings[main]?.add(rows, of: batch)
        return rows.upperBound
    }
}
