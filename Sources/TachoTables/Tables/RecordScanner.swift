/// Cuts delimited text into records and fields.
struct RecordScanner: Sendable {
    var stream: TextStream
    /// Nil for a table of one column. A space stands for any run of spaces.
    var delimiter: UInt8?
    let source: String
    /// For a workbook's sheet, its number of columns. Only its text is in quotes, and its lines are its rows.
    var sheetWidth: Int?

    /// Reads the next record that is not blank, with the spaces around each field taken off.
    mutating func read(into record: inout Record) throws(DocumentError) -> Bool {
        record.followsBlank = false
        while true {
            record.clear(line: stream.line)
            guard try appendLine(to: &record, isQuoted: false) else { return false }
            // After a power cut, a logger's next row follows a run of zero bytes.
            if record.bytes[0] == 0 { record.bytes.trimPrefix { $0 == 0 } }
            try split(&record)
            // In a table of one column, "" is the only way to write an empty cell.
            if !record.isBlank || (delimiter == nil && record.bytes.contains(.quote)) { return true }
            record.followsBlank = true
        }
    }

    mutating func next() throws(DocumentError) -> Record? {
        var record = Record()
        return try read(into: &record) ? record : nil
    }

    /// The line always ends in a line feed, which stops every search in it.
    private mutating func appendLine(to record: inout Record, isQuoted: Bool) throws(DocumentError) -> Bool {
        guard try stream.appendLine(to: &record.bytes, limit: Input.documentLimit) else { return false }
        guard record.bytes.count <= Input.documentLimit else {
            throw DocumentError(
                at: Place(source: source, line: record.line), "the row is past the limit of 16 MB",
                hint: isQuoted ? "a quote is not closed" : nil)
        }
        if record.bytes.last != .lineFeed {
            record.bytes.append(.lineFeed)
            record.isUnended = true
        }
        return true
    }

    private mutating func split(_ record: inout Record) throws(DocumentError) {
        var position = 0
        while let quote = splitPlainFields(of: &record, from: position) {
            position = try takeQuotedField(of: &record, at: quote) + 1
            if position == record.bytes.count { break }
        }
        guard record.fields.count <= Record.columnLimit else {
            throw .tooManyColumns(at: Place(source: source, line: record.line))
        }
        guard let sheetWidth, !record.isBlank else { return }
        stream.line = record.line + 1
        while record.fields.count < sheetWidth {
            record.fields.append(Record.Field(column: record.fields.count, start: 0, end: 0))
        }
    }

    /// Takes fields up to the end of the line, or up to one that opens with a quote, whose position it returns.
    @inline(__always)
    private func splitPlainFields(of record: inout Record, from first: Int) -> Int? {
        let separator = delimiter ?? .lineFeed
        let spelling: Record.Spelling = sheetWidth == nil ? .text : .bareNumber
        return record.bytes.withUnsafeBufferPointer { bytes in
            var position = first
            while record.fields.count <= Record.columnLimit {
                while bytes[position] == .space { position &+= 1 }
                if bytes[position] == .quote { return position }
                let start = position
                position = bytes.position(of: separator, orLastFrom: position)
                if separator != .space || position > start {
                    record.fields.append(Self.field(record.fields.count, start..<position, in: bytes, spelling))
                }
                if bytes[position] == .lineFeed { break }
                position &+= 1
            }
            return nil
        }
    }

    /// Takes the quotes out in place, and returns the position of the delimiter or line feed after the field.
    private mutating func takeQuotedField(of record: inout Record, at opening: Int) throws(DocumentError) -> Int {
        var position = opening + 1
        var end = position
        var line = record.line
        while !Self.unquote(&record.bytes, from: &position, to: &end) {
            line = stream.line
            guard try appendLine(to: &record, isQuoted: true) else {
                throw DocumentError(
                    at: Place(source: source, line: record.line), "a quote that opens in this row is never closed",
                    hint: "write a quote inside a cell as \"\"")
            }
        }
        while case let byte = record.bytes[position], byte != delimiter, byte != .lineFeed {
            // Text after the closing quote shows that the rows between were never meant as one cell.
            guard line == record.line || byte <= .space else {
                throw DocumentError(
                    at: Place(source: source, line: record.line),
                    "a stray quote opens in this row, and takes in all up to another on line \(line)",
                    hint: "put the whole cell in quotes, and write a quote inside it as \"\"")
            }
            record.bytes[end] = byte
            end += 1
            position += 1
        }
        let field = record.bytes.withUnsafeBufferPointer {
            Self.field(record.fields.count, opening + 1..<end, in: $0, .text)
        }
        record.fields.append(field)
        return position
    }

    /// Copies a quoted text down over its doubled quotes. Returns false if the line ends before the closing one.
    private static func unquote(_ bytes: inout [UInt8], from position: inout Int, to end: inout Int) -> Bool {
        bytes.withUnsafeMutableBufferPointer { bytes in
            while position < bytes.count {
                let byte = bytes[position]
                position &+= 1
                if byte == .quote {
                    guard bytes[position] == .quote else { return true }
                    position &+= 1
                }
                bytes[end] = byte
                end &+= 1
            }
            return false
        }
    }

    /// The field in `range`, without the white space at its ends.
    @inline(__always)
    static func field(_ column: Int, _ range: Range<Int>, in bytes: Bytes, _ spelling: Record.Spelling)
        -> Record.Field
    {
        let isTidy =
            range.isEmpty || (bytes[range.lowerBound] &- 0x21 < 0x5E && bytes[range.upperBound &- 1] &- 0x23 < 0x5C)
        guard isTidy else { return tidiedField(column, range, in: bytes, spelling) }
        return Record.Field(column: column, start: range.lowerBound, end: range.upperBound, spelling: spelling)
    }

    private static func tidiedField(_ column: Int, _ range: Range<Int>, in bytes: Bytes, _ spelling: Record.Spelling)
        -> Record.Field
    {
        var cell = bytes[range]
        while let length = spaceLength(cell.first, cell.dropFirst().first, cell.dropFirst(2).first) {
            cell = cell.dropFirst(length)
        }
        while let length = (1...3).first(where: { length in
            let tail = cell.suffix(length)
            return spaceLength(tail.first, tail.dropFirst().first, tail.dropFirst(2).first) == length
        }) {
            cell = cell.dropLast(length)
        }
        guard cell.count >= 3, cell.starts(with: [.equals, .quote]), cell.last == .quote else {
            return Record.Field(column: column, start: cell.startIndex, end: cell.endIndex, spelling: spelling)
        }
        return Record.Field(column: column, start: cell.startIndex + 2, end: cell.endIndex - 1, spelling: .shielded)
    }

    /// The length of the white space, or the byte order mark of a file that was appended, that these bytes begin with.
    private static func spaceLength(_ first: UInt8?, _ second: UInt8?, _ third: UInt8?) -> Int? {
        switch (first ?? 0xFF, second ?? 0, third ?? 0) {
        case (.tab ... .carriageReturn, _, _), (.space, _, _): 1
        case (0xC2, 0xA0, _): 2
        case (0xE2, 0x80, 0x80...0x8B), (0xE2, 0x80, 0xAF), (0xE3, 0x80, 0x80), (0xEF, 0xBB, 0xBF): 3
        default: nil
        }
    }
}

extension Table {
    /// A scanner at the first line to read, for each delimiter that the table may have.
    func scanners() throws(DocumentError) -> [RecordScanner] {
        var stream = try input.text(sheet: sheet)
        if case .workbook(let workbook) = input.content {
            let width = try workbook.sheet(named: sheet).width
            var scanner = RecordScanner(stream: stream, delimiter: .comma, source: input.name, sheetWidth: width)
            var ahead = scanner
            while let record = try ahead.next(), record.line <= skipRows ?? 0 { scanner = ahead }
            return [scanner]
        }
        var delimiters = Array((input.format == .tsv ? "\t,;|" : ",;\t|").utf8)
        let opening = stream.lookAhead(16).prefix { $0 != .lineFeed }.filter { $0 != .quote }
        if opening.count >= 5, String(decoding: opening, as: UTF8.self).lowercased().hasPrefix("sep=") {
            delimiters = [opening[4]]
            try stream.skipLines(stream.line)
        }
        if let delimiter {
            guard let byte = delimiter.asciiValue, !"\"\n\r".utf8.contains(byte) else {
                throw DocumentError(
                    at: input.place, "the delimiter must be one ASCII character, and not a quote or line end")
            }
            delimiters = [byte]
        }
        try stream.skipLines(skipRows ?? 0)
        return delimiters.map { RecordScanner(stream: stream, delimiter: $0, source: input.name) }
    }
}
