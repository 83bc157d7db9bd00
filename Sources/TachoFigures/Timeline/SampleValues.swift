import CVectors

/// The values of some cells of one series, which may be ``Sample/noData`` or ``Sample/blank``.
///
/// For as long as they allow it, they are held as *units* of their last decimal, so that `20.1, 20.45` is `2010, 2045`.
/// A number thus gets from its digits to its ``Packing`` without a division.
package struct SampleValues: Sendable {
    package static var mostDecimals: Int { 6 }
    /// The units that stand for the two kinds of missing reading.
    static var noData: Int32 { blank + 1 }
    static var blank: Int32 { tacho_blank_units }

    /// Nil once they are held as ``numbers``, and not as ``units``.
    private(set) var decimals: Int? = 0
    private(set) var units: [Int32] = []
    private(set) var numbers: [Double] = []

    init() {}

    package init(units: [Int32], decimals: Int) {
        self.units = units
        self.decimals = decimals
    }

    package init(numbers: [Double]) {
        self.numbers = numbers
        decimals = nil
    }

    var count: Int { units.count + numbers.count }

    var blankCount: Int { units.count { $0 == Self.blank } + numbers.count { $0 == Sample.blank } }

    package subscript(index: Int) -> Double {
        guard let decimals else { return numbers[index] }
        let unit = units[index]
        return unit < Self.blank
            ? Double(unit) / .powerOfTen(decimals) : unit == Self.blank ? Sample.blank : Sample.noData
    }

    /// Nil if `value` has more decimals, or is too large.
    @inline(__always)
    package static func units(of value: Double, decimals: Int) -> Int32? {
        guard value.isFinite else { return value.isNaN ? noData : blank }
        let scale = Double.powerOfTen(decimals)
        let whole = (value * scale).nearestWhole
        return abs(whole) < Double(blank) && whole / scale == value ? Int32(whole) : nil
    }

    @inline(__always)
    mutating func append(_ value: Double) {
        while let decimals {
            if let unit = Self.units(of: value, decimals: decimals) { return units.append(unit) }
            addDecimal()
        }
        numbers.append(value)
    }

    mutating func append(_ rows: Range<Int>, of other: SampleValues) {
        while let decimals, decimals < other.decimals ?? 0 { addDecimal() }
        if decimals != other.decimals {
            for row in rows { append(other[row]) }
        } else if decimals == nil {
            numbers += other.numbers[rows]
        } else {
            units += other.units[rows]
        }
    }

    /// Puts no data in place of each `number`.
    mutating func drop(_ number: Double) {
        for index in numbers.indices where numbers[index] == number { numbers[index] = Sample.noData }
        guard let unit = decimals.flatMap({ Self.units(of: number, decimals: $0) }) else { return }
        for index in units.indices where units[index] == unit { units[index] = Self.noData }
    }

    mutating func removeAll() {
        units.removeAll(keepingCapacity: true)
        numbers.removeAll(keepingCapacity: true)
        decimals = 0
    }

    /// Makes the units a tenth as large, or else gives them up.
    private mutating func addDecimal() {
        guard let decimals, decimals < Self.mostDecimals,
            units.allSatisfy({ $0 >= Self.blank || abs($0) < Self.blank / 10 })
        else {
            for index in units.indices { numbers.append(self[index]) }
            units.removeAll(keepingCapacity: true)
            self.decimals = nil
            return
        }
        for index in units.indices where units[index] < Self.blank { units[index] *= 10 }
        self.decimals = decimals + 1
    }
}

extension Double {
    /// Adding this to a number below 2⁵¹ rounds it, and leaves the whole number in the sum's lowest bits.
    static var rounder: Double { 0x1.8p52 }

    /// Several times as fast as `rounded()` is without SSE 4.
    var nearestWhole: Double { self + .rounder - .rounder }

    /// `exponent` is at most ``SampleValues/mostDecimals``.
    @inline(__always)
    static func powerOfTen(_ exponent: Int) -> Double {
        switch exponent {
        case 0: 1
        case 1: 10
        case 2: 100
        case 3: 1e3
        case 4: 1e4
        case 5: 1e5
        default: 1e6
        }
    }
}
