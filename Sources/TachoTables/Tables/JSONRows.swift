/// The rows of JSON Lines, or of a JSON array of objects, parsed one at a time.
struct JSONRows: RowSource {
    private(set) var columns: [String] = []
    private var indices: [String: Int] = [:]
    private var stream: TextStream
    private let source: String
    private(set) var decimals: DecimalJudge?
    /// Whether the rows are in an array that has yet to close.
    private var isInArray: Bool = false
    private var isArray: Bool = false

    init(_ table: Table, numeric: Set<String>) throws(DocumentError) {
        (stream, source) = (table.input.text(), table.input.name)
        try stream.skipLines(table.skipRows ?? 0)
        if try skipSeparators() == UInt8(ascii: "[") {
            _ = try stream.next()
            (isArray, isInArray) = (true, true)
        }
        // Any row may bring a key of its own, so the columns are known only after a pass over all of them.
        var scout = self
        while let object = try scout.nextObject() {
            for entry in (try? object.get())?.entries ?? [] where indices[entry.key.columnKey] == nil {
                guard columns.count < 16_384 else {
                    throw DocumentError(at: entry.place, "the table has more columns than the limit of 16,384")
                }
                indices[entry.key.columnKey] = columns.count
                columns.append(entry.key)
            }
        }
        decimals = DecimalJudge(stated: table.decimalMark, presumesPoint: true, rows: self, numeric: numeric)
    }

    mutating func next() throws(DocumentError) -> Row? {
        guard let result = try nextObject() else { return nil }
        let place = ((try? result.get())?.place ?? Self.fault(in: result)?.place) ?? Place(source: source)
        var row = Row(place: place, cells: columns.map { _ in Node(.null, at: place) }, problem: Self.fault(in: result))
        for entry in (try? result.get())?.entries ?? [] {
            guard let index = indices[entry.key.columnKey] else { continue }
            var cellPlace = entry.place
            cellPlace.column = columns[index]
            row.cells[index] = entry.value.placed(at: cellPlace)
        }
        return row
    }

    private static func fault(in result: Result<Node, DocumentError>) -> Diagnostic? {
        switch result {
        case .failure(let error): error.diagnostics.first
        case .success(let node):
            node.entries == nil
                ? Diagnostic(at: node.place, "a row must be an object, like {\"label\": \"A\", \"value\": 1}") : nil
        }
    }

    /// A row that is not valid JSON is that row's fault alone; what makes the rest unreadable is thrown.
    private mutating func nextObject() throws(DocumentError) -> Result<Node, DocumentError>? {
        let first = try skipSeparators()
        let place = Place(source: source, line: stream.line)
        if isInArray, first == UInt8(ascii: "]") {
            _ = try stream.next()
            isInArray = false
            guard try skipSeparators() == nil else {
                throw DocumentError(
                    at: Place(source: source, line: stream.line), "there is more after the end of the array")
            }
            return nil
        }
        guard first != nil else {
            guard !isInArray else {
                throw DocumentError(at: place, "the array is never closed", hint: "the file may have been cut short")
            }
            return nil
        }
        var bytes: [UInt8] = []
        var depth = 0
        var isInString = false
        var isEscaped = false
        while let byte = try stream.peek() {
            if depth == 0, !isInString, !bytes.isEmpty, byte == 0x0A || (isArray && ",]".utf8.contains(byte)) { break }
            if !isInString, try skipComment(keepingLinesIn: &bytes) { continue }
            _ = try stream.next()
            bytes.append(byte)
            guard bytes.count <= Input.documentLimit else {
                throw DocumentError(at: place, "the row is larger than the limit of 16 MB")
            }
            // A line that was cut short ends where the next row begins.
            if byte == 0x0A, !isArray, try stream.peek() == UInt8(ascii: "{") || isInString { break }
            if isInString {
                (isInString, isEscaped) = (isEscaped || byte != 0x22, !isEscaped && byte == 0x5C)
            } else if byte == 0x22 {
                isInString = true
            } else if byte | 0x20 == 0x7B {
                depth += 1
                guard depth < Node.depthLimit else { throw .tooDeep(at: place) }
            } else if byte | 0x20 == 0x7D {
                depth -= 1
                if depth <= 0 { break }
            }
        }
        var parser = JSONParser(bytes, at: place)
        return Result { () throws(DocumentError) in try parser.parse() }
    }

    private mutating func skipSeparators() throws(DocumentError) -> UInt8? {
        var ignored: [UInt8] = []
        while let byte = try stream.peek() {
            if byte <= 32 || byte == UInt8(ascii: ",") {
                _ = try stream.next()
            } else if try !skipComment(keepingLinesIn: &ignored) {
                return byte
            }
        }
        return nil
    }

    /// Steps over a comment, or returns false and stays put if there is none.
    private mutating func skipComment(keepingLinesIn bytes: inout [UInt8]) throws(DocumentError) -> Bool {
        guard try stream.peek() == UInt8(ascii: "/") else { return false }
        var ahead = stream
        _ = try ahead.next()
        guard let kind = try ahead.next(), "/*".utf8.contains(kind) else { return false }
        var previous: UInt8 = 0
        while let byte = try ahead.peek(), kind == UInt8(ascii: "*") || byte != 0x0A {
            _ = try ahead.next()
            if byte == 0x0A { bytes.append(byte) }
            if kind == UInt8(ascii: "*"), previous == kind, byte == UInt8(ascii: "/") { break }
            previous = byte
        }
        stream = ahead
        return true
    }
}
