/// What a JSON object holds, found without building it: its keys, and where it has rows.
package struct JSONOutline {
    /// An array of objects or of arrays, or ``ParallelMembers``, with numbers in it.
    package struct RowSet {
        /// As ``Table/records`` takes it.
        package let path: String
        /// The key of the whole object that it is under; nil if it is that object.
        package let key: String?
        fileprivate let values: Int
    }

    /// What one value holds.
    private struct Summary {
        var values: Int = 0
        var numbers: Int = 0
        /// Of those numbers, the ones that are in no set of rows.
        var looseNumbers: Int = 0
        /// For an array of single values, how many.
        var length: Int?
        var sets: [RowSet] = []

        mutating func add(_ other: Summary) {
            values += other.values
            numbers += other.numbers
            looseNumbers += other.looseNumbers
            sets += other.sets.prefix(max(JSONOutline.listLimit - sets.count, 0))
        }
    }

    private static let listLimit: Int = 500

    /// The first keys of the object, each with its text if it holds a single value.
    package private(set) var keys: [(name: String, text: String?)] = []
    private var whole: Summary = Summary()
    private var scratch: [UInt8] = []

    package var sets: [RowSet] { whole.sets }
    package var hasNumbers: Bool { whole.numbers > 0 }

    /// The only set of rows, if it holds more than the rest of the object.
    package var plainSet: RowSet? { sets.count == 1 && sets[0].values > whole.looseNumbers ? sets[0] : nil }

    /// Nil unless `input` is one valid object. The search ends as soon as it meets one of `otherKeys`, in lower case.
    package init?(_ input: Input, unless otherKeys: Set<String> = []) {
        guard input.format == .json, !input.isTable, let text = try? input.text() else { return nil }
        var parser = JSONParser(text, source: input.name)
        guard let found = try? object(&parser, path: "", key: nil, depth: 1, otherKeys: otherKeys) else { return nil }
        whole = found
    }

    private mutating func value(_ parser: inout JSONParser, path: String?, key: String?, depth: Int)
        throws(DocumentError) -> Summary
    {
        guard depth <= Node.depthLimit else { throw .tooDeep(at: parser.place) }
        switch try parser.peek() {
        case UInt8.openBrace: return try object(&parser, path: path, key: key, depth: depth) ?? Summary()
        case UInt8.openBracket: return try array(&parser, path: path, key: key, depth: depth)
        default:
            scratch.removeAll(keepingCapacity: true)
            _ = try parser.scalar(into: &scratch)
            let count = scratch.withUnsafeBufferPointer { PlainNumber(whole: $0) != nil } ? 1 : 0
            return Summary(values: 1, numbers: count, looseNumbers: count)
        }
    }

    /// With no `path`, the object is one of many rows, and its own sets are not looked for.
    private mutating func object(
        _ parser: inout JSONParser, path: String?, key: String?, depth: Int, otherKeys: Set<String> = []
    )
        throws(DocumentError) -> Summary?
    {
        var all = Summary()
        var columns = Summary()
        var lengths: [Int?] = []
        var isFirst = true
        guard try parser.peek() == .openBrace else { return nil }
        let start = path == nil ? nil : parser
        while try parser.hasMore(before: .closeBrace, isFirst: isFirst) {
            isFirst = false
            scratch.removeAll(keepingCapacity: true)
            try parser.key(into: &scratch)
            let name = path == nil ? "" : String(decoding: scratch, as: UTF8.self)
            if otherKeys.contains(name.lowercased()) { return nil }
            let first = try parser.peek()
            let inner = path.map { $0.isEmpty ? name : "\($0).\(name)" }.flatMap {
                $0.utf8.count <= JSONRecords.pathLimit ? $0 : nil
            }
            let member = try value(&parser, path: inner, key: key ?? name, depth: depth + 1)
            if depth == 1, keys.count < Self.listLimit {
                keys.append(
                    (
                        name,
                        first == .openBrace || first == .openBracket ? nil : String(decoding: scratch, as: UTF8.self)
                    ))
            }
            all.add(member)
            guard first == .openBracket, path != nil else { continue }
            lengths.append(member.length)
            columns.add(member)
        }
        guard let path, let start, all.numbers > 0 else { return all }
        if (try? ParallelMembers(keyed: start)) != nil
            || all.sets.count == 1 && lengths.count > 1 && (try? ParallelMembers(arraysOf: start))?.hasTitles == true
        {
            all.sets = [RowSet(path: path.isEmpty ? "." : path, key: key, values: all.values)]
            all.looseNumbers = 0
        } else if lengths.count > 1, columns.numbers > 0, lengths[0] != nil, Set(lengths).count == 1 {
            all.sets.append(RowSet(path: path.isEmpty ? "." : path, key: key, values: columns.values))
            all.looseNumbers -= columns.numbers
        }
        return all
    }

    private mutating func array(_ parser: inout JSONParser, path: String?, key: String?, depth: Int)
        throws(DocumentError) -> Summary
    {
        var all = Summary()
        var (count, rows) = (0, 0)
        while try parser.hasMore(before: .closeBracket, isFirst: count == 0) {
            if let first = try parser.peek(), first == .openBrace || first == .openBracket { rows += 1 }
            all.add(try value(&parser, path: count == 0 ? path.map { $0 + "[0]" } : nil, key: key, depth: depth + 1))
            count += 1
        }
        if rows == 0 { all.length = count }
        // An array of one item that holds rows is only their wrapping.
        guard let path, rows > 0, all.numbers > 0, count > 1 || all.sets.isEmpty else { return all }
        all.sets = [RowSet(path: path, key: key, values: all.values)]
        all.looseNumbers = 0
        return all
    }
}

extension Table {
    /// The table with its rows at `path`, which was found and not named; nil if no path can lead there.
    package func finding(records path: String) -> Table? {
        var table = self
        table.records = path
        table.hasFoundRecords = true
        return (try? JSONCursor(table)) == nil ? nil : table
    }

    var foundRecordsNote: Diagnostic? {
        guard hasFoundRecords, let records else { return nil }
        guard records != "." else { return .note(at: input.place, "this is no document, so it is read as data") }
        return .note(
            at: input.place, "the rows are taken from \(records.quoted)",
            hint: "\(setting: .records) names another place, and . is the whole")
    }
}
