/// Where a line of hinted text ends, so that the next on its baseline can keep its distance.
package struct CrispEnd {
    fileprivate let baseline: CGFloat
    /// The right of its last glyph, as it was laid out and as it was painted.
    fileprivate let wanted, hinted: CGFloat
}

/// Puts a line's hinted glyphs on whole pixels. It rounds the gaps and not the places, so that equal gaps stay equal.
struct CrispSpacing {
    struct Letter {
        /// Its sides as it was laid out.
        var left, right: CGFloat
        /// The whole pixels that it takes once it is hinted.
        var width: CGFloat

        fileprivate var centeredLeft: CGFloat { ((left + right - width) / 2).rounded() }
    }

    /// In ems. A wider gap is a space between words.
    private static let widestLetterGap: CGFloat = 0.25
    /// In pixels.
    private static let leastGaps: (letters: CGFloat, words: CGFloat) = (1, 3)
    /// What may be added to every gap before it is rounded, in pixels, from the least change to the most.
    private static let trackings: [CGFloat] = [0, -0.15, 0.15, -0.3, 0.3, -0.5, -0.75, -1]
    /// In pixels. A line that came out wider than it was laid out by more would cross the margin that it has.
    private static let mostExcess: CGFloat = 6

    /// The left of each letter.
    private(set) var lefts: [CGFloat] = []
    private(set) var end: CrispEnd?

    /// `letters` are from left to right, and `size` is their em.
    init(of letters: [Letter], size: CGFloat, on baseline: CGFloat, after before: CrispEnd?) {
        let clusters = Self.clusters(of: letters)
        guard let first = clusters.first?.whole, let last = clusters.last?.whole else {
            end = before
            return
        }
        func least(for gap: CGFloat) -> CGFloat {
            gap > size * Self.widestLetterGap ? Self.leastGaps.words : Self.leastGaps.letters
        }
        func gaps(tracking: CGFloat) -> [CGFloat] {
            zip(clusters, clusters.dropFirst()).map { $1.whole.left - $0.whole.right }.map { gap in
                // Letters that touch, as in a joined script, go on doing so.
                gap > 0 ? max((gap + tracking).rounded(), least(for: gap)) : gap.rounded()
            }
        }
        let room = last.right - first.left
        let ink = clusters.reduce(0) { $0 + $1.whole.width }
        func excess(of gaps: [CGFloat]) -> CGFloat { gaps.reduce(ink, +) - room }
        let best = Self.trackings.map(gaps).min { abs(excess(of: $0)) < abs(excess(of: $1)) } ?? []
        // Text that is too small to keep its letters apart at least stays in its place.
        guard excess(of: best) <= Self.mostExcess else {
            lefts = letters.map(\.centeredLeft)
            return
        }
        // Most lines are aligned by their left, so that moves by a pixel at most.
        var left = (first.left - (excess(of: best) / 2).clamped(-1, 1)).rounded()
        if let before, before.baseline == baseline, case let gap = first.left - before.wanted, gap > 0 {
            left = max(left, before.hinted + least(for: gap))
        }
        for (cluster, gap) in zip(clusters, best + [0]) {
            lefts += cluster.offsets.map { left + $0 }
            left += cluster.whole.width + gap
        }
        end = CrispEnd(baseline: baseline, wanted: last.right, hinted: left)
    }

    /// A letter and the accents that lie over or under it move as one. `offsets` lead from its left to each of theirs.
    private static func clusters(of letters: [Letter]) -> [(whole: Letter, offsets: [CGFloat])] {
        var clusters: [(whole: Letter, offsets: [CGFloat])] = []
        for letter in letters {
            guard let (base, offsets) = clusters.last,
                base.right - letter.left > min(base.right - base.left, letter.right - letter.left) / 2
            else {
                clusters.append((letter, [0]))
                continue
            }
            let offset = ((letter.left + letter.right - base.left - base.right + base.width - letter.width) / 2)
                .rounded()
            let start = min(offset, 0)
            let whole = Letter(
                left: min(base.left, letter.left), right: max(base.right, letter.right),
                width: max(base.width, offset + letter.width) - start)
            clusters[clusters.count - 1] = (whole, (offsets + [offset]).map { $0 - start })
        }
        return clusters
    }
}
