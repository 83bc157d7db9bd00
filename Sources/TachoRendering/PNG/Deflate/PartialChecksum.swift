/// What some runs add to the Adler-32 checksum of a PNG's rows. They may be added and taken out in any order.
struct PartialChecksum: Sendable {
    private static let modulus: UInt64 = 65_521

    /// The sum of the bytes, and of each byte times its place. These hold 256 MB of rows.
    var sum: UInt64 = 0
    var moment: UInt64 = 0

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
