import CCairo

extension CairoPainter {
    /// The sizes at which hints help, in pixels.
    private static let hintedSizes: ClosedRange<CGFloat> = 3...200
    /// Text that reaches further than this many pixels out of the picture is confined as a path.
    private static let crispReach: CGFloat = 10_000
    /// At these sizes, a line may be a pixel smaller or larger to keep the dot of "i" apart.
    private static let dottedSizes: ClosedRange<CGFloat> = 9...20
    private static let hintedInks: Cache<SizedGlyph, HintedInk> = Cache(.small)
    private static let hintedInkBytes: Int = 100

    private struct HintedInk {
        /// Counted from the glyph's origin.
        var columns: Range<CGFloat> = 0..<0
        /// Whether a row between its top and its foot is blank.
        var hasBlankRow: Bool = false
    }

    private struct SizedGlyph: Hashable {
        let glyph: ShapedText.GlyphKey
        let size: CGFloat
    }

    /// Paints `text` in whole pixels of the current source, with its glyphs fitted to the pixel grid by hints.
    @discardableResult
    package func showCrisp(_ text: ShapedText, transform: Transform, after before: CrispEnd?) -> CrispEnd? {
        let isUpright = transform.keepsShape && transform.a > 0 && abs(transform.b) < transform.scale * 1e-6
        guard isUpright, Self.hintedSizes.contains(transform.scale),
            viewport.grown(by: Self.crispReach).contains(text.ink.applying(transform))
        else {
            fillOutlines(of: text, transform: transform)
            return nil
        }
        setArea(text.missingGlyphBoxes, .winding, transform)
        cairo_fill(cairo)
        let size = text.runs.first.map { Self.hintedSize(of: $0.typeface, for: transform.scale) } ?? transform.scale
        let glyphs = text.runs.flatMap { run in
            run.glyphs.filter { !$0.outline.bounds.isEmpty }.map { glyph in
                (run.typeface, glyph, Self.ink(of: glyph.index, in: run.typeface, size: size).columns)
            }
        }
        let letters = glyphs.map { _, glyph, columns in
            let box = glyph.outline.bounds.applying(transform.translatedBy(x: glyph.position.x, y: glyph.position.y))
            return CrispSpacing.Letter(left: box.minX, right: box.maxX, width: columns.upperBound - columns.lowerBound)
        }
        let baseline = transform.ty.rounded()
        let spacing = CrispSpacing(of: letters, size: transform.scale, on: baseline, after: before)
        var selected: Typeface?
        for ((typeface, glyph, columns), left) in zip(glyphs, spacing.lefts) {
            if typeface !== selected { typeface.selectHinted(on: cairo, size: size) }
            selected = typeface
            var placed = cairo_glyph_t(
                index: UInt(glyph.index), x: left - columns.lowerBound,
                y: baseline + (glyph.position.y * transform.d).rounded())
            cairo_show_glyphs(cairo, &placed, 1)
        }
        return spacing.end
    }

    /// At some sizes, hints join the dot of a heavy "i" to its stem, which makes it an "l".
    private static func hintedSize(of typeface: Typeface, for size: CGFloat) -> CGFloat {
        guard dottedSizes.contains(size), let dotted = typeface.alphabets.joined().first(where: { $0.text == "i" })
        else { return size }
        return [size, size - 1, size + 1].first { ink(of: dotted.index, in: typeface, size: $0).hasBlankRow } ?? size
    }

    /// The glyph is painted to find it, since Cairo's extents take in pixels that its outline only grazes.
    private static func ink(of index: UInt32, in typeface: Typeface, size: CGFloat) -> HintedInk {
        let key = SizedGlyph(glyph: typeface.key(of: index), size: size)
        if let known = hintedInks[key] { return known }
        // Hints move no edge by as much as half an em.
        let box = typeface.outline(of: index).bounds.grown(by: 0.5).applying(Transform(scaleX: size, y: size)).rect
            .integral
        let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(box.width), Int32(box.height))
        let cairo = cairo_create(surface)
        defer {
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }
        typeface.selectHinted(on: cairo, size: size)
        var placed = cairo_glyph_t(index: UInt(index), x: -box.minX, y: -box.minY)
        cairo_show_glyphs(cairo, &placed, 1)
        cairo_surface_flush(surface)
        guard let bytes = cairo_image_surface_get_data(surface) else { return HintedInk() }
        let (stride, xs, ys) = (Int(cairo_image_surface_get_stride(surface)), 0..<Int(box.width), 0..<Int(box.height))
        let columns = xs.filter { x in ys.contains { bytes[$0 * stride + x] != 0 } }
        let rows = ys.filter { y in xs.contains { bytes[y * stride + $0] != 0 } }
        guard let first = columns.first, let last = columns.last else { return HintedInk() }
        let ink = HintedInk(
            columns: box.minX + CGFloat(first)..<box.minX + CGFloat(last + 1),
            hasBlankRow: zip(rows, rows.dropFirst()).contains { $1 > $0 + 1 })
        return hintedInks.insert(ink, for: key, bytes: hintedInkBytes)
    }

    private func fillOutlines(of text: ShapedText, transform: Transform) {
        guard transform.isFinite else { return }
        setArea(text.missingGlyphBoxes, .winding, transform)
        for glyph in text.runs.flatMap(\.glyphs) {
            append(glyph.outline.path, transform: transform.translatedBy(x: glyph.position.x, y: glyph.position.y))
        }
        cairo_fill(cairo)
    }
}
