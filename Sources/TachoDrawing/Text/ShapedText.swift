/// A line of text as glyphs, for an em of 1, starting at the origin on its baseline.
final class ShapedText: Sendable {
    struct Glyph: Sendable {
        let index: UInt32
        let position: CGPoint
        let outline: GlyphOutline
    }

    /// Glyphs of one typeface, with the text that they stand for, so that a PDF reader can copy it.
    struct Run: Sendable {
        let typeface: Typeface
        let text: [CChar]
        var glyphs: [Glyph] = []
        /// Bytes of text and the glyphs that show them, in reading order.
        var clusters: [(bytes: Int, glyphs: Int)] = []
        let isRightToLeft: Bool
    }

    let runs: [Run]
    /// Boxes that stand in for characters that no font has.
    let missingGlyphBoxes: Path
    let width, ascent, descent: CGFloat
    let ink: Bounds
    let isRightToLeft: Bool
    let warnings: [TachoWarning]

    init(
        runs: [Run], missingGlyphBoxes: Path, width: CGFloat, ascent: CGFloat, descent: CGFloat, isRightToLeft: Bool,
        warnings: [TachoWarning]
    ) {
        self.runs = runs
        self.missingGlyphBoxes = missingGlyphBoxes
        (self.width, self.ascent, self.descent) = (width, ascent, descent)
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

    var byteCount: Int { runs.reduce(400) { $0 + 200 + $1.glyphs.count * 56 } }
}
