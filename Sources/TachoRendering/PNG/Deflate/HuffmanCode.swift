/// The shortest codes for symbols that come so often, in the order and with the limit that deflate asks for.
struct HuffmanCode: Sendable {
    /// For each symbol; 0 for one that never comes.
    let lengths: [UInt8]
    /// For each symbol, with the bit that is written first as the lowest.
    private(set) var codes: [UInt32]

    init(counts: [Int32], longest: Int) {
        var weights = counts.map(Int.init)
        // Readers refuse a code with fewer than two symbols.
        for spare in 0..<2 where weights.count(where: { $0 > 0 }) < 2 { weights[spare] = max(weights[spare], 1) }
        var lengths = Self.depths(of: weights)
        // Making rare symbols less rare flattens the tree, and costs next to nothing.
        var least = 1
        while lengths.contains(where: { $0 > longest }) {
            least *= 4
            lengths = Self.depths(of: weights.map { $0 == 0 ? 0 : max($0, least) })
        }
        self.lengths = lengths

        var next = [UInt32](repeating: 0, count: longest + 2)
        for length in lengths where length > 0 { next[Int(length) + 1] += 1 }
        for length in 1...longest { next[length] = (next[length - 1] + next[length]) << 1 }
        codes = lengths.map { length in
            defer { next[Int(length)] += 1 }
            return Self.reversed(next[Int(length)]) >> (16 - length)
        }
    }

    func write(_ symbol: Int, to bits: inout BitWriter) {
        bits.add(UInt64(codes[symbol]), count: UInt64(lengths[symbol]))
    }

    /// Huffman's method, with the leaves in one sorted queue and the joined nodes, which come sorted, in another.
    private static func depths(of weights: [Int]) -> [UInt8] {
        let symbolBits = 9
        let leaves = weights.indices.compactMap { weights[$0] > 0 ? weights[$0] << symbolBits | $0 : nil }.sorted()
        var nodes = leaves.map { $0 >> symbolBits } + repeatElement(Int.max, count: leaves.count)
        var parents = [Int](repeating: 0, count: nodes.count)
        var (leaf, joined) = (0, leaves.count)
        let root = 2 * leaves.count - 2
        for parent in leaves.count...root {
            var weight = 0
            for _ in 0..<2 {
                let isLeaf = leaf < leaves.count && nodes[leaf] <= nodes[joined]
                let child = isLeaf ? leaf : joined
                if isLeaf { leaf += 1 } else { joined += 1 }
                parents[child] = parent
                weight += nodes[child]
            }
            nodes[parent] = weight
        }
        var depths = [UInt8](repeating: 0, count: nodes.count)
        for node in (0..<root).reversed() { depths[node] = depths[parents[node]] + 1 }
        var result = [UInt8](repeating: 0, count: weights.count)
        for (node, leaf) in leaves.enumerated() { result[leaf & (1 << symbolBits - 1)] = depths[node] }
        return result
    }

    /// The low 16 bits, backwards.
    private static func reversed(_ code: UInt32) -> UInt32 {
        var bits = code
        bits = (bits & 0x5555) << 1 | (bits >> 1) & 0x5555
        bits = (bits & 0x3333) << 2 | (bits >> 2) & 0x3333
        bits = (bits & 0x0F0F) << 4 | (bits >> 4) & 0x0F0F
        return (bits & 0xFF) << 8 | bits >> 8
    }
}
