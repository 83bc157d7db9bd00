import CCairo
import CPango

/// One glyph's shape, for an em of 1.
package final class GlyphOutline: Sendable {
    package let path: Path
    package let bounds: Bounds
    /// How far the font itself moves on after it, before any kerning.
    package let advance: CGFloat

    init(path: Path, bounds: Bounds, advance: CGFloat) {
        self.advance = advance
        self.path = path
        self.bounds = bounds
    }
}

/// A font file as Cairo draws it. Every text engine shares one instance, so a PDF embeds the font once.
package final class Typeface: @unchecked Sendable {
    /// Glyphs that are often used together, each with its character.
    package typealias Alphabet = [(index: UInt32, text: String)]

    // Typefaces live as long as the process; there are no more of them than fonts in use.
    private static let all: Locked<[String: [Typeface]]> = Locked([:])
    private static let outlines: Cache<ShapedText.GlyphKey, GlyphOutline> = Cache(.medium)
    private static let outlineSize: CGFloat = 2048

    let face: OpaquePointer?
    /// The same with FreeType's own hints, which put upright stems on whole pixels too. Most fonts' hints do not.
    private let hintedFace: OpaquePointer?
    /// From the font's em to ours: a slant for a made-up italic, otherwise the identity.
    package let matrix: Transform
    /// Colour fonts have pictures in place of outlines.
    package let isColor: Bool
    /// The same for typefaces that differ only in their ``matrix``.
    package let program: Int
    package let file: FontFile
    /// The font's own room above and below the baseline, in ems.
    package let ascent, descent: CGFloat
    private let knownAlphabets: Locked<[Alphabet]?> = Locked(nil)

    static func shared(for font: UnsafeMutablePointer<PangoFont>) -> Typeface {
        let pattern = tacho_font_pattern(font)
        var file: UnsafeMutablePointer<FcChar8>?
        var variations: UnsafeMutablePointer<FcChar8>?
        var index: Int32 = 0
        var embolden: FcBool = 0
        var color: FcBool = 0
        FcPatternGetString(pattern, FC_FILE, 0, &file)
        FcPatternGetString(pattern, FC_FONT_VARIATIONS, 0, &variations)
        FcPatternGetInteger(pattern, FC_INDEX, 0, &index)
        FcPatternGetBool(pattern, FC_EMBOLDEN, 0, &embolden)
        FcPatternGetBool(pattern, FC_COLOR, 0, &color)
        let scaled = tacho_scaled_font(font)
        var matrix = cairo_matrix_t(xx: 1, yx: 0, xy: 0, yy: 1, x0: 0, y0: 0)
        if scaled != nil { cairo_scaled_font_get_font_matrix(scaled, &matrix) }
        let slant = Transform(a: 1, b: 0, c: matrix.xy / matrix.yy, d: 1, tx: 0, ty: 0)
        let names = [file, variations].map { $0.map { String(cString: $0) } ?? "" }
        let key = "\(names) \(index) \(embolden)"
        return all.withLock { all in
            if let known = all[key]?.first(where: { $0.matrix == slant }) { return known }
            let program = all[key]?.first?.program ?? all.count
            let own = variations == nil ? nil : separateFace(pattern, file: file, number: program + 1)
            let hinted = separateFace(pattern, file: file, number: program + 1, isHinted: true)
            defer { for face in [own, hinted] { cairo_font_face_destroy(face) } }
            let face = own ?? scaled.flatMap(cairo_scaled_font_get_font_face)
            var extents = cairo_font_extents_t()
            if scaled != nil { cairo_scaled_font_extents(scaled, &extents) }
            let typeface = Typeface(
                face, hinted: hinted ?? face, slant, file: FontFile(of: font, isEmboldened: embolden != 0),
                isColor: color != 0,
                program: program,
                ascent: extents.ascent / matrix.yy, descent: extents.descent / matrix.yy)
            all[key, default: []].append(typeface)
            return typeface
        }
    }

    /// Cairo opens a path once for all its variations, and a PDF embeds whichever was used last. A path with a number
    /// of slashes of its own before it is opened apart.
    private static func separateFace(
        _ pattern: OpaquePointer?, file: UnsafeMutablePointer<FcChar8>?, number: Int, isHinted: Bool = false
    )
        -> OpaquePointer?
    {
        guard let file, file.pointee == 0x2F else { return nil }
        let path =
            String(repeating: "/", count: number + 1)
            + String(systemPath: UnsafeRawPointer(file).assumingMemoryBound(to: CChar.self))
        let copy = FcPatternDuplicate(pattern)
        defer { FcPatternDestroy(copy) }
        FcPatternDel(copy, FC_FILE)
        FcPatternAddString(copy, FC_FILE, path.systemPath.map(FcChar8.init(truncatingIfNeeded:)))
        if isHinted {
            // These take the place of the system's settings for a screen.
            for name in [FC_AUTOHINT, FC_HINTING, FC_HINT_STYLE] { FcPatternDel(copy, name) }
            FcPatternAddBool(copy, FC_AUTOHINT, 1)
        }
        return cairo_ft_font_face_create_for_pattern(copy)
    }

    private init(
        _ face: OpaquePointer?, hinted: OpaquePointer?, _ matrix: Transform, file: FontFile, isColor: Bool,
        program: Int, ascent: CGFloat,
        descent: CGFloat
    ) {
        self.file = file
        self.ascent = ascent
        self.descent = descent
        self.program = program
        self.face = cairo_font_face_reference(face)
        hintedFace = cairo_font_face_reference(hinted)
        self.matrix = matrix
        self.isColor = isColor
    }

    /// Calls `body` with the options under which text is laid out alike at every scale.
    static func withUnhintedOptions(_ body: (OpaquePointer?) -> Void) {
        let options = cairo_font_options_create()
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        body(options)
        cairo_font_options_destroy(options)
    }

    /// Makes this the font of `cairo`, with `transform` taking an em of 1 to the device.
    func select(on cairo: OpaquePointer?, transform: Transform) {
        var matrix = cairo_matrix_t(self.matrix.concatenating(transform.withoutTranslation))
        cairo_set_font_face(cairo, face)
        cairo_set_font_matrix(cairo, &matrix)
        Self.withUnhintedOptions { cairo_set_font_options(cairo, $0) }
    }

    /// Makes this the font of `cairo`, upright and in whole pixels, of which an em has `size`.
    func selectHinted(on cairo: OpaquePointer?, size: CGFloat) {
        var matrix = cairo_matrix_t(self.matrix.concatenating(Transform(scaleX: size, y: size)))
        cairo_set_font_face(cairo, hintedFace)
        cairo_set_font_matrix(cairo, &matrix)
        let options = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_NONE)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_FULL)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON)
        cairo_set_font_options(cairo, options)
    }

    /// The digits in both their widths, and the Latin letters in both cases.
    package var alphabets: [Alphabet] {
        knownAlphabets.withLock { known in
            if let known { return known }
            let (digits, letters) = ("0123456789", "abcdefghijklmnopqrstuvwxyz")
            let alphabets =
                [file.glyphs(of: digits, hasTabularDigits: true)]
                + [digits, letters, letters.uppercased()].map { file.glyphs(of: $0, hasTabularDigits: false) }
            known = alphabets
            return alphabets
        }
    }

    package func key(of index: UInt32) -> ShapedText.GlyphKey {
        ShapedText.GlyphKey(typeface: ObjectIdentifier(self), index: index)
    }

    package func outline(of index: UInt32) -> GlyphOutline {
        let key = key(of: index)
        if let known = Self.outlines[key] { return known }
        let outline = trace(index)
        return Self.outlines.insert(outline, for: key, bytes: 200 + outline.path.elements.count * 56)
    }

    /// A colour glyph as a PNG.
    func picture(of glyph: ShapedText.Glyph) -> Data {
        let size: CGFloat = 128
        let box = glyph.outline.bounds.applying(Transform(scaleX: size, y: size))
        let surface = cairo_image_surface_create(
            CAIRO_FORMAT_ARGB32, Int32(box.width.rounded().clamped(1, 4096)),
            Int32(box.height.rounded().clamped(1, 4096)))
        let cairo = cairo_create(surface)
        defer {
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }
        select(on: cairo, transform: Transform(scaleX: size, y: size))
        var placed = cairo_glyph_t(index: UInt(glyph.index), x: -box.minX, y: -box.minY)
        cairo_show_glyphs(cairo, &placed, 1)
        return Data(pngOf: surface)
    }

    private func trace(_ index: UInt32) -> GlyphOutline {
        let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)
        let cairo = cairo_create(surface)
        defer {
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }
        let size = isColor ? 128 : Self.outlineSize
        select(on: cairo, transform: Transform(scaleX: size, y: size))
        var glyph = cairo_glyph_t(index: UInt(index), x: 0, y: 0)
        var extents = cairo_text_extents_t()
        cairo_glyph_extents(cairo, &glyph, 1, &extents)
        let toEm = Transform(scaleX: 1 / size, y: 1 / size)
        if isColor {
            let box = CGRect(x: extents.x_bearing, y: extents.y_bearing, width: extents.width, height: extents.height)
            return GlyphOutline(path: Path(), bounds: Bounds(box).applying(toEm), advance: extents.x_advance / size)
        }
        cairo_glyph_path(cairo, &glyph, 1)
        let path = Path(copyingFrom: cairo).applying(toEm)
        return GlyphOutline(path: path, bounds: path.bounds, advance: extents.x_advance / size)
    }
}

extension Path {
    fileprivate init(copyingFrom cairo: OpaquePointer?) {
        self.init()
        guard let copy = cairo_copy_path(cairo) else { return }
        defer { cairo_path_destroy(copy) }
        var index = 0
        while index < copy.pointee.num_data, let data = copy.pointee.data {
            func point(_ offset: Int) -> CGPoint {
                CGPoint(x: data[index + offset].point.x, y: data[index + offset].point.y)
            }
            let next = index + Int(data[index].header.length)
            switch data[index].header.type {
            case CAIRO_PATH_MOVE_TO: if next < copy.pointee.num_data { move(to: point(1)) }
            case CAIRO_PATH_LINE_TO: addLine(to: point(1))
            case CAIRO_PATH_CURVE_TO: addCurve(to: point(3), control1: point(1), control2: point(2))
            default: closeSubpath()
            }
            index = next
        }
    }
}
