/// A header or footer, wrapped so that its parts keep clear of each other.
struct RunningLine {
    private static let size: CGFloat = 8
    private static let mostLines: Int = 6
    private static let alignments: [TextAlignment] = [.left, .center, .right]
    /// The space between its parts, which is less on a narrow page.
    private static let gap: (most: CGFloat, share: CGFloat) = (14, 0.05)
    /// Added to each part's width, so that rounding never makes it wrap.
    private static let slack: CGFloat = 0.01

    private let parts: [(text: FittedText, alignment: TextAlignment)]
    private let width: CGFloat

    /// Nil if there is no text.
    init?(_ text: RunningText, of dashboard: Dashboard, width: CGFloat) {
        let rows = text.slots.map { $0.flatMap { $0.isEmpty ? nil : Self.row($0, of: dashboard) } }
        guard rows.contains(where: { $0 != nil }) else { return nil }
        let unbounded = TextFitter(width: .infinity)
        let wanted = rows.map { $0.map { unbounded.fit($0, by: [.wrap(lines: .max)]).width } ?? 0 }
        let gap = min(Self.gap.most, width * Self.gap.share)
        // What is in the middle stays there, so both sides get the same.
        let side = max(wanted[0], wanted[2])
        let widths = wanted[1] > 0 ? [side, wanted[1], side].sharing(width - 2 * gap) : wanted.sharing(width - gap)
        parts = rows.indices.compactMap { index in
            let fitter = TextFitter(width: widths[index] + Self.slack)
            return rows[index].map { (fitter.fit($0, by: [.wrap(lines: Self.mostLines)]), Self.alignments[index]) }
        }
        self.width = width
    }

    static func row(_ text: String, of dashboard: Dashboard) -> TextRow {
        dashboard.row(text, size: size, color: .muted)
    }

    var height: CGFloat { parts.reduce(0) { max($0, $1.text.height) } }

    /// `key` names the setting that it came from.
    func draw(at corner: CGPoint, key: String, theme: Theme, in context: DrawingContext) {
        for (text, alignment) in parts {
            text.draw(at: corner, width: width, alignment: alignment, theme: theme, in: context)
            guard text.isCut else { continue }
            context.warn(
                TachoWarning(
                    key: key, "the \(key) is longer than \(Self.mostLines) lines, and is cut", hint: "shorten it"))
        }
    }
}

extension [CGFloat] {
    /// The same widths if they fit `total`. Otherwise the widest give way, down to one width.
    func sharing(_ total: CGFloat) -> [CGFloat] {
        var rest = total
        for (index, width) in sorted().enumerated() {
            let even = rest / CGFloat(count - index)
            guard width <= even else { return map { Swift.min($0, even) } }
            rest -= width
        }
        return self
    }
}
