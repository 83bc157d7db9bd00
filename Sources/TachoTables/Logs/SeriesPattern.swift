/// A series' name, or a glob for several: `*` is any text, `?` is one character, and letter case does not count.
package struct SeriesPattern: Hashable, Sendable {
    package let text: String
    private let characters: [Character]

    package init(_ text: String) {
        self.text = text
        characters = Self.folded(text)
    }

    package var isGlob: Bool { characters.contains { $0 == "*" || $0 == "?" } }

    package func matches(_ name: String) -> Bool {
        let name = Self.folded(name)
        var own = 0
        var other = 0
        var star: (own: Int, other: Int)?
        while other < name.count {
            if own < characters.count, characters[own] == "*" {
                own += 1
                star = (own, other)
            } else if own < characters.count, characters[own] == "?" || characters[own] == name[other] {
                own += 1
                other += 1
            } else if let last = star {
                own = last.own
                other = last.other + 1
                star = (own, other)
            } else {
                return false
            }
        }
        return characters[own...].allSatisfy { $0 == "*" }
    }

    /// Whether it could match `name` once that is told apart from its like, by an ending in brackets.
    func mayMatch(_ name: String) -> Bool {
        matches(name)
            || text.range(of: " (", options: .backwards).map {
                SeriesPattern(String(text[..<$0.lowerBound])).matches(name)
            } ?? false
    }

    /// People copy Prometheus' labels with their quotes.
    private static func folded(_ text: String) -> [Character] { text.columnKey.filter { $0 != "\"" } }
}
