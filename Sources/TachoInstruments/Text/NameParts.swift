/// Cuts a name into the parts between which a line may break, and of which some may be left out.
///
/// `pond_temp{site=web-2}` has the parts `pond_`, `temp` and `{site=web-2}`.
package enum NameParts {
    /// The zero-width space, which Unicode's rules take as a place to break.
    private static let breakMark: Unicode.Scalar = "\u{200B}"
    /// A part ends after one of these.
    private static let separators: Set<Character> = ["_", ".", ",", "/", "\\", ":", ";", "-", "|", " "]
    /// A run with no separator, such as a hash, is cut after so many characters.
    private static let longestPart: Int = 20

    package static func of(_ text: String) -> [Substring] {
        var parts: [Substring] = []
        var start = text.startIndex
        var length = 0
        for index in text.indices {
            let next = text.index(after: index)
            length += 1
            let opensBracket = next < text.endIndex && "{[(".contains(text[next])
            // The number in "web-2" says nothing by itself.
            let joinsNumber = text[index] == "-" && next < text.endIndex && text[next].isNumber
            let separates = separators.contains(text[index]) && !joinsNumber
            guard separates || opensBracket || length == longestPart || next == text.endIndex else { continue }
            parts.append(text[start..<next])
            start = next
            length = 0
        }
        return parts
    }

    /// The text with a mark after each part, except after a space, inside a number such as 1.5, and inside a long run.
    static func markingBreaks(in text: String) -> String {
        var marked = ""
        for part in of(text) {
            marked += part
            let mayBreak = !part.hasSuffix(" ") && !part.dropLast().allSatisfy(\.isNumber) && part.count < longestPart
            if mayBreak { marked.unicodeScalars.append(breakMark) }
        }
        return TextLine.lengthError(for: marked) == nil ? marked : text
    }

    static func withoutBreakMarks(_ text: String) -> String { String(text.unicodeScalars.filter { $0 != breakMark }) }
}
