/// The rows of a log that stand under one header, wherever in the file that header recurs.
struct Block {
    /// Empty if the rows have no header.
    var headings: [Heading] = []
    /// A column in which its rows have a time, or else a number.
    var anchor: Int = 0
    var headerLine: Int?
    /// The number of cells in its first row.
    var width: Int = 0
    var rowCount: Int = 0
    var badRows: Complaints = Complaints()
    var doubts: Complaints = Complaints()

    func heading(_ column: Int) -> Heading { column < headings.count ? headings[column] : Heading("") }
}

/// Steps through a log's rows of data, past titles, headers, remarks and footers. A copy starts where this one stood.
struct LogRows {
    private static let pendingLimit: Int = 12

    private var json: JSONRecords?
    private var scanner: RecordScanner?
    private var fixed: FixedColumns?
    private var hasStamps: Bool = false
    private var numberColumn: Int = 0
    private let source: String
    /// The rows since the last row of data.
    private var pending: [Sketch] = []
    private var indices: [[String]: Int] = [:]
    private var headingCount: Int = 0

    private(set) var blocks: [Block] = []
    /// The block of the row that was read last.
    private(set) var current: Int = -1
    /// That row's time, if it has been parsed, and its column.
    private(set) var stamp: (column: Int, stamp: Stamp)?
    /// How many headers have gone by.
    private(set) var headerCount: Int = 0

    var delimiter: UInt8? { scanner?.delimiter }
    var isOneObject: Bool { json?.isOneObject == true }

    init(_ table: Table) throws(DocumentError) {
        source = table.input.name
        if table.isJSON {
            json = try JSONRecords(table)
            blocks = [Block()]
            current = 0
        } else {
            let dialect = try Dialect(table)
            scanner = dialect.scanner
            fixed = dialect.columns
            hasStamps = dialect.hasStamps
            numberColumn = dialect.numberColumn
        }
    }

    mutating func read(into record: inout Record) throws(DocumentError) -> Bool {
        guard json == nil else { return try readJSON(into: &record) }
        while try scanner?.read(into: &record) == true {
            if let fixed { record = fixed.aligned(record) }
            if !isUsualData(record), try !takeUnusual(record) { continue }
            if record.fields.count != blocks[current].headings.count, !checkWidth(of: record) { continue }
            blocks[current].rowCount += 1
            return true
        }
        judgePending(isFooter: true)
        return false
    }

    private mutating func readJSON(into record: inout Record) throws(DocumentError) -> Bool {
        var faults = Complaints()
        let isRead = try json?.read(into: &record) { faults.add($0) } == true
        blocks[0].badRows.add(faults)
        if let columns = json?.columns, columns.count > blocks[0].headings.count {
            blocks[0].headings += columns.dropFirst(blocks[0].headings.count).map { Heading($0) }
        }
        if isRead { blocks[0].rowCount += 1 }
        return isRead
    }

    @inline(__always)
    private mutating func isUsualData(_ record: Record) -> Bool {
        guard current >= 0, pending.isEmpty, !record.isRemark else { return false }
        let anchor = blocks[current].anchor
        guard hasStamps else {
            let isAlike = record.fields.count == blocks[current].width && !record.followsBlank
            return isAlike && record.cell(record[anchor]).isNumber && (anchor == 0 || !mayBeSummary(record))
        }
        stamp = record.stamp(record[anchor]).map { (anchor, $0) }
        return stamp != nil && record.fields.count > 1
    }

    private func mayBeSummary(_ record: Record) -> Bool {
        record.withBytes(of: record[0]) {
            $0.count < 16 && $0.first.map { "tsamgcdp".utf8.contains($0 | 0x20) } == true
        }
            && Vocabulary.isSummary(record.text(record[0]))
    }

    /// Returns whether the row is data, having found out whose.
    private mutating func takeUnusual(_ record: Record) throws(DocumentError) -> Bool {
        stamp = nil
        guard !record.isRule else { return false }
        let row = Sketch(record)
        guard !row.isRemark, let anchor = hasStamps ? stampColumn(of: row) : numberColumn(of: row) else {
            return hold(row)
        }
        let header = Header(among: pending, over: row, anchor: anchor, isSpaced: delimiter == .space)
        if let header, isNew(header, over: row, anchor: anchor) {
            try enter(header, over: row, anchor: anchor)
        } else if current < 0 {
            blocks.append(Block(anchor: anchor, width: record.fields.count))
            current = 0
        } else if hasStamps, row[blocks[current].anchor] == .word {
            // A line such as "Exported, 2031-03-04".
            return hold(row)
        } else {
            judgePending(isFooter: false)
            if hasStamps { blocks[current].anchor = anchor }
        }
        pending.removeAll()
        return true
    }

    private func stampColumn(of row: Sketch) -> Int? {
        // Programs that print a report put the time at the start of its header too.
        let isTimedHeader = delimiter == .space && row[0] == .time && row.numbers == 0 && row.words > 2
        guard row.record.fields.count > 1, !isTimedHeader else { return nil }
        let isAtAnchor = current >= 0 && [.date, .time].contains(row[blocks[current].anchor])
        return isAtAnchor ? blocks[current].anchor : row.timeColumn
    }

    /// Without stamps, a row is data if it has a number, or stands among such rows and is as wide.
    private func numberColumn(of row: Sketch) -> Int? {
        guard current >= 0, let block = blocks[current].headings.isEmpty ? nil : blocks[current] else {
            let isAnchored = row[numberColumn] == .number || row.numbers > 0 && row.words == 0
            return isAnchored && !row.isSummary ? numberColumn : nil
        }
        // A row named "Max" among other names is one of them, but the first such label in a column of numbers is not.
        if row.isSummary, row.text(0).count > 3 || block.anchor == 0 || row.text(0).lowercased() == "sum" { return nil }
        if [0, block.anchor].contains(where: { row[$0] == .word && row.text($0) == block.heading($0).title }) {
            return nil
        }
        let isAmongRows = pending.isEmpty && !row.record.followsBlank && row.record.fields.count == block.width
        let isProse = row.record.filledCount == 1 && block.width > 1 && row[block.anchor] != .number
        if isAmongRows, !isProse, row.values > 0 || row.words <= max(block.anchor + 1, block.width / 2) {
            return block.anchor
        }
        return row[numberColumn] == .number
            ? numberColumn : row.numbers > row.words ? row.kinds.firstIndex(of: .number) : nil
    }

    /// Within a log, a row of words is a header only if it names the time again or the rows change their width.
    private func isNew(_ header: Header, over row: Sketch, anchor: Int) -> Bool {
        guard current >= 0, case let block = blocks[current], !block.headings.isEmpty else { return true }
        let title = anchor < header.titles.count ? header.titles[anchor] : ""
        let namesTime = title == block.heading(block.anchor).title || Heading(title).suggestsTime
        let isSetOff = pending.contains { $0.record.followsBlank && $0.numbers == 0 && $0.record.line <= header.line }
        return namesTime || row.record.fields.count != block.width || (isSetOff && (block.rowCount <= 2 || !hasStamps))
    }

    private mutating func enter(_ header: Header, over row: Sketch, anchor: Int) throws(DocumentError) {
        let below = pending.filter {
            $0.record.line > header.lastLine
                && ($0[anchor] == .blank || $0[anchor] == .noData
                    || $0.beginsWithDigit(anchor) && $0.text(anchor).count > 5)
        }
        pending.removeAll { $0.record.line >= header.line }
        judgePending(isFooter: true)
        headerCount += 1
        current = indices[header.titles + header.units] ?? blocks.count
        if current == blocks.count {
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
            blocks.append(
                Block(
                    headings: header.headings, anchor: anchor, headerLine: header.line, width: row.record.fields.count))
        }
        pending = below
        judgePending(isFooter: false)
    }

    private mutating func hold(_ row: Sketch) -> Bool {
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
    private mutating func judge(_ row: Sketch, isFooter: Bool) {
        guard current >= 0, !row.isRemark else { return }
        let anchor = blocks[current].anchor
        // In a column of names, "Total" could be one of them.
        guard !row.isSummary || (!hasStamps && anchor > 0) else { return }
        let isBrokenTime = hasStamps && row.beginsWithDigit(anchor)
        let isWhole = row.record.fields.count >= blocks[current].width
        guard row.numbers > 0 || (isBrokenTime && row.record.fields.count == 1 && row[0] == .word) else { return }
        var place = Place(source: source, line: row.record.line)
        if hasStamps, isWhole, isBrokenTime || (row[anchor] == .word && !isFooter) {
            place.column = blocks[current].heading(anchor).title
            blocks[current].badRows.add(.notATime(row.text(anchor), at: place))
        } else if !row.isSummary, row[anchor] != .word || isBrokenTime {
            let message =
                hasStamps ? "the row has no time, and is left out" : "the row does not fit the header, and is left out"
            blocks[current].doubts.add(Diagnostic(isError: false, at: place, message))
        } else {
            blocks[current].doubts.add(
                .note(at: place, "the row that begins with \(row.text(0).quoted) is left out as a footer"))
        }
    }

    /// Returns whether the row can be read.
    private mutating func checkWidth(of record: Record) -> Bool {
        let place = Place(source: source, line: record.line)
        let headings = blocks[current].headings
        guard !headings.isEmpty else { return true }
        if record.filledWidth > headings.count {
            let extra = record.text(record[record.filledWidth - 1])
            blocks[current].badRows.add(.leftOver(extra, headerWidth: headings.count, at: place))
            return false
        }
        guard record.fields.count < blocks[current].width else { return true }
        let named = (headings.lastIndex { !$0.title.isEmpty } ?? 0) + 1
        if record.fields.count < named {
            blocks[current].doubts.add(.shortRow(record.fields.count, headerWidth: named, at: place))
        }
        return true
    }
}

extension Diagnostic {
    static func notATime(_ text: String, at place: Place, hint: Message? = nil) -> Diagnostic {
        Diagnostic(
            at: place, "\(text.quoted) is not a time",
            hint: hint ?? "mend it, or leave such rows out with \(setting: .onError, "skip")")
    }
}
