extension IndexedPixels {
    /// A BMP of a palette's two colours, in the plainest form, which is all that small devices read: the 40-byte
    /// header, no compression, and rows from the bottom up.
    func bmp(pixelsPerMeter: Int) -> [UInt8] {
        func words(_ numbers: [Int]) -> [UInt8] {
            numbers.flatMap { withUnsafeBytes(of: UInt32(truncatingIfNeeded: $0).littleEndian) { Array($0) } }
        }
        let stride = (region.width + 31) / 32 * 4
        let bits = packed(stride: stride) { y in (region.height - 1 - y) * stride }
        let (infoBytes, bitsStart) = (40, 62)
        let file = Array("BM".utf8) + words([bitsStart + bits.count, 0, bitsStart])
        // One plane and one bit for each pixel are two halves of a word.
        let layout = [infoBytes, region.width, region.height, 1 | 1 << 16, 0, bits.count]
        let colors = palette.colors.map { Int($0.rgb) }
        return file + words(layout + [pixelsPerMeter, pixelsPerMeter, colors.count, colors.count] + colors) + bits
    }
}
