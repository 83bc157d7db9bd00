/// A number at the start of a cell as a machine writes it: a sign, digits, one mark, and an exponent.
struct PlainNumber {
    /// With its mark read as the decimal one.
    private(set) var value: Double = 0
    private(set) var mark: DecimalMark?
    /// The digits after the mark.
    private(set) var decimals: Int = 0
    /// Whether the mark could as well part thousands, as in `1,234`.
    private(set) var couldBeGrouped: Bool = false
    /// How many bytes it takes.
    private(set) var length: Int = 0

    @inline(__always)
    init?(_ text: Bytes) {
        guard !text.isEmpty else { return nil }
        let start = text[0] == .minus || text[0] == .plus ? 1 : 0
        var index = start
        var digits: UInt64 = 0
        Self.takeDigits(text, at: &index, into: &digits)
        let whole = index &- start
        var scale = 1.0
        if index < text.count, text[index] == .point || text[index] == .comma {
            mark = text[index] == .point ? .point : .comma
            index &+= 1
            while index < text.count, text[index].isDigit {
                digits = digits &* 10 &+ UInt64(text[index].digit)
                scale *= 10
                decimals &+= 1
                index &+= 1
            }
            couldBeGrouped = decimals == 3 && whole >= 1 && whole <= 3 && text[start].digit != 0
        }
        guard whole &+ decimals > 0 else { return nil }
        length = index
        // Up to 15 digits, both sides of the division are exact, so its result is the nearest double.
        if whole &+ decimals <= 15, index == text.count || text[index] | 0x20 != UInt8(ascii: "e") {
            let size = Double(Int64(truncatingIfNeeded: digits)) / scale
            value = text[0] == .minus ? -size : size
        } else {
            guard let exact = Self.readExactly(text, digitsEnd: index, mark: mark) else { return nil }
            value = exact.value
            length = exact.length
            if length > index { couldBeGrouped = false }
        }
    }

    /// Nil unless the number is all of `text`.
    @inline(__always)
    init?(whole text: Bytes) {
        self.init(text)
        guard length == text.count else { return nil }
    }

    @inline(__always)
    private static func takeDigits(_ text: Bytes, at index: inout Int, into digits: inout UInt64) {
        while index < text.count, text[index].isDigit {
            digits = digits &* 10 &+ UInt64(text[index].digit)
            index &+= 1
        }
    }

    private static func readExactly(_ text: Bytes, digitsEnd: Int, mark: DecimalMark?) -> (value: Double, length: Int)?
    {
        var length = digitsEnd
        var end = length + 1
        if end < text.count, text[length] | 0x20 == UInt8(ascii: "e") {
            if text[end] == .minus || text[end] == .plus { end += 1 }
            while end < text.count, text[end].isDigit { end += 1 }
            if text[end - 1].isDigit { length = end }
        }
        let written = Bytes(rebasing: text[..<length])
        let plain =
            mark == .comma ? String(decoding: written.map { $0 == .comma ? .point : $0 }, as: UTF8.self) : written.text
        return Double(plain).flatMap { $0.isFinite ? ($0, length) : nil }
    }
}
