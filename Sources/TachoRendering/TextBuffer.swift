/// The bytes of a text format, with numbers as short as they can be.
struct TextBuffer {
    private(set) var bytes: [UInt8] = []

    var string: String { String(decoding: bytes, as: UTF8.self) }

    mutating func add(_ text: StaticString) {
        bytes.append(contentsOf: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    mutating func add(text: String) { bytes.append(contentsOf: text.utf8) }
    mutating func add(byte: UInt8) { bytes.append(byte) }
    mutating func add(bytes others: some Sequence<UInt8>) { bytes.append(contentsOf: others) }
    mutating func add(_ number: Double, decimals: Int) {
        add(units: Self.units(number, decimals: decimals), decimals: decimals)
    }

    /// Adds the numbers with spaces between them.
    mutating func add(_ numbers: [CGFloat], decimals: Int) {
        for (index, number) in numbers.enumerated() {
            if index > 0 { add(" ") }
            add(number, decimals: decimals)
        }
    }

    /// Adds a number that is counted in its last decimal, with no zero before the point or after the last digit.
    mutating func add(units: Int, decimals: Int = 0) {
        var rest = units.magnitude
        var places = decimals
        while places > 0, rest % 10 == 0 {
            rest /= 10
            places -= 1
        }
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.longestNumber) { digits in
            var start = digits.count
            func prepend(_ byte: UInt8) {
                start -= 1
                digits[start] = byte
            }
            repeat {
                prepend(0x30 + UInt8(truncatingIfNeeded: rest % 10))
                rest /= 10
                places -= 1
                if places == 0 { prepend(0x2E) }
            } while rest > 0 || places > 0
            if units < 0 { prepend(0x2D) }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: digits[start...]))
        }
    }

    /// Adds text that XML will take as nothing but text, in an element or an attribute.
    mutating func add(escaped text: String) {
        for byte in text.withoutControls.utf8 {
            switch byte {
            case 0x26: add("&amp;")
            case 0x3C: add("&lt;")
            case 0x3E: add("&gt;")
            case 0x22: add("&quot;")
            default: bytes.append(byte)
            }
        }
    }

    mutating func reserveCapacity(_ count: Int) { bytes.reserveCapacity(count) }
    mutating func removeAll() { bytes.removeAll(keepingCapacity: true) }

    /// `number` counted in its last decimal, of at most nine.
    static func units(_ number: Double, decimals: Int) -> Int {
        Int((number * powersOfTen[decimals]).rounded().clamped(-1e18, 1e18))
    }

    static func numbers(_ numbers: [CGFloat], decimals: Int) -> String {
        var buffer = TextBuffer()
        buffer.add(numbers, decimals: decimals)
        return buffer.string
    }

    private static let longestNumber: Int = 32
    private static let powersOfTen: [Double] = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9]
}
