/// Fits a row of text to its room by shrinking, wrapping and cutting it. All of Tacho's own text is fitted here.
///
/// The caller lists the steps that it allows, best first. This title keeps its size if two lines hold it, and else
/// takes three smaller ones, the last of which ends in an ellipsis if need be:
///
///     TextFitter(width: 300).fit(title, by: [.wrap(lines: 2), .wrap(lines: 3, at: 0.72)])
///
/// Only the row's first span is ever wrapped or cut. An icon, a plate or a number after it keeps its room.
package struct TextFitter {
    /// One way to fit a row. A share is a share of the row's size.
    package enum Step: Sendable {
        /// One line that is as large as fits, and at least `share`.
        case shrink(to: CGFloat)
        /// At most so many lines at `share`. A word that is wider than a line is split, or else makes the step fail.
        case wrap(lines: Int, at: CGFloat = 1, splitsWords: Bool = true)

        /// One line at the row's own size.
        package static let unchanged: Step = .shrink(to: 1)
    }

    /// Widths that were summed in another order differ by no more than this.
    package static let tolerance: CGFloat = 1e-6

    private let width, height, leading: CGFloat
    private let breaksNames, keepsWords: Bool

    /// `leading` multiplies the height of each line. With `breaksNames`, lines also break between the ``NameParts``
    /// of a name such as `pond_temp_celsius`. With `keepsWords`, text is cut after a whole word.
    package init(
        width: CGFloat, height: CGFloat = .infinity, leading: CGFloat = 1, breaksNames: Bool = false,
        keepsWords: Bool = false
    ) {
        self.keepsWords = keepsWords
        self.width = width
        self.height = height
        self.leading = leading
        self.breaksNames = breaksNames
    }

    /// The result of the first step that shows all the text. If none does, the last one cuts it.
    package func fit(_ row: TextRow, by steps: [Step]) -> FittedText {
        for step in steps.dropLast() { if let whole = whole(row, by: step) { return whole } }
        switch steps.last ?? .unchanged {
        case .shrink(let share): return whole(row, by: .shrink(to: share)) ?? cut(row, lines: 1, at: share)
        case .wrap(let lines, let share, _): return cut(row, lines: lines, at: share)
        }
    }

    /// The result of `step`; nil unless it shows all the text.
    package func whole(_ row: TextRow, by step: Step) -> FittedText? {
        switch step {
        case .shrink(let share):
            return shrunk(row, toAtLeast: row.size * share).map { FittedText(rows: [$0], leading: leading) }
        case .wrap(let lines, let share, let splitsWords):
            let small = row.withSize(row.size * share)
            // Each break saves no more than a space, so a longer text need not be wrapped to know that it is cut.
            guard small.width <= (width + small.size) * CGFloat(lines) || small.words.string.hasRunOfSpaces else {
                return nil
            }
            let text = wrapped(small, lines: lines)
            return text.isCut || (text.splitsWord && !splitsWords) || text.height > height ? nil : text
        }
    }

    /// The first of `count` ever shorter versions of a text that `step` shows whole. It is found by halving.
    package func firstWhole(of count: Int, by step: Step, version: (Int) -> TextRow) -> (index: Int, text: FittedText)?
    {
        guard count > 0, let shortest = whole(version(count - 1), by: step) else { return nil }
        var best = (index: count - 1, text: shortest)
        var tooLong = -1
        while best.index - tooLong > 1 {
            let middle = (tooLong + best.index) / 2
            if let text = whole(version(middle), by: step) { best = (middle, text) } else { tooLong = middle }
        }
        return best
    }

    /// The row as large as fits, but no larger than it is; nil if that is less than `least`.
    ///
    /// `widest` is the width of the widest row that must come out in the same size.
    func shrunk(_ row: TextRow, toAtLeast least: CGFloat, widest: CGFloat? = nil) -> TextRow? {
        var size = row.size
        if case let widest = widest ?? row.width, widest > width { size = row.size * max(width, 0) / widest }
        if height.isFinite { size = min(size, row.size * max(height, 0) / (row.words.size.height * leading)) }
        guard size >= least else { return nil }
        let smaller = row.withSize(size)
        guard smaller.hasPlate, smaller.width > width + Self.tolerance else { return smaller }
        // A plate's padding shrinks more slowly than its text, so the second try aims well past the shortfall.
        return row.withSize(size * pow(width / smaller.width, 1.6))
    }

    /// As many of the lines as the height holds.
    private func cut(_ row: TextRow, lines: Int, at share: CGFloat) -> FittedText {
        let small = row.withSize(row.size * share)
        let text = wrapped(small, lines: lines)
        if keepsWords, text.isCut, text.splitsWord { return wrapped(small, lines: 1) }
        guard text.height > height else { return text }
        let lineHeight = text.height / CGFloat(text.rows.count)
        return wrapped(small, lines: Int((height / lineHeight).clamped(1, CGFloat(text.rows.count))))
    }

    private func wrapped(_ row: TextRow, lines: Int) -> FittedText {
        let words = row.words
        if (row.width <= width && !words.string.hasLineBreak) || TextLine.lengthError(for: words.string) != nil {
            return FittedText(rows: [row], leading: leading)
        }
        let block = TextBlock(
            breaking: breaksNames ? NameParts.markingBreaks(in: words.string) : words.string, font: words.font,
            width: width - (row.width - words.width), maximumLines: lines, keepsWords: keepsWords)
        let rows = block.lines.enumerated().map { index, line in
            let shown = breaksNames ? TextLine(NameParts.withoutBreakMarks(line.string), font: line.font) : line
            return row.withWords(shown, keepsIcon: index == 0)
        }
        return FittedText(rows: rows, leading: leading, isCut: block.isTruncated, splitsWord: block.splitsWord)
    }
}

/// What a ``TextFitter`` made of a row.
package struct FittedText: Sendable {
    /// The lines, from the top. There is at least one.
    package let rows: [TextRow]
    fileprivate let leading: CGFloat
    /// Whether text was left out, in which case the last line ends in an ellipsis.
    package fileprivate(set) var isCut: Bool = false
    fileprivate var splitsWord: Bool = false

    /// That of the widest line.
    package var width: CGFloat { rows.reduce(0) { max($0, $1.width) } }
    /// That of the lines' boxes together.
    package var height: CGFloat { rows.reduce(0) { $0 + $1.words.size.height } * leading }

    /// Draws the lines below `corner`, aligned within `width` to the right of it.
    package func draw(
        at corner: CGPoint, width: CGFloat, alignment: TextAlignment = .natural, theme: Theme,
        in context: DrawingContext
    ) {
        let share = alignment.share(isRightToLeft: rows[0].isRightToLeft)
        var top = corner.y
        for row in rows {
            let line = row.words
            row.draw(
                at: CGPoint(x: corner.x + (width - row.width) * share, y: top + line.ascent), theme: theme, in: context)
            top += line.size.height * leading
        }
    }
}

extension String {
    fileprivate var hasRunOfSpaces: Bool { zip(utf8, utf8.dropFirst()).contains { $0 <= 0x20 && $1 <= 0x20 } }

    /// Looks at scalars, which is many times quicker than forming characters.
    fileprivate var hasLineBreak: Bool {
        unicodeScalars.contains { ("\n"..."\r").contains($0) || $0 == "\u{85}" || $0 == "\u{2028}" || $0 == "\u{2029}" }
    }
}
