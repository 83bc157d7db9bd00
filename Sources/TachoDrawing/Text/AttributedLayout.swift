/// Runs of text in lines. A word is never split: one that is too wide runs over, as does a number.
struct AttributedLayout {
    struct Line {
        var pieces: [(run: AttributedRun, shaped: TextLine)]
        let paragraph: ParagraphStyle?

        init(_ runs: [AttributedRun]) {
            pieces = runs.map { ($0, TextLine($0.text, font: $0.font)) }
            paragraph = runs.first?.paragraph
        }

        var width: CGFloat { pieces.reduce(0) { $0 + $1.shaped.width } }
        var ascent: CGFloat { pieces.map { $0.shaped.ascent + $0.run.baselineOffset }.max() ?? 0 }
        var descent: CGFloat { pieces.map { $0.shaped.descent - $0.run.baselineOffset }.max() ?? 0 }
        var spacing: CGFloat { paragraph?.lineSpacing ?? 0 }
        var isRightToLeft: Bool { pieces.first?.shaped.isRightToLeft ?? false }
        var text: String { pieces.map(\.run.text).joined() }
    }

    private(set) var lines: [Line] = []

    init(_ runs: [AttributedRun], width: CGFloat) {
        for paragraph in Self.paragraphs(of: runs) {
            let whole = Line(paragraph)
            let wraps = whole.paragraph?.lineBreakMode.wraps ?? true
            lines += wraps && whole.width > width + 1e-6 ? Self.wrapped(paragraph, width: width) : [whole]
        }
    }

    var size: CGSize {
        let height = lines.reduce(0) { $0 + $1.ascent + $1.descent + $1.spacing } - (lines.last?.spacing ?? 0)
        return CGSize(width: lines.map(\.width).max() ?? 0, height: height)
    }

    func fits(_ box: CGSize) -> Bool { size.width <= box.width + 1e-6 && size.height <= box.height + 1e-6 }

    /// Drops the lines that begin below `box`, and ends a line in an ellipsis where text is lost. Returns what is lost
    /// from the middle of a number, if anything.
    mutating func truncate(to box: CGSize) -> String? {
        var top: CGFloat = 0
        let kept = lines.prefix { line in
            defer { top += line.ascent + line.descent + line.spacing }
            return top == 0 || top + line.ascent <= box.height
        }
        let losesLines = kept.count < lines.count
        lines = Array(kept)
        var cutNumber: String?
        for (index, line) in lines.enumerated() {
            let isTooWide = line.width > box.width + 1e-6 && line.paragraph?.lineBreakMode.wraps == false
            guard isTooWide || losesLines && index == lines.count - 1 else { continue }
            lines[index] = Self.shortened(line, width: box.width)
            if line.text.cutsNumber(after: lines[index].text.count - 1) { cutNumber = line.text }
        }
        return cutNumber
    }

    private static func shortened(_ line: Line, width: CGFloat) -> Line {
        var runs = line.pieces.map(\.run)
        while let last = runs.popLast() {
            let room = width - Line(runs).width
            let start = TextBlock.longestStart(of: last.text, followedBy: "…", font: last.font, width: room)
            if !start.isEmpty || runs.isEmpty { return Line(runs + [last.with(text: start + "…")]) }
        }
        return line
    }

    private static func paragraphs(of runs: [AttributedRun]) -> [[AttributedRun]] {
        var paragraphs: [[AttributedRun]] = [[]]
        for run in runs {
            for (index, part) in run.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
                .enumerated()
            {
                if index > 0 {
                    // An empty line is as high as its line break's font.
                    if paragraphs[paragraphs.count - 1].isEmpty {
                        paragraphs[paragraphs.count - 1] = [run.with(text: "")]
                    }
                    paragraphs.append([])
                }
                if !part.isEmpty {
                    paragraphs[paragraphs.count - 1].append(run.with(text: String(part).withoutControls))
                }
            }
        }
        return paragraphs.filter { !$0.isEmpty }
    }

    private static func wrapped(_ runs: [AttributedRun], width: CGFloat) -> [Line] {
        let scalars = runs.map { Array($0.text.unicodeScalars) }
        func line(_ range: Range<Int>) -> Line {
            var start = 0
            let parts = zip(runs, scalars).compactMap { run, own -> AttributedRun? in
                defer { start += own.count }
                let shared = (range.lowerBound - start..<range.upperBound - start).clamped(to: own.indices)
                return shared.isEmpty ? nil : run.with(text: String(String.UnicodeScalarView(own[shared])))
            }
            return Line(parts)
        }
        var lines: [Line] = []
        var current = 0..<0
        var place = 0
        for word in TextEnginePool.withEngine({ $0.words(in: runs.map(\.text).joined()) }) {
            let spaces = word.unicodeScalars.reversed().prefix { $0 == " " }.count
            let end = place + word.unicodeScalars.count - spaces
            if !current.isEmpty, line(current.lowerBound..<end).width > width + 1e-6 {
                lines.append(line(current))
                current = place..<place
            }
            current = current.lowerBound..<end
            place = end + spaces
        }
        return lines + [line(current)]
    }
}

extension String {
    /// Whether keeping only the first `count` characters would leave part of a number, or none of one that comes first.
    func cutsNumber(after count: Int) -> Bool {
        let lost = dropFirst(count)
        let goesOn =
            lost.first?.isNumber == true
            || ".,'’:-−".contains(lost.first ?? " ") && lost.dropFirst().first?.isNumber == true
        return goesOn
            && (count == 0 || prefix(count).suffix(2).contains(where: \.isNumber) && prefix(count).last != " ")
    }
}
