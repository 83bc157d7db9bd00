/// Some glyphs of a typeface as a PDF holds them, compressed and ready for any file that shows just those.
struct EmbeddedFont: Sendable {
    private struct Key: Hashable {
        let typeface: ObjectIdentifier
        /// Each glyph's index and the units of its text, after how many those are.
        let glyphs: [UInt16]
        let compression: Compression

        init(_ glyphs: [PDFFont.Glyph], of typeface: Typeface, compression: Compression) {
            (self.typeface, self.compression) = (ObjectIdentifier(typeface), compression)
            self.glyphs = glyphs.reduce(into: []) { units, glyph in
                let text = (glyph.text ?? EmbeddedFont.unknownText).utf16
                units.append(UInt16(clamping: glyph.index))
                units.append(UInt16(clamping: text.count))
                for unit in text { units.append(unit) }
            }
        }

        func hash(into hasher: inout Hasher) { glyphs.withUnsafeBytes { hasher.combine(bytes: $0) } }
    }

    private static let cache: Cache<Key, EmbeddedFont> = Cache(.small)
    /// A table from codes to text holds no more than this many in one list.
    private static let listLength: Int = 100
    private static let unknownText: String = "\u{FFFD}"

    /// Such as `KQBXTM+Inter-Regular`, where the six letters tell this subset from others.
    private let name: String
    /// The entries of the font's dictionary and of its descriptor that give its measures.
    private let widths, metrics: String
    private let program, textTable: PDFFile.Stream
    /// For TrueType, each code's index in the subset. A CFF font holds that table itself.
    private let glyphMap: PDFFile.Stream?

    /// `glyphs` are in the order of their indices, from glyph 0.
    static func shared(_ glyphs: [PDFFont.Glyph], of typeface: Typeface, compression: Compression) throws(TachoError)
        -> EmbeddedFont
    {
        let key = Key(glyphs, of: typeface, compression: compression)
        if let known = cache[key] { return known }
        let font = try EmbeddedFont(glyphs, of: typeface, compression: compression)
        let bytes =
            4 * key.glyphs.count + font.textTable.bytes.count + font.program.bytes.count
            + (font.glyphMap?.bytes.count ?? 0)
        return cache.insert(font, for: key, bytes: bytes)
    }

    private init(_ glyphs: [PDFFont.Glyph], of typeface: Typeface, compression: Compression) throws(TachoError) {
        let codes = glyphs.map(\.index)
        let outlines = codes.map(typeface.outline(of:))
        // From a made-up italic, with y running down, to the upright font's own units.
        let toUnits = typeface.matrix.inverted().concatenating(
            Transform(scaleX: PDFFont.unitsPerEm, y: -PDFFont.unitsPerEm))
        let ink = outlines.reduce(Bounds(size: .zero)) { $0.union($1.bounds) }.applying(toUnits)
        let baseName = typeface.file.postScriptName
        let subset = typeface.file.subset(codes)

        let bytes: [UInt8]
        if let subset, subset.isTrueType {
            bytes = subset.bytes
            program = try PDFFile.Stream(bytes, entries: "/Length1 \(bytes.count)", compression)
            glyphMap = try PDFFile.Stream(Self.glyphMap(from: codes, to: subset.indices), compression)
        } else {
            let font =
                subset.flatMap { CompactFont(reading: $0, outlines: outlines) }
                ?? CompactFont(tracing: codes, of: typeface, transform: toUnits, within: ink)
            bytes = font.bytes(name: baseName, codes: codes)
            program = try PDFFile.Stream(bytes, entries: "/Subtype/CIDFontType0C", compression)
            glyphMap = nil
        }
        name = Self.tag(of: bytes) + "+" + baseName
        textTable = try PDFFile.Stream(Self.textTable(of: glyphs), compression)
        widths = Self.widths(of: outlines, codes: codes)
        metrics = Self.metrics(of: typeface, ink: ink)
    }

    func write(in file: PDFFile, as object: PDFFile.Reference) throws(TachoError) {
        let programKey = glyphMap == nil ? "FontFile3" : "FontFile2"
        let descriptor = try file.add(
            "<</Type/FontDescriptor/FontName/\(name)\(metrics)/\(programKey) \(file.add(program))>>")
        var kind = "CIDFontType0"
        if let glyphMap { kind = try "CIDFontType2/CIDToGIDMap \(file.add(glyphMap))" }
        let descendant = try file.add(
            """
            <</Type/Font/Subtype/\(kind)/BaseFont/\(name)/FontDescriptor \(descriptor)\(widths)\
            /CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>
            """)
        try file.add(
            """
            <</Type/Font/Subtype/Type0/BaseFont/\(name)/Encoding/Identity-H/DescendantFonts[\(descendant)]\
            /ToUnicode \(file.add(textTable))>>
            """, as: object)
    }

    /// Six capitals that follow from the font's bytes.
    private static func tag(of bytes: [UInt8]) -> String {
        let digest = stableDigest(bytes)
        let letters = (0..<6).map { UInt8(ascii: "A") + UInt8(truncatingIfNeeded: digest >> (8 * $0)) % 26 }
        return String(decoding: letters, as: UTF8.self)
    }

    /// Two bytes for every code up to the last.
    private static func glyphMap(from codes: [UInt32], to indices: [Int]) -> [UInt8] {
        var map = [UInt16](repeating: 0, count: Int(codes.last ?? 0) + 1)
        for (code, index) in zip(codes, indices) { map[Int(code)] = UInt16(clamping: index).bigEndian }
        return map.withUnsafeBytes { Array($0) }
    }

    /// Neighbouring codes share a list, as in `/W[0[500]17[620 410]]`.
    private static func widths(of outlines: [GlyphOutline], codes: [UInt32]) -> String {
        var text = TextBuffer()
        text.add("/W[")
        for (place, code) in codes.enumerated() {
            if place > 0, codes[place - 1] + 1 == code {
                text.add(" ")
            } else {
                if place > 0 { text.add("]") }
                text.add(units: Int(code))
                text.add("[")
            }
            text.add(PDFFont.width(of: outlines[place]), decimals: 0)
        }
        text.add("]]")
        return text.string
    }

    /// Flag 4 says that the font has an encoding of its own. Readers use the stem's width only if they must imitate the
    /// font, so it is a usual one.
    private static func metrics(of typeface: Typeface, ink: Bounds) -> String {
        let box = TextBuffer.numbers([ink.minX, ink.minY, ink.maxX, ink.maxY], decimals: 0)
        let ascent = TextBuffer.units(typeface.ascent * PDFFont.unitsPerEm, decimals: 0)
        let descent = TextBuffer.units(-typeface.descent * PDFFont.unitsPerEm, decimals: 0)
        return
            "/Flags 4/FontBBox[\(box)]/ItalicAngle 0/Ascent \(ascent)/Descent \(descent)/CapHeight \(ascent)/StemV 80"
    }

    /// The table by which a reader copies text.
    private static func textTable(of glyphs: [PDFFont.Glyph]) -> [UInt8] {
        var table = TextBuffer()
        table.add(
            """
            /CIDInit /ProcSet findresource begin 12 dict begin begincmap
            /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
            /CMapName /Adobe-Identity-UCS def /CMapType 2 def
            1 begincodespacerange <0000> <FFFF> endcodespacerange

            """)
        for start in stride(from: 1, to: glyphs.count, by: listLength) {
            let list = glyphs[start...].prefix(listLength)
            table.add(units: list.count)
            table.add(" beginbfchar\n")
            for glyph in list {
                table.add("<")
                table.add(hex: UInt16(clamping: glyph.index))
                table.add("><")
                for unit in (glyph.text ?? unknownText).utf16 { table.add(hex: unit) }
                table.add(">\n")
            }
            table.add("endbfchar\n")
        }
        table.add("endcmap CMapName currentdict /CMap defineresource pop end end\n")
        return table.bytes
    }
}
