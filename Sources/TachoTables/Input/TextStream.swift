/// Reads UTF-8 in pieces, with a line feed for every kind of line end. A copy carries on from where it stood.
struct TextStream: Sendable {
    private let source: ByteSource
    private var unread: Range<Int>
    private var buffer: [UInt8] = []
    private var index: Int = 0
    private var followsReturn: Bool = false
    /// The line that the next byte is on.
    var line: Int

    init(_ source: ByteSource, range: Range<Int>, line: Int) {
        self.source = source
        self.line = line
        unread = range
    }

    @inline(__always)
    mutating func peek() throws(DocumentError) -> UInt8? {
        if index == buffer.count, try !refill() { return nil }
        return buffer[index]
    }

    @inline(__always) @discardableResult
    mutating func next() throws(DocumentError) -> UInt8? {
        guard let byte = try peek() else { return nil }
        index += 1
        if byte == .lineFeed { line += 1 }
        return byte
    }

    mutating func prefix(_ count: Int) throws(DocumentError) -> [UInt8] {
        var bytes: [UInt8] = []
        while bytes.count < count, try appendLine(to: &bytes, limit: count) {}
        return Array(bytes.prefix(count))
    }

    /// Whether all but `count` bytes or fewer have been taken from the source.
    func hasAtMostUnread(_ count: Int) -> Bool { unread.count <= count }

    /// The next bytes, which stay unread.
    func lookAhead(_ count: Int) -> [UInt8] {
        var ahead = self
        return (try? ahead.prefix(count)) ?? []
    }

    /// Skips to the line after line `number`.
    mutating func skipLines(_ number: Int) throws(DocumentError) {
        while line <= number, try next() != nil {}
    }

    /// Appends a line with its line feed, or stops once `bytes` is past `limit`. Returns false at the end of the text.
    mutating func appendLine(to bytes: inout [UInt8], limit: Int) throws(DocumentError) -> Bool {
        guard try peek() != nil else { return false }
        while bytes.count <= limit, try peek() != nil {
            let length = buffer.withUnsafeBufferPointer { buffer in
                let rest = Bytes(rebasing: buffer[index...])
                let length = rest.position(of: .lineFeed).map { $0 + 1 } ?? rest.count
                bytes.append(contentsOf: Bytes(rebasing: rest[..<length]))
                return length
            }
            index += length
            if buffer[index - 1] == .lineFeed {
                line += 1
                break
            }
        }
        return true
    }

    /// Appends bytes up to the first that `ends` them, which must be so of a line feed, or until past `limit`.
    @inline(__always)
    mutating func append(to bytes: inout [UInt8], limit: Int, until ends: (UInt8) -> Bool) throws(DocumentError) {
        while bytes.count <= limit, try peek() != nil {
            index = buffer.withUnsafeBufferPointer { buffer in
                var end = index
                while end < buffer.count, !ends(buffer[end]) { end += 1 }
                bytes.append(contentsOf: Bytes(rebasing: buffer[index..<end]))
                return end
            }
            if index < buffer.count { return }
        }
    }

    /// Steps over what `read` makes of the bytes at hand, which must take in no line feed. Nil leaves them unread.
    @inline(__always)
    mutating func take<Value>(_ read: (Bytes) -> (value: Value, length: Int)?) -> Value? {
        guard let found = buffer.withUnsafeBufferPointer({ read(Bytes(rebasing: $0[index...])) }) else { return nil }
        index += found.length
        return found.value
    }

    private mutating func refill() throws(DocumentError) -> Bool {
        while index == buffer.count {
            guard !unread.isEmpty else { return false }
            buffer = try source.read(at: unread.lowerBound, count: min(ByteSource.chunkSize, unread.count))
            unread = unread.dropFirst(buffer.count)
            index = 0
            let isPlain = buffer.withUnsafeBufferPointer {
                $0.position(of: .carriageReturn) == nil && $0.position(of: .controlZ) == nil
            }
            if followsReturn || !isPlain { normalizeLineEnds() }
        }
        return true
    }

    private mutating func normalizeLineEnds() {
        var afterReturn = followsReturn
        let kept = buffer.withUnsafeMutableBufferPointer { bytes in
            var kept = 0
            for position in bytes.indices {
                let byte = bytes[position]
                // Old programs end a file with Ctrl-Z.
                if byte != .controlZ, !(afterReturn && byte == .lineFeed) {
                    bytes[kept] = byte == .carriageReturn ? .lineFeed : byte
                    kept &+= 1
                }
                afterReturn = byte == .carriageReturn
            }
            return kept
        }
        buffer.removeLast(buffer.count - kept)
        followsReturn = afterReturn
    }
}
