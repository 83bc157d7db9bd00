import CZip

/// The XML files in a ZIP archive, unpacked and parsed as a stream.
struct ZipArchive {
    static let packedLimit: Int = 256 << 20
    static let unpackedLimit: Int = 1 << 30
    /// Expat holds a tag whole, however long it is.
    private static let tagLimit: Int = 4 << 20

    private let archive: OpaquePointer
    let place: Place

    static func open<Value>(_ source: ByteSource, at place: Place, _ body: (ZipArchive) throws(DocumentError) -> Value)
        throws(DocumentError) -> Value
    {
        guard source.count <= packedLimit else {
            throw DocumentError(
                at: place, "the workbook is larger than the limit of 256 MB", hint: "save the sheet as CSV")
        }
        return try source.read(at: 0, count: source.count).withUnsafeBufferPointer { bytes throws(DocumentError) in
            let buffer = zip_source_buffer_create(bytes.baseAddress, UInt64(bytes.count), 0, nil)
            guard let archive = zip_open_from_source(buffer, ZIP_RDONLY, nil) else {
                zip_source_free(buffer)
                throw DocumentError(
                    at: place, "this is not a workbook, or it is damaged", hint: "save it again as .xlsx or CSV")
            }
            defer { zip_discard(archive) }
            return try body(ZipArchive(archive: archive, place: place))
        }
    }

    func contains(_ name: String) -> Bool { zip_name_locate(archive, name, ZIP_FL_NOCASE) >= 0 }

    /// Hands `handle` each event of the file `name`, which may unpack to `limit` bytes.
    func parse(_ name: String, limit: Int, _ handle: @escaping (XMLEvent) throws(DocumentError) -> Void)
        throws(DocumentError)
    {
        var status = zip_stat_t()
        guard zip_stat(archive, name, ZIP_FL_NOCASE, &status) == 0, let file = zip_fopen(archive, name, ZIP_FL_NOCASE)
        else {
            throw damaged(name, String(cString: zip_strerror(archive)))
        }
        defer { zip_fclose(file) }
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
            length = Int(zip_fread(file, &chunk, UInt64(chunk.count)))
            guard length >= 0 else { throw damaged(name, String(cString: zip_file_strerror(file))) }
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
