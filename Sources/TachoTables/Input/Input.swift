/// A document or table to read: a file, standard input, or bytes in memory.
///
/// Bytes in memory cannot name data, images, fonts or styles unless they are given a `folder`. With one, they can name
/// any file that the process can read.
///
/// ```swift
/// let upload = try Input(data: Data("label;value\nBoiler;72,5\n".utf8), name: "upload", format: .csv)
/// let table = Table(upload)
/// ```
public struct Input: Sendable {
    enum Content: Sendable {
        case text(Text)
        case workbook(Workbook)
    }

    static let documentLimit: Int = 16 << 20

    /// What messages call it.
    public let name: String
    /// Its format, as given, or from its name or else its first lines.
    public private(set) var format: InputFormat = .xlsx
    /// Whether it holds rows, as opposed to a document. A JSON object counts as a document, yet a ``Table`` opens it.
    public private(set) var isTable: Bool = true
    package let source: ByteSource
    /// What relative paths in it start from.
    package let folder: URL?
    let content: Content

    package var place: Place { Place(source: name) }
    /// Whether it holds series, and cannot be read as rows.
    package var isLog: Bool { format == .prometheus }
    /// What was guessed about its encoding.
    package var notes: [Diagnostic] { if case .text(let text) = content { text.notes } else { [] } }

    /// Opens a file. The format and encoding are detected unless given.
    public init(contentsOf url: URL, format: InputFormat? = nil, encoding: TextEncoding? = nil) throws(DocumentError) {
        try self.init(path: url.unresolvedPath, name: url.relativePath, format: format, encoding: encoding)
    }

    /// Opens the file that the system finds at `path`, whose bytes need not be UTF-8.
    ///
    /// With `defersCheck`, a long table is not read through just to find its encoding. Whoever reads it then asks for ``Table/recoded()``.
    package init(
        path: String, name: String? = nil, format: InputFormat? = nil, encoding: TextEncoding? = nil,
        defersCheck: Bool = false
    )
        throws(DocumentError)
    {
        let name = name ?? path
        let descriptor = open(path.systemPath, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw DocumentError(.system("read", name)) }
        defer { close(descriptor) }
        // The content shows these two, and files of other formats are often misnamed so.
        let named = InputFormat.named(NSString(string: path).pathExtension)
        let format = format ?? (named == .xlsx || named == .prometheus ? nil : named)
        let source = try ByteSource.reading(descriptor, name: name, limit: format == .yaml ? Self.documentLimit : nil)
        let start = path.hasPrefix("/") ? "" : FileManager.default.currentDirectoryPath + "/"
        let folder = URL(fileURLWithPath: start + path.folderPart, isDirectory: true)
        try self.init(
            source, name: name, folder: folder, format: format, encoding: encoding,
            isNamedPrometheus: named == .prometheus, defersCheck: defersCheck && (format == .csv || format == .tsv))
    }

    /// Takes bytes that are in memory. Such a document may name files, such as images, only if it is given a `folder`.
    public init(
        data: Data, name: String = "input", format: InputFormat? = nil, encoding: TextEncoding? = nil,
        folder: URL? = nil
    ) throws(DocumentError) {
        let folder = folder.map { URL(fileURLWithPath: $0.path, isDirectory: true) }
        try self.init(ByteSource(Array(data)), name: name, folder: folder, format: format, encoding: encoding)
    }

    /// Reads standard input to its end.
    public static func standardInput(format: InputFormat? = nil, encoding: TextEncoding? = nil) throws(DocumentError)
        -> Input
    {
        let limit = format == .yaml ? documentLimit : nil
        let source = try ByteSource.reading(STDIN_FILENO, name: "standard input", limit: limit)
        return try Input(source, name: "<stdin>", folder: URL(fileURLWithPath: "."), format: format, encoding: encoding)
    }

    private init(
        _ source: ByteSource, name: String, folder: URL?, format given: InputFormat?, encoding: TextEncoding?,
        isNamedPrometheus: Bool = false, defersCheck: Bool = false
    )
        throws(DocumentError)
    {
        self.source = source
        self.name = name
        self.folder = folder
        if given == .yaml, source.count > Self.documentLimit { throw Self.tooLarge(name) }
        let start = try source.read(at: 0, count: 128)
        try Self.refuseOtherFormats(start, at: Place(source: name))
        if given == .xlsx || start.starts(with: [0x50, 0x4B, 3, 4]) {
            content = .workbook(Workbook(source, name: name))
            return
        }
        let text = try Text(decoding: source, as: encoding, name: name, defersCheck: defersCheck)
        let opening = Opening(text)
        content = .text(text)
        format = opening.format(stated: given ?? (isNamedPrometheus && opening.beginsWithSample ? .prometheus : nil))
        isTable = format == .json ? opening.isArray : format != .yaml
    }

    /// Nil unless it was wrongly taken for UTF-8.
    func recoded() throws(DocumentError) -> Input? {
        guard case .text(let text) = content, try !text.isAsPresumed() else { return nil }
        return try Input(source, name: name, folder: folder, format: format, encoding: nil)
    }

    private static func refuseOtherFormats(_ start: [UInt8], at place: Place) throws(DocumentError) {
        if start.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
            throw DocumentError(
                at: place, "this is an .xls workbook, or one with a password, which Tacho does not read",
                hint: "save it as .xlsx with no password, or as CSV")
        }
        if start.starts(with: [0x50, 0x4B]), String(decoding: start, as: UTF8.self).contains("oasis.opendocument") {
            throw DocumentError(
                at: place, "this is an OpenDocument file, such as .ods, which Tacho does not read",
                hint: "save it as .xlsx or CSV")
        }
        if start.starts(with: [0x1F, 0x8B]) {
            throw DocumentError(at: place, "this file is compressed with gzip", hint: "pipe it in: zcat FILE | tacho …")
        }
    }

    /// The text from the start. A workbook's is its `sheet` as CSV.
    func text(sheet: String? = nil) throws(DocumentError) -> TextStream {
        switch content {
        case .text(let text): text.stream()
        case .workbook(let workbook): try workbook.sheet(named: sheet).text.stream()
        }
    }

    /// The whole text of a document, as UTF-8 with plain line feeds.
    package func documentBytes() throws(DocumentError) -> [UInt8] {
        guard source.count <= Self.documentLimit else { throw Self.tooLarge(name) }
        var stream = try text()
        return try [UInt8](repeating: .lineFeed, count: stream.line - 1) + stream.prefix(.max)
    }

    private static func tooLarge(_ name: String) -> DocumentError {
        DocumentError(at: Place(source: name), "the document is larger than the limit of 16 MB")
    }
}
