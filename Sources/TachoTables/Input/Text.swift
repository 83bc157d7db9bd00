/// An input as UTF-8, without its byte order mark or a Markdown fence round it.
struct Text: Sendable {
    private(set) var source: ByteSource
    private(set) var range: Range<Int>
    /// The line that `range` begins on.
    private(set) var firstLine: Int = 1
    /// What was guessed or replaced on the way.
    private(set) var notes: [Diagnostic] = []

    init(utf8 source: ByteSource) {
        self.source = source
        range = 0..<source.count
    }

    /// If it `defersCheck`, a long text that begins as UTF-8 is taken to be so, and the rest is ``ByteSource/unchecked``.
    init(decoding bytes: ByteSource, as given: TextEncoding?, name: String, defersCheck: Bool = false)
        throws(DocumentError)
    {
        let place = Place(source: name)
        let end = try Self.endOfText(in: bytes)
        let start = try bytes.read(at: 0, count: 1024)
        let mark = TextEncoding.byteOrderMarks.first { start.starts(with: $0.bytes) }
        let named = given == .utf8 ? nil : given
        source = bytes
        range = (mark?.bytes.count ?? 0)..<bytes.count
        var encoding =
            if let known = mark?.encoding ?? named { known } else {
                try Self.unmarkedEncoding(of: Self.beforeHole(start, end: end), at: place)
            }
        let limit = defersCheck && given == nil ? ByteSource.heldSize : .max
        if encoding == .utf8, let line = try firstLineThatIsNotUTF8(from: range.lowerBound, limit: limit) {
            guard given != .utf8 else {
                throw DocumentError(
                    at: Place(source: name, line: line), "this line is not valid UTF-8",
                    hint: "save the file as UTF-8, or name its encoding with \(setting: .encoding)")
            }
            let isDamaged = named == nil ? try isMostlyUTF8() : false
            encoding = isDamaged ? .utf8 : named ?? .windows1252
            if isDamaged {
                let message: Message = "this line has bytes that are not UTF-8, which are shown as \u{FFFD}"
                notes.append(.note(at: Place(source: name, line: line), message, hint: "check \(setting: .encoding)"))
                try convert(from: .utf8, at: place)
            } else if named == nil {
                let message: Message = "this line is not UTF-8, so the file is read as \(encoding.name)"
                let hint: Message =
                    """
                    if its letters look wrong, name the encoding with \(setting: .encoding), \
                    like windows-1251 or shift_jis
                    """
                notes.append(.note(at: Place(source: name, line: line), message, hint: hint))
            }
        }
        if encoding != .utf8 { try convert(from: encoding, at: place) }
        if case let end = try Self.endOfText(in: source), end < range.upperBound {
            range = min(range.lowerBound, end)..<end
            notes.append(.note(at: place, "the file ends in zero bytes, as after a power cut, and they are left out"))
        }
        try removeFence()
    }

    /// A power cut leaves a run of zero bytes, after which a logger may go on writing. They tell nothing of the encoding.
    private static func beforeHole(_ start: [UInt8], end: Int) -> [UInt8] {
        let hole = [UInt8](repeating: 0, count: 16)
        let firstLineEnd = start.firstIndex(of: .lineFeed) ?? start.count
        let first = start.indices.dropFirst(firstLineEnd).first { start[$0] == 0 && start[$0...].starts(with: hole) }
        return end == 0 ? start : Array(start.prefix(min(first ?? end, end)))
    }

    /// Where the zero bytes at the end begin.
    private static func endOfText(in source: ByteSource) throws(DocumentError) -> Int {
        var end = source.count
        var count = 1
        while end > 0 {
            let start = max(end - count, 0)
            if let last = try source.read(at: start, count: end - start).lastIndex(where: { $0 != 0 }) {
                return start + last + 1
            }
            end = start
            count = ByteSource.chunkSize
        }
        return 0
    }

    /// Whether few of its characters outside ASCII are broken. One that the end of the file cuts short does not count.
    private func isMostlyUTF8() throws(DocumentError) -> Bool {
        var (whole, broken) = (0, 0)
        for offset in stride(from: range.lowerBound, to: source.count, by: ByteSource.chunkSize) {
            let text = String(decoding: try source.read(at: offset, count: ByteSource.chunkSize), as: UTF8.self)
            for scalar in text.unicodeScalars.dropLast() where !scalar.isASCII {
                if scalar == "\u{FFFD}" { broken += 1 } else { whole += 1 }
            }
        }
        return areMost(whole, of: whole + broken)
    }

    /// UTF-16 shows itself by the zero in every other byte.
    private static func unmarkedEncoding(of start: [UInt8], at place: Place) throws(DocumentError) -> TextEncoding {
        let evenZeros = start.indices.count { $0 % 2 == 0 && start[$0] == 0 }
        let oddZeros = start.indices.count { $0 % 2 == 1 && start[$0] == 0 }
        if case let most = max(evenZeros, oddZeros), most > start.count / 8, min(evenZeros, oddZeros) <= most / 8 {
            return evenZeros > oddZeros ? .utf16BigEndian : .utf16LittleEndian
        }
        guard evenZeros + oddZeros <= start.count / 64 else {
            throw DocumentError(at: place, "this is not a text file", hint: "give YAML, JSON, CSV or .xlsx")
        }
        return .utf8
    }

    /// Whether what was left unchecked is UTF-8 too.
    func isAsPresumed() throws(DocumentError) -> Bool {
        let rest = source.unchecked.withLock { $0 }
        guard !rest.isEmpty else { return true }
        return try firstLineThatIsNotUTF8(from: rest.lowerBound, limit: .max) == nil
    }

    /// Leaves what lies past `limit` unchecked.
    private func firstLineThatIsNotUTF8(from start: Int, limit: Int) throws(DocumentError) -> Int? {
        var offset = start
        while offset < min(source.count, limit) {
            var chunk = try source.read(at: offset, count: ByteSource.chunkSize)
            // The last character may be cut short, and is left for the next chunk.
            if offset + chunk.count < source.count, let last = chunk.suffix(4).lastIndex(where: { $0 & 0xC0 != 0x80 }) {
                chunk.removeSubrange(last...)
            }
            guard chunk.isUTF8 else {
                let valid = zip(chunk, String(decoding: chunk, as: UTF8.self).utf8).prefix { $0 == $1 }.count
                var before = TextStream(source, range: 0..<offset + valid, line: 1)
                try before.skipLines(.max)
                return before.line
            }
            offset += chunk.count
        }
        source.unchecked.withLock { $0 = offset..<source.count }
        return nil
    }

    private mutating func convert(from encoding: TextEncoding, at place: Place) throws(DocumentError) {
        let converted = try encoding.convert(source, from: range.lowerBound, name: place.source)
        source = converted.text
        range = 0..<source.count
        guard converted.undefined > 0, notes.isEmpty else { return }
        let message: Message = "bytes that mean nothing in \(encoding.name) are shown as \u{FFFD}"
        notes.append(.note(at: place, message, hint: "check \(setting: .encoding)"))
    }

    /// Text that is copied from a chat or a README comes between two lines of backquotes.
    private mutating func removeFence() throws(DocumentError) {
        let window = 512
        let head = try source.read(at: range.lowerBound, count: window)
        let opening = head.drop { $0 <= .space }
        guard let mark = opening.first, "`~".utf8.contains(mark), opening.starts(with: [mark, mark, mark]),
            let lineEnd = opening.firstIndex(of: .lineFeed)
        else { return }
        let start = range.lowerBound + lineEnd + 1
        let tailStart = max(start - 1, range.upperBound - window)
        let tail = try source.read(at: tailStart, count: window).reversed().drop { $0 <= .space }
        let body = tail.drop { $0 == mark }.drop { $0 == .space }
        guard tail.starts(with: [mark, mark, mark]), body.first == .lineFeed else { return }
        range = start..<tailStart + body.count
        firstLine = head[...lineEnd].count { $0 == .lineFeed } + 1
    }

    func stream() -> TextStream { TextStream(source, range: range, line: firstLine) }
}
