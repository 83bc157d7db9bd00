/// The columns that hold times of day such as `18.00.00`, as Finnish, Danish and Italian programs write them.
///
/// One such cell could as well be a date or a version, so only a whole column shows it. Its cells are then given colons
/// before anything else looks at them.
struct DottedTimes {
    private static let searchedColumns: Int = 16

    private let columns: [Int]

    /// Nil if there is no such column among the first rows.
    init?(_ sample: [TypedRow]) {
        columns = (0..<Self.searchedColumns).filter { Self.areTimes(in: $0, of: sample) }
        if columns.isEmpty { return nil }
    }

    func respelled(_ written: Record) -> Record {
        var record = written
        for column in columns where Self.isTime(in: column, of: record) {
            let end = record[column].end
            record.bytes[end - ".ss".count] = .colon
            record.bytes[end - ".mm.ss".count] = .colon
        }
        return record
    }

    private static func areTimes(in column: Int, of sample: [TypedRow]) -> Bool {
        guard let first = sample.firstIndex(where: { isTime(in: column, of: $0.record) }) else { return false }
        let rows = sample[first...].filter { isTime(in: column, of: $0.record) }
        guard areMost(rows.count, of: sample.count { $0.numbers > 0 && $0[column] != .blank }) else { return false }
        let header =
            sample[..<first].last { $0[column] == .word }?.record.texts.prefix(searchedColumns).map { Heading($0) }
            ?? []
        func namesDate(_ heading: Heading) -> Bool { heading.words.contains { $0.hasPrefix("dat") } }
        let isNamed = column < header.count && header[column].isPlainlyTime && !namesDate(header[column])
        if isNamed, header.contains(where: namesDate) { return true }
        // A version seldom changes, and a few impossible days are slips in a column of dates.
        let changes = zip(rows, rows.dropFirst()).count { $0.text(column) != $1.text(column) }
        let dates = rows.count { $0.record.stamp($0.record[column])?.days(in: .dmy) != nil }
        return (isNamed || (rows.count > 10 && changes * 2 > rows.count)) && !areMost(dates, of: rows.count)
    }

    private static func isTime(in column: Int, of record: Record) -> Bool {
        record.withBytes(of: record[column]) { text in
            guard (7...8).contains(text.count), text[text.count - 3] == .point, text[text.count - 6] == .point else {
                return false
            }
            let parts = text.split(separator: .point).map { UInt8(String(decoding: $0, as: UTF8.self)) ?? .max }
            return parts.count == 3 && parts[0] < 24 && parts[1] < 60 && parts[2] < 60
        }
    }
}
