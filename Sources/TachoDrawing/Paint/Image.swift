import CCairo

/// A bitmap read from a PNG file.
public struct Image: Equatable, Sendable {
    /// Cairo's pixels: premultiplied, native-endian ARGB, with no padding between rows.
    final class Storage: @unchecked Sendable {
        /// Written once, before the image is shared.
        let bytes: UnsafeMutableBufferPointer<UInt8>
        let isOpaque: Bool

        init(count: Int, isOpaque: Bool) {
            bytes = .allocate(capacity: count)
            bytes.initialize(repeating: 0)
            self.isOpaque = isOpaque
        }

        deinit { bytes.deallocate() }
    }

    private static let pixelLimit: Int = 50_000_000

    let storage: Storage
    /// The size in pixels.
    public let width, height: Int
    /// The size in pixels, for layout.
    public var size: CGSize { CGSize(width: width, height: height) }

    /// Reads a PNG file.
    public init(contentsOf url: URL) throws(TachoError) {
        var status = stat()
        let path = url.unresolvedPath
        guard stat(path, &status) == 0, access(path, R_OK) == 0 else { throw .system("read", url.relativePath) }
        guard status.st_mode & S_IFMT == S_IFREG,
            let data = try? Data(contentsOf: URL(fileURLWithPath: path), options: .alwaysMapped)
        else {
            throw TachoError(.file, "cannot read \(url.relativePath): it is not a PNG file")
        }
        try self.init(pngData: data)
    }

    /// Decodes the bytes of a PNG file.
    public init(pngData data: Data) throws(TachoError) {
        let header = Array(data.prefix(24))
        guard header.count == 24, header.starts(with: [0x89, 0x50, 0x4E, 0x47]) else {
            throw TachoError(.file, "the image is not a PNG", hint: "save it as PNG first")
        }
        width = header[16..<20].reduce(0) { $0 << 8 | Int($1) }
        height = header[20..<24].reduce(0) { $0 << 8 | Int($1) }
        guard max(width, height) <= 32_767, width * height <= Self.pixelLimit else {
            throw TachoError(
                .limitExceeded, "the image is \(width) × \(height) px; the limit is 32,767 a side and 50 megapixels")
        }
        var remaining = data
        let decoded = withUnsafeMutablePointer(to: &remaining) { source in
            cairo_image_surface_create_from_png_stream(
                { source, buffer, count in
                    guard let source = source?.assumingMemoryBound(to: Data.self), let buffer,
                        source.pointee.count >= count
                    else { return CAIRO_STATUS_READ_ERROR }
                    source.pointee.copyBytes(to: buffer, count: Int(count))
                    source.pointee = source.pointee.dropFirst(Int(count))
                    return CAIRO_STATUS_SUCCESS
                }, source)
        }
        defer { cairo_surface_destroy(decoded) }
        guard cairo_surface_status(decoded) == CAIRO_STATUS_SUCCESS else {
            throw TachoError(.file, "the PNG image is damaged")
        }
        storage = Self.copy(decoded, width: width, height: height)
    }

    /// Whether both were made from one read of a file.
    public static func == (left: Image, right: Image) -> Bool { left.storage === right.storage }

    // Painting converts whatever format Cairo chose; newer versions decode 16-bit files to floats.
    private static func copy(_ source: OpaquePointer?, width: Int, height: Int) -> Storage {
        let storage = Storage(
            count: width * height * 4, isOpaque: cairo_surface_get_content(source) == CAIRO_CONTENT_COLOR)
        let surface = cairo_image_surface_create_for_data(
            storage.bytes.baseAddress, CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(width * 4))
        let cairo = cairo_create(surface)
        cairo_set_source_surface(cairo, source, 0, 0)
        cairo_paint(cairo)
        cairo_destroy(cairo)
        cairo_surface_destroy(surface)
        return storage
    }
}
