/// Steps from row to row of JSON: its lines, the items of an array, one object, or the positions of ``ParallelMembers``.
struct JSONCursor: Sendable {
    private enum Layout {
        case lines
        /// `isWhole` if the array is the file, so that nothing may follow it.
        case array(isWhole: Bool)
        case object
        case parallel
        case finished
    }

    private static let recoveryLimit: Int = 1000

    private var parser: JSONParser
    private var layout: Layout
    private var members: ParallelMembers?
    /// Whether the text has ended in the middle of a line of JSON Lines.
    private(set) var isCutShort: Bool = false
    /// How many rows have been begun in an array that stands inside the array of rows; nil outside one.
    private(set) var innerRows: Int?
    /// The units of the columns, from an object beside the rows' own that has its name and `_units`.
    private(set) var units: [String: String] = [:]
    /// Whether the table is one object, and so one row.
    private(set) var isOneObject: Bool = false
    /// The line of the row that was read last.
    private(set) var line: Int = 0

    init(_ table: Table) throws(DocumentError) {
        var stream = try table.input.text()
        try stream.skipLines(table.skipRows ?? 0)
        parser = JSONParser(stream, source: table.input.name)
        layout = .lines
        var top = self
        if let path = table.records { try descend(to: path) }
        if try parser.peek() == .openBracket {
            try parser.stream.next()
            layout = .array(isWhole: table.records == nil)
        } else if let path = table.records {
            try openObject(at: path)
            if (try? top.descend(to: path + "_units")) != nil, let entries = try? top.parser.value().entries {
                for entry in entries {
                    units[entry.key] = entry.value.text.flatMap { Heading.isUnit(underline: $0) ? $0 : nil }
                }
            }
        } else {
            isOneObject = !table.input.isTable
        }
    }

    private mutating func descend(to path: String) throws(DocumentError) {
        let relative = String(path.drop { $0 == "." || $0 == "$" })
        guard !relative.isEmpty else { return }
        guard let steps = PathStep.parse("root" + (relative.hasPrefix("[") ? "" : ".") + relative)?.dropFirst() else {
            throw DocumentError(
                at: parser.place, "\(path.quoted) is not a path", hint: "write it like data.items or runs[0].rows")
        }
        for step in steps {
            var keys: [String] = []
            guard try enter(step, passing: &keys) else {
                throw DocumentError(
                    at: Place(source: parser.place.source), "there is nothing at \(path.quoted)",
                    hint: Suggestion.hint(for: step.foldedKey ?? "", among: keys))
            }
        }
    }

    private mutating func enter(_ step: PathStep, passing keys: inout [String]) throws(DocumentError) -> Bool {
        let isObject = step.foldedKey != nil
        guard try parser.peek() == (isObject ? .openBrace : .openBracket) else { return false }
        var position = 0
        while try parser.hasMore(before: isObject ? .closeBrace : .closeBracket, isFirst: position == 0) {
            if case .index(position) = step { return true }
            if isObject {
                var bytes: [UInt8] = []
                try parser.key(into: &bytes)
                let key = String(decoding: bytes, as: UTF8.self)
                if key.lowercased() == step.foldedKey { return true }
                if keys.count < 500 { keys.append(key) }
            }
            try parser.skipValue()
            position += 1
        }
        return false
    }

    private mutating func openObject(at path: String) throws(DocumentError) {
        guard try parser.peek() == .openBrace else {
            throw DocumentError(at: parser.place, "\(path.quoted) is neither an array nor an object of arrays")
        }
        members = try ParallelMembers(keyed: parser)
        if members == nil { members = try ParallelMembers(arraysOf: parser) }
        isOneObject = members == nil
        layout = isOneObject ? .object : .parallel
    }

    /// Calls `read` at the next row, or with its key at each cell of parallel arrays. Returns nil after the last row.
    ///
    /// A row that is not valid JSON is that row's fault alone; what makes the rest unreadable is thrown.
    mutating func advance(_ read: ParallelMembers.Read) throws(DocumentError)
        -> Result<Void, DocumentError>?
    {
        if case .parallel = layout {
            let hasRow = try members?.advance(read) == true
            line = members?.line ?? line
            if !hasRow { layout = .finished }
            return hasRow ? .success(()) : nil
        }
        guard try reachRow() else { return nil }
        let start = parser.stream
        line = start.line
        do {
            try read(nil, &parser)
            return .success(())
        } catch {
            // To go back over so many lines for each bad row would take too long.
            guard !isOneObject, parser.stream.line - line <= Self.recoveryLimit else { throw error }
            if case .lines = layout { isCutShort = parser.stream.line == line && parser.stream.lookAhead(1).isEmpty }
            parser.stream = start
            return .failure(try skipBadRow(error))
        }
    }

    private mutating func reachRow() throws(DocumentError) -> Bool {
        switch layout {
        case .finished, .parallel: return false
        case .object:
            layout = .finished
            return true
        case .lines:
            while try parser.peek() == .comma { try parser.stream.next() }
            return try parser.peek() != nil
        case .array(let isWhole):
            try passInnerBrackets()
            guard let first = try parser.peek() else {
                throw DocumentError(
                    at: parser.place, "the array is never closed", hint: "the file may have been cut short")
            }
            guard first == .closeBracket else {
                innerRows = innerRows.map { $0 + 1 }
                return true
            }
            try parser.stream.next()
            layout = .finished
            if isWhole, try parser.peek() == .comma { try parser.stream.next() }
            if isWhole, try parser.peek() != nil {
                throw DocumentError(at: parser.place, "there is more after the end of the array")
            }
            return false
        }
    }

    /// The rows may come in several arrays, as in `[[{…}, {…}], [{…}]]`. An array of numbers is one row.
    private mutating func passInnerBrackets() throws(DocumentError) {
        while let next = try parser.peek() {
            if next == .openBracket, innerRows == nil {
                var ahead = parser
                try ahead.stream.next()
                guard let item = try ahead.peek(), item == .openBrace || item == .closeBracket else { return }
                innerRows = 0
            } else if next == .closeBracket, innerRows != nil {
                innerRows = nil
            } else if next != .comma {
                return
            }
            try parser.stream.next()
        }
    }

    /// Returns the fault, placed on the row if it was noticed only in the next.
    private mutating func skipBadRow(_ fault: DocumentError) throws(DocumentError) -> DocumentError {
        let start = parser.place
        guard case .lines = layout else {
            if try parser.peek() == .closeBrace { try parser.stream.next() } else { try parser.skipValue() }
            return fault
        }
        var end = line
        repeat {
            end = parser.stream.line
            try parser.stream.skipLines(end)
        } while try parser.stream.peek().map(" \t}]\"".utf8.contains) == true
            && parser.stream.lookAhead(8).first(where: { $0 > .space }) != .openBrace
        guard fault.diagnostics[0].place?.line ?? 0 > end else { return fault }
        return DocumentError(at: start, "the row is not closed", hint: "it may have been cut short")
    }
}
