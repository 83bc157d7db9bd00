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

    /// The names that stand in braces, in lower case.
    var namesInBraces: [String] {
        slots.compactMap { $0 }.flatMap { Placeholders($0, readsEscapes: false).names }.map { $0.lowercased() }
    }

    /// The same with each field replaced. Braces that hold no field's name stay.
    func filled(with fields: [String: String]) -> RunningText {
        let texts = slots.map { $0.map { Placeholders($0).filled { fields[$0.lowercased()] } } }
        return RunningText(left: texts[0], center: texts[1], right: texts[2])
    }
}
