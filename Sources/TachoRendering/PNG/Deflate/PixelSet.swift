import CVectors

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

    /// Adds those of `count` pixels side by side that differ, of which the first has the slot `first`.
    mutating func insertDifferences(
        _ some: UnsafePointer<UInt32>, _ others: UnsafePointer<UInt32>, count: Int, from first: Int
    ) {
        tacho_mark_changes(some, others, count, first, &words)
    }

    mutating func insert(_ slots: some Sequence<Int>) {
        words.withUnsafeMutableBufferPointer { words in for slot in slots { words[slot &>> 6] |= 1 &<< slot } }
    }

    /// The indices, counted from 0, of the stretches that have a pixel in the set.
    func indices(ofTouched stretches: ArraySlice<Stretch>) -> [UInt32] {
        Array(unsafeUninitializedCapacity: stretches.count + 1) { indices, count in
            count = stretches.withUnsafeBytes {
                tacho_find_touched(
                    $0.baseAddress?.assumingMemoryBound(to: UInt32.self), stretches.count, words, indices.baseAddress)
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
