/// A finite number as decimal digits, so that rounding and scaling by ten add no binary noise.
package struct DecimalNumber {
    private var isMinus: Bool
    /// The significant digits, with no zero at either end; none for zero.
    package private(set) var digits: [UInt8] = []
    /// How many digits stand before the decimal mark: the number is 0.digits × 10^point.
    package private(set) var point: Int = 0

    /// Keeps 15 digits, which is all that a `Double` holds without noise.
    package init(_ value: Double) {
        isMinus = value < 0
        guard value.isFinite else { return }
        if abs(value) < 1e15, var whole = Int(exactly: abs(value)) {
            while whole > 0 {
                if whole % 10 != 0 || !digits.isEmpty { digits.insert(UInt8(whole % 10), at: 0) }
                (whole, point) = (whole / 10, point + 1)
            }
            return
        }
        let parts = abs(value).description.utf8.split(separator: UInt8(ascii: "e"))
        var isPastMark = false
        for byte in parts[0] {
            if byte == UInt8(ascii: ".") {
                isPastMark = true
            } else if byte == UInt8(ascii: "0"), digits.isEmpty {
                if isPastMark { point -= 1 }
            } else {
                digits.append(byte - UInt8(ascii: "0"))
                if !isPastMark { point += 1 }
            }
        }
        if parts.count > 1 { point += Int(String(decoding: parts[1], as: UTF8.self)) ?? 0 }
        self = rounded(significant: 15)
    }

    var isNegative: Bool { isMinus && !digits.isEmpty }
    /// The decimals that it takes to show every digit.
    package var decimals: Int { max(digits.count - point, 0) }
    package var value: Double {
        let whole = digits.reduce(0) { $0 * 10 + Int($1) } * (isMinus ? -1 : 1)
        let power = point - digits.count
        // Up to 10^22 both operands are exact, so the one operation rounds correctly.
        guard abs(power) <= 22 else { return Double("\(whole)e\(power)") ?? 0 }
        return power < 0 ? Double(whole) / pow(10, Double(-power)) : Double(whole) * pow(10, Double(power))
    }

    /// The number times 10^power.
    func shifted(by power: Int) -> DecimalNumber {
        var result = self
        if !digits.isEmpty { result.point += power }
        return result
    }

    package func rounded(decimals: Int) -> DecimalNumber { rounded(significant: point + decimals) }

    /// Halves go away from zero.
    package func rounded(significant count: Int) -> DecimalNumber {
        var result = self
        if count < digits.count {
            result.digits.removeLast(digits.count - max(count, 0))
            if count >= 0, digits[count] >= 5 {
                while result.digits.last == 9 { result.digits.removeLast() }
                if result.digits.isEmpty { result.point += 1 }
                result.digits.append((result.digits.popLast() ?? 0) + 1)
            }
        }
        while result.digits.last == 0 { result.digits.removeLast() }
        if result.digits.isEmpty { result.point = 0 }
        return result
    }

    /// The digit at `index` places after the first, with zeros all around.
    func digit(at index: Int) -> Character {
        Character(Unicode.Scalar(48 + (digits.indices.contains(index) ? digits[index] : 0)))
    }
}
