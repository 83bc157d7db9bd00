/// The glyphs of one typeface that a PDF shows, and the text that they stand for.
///
/// Cairo cuts the font down to those. It numbers glyphs from 1 in the order in which it meets them, so their codes are
/// known long before that.
final class PDFFont {
    static let unitsPerEm: CGFloat = 1000
    /// A table from codes to text holds no more than this many in one list.
    private static let listLength: Int = 100

    let object: PDFFile.Reference
    private let typeface: Typeface
    /// By their codes. The first is the one that every font has for a missing character.
    private var glyphs: [(index: UInt32, text: [CChar]?)] = [(0, nil)]
    private var codes: [UInt32: UInt16] = [0: 0]

    init(_ typeface: Typeface, as object: PDFFile.Reference) {
        self.typeface = typeface
        self.object = object
    }

    /// How far a reader moves on after `glyph`, in ems.
    static func width(of glyph: ShapedText.Glyph) -> CGFloat {
        (glyph.outline.advance * unitsPerEm).rounded(.down) / unitsPerEm
    }

    func code(of glyph: ShapedText.Glyph) -> UInt16 {
        if let known = codes[glyph.index] { return known }
        // No font has more glyphs than 16 bits can count.
        let code = UInt16(clamping: glyphs.count)
        codes[glyph.index] = code
        glyphs.append((glyph.index, nil))
        return code
    }

    /// Nil if the glyph already stands for other text.
    func code(of glyph: ShapedText.Glyph, standingFor text: ArraySlice<CChar>) -> UInt16? {
        let code = code(of: glyph)
        if let known = glyphs[Int(code)].text { return known[...] == text ? code : nil }
        glyphs[Int(code)].text = Array(text)
        return code
    }

    /// Has Cairo embed the fonts, and copies them into `file`.
    static func write(_ fonts: [PDFFont], in file: PDFFile) throws(TachoError) {
        guard !fonts.isEmpty else { return }
        let sheets = CairoSheets()
        for font in fonts {
            let painter = sheets.begin(size: CGSize(width: unitsPerEm, height: unitsPerEm))
            painter.showSpecimen(of: font.glyphs.dropFirst().map(\.index), in: font.typeface)
            try sheets.end(painter)
        }
        var copier = CairoCopier(from: try sheets.finish(), to: file)
        for (sheet, font) in fonts.enumerated() {
            let (name, program) = try copier.copyFont(onSheet: sheet)
            let table = try file.add(stream: font.textTable)
            try file.add(
                "<</Type/Font/Subtype/Type0/BaseFont\(name)/Encoding/Identity-H/DescendantFonts[\(program)]/ToUnicode \(table)>>",
                as: font.object)
        }
    }

    private var textTable: [UInt8] {
        var table = TextBuffer()
        table.add(
            """
            /CIDInit /ProcSet findresource begin 12 dict begin begincmap
            /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
            /CMapName /Adobe-Identity-UCS def /CMapType 2 def
            1 begincodespacerange <0000> <FFFF> endcodespacerange

            """)
        for start in stride(from: 1, to: glyphs.count, by: Self.listLength) {
            let list = start..<min(start + Self.listLength, glyphs.count)
            table.add(text: "\(list.count) beginbfchar\n")
            for code in list {
                table.add("<")
                table.add(hex: UInt16(clamping: code))
                table.add("> <")
                for unit in (glyphs[code].text.map { String(utf8: $0[...]) } ?? "\u{FFFD}").utf16 {
                    table.add(hex: unit)
                }
                table.add(">\n")
            }
            table.add("endbfchar\n")
        }
        table.add("endcmap CMapName currentdict /CMap defineresource pop end end\n")
        return table.bytes
    }
}

extension String {
    init(utf8 bytes: ArraySlice<CChar>) { self.init(decoding: bytes.lazy.map(UInt8.init(bitPattern:)), as: UTF8.self) }
}
