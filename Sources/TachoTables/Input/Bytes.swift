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

    func position(of byte: UInt8) -> Int? {
        guard let baseAddress, let found = memchr(baseAddress, Int32(byte), count) else { return nil }
        return UnsafeRawPointer(found) - UnsafeRawPointer(baseAddress)
    }
}

/// Stands for a run of cells, so that a name which was seen before is found without making a string (64-bit FNV-1a).
struct Fingerprint: Hashable, Sendable {
    private(set) var value: UInt64 = 0xcbf2_9ce4_8422_2325

    init() {}

    init(_ bytes: Bytes) { add(bytes) }

    mutating func add(_ bytes: Bytes) {
        for byte in bytes { add(UInt64(byte)) }
        // No text has this byte, so it parts one cell from the next.
        add(0xFF)
    }

    mutating func add(_ number: UInt64) { value = (value ^ number) &* 0x100_0000_01b3 }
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
    var singleSpaced: String { split(whereSeparator: \.isWhitespace).joined(separator: " ") }

    /// A column's name as it is matched: in lower case, with single spaces.
    package var columnKey: String { halfWidth.lowercased().singleSpaced }

    func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
        var copy = self
        return copy.withUTF8(body)
    }
}
