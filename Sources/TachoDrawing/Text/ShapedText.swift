/// A line of text as glyphs, for an em of 1, starting at the origin on its baseline.
package final class ShapedText: Sendable {
    /// What tells one glyph from all others. Typefaces live as long as the process.
    package struct GlyphKey: Hashable, Sendable {
        let typeface: ObjectIdentifier
        let index: UInt32
    }

    package struct Glyph: Sendable {
        package let index: UInt32
        package let position: CGPoint
        package let outline: GlyphOutline
    }

    /// Glyphs of one typeface, with the text that they stand for, so that a PDF reader can copy it.
    package struct Run: Sendable {
        package let typeface: Typeface
        let text: [CChar]
        package var glyphs: [Glyph] = []
        /// Bytes of text and the glyphs that show them, in reading order.
        var clusters: [(bytes: Int, glyphs: Int)] = []
        let isRightToLeft: Bool

        package func key(of glyph: Glyph) -> GlyphKey {
            GlyphKey(typeface: ObjectIdentifier(typeface), index: glyph.index)
        }

        /// Calls `body` for the glyphs that show each piece of the text, from left to right.
        package func forEachCluster(_ body: (ArraySlice<Glyph>, _ text: ArraySlice<CChar>) -> Void) {
            var restOfGlyphs = glyphs[...]
            var restOfText = text[...]
            for step in clusters.indices {
                let cluster = clusters[isRightToLeft ? clusters.count - 1 - step : step]
                let piece = isRightToLeft ? restOfText.suffix(cluster.bytes) : restOfText.prefix(cluster.bytes)
                body(restOfGlyphs.prefix(cluster.glyphs), piece)
                restOfGlyphs = restOfGlyphs.dropFirst(cluster.glyphs)
                restOfText = isRightToLeft ? restOfText.dropLast(cluster.bytes) : restOfText.dropFirst(cluster.bytes)
            }
        }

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

    var byteCount: Int { runs.reduce(400) { $0 + 200 + $1.glyphs.count * 56 } }
}
