/// The glyphs of one typeface that a PDF shows, and the text that they stand for.
///
/// Pages are sent on before the font is cut down, so they name each glyph by its index in the whole font. The
/// ``EmbeddedFont`` leads from that code to the glyph's place in the subset.
final class PDFFont {
    struct Glyph {
        let index: UInt32
        /// Nil while it has been shown only as a part of a cluster.
        var text: String?
    }

    static let unitsPerEm: CGFloat = 1000

    let object: PDFFile.Reference
    private let typeface: Typeface
    /// The first is the one that every font has for a missing character.
    private var glyphs: [Glyph] = [Glyph(index: 0)]
    /// For each index, its place in `glyphs`, or 0 if it has none. An array is several times as quick as a dictionary.
    private var places: [UInt16] = [0]

    init(_ typeface: Typeface, as object: PDFFile.Reference) {
        self.typeface = typeface
        self.object = object
    }

    /// How far a reader moves on after a glyph, in the font's units.
    static func width(of outline: GlyphOutline) -> CGFloat { (outline.advance * unitsPerEm).rounded(.down) }

    func add(_ index: UInt32) { _ = place(of: index) }

    /// Returns false if the glyph already stands for other text, as one glyph may for omega and for the ohm sign.
    func add(_ index: UInt32, standingFor text: String) -> Bool {
        let place = place(of: index)
        // Swift's own comparison takes those two for equal.
        if let known = glyphs[place].text { return known.hasSameBytes(as: text) }
        glyphs[place].text = text
        return true
    }

    func write(in file: PDFFile) throws(TachoError) {
        completeAlphabets()
        let sorted = glyphs.sorted { $0.index < $1.index }
        try EmbeddedFont.shared(sorted, of: typeface, compression: file.compression).write(in: file, as: object)
    }

    /// Adds the rest of each alphabet that is at least half used. A job's files then mostly have the same glyphs, and so
    /// share one subset, although each file's glyphs follow from that file alone.
    private func completeAlphabets() {
        for alphabet in typeface.alphabets where 2 * alphabet.count(where: { has(Int($0.index)) }) >= alphabet.count {
            for glyph in alphabet { _ = add(glyph.index, standingFor: glyph.text) }
        }
    }

    private func has(_ index: Int) -> Bool { index == 0 || (index < places.count && places[index] != 0) }

    private func place(of glyph: UInt32) -> Int {
        // No font has more glyphs than 16 bits can count.
        let index = Int(UInt16(clamping: glyph))
        if has(index) { return Int(places[index]) }
        places += repeatElement(0, count: max(index + 1 - places.count, 0))
        places[index] = UInt16(glyphs.count)
        glyphs.append(Glyph(index: UInt32(index)))
        return glyphs.count - 1
    }
}
