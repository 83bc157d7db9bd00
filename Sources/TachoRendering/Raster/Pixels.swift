/// A picture's raw pixels.
public struct Pixels: Sendable {
    /// The size in pixels.
    public let width, height: Int
    /// Rows from the top, with no padding. Each pixel is a native-endian 32-bit ARGB word with premultiplied alpha,
    /// as Cairo, SDL and Wayland take them: the bytes B, G, R, A on Intel and Arm.
    public let data: Data

    /// The bytes in one row of ``data``.
    public var bytesPerRow: Int { width * 4 }

    /// The pixels as the bytes R, G, B, A, with alpha not premultiplied.
    public var rgba: Data {
        var result = Data(count: data.count)
        result.withUnsafeMutableBytes { target in
            data.withUnsafeBytes { source in
                guard let from = source.baseAddress, let to = target.baseAddress else { return }
                PixelConversion.straighten(from, into: to, count: width * height)
            }
        }
        return result
    }

    /// The colour of a pixel, or clear outside the picture.
    public subscript(x: Int, y: Int) -> Color {
        guard (0..<width).contains(x), (0..<height).contains(y) else { return .clear }
        let word = data.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: (y * width + x) * 4, as: UInt32.self) }
        return Self.color(of: word)
    }

    static func color(of word: UInt32) -> Color {
        let straight = PixelConversion.straightened(word)
        return Color(hex: straight.byteSwapped >> 8, alpha: Double(straight >> 24) / 255)
    }

    init(_ scene: Scene) throws(TachoError) {
        let region = scene.finishedRegion
        width = region.width
        height = region.height
        let memory = try scene.finishedPixels()
        data = Data(
            bytesNoCopy: memory.start, count: memory.count,
            deallocator: .custom { _, _ in withExtendedLifetime(memory) {} })
    }
}
