import CVectors

/// Packs bits into bytes from the lowest up, on a little-endian machine. It scribbles on the next eight bytes.
struct BitWriter {
    /// With the bits of an unfinished byte, so many fit in a word.
    private static let mostBits: Int = 56

    private let start: UnsafeMutablePointer<UInt8>
    var state: tacho_bits

    var bitCount: Int { 8 &* (state.next - start) &+ Int(truncatingIfNeeded: state.held_count) }
    /// The whole bytes.
    var bytes: [UInt8] { Array(UnsafeBufferPointer(start: start, count: state.next - start)) }

    init(at memory: UnsafeMutableRawPointer) {
        start = memory.assumingMemoryBound(to: UInt8.self)
        state = tacho_bits(next: start, held: 0, held_count: 0)
    }

    /// `count` is at most ``mostBits``.
    @inline(__always) mutating func add(_ value: UInt64, count: UInt64) {
        let (held, total, next) = (
            state.held | value &<< state.held_count, state.held_count &+ count, state.next.unsafelyUnwrapped
        )
        UnsafeMutableRawPointer(next).storeBytes(of: held, as: UInt64.self)
        state = tacho_bits(
            next: next + Int(truncatingIfNeeded: total &>> 3), held: held &>> (total & ~7), held_count: total & 7)
    }

    /// Adds some of the bits at `source`, where eight more bytes may be read after them.
    @inline(__always) mutating func add(_ bits: Range<Int>, of source: UnsafeRawPointer) {
        var (byte, rest) = (source + bits.lowerBound &>> 3, bits.count)
        let shift = bits.lowerBound & 7
        // A copy stays in registers.
        var own = self
        while rest > Self.mostBits {
            own.add(
                byte.loadUnaligned(as: UInt64.self) &>> shift & (1 << Self.mostBits - 1), count: UInt64(Self.mostBits))
            byte += Self.mostBits / 8
            rest &-= Self.mostBits
        }
        own.add(
            byte.loadUnaligned(as: UInt64.self) &>> shift & (1 &<< rest &- 1), count: UInt64(truncatingIfNeeded: rest))
        self = own
    }

    mutating func fillByte() { add(0, count: (8 - state.held_count) % 8) }
}
