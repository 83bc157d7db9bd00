import CVectors

/// Some equal pixels side by side in a PNG's unfiltered rows. A run ends where the next in its list begins.
///
/// A *place* is the index of a byte among those of the rows.
struct PixelRun: Sendable {
    /// The place is in the high half, so one subtraction tells whether two runs have one colour, and how far apart.
    let bits: UInt64

    /// Straight red, green, blue and alpha, from the lowest byte up.
    var color: UInt32 { UInt32(truncatingIfNeeded: bits) }
    var place: Int { Int(truncatingIfNeeded: bits &>> 32) }

    /// Marks the end of the run before it. Its colour is clear but not black, as no pixel's is, and differs from that of
    /// every other end nearby.
    init(endAt place: Int) { bits = UInt64(truncatingIfNeeded: place &<< 32 | place & 0x7F_FFFF | 0x80_0000) }
}

/// Finds the runs of Cairo's pixels.
struct RunFinder {
    private let starts: UnsafeMutablePointer<UInt32>

    /// The room that it needs for rows of `width` pixels.
    static func byteCount(forWidth width: Int) -> Int { (width + tacho_spare_pixels) * MemoryLayout<UInt64>.stride }

    init(workingIn room: UnsafeMutableRawPointer) { starts = room.assumingMemoryBound(to: UInt32.self) }

    /// Writes the runs of some pixels of one row, and an end after them. It scribbles on a few more.
    @inline(__always) func find(
        in pixels: UnsafePointer<UInt32>, count: Int, at place: Int, into runs: UnsafeMutablePointer<PixelRun>
    ) -> (count: Int, checksum: PartialChecksum) {
        let words = UnsafeMutableRawPointer(runs).assumingMemoryBound(to: UInt64.self)
        let found = tacho_find_runs(pixels, count, UInt32(truncatingIfNeeded: place), starts, words)
        runs[found.count] = PixelRun(endAt: place &+ 4 &* count)
        return (found.count, PartialChecksum(sum: found.sum, moment: found.moment))
    }
}
