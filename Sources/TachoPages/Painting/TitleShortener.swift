/// Wraps names such as `pond_temp_celsius{probe=deep,site=a}`. Where one must be cut, what tells it from the
/// dashboard's other titles stays.
struct TitleShortener: Sendable {
    struct Wrapped {
        let lines: [String]
        let size: CGFloat
        let isShortened: Bool
    }

    /// What Unicode's rules take as a place to break, and draw as nothing.
    private static let breakMark: String = "\u{200B}"
    /// A piece of a name ends after one of these.
    private static let separators: Set<Character> = ["_", ".", ",", "/", "\\", ":", ";", "-", "|", " "]
    private static let longestPiece: Int = 20
    /// Shorter titles are never cut where instruments are large enough to read.
    private static let shortestCut: Int = 24

    /// The titles as a tree of their pieces: for each node, where each next piece leads. The root is first.
    private var branches: [[Substring: Int]] = [[:]]

    init(_ titles: [String]) {
        guard titles.contains(where: { $0.utf8.count >= Self.shortestCut }) else { return }
        for title in titles {
            var node = 0
            for piece in Self.pieces(of: title) {
                if branches[node][piece] == nil {
                    branches[node][piece] = branches.count
                    branches.append([:])
                }
                node = branches[node][piece] ?? 0
            }
        }
    }

    /// `text` wrapped at spaces, and at the joints of a name that has none.
    static func block(_ text: String, font: Font, width: CGFloat, lines: Int) -> (
        lines: [String], isCut: Bool, splitsWord: Bool
    ) {
        let breakable = pieces(of: text).map { piece in
            // A number's own marks are no joints.
            let isJoint = !piece.hasSuffix(" ") && !piece.dropLast().allSatisfy(\.isNumber)
            let isForced = piece.count >= longestPiece
            return isJoint && !isForced ? piece + breakMark : String(piece)
        }
        let marked = breakable.joined()
        let block = TextBlock(
            TextLine.lengthError(for: marked) == nil ? marked : text, font: font, width: width, maximumLines: lines)
        let texts = block.lines.map { $0.string.replacingOccurrences(of: breakMark, with: "", options: .literal) }
        return (texts, block.isTruncated, block.splitsWord)
    }

    /// At most `lines` lines of `title`, in `font` or a little smaller.
    func wrap(_ title: String, font: Font, width: CGFloat, lines: Int) -> Wrapped {
        func attempt(_ text: String, share: CGFloat, maySplit: Bool = true) -> Wrapped? {
            let size = font.size * share
            let block = Self.block(text, font: font.withSize(size), width: width * 0.99, lines: lines)
            guard !block.isCut, maySplit || !block.splitsWord else { return nil }
            return Wrapped(lines: block.lines, size: size, isShortened: text != title)
        }
        if let whole = attempt(title, share: 1, maySplit: false) ?? attempt(title, share: 0.85) { return whole }

        let pieces = Self.pieces(of: title)
        let spare = sparePieces(among: pieces)
        func text(dropping count: Int) -> String { Self.joined(pieces, without: Set(spare.prefix(count))) }
        for share: CGFloat in [0.85, 0.7, 0.55] {
            guard var best = attempt(text(dropping: spare.count), share: share) else { continue }
            var tooFew = -1
            var enough = spare.count
            while enough - tooFew > 1 {
                let middle = (tooFew + enough) / 2
                guard let fitting = attempt(text(dropping: middle), share: share) else {
                    tooFew = middle
                    continue
                }
                enough = middle
                best = fitting
            }
            return best
        }
        let small = font.withSize(font.size * 0.7)
        let cut = Self.block(text(dropping: spare.count), font: small, width: width * 0.99, lines: lines)
        return Wrapped(lines: cut.lines, size: small.size, isShortened: true)
    }

    /// The pieces at which no other title parts from this one, in the order in which they go: from the end, and the
    /// first one last.
    private func sparePieces(among pieces: [Substring]) -> [Int] {
        var spare: [Int] = []
        var node: Int? = 0
        for (index, piece) in pieces.enumerated() {
            let choices = node.map { branches[$0] } ?? [:]
            if choices.count <= 1 { spare.append(index) }
            node = choices[piece]
        }
        // A title that is the start of another, or the only one, would otherwise lose everything.
        return (spare.count == pieces.count ? Array(spare.dropFirst()) : spare).reversed()
    }

    private static func joined(_ pieces: [Substring], without dropped: Set<Int>) -> String {
        pieces.indices.map { dropped.contains($0) ? (dropped.contains($0 - 1) ? "" : "…") : pieces[$0] }.joined()
    }

    private static func pieces(of text: String) -> [Substring] {
        var pieces: [Substring] = []
        var start = text.startIndex
        var length = 0
        for index in text.indices {
            let next = text.index(after: index)
            length += 1
            let opensBracket = next < text.endIndex && "{[(".contains(text[next])
            // The number in "web-2" says nothing by itself.
            let joinsNumber = text[index] == "-" && next < text.endIndex && text[next].isNumber
            let isJoint = separators.contains(text[index]) && !joinsNumber
            guard isJoint || opensBracket || length == longestPiece || next == text.endIndex
            else { continue }
            pieces.append(text[start..<next])
            start = next
            length = 0
        }
        return pieces
    }
}
