/// The kinds of file that Tacho reads.
public struct InputFormat: Hashable, Sendable, CaseIterable {
    /// The usual file extension.
    public let name: String

    /// A YAML document.
    public static let yaml: InputFormat = InputFormat(name: "yaml")
    /// A JSON document, or a table as an array of objects.
    public static let json: InputFormat = InputFormat(name: "json")
    /// A table with a JSON object on each line.
    public static let jsonl: InputFormat = InputFormat(name: "jsonl")
    /// A table with commas, semicolons, tabs or bars between its cells.
    public static let csv: InputFormat = InputFormat(name: "csv")
    /// A table that most likely has tabs between its cells.
    public static let tsv: InputFormat = InputFormat(name: "tsv")
    /// Every format.
    public static let allCases: [InputFormat] = [yaml, json, jsonl, csv, tsv]

    package static func named(_ name: String) -> InputFormat? {
        let aliases: [String: InputFormat] = ["yml": yaml, "jsonc": json, "ndjson": jsonl, "tab": tsv]
        return aliases[name.lowercased()] ?? allCases.first { $0.name == name.lowercased() }
    }
}

/// A document or table to read: a file, standard input, or bytes in memory.
public struct Input: Sendable {
    static let documentLimit: Int = 16 << 20

    /// What messages call it.
    public let name: String
    /// Its format, as given, or from its name or else its first lines.
    public private(set) var format: InputFormat = .csv
    /// Whether it holds rows, as opposed to a document.
    public private(set) var isTable: Bool = true

    package let source: ByteSource
    let encoding: TextEncoding
    /// What relative paths in it start from.
    package let folder: URL?
    package var place: Place { Place(source: name) }

    /// Opens a file. The format and encoding are detected unless given.
    public init(contentsOf url: URL, format: InputFormat? = nil, encoding: TextEncoding? = nil) throws(DocumentError) {
        let descriptor = open(url.path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw DocumentError(.system("read", url.relativePath)) }
        defer { close(descriptor) }
        let format = format ?? InputFormat.named(url.pathExtension)
        let source = try ByteSource(
            descriptor: descriptor, name: url.relativePath, limit: format == .yaml ? Self.documentLimit : nil)
        try self.init(
            source, name: url.relativePath, folder: url.deletingLastPathComponent(), format: format, encoding: encoding)
    }

    /// Takes bytes that are in memory. Such a document may name files, such as images, only if it is given a `folder`.
    public init(
        data: Data, name: String = "input", format: InputFormat? = nil, encoding: TextEncoding? = nil,
        folder: URL? = nil
    ) throws(DocumentError) {
        try self.init(ByteSource(Array(data)), name: name, folder: folder, format: format, encoding: encoding)
    }

    /// Reads standard input to its end.
    public static func standardInput(format: InputFormat? = nil, encoding: TextEncoding? = nil) throws(DocumentError)
        -> Input
    {
        let source = try ByteSource(
            descriptor: STDIN_FILENO, name: "standard input", limit: format == .yaml ? documentLimit : nil)
        return try Input(source, name: "<stdin>", folder: URL(fileURLWithPath: "."), format: format, encoding: encoding)
    }

    private init(_ source: ByteSource, name: String, folder: URL?, format given: InputFormat?, encoding: TextEncoding?)
        throws(DocumentError)
    {
        (self.source, self.name, self.folder) = (source, name, folder)
        if given == .yaml, source.count > Self.documentLimit { throw Self.tooLarge(name) }
        self.encoding = try TextEncoding.detect(in: source, given: encoding, at: Place(source: name))
        var stream = text()
        let lines = String(decoding: try stream.prefix(64 << 10), as: UTF8.self).split(separator: "\n").prefix(200)
        var opening = lines.map(\.trimmed).filter { !$0.isEmpty && !$0.hasPrefix("//") && !$0.hasPrefix("#") }.joined(
            separator: "\n")
        while opening.hasPrefix("/*"), let end = opening.range(of: "*/") {
            opening = opening[end.upperBound...].trimmed
        }
        format = given ?? Self.guessFormat(opening, lines: Array(lines))
        // Loggers often name JSON Lines .json.
        let rows = opening.split(separator: "\n").prefix(2)
        if format == .json, rows.count == 2, rows.allSatisfy({ $0.first == "{" }), rows[0].last == "}" {
            format = .jsonl
        }
        isTable = format == .json ? opening.first == "[" : format != .yaml
    }

    /// The text from the start, as UTF-8 with plain line feeds.
    func text() -> TextStream { TextStream(source, encoding: encoding) }

    /// The whole text of a document, as UTF-8 with plain line feeds.
    package func documentBytes() throws(DocumentError) -> [UInt8] {
        guard source.count <= Self.documentLimit else { throw Self.tooLarge(name) }
        var stream = text()
        return try stream.prefix(.max)
    }

    static func tooLarge(_ name: String) -> DocumentError {
        DocumentError(at: Place(source: name), "the document is larger than the limit of 16 MB")
    }

    private static func guessFormat(_ opening: String, lines: [Substring]) -> InputFormat {
        if let first = opening.first, "{[".contains(first) {
            let next = opening.dropFirst().first { !$0.isWhitespace }
            return next.map("\"{}]/[".contains) != false ? .json : first == "{" ? .yaml : .csv
        }
        return opening.hasPrefix("---") || isYAML(lines) ? .yaml : .csv
    }

    /// Whether the lines that are not indented, in brackets or a list's items all begin with a key.
    private static func isYAML(_ lines: [Substring]) -> Bool {
        let written = lines.filter { !$0.trimmed.isEmpty && !$0.trimmed.hasPrefix("#") }
        func hasKey(_ line: Substring) -> Bool {
            let key = line.prefix { $0.isLetter || $0.isNumber || "$_-".contains($0) }
            return key.first.map { !$0.isNumber } == true && line.dropFirst(key.count).drop { $0 == " " }.first == ":"
        }
        guard let first = written.first, hasKey(first.drop(while: \.isWhitespace)) else { return false }
        var depth = 0
        var strays: [Substring] = []
        for line in written {
            if depth <= 0, !" \t-.[{\"'".contains(line.prefix(1)), !hasKey(line) { strays.append(line) }
            if depth <= 0, line.first == "\"", !line.contains("\":") { strays.append(line) }
            depth += line.count { "[{".contains($0) } - line.count { "]}".contains($0) }
        }
        // One stray line is a slip in a document, since a table under a title has a header and a row.
        return strays.count <= 1 && !strays.joined().contains { ",;\t|".contains($0) }
    }
}
