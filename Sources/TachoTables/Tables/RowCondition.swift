/// What a row must have in one column to be read, as in `Validity=1` or `status!=bad`.
package struct RowCondition: Hashable, Sendable {
    let column: String
    let isEqual: Bool
    private let value: String
    private let number: Double?

    /// Nil unless `text` is a column, `=` or `!=`, and a value, which may be empty.
    package init?(_ text: String) {
        guard let sign = text.firstIndex(of: "=") else { return nil }
        isEqual = text[..<sign].last != "!"
        column = text[..<sign].dropLast(isEqual ? 0 : 1).trimmed
        value = text[sign...].drop { $0 == "=" }.trimmed.columnKey
        number = value.withBytes { PlainNumber(whole: $0)?.value }
        if column.isEmpty { return nil }
    }

    /// Letter case does not count, and `1.0` is `1`.
    fileprivate func isValue(_ cell: Bytes) -> Bool {
        if let number, let own = PlainNumber(whole: cell)?.value { return own == number }
        guard cell.allSatisfy({ $0 > .space && $0 < 0x80 }) else { return cell.text.columnKey == value }
        return cell.elementsEqual(value.utf8) { ($0.isLetter ? $0 | 0x20 : $0) == $1 }
    }
}

/// Conditions, each tied to its column of one header.
struct RowFilter: Sendable {
    /// Those of one column. A row must have one of the values that are asked for, and none of those that are ruled out.
    private var tests: [(column: Int?, conditions: [RowCondition])] = []

    /// A column that the header lacks is empty in every row.
    init(_ conditions: [RowCondition], headings: [Heading]) {
        for condition in conditions {
            let column = headings.column(named: condition.column)
            if let index = tests.firstIndex(where: { $0.column == column && column != nil }) {
                tests[index].conditions.append(condition)
            } else {
                tests.append((column, [condition]))
            }
        }
    }

    func keeps(_ record: Record) -> Bool {
        passes { column, condition in record.withBytes(of: record[column], condition.isValue) }
    }

    func keeps(cells: (Int) -> String?) -> Bool {
        passes { column, condition in (cells(column) ?? "").withBytes(condition.isValue) }
    }

    private func passes(_ isValue: (Int, RowCondition) -> Bool) -> Bool {
        tests.allSatisfy { column, conditions in
            var (asks, isMet) = (false, false)
            for condition in conditions {
                let holds = column.map { isValue($0, condition) } ?? "".withBytes(condition.isValue)
                if holds, !condition.isEqual { return false }
                asks = asks || condition.isEqual
                isMet = isMet || holds
            }
            return isMet || !asks
        }
    }
}

extension Table {
    /// Throws for a condition on a column that is not among `headings`, or else if the conditions leave no row.
    func requireConditions(among headings: [Heading], leaveRows: Bool) throws(DocumentError) {
        let titles = headings.map(\.title).filter { !$0.isEmpty }
        if let name = conditions.map(\.column).first(where: { headings.column(named: $0) == nil }) {
            throw DocumentError([.noColumn(name, in: input.name, among: titles, at: Place(setting: .where))])
        }
        guard !leaveRows, !conditions.isEmpty else { return }
        throw DocumentError(at: Place(setting: .where), "no row of \(input.name) matches")
    }
}
