/// Runs a document's regular expressions, and stops them when they have taken too long together.
///
/// A short expression such as `(a+)+$` can take years over a short text.
final class TextMatcher {
    private static let timeLimit: Int = 3

    private var spent: Duration = .zero

    static func expression(_ pattern: String, at place: Place) throws(DocumentError) -> NSRegularExpression {
        // ICU spells named groups without the P of Prometheus and Python, and takes no empty pattern.
        let spelled = pattern.isEmpty ? "^" : pattern.replacingOccurrences(of: "(?P<", with: "(?<")
        guard let expression = try? NSRegularExpression(pattern: spelled) else {
            throw DocumentError(at: place, "\(pattern.quoted) is not a regular expression")
        }
        return expression
    }

    /// The first match anywhere in `text`.
    func match(_ expression: NSRegularExpression, in text: String, at place: Place) throws(DocumentError)
        -> NSTextCheckingResult?
    {
        let start = ContinuousClock.now
        let end = start + .seconds(Self.timeLimit) - spent
        var found: NSTextCheckingResult?
        expression.enumerateMatches(
            in: text, options: .reportProgress, range: NSRange(location: 0, length: text.utf16.count)
        ) { match, _, stop in
            found = match
            if match != nil || ContinuousClock.now > end { stop.pointee = true }
        }
        spent += start.duration(to: .now)
        guard spent <= .seconds(Self.timeLimit) else {
            throw DocumentError(
                at: place, "matching \(expression.pattern.quoted) takes longer than the limit of \(Self.timeLimit) s",
                hint: "look for a repetition inside a repetition, like (a+)+")
        }
        return found
    }
}
