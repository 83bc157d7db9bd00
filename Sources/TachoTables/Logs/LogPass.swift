/// One pass over a table's rows, which hands each cell to its series.
///
/// In `time,room,temp,rh`, the rows of one room are a group. It has a slot for `temp` and one for `rh`, and each slot
/// leads to a series, such as `Hall temp`. A usual cell thus finds its series by two indices, and makes no string.
struct LogPass: RowTaker {
    /// Where the cells of one column go, for the rows of one name.
    struct Slot {
        static var unopened: Int32 { -1 }
        static var unwanted: Int32 { -2 }

        var series: Int32 = unopened
        /// The unit as the last cell spelled it; 0 for none, and nil before the first.
        var spelling: UInt64?
        /// From that unit to the series'.
        var times: Double = 1
        var over: Double = 1
        /// Whether a number with no unit goes into the series as it is.
        var takesBareNumbers: Bool = false
        /// If the series is in per cent and the last cell had no sign, the size of those that have one.
        var usualPercent: Double?
    }

    /// The rows that have the same cells in the naming and unit columns.
    struct Group {
        let subtable: Int
        let firstSlot: Int
        /// Only where columns are kept.
        var newest: (time: Double, record: Record)?
        var track: ClockChanges.Track = ClockChanges.Track()
    }

    /// What the loop over the cells needs to know of a column.
    struct Target {
        /// Its place among the subtable's series columns; nil for any other column.
        var position: Int?
        var mark: DecimalMark?
        /// Whether a number here shows the plan to be wrong.
        var isWatched: Bool = false
        /// For a column of words that may be a state, its place among a group's slots.
        var stateSlot: Int?
    }

    private static let slotLimit: Int = 1_000_000
    private static let groupLimit: Int = 10 * Log.seriesLimit

    let table: Table
    let log: Log
    let plan: LogPlan
    var set: SeriesSet
    /// The series of the columns that hold only words.
    var states: SeriesSet
    var slots: [Slot] = []
    var groups: [Group] = []
    var decimals: DecimalDoubts
    var units: [Fingerprint: Unit?] = [:]
    var badTimes: DiagnosticSink = .forRows
    var missingTimes: DiagnosticSink = .forRows
    var unsetTimes: RepeatedNote = RepeatedNote()
    var sheetErrors: RepeatedNote = RepeatedNote()
    var fractions: RepeatedNote = RepeatedNote()
    var changes: ClockChanges = ClockChanges()
    var extent: Extent = Extent()
    /// Set by a row that the first rows did not foresee.
    var isSurprised: Bool = false
    let window: Window?
    private(set) var groupIndices: [Fingerprint: Int] = [:]

    // Those of the subtable that is being read.
    private(set) var subtable: Int = -1
    var clock: Clock = Clock()
    private var clocks: [Clock?]
    /// The seconds in one unit of the clock.
    private var tick: Double = 1
    /// Whether the clock is of the table's main sort, which the extent and the window are on.
    private var isOnMainClock: Bool = false
    private var slotCount: Int = 0
    private var targets: [Target] = []
    private var keyColumns: [Int] = []
    private var keepsRows: Bool = false
    private(set) var onlyGroup: Int?

    init(_ table: Table, in log: Log, plan: LogPlan, window: Window?) {
        self.table = table
        self.log = log
        self.plan = plan
        self.window = window
        set = SeriesSet(log, window: window, noData: table.ownNoData)
        states = SeriesSet(log, window: window)
        let main = plan.main.flatMap { plan.subtables[$0] }
        extent.timing = main?.timing ?? .order
        extent.tick = main?.tick ?? 1
        clocks = plan.subtables.map { $0?.clock }
        decimals = DecimalDoubts(stated: table.decimalMark)
    }

    /// Nil if the plan must be made again.
    mutating func run() throws(DocumentError) -> TableSeries? {
        var rows = plan.profile.start

        let mayRestart = !plan.profile.isComplete
        decimals.delimiter = rows.delimiter
        guard try rows.feed(&self, inBatchesOf: batchLayout) else { return nil }
        if mayRestart, decimals.isContradicted || rows.subtables.count > plan.subtables.count { return nil }
        let zone = plan.main.flatMap { plan.subtables[$0]?.clock.wall?.zone }
        guard changes.settle(zone: zone, sensors: groups.count, at: table.input.place) else { return try finish(rows) }
        var again = LogPass(table, in: log, plan: plan, window: window)
        again.changes = changes
        return try again.run()
    }

    mutating func take(_ record: Record, from rows: borrowing DataRows) throws(DocumentError) -> Bool {
        if rows.current != subtable {
            guard rows.current < plan.subtables.count else { return false }
            enter(rows.current)
        }
        if !targets.isEmpty { try take(record, known: rows.stamp) }
        return !isSurprised || plan.profile.isComplete
    }

    /// The columns of words in which a number would show the plan to be wrong.
    func watchedColumns(of own: SubtablePlan) -> [Int] {
        plan.profile.isComplete ? [] : own.texts.filter { !own.profiles[$0].heading.namesThing }
    }

    /// What the key of each group of a subtable begins with.
    static func keyStart(of subtable: Int) -> Fingerprint {
        var key = Fingerprint()
        key.add(UInt64(subtable))
        return key
    }

    /// Follows the clock to the row that it has just read as `ticks`, and returns that row's time.
    @inline(__always)
    mutating func note(_ ticks: Double, on track: inout ClockChanges.Track) -> Double {
        var time = ticks * tick
        if let local = clock.local { time = changes.instant(of: local, otherwise: time, on: &track) }
        if isOnMainClock { extent.include(time, offset: clock.offset) }
        return time
    }

    @inline(__always)
    mutating func note(_ ticks: Double, in group: Int) -> Double {
        var track = groups[group].track
        defer { groups[group].track = track }
        return note(ticks, on: &track)
    }

    private mutating func enter(_ next: Int) {
        if subtable >= 0, clocks[subtable] != nil { clocks[subtable] = clock }
        subtable = next
        targets = []
        onlyGroup = nil
        guard let own = plan.subtables[next] else { return }
        clock = clocks[next] ?? own.clock
        tick = own.tick ?? 1
        isOnMainClock = own.timing == extent.timing && own.timing != .order
        keyColumns = own.keyColumns
        keepsRows = !own.kept.isEmpty
        targets = own.profiles.map { _ in Target() }
        for (index, source) in own.seriesColumns.enumerated() {
            targets[source.column] = Target(position: index, mark: source.mark)
        }
        for column in watchedColumns(of: own) { targets[column].isWatched = true }
        slotCount = own.seriesColumns.count
        for column in own.stateColumns {
            targets[column].stateSlot = slotCount
            slotCount += 1
        }
    }

    @inline(__always)
    private mutating func take(_ record: Record, known: (column: Int, stamp: Stamp)?) throws(DocumentError) {
        guard let ticks = clock.time(of: record, known: known) else { return reportTime(of: record) }
        let group = if let onlyGroup { onlyGroup } else { try findGroup(of: record) }
        let time = note(ticks, in: group)
        // An empty window asks only for the log's extent.
        if window?.current.isEmpty == true { return }
        let isCurrent = !isOnMainClock || window?.current.contains(time) != false
        if keepsRows, isCurrent, time >= groups[group].newest?.time ?? -.infinity {
            groups[group].newest = (time, record)
        }
        let firstSlot = groups[group].firstSlot
        for field in record.fields {
            guard field.column < targets.count else {
                if !field.isEmpty { isSurprised = true }
                continue
            }
            let target = targets[field.column]
            guard let position = target.position else {
                if target.isWatched, record.withBytes(of: field, { PlainNumber(whole: $0) != nil }) {
                    isSurprised = true
                }
                if let slot = target.stateSlot { takeWord(field, of: record, into: firstSlot + slot, at: time) }
                continue
            }
            let slot = slots[firstSlot + position]
            // Nearly every cell is a bare number with its column's mark, in a series that is open.
            if slot.takesBareNumbers, let value = record.plainNumber(field, under: target.mark) {
                set.writers[Int(slot.series)].add(value, at: time)
            } else if slot.series != Slot.unwanted {
                try take(
                    record.cell(field), field, of: record, into: (firstSlot + position, position), at: time,
                    isCurrent: isCurrent)
            }
        }
    }

    private mutating func findGroup(of record: Record) throws(DocumentError) -> Int {
        var key = Self.keyStart(of: subtable)
        for column in keyColumns { record.withBytes(of: record[column]) { key.add($0) } }
        let index = groupIndices[key] ?? groups.count
        if keyColumns.isEmpty { onlyGroup = index }
        guard index == groups.count else { return index }
        groupIndices[key] = index
        groups.append(Group(subtable: subtable, firstSlot: slots.count))
        slots += repeatElement(Slot(), count: slotCount)
        guard slots.count <= Self.slotLimit, groups.count <= Self.groupLimit else {
            throw .tooManySeries(at: Place(source: table.input.name, line: record.line))
        }
        return index
    }

    private mutating func reportTime(of record: Record) {
        isSurprised = true
        let texts = clock.columns.map { record.text(record[$0]) }
        guard !Vocabulary.isSummary(texts[0]) else { return }
        let place = place(of: clock.column, in: record)
        if clock.isUnset(in: record) {
            unsetTimes.add(.unsetTime(texts.joined(separator: " "), at: place))
        } else if clock.columns.contains(where: { !record.cell(record[$0]).isWord && !record.cell(record[$0]).isNumber }
        ) {
            missingTimes.addNew(.warning, Diagnostic(isError: false, at: place, "the row has no time, and is left out"))
        } else {
            let hint: Message? =
                record.stamp(record[clock.column])?.needsOrder == true
                ? "the dates are read as \(clock.order); check \(setting: .dateOrder)" : nil
            badTimes.addNew(.error, .notATime(texts.joined(separator: " "), at: place, hint: hint))
        }
    }

    func place(of column: Int, in record: Record) -> Place {
        var place = Place(source: table.input.name, line: record.line)
        place.column = plan.subtables[subtable]?.profiles[column].heading.title
        return place
    }
}

extension Table {
    /// Campbell's loggers, whose files begin with TOA5, write -7999 where a sensor gave nothing.
    fileprivate var ownNoData: [Double] {
        guard let stream = try? input.text(sheet: sheet) else { return [] }
        return stream.lookAhead(8).drop { $0 == .quote }.starts(with: "TOA5".utf8) ? [-7999] : []
    }
}

extension Record {
    /// Nil unless the cell is a number and nothing else, with no mark but `mark`.
    @inline(__always)
    fileprivate func plainNumber(_ field: Field, under mark: DecimalMark?) -> Double? {
        bytes.withUnsafeBufferPointer { bytes in
            let text = Bytes(start: bytes.baseAddress?.advanced(by: field.start), count: field.end &- field.start)
            guard let number = PlainNumber(whole: text) else { return nil }
            let suitsMark = number.mark == nil || number.mark == mark || field.spelling == .bareNumber
            return suitsMark ? number.value : nil
        }
    }
}

extension LogCell.Number {
    /// Nil if `mark` does not settle it, or does not suit it.
    @inline(__always)
    func value(under mark: DecimalMark?) -> Double? {
        guard mark != nil || point == comma else { return nil }
        let value = mark == .comma ? comma : point
        return value.isNaN ? nil : value
    }
}
