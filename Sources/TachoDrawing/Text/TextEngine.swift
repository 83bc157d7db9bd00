import CPango

/// Shapes text with Pango. A font map is not thread-safe, so an engine serves one caller at a time.
final class TextEngine {
    /// Text is shaped once at this size and scaled, because huge sizes kill a Cairo context.
    private static let referenceSize: Double = 128
    /// Pango counts in 1,024ths of a pixel. This is one of those in ems.
    private static let unit: CGFloat = 1 / (referenceSize * Double(PANGO_SCALE))
    /// From Hebrew and Arabic to the scripts of India and South-East Asia, whose letters change beside one another.
    private static let joiningScripts: Range<UInt32> = 0x590..<0x1D00

    /// How many font files had been registered when the engine was made.
    let generation: Int
    private let map: UnsafeMutablePointer<PangoFontMap>?
    private let context: OpaquePointer?
    private let layout: OpaquePointer?
    private let hasFonts: Bool
    private var typefaces: [UnsafeMutablePointer<PangoFont>: Typeface] = [:]
    private var current: (font: Font, joinsLetters: Bool, fault: FontFault?)?

    init(config: OpaquePointer?, generation: Int) {
        self.generation = generation
        // Or Pango would read the system's font settings on a thread of its own, while this one reads them too.
        FcInit()
        map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)
        if config != nil { tacho_set_font_config(map, config) }
        let context = pango_font_map_create_context(map)
        Typeface.withUnhintedOptions { pango_cairo_context_set_font_options(context, $0) }
        pango_context_set_round_glyph_positions(context, 0)
        // The process's locale must not choose fonts or letter forms. Fontconfig adds it to any language but this one.
        pango_context_set_language(context, pango_language_from_string("und"))
        self.context = context
        hasFonts = [FcSetSystem, FcSetApplication].contains { FcConfigGetFonts(config, $0)?.pointee.nfont ?? 0 > 0 }
        layout = pango_layout_new(context)
        pango_layout_set_single_paragraph_mode(layout, 1)
    }

    deinit {
        for font in typefaces.keys { g_object_unref(font) }
        g_object_unref(UnsafeMutableRawPointer(layout))
        g_object_unref(UnsafeMutableRawPointer(context))
        g_object_unref(map)
    }

    func shape(_ text: String, font: Font) -> ShapedText {
        guard hasFonts else { return Self.boxes(for: text) }
        select(font, joinsLetters: text.unicodeScalars.contains { Self.joiningScripts.contains($0.value) })
        let bytes = Array(text.utf8)
        pango_layout_set_text(layout, text, Int32(bytes.count))
        let line = pango_layout_get_line_readonly(layout, 0)
        var pen = Cursor(tracking: font.tracking)
        var runs: [ShapedText.Run] = []
        var link = line?.pointee.runs
        while let item = link?.pointee.data?.assumingMemoryBound(to: PangoGlyphItem.self) {
            if let run = read(item.pointee, of: bytes, at: &pen) { runs.append(run) }
            link = link?.pointee.next
        }
        var extents = PangoRectangle()
        pango_layout_line_get_extents(line, nil, &extents)
        let missing = pen.missing.prefix(3).map {
            TachoWarning.general(
                "no font has the character U+\(String($0, radix: 16, uppercase: true)), so a box is drawn",
                hint:
                    "install a font that has it, such as Noto, or name a font file; PDF/UA needs a glyph for each character"
            )
        }
        return ShapedText(
            runs: runs, missingGlyphBoxes: pen.boxes, width: pen.x, ascent: CGFloat(-extents.y) * Self.unit,
            descent: CGFloat(extents.y + extents.height) * Self.unit,
            isRightToLeft: line?.pointee.resolved_dir == PANGO_DIRECTION_RTL.rawValue,
            warnings: missing + [current?.fault?.warning].compactMap { $0 })
    }

    /// The pieces of `text` between the places where a line may break.
    func words(in text: String) -> [String] {
        let scalars = Array(text.unicodeScalars)
        var attributes = [PangoLogAttr](repeating: PangoLogAttr(), count: scalars.count + 1)
        pango_get_log_attrs(
            text, Int32(text.utf8.count), -1, pango_context_get_language(context), &attributes, Int32(attributes.count))
        let starts = scalars.indices.filter { $0 == 0 || attributes[$0].is_line_break != 0 }
        return zip(starts, starts.dropFirst() + [scalars.count]).map {
            String(String.UnicodeScalarView(scalars[$0..<$1]))
        }
    }

    private static func boxes(for text: String) -> ShapedText {
        var pen = Cursor()
        for character in text { if character.isWhitespace { pen.x += 0.3 } else { pen.addBox(for: 0) } }
        let warning = TachoWarning.general(
            "no font is installed, so text is drawn as boxes",
            hint: "install one, such as fonts-inter, or name a font file")
        return ShapedText(
            runs: [], missingGlyphBoxes: pen.boxes, width: pen.x, ascent: 0.97, descent: 0.24, isRightToLeft: false,
            warnings: pen.missing.isEmpty ? [] : [warning])
    }

    private struct Cursor {
        var tracking: CGFloat = 0
        var x: CGFloat = 0
        var boxes: Path = Path()
        var missing: [UInt32] = []

        mutating func addBox(for character: UInt32) {
            let box = CGRect(x: x + 0.08, y: -0.72, width: 0.5, height: 0.72)
            boxes.addRect(box)
            // The mirrored inner rectangle winds the other way, and so cuts a hole.
            boxes.addPath(
                Path(rect: box.insetBy(dx: 0.06, dy: 0.06)),
                transform: Transform(a: -1, b: 0, c: 0, d: 1, tx: 2 * box.midX, ty: 0))
            if missing.count < 3, !missing.contains(character) { missing.append(character) }
            x += 0.66
        }
    }

    private func read(_ item: PangoGlyphItem, of bytes: [UInt8], at pen: inout Cursor) -> ShapedText.Run? {
        let info = item.item.pointee
        let string = item.glyphs.pointee
        let typeface = info.analysis.font.map(typeface(for:))
        var glyphs: [ShapedText.Glyph] = []
        // Where each cluster begins among the glyphs and in the text, from left to right.
        var starts: [(glyph: Int, byte: Int)] = []
        glyphs.reserveCapacity(Int(string.num_glyphs))
        starts.reserveCapacity(Int(string.num_glyphs))
        for position in 0..<Int(string.num_glyphs) {
            let glyph = string.glyphs[position]
            if glyph.glyph & tacho_unknown_glyph_flag != 0 {
                pen.addBox(for: glyph.glyph & ~tacho_unknown_glyph_flag)
                continue
            }
            if glyph.glyph != tacho_empty_glyph, let typeface {
                let byte = Int(info.offset + string.log_clusters[position].clamped(0, info.length - 1))
                if byte != starts.last?.byte { starts.append((glyphs.count, byte)) }
                let origin = CGPoint(
                    x: pen.x + CGFloat(glyph.geometry.x_offset) * Self.unit,
                    y: CGFloat(glyph.geometry.y_offset) * Self.unit)
                glyphs.append(.init(index: glyph.glyph, position: origin, outline: typeface.outline(of: glyph.glyph)))
            }
            pen.x += CGFloat(glyph.geometry.width) * Self.unit + (glyph.geometry.width > 0 ? pen.tracking : 0)
        }
        guard let typeface, !glyphs.isEmpty else { return nil }

        let isRightToLeft = info.analysis.level % 2 == 1
        let clusters = starts.indices.map { place in
            // A cluster's text runs up to that of the cluster which is read next.
            let next = isRightToLeft ? place - 1 : place + 1
            let endByte = starts.indices.contains(next) ? starts[next].byte : Int(info.offset + info.length)
            let endGlyph = place + 1 < starts.count ? starts[place + 1].glyph : glyphs.count
            let text = bytes[starts[place].byte..<max(endByte, starts[place].byte)]
            return ShapedText.Cluster(
                glyphs: starts[place].glyph..<endGlyph, text: String(decoding: text, as: UTF8.self))
        }
        return ShapedText.Run(typeface: typeface, glyphs: glyphs, clusters: clusters, isRightToLeft: isRightToLeft)
    }

    private func typeface(for font: UnsafeMutablePointer<PangoFont>) -> Typeface {
        if let known = typefaces[font] { return known }
        g_object_ref(font)
        let typeface = Typeface.shared(for: font)
        typefaces[font] = typeface
        return typeface
    }

    private func select(_ font: Font, joinsLetters: Bool) {
        if let current, current.font == font, current.joinsLetters == joinsLetters { return }
        // Set piece by piece: Pango's description parser reads "Times New Roman" as "Times New".
        let description = pango_font_description_new()
        defer { pango_font_description_free(description) }
        // Fontconfig prefers any family that is named to a generic one, wherever it stands in the list.
        let isGeneric = Font.genericFamilies.contains(font.family?.lowercased() ?? "")
        pango_font_description_set_family(
            description,
            (font.family.map { $0.withoutControls + "," } ?? "") + (isGeneric ? "" : "Inter,") + "sans-serif")
        pango_font_description_set_weight(description, PangoWeight(UInt32(font.weight.value)))
        pango_font_description_set_style(description, font.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        pango_font_description_set_absolute_size(description, Self.referenceSize * Double(PANGO_SCALE))
        let fault =
            current?.font.family == font.family
            ? current?.fault : font.family.flatMap { self.fault(of: $0, description) }
        if fault?.isUnusable == true { pango_font_description_set_family(description, "Inter,sans-serif") }
        pango_layout_set_font_description(layout, description)

        // Contextual alternates turn "->" into an arrow and "3x9" into 3×9, so only scripts that need them get them.
        let attributes = pango_attr_list_new()
        let features = "tnum=\(font.hasTabularDigits ? 1 : 0)" + (joinsLetters ? "" : ",calt=0,liga=0")
        pango_attr_list_insert(attributes, pango_attr_font_features_new(features))
        if let language = font.language {
            pango_attr_list_insert(attributes, pango_attr_language_new(pango_language_from_string(language)))
        }
        pango_layout_set_attributes(layout, attributes)
        pango_attr_list_unref(attributes)

        current = (font, joinsLetters, fault)
    }

    /// Nil unless Pango would silently put another family in the place of `family`, or has no outlines for it.
    private func fault(of family: String, _ description: OpaquePointer?) -> FontFault? {
        if Font.genericFamilies.contains(family.lowercased()) { return nil }
        guard let font = pango_context_load_font(context, description) else { return nil }
        defer { g_object_unref(font) }
        return FontFault(of: font, askedFor: family)
    }
}
