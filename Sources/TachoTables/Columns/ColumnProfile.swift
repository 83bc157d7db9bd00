/// What kinds of cell a column has shown.
struct ColumnProfile {
    private static let distinctLimit: Int = 2048
    private static let exampleLimit: Int = 16
    /// A spreadsheet's numbers for the days from 1968 to 2105.
    private static let serialDays: ClosedRange<Double> = 25_000...75_000

    let heading: Heading
    private(set) var numbers: Int = 0
    private(set) var words: Int = 0
    private(set) var stamps: Int = 0
    private(set) var noData: Int = 0
    /// Cells such as `3 d 4 h`.
    private(set) var spans: Int = 0
    /// Of the stamps, those such as `5:25`.
    private(set) var inTwoParts: Int = 0
    /// Of the numbers: those with no fraction or unit, written `="7"`, with a unit, and in per cent.
    private(set) var whole: Int = 0
    private(set) var shielded: Int = 0
    private(set) var withUnit: Int = 0
    private(set) var percents: Int = 0
    private(set) var range: ClosedRange<Double>?
    /// That of the numbers that could be dates such as `20310304`.
    private(set) var packedRange: ClosedRange<Double>?
    private(set) var unixSteps: UnixSteps = UnixSteps()
    /// The first different words.
    private(set) var examples: [String] = []
    private var exampleCounts: [Fingerprint: (index: Int, count: Int)] = [:]
    /// The numbers that could be times of each kind or a part of one, and the zeros of a clock that was not set.
    private var unix: Int = 0
    private var packed: Int = 0
    private var serial: Int = 0
    private var upToSixty: Int = 0
    private var zeros: Int = 0
    /// The numbers that could be the seconds since a logger started, before it learned the time.
    private var sinceStart: Int = 0
    private var rangeOfSerials: ClosedRange<Double>?
    private var percentSizes: Double = 0
    /// The numbers that can be read under only one decimal mark.
    private var withPoint: Int = 0
    private var withComma: Int = 0
    private var lists: ListEvidence = ListEvidence()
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

    var filled: Int { numbers + words + stamps + spans }
    var distinctCount: Int { distinct.count }
    var isWhole: Bool { numbers > 0 && whole == numbers && areMost(numbers, of: filled) }
    var isMonotonic: Bool { min(rises, falls) * 10 <= max(rises, falls) }
    var isUnix: Bool { areMost(unix, of: numbers - (unix > sinceStart ? sinceStart : zeros)) }
    var isPacked: Bool { areMost(packed, of: numbers - zeros) }
    var isUpToSixty: Bool { areMost(upToSixty, of: numbers) }
    /// Nil unless its numbers could be a spreadsheet's days.
    var serialRange: ClosedRange<Double>? { areMost(serial, of: numbers - zeros) ? rangeOfSerials : nil }
    /// The mean size of its numbers in per cent.
    var usualPercent: Double? { percents > 0 ? percentSizes / Double(percents) : nil }
    /// Whether its numbers are lists of codes, such as `204,207,203`.
    var holdsLists: Bool { lists.areLists(under: heading) }

    /// The decimal marks that its cells show, leaving out one that only a few have.
    var marks: Set<DecimalMark> {
        let total = withPoint + withComma
        if areMost(withPoint, of: total) { return [.point] }
        if areMost(withComma, of: total) { return [.comma] }
        return total == 0 ? [] : [.point, .comma]
    }

    /// Whether most of its words, in lower case, pass `test`.
    func mostWords(are test: (String) -> Bool) -> Bool {
        let passed = exampleCounts.values.filter { test(examples[$0.index].lowercased()) }
        return areMost(passed.reduce(0) { $0 + $1.count }, of: exampleCounts.values.reduce(0) { $0 + $1.count })
    }

    /// Whether it goes up or down by one from row to row, but for a few jumps.
    var counts: Bool {
        unitSteps * 5 >= (numbers - 1) * 4 && (min(rises, falls) * 5 <= numbers - 1 || distinctCount == numbers)
    }
    var neverRepeats: Bool { distinctCount == min(filled, distinctLimit) }
    var holdsStamps: Bool { stamps > 0 && stamps >= words + numbers }
    /// Whether it holds times with no date, which may as well be spans such as `01:32:10`.
    var holdsTimesOfDay: Bool { holdsStamps && areMost(stamps - dates.dated - dates.yearless, of: stamps) }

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
            countDistinct(field, of: record)
            if record.holdsSpan(field) { spans += 1 } else { addWord(field, of: record) }
        }
    }

    private mutating func addWord(_ field: Record.Field, of record: Record) {
        words += 1
        let print = record.fingerprint(field)
        if exampleCounts[print] == nil, examples.count < Self.exampleLimit {
            exampleCounts[print] = (examples.count, 0)
            examples.append(record.text(field))
        }
        exampleCounts[print]?.count += 1
    }

    private mutating func add(_ stamp: Stamp, _ field: Record.Field, of record: Record) {
        stamps += 1
        dates.add(stamp)
        if stamp.form == .undated, record.withBytes(of: field, { DurationParser.hasTwoParts($0) }) { inTwoParts += 1 }
        countDistinct(field, of: record)
    }

    private mutating func add(_ number: LogCell.Number, _ field: Record.Field, of record: Record) {
        let value = number.point.isNaN ? number.comma : number.point
        addAsTime(value, field, of: record)
        numbers += 1
        if number.isWhole { whole += 1 }
        if field.spelling == .shielded { shielded += 1 }
        if !number.unit.isEmpty { withUnit += 1 }
        if number.unit.count > 0, record.bytes[field.start + number.unit.upperBound - 1] == UInt8(ascii: "%") {
            percents += 1
            percentSizes += abs(value)
        }
        if let mark = number.evidence, field.spelling != .bareNumber {
            if mark == .point { withPoint += 1 } else { withComma += 1 }
        }
        if value >= 1e6 { record.withBytes(of: field) { lists.add($0) } }
        if let previous {
            if value > previous { rises += 1 }
            if value < previous { falls += 1 }
            if abs(value - previous) == 1 { unitSteps += 1 }
        }
        previous = value
        range.widen(to: value)
        countDistinct(field, of: record)
    }

    private mutating func addAsTime(_ value: Double, _ field: Record.Field, of record: Record) {
        if value == 0 { zeros += 1 }
        if value < 1e6 { sinceStart += 1 }
        if value <= 60 { upToSixty += 1 }
        guard value >= 1000 else { return }
        if let seconds = Stamp(unix: value)?.seconds {
            unix += 1
            unixSteps.add(seconds)
        }
        if record.withBytes(of: field, { Stamp(packed: $0) }) != nil {
            packed += 1
            packedRange.widen(to: value)
        }
        if Self.serialDays.contains(value) {
            serial += 1
            rangeOfSerials.widen(to: value)
        }
    }

    private mutating func countDistinct(_ field: Record.Field, of record: Record) {
        if distinct.count < distinctLimit { distinct.insert(record.fingerprint(field)) }
    }

    private mutating func isUnit(_ suffix: Record.Field, of record: Record) -> Bool {
        let print = record.fingerprint(suffix)
        if let known = units[print] { return known }
        let isUnit = heading.unit(inCell: record.withBytes(of: suffix, \.text)) != nil
        if units.count < Self.exampleLimit { units[print] = isUnit }
        return isUnit
    }
}

extension ClosedRange<Double>? {
    fileprivate mutating func widen(to value: Double) {
        self = Swift.min(self?.lowerBound ?? value, value)...Swift.max(self?.upperBound ?? value, value)
    }
}
