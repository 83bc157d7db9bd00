import CIconv

/// How a file's bytes stand for characters.
public struct TextEncoding: Hashable, Sendable, CaseIterable {
    /// Its usual name.
    public let name: String

    /// UTF-8, with or without a byte order mark.
    public static let utf8: TextEncoding = TextEncoding(known: "utf-8")
    /// UTF-16 as Windows writes it.
    public static let utf16LittleEndian: TextEncoding = TextEncoding(known: "utf-16le")
    /// UTF-16 with the high byte first.
    public static let utf16BigEndian: TextEncoding = TextEncoding(known: "utf-16be")
    /// What Excel writes in western Europe and the Americas. It also reads Latin-1.
    public static let windows1252: TextEncoding = TextEncoding(known: "windows-1252")
    /// What Excel writes in central Europe.
    public static let windows1250: TextEncoding = TextEncoding(known: "windows-1250")
    /// What Excel writes for Cyrillic.
    public static let windows1251: TextEncoding = TextEncoding(known: "windows-1251")
    /// What older Mac programs write.
    public static let macRoman: TextEncoding = TextEncoding(known: "mac-roman")
    /// The common encodings. ``init(name:)`` gives any other.
    public static let allCases: [TextEncoding] = [
        utf8, utf16LittleEndian, utf16BigEndian, windows1252, windows1250, windows1251, macRoman,
    ]

    private static let aliases: [String: TextEncoding] = [
        "utf16": utf16LittleEndian, "latin1": windows1252, "iso88591": windows1252, "ansi": windows1252,
        "ascii": utf8, "utf8sig": utf8, "macintosh": macRoman,
    ]

    static let byteOrderMarks: [(bytes: [UInt8], encoding: TextEncoding)] = [
        ([0xFF, 0xFE, 0, 0], TextEncoding(known: "utf-32le")), ([0, 0, 0xFE, 0xFF], TextEncoding(known: "utf-32be")),
        ([0xFF, 0xFE], utf16LittleEndian), ([0xFE, 0xFF], utf16BigEndian), ([0xEF, 0xBB, 0xBF], utf8),
    ]

    private init(known name: String) { self.name = name }

    /// Any encoding that iconv knows, such as `shift_jis`. As on the web, `latin1` is Windows-1252.
    public init?(name: String) {
        func folded(_ text: String) -> String {
            text.lowercased().filter { $0 != "-" && $0 != "_" }.replacingOccurrences(of: "cp", with: "windows")
        }
        self =
            Self.aliases[folded(name)] ?? Self.allCases.first { folded($0.name) == folded(name) }
            ?? TextEncoding(known: name.lowercased())
        // To iconv, an empty name is the machine's encoding, and a slash begins its options.
        guard name.contains(where: \.isLetter) || Int(name) != nil, !name.contains("/"), let converter = openConverter()
        else { return nil }
        iconv_close(converter)
    }

    package static func named(_ name: String) -> TextEncoding? { TextEncoding(name: name) }

    private func openConverter() -> iconv_t? {
        let converter = iconv_open("UTF-8", self == .macRoman ? "MACINTOSH" : name)
        return Int(bitPattern: converter) == -1 ? nil : converter
    }

    /// `source` from `start` on, as UTF-8. Bytes that stand for nothing become U+FFFD, and are counted.
    func convert(_ source: ByteSource, from start: Int, name: String) throws(DocumentError) -> (
        text: ByteSource, undefined: Int
    ) {
        guard let converter = openConverter() else {
            throw DocumentError(at: Place(source: name), "this system's iconv cannot read \(self.name)")
        }
        defer { iconv_close(converter) }
        let unitSize = ["utf-16": 2, "utf-32": 4].first { self.name.hasPrefix($0.key) }?.value ?? 1
        let spool = Spool(name: name)
        var output = [UInt8](repeating: 0, count: ByteSource.chunkSize)
        var undefined = 0
        var pending: ArraySlice<UInt8> = []
        for offset in stride(from: start, to: source.count, by: ByteSource.chunkSize) {
            pending = try ArraySlice(Array(pending) + source.read(at: offset, count: ByteSource.chunkSize))
            let isLast = offset + ByteSource.chunkSize >= source.count
            while !pending.isEmpty {
                let step = Self.step(converter, input: &pending, output: &output)
                try spool.write(output[..<step.written])
                // A character that the chunk cuts short waits for its rest.
                if step.failure == EINVAL, !isLast { break }
                guard step.failure == EILSEQ || step.failure == EINVAL else { continue }
                try spool.write("\u{FFFD}".utf8)
                pending = pending.dropFirst(unitSize)
                undefined += 1
            }
        }
        // With no input, iconv gives up a letter that it held back for an accent.
        try spool.write(output[..<Self.step(converter, input: &pending, output: &output).written])
        return (try spool.finish(), undefined)
    }

    private static func step(_ converter: iconv_t, input: inout ArraySlice<UInt8>, output: inout [UInt8]) -> (
        written: Int, failure: Int32
    ) {
        var unread = input.count
        var room = output.count
        let failure = input.withUnsafeBytes { input in
            output.withUnsafeMutableBytes { output in
                var from = UnsafeMutablePointer(mutating: input.baseAddress?.assumingMemoryBound(to: CChar.self))
                var to = output.baseAddress?.assumingMemoryBound(to: CChar.self)
                if input.isEmpty { from = nil }
                return iconv(converter, &from, &unread, &to, &room) == -1 ? errno : 0
            }
        }
        input = input.suffix(unread)
        return (output.count - room, failure)
    }
}
