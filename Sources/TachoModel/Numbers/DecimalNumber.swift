/// A finite number as decimal digits, so that rounding and scaling by ten add no binary noise.
///
/// 0.025 has the significand 25, two digits and the point −1. 2,500 differs only in its point, which is 4.
package struct DecimalNumber {
    /// All that a `Double` holds without noise.
    private static let mostDigits: Int = 15
    /// Every power of ten that an `Int` holds.
    private static let powersOfTen: [Int] = (0..<18).reduce(into: [1]) { powers, index in
        powers.append(powers[index] * 10)
    }

    private let isMinus: Bool
    /// The significant digits as a whole number, with no zero at its end.
    package private(set) var significand: Int
    /// How many significant digits there are; none for zero.
    package private(set) var digitCount: Int = 0
    /// How many digits stand before the decimal mark: the number is 0.significand × 10^point.
    package private(set) var point: Int = 0

    /// The number `whole` × 10^power.
    private init(_ whole: Int, power: Int, isMinus: Bool) {
        self.isMinus = isMinus
        significand = whole
        guard whole > 0 else { return }
        digitCount = Self.powersOfTen.firstIndex { $0 > whole } ?? Self.powersOfTen.count
        point = digitCount + power
        while significand % 10 == 0 {
            significand /= 10
            digitCount -= 1
        }
    }

    /// Keeps 15 digits. A value that is not finite counts as zero.
    package init(_ value: Double) {
        let size = value.isFinite ? abs(value) : 0
        // Most readings were typed with a few decimals, and trying those is far quicker than printing the number.
        for decimals in 0...4 {
            let factor = Double(Self.powersOfTen[decimals])
            let whole = (size * factor).rounded()
            guard whole < 1e15, whole / factor == size else { continue }
            self.init(Int(whole), power: -decimals, isMinus: value < 0)
            return
        }
        // Swift prints the fewest digits that give the number back, like 0.30000000000000004 or 1.5e-09.
        let printed = size.description.utf8
        var whole = 0
        var power = Int(String(decoding: printed.drop { $0 != UInt8(ascii: "e") }.dropFirst(), as: UTF8.self)) ?? 0
        var isPastMark = false
        for byte in printed.prefix(while: { $0 != UInt8(ascii: "e") }) {
            guard byte != UInt8(ascii: ".") else {
                isPastMark = true
                continue
            }
            whole = whole * 10 + Int(byte - UInt8(ascii: "0"))
            if isPastMark { power -= 1 }
        }
        self = DecimalNumber(whole, power: power, isMinus: value < 0).rounded(significant: Self.mostDigits)
    }

    package var isNegative: Bool { isMinus && significand > 0 }
    /// The decimals that it takes to show every digit.
    package var decimals: Int { max(digitCount - point, 0) }
    package var value: Double {
        let whole = isMinus ? -significand : significand
        let power = point - digitCount
        // Up to 10^22 both operands are exact, so the one operation rounds correctly.
        guard abs(power) <= 22 else { return Double("\(whole)e\(power)") ?? 0 }
        return power < 0 ? Double(whole) / pow(10, Double(-power)) : Double(whole) * pow(10, Double(power))
    }

    /// The number times 10^power.
    package func shifted(by power: Int) -> DecimalNumber {
        var result = self
        if significand > 0 { result.point += power }
        return result
    }

    package func rounded(decimals: Int) -> DecimalNumber { rounded(significant: point + decimals) }

    /// Halves go away from zero.
    package func rounded(significant count: Int) -> DecimalNumber {
        guard count < digitCount else { return self }
        guard count >= 0 else { return DecimalNumber(0, power: 0, isMinus: isMinus) }
        let dropped = Self.powersOfTen[digitCount - count]
        return DecimalNumber((significand + dropped / 2) / dropped, power: point - count, isMinus: isMinus)
    }

    /// The digit at `index` places after the first, with zeros all around.
    package func digit(at index: Int) -> Character {
        guard (0..<digitCount).contains(index) else { return "0" }
        let digit = significand / Self.powersOfTen[digitCount - 1 - index] % 10
        return Character(Unicode.Scalar(UInt8(ascii: "0") + UInt8(digit)))
    }
}
