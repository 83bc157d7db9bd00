/// The rows of an object whose members run side by side. Each member has a parser of its own, so that none is held.
///
/// ```text
/// {"time": [T1, T2], "flow": [1, 2]}                       arrays of one length
/// {"columns": ["time", "flow"], "data": [[T1, 1], …]}      of which one may give the titles of another's rows
/// {"flow": {T1: 1, T2: 2}, "heat": {T1: 5, T2: 6}}         objects with the same times, or row numbers, as keys
/// {T1: {"flow": 1}, T2: {"flow": 2}}                       one such object
/// ```
struct ParallelMembers: Sendable {
    typealias Read = (String?, inout JSONParser) throws(DocumentError) -> Void

    private struct Member {
        /// Nil for the whole object.
        let key: String?
        var parser: JSONParser
        /// For an array of arrays, what their items are called.
        var titles: [String] = []
    }

    /// The keys of an object that are all times, or all row numbers.
    private struct RowKeys {
        private(set) var print: Fingerprint = Fingerprint()
        private(set) var areTimes: Bool = true
        private(set) var holdsText: Bool = false
        private(set) var isFlat: Bool = true

        init?(_ start: JSONParser) throws(DocumentError) {
            var parser = start
            var count = 0
            guard try parser.peek() == .openBrace else { return nil }
            while try parser.hasMore(before: .closeBrace, isFirst: count == 0) {
                var bytes: [UInt8] = []
                try parser.key(into: &bytes)
                let key = String(decoding: bytes, as: UTF8.self)
                let stamp = Double(key).map(Stamp.init(unix:)) ?? key.withBytes { Stamp($0) }
                if count == 0 { areTimes = stamp != nil }
                guard areTimes ? stamp != nil : UInt(key) != nil else { return nil }
                key.withBytes { print.add($0) }
                let first = try parser.peek()
                holdsText = holdsText || first == .quote
                isFlat = isFlat && first != .openBrace && first != .openBracket
                try parser.skipValue()
                count += 1
            }
            guard count > 1 else { return nil }
        }
    }

    private static let limit: Int = 1000

    private var members: [Member] = []
    private var closer: UInt8 = .closeBracket
    private var keysAreTimes: Bool = false
    private var isFirst: Bool = true
    /// The line of the row that was read last.
    private(set) var line: Int = 0

    var hasTitles: Bool { members.contains { !$0.titles.isEmpty } }

    /// Nil if the object that is next has no arrays.
    init?(arraysOf start: JSONParser) throws(DocumentError) {
        var scout = start
        var found: [Member] = []
        try scout.forEachMember { key, member throws(DocumentError) in
            if try member.peek() == .openBracket { found.append(Member(key: key, parser: member)) }
            guard found.count <= Self.limit else {
                throw DocumentError(
                    at: member.place, "there are more parallel arrays than the limit of \(Self.limit.grouped)")
            }
            try member.skipValue()
        }
        guard !found.isEmpty else { return nil }
        members = found
        takeTitles()
    }

    /// Nil unless the object that is next has times as its keys, or each of its members has the same keys for its rows.
    init?(keyed start: JSONParser) throws(DocumentError) {
        closer = .closeBrace
        if try RowKeys(start)?.areTimes == true {
            members = [Member(key: nil, parser: start)]
            keysAreTimes = true
            return
        }
        var scout = start
        var all: [RowKeys] = []
        while try scout.hasMore(before: .closeBrace, isFirst: members.isEmpty) {
            var key: [UInt8] = []
            try scout.key(into: &key)
            guard members.count < Self.limit, let keys = try RowKeys(scout), keys.isFlat,
                keys.print == (all.first ?? keys).print
            else { return nil }
            all.append(keys)
            members.append(Member(key: String(decoding: key, as: UTF8.self), parser: scout))
            try scout.skipValue()
        }
        keysAreTimes = all.first?.areTimes == true
        // With no times or names beside them, numbered keys are more likely fans or cores than rows.
        guard keysAreTimes || all.contains(where: \.holdsText) else { return nil }
    }

    private mutating func takeTitles() {
        func holdsArrays(_ member: Member) -> Bool {
            var ahead = member.parser
            return (try? ahead.hasMore(before: .closeBracket, isFirst: true) && ahead.peek() == .openBracket) == true
        }
        guard let list = members.firstIndex(where: { $0.key == "columns" }), !holdsArrays(members[list]),
            let rows = members.firstIndex(where: holdsArrays)
        else { return }
        var parser = members[list].parser
        let items = (try? parser.value().items) ?? []
        let titles = items.compactMap { $0.text ?? $0["name"]?.text }
        guard !titles.isEmpty, titles.count == items.count else { return }
        members[rows].titles = titles
        members.remove(at: list)
    }

    /// Calls `read` at each cell of the next row, with its key. Returns false after the last row.
    mutating func advance(_ read: Read) throws(DocumentError) -> Bool {
        var ended: [Int] = []
        for index in members.indices {
            guard try members[index].parser.hasMore(before: closer, isFirst: isFirst) else {
                ended.append(index)
                continue
            }
            if index == 0 { line = members[index].parser.stream.line }
            if closer == .closeBrace {
                var time = members[index].parser
                if index == 0, keysAreTimes { try read("time", &time) }
                var key: [UInt8] = []
                try members[index].parser.key(into: &key)
            }
            try Self.readItem(of: &members[index], read)
        }
        isFirst = false
        guard let short = ended.first else { return true }
        if let long = members.indices.first(where: { !ended.contains($0) }) {
            let (shorter, longer) = (members[short].key ?? "", members[long].key ?? "")
            throw DocumentError(
                at: members[short].parser.place, "the array \(shorter.quoted) is shorter than \(longer.quoted)",
                hint: "parallel arrays have one length; for the rows of one array, add its key to \(setting: .records)")
        }
        return false
    }

    private static func readItem(of member: inout Member, _ read: Read) throws(DocumentError) {
        guard !member.titles.isEmpty else {
            let isRow = try member.parser.peek() == .openBrace
            return try read(member.key ?? (isRow ? nil : "value"), &member.parser)
        }
        var titles = member.titles[...]
        try member.parser.forEachItem { item throws(DocumentError) in
            guard let title = titles.popFirst() else {
                throw DocumentError(at: item.place, "the row has more cells than \"columns\" has titles")
            }
            try read(title, &item)
        }
    }
}
