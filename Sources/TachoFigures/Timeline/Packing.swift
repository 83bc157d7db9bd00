/// How a column of numbers is stored without loss in few bytes.
///
/// A sensor writes a few decimals over a small range, so `20.1, 20.4, 19.8` is stored as the bytes `3, 6, 0`: tenths
/// above 19.8. Numbers that do not come back exactly from such a form keep their eight bytes.
struct Packing: Sendable {
    private static let scales: [Double] = [1, 10, 100, 1e3, 1e4, 1e5, 1e6]
    /// Adding this and taking it away again rounds a number, several times as fast as `rounded()` does without SSE 4.
    private static var rounder: Double { 0x1.8p52 }

    /// The most decimals that any of the numbers has; nil if they are stored whole.
    private(set) var decimals: Int?
    /// The bytes for each number.
    private(set) var width: Int = 8
    /// The lowest number, in units of its last decimal.
    private var base: Double = 0

    /// Appends one `field` of the `samples` to `bytes`. Every number in that field is in `range`.
    @inline(__always)
    init(_ samples: [Sample], field: (Sample) -> Double, in range: ClosedRange<Double>, into bytes: inout [UInt8]) {
        for (decimals, scale) in Self.scales.enumerated() {
            guard max(-range.lowerBound, range.upperBound) * scale < 0x1p51 else { break }
            base = (range.lowerBound * scale).rounded()
            // The two highest codes stand for the two kinds of missing reading.
            let highestCode = (range.upperBound * scale).rounded() - base + 2
            guard highestCode < 0x1p32 else { break }
            width = highestCode < 0x1p8 ? 1 : highestCode < 0x1p16 ? 2 : 4
            let isExact =
                switch width {
                case 1: append(samples, field, as: UInt8.self, scale: scale, to: &bytes)
                case 2: append(samples, field, as: UInt16.self, scale: scale, to: &bytes)
                default: append(samples, field, as: UInt32.self, scale: scale, to: &bytes)
                }
            if isExact {
                self.decimals = decimals
                return
            }
        }
        width = 8
        samples.map(field).withUnsafeBytes { bytes += $0 }
    }

    /// Appends nothing, and returns false, unless every number is a whole multiple of 1 / `scale`.
    @inline(__always)
    private func append<Code: FixedWidthInteger & BitwiseCopyable>(
        _ samples: [Sample], _ field: (Sample) -> Double, as _: Code.Type, scale: Double, to bytes: inout [UInt8]
    ) -> Bool {
        withUnsafeTemporaryAllocation(of: Code.self, capacity: samples.count) { codes in
            for index in samples.indices {
                let number = field(samples[index])
                let whole = number * scale + Self.rounder - Self.rounder
                if number.isFinite {
                    guard whole / scale == number else { return false }
                    codes[index] = Code(truncatingIfNeeded: (whole - base + Self.rounder).bitPattern)
                } else {
                    codes[index] = number.isNaN ? .max : .max - 1
                }
            }
            bytes += UnsafeRawBufferPointer(codes)
            return true
        }
    }

    /// Hands each of the first `count` numbers in `bytes` to `body`, with its index.
    @inline(__always)
    func unpack(_ bytes: UnsafeRawBufferPointer, count: Int, _ body: (Int, Double) -> Void) {
        switch width {
        case 1: unpack(bytes, as: UInt8.self, count: count, body)
        case 2: unpack(bytes, as: UInt16.self, count: count, body)
        case 4: unpack(bytes, as: UInt32.self, count: count, body)
        default:
            for index in 0..<count { body(index, bytes.loadUnaligned(fromByteOffset: index &* 8, as: Double.self)) }
        }
    }

    @inline(__always)
    private func unpack<Code: FixedWidthInteger & BitwiseCopyable>(
        _ bytes: UnsafeRawBufferPointer, as _: Code.Type, count: Int, _ body: (Int, Double) -> Void
    ) {
        let scale = Self.scales[decimals ?? 0]
        for index in 0..<count {
            let code = bytes.loadUnaligned(fromByteOffset: index &* MemoryLayout<Code>.size, as: Code.self)
            let missing = code == Code.max ? Sample.noData : Sample.blank
            body(index, code < Code.max - 1 ? (Double(Int64(truncatingIfNeeded: code)) + base) / scale : missing)
        }
    }
}
