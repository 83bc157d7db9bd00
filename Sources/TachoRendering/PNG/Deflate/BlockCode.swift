/// The codes in which one block of a deflate stream writes its tokens.
struct BlockCode: Sendable {
    private static let longestCode: Int = 15
    /// The header lists the codes' lengths in a code of its own, whose lengths it gives in this order.
    private static let headerOrder: [Int] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
    private static let longestHeaderCode: Int = 7

    /// The bits for one number of a token.
    private struct Code {
        let bits: UInt64
        /// Two to the power of their number. Most processors multiply more quickly than they shift by a variable.
        let factor: UInt64
        /// With the extra bits that follow from the token.
        let count: UInt64
    }

    private let lengths, distances: HuffmanCode
    /// By ``DeflateToken/first``, and after those by ``DeflateToken/second``.
    private var codes: [Code] = []

    /// The most bytes that a block of so many tokens takes.
    static func capacity(forTokens count: Int) -> Int { 6 * count + 1024 }

    init(counts: SymbolCounts) {
        lengths = HuffmanCode(counts: counts.lengths, longest: Self.longestCode)
        distances = HuffmanCode(counts: counts.distances, longest: Self.longestCode)
        codes.reserveCapacity(DeflateToken.firstCount + DeflateToken.nothing + 1)
        for first in 0..<DeflateToken.firstCount {
            let (symbol, extra, extraCount) = DeflateToken.symbol(ofFirst: first)
            let length = UInt64(lengths.lengths[symbol])
            let count = length + UInt64(extraCount)
            codes.append(
                Code(bits: UInt64(lengths.codes[symbol]) | UInt64(extra) &<< length, factor: 1 &<< count, count: count))
        }
        codes += codes[..<DeflateToken.byteCount].map { $0 }
        for symbol in 0..<DeflateToken.distanceSymbolCount {
            let length = UInt64(distances.lengths[symbol])
            let count = length + UInt64(DeflateToken.extraCount(ofDistance: symbol))
            codes.append(Code(bits: UInt64(distances.codes[symbol]), factor: 1 &<< length, count: count))
        }
        codes.append(Code(bits: 0, factor: 1, count: 0))
    }

    /// How many bits the symbols take, without the extra bits that follow them.
    func bitCount(of counts: SymbolCounts) -> Int {
        zip(counts.lengths + counts.distances, lengths.lengths + distances.lengths).reduce(0) {
            $0 + Int($1.0) * Int($1.1)
        }
    }

    @inline(__always) func write(_ tokens: UnsafeBufferPointer<DeflateToken>, to bits: inout BitWriter) {
        codes.withUnsafeBufferPointer { codes in
            for token in tokens {
                let (first, second) = (codes[token.first], codes[DeflateToken.firstCount &+ token.second])
                let rest = second.bits &+ second.factor &* token.extraBits
                bits.add(first.bits &+ first.factor &* rest, count: first.count &+ second.count)
            }
        }
    }

    /// Ends the block on a whole byte, so that any other can follow it.
    func writeEnd(to bits: inout BitWriter) {
        lengths.write(DeflateToken.endOfBlock, to: &bits)
        // An empty stored block brings the stream to a whole byte.
        bits.add(0, count: 3)
        bits.fillByte()
        bits.add(0xFFFF_0000, count: 32)
    }

    /// Begins a block that is not the last.
    func writeHeader(to bits: inout BitWriter) {
        let steps = Self.steps(listing: lengths.lengths + distances.lengths)
        var counts = [Int32](repeating: 0, count: Self.headerOrder.count)
        for step in steps { counts[step.symbol] += 1 }
        let code = HuffmanCode(counts: counts, longest: Self.longestHeaderCode)
        // The block's type, and then the size of each alphabet beyond the least that it may have.
        bits.add(0b100, count: 3)
        bits.add(UInt64(DeflateToken.lengthSymbolCount - 257), count: 5)
        bits.add(UInt64(DeflateToken.distanceSymbolCount - 1), count: 5)
        bits.add(UInt64(Self.headerOrder.count - 4), count: 4)
        for symbol in Self.headerOrder { bits.add(UInt64(code.lengths[symbol]), count: 3) }
        for step in steps {
            code.write(step.symbol, to: &bits)
            bits.add(UInt64(step.extra), count: step.extraCount)
        }
    }

    /// Symbols to 15 are a length, 16 repeats the last one 3 to 6 times, and 18 stands for 11 to 138 zeros.
    private static func steps(listing lengths: [UInt8]) -> [(symbol: Int, extra: Int, extraCount: UInt64)] {
        var steps: [(symbol: Int, extra: Int, extraCount: UInt64)] = []
        steps.reserveCapacity(lengths.count)
        var index = 0
        while index < lengths.count {
            let length = lengths[index]
            let equal = (lengths[index...].firstIndex { $0 != length } ?? lengths.count) - index
            if length == 0, equal >= 11 {
                steps.append((18, min(equal, 138) - 11, 7))
                index += min(equal, 138)
            } else if index > 0, lengths[index - 1] == length, equal >= 3 {
                steps.append((16, min(equal, 6) - 3, 2))
                index += min(equal, 6)
            } else {
                steps.append((Int(length), 0, 0))
                index += 1
            }
        }
        return steps
    }
}
