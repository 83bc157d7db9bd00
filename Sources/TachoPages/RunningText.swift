/// A page's header or footer. A string literal is its left part.
///
/// `{page}`, `{pages}`, `{title}`, `{group}`, `{period}` and `{date}` are filled in, and doubled braces are braces.
public struct RunningText: Hashable, Sendable, ExpressibleByStringInterpolation {
    /// The text at each place across the page.
    public var left, center, right: String?

    /// No text at all, and as a footer no page numbers.
    public static let blank: RunningText = RunningText()

    /// Creates a header or footer.
    public init(left: String? = nil, center: String? = nil, right: String? = nil) {
        self.left = left
        self.center = center
        self.right = right
    }

    /// Creates a header or footer with `text` at the left.
    public init(stringLiteral text: String) { self.init(left: text) }

    /// From left to right.
    var slots: [String?] { [left, center, right] }

    /// What stands between each brace and the next closing one, in lower case.
    var namesInBraces: [String] {
        slots.compactMap { $0?.utf8 }.flatMap { text in
            text.split(separator: UInt8(ascii: "{"), omittingEmptySubsequences: false).dropFirst().compactMap { rest in
                rest.firstIndex(of: UInt8(ascii: "}")).map { String(decoding: rest[..<$0], as: UTF8.self).lowercased() }
            }
        }
    }

    /// The same with each field replaced. Braces that hold no field's name stay.
    func filled(with fields: [String: String]) -> RunningText {
        let texts = slots.map { $0.map { Self.fill($0, with: fields) } }
        return RunningText(left: texts[0], center: texts[1], right: texts[2])
    }

    private static func fill(_ text: String, with fields: [String: String]) -> String {
        guard text.utf8.contains(where: { $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "}") }) else { return text }
        var rest = text.unicodeScalars[...]
        var filled = ""
        while let first = rest.popFirst() {
            if first == "{" || first == "}", rest.first == first {
                rest.removeFirst()
            } else if first == "{", case let name = rest.prefix(while: { $0 != "}" && $0 != "{" }),
                rest[name.endIndex...].first == "}", let field = fields[String(name).lowercased()]
            {
                filled += field
                rest = rest[name.endIndex...].dropFirst()
                continue
            }
            filled.unicodeScalars.append(first)
        }
        return filled
    }
}
