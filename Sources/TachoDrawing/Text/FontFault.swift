import CPango

/// Why text is not set in the family that was asked for.
struct FontFault {
    /// What the first bytes of a file show it to be, among the kinds of font that HarfBuzz cannot shape.
    private static let kinds: [(start: [UInt8], name: String)] = [
        (Array("wOFF".utf8), "a WOFF font"), (Array("wOF2".utf8), "a WOFF2 font"),
        (Array("%!".utf8), "a Type 1 font"), ([0x80, 0x01], "a Type 1 font"),
    ]

    let warning: TachoWarning
    /// Whether Pango chose a font that cannot be drawn, so that it must be asked for another.
    let isUnusable: Bool

    /// Nil if `font`, which Pango loaded for `family`, is that family and can be drawn.
    init?(of font: UnsafeMutablePointer<PangoFont>, askedFor family: String) {
        let pattern = tacho_font_pattern(font)
        var names: [String] = []
        var name: UnsafeMutablePointer<FcChar8>?
        while FcPatternGetString(pattern, FC_FAMILY, Int32(names.count), &name) == FcResultMatch, let name {
            names.append(String(cString: name))
        }
        var hasOutlines: FcBool = 1
        var isColor: FcBool = 0
        FcPatternGetBool(pattern, FC_OUTLINE, 0, &hasOutlines)
        FcPatternGetBool(pattern, FC_COLOR, 0, &isColor)
        let hasGlyphs = hb_face_get_glyph_count(hb_font_get_face(pango_font_get_hb_font(font))) > 0
        isUnusable = !hasGlyphs || (hasOutlines == 0 && isColor == 0)

        func folded(_ name: String) -> String { name.lowercased().filter { $0 != " " } }
        if !isUnusable, names.map(folded).contains(folded(family)) { return nil }
        let standIn = isUnusable ? "the usual font" : names.first ?? "another"
        if let path = Font.file(ofFamily: family) {
            let file = NSString(string: path).lastPathComponent.quoted
            warning = .general(
                key: "font", "\(file) is \(Self.kind(ofFileAt: path)), which Tacho cannot draw, so \(standIn) is used",
                hint: "give a TrueType or OpenType file with outlines")
        } else {
            let cause = isUnusable ? "has no outlines" : "is not installed"
            warning = .general(
                key: "font", "the font \(family.quoted) \(cause), so \(standIn) is used",
                hint: "see fc-list for the installed families, or name a font file")
        }
    }

    /// The other files that fontconfig takes for fonts, such as BDF, PCF and OTB, all hold bitmaps.
    private static func kind(ofFileAt path: String) -> String {
        let file = FileHandle(fileDescriptor: open(path.systemPath, O_RDONLY | O_CLOEXEC), closeOnDealloc: true)
        let start = (try? file.read(upToCount: 4)) ?? Data()
        return kinds.first { start.starts(with: $0.start) }?.name ?? "a bitmap font"
    }
}
