/// How to read a table as a log.
struct LogPlan {
    /// Nil for a block that is no part of the log, such as a table of metadata above it.
    private(set) var blocks: [BlockPlan?]
    let survey: Survey
    /// Whether all its readings stand under one header.
    private(set) var hasOneBlock: Bool = true

    init(_ table: Table, in log: Log, rows: LogRows, rowLimit: Int) throws(DocumentError) {
        let survey = try Survey(rows, rowLimit: rowLimit)
        self.survey = survey
        blocks = zip(survey.profiles, survey.blocks).map { BlockPlan($0, block: $1, table: table, log: log) }
        dropMetadata()
        hasOneBlock = blocks.count { $0?.hasNumbers == true } <= 1
    }

    /// The block with the most rows.
    var main: Int? {
        let withNumbers = blocks.indices.filter { blocks[$0]?.hasNumbers == true }
        return (withNumbers.isEmpty ? Array(blocks.indices) : withNumbers).reversed().max {
            survey.blocks[$0].rowCount < survey.blocks[$1].rowCount
        }
    }

    /// Whether the first rows leave open what the others may settle.
    func needsMoreRows(of table: Table, in log: Log) -> Bool {
        !survey.isComplete
            && (blocks.contains { $0?.isInDoubt == true } || !missingColumns(of: table, in: log).isEmpty
                || !blocks.contains { $0?.hasNumbers == true })
    }

    /// A block belongs to the log if it has the same clock, or more than a few rows of its own.
    private mutating func dropMetadata() {
        guard let main, let clock = blocks[main]?.clock else { return }
        let title = survey.blocks[main].heading(clock.column).title
        for index in blocks.indices where index != main {
            guard let own = blocks[index]?.clock, case let block = survey.blocks[index] else { continue }
            let isAlike = !block.headings.isEmpty && own.kind == clock.kind && block.heading(own.column).title == title
            let isLog = !block.headings.isEmpty && own.isDated == clock.isDated && (block.rowCount > 2 || index > main)
            if !isAlike && !isLog { blocks[index] = nil }
        }
    }

    func missingColumns(of table: Table, in log: Log) -> [Diagnostic] {
        var named = table.columnsByKey.sorted { $0.key < $1.key }.map { key, name in
            (place: Place(setting: .map, entry: key, name), name: name)
        }
        named += log.namingColumns.map { (Place(setting: .by), $0) }
        if let name = log.timeColumn { named.append((Place(setting: .time), name)) }
        let titles = blocks.flatMap { $0?.profiles.map(\.heading.title) ?? [] }.filter { !$0.isEmpty }
        return named.filter { wanted in !blocks.contains { $0?.profiles.column(named: wanted.name) != nil } }.map {
            place, name in
            Diagnostic(
                at: place, "\(table.input.name) has no column \(name.quoted)\(titles.listedAfterMessage)",
                hint: Suggestion.nearest(to: name, among: titles).map { "did you mean \($0.quoted)?" })
        }
    }

    /// Reads the rows through if any column could name series, since a second name may come late. Returns false if
    /// the rows bring a block that the survey did not reach.
    mutating func settleNames(rows start: LogRows) throws(DocumentError) -> Bool {
        var namings = blocks.map { $0?.namingToGather() }
        var rows = start
        var record = Record()
        let isNeeded = namings.contains { $0 != nil }
        while isNeeded, try rows.read(into: &record) {
            guard rows.current < namings.count else { return false }
            namings[rows.current]?.add(record)
        }
        for index in blocks.indices { blocks[index]?.settleNames(namings[index]) }
        return true
    }
}
