/// Reads JSON with comments and trailing commas. Foundation's reader keeps no line numbers and has no depth of ours.
package struct JSONParser {
    private let bytes: [UInt8]
    private var index: Int = 0
    private var place: Place
    private var count: Int = 0

    package init(_ bytes: [UInt8], at place: Place) {
        self.bytes = bytes
        self.place = place
    }

    package mutating func parse() throws(DocumentError) -> Node {
        let node = try value(depth: 1)
        guard try peek() == nil else {
            throw unexpected("the end of the document", hint: "for one object on each line, name the file .jsonl")
        }
        return node
    }

    private mutating func value(depth: Int) throws(DocumentError) -> Node {
        let first = try peek()
        let start = place
        count += 1
        guard count <= Node.countLimit else { throw .tooManyNodes(at: start) }
        switch first.map(Unicode.Scalar.init) {
        case "{":
            guard depth <= Node.depthLimit else { throw .tooDeep(at: start) }
            var entries: [Node.Entry] = []
            while try hasMore(before: "}", isFirst: entries.isEmpty) {
                guard try peek() == UInt8(ascii: "\"") else { throw unexpected("a key in double quotes") }
                let keyPlace = place
                let key = try string()
                guard try peek() == UInt8(ascii: ":") else { throw unexpected("a colon") }
                index += 1
                entries.append(Node.Entry(key, try value(depth: depth + 1), at: keyPlace))
            }
            try DocumentError.requireDistinct(entries)
            return Node(.map(entries), at: start)
        case "[":
            guard depth <= Node.depthLimit else { throw .tooDeep(at: start) }
            var items: [Node] = []
            while try hasMore(before: "]", isFirst: items.isEmpty) { items.append(try value(depth: depth + 1)) }
            return Node(.list(items), at: start)
        case "\"": return Node(.text(try string()), at: start)
        default:
            let end = bytes[index...].firstIndex { $0 <= 32 || ",]}/:".utf8.contains($0) } ?? bytes.count
            let word = String(decoding: bytes[index..<end], as: UTF8.self)
            // Python's json module writes NaN and Infinity.
            guard ["null", "true", "false"].contains(word) || Double(word) != nil else {
                throw unexpected("a value", hint: "text goes in double quotes")
            }
            index = end
            var node = Node(word == "null" ? .null : .text(word), at: start)
            node.isBareNumber = Double(word) != nil
            return node
        }
    }

    /// Steps over the opening bracket or a comma, and over the closing bracket if that is next.
    private mutating func hasMore(before closer: Unicode.Scalar, isFirst: Bool) throws(DocumentError) -> Bool {
        if try peek() == UInt8(ascii: ",") || isFirst {
            index += 1
        } else if try peek() != UInt8(ascii: closer) {
            throw unexpected("a comma or \(closer)")
        }
        guard try peek() == UInt8(ascii: closer) else { return true }
        index += 1
        return false
    }

    private mutating func string() throws(DocumentError) -> String {
        var text: [UInt8] = []
        index += 1
        while index < bytes.count, bytes[index] != 0x0A {
            let byte = bytes[index]
            index += 1
            if byte == UInt8(ascii: "\"") { return String(decoding: text, as: UTF8.self) }
            guard byte == UInt8(ascii: "\\") else {
                text.append(byte)
                continue
            }
            index -= 1
            var units: [UInt16] = []
            while bytes[index...].starts(with: "\\u".utf8),
                let unit = UInt16(String(decoding: bytes[(index + 2)...].prefix(4), as: UTF8.self), radix: 16),
                index + 6 <= bytes.count
            {
                units.append(unit)
                index += 6
            }
            text += String(decoding: units, as: UTF16.self).utf8
            guard units.isEmpty else { continue }
            guard index + 1 < bytes.count, let escape = Array("\"\\/bfnrt".utf8).firstIndex(of: bytes[index + 1]) else {
                throw DocumentError(at: place, "unknown escape in a string", hint: "write a backslash as \\\\")
            }
            text.append([0x22, 0x5C, 0x2F, 0x08, 0x0C, 0x0A, 0x0D, 0x09][escape])
            index += 2
        }
        throw DocumentError(at: place, "a string is not closed on its line", hint: "end it with a double quote")
    }

    /// The next byte that is not white space or in a comment.
    private mutating func peek() throws(DocumentError) -> UInt8? {
        while index < bytes.count {
            if bytes[index] <= 32 {
                skip()
            } else if bytes[index] != UInt8(ascii: "/") {
                return bytes[index]
            } else if bytes[index...].starts(with: "//".utf8) {
                while index < bytes.count, bytes[index] != 0x0A { skip() }
            } else if bytes[index...].starts(with: "/*".utf8) {
                let start = place
                index += 2
                while index < bytes.count, !bytes[index...].starts(with: "*/".utf8) { skip() }
                guard index < bytes.count else { throw DocumentError(at: start, "a comment is not closed") }
                index += 2
            } else {
                return bytes[index]
            }
        }
        return nil
    }

    private mutating func skip() {
        if bytes[index] == 0x0A { place.line? += 1 }
        index += 1
    }

    private func unexpected(_ wanted: String, hint: String? = nil) -> DocumentError {
        let rest = String(decoding: bytes[index...].prefix(24).prefix { $0 != 0x0A }, as: UTF8.self)
        return DocumentError(
            at: place, "expected \(wanted), not \(index < bytes.count ? rest.quoted : "the end of the file")",
            hint: hint)
    }
}
