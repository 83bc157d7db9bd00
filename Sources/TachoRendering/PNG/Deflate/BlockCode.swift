import CVectors

/// The codes in which one block of a deflate stream writes its tokens.
struct BlockCode: Sendable {
    private static let longestCode: Int = 15
    /// The header lists the codes' lengths in a code of its own, whose lengths it gives in this order.
    private static let headerOrder: [Int] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
    private static let longestHeaderCode: Int = 7

    private let lengths, distances: HuffmanCode
    /// By ``DeflateToken/first``, and after those by ``DeflateToken/second``.
    private var codes: [tacho_code] = []

    /// The most bytes that a block of so many tokens takes.
    static func capacity(forTokens count: Int) -> Int { 6 * count + 1024 }

    init(counts: SymbolCounts) {
        lengths = HuffmanCode(counts: counts.lengths, longest: Self.longestCode)
        distances = HuffmanCode(counts: counts.distances, longest: Self.longestCode)
        codes.reserveCapacity(DeflateToken.firstCount + DeflateToken.nothing + 1)
        for first in 0..<DeflateToken.firstCount {
            let (symbol, extra, extraCount) = DeflateToken.symbol(ofFirst: first)
            let length = UInt16(lengths.lengths[symbol])
            let bits = lengths.codes[symbol] | UInt32(extra) &<< length
            codes.append(tacho_code(bits: bits, length: length, count: length + UInt16(extraCount)))
        }
        codes += Array(codes[..<DeflateToken.byteCount])
        for symbol in 0..<DeflateToken.distanceSymbolCount {
            let length = UInt16(distances.lengths[symbol])
            let count = length + UInt16(DeflateToken.extraCount(ofDistance: symbol))
            codes.append(tacho_code(bits: distances.codes[symbol], length: length, count: count))
        }
        codes.append(tacho_code())
    }

    /// How many bits the symbols take, without the extra bits that follow them.
    func bitCount(of counts: SymbolCounts) -> Int {
        zip(counts.lengths + counts.distances, lengths.lengths + distances.lengths).reduce(0) {
            $0 + Int($1.0) * Int($1.1)
        }
    }

    @inline(__always) func write(_ tokens: UnsafeBufferPointer<DeflateToken>, to bits: inout BitWriter) {
        codes.withUnsafeBufferPointer { codes in
            let words = UnsafeRawPointer(tokens.baseAddress)?.assumingMemoryBound(to: UInt32.self)
            let seconds = codes.baseAddress?.advanced(by: DeflateToken.firstCount)
            tacho_write_tokens(words, tokens.count, codes.baseAddress, seconds, &bits.state)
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
