/// What each column of a subtable is for.
struct SubtablePlan {
    struct SeriesColumn {
        let column: Int
        let heading: Heading
        /// Its rank among the columns of one name.
        var occurrence: Int = 0
        var unitColumn: Int?
        /// Nil if no cell settles it.
        var mark: DecimalMark?
        /// Nil unless it holds spans of time.
        var spans: SpanReading?
        /// Whether it has shown nothing yet, and is only presumed to hold numbers.
        var isPresumed: Bool = false

        var isDuration: Bool { spans != nil }
    }

    let profiles: [ColumnProfile]
    var clock: Clock = Clock()
    private(set) var statedZone: TimeZone?
    private(set) var seriesColumns: [SeriesColumn] = []
    private(set) var naming: [Int] = []
    private(set) var unitColumns: [Int] = []
    /// Columns that name a thing, and name the same one in every row.
    private(set) var constants: [Int] = []
    private(set) var kept: [Int] = []
    /// Columns that have shown only words.
    private(set) var texts: [Int] = []
    private(set) var diagnostics: [Diagnostic] = []
    /// Whether more rows could settle what is in doubt.
    private(set) var isInDoubt: Bool = false
    private var candidates: [Naming.Candidate] = []
    private let rowCount: Int
    private let header: Place
    private let valueColumn: Int?
    private let isValueMapped: Bool
    private let durationFormat: DurationFormat?
    /// The columns that the table's conditions look at, and of those the ones that are then no readings.
    private var tested: [Int] = []
    private var flags: Set<Int> = []

    var hasNumbers: Bool { seriesColumns.contains { profiles[$0.column].numbers > 0 || $0.isDuration } }
    /// The columns whose cells tell the groups of its rows apart.
    var keyColumns: [Int] { naming + unitColumns }
    var usedColumns: Set<Int> {
        Set(
            clock.columns + naming + unitColumns + kept + tested
                + seriesColumns.filter { !$0.isPresumed || profiles[$0.column].noData > 0 }.map(\.column))
    }
    /// Columns of text that hold names, as opposed to states, units and remarks.
    var names: [Int] { candidates.filter { $0.rank <= .identifier && !$0.isNumeric }.map(\.column) }

    init(_ profiles: [ColumnProfile], subtable: Subtable, table: Table, log: Log) {
        self.profiles = profiles
        rowCount = subtable.rowCount
        header = Place(source: table.input.name, line: subtable.headerLine)
        let mapped = Dictionary(table.columnsByKey.map { ($0.key.lowercased(), $0.value) }) { min($0, $1) }
        isValueMapped = mapped["value"] != nil
        durationFormat = table.durationFormat
        valueColumn = mapped["value"].flatMap(profiles.column)
        let namingColumns = table.isTurned && log.namingColumns.isEmpty ? ["label"] : log.namingColumns
        naming = namingColumns.compactMap(profiles.column)
        unitColumns = mapped["unit"].flatMap(profiles.column).map { [$0] } ?? []
        kept = (mapped.filter { $0.key != "value" && $0.key != "unit" }.values + log.keptColumns).compactMap(
            profiles.column)
        for condition in table.conditions {
            guard let column = profiles.column(named: condition.column) else { continue }
            tested.append(column)
            if condition.isEqual || profiles[column].heading.suggestsValidity { flags.insert(column) }
        }
        findClock(log)
        sortColumns(findsNames: namingColumns.isEmpty, findsUnits: mapped["unit"] == nil)
        settleMarks(stated: table.decimalMark)
        suggestCondition()
    }

    /// Notes a column that marks some rows as not to be trusted.
    private mutating func suggestCondition() {
        for (column, profile) in profiles.enumerated() where !tested.contains(column) && profile.distinctCount <= 8 {
            let approval = profile.examples.first { Vocabulary.approvals.contains($0.lowercased()) }
            let saysSo = profile.heading.suggestsStatus && ["good", "valid"].contains(approval?.lowercased())
            // The first bad row of a long log may be yet to come.
            let mayDiffer = profile.distinctCount > 1 || profile.noData > 0 || rowCount >= TableProfile.firstRows
            guard profile.heading.suggestsValidity || saysSo, mayDiffer,
                let good = approval ?? (profile.isWhole ? profile.range?.upperBound.typed : nil)
            else { continue }
            let condition = "\(profile.heading.title)=\(good)"
            return diagnostics.append(
                .note(
                    at: place(of: column), "this column may mark some rows as invalid, and all rows are read",
                    hint:
                        "to keep only the good ones, add \(setting: .where, condition.contains(" ") ? condition.quoted : condition)"
                ))
        }
    }

    private func place(of column: Int) -> Place {
        var place = header
        place.column = profiles[column].heading.title
        return place
    }

    private mutating func findClock(_ log: Log) {
        let finder = ClockFinder(
            profiles: profiles, rowCount: rowCount, taken: Set(naming + unitColumns + [valueColumn].compactMap { $0 }))
        if let named = log.timeColumn.flatMap(profiles.column) {
            clock = finder.clock(at: named, isNamed: true) ?? Clock(.stamp, column: named, isDated: true)
        } else {
            clock = finder.best()
        }
        guard clock.kind != .rowOrder else { return warnOfUnreadTimes() }
        statedZone =
            clock.columns.lazy.compactMap { [profiles] in ClockFinder.zone(statedIn: profiles[$0].heading) }.first
        clock.wall = clock.isDated ? (statedZone ?? log.zone).map(WallClock.init) : nil
        settleOrder(given: log.dateOrder)
    }

    private mutating func warnOfUnreadTimes() {
        for (column, profile) in profiles.enumerated() where profile.heading.isPlainlyTime && !naming.contains(column) {
            guard let example = profile.examples.first(where: { $0.contains(where: \.isNumber) }) else { continue }
            let message = "\(example.quoted) is not a time, so the rows are taken in their order"
            return diagnostics.append(
                Diagnostic(isError: false, at: place(of: column), message, hint: "write times like 2031-03-04 06:00"))
        }
    }

    private mutating func settleOrder(given: DateOrder?) {
        let found = profiles[clock.column].dates.order(clock: clock.timeOfDay.map { profiles[$0].dates })
        let stated = given ?? ClockFinder.order(statedIn: profiles[clock.column].heading)
        clock.order = stated ?? found.best
        isInDoubt = stated == nil && !found.rivals.isEmpty
        guard isInDoubt, found.matters else { return }
        let choices = ([found.best] + found.rivals).map(\.rawValue).joined(separator: " or ")
        let names: [DateOrder: String] = [.dmy: "day, month, year", .mdy: "month, day, year", .ymd: "year, month, day"]
        diagnostics.append(
            Diagnostic(
                isError: false, at: place(of: clock.column),
                "the dates do not settle their order, and are read as \(names[found.best] ?? "")",
                hint: "say which with \(setting: .dateOrder, choices)"))
    }

    private mutating func sortColumns(findsNames: Bool, findsUnits: Bool) {
        let taken = Set(clock.columns + naming + unitColumns)
        let sorter = ColumnSorter(profiles, hasClock: clock.kind != .rowOrder)
        candidates = unitColumns.map { Naming.Candidate(column: $0, rank: .unit, isNumeric: false) }
        for (column, profile) in profiles.enumerated() where !taken.contains(column) {
            switch column == valueColumn ? .reading : sorter.use(of: profile, at: column) {
            case .reading: addSeriesColumn(at: column)
            case .naming(let rank):
                candidates.append(Naming.Candidate(column: column, rank: rank, isNumeric: profile.words == 0))
                if profile.numbers == 0 { texts.append(column) }
                if rank == .unit, findsUnits { unitColumns.append(column) }
                if rank == .number { addSeriesColumn(at: column) }
            case .nothing: break
            }
        }
        if !findsNames { candidates = [] }
    }

    private mutating func addSeriesColumn(at column: Int) {
        guard column == valueColumn || (!isValueMapped && !kept.contains(column) && !flags.contains(column)) else {
            return
        }
        let profile = profiles[column]
        let hasClocks =
            profile.stamps > profile.dates.dated
            && (profile.stamps > profile.numbers || profile.heading.suggestsDuration)
        let isDuration = hasClocks || profile.spans > 0 && (profile.spans + profile.withUnit) * 2 > profile.numbers
        let spans =
            isDuration
            ? SpanReading(profile.heading, stated: durationFormat, hasThreeParts: profile.stamps > profile.inTwoParts)
            : nil
        if profile.inTwoParts > 0, let note = spans?.note(at: place(of: column)) { diagnostics.append(note) }
        seriesColumns.append(
            SeriesColumn(column: column, heading: profile.heading, spans: spans, isPresumed: profile.filled == 0))
    }

    /// A column's own cells settle its mark, or else those of the others.
    private mutating func settleMarks(stated: DecimalMark?) {
        let all = Set(seriesColumns.flatMap { profiles[$0.column].marks })
        var counts: [String: Int] = [:]
        for index in seriesColumns.indices {
            let own = profiles[seriesColumns[index].column].marks
            let marks = own.isEmpty ? all : own
            seriesColumns[index].mark = stated ?? (marks.count == 1 ? marks.first : nil)
            seriesColumns[index].occurrence = counts[seriesColumns[index].heading.name, default: 0]
            counts[seriesColumns[index].heading.name, default: 0] += 1
        }
    }

    /// What must be gathered from all the rows to name the series; nil if no column could.
    func namingToGather() -> Naming? {
        let timesRepeat = !clock.columns.contains { profiles[$0].neverRepeats }
        guard candidates.contains(where: { $0.rank < .status || ($0.rank == .status && timesRepeat) }) else {
            return nil
        }
        return Naming(candidates, clock: clock)
    }

    mutating func settleNames(_ gathered: Naming?) {
        if let gathered { chooseNames(gathered) }
        seriesColumns.removeAll { [naming] in naming.contains($0.column) }
        // A column named "unit" that names no machine holds units, known or not.
        unitColumns += texts.filter {
            profiles[$0].heading.suggestsUnits && !naming.contains($0)
                && unitColumns.isEmpty
        }
        assignUnitColumns()
    }

    /// A column of units belongs to the column that it is named after, or else to the value, or else to its neighbour.
    private mutating func assignUnitColumns() {
        guard !unitColumns.isEmpty else { return }
        var open = seriesColumns.indices.filter { !seriesColumns[$0].isPresumed }
        let byName = Dictionary(open.map { (seriesColumns[$0].heading.words, $0) }) { first, _ in first }
        var unnamed: [Int] = []
        for column in unitColumns {
            let owner = byName[profiles[column].heading.words.filter { !Vocabulary.units.contains($0) }]
            if let owner { seriesColumns[owner].unitColumn = column } else { unnamed.append(column) }
        }
        open.removeAll { seriesColumns[$0].unitColumn != nil }
        for column in unnamed.prefix(1000) {
            let generic = unitColumns.count == 1 ? open.first { seriesColumns[$0].heading.isGeneric } : nil
            // In JSON, its neighbours are in the same object.
            let parent = profiles[column].heading.parent
            let near = open.lazy.filter { [seriesColumns] in
                parent.isEmpty || seriesColumns[$0].heading.parent == parent
            }
            guard let owner = generic ?? near.last(where: { seriesColumns[$0].column < column }) ?? near.first else {
                continue
            }
            seriesColumns[owner].unitColumn = column
            open.removeAll { $0 == owner }
        }
    }

    private mutating func chooseNames(_ gathered: Naming) {
        let doubtful = Set(candidates.map(\.column))
        let sure = seriesColumns.filter { !$0.isPresumed && !doubtful.contains($0.column) }
        let isGeneric = sure.contains { $0.heading.isGeneric || $0.column == valueColumn }
        let choice = gathered.choose(hasOneReading: sure.count == 1, isReadingGeneric: isGeneric)
        let words = gathered.candidates.filter { !$0.isNumeric && $0.rank <= .identifier }.map(\.column)
        let quantities = isGeneric ? words.filter { profiles[$0].heading.namesQuantity } : []
        // A series keeps its name when a condition leaves it alone.
        let singledOut = gathered.candidates.filter { $0.rank == .name && tested.contains($0.column) }.map(\.column)
        naming = Set(choice.columns + quantities + singledOut).sorted()
        // "value" is no name for a tile.
        if naming.isEmpty, sure.count == 1, sure[0].heading.isGeneric {
            naming = Array(words.filter(gathered.isConstant).prefix(1))
        }
        constants = words.filter { gathered.isConstant($0) && profiles[$0].heading.namesThing }
        if isGeneric { seriesColumns.removeAll { doubtful.contains($0.column) && gathered.isConstant($0.column) } }
        func hint(adding column: Int) -> Message {
            let titles = (naming + [column]).map { profiles[$0].heading.title }
            return "if it names sensors, add \(setting: .by, titles.joined(separator: ",").quoted)"
        }
        if let state = choice.state {
            diagnostics.append(
                .note(
                    at: place(of: state), "this column is taken for a status, and names no series",
                    hint: hint(adding: state)))
        }
        guard let suspect = choice.suspect, !profiles[suspect].heading.mayBeginLikeIdentifier else { return }
        diagnostics.append(
            Diagnostic(
                isError: false, at: place(of: suspect),
                "the rows take turns in this column, yet are read as one sensor's",
                hint: hint(adding: suspect)))
    }

    /// The name of a series, from its row's naming cells and its column.
    func name(of source: SeriesColumn, in record: Record, isAlone: Bool) -> String {
        let own = source.heading.name.isEmpty ? "Column \(source.column + 1)" : source.heading.name
        // A database's own columns begin with an underscore, and the others are its tags.
        let system = naming.filter { profiles[$0].heading.title.hasPrefix("_") }
        let ordered =
            system.sorted { profiles[$0].heading.name > profiles[$1].heading.name }
            + naming.filter { !system.contains($0) }
        var hasNumber = false
        let parts = ordered.compactMap { column -> String? in
            let cell = String(record.text(record[column]).halfWidth.withoutControls.singleSpaced.prefix(300))
            guard !cell.isEmpty else { return nil }
            if !system.isEmpty { return system.contains(column) ? cell : "\(profiles[column].heading.name)=\(cell)" }
            guard Int(cell) != nil else { return cell }
            hasNumber = true
            return "\(profiles[column].heading.name) \(cell)".trimmed
        }
        guard !parts.isEmpty else { return own }
        let sensor = parts.joined(separator: system.isEmpty ? " / " : " ")
        let needsOwn = hasNumber || !isAlone || seriesColumns.contains { !$0.isPresumed && $0.column != source.column }
        return source.heading.isGeneric || source.column == valueColumn || !needsOwn ? sensor : "\(sensor) \(own)"
    }

    /// The columns that could tell apart what was read as one series.
    var possibleNames: [String] {
        let few = profiles.indices.filter { column in
            let profile = profiles[column]
            return !clock.columns.contains(column) && (profile.isWhole || profile.words > profile.numbers)
                && profile.distinctCount > 1 && !profile.neverRepeats
        }
        return Set(naming + few.filter { !naming.contains($0) }.prefix(1)).sorted().map { profiles[$0].heading.title }
    }
}

extension [ColumnProfile] {
    func column(named name: String) -> Int? { map(\.heading).column(named: name) }
}
