import CVectors

/// How a column of numbers is stored without loss in few bytes.
///
/// A sensor writes a few decimals over a small range, so `20.1, 20.4, 19.8` is stored as the *codes* `3, 6, 0`: tenths
/// above 19.8. The two highest codes stand for the two kinds of missing reading. Numbers that do not come back exactly
/// from such a form keep their eight bytes.
struct Packing: Sendable {
    typealias Code = FixedWidthInteger & UnsignedInteger & BitwiseCopyable

    /// The most decimals that any of the numbers has; nil if they are stored whole.
    private(set) var decimals: Int?
    /// The bytes for each number.
    private(set) var width: Int = 8
    /// The lowest number, in units of its last decimal.
    private(set) var base: Double = 0

    var scale: Double { .powerOfTen(decimals ?? 0) }

    /// Writes the `readings` to `bytes`, which are empty.
    init(_ readings: SampleValues, into bytes: inout [UInt8]) {
        guard var decimals = readings.decimals else {
            self.init(readings.numbers, into: &bytes)
            return
        }
        var units = readings.units
        // A last decimal that is always 0 does not count.
        while decimals > 0, units.allSatisfy({ $0 % 10 == 0 || $0 >= SampleValues.blank }) {
            units = units.map { $0 < SampleValues.blank ? $0 / 10 : $0 }
            decimals -= 1
        }
        self.init(units: units, decimals: decimals, into: &bytes)
    }

    private init(units: [Int32], decimals: Int, into bytes: inout [UInt8]) {
        let range = tacho_range_of_units(units, units.count)
        self.decimals = decimals
        base = range.lowest <= range.highest ? Double(range.lowest) : 0
        width = Self.width(for: Double(range.highest) - base) ?? 4
        bytes = [UInt8](unsafeUninitializedCapacity: units.count * width) { [width] codes, count in
            tacho_encode_units(units, units.count, range.lowest, width, codes.baseAddress)
            count = units.count * width
        }
    }

    /// Appends the `numbers` to `bytes`.
    init(_ numbers: [Double], into bytes: inout [UInt8]) {
        var (lowest, highest) = (Double.infinity, -Double.infinity)
        for number in numbers where number.isFinite {
            lowest = number < lowest ? number : lowest
            highest = number > highest ? number : highest
        }
        if lowest > highest { (lowest, highest) = (0, 0) }
        for decimals in 0...SampleValues.mostDecimals {
            let scale = Double.powerOfTen(decimals)
            base = (lowest * scale).rounded()
            guard max(-lowest, highest) * scale < 0x1p51,
                let width = Self.width(for: (highest * scale).rounded() - base)
            else { break }
            let isExact =
                switch width {
                case 1: append(numbers, as: UInt8.self, scale: scale, to: &bytes)
                case 2: append(numbers, as: UInt16.self, scale: scale, to: &bytes)
                default: append(numbers, as: UInt32.self, scale: scale, to: &bytes)
                }
            if isExact {
                (self.decimals, self.width) = (decimals, width)
                return
            }
        }
        numbers.withUnsafeBytes { bytes += $0 }
    }

    /// The fewest bytes that hold the codes of the readings up to `highest`, and those of the missing ones.
    private static func width(for highest: Double) -> Int? {
        highest + 2 < 0x1p8 ? 1 : highest + 2 < 0x1p16 ? 2 : highest + 2 < 0x1p32 ? 4 : nil
    }

    /// Appends nothing, and returns false, unless every number is a whole multiple of 1 / `scale`.
    @inline(__always)
    private func append<Narrow: Code>(_ numbers: [Double], as _: Narrow.Type, scale: Double, to bytes: inout [UInt8])
        -> Bool
    {
        withUnsafeTemporaryAllocation(of: Narrow.self, capacity: numbers.count) { codes in
            for index in numbers.indices {
                let number = numbers[index]
                let whole = (number * scale).nearestWhole
                if number.isFinite {
                    guard whole / scale == number else { return false }
                    codes[index] = Narrow(truncatingIfNeeded: (whole - base + .rounder).bitPattern)
                } else {
                    codes[index] = number.isNaN ? .max : .max - 1
                }
            }
            bytes += UnsafeRawBufferPointer(codes)
            return true
        }
    }
}
