/// Reads lengths such as `80mm`, and sizes such as `3x2in`.
package enum SizeParser {
    private static let units: [(name: String, one: Length)] = [
        ("mm", .millimeters(1)), ("cm", .centimeters(1)), ("in", .inches(1)), ("pt", .points(1)), ("px", .pixels(1)),
    ]

    /// A number with no unit is in units of `bare`.
    package static func length(_ given: String, bare: Length) throws(TachoError) -> Length {
        let text = given.trimmed.lowercased()
        let unit = unit(of: text)
        guard let number = try? NumberParser.parse(String(text.dropLast(unit == nil ? 0 : 2))), number.symbol == nil
        else {
            throw TachoError(
                "\(given.quoted) is not a length", hint: "write a number and mm, cm, in, pt or px, like 80mm")
        }
        return (unit ?? bare) * number.value
    }

    /// One number is the width. A unit on the second number serves the first too.
    package static func size(_ given: String, bare: Length = .pixels(1)) throws(TachoError) -> (
        width: Length, height: Length?
    ) {
        // The x of px does not part two numbers.
        let parts = given.lowercased().replacingOccurrences(of: "px", with: "PX").split(
            omittingEmptySubsequences: false
        ) { $0 == "x" || $0 == "×" }
        let shared = parts.last.flatMap { unit(of: $0.trimmed.lowercased()) } ?? bare
        let sides = parts.prefix(3).compactMap { try? length(String($0), bare: shared) }
        guard parts.count <= 2, sides.count == parts.count else {
            throw TachoError("\(given.quoted) is not a size", hint: "write it like 512, 512x256, 80mm, 3x2in or 200pt")
        }
        guard sides.allSatisfy({ $0.points > 0 }) else {
            throw TachoError("a size must be above 0, not \(given.quoted)", hint: "write it like 512 or 80mm")
        }
        return (sides[0], sides.count == 2 ? sides[1] : nil)
    }

    private static func unit(of text: String) -> Length? { units.first { text.hasSuffix($0.name) }?.one }
}
