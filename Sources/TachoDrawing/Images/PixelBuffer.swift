import CCairo

/// Cairo's pixels: premultiplied, native-endian ARGB, with no padding between rows.
final class PixelBuffer: @unchecked Sendable {
    private static let pixelLimit: Int = 50_000_000

    let width, height: Int
    let isOpaque: Bool
    /// Written once, before the buffer is shared.
    let bytes: UnsafeMutablePointer<UInt8>

    var byteCount: Int { width * height * 4 }

    init(width: Int, height: Int, isOpaque: Bool) throws(TachoError) {
        try Self.checkSize(width: width, height: height)
        guard let memory = calloc(max(width * height, 1), 4) else {
            throw TachoError(.rendering, "there is not enough memory for an image of \(width) × \(height) px")
        }
        self.width = width
        self.height = height
        self.isOpaque = isOpaque
        bytes = memory.assumingMemoryBound(to: UInt8.self)
    }

    convenience init(png data: Data) throws(TachoError) {
        let damage = TachoError(.file, "the PNG image is damaged")
        guard let width = data.number(at: 16, bytes: 4), let height = data.number(at: 20, bytes: 4) else {
            throw damage
        }
        try Self.checkSize(width: width, height: height)
        let decoded = Self.decode(png: data)
        defer { cairo_surface_destroy(decoded) }
        guard cairo_surface_status(decoded) == CAIRO_STATUS_SUCCESS else { throw damage }
        try self.init(width: width, height: height, isOpaque: cairo_surface_get_content(decoded) == CAIRO_CONTENT_COLOR)
        copy(from: decoded)
    }

    deinit { free(bytes) }

    /// A surface over the pixels, which keeps them alive. Each use needs its own, as Cairo changes what it reads.
    func makeSurface() -> OpaquePointer? {
        let surface = cairo_image_surface_create_for_data(
            bytes, isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(width * 4))
        cairoSurface(surface, retains: self)
        return surface
    }

    /// Each block of pixels averaged into one.
    func reduced(by block: SIMD2<Int>) throws(TachoError) -> PixelBuffer {
        let result = try PixelBuffer(
            width: (width + block.x - 1) / block.x, height: (height + block.y - 1) / block.y, isOpaque: isOpaque)
        let source = UnsafeRawPointer(bytes).assumingMemoryBound(to: SIMD4<UInt8>.self)
        let target = UnsafeMutableRawPointer(result.bytes).assumingMemoryBound(to: SIMD4<UInt8>.self)
        for y in 0..<result.height {
            let rows = y * block.y..<min((y + 1) * block.y, height)
            for x in 0..<result.width {
                let columns = x * block.x..<min((x + 1) * block.x, width)
                var sum = SIMD4<UInt32>.zero
                for row in rows {
                    for column in columns { sum &+= SIMD4(truncatingIfNeeded: source[row * width + column]) }
                }
                let count = UInt32(rows.count * columns.count)
                target[y * result.width + x] = SIMD4(truncatingIfNeeded: (sum &+ count / 2) / count)
            }
        }
        return result
    }

    private static func checkSize(width: Int, height: Int) throws(TachoError) {
        guard max(width, height) > 32_767 || width * height > pixelLimit else { return }
        throw TachoError(
            .limitExceeded, "the image is \(width) × \(height) px; the limit is 32,767 a side and 50 megapixels")
    }

    private static func decode(png data: Data) -> OpaquePointer? {
        var remaining = data
        return withUnsafeMutablePointer(to: &remaining) { source in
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
    }

    private func copy(from source: OpaquePointer?) {
        let format = cairo_image_surface_get_format(source)
        if format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24 {
            return bytes.update(from: cairo_image_surface_get_data(source), count: byteCount)
        }
        // Newer versions of Cairo decode 16-bit files to floats, which painting converts.
        let surface = makeSurface()
        let cairo = cairo_create(surface)
        cairo_set_source_surface(cairo, source, 0, 0)
        cairo_paint(cairo)
        cairo_destroy(cairo)
        cairo_surface_destroy(surface)
    }
}

/// Only its address matters.
nonisolated(unsafe) private let ownerKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(capacity: 1)

/// Keeps `owner` alive for as long as `surface` is.
func cairoSurface(_ surface: OpaquePointer?, retains owner: AnyObject) {
    let held = Unmanaged.passRetained(owner)
    let status = cairo_surface_set_user_data(surface, ownerKey, held.toOpaque()) { pointer in
        if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
    }
    if status != CAIRO_STATUS_SUCCESS { held.release() }
}

extension Data {
    /// An image surface as a PNG file.
    init(pngOf surface: OpaquePointer?) {
        self.init()
        withUnsafeMutablePointer(to: &self) { png in
            _ = cairo_surface_write_to_png_stream(
                surface,
                { png, bytes, count in
                    png?.assumingMemoryBound(to: Data.self).pointee.append(
                        UnsafeBufferPointer(start: bytes, count: Int(count)))
                    return CAIRO_STATUS_SUCCESS
                }, png)
        }
    }

    /// The unsigned number at `offset` from the start, or nil past the end.
    package func number(at offset: Int, bytes: Int, isBigEndian: Bool = true) -> Int? {
        guard offset >= 0, offset + bytes <= count else { return nil }
        let digits = dropFirst(offset).prefix(bytes)
        return (isBigEndian ? Array(digits) : digits.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }
}
