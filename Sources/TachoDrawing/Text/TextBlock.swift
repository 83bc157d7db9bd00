/// Where lines sit across a width.
public enum TextAlignment: Hashable, Sendable {
    case left, center, right
    /// The side on which the text's script begins.
    case natural

    /// How much of the spare width lies to the left of a line.
    package func share(isRightToLeft: Bool) -> CGFloat {
        switch self {
        case .left: 0
        case .center: 0.5
        case .right: 1
        case .natural: isRightToLeft ? 1 : 0
        }
    }
}

/// Text wrapped to a width.
public struct TextBlock: Sendable {
    /// The lines, from the top.
    public private(set) var lines: [TextLine] = []
    /// Whether text was left out, in which case the last line ends in an ellipsis.
    public private(set) var isTruncated: Bool = false
    /// Whether a word was wider than a line and had to be split.
    package private(set) var splitsWord: Bool = false
    /// Whether a number was split over two lines, or ends in the ellipsis.
    package private(set) var cutsNumber: Bool = false

    /// Wraps `string` at Unicode's break points and at its own line breaks.
    public init(_ string: String, font: Font, width: CGFloat, maximumLines: Int = .max) {
        let whole = TextLine(string, font: font)
        if TextLine.lengthError(for: string) != nil || (whole.width <= width && !string.contains(where: \.isNewline)) {
            self.init(lines: [whole])
        } else {
            self.init(breaking: string, font: font, width: width, maximumLines: maximumLines)
        }
    }

    private init(lines: [TextLine]) { self.lines = lines }

    /// For text that is known not to fit one line, and so need not be shaped whole.
    ///
    /// With `keepsWords`, a last line that has several words is cut after a whole one.
    package init(breaking string: String, font: Font, width: CGFloat, maximumLines: Int, keepsWords: Bool = false) {
        let paragraphs = string.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let lastWithText = paragraphs.lastIndex { !$0.trimmed.isEmpty } ?? 0
        for (index, paragraph) in paragraphs.enumerated() {
            var words = TextEnginePool.withEngine { $0.words(in: String(paragraph).withoutControls) }[...]
            repeat {
                guard lines.count < max(maximumLines, 1) else {
                    guard index <= lastWithText else { return }
                    let rest = lines.removeLast().string + " " + words.prefix(8).joined()
                    var kept = Self.longestStart(of: rest, followedBy: "…", font: font, width: width)
                    if keepsWords { kept = Self.wholeWords(in: kept, of: rest) }
                    lines.append(TextLine(kept.trimmed + "…", font: font))
                    cutsNumber = cutsNumber || rest.cutsNumber(after: kept.count)
                    isTruncated = true
                    return
                }
                lines.append(takeLine(from: &words, font: font, width: width))
            } while !words.isEmpty
        }
    }

    /// The size of the lines' boxes together.
    public var size: CGSize {
        CGSize(width: lines.map(\.width).max() ?? 0, height: lines.reduce(0) { $0 + $1.size.height })
    }

    private mutating func takeLine(from words: inout ArraySlice<String>, font: Font, width: CGFloat) -> TextLine {
        let count = Self.largestCount(upTo: words.count) {
            TextLine(words.prefix($0).joined().trimmed, font: font).width <= width
        }
        guard count == 0, let word = words.first else {
            defer { words = words.dropFirst(count) }
            return TextLine(words.prefix(count).joined().trimmed, font: font)
        }
        splitsWord = true
        let start = word.prefix(max(Self.longestStart(of: word, followedBy: "", font: font, width: width).count, 1))
        cutsNumber = cutsNumber || word.cutsNumber(after: start.count)
        words[words.startIndex] = String(word[start.endIndex...])
        if words[words.startIndex].trimmed.isEmpty { words.removeFirst() }
        return TextLine(String(start), font: font)
    }

    private static let leastKeptShare: Double = 0.25

    /// `start` without a word that `text` goes on with, unless less than ``leastKeptShare`` would be left,
    /// and without a comma at its end.
    private static func wholeWords(in start: Substring, of text: String) -> Substring {
        var kept = start
        if let next = text[start.endIndex...].first, next.isLetter || next.isNumber,
            let space = start.lastIndex(where: \.isWhitespace),
            Double(start[..<space].count) >= leastKeptShare * Double(start.count)
        {
            kept = start[..<space]
        }
        while let last = kept.last, last.isWhitespace || ",;:".contains(last) { kept = kept.dropLast() }
        return kept
    }

    static func longestStart(of text: String, followedBy ending: String, font: Font, width: CGFloat)
        -> Substring
    {
        text.prefix(
            largestCount(upTo: text.count) { TextLine(text.prefix($0).trimmed + ending, font: font).width <= width })
    }

    /// Doubles and then bisects, so that long text is never shaped far past the end of a line.
    private static func largestCount(upTo limit: Int, where fits: (Int) -> Bool) -> Int {
        var good = 0
        var bad = min(4, limit + 1)
        while bad <= limit, fits(bad) {
            good = bad
            bad = min(bad * 2, limit + 1)
        }
        while bad - good > 1 {
            let middle = (good + bad) / 2
            if fits(middle) { good = middle } else { bad = middle }
        }
        return good
    }
}
