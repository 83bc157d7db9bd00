/// A table that has been opened: what is found out about its text once, however it is then read.
///
/// It has two views. ``Rows`` gives every row under the header that has the names a template wants. ``DataRows`` gives
/// the rows of a log, under whichever headers stand above its times and numbers. Both start from the same first
/// records, and whoever asks whether the table is a log shares the ``profile()`` with whoever then reads it as one.
final class TableReader: Sendable {
    /// The settings of a table that decide where its records are.
    struct Options: Equatable, Sendable {
        let delimiter: Character?
        let skipRows: Int?
        let sheet: String?
        let records: String?
        let conditions: [RowCondition]
        let isTurned: Bool
    }

    enum Content: Sendable {
        /// The first records under each delimiter that the text may have, the likeliest first.
        case delimited([FirstRecords])
        indirect case json(JSONCursor)
    }

    let options: Options
    let source: String
    let content: Content
    /// What was guessed about the encoding or the sheet.
    let notes: [Diagnostic]
    /// How to choose another sheet, if the workbook has more and the caller named none.
    let otherSheets: Message?
    private let firstProfile: Locked<Result<TableProfile, DocumentError>?> = Locked(nil)

    init(_ table: Table) throws(DocumentError) {
        options = table.readerOptions
        source = table.input.name
        content = table.isJSON ? .json(try JSONCursor(table)) : .delimited(FirstRecords.of(try table.scanners()))
        if case .workbook(let workbook) = table.input.content {
            let sheet = try workbook.sheet(named: table.sheet)
            notes = sheet.notes
            otherSheets = sheet.otherSheets
        } else {
            notes = table.input.notes + [table.foundRecordsNote].compactMap { $0 }
            otherSheets = nil
        }
    }

    /// The columns of the table as a log, typed by its first rows.
    func profile() throws(DocumentError) -> TableProfile {
        try firstProfile.withLock { known in
            let result =
                known
                ?? Result { () throws(DocumentError) in
                    try TableProfile(DataRows(self), rowLimit: TableProfile.firstRows)
                }
            known = result
            return result
        }.get()
    }
}

/// The records that a text begins with, when it is cut at one delimiter.
struct FirstRecords: Sendable {
    /// Enough to reach well past any titles and metadata.
    private static let usualCount: Int = 300
    /// Of very long records, fewer are taken, but never fewer than `leastCount`.
    private static let byteLimit: Int = 1 << 20
    private static let leastCount: Int = 10

    /// Stands before the first record.
    let scanner: RecordScanner
    private(set) var records: [Record] = []

    /// Delimiters that cut nothing give the same records, so past the second candidate only the first of them is kept.
    static func of(_ scanners: [RecordScanner]) -> [FirstRecords] {
        scanners.map(FirstRecords.init).reduce(into: []) { kept, next in
            if kept.count < 2 || !kept.contains(where: next.isUncut(like:)) { kept.append(next) }
        }
    }

    private func isUncut(like other: FirstRecords) -> Bool {
        records.elementsEqual(other.records) { $0.line == $1.line && $0.fields.count == 1 && $1.fields.count == 1 }
    }

    init(_ start: RecordScanner) {
        scanner = start
        var scanner = start
        var size = 0
        // A fault in the file is reported by whoever reads the rows for their values.
        while records.count < Self.usualCount, size < Self.byteLimit || records.count < Self.leastCount,
            let record = try? scanner.next()
        {
            records.append(record)
            size += record.bytes.count
        }
    }
}
