/// What kinds of cell a column has shown.
struct ColumnProfile {
    private static let distinctLimit: Int = 2048
    private static let exampleLimit: Int = 16

    let heading: Heading
    private(set) var numbers: Int = 0
    private(set) var words: Int = 0
    private(set) var stamps: Int = 0
    private(set) var noData: Int = 0
    /// Of the numbers: those with no fraction or unit, written `="7"`, with a unit, and that could be times.
    private(set) var whole: Int = 0
    private(set) var shielded: Int = 0
    private(set) var withUnit: Int = 0
    private(set) var unix: Int = 0
    private(set) var packed: Int = 0
    private(set) var marks: Set<DecimalMark> = []
    private(set) var range: ClosedRange<Double>?
    private(set) var examples: [String] = []
    private(set) var dates: DateEvidence = DateEvidence()
    private var distinct: Set<Fingerprint> = []
    private var rises: Int = 0
    private var falls: Int = 0
    private var unitSteps: Int = 0
    private var previous: Double?
    private var units: [Fingerprint: Bool] = [:]
    /// Lower in a table of very many columns.
    private let distinctLimit: Int

    init(_ heading: Heading, column: Int) {
        self.heading = heading
        distinctLimit = column < 64 ? Self.distinctLimit : 2
    }

    var filled: Int { numbers + words + stamps }
    var distinctCount: Int { distinct.count }
    var isWhole: Bool { numbers > 0 && whole == numbers && words + stamps == 0 }
    var isMonotonic: Bool { rises == 0 || falls == 0 }
    /// Whether it goes up or down by one from row to row, but for a few jumps.
    var counts: Bool {
        unitSteps * 5 >= (numbers - 1) * 4 && (min(rises, falls) * 5 <= numbers - 1 || distinctCount == numbers)
    }
    var neverRepeats: Bool { distinctCount == min(filled, distinctLimit) }
    var holdsStamps: Bool { stamps > 0 && stamps >= words + numbers }

    mutating func add(_ field: Record.Field, of record: Record) {
        guard !field.isEmpty else { return }
        if stamps > 0, let stamp = record.stamp(field) { return add(stamp, field, of: record) }
        switch record.cell(field) {
        case .blank: return
        case .noData: noData += 1
        case .number(let number) where number.unit.isEmpty || isUnit(record.unit(of: number, in: field), of: record):
            add(number, field, of: record)
        default:
            if let stamp = record.stamp(field) { return add(stamp, field, of: record) }
            words += 1
            if isNew(field, of: record), examples.count < Self.exampleLimit { examples.append(record.text(field)) }
        }
    }

    private mutating func add(_ stamp: Stamp, _ field: Record.Field, of record: Record) {
        stamps += 1
        dates.add(stamp)
        _ = isNew(field, of: record)
    }

    private mutating func add(_ number: LogCell.Number, _ field: Record.Field, of record: Record) {
        let value = number.point.isNaN ? number.comma : number.point
        if unix == numbers, Stamp(unix: value) != nil { unix += 1 }
        if packed == numbers, record.withBytes(of: field, { Stamp(packed: $0) }) != nil { packed += 1 }
        numbers += 1
        if number.isWhole { whole += 1 }
        if field.spelling == .shielded { shielded += 1 }
        if !number.unit.isEmpty { withUnit += 1 }
        if let mark = number.evidence, field.spelling != .bareNumber, marks.first != mark { marks.insert(mark) }
        if let previous {
            if value > previous { rises += 1 }
            if value < previous { falls += 1 }
            if abs(value - previous) == 1 { unitSteps += 1 }
        }
        previous = value
        range = min(range?.lowerBound ?? value, value)...max(range?.upperBound ?? value, value)
        _ = isNew(field, of: record)
    }

    private mutating func isNew(_ field: Record.Field, of record: Record) -> Bool {
        distinct.count < distinctLimit && distinct.insert(record.fingerprint(field)).inserted
    }

    private mutating func isUnit(_ suffix: Record.Field, of record: Record) -> Bool {
        let print = record.fingerprint(suffix)
        if let known = units[print] { return known }
        let isUnit = heading.unit(inCell: record.withBytes(of: suffix, \.text)) != nil
        if units.count < Self.exampleLimit { units[print] = isUnit }
        return isUnit
    }
}

/// What a column's dates show of the order of day, month and year.
struct DateEvidence {
    private struct Trial {
        let order: DateOrder
        var failures: Int = 0
        /// The days from each row to the next, summed.
        var path: Int = 0
        var previous: Int?
        var isMonthly: Bool = true
    }

    private(set) var dated: Int = 0
    private(set) var yearless: Int = 0
    private(set) var withTime: Int = 0
    private(set) var timesVary: Bool = false
    private var firstSeconds: Double?
    private var trials: [Trial] = DateOrder.allCases.map { Trial(order: $0) }
    private var distinct: Set<Int> = []
    private var hasDots: Bool = false
    private var hasMeridiem: Bool = false
    private var previous: Int?
    /// Whether any date has different meanings in two orders.
    private var differs: Bool = false

    mutating func add(_ stamp: Stamp) {
        if stamp.form == .yearless { yearless += 1 } else if stamp.form != .undated { dated += 1 }
        if let seconds = stamp.seconds {
            withTime += 1
            timesVary = timesVary || seconds != firstSeconds ?? seconds
            firstSeconds = seconds
        }
        hasMeridiem = hasMeridiem || stamp.hasMeridiem
        guard stamp.needsOrder, case let key = (stamp.third * 100 + stamp.second) * 100 + stamp.first, key != previous
        else { return }
        previous = key
        hasDots = stamp.hasDots
        if distinct.count < 64 { distinct.insert(key) }
        differs = differs || Set(trials.compactMap { stamp.days(in: $0.order) }).count > 1
        for index in trials.indices {
            guard let days = stamp.days(in: trials[index].order) else {
                trials[index].failures += 1
                continue
            }
            trials[index].path += abs(days - (trials[index].previous ?? days))
            trials[index].previous = days
            if CivilDate(daysSince1970: days).day != 1 { trials[index].isMonthly = false }
        }
    }

    /// The likeliest order, and the others that cannot be ruled out. `clock` is of the times of day, if they stand apart.
    func order(clock: DateEvidence?) -> (best: DateOrder, rivals: [DateOrder], matters: Bool) {
        let fewest = trials.map(\.failures).min()
        var valid = trials.filter { $0.failures == fewest }
        guard !distinct.isEmpty else { return (.ymd, [], false) }
        // Nobody writes the month first with dots.
        if hasDots, valid[0].order == .dmy { return (.dmy, [], false) }
        let isWithinDays = timesVary || clock?.timesVary == true
        let isAmerican = hasMeridiem || clock?.hasMeridiem == true
        func likelihood(_ trial: Trial) -> [Int] {
            let isMonthly = trial.isMonthly && !isWithinDays && distinct.count > 2
            let isYearFirst = trial.order == .ymd && !isWithinDays && distinct.count <= 12
            return [isYearFirst ? 0 : 1, isMonthly ? 1 : 0, -trial.path, (trial.order == .mdy) == isAmerican ? 1 : 0]
        }
        valid.sort { likelihood($1).lexicographicallyPrecedes(likelihood($0)) }
        // A log that runs past midnight goes on with the next day, and not the next month or year.
        let isTelling = isWithinDays || distinct.count > 12
        let rivals = valid.dropFirst().filter {
            !isTelling || ($0.path <= valid[0].path * 5 && (!valid[0].isMonthly || isWithinDays))
        }
        return (valid[0].order, rivals.map(\.order), differs)
    }
}

/// The profiles of a log's columns, from its first rows or from all of them.
struct Survey {
    private static let rowLimit: Int = 2000
    private static let cellLimit: Int = 200_000

    /// By block, and then by column.
    private(set) var profiles: [[ColumnProfile]] = []
    private(set) var blocks: [Block] = []
    private(set) var isComplete: Bool = false

    init(_ start: LogRows, readsAll: Bool) throws(DocumentError) {
        var rows = start
        var record = Record()
        var rowCount = 0
        var cellCount = 0
        while readsAll || (rowCount < Self.rowLimit && cellCount < Self.cellLimit) {
            isComplete = try !rows.read(into: &record)
            if isComplete { break }
            let block = rows.current
            while profiles.count <= block { profiles.append([]) }
            for field in record.fields {
                while case let column = profiles[block].count, column <= field.column {
                    profiles[block].append(ColumnProfile(rows.blocks[block].heading(column), column: column))
                }
                profiles[block][field.column].add(field, of: record)
            }
            rowCount += 1
            cellCount += record.fields.count
        }
        blocks = rows.blocks
        profiles += repeatElement([], count: blocks.count - profiles.count)
        for (index, block) in blocks.enumerated() {
            profiles[index] += block.headings.enumerated().dropFirst(profiles[index].count).map {
                ColumnProfile($1, column: $0)
            }
        }
    }
}
