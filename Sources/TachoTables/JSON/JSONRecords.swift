/// The rows of JSON as records, with a column for each path that leads to a value.
struct JSONRecords: Sendable {
    static let pathLimit: Int = 1000

    private struct Flattener {
        var columns: [String] = []
        var indices: [Fingerprint: Int] = [:]
        /// The paths of the row before, which the next one most likely repeats.
        var recent: [(path: Fingerprint, column: Int)] = []
        var path: [UInt8] = []
        var isPastLimit: Bool = false

        mutating func flatten(_ parser: inout JSONParser, into record: inout Record, depth: Int) throws(DocumentError) {
            let first = try parser.peek()
            guard first == .openBrace || first == .openBracket else {
                let start = record.bytes.count
                let spelling = try parser.scalar(into: &record.bytes) ?? .text
                guard let column = column(at: record.fields.count) else {
                    isPastLimit = true
                    return
                }
                return record.fields.append(
                    Record.Field(column: column, start: start, end: record.bytes.count, spelling: spelling))
            }
            guard depth <= Node.depthLimit else { throw .tooDeep(at: parser.place) }
            let length = path.count
            var position = 0
            while !isPastLimit,
                try parser.hasMore(before: first == .openBrace ? .closeBrace : .closeBracket, isFirst: position == 0)
            {
                if first == .openBrace {
                    if length > 0 { path.append(.point) }
                    try parser.key(into: &path)
                } else {
                    path += "[\(position)]".utf8
                }
                guard path.count <= JSONRecords.pathLimit else {
                    throw DocumentError(at: parser.place, "a key's path is longer than the limit of 1,000 bytes")
                }
                try flatten(&parser, into: &record, depth: depth + 1)
                path.removeLast(path.count - length)
                position += 1
            }
        }

        private mutating func column(at position: Int) -> Int? {
            let print = path.withUnsafeBufferPointer { Fingerprint($0) }
            if position < recent.count, recent[position].path == print { return recent[position].column }
            let column = indices[print] ?? columns.count
            guard max(column, position) < Record.columnLimit else { return nil }
            if column == columns.count {
                indices[print] = column
                columns.append(path.isEmpty ? "value" : String(decoding: path, as: UTF8.self))
            }
            if position < recent.count { recent[position] = (print, column) } else { recent.append((print, column)) }
            return column
        }
    }

    private var cursor: JSONCursor
    private var flattener: Flattener = Flattener()
    private let source: String

    /// The first row of an array inside the array of rows.
    private var opening: Record = Record()
    private var hasRows: Bool = false
    /// The last line, if it is left out because it is still being written.
    private(set) var halfWrittenLine: Int?

    var units: [String: String] { cursor.units }
    /// It grows as rows bring new keys.
    var columns: [String] { flattener.columns }
    var isOneObject: Bool { cursor.isOneObject }

    init(_ cursor: JSONCursor, source: String) {
        self.cursor = cursor
        self.source = source
    }

    /// Reads the next row that is valid, and adds the faults of those before it to `badRows`.
    mutating func read(into record: inout Record, badRows: inout DiagnosticSink) throws(DocumentError) -> Bool {
        while true {
            record.clear(line: 0)
            let outcome = try cursor.advance { key, parser throws(DocumentError) in
                flattener.path.removeAll(keepingCapacity: true)
                if let key { flattener.path += key.utf8 }
                try flattener.flatten(&parser, into: &record, depth: 1)
            }
            record.line = cursor.line
            guard !flattener.isPastLimit else {
                throw .tooManyColumns(
                    at: Place(source: source, line: record.line),
                    hint: isOneObject
                        ? "if the rows are in an array inside it, name that with \(setting: .records)" : nil)
            }
            switch outcome {
            case nil: return false
            case .success:
                hasRows = true
                if let count = cursor.innerRows { if count == 1 { opening = record } else { inheritWords(&record) } }
                return true
            case .failure where hasRows && cursor.isCutShort: halfWrittenLine = record.line
            case .failure(let error): badRows.addNew(.error, error.diagnostics[0])
            }
        }
    }

    /// Where each sensor has an array of its own, its name and unit may be only in the first row.
    private func inheritWords(_ record: inout Record) {
        guard record.fields.count < opening.fields.count else { return }
        let own = Set(record.fields.map(\.column))
        for field in opening.fields
        where !own.contains(field.column) && !opening.cell(field).isNumber && opening.stamp(field) == nil {
            record.append(opening.bytes[field.start..<field.end], at: field.column)
        }
    }
}
