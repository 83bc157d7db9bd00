/// Something in an SVG image that is not drawn as a browser would draw it.
struct VectorFeature: Sendable {
    private static let all: [VectorFeature] = [
        VectorFeature(
            pattern: #"<(?:\w+:)?(?:image|use|feImage)\b[^<>]*?\bhref\s*=\s*["']\s*+(?!data:|#)[^"']"#,
            effect: "links to another file, which is not loaded, so that part is blank",
            remedy: "embed what it links to"),
        VectorFeature(
            pattern: #"<(?:\w+:)?(?:image|feImage)\b[^<>]*?\bhref\s*=\s*["']\s*+data:(?!image/(?:png|jpeg|svg)\b)"#,
            effect: "embeds a picture that is not marked as PNG, JPEG or SVG, so that part may be blank",
            remedy: "embed it in one of those formats"),
        VectorFeature(
            pattern: #"@import\b|<\?xml-stylesheet\b"#,
            effect: "links to a style sheet, which is not loaded, so its colours or fonts may be wrong",
            remedy: "put the rules into its own <style>"),
        VectorFeature(
            pattern: #"\bvar\(\s*--"#, effect: "uses var(), which librsvg may draw as black or not at all",
            remedy: "write the colours out"),
        VectorFeature(
            pattern: #"<(?:\w+:)?foreignObject\b"#, effect: "holds HTML in a <foreignObject>, which is not drawn",
            remedy: "export its text as SVG text or outlines"),
    ]

    private let pattern: String
    private let effect, remedy: String

    /// Those that the file has outside its comments.
    static func found(in data: Data) -> [VectorFeature] {
        let text = String(decoding: data, as: UTF8.self)
            .replacingOccurrences(of: #"<!--(?:[^-]++|-(?!->))*+(?:-->)?"#, with: "", options: .regularExpression)
        return all.filter { text.range(of: $0.pattern, options: .regularExpression) != nil }
    }

    /// `path` is that of the image, if it was read from a file.
    func note(about path: String?) -> TachoWarning {
        let name = path.map { " " + NSString(string: $0).lastPathComponent.quoted } ?? ""
        var note = TachoWarning.note("the SVG image\(name) \(effect)", hint: remedy)
        note.problem.isGeneral = true
        return note
    }
}
