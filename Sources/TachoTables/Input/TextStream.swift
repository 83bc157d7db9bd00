/// Reads a source in pieces as UTF-8, without a byte order mark, and with a line feed for every kind of line end.
struct TextStream {
    private let source: ByteSource
    private let encoding: TextEncoding
    private let upperHalf: [[UInt8]]?
    private var offset: Int = 0
    private var buffer: [UInt8] = []
    private var index: Int = 0
    private var followsReturn: Bool = false
    /// The line that the next byte is on.
    private(set) var line: Int = 1

    init(_ source: ByteSource, encoding: TextEncoding) {
        (self.source, self.encoding, upperHalf) = (source, encoding, encoding.upperHalf)
    }

    mutating func peek() throws(DocumentError) -> UInt8? {
        while index == buffer.count {
            guard offset < source.count else { return nil }
            try refill()
        }
        return buffer[index]
    }

    mutating func next() throws(DocumentError) -> UInt8? {
        guard let byte = try peek() else { return nil }
        index += 1
        if byte == 0x0A { line += 1 }
        return byte
    }

    mutating func prefix(_ count: Int) throws(DocumentError) -> [UInt8] {
        var bytes: [UInt8] = []
        while bytes.count < count, let byte = try next() { bytes.append(byte) }
        return bytes
    }

    mutating func skipLines(_ count: Int) throws(DocumentError) {
        var remaining = count
        while remaining > 0, let byte = try next() { if byte == 0x0A { remaining -= 1 } }
    }

    private mutating func refill() throws(DocumentError) {
        let isFirst = offset == 0
        var bytes = try source.read(at: offset, count: 64 << 10)
        offset += bytes.count
        if let upperHalf {
            bytes = bytes.flatMap { $0 < 128 ? [$0] : upperHalf[Int($0) - 128] }
        } else if case let size = encoding.unitBytes, size > 1 {
            var units = stride(from: 0, through: bytes.count - size, by: size).map { start in
                (0..<size).reduce(UInt32(0)) {
                    $0 << 8 | UInt32(bytes[start + (encoding.isBigEndian ? $1 : size - 1 - $1)])
                }
            }
            // The first half of a pair waits for its second.
            if let last = units.last, (0xD800..<0xDC00).contains(last), offset < source.count {
                units.removeLast()
                offset -= size
            }
            bytes = Array(
                (size == 2
                    ? String(decoding: units.map { UInt16($0) }, as: UTF16.self)
                    : String(decoding: units, as: UTF32.self)).utf8)
        }
        buffer.removeAll(keepingCapacity: true)
        index = 0
        for byte in bytes.dropFirst(isFirst && bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0) {
            // Old programs end a file with Ctrl-Z.
            if byte != 0x1A, !(followsReturn && byte == 0x0A) { buffer.append(byte == 0x0D ? 0x0A : byte) }
            followsReturn = byte == 0x0D
        }
    }
}
