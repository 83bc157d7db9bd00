/// One row's cells as bytes. It is filled again for each row, so that reading allocates nothing.
struct Record: Sendable {
    enum Spelling: UInt8 {
        case text
        /// A number in JSON's or a workbook's own syntax, which always has a decimal point.
        case bareNumber
        /// Written `="007"`, to keep a spreadsheet from taking it for a number.
        case shielded
    }

    struct Field {
        /// A JSON row has fields only for the keys that it holds.
        let column: Int
        let start: Int
        let end: Int
        var spelling: Spelling = .text

        var isEmpty: Bool { start == end }
    }

    static let columnLimit: Int = 16_384

    var line: Int = 0
    var bytes: [UInt8] = []
    var fields: [Field] = []
    /// Whether a blank line stands above it.
    var followsBlank: Bool = false
    /// Whether the text ends in it, with no line break.
    var isUnended: Bool = false

    var isBlank: Bool { fields.allSatisfy(\.isEmpty) }
    var filledCount: Int { fields.count { !$0.isEmpty } }
    /// The number of cells up to the last that is not empty.
    var filledWidth: Int { fields.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0 }
    var texts: [String] { fields.map(text) }

    /// Whether it is a line of dashes, as is drawn under a header.
    var isRule: Bool {
        let ruling = "-=:+_ ".utf8
        return !isBlank
            && fields.allSatisfy { field in
                withBytes(of: field) { $0.isEmpty || ($0.count >= 3 && $0.allSatisfy(ruling.contains)) }
            }
    }

    mutating func clear(line: Int) {
        self.line = line
        isUnended = false
        bytes.removeAll(keepingCapacity: true)
        fields.removeAll(keepingCapacity: true)
    }

    /// Adds a cell in the next column, or in `column`.
    mutating func append(_ text: some Collection<UInt8>, spelling: Spelling = .text, at column: Int? = nil) {
        fields.append(
            Field(column: column ?? fields.count, start: bytes.count, end: bytes.count + text.count, spelling: spelling)
        )
        bytes += text
    }

    /// Adds a cell of another row in the next column.
    mutating func append(column: Int, of other: Record) {
        let field = other[column]
        append(other.bytes[field.start..<field.end], spelling: field.spelling)
    }

    /// An empty field if the row has none in that column.
    @inline(__always)
    subscript(column: Int) -> Field {
        if column < fields.count, fields[column].column == column { return fields[column] }
        return fields.first { $0.column == column } ?? Field(column: column, start: 0, end: 0)
    }

    @inline(__always)
    func withBytes<Result>(of field: Field, _ body: (Bytes) -> Result) -> Result {
        bytes.withUnsafeBufferPointer { body(Bytes(rebasing: $0[field.start..<field.end])) }
    }

    func text(_ field: Field) -> String { withBytes(of: field) { $0.text.trimmed } }
}

extension DocumentError {
    static func tooManyColumns(at place: Place, hint: Message? = nil) -> DocumentError {
        DocumentError(
            at: place, "the table has more columns than the limit of \(Record.columnLimit.grouped)", hint: hint)
    }
}
