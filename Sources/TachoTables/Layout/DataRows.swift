/// Steps through a log's rows of data, past titles, headers, remarks and footers. A copy starts where this one stood.
///
/// A row that is not data is held back until the next one that is, since only that shows what it was:
///
/// ```text
/// Station 4, north bank     held, and then dropped as a title
/// time,level                held, and then taken as the header
/// ,m                        held, and then taken as its units
/// 2031-03-04 06:00,1.2      data
/// Average,1.2               held, and dropped as a footer at the end
/// ```
struct DataRows {
    /// The most rows that are held back, which is more than the tallest header has.
    private static let pendingLimit: Int = 12

    private var json: JSONRecords?
    private var scanner: RecordScanner?
    private var fixed: FixedColumns?
    private var dottedTimes: DottedTimes?
    private var hasStamps: Bool = false
    private var numberColumn: Int = 0
    private var linesWithNoData: Set<Int> = []
    /// The last cell of the row of data before this one.
    private var cellAbove: [UInt8] = []
    private let conditions: [RowCondition]
    private(set) var turned: TurnedTable?
    private let source: String
    /// The rows since the last row of data.
    private var pending: [TypedRow] = []
    private var indices: [[String]: Int] = [:]
    private var headingCount: Int = 0

    private(set) var subtables: [Subtable] = []
    /// The subtable of the row that was read last.
    private(set) var current: Int = -1
    /// That row's time, if it has been parsed, and its column.
    private(set) var stamp: (column: Int, stamp: Stamp)?
    /// How many headers have gone by.
    private(set) var headerCount: Int = 0

    var delimiter: UInt8? { scanner?.delimiter ?? turned?.delimiter }
    var isOneObject: Bool { json?.isOneObject == true }

    init(_ reader: TableReader) {
        source = reader.source
        turned = reader.options.isTurned ? TurnedTable(reader) : nil
        conditions = turned == nil ? reader.options.conditions : []
        if let turned {
            subtables = [Subtable(headings: turned.newHeadings, headerLine: turned.headerLine)]
            current = 0
            return
        }
        switch reader.content {
        case .json(let cursor):
            json = JSONRecords(cursor, source: source)
            subtables = [Subtable()]
            current = 0
        case .delimited(let candidates):
            let dialect = Dialect(candidates)
            scanner = dialect.scanner
            fixed = dialect.columns
            dottedTimes = dialect.dottedTimes
            hasStamps = dialect.hasStamps
            numberColumn = dialect.numberColumn
            linesWithNoData = dialect.linesWithNoData
        }
    }

    mutating func read(into record: inout Record) throws(DocumentError) -> Bool {
        while try scanner != nil
            ? readDelimited(into: &record) : json != nil ? readJSON(into: &record) : readTurned(into: &record)
        {
            guard conditions.isEmpty || subtables[current].keeps(record, under: conditions) else { continue }
            subtables[current].rowCount += 1
            return true
        }
        return false
    }

    @inline(__always)
    private mutating func readDelimited(into record: inout Record) throws(DocumentError) -> Bool {
        while try scan(into: &record) {
            if !isUsualData(record), try !takeUnusual(record) { continue }
            if record.fields.count != subtables[current].headings.count, !checkWidth(of: record) { continue }
            if let last = record.fields.last {
                cellAbove.replaceSubrange(cellAbove.indices, with: record.bytes[last.start..<last.end])
            }
            return true
        }
        judgePending(isFooter: true)
        return false
    }

    /// Reads the next record, unless it is a log's last line and is still being written.
    @inline(__always)
    private mutating func scan(into record: inout Record) throws(DocumentError) -> Bool {
        do {
            guard try scanner?.read(into: &record) == true else { return false }
            if let fixed { record = fixed.aligned(record) }
            if let dottedTimes { record = dottedTimes.respelled(record) }
            guard record.isUnended, isTimed, isCutShort(record) else { return true }
        } catch {
            // The line ends inside its quotes.
            guard record.isUnended, isTimed, scanner?.stream.line == record.line else { throw error }
        }
        subtables[current].doubts.addNew(.note, .halfWritten(at: Place(source: source, line: record.line)))
        return false
    }

    private var isTimed: Bool {
        current >= 0 && (hasStamps || subtables[current].headings.contains(where: \.isPlainlyTime))
    }

    private func isCutShort(_ record: Record) -> Bool {
        let row = TypedRow(record)
        // A footer has words where the rows have their times.
        let anchor = subtables[current].anchor
        guard !row.isRemark, !row.isSummary, row[anchor] != .word || row.beginsWithDigit(anchor),
            let last = record.fields.last
        else { return false }
        let cell = record.bytes[last.start..<last.end]
        let width = subtables[current].width
        // An empty cell gives no wrong reading, and whole rows often end in one.
        return record.fields.count < width
            || (record.fields.count == width && !cell.isEmpty && cell.count < cellAbove.count
                && cellAbove.starts(with: cell))
    }

    private mutating func readTurned(into record: inout Record) throws(DocumentError) -> Bool {
        try turned?.read(into: &record, reportingTo: &subtables[0]) == true
    }

    private mutating func readJSON(into record: inout Record) throws(DocumentError) -> Bool {
        let isRead = try json?.read(into: &record, badRows: &subtables[0].badRows) == true
        if let json, json.columns.count > subtables[0].headings.count {
            subtables[0].headings += json.columns.dropFirst(subtables[0].headings.count).map {
                Heading($0, underline: json.units[$0] ?? "")
            }
        }
        if !isRead, let line = json?.halfWrittenLine {
            subtables[0].doubts.addNew(.note, .halfWritten(at: Place(source: source, line: line)))
        }
        return isRead
    }

    @inline(__always)
    private mutating func isUsualData(_ record: Record) -> Bool {
        guard current >= 0, pending.isEmpty, !record.isRemark else { return false }
        let anchor = subtables[current].anchor
        guard hasStamps else {
            let isAlike = record.fields.count == subtables[current].width && !record.followsBlank
            return isAlike && record.cell(record[anchor]).isNumber
                && (anchor == 0 || !record.withBytes(of: record[0], Self.isSummary))
        }
        stamp = record.stamp(record[anchor]).map { (anchor, $0) }
        return stamp != nil && record.fields.count > 1
    }

    /// The first letter rules out most rows without making a string.
    static func isSummary(_ cell: Bytes) -> Bool {
        cell.count < 16 && cell.first.map { "tsamgcdp".utf8.contains($0 | 0x20) } == true
            && Vocabulary.isSummary(cell.text.trimmed)
    }

    /// Returns whether the row is data, having found out whose.
    private mutating func takeUnusual(_ record: Record) throws(DocumentError) -> Bool {
        stamp = nil
        guard !record.isRule else { return false }
        let row = TypedRow(record)
        try requireNoErrorTable(ending: row)
        guard !row.isRemark, let anchor = hasStamps ? stampColumn(of: row) : numberColumn(of: row) else {
            return hold(row)
        }
        let header = Header(among: pending, over: row, anchor: anchor, isSpaced: delimiter == .space)
        if let header, isNew(header, over: row, anchor: anchor) {
            try enter(header, over: row, anchor: anchor)
        } else if current < 0 {
            subtables.append(Subtable(anchor: anchor, width: record.fields.count))
            current = 0
        } else if hasStamps, row[subtables[current].anchor] == .word {
            // A line such as "Exported, 2031-03-04".
            return hold(row)
        } else {
            judgePending(isFooter: false)
            if hasStamps { subtables[current].anchor = anchor }
        }
        pending.removeAll()
        return true
    }

    /// In annotated CSV, a query that fails ends its answer with a table of one row, whatever came before.
    private func requireNoErrorTable(ending row: TypedRow) throws(DocumentError) {
        guard let header = pending.last, header.record.filledCount == 2, case let titles = header.record.texts,
            let column = titles.firstIndex(of: "error"), titles.contains("reference")
        else { return }
        throw DocumentError(
            at: Place(source: source, line: row.record.line),
            "the query that wrote this file failed: \(row.text(column).prefix(500))", hint: "run it again")
    }

    private func stampColumn(of row: TypedRow) -> Int? {
        // Programs that print a report put the time at the start of its header too.
        let isTimedHeader = delimiter == .space && row[0] == .time && row.numbers == 0 && row.words > 2
        guard row.record.fields.count > 1, !isTimedHeader else { return nil }
        let isAtAnchor = current >= 0 && [.date, .time].contains(row[subtables[current].anchor])
        return isAtAnchor ? subtables[current].anchor : row.timeColumn
    }

    /// Without stamps, a row is data if it has a number, or stands among such rows and is as wide.
    private func numberColumn(of row: TypedRow) -> Int? {
        guard current >= 0, let subtable = subtables[current].headings.isEmpty ? nil : subtables[current] else {
            let isAnchored =
                row[numberColumn] == .number || row.numbers > 0 && row.words == 0
                || linesWithNoData.contains(row.record.line)
            return isAnchored && !row.isSummary ? numberColumn : nil
        }
        // A row named "Max" among other names is one of them, but the first such label in a column of numbers is not.
        if row.isSummary, row.text(0).count > 3 || subtable.anchor == 0 || row.text(0).lowercased() == "sum" {
            return nil
        }
        if [0, subtable.anchor].contains(where: { row[$0] == .word && row.text($0) == subtable.heading($0).title }) {
            return nil
        }
        let isAmongRows = pending.isEmpty && !row.record.followsBlank && row.record.fields.count == subtable.width
        let isProse = row.record.filledCount == 1 && subtable.width > 1 && row[subtable.anchor] != .number
        if isAmongRows, !isProse, row.values > 0 || row.words <= max(subtable.anchor + 1, subtable.width / 2) {
            return subtable.anchor
        }
        if row[numberColumn] == .number { return numberColumn }
        return row.numbers > row.words ? row.kinds.firstIndex(of: .number) : nil
    }

    /// Within a log, a row of words is a header only if it names the time again or the rows change their width.
    private func isNew(_ header: Header, over row: TypedRow, anchor: Int) -> Bool {
        guard current >= 0, case let subtable = subtables[current], !subtable.headings.isEmpty else { return true }
        let title = anchor < header.titles.count ? header.titles[anchor] : ""
        let namesTime = title == subtable.heading(subtable.anchor).title || Heading(title).suggestsTime
        let isSetOff = pending.contains { $0.record.followsBlank && $0.numbers == 0 && $0.record.line <= header.line }
        return namesTime || row.record.fields.count != subtable.width
            || (isSetOff && (subtable.rowCount <= 2 || !hasStamps))
    }

    private mutating func enter(_ header: Header, over row: TypedRow, anchor: Int) throws(DocumentError) {
        let below = pending.filter {
            $0.record.line > header.lastLine
                && ($0[anchor] == .blank || $0[anchor] == .noData
                    || $0.beginsWithDigit(anchor) && $0.text(anchor).count > 5)
        }
        pending.removeAll { $0.record.line >= header.line }
        judgePending(isFooter: true)
        headerCount += 1
        current = indices[header.titles + header.units] ?? subtables.count
        if current == subtables.count {
            headingCount += header.titles.count + 4
            guard headingCount <= Record.columnLimit * 4 else {
                throw .tooManyColumns(at: Place(source: source, line: header.line))
            }
            guard delimiter != .space || fixed != nil || header.titles.count == row.record.fields.count else {
                throw DocumentError(
                    at: Place(source: source, line: header.line),
                    "the file has fixed-width columns or spaces between its cells, and the header's words do not line up with them",
                    hint: "save it as CSV, or put names that have spaces in double quotes")
            }
            indices[header.titles + header.units] = current
            subtables.append(
                Subtable(
                    headings: header.headings, anchor: anchor, headerLine: header.line, width: row.record.fields.count))
        }
        pending = below
        judgePending(isFooter: false)
    }

    private mutating func hold(_ row: TypedRow) -> Bool {
        pending.append(row)
        guard pending.count > Self.pendingLimit else { return false }
        // Rows of numbers go first, so that a header above many rows with no time is kept.
        judge(pending.remove(at: pending.firstIndex { $0.words == 0 } ?? 0), isFooter: true)
        return false
    }

    private mutating func judgePending(isFooter: Bool) {
        for row in pending { judge(row, isFooter: isFooter) }
        pending.removeAll()
    }

    /// Numbers are never left out unsaid, unless their row says that it sums up others.
    private mutating func judge(_ row: TypedRow, isFooter: Bool) {
        guard current >= 0, !row.isRemark else { return }
        let anchor = subtables[current].anchor
        // In a column of names, "Total" could be one of them.
        guard !row.isSummary || (!hasStamps && anchor > 0) else { return }
        let isBrokenTime = hasStamps && row.beginsWithDigit(anchor)
        let isWhole = row.record.fields.count >= subtables[current].width
        guard row.numbers > 0 || (isBrokenTime && row.record.fields.count == 1 && row[0] == .word) else { return }
        var place = Place(source: source, line: row.record.line)
        if isBrokenTime, isWhole, !row.text(anchor).contains(where: "123456789".contains) {
            subtables[current].doubts.addNew(.note, .unsetTime(row.text(anchor), at: place))
        } else if hasStamps, isWhole, isBrokenTime || (row[anchor] == .word && !isFooter) {
            place.column = subtables[current].heading(anchor).title
            subtables[current].badRows.addNew(.error, .notATime(row.text(anchor), at: place))
        } else if !row.isSummary, row[anchor] != .word || isBrokenTime {
            let message =
                hasStamps ? "the row has no time, and is left out" : "the row does not fit the header, and is left out"
            subtables[current].doubts.addNew(.warning, Diagnostic(isError: false, at: place, message))
        } else {
            subtables[current].doubts.addNew(
                .note,
                .note(at: place, "the row that begins with \(row.text(0).quoted) is left out as a footer"))
        }
    }

    /// Returns whether the row can be read.
    private mutating func checkWidth(of record: Record) -> Bool {
        let place = Place(source: source, line: record.line)
        let headings = subtables[current].headings
        guard !headings.isEmpty else { return true }
        if record.filledWidth > headings.count {
            let extra = record.text(record[record.filledWidth - 1])
            subtables[current].badRows.addNew(.error, .leftOver(extra, headerWidth: headings.count, at: place))
            return false
        }
        guard record.fields.count < subtables[current].width else { return true }
        let named = (headings.lastIndex { !$0.title.isEmpty } ?? 0) + 1
        if record.fields.count < named {
            subtables[current].doubts.addNew(.warning, .shortRow(record.fields.count, headerWidth: named, at: place))
        }
        return true
    }
}

// What lets usual rows be taken in batches, and so pass this reader by.
extension DataRows {
    var wholeText: TextStream? { scanner?.stream.rewound }
    var nextLine: Int { scanner?.stream.line ?? 0 }

    /// Nil unless the rows are lines of a text, cut at one character, that all count.
    func shape(of subtable: Subtable, at index: Int) -> BatchLayout.Shape? {
        guard let scanner, scanner.delimiter != .space, scanner.sheetWidth == nil, conditions.isEmpty,
            dottedTimes == nil,
            subtable.anchor < subtable.width, subtable.width > 1 || !hasStamps
        else { return nil }
        return BatchLayout.Shape(
            subtable: index, delimiter: scanner.delimiter ?? .lineFeed, width: subtable.width,
            headedWidth: subtable.headings.isEmpty ? subtable.width : min(subtable.headings.count, subtable.width),
            anchor: subtable.anchor, hasStamps: hasStamps)
    }

    /// Whether a next row of that shape would be taken as it comes.
    func expects(_ shape: BatchLayout.Shape) -> Bool {
        current == shape.subtable && subtables[current].anchor == shape.anchor
    }

    /// Passes over `count` such rows, up to `position` in the `lines` of `stretch`.
    mutating func skip(_ count: Int, to position: Int, in lines: [UInt8], of stretch: Range<Int>) {
        subtables[current].rowCount += count
        scanner?.stream.skip(count, to: position, in: lines, of: stretch)
    }
}
