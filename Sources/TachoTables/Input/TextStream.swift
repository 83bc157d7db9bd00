/// Reads UTF-8 in pieces, with a line feed for every kind of line end. A copy carries on from where it stood.
struct TextStream: Sendable {
    /// A stretch of whole lines is given up if its last line runs on for longer than this.
    private static let longestOverhang: Int = 1 << 20

    private let source: ByteSource
    private let whole: (range: Range<Int>, line: Int)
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
        whole = (range, line)
    }

    /// The same text from its start.
    var rewound: TextStream { TextStream(source, range: whole.range, line: whole.line) }

    /// The bytes that have yet to be taken from the source.
    var unreadCount: Int { unread.count }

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

    /// Cuts the unread part of the source after a line feed every `size` bytes or so. It ends early where that fails.
    func stretches(ofAbout size: Int) -> some Sequence<Range<Int>> {
        sequence(state: unread) { rest in
            guard !rest.isEmpty, let end = endOfLine(at: rest.lowerBound + size) else { return nil }
            defer { rest = end..<rest.upperBound }
            return rest.lowerBound..<end
        }
    }

    /// The text of one of its ``stretches(ofAbout:)``.
    func lines(in stretch: Range<Int>) throws(DocumentError) -> [UInt8] {
        var bytes = try source.read(at: stretch.lowerBound, count: stretch.count)
        Self.normalizeLineEnds(in: &bytes, followsReturn: false)
        return bytes
    }

    /// Whether `stretch` has yet to be seen to be UTF-8.
    func isUnchecked(_ stretch: Range<Int>) -> Bool { source.unchecked.withLock { $0.overlaps(stretch) } }

    /// Spares the check of the encoding from reading `stretch` again, if all before it is UTF-8 too.
    func noteUTF8(_ stretch: Range<Int>) {
        source.unchecked.withLock { rest in
            if stretch.contains(rest.lowerBound) { rest = min(stretch.upperBound, rest.upperBound)..<rest.upperBound }
        }
    }

    /// Goes on `count` lines further, which is at `position` in the `lines` of `stretch`.
    mutating func skip(_ count: Int, to position: Int, in lines: [UInt8], of stretch: Range<Int>) {
        (buffer, index, followsReturn) = (lines, position, false)
        unread = stretch.upperBound..<unread.upperBound
        line += count
    }

    private func endOfLine(at offset: Int) -> Int? {
        var count = 256
        while offset < unread.upperBound {
            guard count <= Self.longestOverhang, let bytes = try? source.read(at: offset, count: count) else {
                return nil
            }
            if let end = bytes.firstIndex(of: .lineFeed) { return min(offset + end + 1, unread.upperBound) }
            if bytes.count < count { break }
            count *= 8
        }
        return unread.upperBound
    }

    private mutating func refill() throws(DocumentError) -> Bool {
        while index == buffer.count {
            guard !unread.isEmpty else { return false }
            buffer = try source.read(at: unread.lowerBound, count: min(ByteSource.chunkSize, unread.count))
            unread = unread.dropFirst(buffer.count)
            index = 0
            let endsInReturn = buffer.last == .carriageReturn
            Self.normalizeLineEnds(in: &buffer, followsReturn: followsReturn)
            followsReturn = endsInReturn
        }
        return true
    }

    private static func normalizeLineEnds(in buffer: inout [UInt8], followsReturn: Bool) {
        let kept = buffer.withUnsafeMutableBufferPointer { bytes in
            guard let start = bytes.baseAddress else { return 0 }
            var (position, kept, followsReturn) = (0, 0, followsReturn)
            while position < bytes.count {
                if followsReturn, bytes[position] == .lineFeed { position += 1 }
                let rest = Bytes(rebasing: bytes[position...])
                let length = rest.position(of: .carriageReturn).map { $0 + 1 } ?? rest.count
                if kept < position { memmove(start + kept, start + position, length) }
                (position, kept) = (position + length, kept + length)
                followsReturn = length > 0 && bytes[kept - 1] == .carriageReturn
                if followsReturn { bytes[kept - 1] = .lineFeed }
            }
            return kept
        }
        buffer.removeLast(buffer.count - kept)
        // Old programs end a file with Ctrl-Z.
        if buffer.withUnsafeBufferPointer({ $0.position(of: .controlZ) }) != nil {
            buffer.removeAll { $0 == .controlZ }
        }
    }
}
