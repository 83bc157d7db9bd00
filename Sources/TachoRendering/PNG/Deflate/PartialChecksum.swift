/// What some runs add to the Adler-32 checksum of a PNG's rows. They may be added and taken out in any order.
struct PartialChecksum: Sendable {
    private static let modulus: UInt64 = 65_521

    /// The sum of the bytes, and of each byte times its place. These hold 256 MB of rows.
    private var sum: UInt64 = 0
    private var moment: UInt64 = 0

    init() {}

    /// Of the runs from `runs` on, up to the one at the place `last`.
    @inline(never) init(of runs: UnsafePointer<PixelRun>, upTo last: Int) {
        var (sum, moment): (UInt64, UInt64) = (0, 0)
        var run = runs
        while run[0].place < last {
            let (start, end) = (run[0].bits &>> 32, run[1].bits &>> 32)
            // With the bytes 0, 2, 1 and 3 in lanes of 16 bits, a product adds them up in its top lane, by any weights.
            let lanes = (UInt64(run[0].color) | UInt64(run[0].color) &<< 24) & 0x00FF_00FF_00FF_00FF
            let (plain, weighted) = ((lanes &* 0x0001_0001_0001_0001) &>> 48, (lanes &* 0x0000_0002_0001_0003) &>> 48)
            let (pixels, meanPlace) = ((end &- start) &>> 2, (start &+ end) &>> 1 &- 2)
            sum &+= pixels &* plain
            moment &+= pixels &* (plain &* meanPlace &+ weighted)
            run += 1
        }
        (self.sum, self.moment) = (sum, moment)
    }

    static func += (total: inout PartialChecksum, part: PartialChecksum) {
        total.sum &+= part.sum
        total.moment &+= part.moment
    }

    static func -= (total: inout PartialChecksum, part: PartialChecksum) {
        total.sum &-= part.sum
        total.moment &-= part.moment
    }

    /// The checksum of `count` bytes, of which all that are not 0 have been added.
    func adler32(count: Int) -> UInt32 {
        let low = (1 + sum) % Self.modulus
        let high = (UInt64(count) % Self.modulus * low + Self.modulus - moment % Self.modulus) % Self.modulus
        return UInt32(high << 16 | low)
    }
}
