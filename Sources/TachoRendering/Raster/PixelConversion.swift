/// Turns Cairo's premultiplied ARGB words into PNG's straight R, G, B, A bytes, on a little-endian machine.
enum PixelConversion {
    /// Writes the pixels of `region` as a PNG's rows, with no filter.
    static func writeRows(
        of region: PixelRegion, from source: UnsafeRawPointer, sourceWidth: Int, into target: UnsafeMutableRawPointer
    ) {
        for row in 0..<region.height {
            let start = target + row * region.pngStride
            start.storeBytes(of: RowFilter.none.rawValue, as: UInt8.self)
            straighten(source + row * sourceWidth * 4, into: start + 1, count: region.width)
        }
    }

    /// Lays Cairo's pixels on white, and leaves of each only its luma, as ITU-R BT.601 weighs it.
    static func makeGray(_ words: UnsafeMutablePointer<UInt32>, count: Int) {
        for index in 0..<count {
            let word = words[index]
            let (red, green, blue): (UInt32, UInt32, UInt32) = (word >> 16 & 255, word >> 8 & 255, word & 255)
            let luma: UInt32 = (299 * red + 587 * green + 114 * blue + 500) / 1000
            words[index] = 0xFF00_0000 | min(luma + 255 - word >> 24, 255) * 0x01_0101
        }
    }

    /// Grey pixels as the rows of a grey PNG, with no filter.
    static func grayRows(of region: PixelRegion, from source: UnsafeRawPointer) -> [UInt8] {
        var rows = [UInt8](repeating: 0, count: (region.width + 1) * region.height)
        for y in 0..<region.height {
            for x in 0..<region.width {
                rows[y * (region.width + 1) + 1 + x] = source.load(
                    fromByteOffset: (y * region.width + x) * 4, as: UInt8.self)
            }
        }
        return rows
    }

    static func straighten(_ source: UnsafeRawPointer, into target: UnsafeMutableRawPointer, count: Int) {
        let end = count &* 4
        var offset = 0
        while offset &+ 64 <= end {
            // Nearly every pixel is opaque or clear, and those only need red and blue swapped.
            let words = source.loadUnaligned(fromByteOffset: offset, as: SIMD16<UInt32>.self)
            let redAndBlue = words & 0x00FF_00FF
            target.storeBytes(
                of: (words & 0xFF00_FF00) | (redAndBlue &>> 16) | (redAndBlue &<< 16), toByteOffset: offset,
                as: SIMD16<UInt32>.self)
            // Adding 1 takes an alpha of 255 or 0 to 0 or 1, and leaves a higher bit set in any other.
            let raised = unsafeBitCast(words &+ 0x0100_0000, to: SIMD8<UInt64>.self)
            let half = raised.lowHalf | raised.highHalf
            let quarter = half.lowHalf | half.highHalf
            if (quarter[0] | quarter[1]) & 0xFE00_0000_FE00_0000 != 0 {
                straightenTranslucent(source, target, from: offset)
            }
            offset &+= 64
        }
        for offset in stride(from: offset, to: end, by: 4) {
            store(straightened(source.loadUnaligned(fromByteOffset: offset, as: UInt32.self)), at: target + offset)
        }
    }

    @inline(__always)
    static func straightened(_ word: UInt32) -> UInt32 {
        (word &+ 0x0100_0000) >> 25 == 0 ? swapped(word) : dividedByAlpha(word)
    }

    @inline(never) private static func dividedByAlpha(_ word: UInt32) -> UInt32 {
        let alpha = word >> 24
        // One division serves all three. Rounded up and so scaled, it is exact for every channel.
        let reciprocal = UInt64((1 << 24 &+ alpha &- 1) / alpha)
        func part(_ shift: UInt32) -> UInt32 {
            min(
                UInt32(truncatingIfNeeded: (UInt64((word &>> shift & 255) &* 255 &+ alpha / 2) &* reciprocal) &>> 24),
                255)
        }
        return part(16) | part(8) << 8 | part(0) << 16 | alpha << 24
    }

    @inline(__always)
    private static func swapped(_ word: UInt32) -> UInt32 { word.byteSwapped >> 8 | word.byteSwapped << 24 }

    @inline(__always)
    private static func store(_ word: UInt32, at target: UnsafeMutableRawPointer) {
        target.storeBytes(of: word, as: UInt32.self)
    }

    /// Mends those of the 16 pixels from `start` on that are neither opaque nor clear.
    @inline(never)
    private static func straightenTranslucent(
        _ source: UnsafeRawPointer, _ target: UnsafeMutableRawPointer, from start: Int
    ) {
        for index in 0..<16 {
            let offset = start &+ index &* 4
            let word = source.loadUnaligned(fromByteOffset: offset, as: UInt32.self)
            if (word &+ 0x0100_0000) >> 25 != 0 { store(straightened(word), at: target + offset) }
        }
    }
}
