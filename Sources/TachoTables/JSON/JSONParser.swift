/// Reads JSON with comments and trailing commas, whole or piece by piece.
///
/// Foundation's reader keeps no line numbers, has no depth of ours, and cannot stream.
package struct JSONParser: Sendable {
    var stream: TextStream
    private let origin: Place
    /// Whether keys that differ only in letter case count as repeated, as they do in a document.
    private var foldsKeys: Bool = false
    /// Whether a map may have a key twice, as another program's files do.
    package var allowsRepeatedKeys: Bool = false
    private var nodeCount: Int = 0

    var place: Place {
        var place = origin
        place.line = origin.line == nil ? nil : stream.line
        return place
    }

    package init(_ bytes: [UInt8], at place: Place) {
        stream = TextStream(ByteSource(bytes), range: bytes.indices, line: place.line ?? 1)
        origin = place
        foldsKeys = true
    }

    init(_ stream: TextStream, source: String) {
        self.stream = stream
        origin = Place(source: source, line: stream.line)
    }

    /// The one value that the text holds.
    package mutating func parse() throws(DocumentError) -> Node {
        let node = try value()
        guard try peek() == nil else {
            throw unexpected("the end of the document", hint: "for one object on each line, name the file .jsonl")
        }
        return node
    }

    /// The next value as a tree.
    mutating func value() throws(DocumentError) -> Node {
        nodeCount = 0
        return try value(depth: 1)
    }

    private mutating func value(depth: Int) throws(DocumentError) -> Node {
        let first = try peek()
        let start = place
        nodeCount += 1
        guard nodeCount <= Node.countLimit else { throw .tooManyNodes(at: start) }
        guard first == .openBrace || first == .openBracket else {
            var bytes: [UInt8] = []
            let spelling = try scalar(into: &bytes)
            var node = Node(spelling == nil ? .null : .text(String(decoding: bytes, as: UTF8.self)), at: start)
            node.isBareNumber = spelling == .bareNumber
            return node
        }
        guard depth <= Node.depthLimit else { throw .tooDeep(at: start) }
        if first == .openBracket {
            var items: [Node] = []
            while try hasMore(before: .closeBracket, isFirst: items.isEmpty) {
                items.append(try value(depth: depth + 1))
            }
            return Node(.list(items), at: start)
        }
        var entries: [Node.Entry] = []
        while try hasMore(before: .closeBrace, isFirst: entries.isEmpty) {
            let keyPlace = place
            entries.append(Node.Entry(try key(), try value(depth: depth + 1), at: keyPlace))
        }
        if !allowsRepeatedKeys { try DocumentError.requireDistinct(entries, inAnyCase: foldsKeys) }
        return Node(.map(entries), at: start)
    }

    /// Steps over the next value, and adds its keys and brackets to `shape`: `{"a": 1}` and `{"a": "b"}` have one shape.
    mutating func addShape(to shape: inout Fingerprint, scratch: inout [UInt8], depth: Int = 1) throws(DocumentError) {
        scratch.removeAll(keepingCapacity: true)
        guard let first = try peek(), first == .openBrace || first == .openBracket else {
            _ = try scalar(into: &scratch)
            return shape.add(UInt64(UInt8.comma))
        }
        guard depth <= Node.depthLimit else { throw .tooDeep(at: place) }
        let closer: UInt8 = first == .openBrace ? .closeBrace : .closeBracket
        shape.add(UInt64(first))
        var isFirst = true
        while try hasMore(before: closer, isFirst: isFirst) {
            isFirst = false
            if first == .openBrace {
                scratch.removeAll(keepingCapacity: true)
                try key(into: &scratch)
                scratch.withUnsafeBufferPointer { shape.add($0) }
            }
            try addShape(to: &shape, scratch: &scratch, depth: depth + 1)
        }
        shape.add(UInt64(closer))
    }

    /// Steps over the opening bracket or a comma, and over the closing bracket if that is next.
    mutating func hasMore(before closer: UInt8, isFirst: Bool) throws(DocumentError) -> Bool {
        if try peek() == .comma || isFirst {
            try stream.next()
        } else if try peek() != closer {
            throw unexpected("a comma or \(Unicode.Scalar(closer))")
        }
        guard try peek() == closer else { return true }
        try stream.next()
        return false
    }

    /// Calls `read` at the value of each key of the object that is next.
    mutating func forEachMember(_ read: (String, inout JSONParser) throws(DocumentError) -> Void) throws(DocumentError)
    {
        guard try peek() == .openBrace else { throw unexpected("an object") }
        var isFirst = true
        while try hasMore(before: .closeBrace, isFirst: isFirst) {
            isFirst = false
            try read(try key(), &self)
        }
    }

    /// Calls `read` at each item of the array that is next.
    mutating func forEachItem(_ read: (inout JSONParser) throws(DocumentError) -> Void) throws(DocumentError) {
        guard try peek() == .openBracket else { throw unexpected("an array") }
        var isFirst = true
        while try hasMore(before: .closeBracket, isFirst: isFirst) {
            isFirst = false
            try read(&self)
        }
    }

    private mutating func key() throws(DocumentError) -> String {
        var bytes: [UInt8] = []
        try key(into: &bytes)
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Appends a key, and steps over its colon.
    mutating func key(into bytes: inout [UInt8]) throws(DocumentError) {
        guard try peek() == .quote else { throw unexpected("a key in double quotes") }
        try string(into: &bytes)
        guard try peek() == .colon else { throw unexpected("a colon") }
        try stream.next()
    }

    /// Appends the text of a string, number or truth value. Returns nil for null.
    mutating func scalar(into bytes: inout [UInt8]) throws(DocumentError) -> Record.Spelling? {
        if try peek() == .quote {
            try string(into: &bytes)
            return .text
        }
        let start = bytes.count
        try stream.append(to: &bytes, limit: Input.documentLimit, until: Self.endsWord)
        let isPlain = bytes.withUnsafeBufferPointer { bytes in
            let word = Bytes(rebasing: bytes[start...])
            return PlainNumber(word)?.length == word.count
        }
        if isPlain { return .bareNumber }
        let word = String(decoding: bytes[start...], as: UTF8.self)
        // Python's json module writes NaN and Infinity.
        if Double(word) != nil { return .bareNumber }
        if word == "true" || word == "false" { return .text }
        guard word == "null" else { throw unexpected("a value", after: word, hint: "text goes in double quotes") }
        bytes.removeSubrange(start...)
        return nil
    }

    @inline(__always)
    private static func endsWord(_ byte: UInt8) -> Bool {
        byte <= .space || byte == .comma || byte == .closeBracket || byte == .closeBrace || byte == .slash
            || byte == .colon
    }

    private mutating func string(into bytes: inout [UInt8]) throws(DocumentError) {
        try stream.next()
        while true {
            try stream.append(to: &bytes, limit: Input.documentLimit) {
                $0 == .quote || $0 == .backslash || $0 == .lineFeed
            }
            guard bytes.count <= Input.documentLimit else {
                throw DocumentError(at: place, "the row is larger than the limit of 16 MB")
            }
            guard let byte = try stream.peek(), byte != .lineFeed else {
                throw DocumentError(at: place, "a string is not closed on its line", hint: "end it with a double quote")
            }
            guard byte == .backslash else { break }
            var units: [UInt16] = []
            while units.count < Input.documentLimit, try stream.peek() == .backslash { units.append(try escapedUnit()) }
            bytes += String(decoding: units, as: UTF16.self).utf8
        }
        try stream.next()
    }

    private mutating func escapedUnit() throws(DocumentError) -> UInt16 {
        let unknown = DocumentError(at: place, "unknown escape in a string", hint: "write a backslash as \\\\")
        try stream.next()
        guard let letter = try stream.next() else { throw unknown }
        if let known = Array("\"\\/bfnrt".utf8).firstIndex(of: letter) {
            return [0x22, 0x5C, 0x2F, 0x08, 0x0C, 0x0A, 0x0D, 0x09][known]
        }
        guard letter == UInt8(ascii: "u") else { throw unknown }
        var unit: UInt16 = 0
        for _ in 0..<4 {
            guard let byte = try stream.next(), let digit = Character(Unicode.Scalar(byte)).hexDigitValue else {
                throw unknown
            }
            unit = unit << 4 | UInt16(digit)
        }
        return unit
    }

    /// Steps over a value, valid or not, by its brackets alone.
    mutating func skipValue() throws(DocumentError) {
        var depth = 0
        while let byte = try peek() {
            let closes = byte == .closeBracket || byte == .closeBrace
            if depth == 0, closes || byte == .comma { return }
            try stream.next()
            if byte == .quote {
                while let inner = try stream.next(), inner != .quote { if inner == .backslash { try stream.next() } }
            } else if byte == .openBracket || byte == .openBrace {
                depth += 1
                guard depth < Node.depthLimit else { throw .tooDeep(at: place) }
            } else if closes {
                depth -= 1
                if depth == 0 { return }
            }
        }
    }

    /// The next byte that is not white space or in a comment.
    mutating func peek() throws(DocumentError) -> UInt8? {
        while let byte = try stream.peek() {
            if byte <= .space {
                try stream.next()
                continue
            }
            guard byte == .slash, try skipComment() else { return byte }
        }
        return nil
    }

    private mutating func skipComment() throws(DocumentError) -> Bool {
        let star = UInt8(ascii: "*")
        var ahead = stream
        try ahead.next()
        guard let kind = try ahead.next(), kind == .slash || kind == star else { return false }
        if kind == .slash {
            try ahead.skipLines(ahead.line)
        } else {
            while true {
                guard let byte = try ahead.next() else {
                    let start = place
                    stream = ahead
                    throw DocumentError(at: start, "a comment is not closed")
                }
                if byte == star, try ahead.peek() == .slash { break }
            }
            try ahead.next()
        }
        stream = ahead
        return true
    }

    /// `taken` is the part of the unexpected text that was read already.
    func unexpected(_ wanted: String, after taken: String = "", hint: String? = nil) -> DocumentError {
        let rest = Array(taken.utf8.prefix(24)) + stream.lookAhead(24)
        let shown = String(decoding: rest.prefix(24).prefix { $0 != .lineFeed }, as: UTF8.self)
        return DocumentError(
            at: place, "expected \(wanted), not \(rest.isEmpty ? "the end of the file" : shown.quoted)", hint: hint)
    }
}
