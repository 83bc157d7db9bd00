/// Turns Cairo's premultiplied ARGB words into PNG's straight R, G, B, A bytes, on a little-endian machine.
enum PixelConversion {
    static func straighten(_ source: UnsafeRawPointer, into target: UnsafeMutableRawPointer, count: Int) {
        let end = count &* 4
        var offset = 0
        while offset &+ 64 <= end {
            // Nearly every pixel is opaque or clear, and those only need red and blue swapped. The compiler turns
            // this fixed loop into vector instructions.
            var partial: UInt32 = 0
            for lane in 0..<16 {
                let word = source.loadUnaligned(fromByteOffset: offset &+ lane &* 4, as: UInt32.self)
                partial |= (word &+ 0x0100_0000) & 0xFE00_0000
                store(swapped(word), at: target + (offset &+ lane &* 4))
            }
            if partial != 0 { straightenEach(source, target, from: offset, to: offset &+ 64) }
            offset &+= 64
        }
        straightenEach(source, target, from: offset, to: end)
    }

    @inline(__always)
    static func straightened(_ word: UInt32) -> UInt32 {
        let alpha = word >> 24
        if alpha == 255 || alpha == 0 { return swapped(word) }
        func part(_ shift: UInt32) -> UInt32 { min(((word >> shift & 255) &* 255 &+ alpha / 2) / alpha, 255) }
        return part(16) | part(8) << 8 | part(0) << 16 | alpha << 24
    }

    @inline(__always)
    private static func swapped(_ word: UInt32) -> UInt32 {
        word & 0xFF00_FF00 | word >> 16 & 0xFF | (word & 0xFF) << 16
    }

    @inline(__always)
    private static func store(_ word: UInt32, at target: UnsafeMutableRawPointer) {
        target.storeBytes(of: word, as: UInt32.self)
    }

    @inline(never)
    private static func straightenEach(
        _ source: UnsafeRawPointer, _ target: UnsafeMutableRawPointer, from: Int, to: Int
    ) {
        for offset in stride(from: from, to: to, by: 4) {
            store(straightened(source.loadUnaligned(fromByteOffset: offset, as: UInt32.self)), at: target + offset)
        }
    }
}
