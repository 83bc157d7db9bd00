/// Some pixels of a PNG's rows, as a bit for each. A pixel is known by its *slot*, a quarter of its first byte's place.
struct PixelSet: Sendable {
    /// A few pixels side by side, packed small because a face has one for each step.
    struct Stretch: Sendable {
        /// Eight bytes of a set hold so many pixels, wherever in a byte they begin.
        static let mostPixels: Int = 57
        static var empty: Stretch { Stretch(at: 0, bytes: 0) }

        /// The first slot, above six bits for the number of pixels.
        fileprivate let bits: UInt32

        @inline(__always) init(at place: Int, bytes: Int) {
            bits = UInt32(truncatingIfNeeded: (place &>> 2) &<< 6 | bytes &>> 2)
        }
    }

    /// With a spare word at the end.
    private(set) var words: [UInt64]

    var end: Int { 64 * words.count }

    init(for region: PixelRegion) { words = Array(repeating: 0, count: region.pngByteCount / 4 / 64 + 2) }

    /// Adds the slots from `first` on that have a bit in `bits`.
    @inline(__always) mutating func insert(_ bits: UInt64, from first: Int) {
        words[first &>> 6] |= bits &<< first
        words[first &>> 6 &+ 1] |= (bits &>> 1) &>> ~first
    }

    mutating func insert(_ slots: some Sequence<Int>) {
        words.withUnsafeMutableBufferPointer { words in for slot in slots { words[slot &>> 6] |= 1 &<< slot } }
    }

    /// Calls `body` with the index of each stretch that has a pixel in the set.
    @inline(__always) func forEachIndex(of stretches: ArraySlice<Stretch>, _ body: (Int) -> Void) {
        let first = stretches.startIndex
        words.withUnsafeBytes { bytes in
            stretches.withUnsafeBufferPointer { stretches in
                for index in stretches.indices {
                    let stretch = UInt64(stretches[index].bits)
                    let near = bytes.loadUnaligned(
                        fromByteOffset: Int(truncatingIfNeeded: stretch &>> 9), as: UInt64.self)
                    // Most stretches have no pixel of the set anywhere near.
                    guard near != 0 else { continue }
                    if near &>> (stretch &>> 6 & 7) & (1 &<< stretch &- 1) != 0 { body(first &+ index) }
                }
            }
        }
    }

    /// The first slot from `start` on that is in the set, or is not; ``end`` if there is none.
    @inline(__always) func first(from start: Int, isIn: Bool) -> Int {
        let flip: UInt64 = isIn ? 0 : ~0
        var index = start &>> 6
        var word = (words[index] ^ flip) & ~0 &<< start
        while word == 0 {
            index &+= 1
            guard index < words.count else { return end }
            word = words[index] ^ flip
        }
        return index &* 64 &+ word.trailingZeroBitCount
    }
}
