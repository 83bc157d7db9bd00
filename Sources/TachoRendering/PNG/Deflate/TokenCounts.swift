import Foundation

/// How often each part of a token comes, which decides the codes that the tokens are written in.
struct TokenCounts: Sendable {
    /// By ``DeflateToken/first``, and after those by ``DeflateToken/second``.
    private var tally: [Int32] = Array(repeating: 0, count: DeflateToken.firstCount + DeflateToken.nothing + 1)

    init(of tokens: UnsafeBufferPointer<DeflateToken>) { add(tokens) }

    mutating func add(_ tokens: UnsafeBufferPointer<DeflateToken>) {
        tally.withUnsafeMutableBufferPointer { tally in
            for token in tokens {
                tally[token.first] &+= 1
                tally[DeflateToken.firstCount &+ token.second] &+= 1
            }
        }
    }

    /// For one block.
    var symbols: SymbolCounts {
        var lengths = [Int32](repeating: 0, count: DeflateToken.lengthSymbolCount)
        for first in 0..<DeflateToken.firstCount { lengths[DeflateToken.symbol(ofFirst: first).symbol] += tally[first] }
        for byte in 0..<DeflateToken.byteCount { lengths[byte] += tally[DeflateToken.firstCount + byte] }
        lengths[DeflateToken.endOfBlock] = 1
        return SymbolCounts(lengths: lengths, distances: tally.dropLast().suffix(DeflateToken.distanceSymbolCount))
    }
}

/// How often each symbol of deflate's two alphabets comes. Bytes are in the alphabet of the lengths.
struct SymbolCounts {
    /// Once evened, no symbol is more than this many times as rare as the average one.
    private static let rarest: Int = 16

    let lengths, distances: [Int32]

    /// The same, but with no symbol so rare that other tokens could not be written in the same codes.
    var evened: SymbolCounts {
        func evened(_ counts: [Int32]) -> [Int32] {
            let least = counts.reduce(0, +) / Int32(Self.rarest * counts.count) + 1
            return counts.map { $0 + least }
        }
        return SymbolCounts(lengths: evened(lengths), distances: evened(distances))
    }

    /// The entropy. No codes take fewer bits, and the best take barely more.
    var leastBitCount: Double {
        [lengths, distances].reduce(0) { bits, counts in
            let total = Float(counts.reduce(0, +))
            return counts.reduce(bits) { $1 == 0 ? $0 : $0 + Double(Float($1) * log2(total / Float($1))) }
        }
    }
}
