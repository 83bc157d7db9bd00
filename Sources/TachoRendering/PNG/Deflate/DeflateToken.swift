/// One or two bytes as they are, or a match: an order to copy bytes that came before. RFC 1951 defines its symbols.
///
/// Every token is two numbers to look up and some extra bits, so that writing one takes no branch.
struct DeflateToken {
    static let shortestMatch: Int = 3
    static let longestMatch: Int = 258
    /// A match reaches back no further than this many bytes.
    static let window: Int = 32_768
    /// The values of ``first`` and of ``second`` from here on are not bytes.
    static let byteCount: Int = 256
    static let distanceSymbolCount: Int = 30
    /// Bytes, the end of a block and lengths share one alphabet.
    static let lengthSymbolCount: Int = 286
    static let endOfBlock: Int = 256
    static let firstCount: Int = 512
    /// The ``second`` of a token that is one byte.
    static let nothing: Int = byteCount + distanceSymbolCount

    /// Nine bits for each of the two numbers, and above them what a distance has beyond its symbol.
    private let bits: UInt32

    /// A byte, or ``byteCount`` plus a match's length beyond the shortest.
    var first: Int { Int(bits & 511) }
    /// A byte, ``nothing``, or ``byteCount`` plus the symbol of a match's distance.
    var second: Int { Int(bits &>> 9 & 511) }

    init(byte: UInt32) { bits = byte | UInt32(Self.nothing) &<< 9 }

    /// The low two bytes of `bytes`, the lowest first.
    init(pair bytes: UInt32) { bits = bytes & 255 | (bytes & 0xFF00) &<< 1 }

    @inline(__always) init(length: Int, distance: Int) {
        let rest = distance &- 1
        let extraCount = Self.extraCount(of: rest, keeping: 2)
        let symbol = 2 &* extraCount &+ rest &>> extraCount
        let extra = rest & (1 &<< extraCount &- 1)
        bits = UInt32(
            truncatingIfNeeded: (Self.byteCount &+ length &- Self.shortestMatch) | (Self.byteCount &+ symbol) &<< 9
                | extra &<< 18)
    }

    /// The symbol for a ``first``, and the extra bits that follow it.
    static func symbol(ofFirst first: Int) -> (symbol: Int, extra: Int, extraCount: Int) {
        guard first >= byteCount else { return (first, 0, 0) }
        let rest = first - byteCount
        guard rest < longestMatch - shortestMatch else { return (lengthSymbolCount - 1, 0, 0) }
        let count = extraCount(of: rest, keeping: 3)
        return (endOfBlock + 1 + 4 * count + rest >> count, rest & (1 << count - 1), count)
    }

    /// How many extra bits follow the symbol of a distance.
    static func extraCount(ofDistance symbol: Int) -> Int { max(symbol / 2 - 1, 0) }

    /// A symbol tells the highest few bits of a number, and the others are extra.
    @inline(__always) private static func extraCount(of number: Int, keeping kept: Int) -> Int {
        Int.bitWidth &- kept &- (number | 1 &<< (kept &- 1)).leadingZeroBitCount
    }
}
