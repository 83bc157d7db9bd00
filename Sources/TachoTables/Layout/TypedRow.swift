/// The kinds of a row's first cells, which show whether it is data, a header or neither.
struct TypedRow {
    enum Kind { case blank, noData, number, time, date, word }

    private static let width: Int = 64

    let record: Record
    let kinds: [Kind]

    init(_ record: Record) {
        self.record = record
        kinds = record.fields.prefix(Self.width).map { field in
            switch record.cell(field) {
            case .blank: return .blank
            case .noData: return .noData
            case .number(let number) where number.unit.isEmpty: return .number
            case let cell:
                guard let stamp = record.stamp(field) else {
                    return cell.isNumber || record.holdsSpan(field) ? .number : .word
                }
                return stamp.form == .undated ? .time : .date
            }
        }
    }

    subscript(column: Int) -> Kind { column < kinds.count ? kinds[column] : .blank }

    var numbers: Int { kinds.count { $0 == .number } }
    var words: Int { kinds.count { $0 == .word } }
    var values: Int { kinds.count { $0 == .number || $0 == .time || $0 == .date } }
    var timeColumn: Int? { kinds.firstIndex(of: .date) ?? kinds.firstIndex(of: .time) }
    var isRemark: Bool { record.isRemark || (text(0).hasPrefix("#") && text(0).count > 1 && timeColumn == nil) }
    /// Whether it begins like a row of totals.
    var isSummary: Bool {
        numbers > 0 && kinds.firstIndex { $0 != .blank }.map { Vocabulary.isSummary(text($0)) } == true
    }

    func text(_ column: Int) -> String { record.text(record[column]) }

    func beginsWithDigit(_ column: Int) -> Bool { record.withBytes(of: record[column]) { $0.first?.isDigit == true } }
}

extension Record {
    @inline(__always)
    var isRemark: Bool { bytes.count > 1 && bytes[0] == UInt8(ascii: "#") && bytes[1] == .space }
}
