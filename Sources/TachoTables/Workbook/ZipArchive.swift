import CZip

/// The calls of libzip's `zip.h` that read an archive. It brings libcrypto, which would slow every start.
private struct Zip: @unchecked Sendable {
    typealias Handle = OpaquePointer?
    typealias Name = UnsafePointer<CChar>?

    static let shared: Result<Zip, TachoError> = Result(catching: Zip.init)

    let makeSource: @convention(c) (UnsafeRawPointer?, UInt64, Int32, Handle) -> Handle
    let open: @convention(c) (Handle, Int32, Handle) -> Handle
    let freeSource, discard: @convention(c) (Handle) -> Void
    let locate: @convention(c) (Handle, Name, UInt32) -> Int64
    let status: @convention(c) (Handle, Name, UInt32, UnsafeMutablePointer<zip_stat_t>) -> Int32
    let openFile: @convention(c) (Handle, Name, UInt32) -> Handle
    let read: @convention(c) (Handle, UnsafeMutableRawPointer?, UInt64) -> Int64
    let closeFile: @convention(c) (Handle) -> Int32
    let errorText, fileErrorText: @convention(c) (Handle) -> UnsafePointer<CChar>

    init() throws(TachoError) {
        let library = try LateLibrary(
            "libzip", versions: [5, 4], purpose: "read a workbook", package: "libzip5 or libzip4")
        makeSource = try library.function("zip_source_buffer_create")
        open = try library.function("zip_open_from_source")
        freeSource = try library.function("zip_source_free")
        discard = try library.function("zip_discard")
        locate = try library.function("zip_name_locate")
        status = try library.function("zip_stat")
        openFile = try library.function("zip_fopen")
        read = try library.function("zip_fread")
        closeFile = try library.function("zip_fclose")
        errorText = try library.function("zip_strerror")
        fileErrorText = try library.function("zip_file_strerror")
    }
}

/// The XML files in a ZIP archive, unpacked and parsed as a stream.
struct ZipArchive {
    static let packedLimit: Int = 256 << 20
    static let unpackedLimit: Int = 1 << 30
    /// Expat holds a tag whole, however long it is.
    private static let tagLimit: Int = 4 << 20

    private let zip: Zip
    private let archive: OpaquePointer
    let place: Place

    static func open<Value>(_ source: ByteSource, at place: Place, _ body: (ZipArchive) throws(DocumentError) -> Value)
        throws(DocumentError) -> Value
    {
        guard source.count <= packedLimit else {
            throw DocumentError(
                at: place, "the workbook is larger than the limit of 256 MB", hint: "save the sheet as CSV")
        }
        let zip: Zip
        do { zip = try Zip.shared.get() } catch { throw DocumentError(at: place, error.message, hint: error.hint) }
        return try source.read(at: 0, count: source.count).withUnsafeBufferPointer { bytes throws(DocumentError) in
            let buffer = zip.makeSource(bytes.baseAddress, UInt64(bytes.count), 0, nil)
            guard let archive = zip.open(buffer, ZIP_RDONLY, nil) else {
                zip.freeSource(buffer)
                throw DocumentError(
                    at: place, "this is not a workbook, or it is damaged", hint: "save it again as .xlsx or CSV")
            }
            defer { zip.discard(archive) }
            return try body(ZipArchive(zip: zip, archive: archive, place: place))
        }
    }

    func contains(_ name: String) -> Bool { storedName(of: name) != nil }

    /// Some writers on Windows store names with backslashes, and a link may have escapes that the name has not.
    private func storedName(of name: String) -> String? {
        let plain: [String] = [name, name.removingPercentEncoding ?? name]
        let spellings = plain + plain.map { $0.replacingOccurrences(of: "/", with: "\\") }
        return spellings.first { zip.locate(archive, $0, ZIP_FL_NOCASE) >= 0 }
    }

    /// Hands `handle` each event of the file `name`, which may unpack to `limit` bytes.
    func parse(_ name: String, limit: Int, _ handle: @escaping (XMLEvent) throws(DocumentError) -> Void)
        throws(DocumentError)
    {
        var status = zip_stat_t()
        let stored = storedName(of: name) ?? name
        guard zip.status(archive, stored, ZIP_FL_NOCASE, &status) == 0,
            let file = zip.openFile(archive, stored, ZIP_FL_NOCASE)
        else {
            throw damaged(name, String(cString: zip.errorText(archive)))
        }
        defer { _ = zip.closeFile(file) }
        guard status.size <= limit else {
            throw DocumentError(
                at: place,
                "the workbook's \(name.withoutControls) unpacks to more than the limit of \((limit >> 20).grouped) MB",
                hint: "save the sheet as CSV")
        }
        let reader = XMLReader(handle)
        var chunk = [CChar](repeating: 0, count: ByteSource.chunkSize)
        var total = 0
        var length = 0
        repeat {
            length = Int(zip.read(file, &chunk, UInt64(chunk.count)))
            guard length >= 0 else { throw damaged(name, String(cString: zip.fileErrorText(file))) }
            total += length
            guard total <= status.size else { throw damaged(name, "it is longer than it says") }
            if let fault = try reader.read(chunk, count: length) { throw damaged(name, fault) }
            guard reader.bytesSinceEvent <= Self.tagLimit else { throw damaged(name, "a tag does not end") }
        } while length > 0
    }

    private func damaged(_ name: String, _ reason: String) -> DocumentError {
        DocumentError(
            at: place, "the workbook is damaged: \(name.withoutControls): \(reason)",
            hint: "save it again as .xlsx or CSV")
    }
}
