/// A finite number as decimal digits, so that rounding and scaling by ten add no binary noise.
struct DecimalNumber {
    private var isMinus: Bool
    /// The significant digits, with no zero at either end; none for zero.
    private(set) var digits: [UInt8] = []
    /// How many digits stand before the decimal mark: the number is 0.digits × 10^point.
    private(set) var point: Int = 0

    /// Keeps 15 digits, which is all that a `Double` holds without noise.
    init(_ value: Double) {
        isMinus = value < 0
        guard value.isFinite else { return }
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
    var decimals: Int { max(digits.count - point, 0) }
    var value: Double { Double("\(isMinus ? "-" : "")0.\(digits.map(String.init).joined())0e\(point)") ?? 0 }

    /// The number times 10^power.
    func shifted(by power: Int) -> DecimalNumber {
        var result = self
        if !digits.isEmpty { result.point += power }
        return result
    }

    func rounded(decimals: Int) -> DecimalNumber { rounded(significant: point + decimals) }

    /// Halves go away from zero.
    func rounded(significant count: Int) -> DecimalNumber {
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
