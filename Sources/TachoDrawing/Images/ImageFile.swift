import CCairo

/// An image's bytes, which vector formats embed, and the way to its pixels.
package final class ImageFile: Sendable {
    package enum Format: Sendable {
        case png, jpeg, svg

        init?(of data: Data) {
            if data.starts(with: [0x89, 0x50, 0x4E, 0x47]) {
                self = .png
            } else if data.starts(with: [0xFF, 0xD8, 0xFF]) {
                self = .jpeg
            } else if data.prefix(64 << 10).range(of: Data("svg".utf8)) != nil, data.prefix(1024).contains(0x3C) {
                self = .svg
            } else {
                return nil
            }
        }
    }

    private struct PixelsKey: Hashable {
        let file: Int
        let reduction: SIMD2<Int>
    }

    static let byteLimit: Int = 512 << 20
    /// Larger pixels are decoded again when they are needed, so that a report can hold hundreds of photographs.
    private static let keptBytes: Int = 16 << 20
    private static let decoded: Cache<PixelsKey, PixelBuffer> = Cache(.unlimited)
    private static let lastIdentifier: Locked<Int> = Locked(0)

    package let format: Format
    package let data: Data
    /// The size before the image is turned upright.
    package let storedSize: CGSize
    package let orientation: ImageOrientation
    /// Never used twice in a process.
    package let identifier: Int
    /// Whether other programs can decode ``data``. If not, they are given its pixels.
    let isPortable: Bool
    let vector: VectorImage?
    private let kept: PixelBuffer?

    init(_ data: Data) throws(TachoError) {
        guard let format = Format(of: data) else {
            throw TachoError(.file, "the image is not a PNG, JPEG or SVG", hint: "save it as one of those first")
        }
        self.format = format
        let bytes = data.startIndex == 0 ? data : Data(data)
        let jpeg = format == .jpeg ? JPEGFile(bytes) : nil
        self.data = jpeg?.data ?? bytes
        isPortable = jpeg?.isPortable ?? true
        orientation = ImageOrientation(in: self.data, format: format)
        identifier = Self.lastIdentifier.withLock { last in
            last += 1
            return last
        }
        if format == .svg {
            let drawing = try VectorImage(data)
            vector = drawing
            storedSize = drawing.size
            kept = nil
            return
        }
        // Decoded even if not kept, so that damage is reported now.
        let pixels = try format == .png ? PixelBuffer(png: self.data) : PixelBuffer(jpeg: self.data)
        vector = nil
        storedSize = CGSize(width: pixels.width, height: pixels.height)
        kept = pixels.byteCount <= Self.keptBytes ? pixels : nil
    }

    var byteCount: Int { data.count + (kept?.byteCount ?? 0) }
    var isLarge: Bool { format != .svg && kept == nil }

    /// A file that any browser shows, with no orientation, and its media type.
    package func portable() throws(TachoError) -> (data: Data, type: String) {
        guard isPortable else {
            let surface = try allPixels().makeSurface()
            defer { cairo_surface_destroy(surface) }
            return (Data(pngOf: surface), "png")
        }
        return (orientation.removed(from: data), format == .png ? "png" : format == .jpeg ? "jpeg" : "svg+xml")
    }

    /// The pixels of a PNG or JPEG, each side divided by its part of `reduction`.
    func pixels(reducedBy reduction: SIMD2<Int> = .one) throws(TachoError) -> PixelBuffer {
        if reduction == .one, let kept { return kept }
        let key = PixelsKey(file: identifier, reduction: reduction)
        if let known = Self.decoded[key] { return known }
        let made = try reduction == .one ? allPixels() : allPixels().reduced(by: reduction)
        return Self.decoded.insert(made, for: key, bytes: made.byteCount)
    }

    /// The pixels of a PNG or JPEG, for one use.
    func allPixels() throws(TachoError) -> PixelBuffer {
        if let kept { return kept }
        return try format == .png ? PixelBuffer(png: data) : PixelBuffer(jpeg: data)
    }
}
