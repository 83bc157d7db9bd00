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
