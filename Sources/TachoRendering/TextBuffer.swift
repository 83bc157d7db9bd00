/// The bytes of a text format, with numbers as short as they can be.
struct TextBuffer {
    /// Its first `count` bytes are the text, and the rest is room. Writing there is twice as quick as appending.
    private var storage: [UInt8] = []
    private(set) var count: Int = 0

    var bytes: [UInt8] { Array(storage[..<count]) }
    var string: String { String(decoding: storage[..<count], as: UTF8.self) }

    /// The text that `write` adds.
    static func string(_ write: (inout TextBuffer) -> Void) -> String {
        var buffer = TextBuffer()
        write(&buffer)
        return buffer.string
    }

    @inline(__always) mutating func add(_ text: StaticString) {
        add(UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    mutating func add(text: String) {
        var text = text
        text.withUTF8 { add($0) }
    }

    mutating func add(bytes: Data) { bytes.withUnsafeBytes { add($0.bindMemory(to: UInt8.self)) } }
    mutating func add(bytes: [UInt8]) { add(bytes: bytes[...]) }
    mutating func add(bytes: ArraySlice<UInt8>) { bytes.withUnsafeBufferPointer { add($0) } }

    @inline(__always) mutating func add(byte: UInt8) { add(count: 1) { $0.pointee = byte } }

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
        var decimals = decimals
        while decimals > 0, rest % 10 == 0 {
            rest /= 10
            decimals -= 1
        }
        var digits = 1
        var higher = rest / 10
        while higher > 0 {
            higher /= 10
            digits += 1
        }
        let signLength = units < 0 ? 1 : 0
        let length = signLength + max(digits, decimals) + (decimals > 0 ? 1 : 0)
        // The digits come lowest first, so they are written from the end.
        add(count: length) { start in
            start[0] = UInt8(ascii: "-")
            for place in (signLength..<length).reversed() {
                if decimals > 0, place == length - 1 - decimals {
                    start[place] = UInt8(ascii: ".")
                } else {
                    start[place] = UInt8(ascii: "0") | UInt8(truncatingIfNeeded: rest % 10)
                    rest /= 10
                }
            }
        }
    }

    /// Adds four hexadecimal digits.
    mutating func add(hex unit: UInt16) {
        let digits: StaticString = "0123456789ABCDEF"
        add(count: 4) { start in
            for place in 0..<4 { start[place] = digits.utf8Start[Int(unit) >> (12 - 4 * place) & 15] }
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
            default: add(byte: byte)
            }
        }
    }

    mutating func reserveCapacity(_ capacity: Int) {
        storage += repeatElement(0, count: max(capacity - storage.count, 0))
    }

    mutating func removeAll() { count = 0 }

    /// Hands the text to `sink`, and empties the buffer.
    mutating func send(to sink: any ByteSink) throws(TachoError) {
        storage.removeLast(storage.count - count)
        try sink.write(storage)
        count = 0
    }

    func withUnsafeBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
        storage[..<count].withUnsafeBufferPointer(body)
    }

    /// `number` counted in its last decimal, of at most nine.
    @inline(__always) static func units(_ number: Double, decimals: Int) -> Int {
        // This rounds as `rounded()` does, which on many processors is a call into the C library.
        let scaled = (number * powersOfTen[decimals]).clamped(-1e18, 1e18)
        return Int(scaled + Double(signOf: scaled, magnitudeOf: 0.5.nextDown))
    }

    static func numbers(_ numbers: [CGFloat], decimals: Int) -> String {
        string { $0.add(numbers, decimals: decimals) }
    }

    @inline(__always) private mutating func add(_ bytes: UnsafeBufferPointer<UInt8>) {
        guard let source = bytes.baseAddress, !bytes.isEmpty else { return }
        add(count: bytes.count) { $0.update(from: source, count: bytes.count) }
    }

    /// Adds `added` bytes, all of which `fill` must write.
    @inline(__always) private mutating func add(count added: Int, _ fill: (UnsafeMutablePointer<UInt8>) -> Void) {
        let (start, end) = (count, count + added)
        if end > storage.count { reserveCapacity(end + end.clamped(Self.leastRoom, Self.mostRoom)) }
        storage.withUnsafeMutableBufferPointer { $0.baseAddress.map { fill($0 + start) } }
        count = end
    }

    /// Room is filled with zeros as it is added, so a large text gets it in steps and does not take twice the memory.
    private static let leastRoom: Int = 64
    private static let mostRoom: Int = 16 << 10
    private static let powersOfTen: [Double] = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9]
}
