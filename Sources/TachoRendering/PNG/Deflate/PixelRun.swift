/// Some equal pixels side by side in a PNG's unfiltered rows. A run ends where the next in its list begins.
///
/// A *place* is the index of a byte among those of the rows.
struct PixelRun: Sendable {
    /// The place is in the high half, so one subtraction tells whether two runs have one colour, and how far apart.
    let bits: UInt64

    /// Straight red, green, blue and alpha, from the lowest byte up.
    var color: UInt32 { UInt32(truncatingIfNeeded: bits) }
    var place: Int { Int(truncatingIfNeeded: bits &>> 32) }

    @inline(__always) init(color: UInt32, at place: Int) {
        bits = UInt64(color) | UInt64(truncatingIfNeeded: place) &<< 32
    }

    /// Marks the end of the run before it. Its colour is clear but not black, as no pixel's is, and differs from that of
    /// every other end nearby.
    init(endAt place: Int) { self.init(color: UInt32(truncatingIfNeeded: place & 0x7F_FFFF | 0x80_0000), at: place) }

    /// Writes the runs of some of Cairo's pixels to `runs`, and an end after them. Returns how many runs there are.
    @inline(never) static func find(
        in pixels: UnsafePointer<UInt32>, count: Int, at place: Int, into runs: UnsafeMutablePointer<PixelRun>
    ) -> Int {
        var next = runs
        @inline(__always) func add(from x: Int) {
            next.pointee = PixelRun(color: PixelConversion.straightened(pixels[x]), at: place &+ 4 &* x)
            next += 1
        }
        add(from: 0)
        PixelComparison.forEachDifference(pixels, pixels + 1, count: count &- 1) { first, differing in
            var bits = differing
            repeat {
                add(from: first &+ bits.trailingZeroBitCount &+ 1)
                bits &= bits &- 1
            } while bits != 0
        }
        next.pointee = PixelRun(endAt: place &+ 4 &* count)
        return next - runs
    }
}
