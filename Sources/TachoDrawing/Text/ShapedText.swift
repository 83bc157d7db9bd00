/// A line of text as glyphs, for an em of 1, starting at the origin on its baseline.
package final class ShapedText: Sendable {
    /// What tells one glyph from all others. Typefaces live as long as the process.
    package struct GlyphKey: Hashable, Sendable {
        let typeface: ObjectIdentifier
        let index: UInt32

        /// One word is hashed in half the time of two.
        package func hash(into hasher: inout Hasher) { hasher.combine(Int(bitPattern: typeface) &+ Int(index) << 40) }
    }

    package struct Glyph: Sendable {
        package let index: UInt32
        package let position: CGPoint
        package let outline: GlyphOutline
    }

    /// The fewest glyphs that show a piece of text, such as a letter and its accent.
    package struct Cluster: Sendable {
        /// Their places in the run.
        package let glyphs: Range<Int>
        package let text: String
    }

    /// Glyphs of one typeface, with the text that they stand for, so that a PDF reader can copy it.
    package struct Run: Sendable {
        package let typeface: Typeface
        /// Both from left to right.
        package let glyphs: [Glyph]
        package let clusters: [Cluster]
        let isRightToLeft: Bool

        package func key(of glyph: Glyph) -> GlyphKey { typeface.key(of: glyph.index) }

        /// A PNG that fills the glyph's bounds, if its font has pictures in place of outlines.
        package func colorPicture(of glyph: Glyph) -> Data? { typeface.isColor ? typeface.picture(of: glyph) : nil }
    }

    package let runs: [Run]
    /// Boxes that stand in for characters that no font has.
    package let missingGlyphBoxes: Path
    package let width, ascent, descent: CGFloat
    package let ink: Bounds
    let isRightToLeft: Bool
    let warnings: [TachoWarning]

    init(
        runs: [Run], missingGlyphBoxes: Path, width: CGFloat, ascent: CGFloat, descent: CGFloat, isRightToLeft: Bool,
        warnings: [TachoWarning]
    ) {
        self.runs = runs
        self.missingGlyphBoxes = missingGlyphBoxes
        self.width = width
        self.ascent = ascent
        self.descent = descent
        self.isRightToLeft = isRightToLeft
        self.warnings = warnings
        var ink = missingGlyphBoxes.bounds
        for run in runs {
            for glyph in run.glyphs {
                ink = ink.union(
                    glyph.outline.bounds.applying(Transform(translationX: glyph.position.x, y: glyph.position.y)))
            }
        }
        self.ink = ink
    }

    var byteCount: Int {
        runs.reduce(400) { $0 + 200 + $1.glyphs.count * (MemoryLayout<Glyph>.stride + MemoryLayout<Cluster>.stride) }
    }
}
