/// How a file's bytes stand for characters.
public struct TextEncoding: Hashable, Sendable, CaseIterable {
    /// Its usual name.
    public let name: String
    var unitBytes: Int = 1
    var isBigEndian: Bool = false

    /// UTF-8, with or without a byte order mark.
    public static let utf8: TextEncoding = TextEncoding(name: "utf-8")
    /// UTF-16 as Windows writes it.
    public static let utf16LittleEndian: TextEncoding = TextEncoding(name: "utf-16le", unitBytes: 2)
    /// UTF-16 with the high byte first.
    public static let utf16BigEndian: TextEncoding = TextEncoding(name: "utf-16be", unitBytes: 2, isBigEndian: true)
    /// What Excel writes in western Europe and the Americas. It also reads Latin-1.
    public static let windows1252: TextEncoding = TextEncoding(name: "windows-1252")
    /// What Excel writes in central Europe.
    public static let windows1250: TextEncoding = TextEncoding(name: "windows-1250")
    /// What Excel writes for Cyrillic.
    public static let windows1251: TextEncoding = TextEncoding(name: "windows-1251")
    /// What older Mac programs write.
    public static let macRoman: TextEncoding = TextEncoding(name: "mac-roman")
    /// Every encoding that can be named.
    public static let allCases: [TextEncoding] = [
        utf8, utf16LittleEndian, utf16BigEndian, windows1252, windows1250, windows1251, macRoman,
    ]

    package static func named(_ name: String) -> TextEncoding? {
        func folded(_ text: String) -> String {
            text.lowercased().filter { $0 != "-" && $0 != "_" }.replacingOccurrences(of: "cp", with: "windows")
        }
        let aliases = [
            "utf16": utf16LittleEndian, "latin1": windows1252, "iso88591": windows1252, "ansi": windows1252,
            "ascii": utf8, "utf8sig": utf8, "macintosh": macRoman,
        ]
        return aliases[folded(name)] ?? allCases.first { folded($0.name) == folded(name) }
    }

    /// For an encoding of one byte a character, the UTF-8 of each byte from 128 up.
    var upperHalf: [[UInt8]]? {
        let legacy: [TextEncoding: String.Encoding] = [
            .windows1252: .windowsCP1252, .windows1250: .windowsCP1250, .windows1251: .windowsCP1251,
            .macRoman: .macOSRoman,
        ]
        return legacy[self].map { encoding in
            (128...255).map { Array((String(bytes: [UInt8($0)], encoding: encoding) ?? "\u{FFFD}").utf8) }
        }
    }

    static func detect(in source: ByteSource, given: TextEncoding?, at place: Place) throws(DocumentError)
        -> TextEncoding
    {
        let start = try source.read(at: 0, count: 1024)
        if start.starts(with: [0x50, 0x4B, 3, 4]) || start.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
            throw DocumentError(at: place, "this is a spreadsheet program's own file, not text", hint: "save it as CSV")
        }
        if start.starts(with: [0xFF, 0xFE, 0, 0]) { return TextEncoding(name: "utf-32le", unitBytes: 4) }
        if start.starts(with: [0, 0, 0xFE, 0xFF]) {
            return TextEncoding(name: "utf-32be", unitBytes: 4, isBigEndian: true)
        }
        if start.starts(with: [0xFF, 0xFE]) { return .utf16LittleEndian }
        if start.starts(with: [0xFE, 0xFF]) { return .utf16BigEndian }
        if let given, given != .utf8 { return given }
        let zeros = [0, 1].map { parity in start.indices.count { $0 % 2 == parity && start[$0] == 0 } }
        if let most = zeros.max(), most > start.count / 8, zeros.min() ?? 0 <= most / 8 {
            return zeros[0] > zeros[1] ? .utf16BigEndian : .utf16LittleEndian
        }
        guard zeros[0] + zeros[1] <= start.count / 64 else {
            throw DocumentError(at: place, "this is not a text file", hint: "give YAML, JSON or CSV")
        }

        var whole = 0
        var broken = 0
        var expected = 0
        var line = 1
        var firstBrokenLine: Int?
        for offset in stride(from: 0, through: source.count, by: 64 << 10) {
            for byte in try source.read(at: offset, count: 64 << 10) + (offset + 64 << 10 > source.count ? [0x20] : [])
            {
                if expected > 0, byte & 0xC0 == 0x80 {
                    expected -= 1
                    if expected == 0 { whole += 1 }
                    continue
                }
                if expected > 0 || (0x80..<0xC2).contains(byte) || byte > 0xF4 {
                    (broken, firstBrokenLine) = (broken + 1, firstBrokenLine ?? line)
                }
                expected = byte < 0xC2 || byte > 0xF4 ? 0 : byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3
                if byte == 0x0A { line += 1 }
            }
        }
        if broken == 0 { return .utf8 }
        guard given == nil, whole * 4 < broken else {
            throw DocumentError(
                at: Place(source: place.source, line: firstBrokenLine), "this line is not valid UTF-8",
                hint: "save the file as UTF-8, or name its encoding with --encoding")
        }
        return .windows1252
    }
}
