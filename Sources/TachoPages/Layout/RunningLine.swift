/// A header or footer, wrapped so that its parts keep clear of each other.
struct RunningLine {
    private static let size: CGFloat = 8
    private static let mostLines: Int = 6
    private static let alignments: [TextAlignment] = [.left, .center, .right]

    private let parts: [(block: TextBlock, alignment: TextAlignment)]
    private let width: CGFloat
    private let color: Color

    /// Nil if there is no text.
    init?(_ text: RunningText, of dashboard: Dashboard, width: CGFloat) {
        guard text.slots.contains(where: { $0?.isEmpty == false }) else { return nil }
        let font = Self.font(of: dashboard)
        let wanted = text.slots.map { $0.map { TextBlock($0, font: font, width: .infinity).size.width } ?? 0 }
        let gap = min(14, width / 20)
        var widths: [CGFloat]
        if wanted[1] > 0 {
            // What is in the middle stays there, so both sides get the same.
            let side = max(wanted[0], wanted[2])
            widths = [side, wanted[1], side].sharing(width - 2 * gap)
        } else {
            widths = wanted.sharing(width - gap)
        }
        widths = widths.map { $0 + 0.01 }
        parts = text.slots.indices.compactMap { index in
            guard let part = text.slots[index], !part.isEmpty else { return nil }
            return (
                TextBlock(part, font: font, width: widths[index], maximumLines: Self.mostLines), Self.alignments[index]
            )
        }
        self.width = width
        color = dashboard.theme.resolve(.muted)
    }

    static func font(of dashboard: Dashboard) -> Font { dashboard.font(size: size) }

    var height: CGFloat { parts.map(\.block.size.height).max() ?? 0 }

    /// `key` names the setting that it came from.
    func draw(at corner: CGPoint, key: String, in context: DrawingContext) {
        for (block, alignment) in parts {
            context.draw(block, at: corner, width: width, alignment: alignment, color: color)
            guard block.isTruncated else { continue }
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
