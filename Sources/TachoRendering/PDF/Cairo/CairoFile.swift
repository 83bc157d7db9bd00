import CSystem

/// Finds the objects of a PDF that Cairo has just written. It reads no other PDF.
final class CairoFile: @unchecked Sendable {
    /// An object's value, and if that is a stream's dictionary, all that follows the word `stream`.
    struct Object {
        let value: ArraySlice<UInt8>
        let rest: ArraySlice<UInt8>?
    }

    static let misreading: TachoError = TachoError(.rendering, "Cairo wrote a PDF in an unknown way")
    /// The last bytes of a file hold its trailer, and the place of its table.
    private static let trailerBytes: Int = 256
    private static let tableRowBytes: Int = 20

    /// The numbers of its pages' objects, in order.
    private(set) var pages: [Int] = []
    private let bytes: HeldBytes
    /// By number.
    private var extents: [Range<Int>] = []

    var byteCount: Int { bytes.count }

    init(_ bytes: HeldBytes) throws(TachoError) {
        self.bytes = bytes
        let trailer = try bytes.read(max(bytes.count - Self.trailerBytes, 0)..<bytes.count)[...]
        let tableStart = try trailer.number(after: "startxref")
        let count = try trailer.number(after: "/Size")
        let table = try bytes.read(min(tableStart, bytes.count)..<bytes.count)[...]
        guard let first = table.place(of: "0000000000 65535 f")?.lowerBound,
            first + count * Self.tableRowBytes < table.count
        else { throw Self.misreading }

        let starts = (0..<count).map { table[(first + $0 * Self.tableRowBytes)...].leadingNumber ?? 0 }
        let inOrder = starts.indices.sorted { starts[$0] < starts[$1] }
        extents = Array(repeating: 0..<0, count: count)
        for (number, end) in zip(inOrder, inOrder.dropFirst().map { starts[$0] } + [tableStart]) {
            guard starts[number] <= end else { throw Self.misreading }
            extents[number] = starts[number]..<end
        }

        let tree = try object(object(trailer.number(after: "/Root")).value.number(after: "/Pages")).value
        pages = tree.references.map(\.number)
    }

    func object(_ number: Int) throws(TachoError) -> Object {
        guard extents.indices.contains(number), case let whole = try bytes.read(extents[number])[...],
            let opening = whole.place(of: " obj\n")
        else { throw Self.misreading }
        let body = whole[opening.upperBound...]
        if let word = body.place(of: "\nstream\n") {
            return Object(value: body[..<word.lowerBound], rest: body[word.upperBound...])
        }
        guard let closing = body.place(of: "\nendobj") else { throw Self.misreading }
        return Object(value: body[..<closing.lowerBound], rest: nil)
    }
}

// Just enough of PDF's syntax for what Cairo writes.
extension ArraySlice<UInt8> {
    /// Each reference such as `12 0 R`.
    var references: [(number: Int, place: Range<Int>)] {
        var found: [(number: Int, place: Range<Int>)] = []
        var rest = self
        while let ending = rest.place(of: " 0 R") {
            let start = rest[..<ending.lowerBound].lastIndex { !$0.isDigit }.map { $0 + 1 } ?? rest.startIndex
            if let number = rest[start..<ending.lowerBound].leadingNumber {
                found.append((number, start..<ending.upperBound))
            }
            rest = rest[ending.upperBound...]
        }
        return found
    }

    /// The whole number that it begins with, after any spaces or brackets.
    var leadingNumber: Int? {
        let digits = drop { $0 <= 0x20 || $0 == UInt8(ascii: "[") }.prefix(while: \.isDigit)
        return (1...15).contains(digits.count) ? digits.reduce(0) { $0 * 10 + Int($1 & 15) } : nil
    }

    func number(after key: StaticString) throws(TachoError) -> Int {
        guard let number = place(of: key).flatMap({ self[$0.upperBound...].leadingNumber }) else {
            throw CairoFile.misreading
        }
        return number
    }

    func place(of word: StaticString) -> Range<Int>? {
        withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress,
                let found = tacho_find_bytes(start, bytes.count, word.utf8Start, word.utf8CodeUnitCount)
            else { return nil }
            let index = startIndex + start.distance(to: found)
            return index..<index + word.utf8CodeUnitCount
        }
    }
}

extension UInt8 {
    fileprivate var isDigit: Bool { (0x30...0x39).contains(self) }
}
