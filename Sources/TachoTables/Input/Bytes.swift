/// A cell's UTF-8, lent for the length of a call.
typealias Bytes = UnsafeBufferPointer<UInt8>

extension UInt8 {
    static var tab: UInt8 { 0x09 }
    static var lineFeed: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
    static var controlZ: UInt8 { 0x1A }
    static var space: UInt8 { 0x20 }
    static var quote: UInt8 { 0x22 }
    static var plus: UInt8 { 0x2B }
    static var comma: UInt8 { 0x2C }
    static var minus: UInt8 { 0x2D }
    static var point: UInt8 { 0x2E }
    static var slash: UInt8 { 0x2F }
    static var colon: UInt8 { 0x3A }
    static var semicolon: UInt8 { 0x3B }
    static var equals: UInt8 { 0x3D }
    static var openBracket: UInt8 { 0x5B }
    static var backslash: UInt8 { 0x5C }
    static var closeBracket: UInt8 { 0x5D }
    static var openBrace: UInt8 { 0x7B }
    static var closeBrace: UInt8 { 0x7D }

    var isDigit: Bool { digit < 10 }
    var digit: UInt8 { self &- 0x30 }
    var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
}

extension UnsafeBufferPointer<UInt8> {
    var text: String { String(decoding: self, as: UTF8.self) }

    /// The first position from `start` on that holds `byte`, or else the last position.
    @inline(__always)
    func position(of byte: UInt8, orLastFrom start: Int) -> Int {
        let ones: UInt64 = 0x0101_0101_0101_0101
        var position = start
        // Eight bytes at a time: a byte that matches becomes 0, and only a 0 borrows when 1 is taken from it.
        while position &+ 8 <= count {
            let word =
                UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: position, as: UInt64.self).littleEndian
                ^ (ones &* UInt64(byte))
            let matches = (word &- ones) & ~word & (ones << 7)
            if matches != 0 { return position &+ matches.trailingZeroBitCount / 8 }
            position &+= 8
        }
        while position < count, self[position] != byte { position &+= 1 }
        return Swift.min(position, count &- 1)
    }

    func position(of byte: UInt8) -> Int? {
        guard let baseAddress, let found = memchr(baseAddress, Int32(byte), count) else { return nil }
        return UnsafeRawPointer(found) - UnsafeRawPointer(baseAddress)
    }
}

extension [UInt8] {
    var isUTF8: Bool { withUnsafeBufferPointer { String(bytes: $0, encoding: .utf8) } != nil }
}

/// Stands for a run of cells, so that a name which was seen before is found without making a string.
struct Fingerprint: Hashable, Sendable {
    static let ofEmptyCell: Fingerprint = Fingerprint(Bytes(start: nil, count: 0))

    private(set) var value: UInt64 = 0xcbf2_9ce4_8422_2325

    init() {}

    init(_ bytes: Bytes) { add(bytes) }

    mutating func add(_ bytes: Bytes) {
        var rest = UnsafeRawBufferPointer(bytes)[...]
        while rest.count >= 8 {
            add(rest.loadUnaligned(as: UInt64.self))
            rest = rest.dropFirst(8)
        }
        // The leading 1 marks the length, and parts one cell from the next.
        add(rest.reduce(1) { $0 << 8 | UInt64($1) })
    }

    mutating func add(_ number: UInt64) {
        let product = (value ^ number).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        value = product.high ^ product.low
    }
}

extension String {
    /// The text with ASCII in place of the full-width forms that East Asian keyboards type.
    package var halfWidth: String {
        guard utf8.contains(where: { $0 == 0xEF || $0 == 0xE3 }) else { return self }
        let scalars = unicodeScalars.lazy.map { scalar -> Unicode.Scalar in
            switch scalar.value {
            case 0xFF01...0xFF5E: Unicode.Scalar(UInt8(scalar.value - 0xFEE0))
            case 0x3000: " "
            default: scalar
            }
        }
        return String(UnicodeScalarView(scalars))
    }

    /// The text with one space for each run of white space, and none at its ends.
    var singleSpaced: String {
        if utf8.allSatisfy({ $0 > .space && $0 < 0x80 }) { return self }
        return split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    /// A column's name as it is matched: in lower case, with single spaces.
    package var columnKey: String { halfWidth.lowercased().singleSpaced }

    func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
        var copy = self
        return copy.withUTF8(body)
    }
}
