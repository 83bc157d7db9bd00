/// Packs bits into bytes from the lowest up, on a little-endian machine. It scribbles on the next eight bytes.
struct BitWriter {
    /// With the bits of an unfinished byte, so many fit in a word.
    private static let mostBits: Int = 56

    private let start: UnsafeMutableRawPointer
    private var next: UnsafeMutableRawPointer
    /// The bits of the unfinished byte.
    private var held: UInt64 = 0
    private var heldCount: UInt64 = 0

    var bitCount: Int { 8 &* (next - start) &+ Int(truncatingIfNeeded: heldCount) }
    /// The whole bytes.
    var bytes: [UInt8] { Array(UnsafeRawBufferPointer(start: start, count: next - start)) }

    init(at start: UnsafeMutableRawPointer) { (self.start, next) = (start, start) }

    /// `count` is at most ``mostBits``.
    @inline(__always) mutating func add(_ value: UInt64, count: UInt64) {
        held |= value &<< heldCount
        heldCount &+= count
        next.storeBytes(of: held, as: UInt64.self)
        next += Int(truncatingIfNeeded: heldCount &>> 3)
        held &>>= heldCount & ~7
        heldCount &= 7
    }

    /// Adds some of the bits at `source`, where eight more bytes may be read after them.
    @inline(__always) mutating func add(_ bits: Range<Int>, of source: UnsafeRawPointer) {
        var (byte, rest) = (source + bits.lowerBound &>> 3, bits.count)
        let shift = bits.lowerBound & 7
        while rest > Self.mostBits {
            add(byte.loadUnaligned(as: UInt64.self) &>> shift & (1 << Self.mostBits - 1), count: UInt64(Self.mostBits))
            byte += Self.mostBits / 8
            rest &-= Self.mostBits
        }
        add(byte.loadUnaligned(as: UInt64.self) &>> shift & (1 &<< rest &- 1), count: UInt64(truncatingIfNeeded: rest))
    }

    mutating func fillByte() { add(0, count: (8 - heldCount) % 8) }
}
