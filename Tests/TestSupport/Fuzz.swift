/// Seeded randomness for property tests. `TACHO_FUZZ` multiplies their number of inputs, and `TACHO_SEED` varies them.
package struct Fuzz: RandomNumberGenerator {
    package static let awkwardNumbers: [Double] = [
        .nan, .infinity, -.infinity, 1e308, -1e308, .leastNonzeroMagnitude, -1, 0, 1e-9, 1e19, 3e9, 1e5, 0.5,
    ]

    private static let environment: [String: String] = ProcessInfo.processInfo.environment
    private var state: UInt64

    package init(seed: Int) { state = UInt64(seed) &* 0x2545_F491_4F6C_DD1D }

    /// One generator for each input, so that a failure names the seed that repeats it.
    package static func inputs(_ count: Int) -> some Sequence<(seed: Int, fuzz: Fuzz)> {
        let first = environment["TACHO_SEED"].flatMap { Int($0) } ?? 0
        let factor = environment["TACHO_FUZZ"].flatMap { Int($0) } ?? 1
        return (first..<first + count * factor).lazy.map { ($0, Fuzz(seed: $0)) }
    }

    /// SplitMix64.
    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
        return second ^ second >> 31
    }

    package mutating func pick<Value>(_ choices: [Value]) -> Value {
        choices[Int.random(in: choices.indices, using: &self)]
    }
    package mutating func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
    package mutating func chance(_ share: Double) -> Bool { number(0...1) < share }

    /// A few cuts, copies, changed bytes and inserted `tokens`.
    package mutating func mutate(_ text: String, tokens: [String]) -> [UInt8] {
        var bytes = Array(text.utf8)
        for _ in 0...pick([0, 0, 0, 1, 2, 5]) {
            let start = Int.random(in: 0...bytes.count, using: &self)
            let range = start..<min(start + pick([0, 1, 1, 3, 12]), bytes.count)
            switch pick([0, 1, 2, 3, 3, 4, 4]) {
            case 0: bytes.removeSubrange(range)
            case 1: bytes.insert(contentsOf: bytes[range], at: start)
            case 2: bytes.replaceSubrange(range, with: [UInt8.random(in: 0...255, using: &self)])
            case 3: bytes.replaceSubrange(range, with: pick(tokens).utf8)
            default:
                // A whole number is swapped, which keeps the syntax and so reaches further in.
                guard let first = bytes[start...].firstIndex(where: { (48...57).contains($0) }) else { continue }
                let end = bytes[first...].firstIndex { !(46...57).contains($0) } ?? bytes.count
                bytes.replaceSubrange(first..<end, with: String(pick(Self.awkwardNumbers)).utf8)
            }
        }
        return bytes
    }
}
