/// A text cut at its `$name`, `${name}` and `${name:format}`.
struct VariableText {
    struct Use {
        let name: String
        let format: String?
        /// The quote that is open where it stands in a query.
        let quote: UInt8?
    }

    private static let dollar: UInt8 = UInt8(ascii: "$")
    private static let backslash: UInt8 = UInt8(ascii: "\\")
    static let backtick: UInt8 = UInt8(ascii: "`")

    private let bytes: [UInt8]
    private var uses: [(use: Use, range: Range<Int>)] = []

    /// In a query, quotes are followed, and comments are passed over.
    init(_ text: String, isQuery: Bool) {
        bytes = Array(text.utf8)
        var quote: UInt8?
        var index = 0
        while index < bytes.count {
            let byte = bytes[index]
            index += 1
            if byte == Self.dollar, let (name, format, end) = name(at: index) {
                uses.append((Use(name: name, format: format, quote: quote), index - 1..<end))
                index = end
            } else if !isQuery {
                continue
            } else if let open = quote {
                if byte == Self.backslash, open != Self.backtick { index += 1 }
                if byte == open { quote = nil }
            } else if "\"'`".utf8.contains(byte) {
                quote = byte
            } else if byte == UInt8(ascii: "#") {
                index = bytes[index...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count
            }
        }
    }

    static func isInName(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "a"..."z", "A"..."Z", "0"..."9", "_": true
        default: false
        }
    }

    /// The text with each use replaced. One for which `value` gives nil stays as it is.
    func filled(with value: (Use) throws(DocumentError) -> String?) throws(DocumentError) -> String {
        var filled: [UInt8] = []
        var done = 0
        for (use, range) in uses {
            guard let text = try value(use) else { continue }
            filled += bytes[done..<range.lowerBound]
            filled += text.utf8
            done = range.upperBound
        }
        return String(decoding: filled + bytes[done...], as: UTF8.self)
    }

    private func name(at start: Int) -> (name: String, format: String?, end: Int)? {
        func word(at index: Int) -> (text: String, end: Int) {
            let word = bytes[index...].prefix(while: Self.isInName)
            return (String(decoding: word, as: UTF8.self), word.endIndex)
        }
        let isBraced = bytes[start...].first == UInt8(ascii: "{")
        let name = word(at: isBraced ? start + 1 : start)
        guard !name.text.isEmpty else { return nil }
        guard isBraced else { return (name.text, nil, name.end) }
        let format = bytes[name.end...].first == UInt8(ascii: ":") ? word(at: name.end + 1) : nil
        let end = format?.end ?? name.end
        return bytes[end...].first == UInt8(ascii: "}") ? (name.text, format?.text, end + 1) : nil
    }
}
