import CCairo

/// A glyph's coverage of the pixels around it, kept because readouts repeat a few digits endlessly.
///
/// Cairo 1.16's own glyph cache snaps to whole pixels; this one keeps sixteenths.
final class GlyphMask: @unchecked Sendable {
    private struct Key: Hashable {
        let typeface: ObjectIdentifier
        let index: UInt32
        /// Its translation is the glyph's place within a pixel.
        let transform: Transform
    }

    /// Larger glyphs are filled as outlines.
    static let largestEm: CGFloat = 600
    private static let cache: Cache<Key, GlyphMask> = Cache(.medium)

    private let left, top, width, height, stride: Int
    /// Written once, before the mask is shared.
    private let coverage: UnsafeMutablePointer<UInt8>

    /// Paints `glyph` with Cairo's current source; `transform` takes its em to the device.
    static func paint(_ glyph: ShapedText.Glyph, of typeface: Typeface, transform: Transform, on cairo: OpaquePointer?)
    {
        // The bias settles ties alike wherever a slab's edge puts the origin.
        func split(_ place: CGFloat) -> (whole: CGFloat, part: CGFloat) {
            let rounded = (place * 16 + 0.5001).rounded(.down) / 16
            return (rounded.rounded(.down), rounded - rounded.rounded(.down))
        }
        let x = split(transform.tx)
        let y = split(transform.ty)
        var local = transform
        (local.tx, local.ty) = (x.part, y.part)
        let key = Key(typeface: ObjectIdentifier(typeface), index: glyph.index, transform: local)
        let mask =
            cache[key]
            ?? { cache.insert($0, for: key, bytes: 200 + $0.stride * $0.height) }(
                GlyphMask(glyph.outline, transform: local))
        let surface = mask.makeSurface()
        cairo_mask_surface(cairo, surface, x.whole + CGFloat(mask.left), y.whole + CGFloat(mask.top))
        withExtendedLifetime(mask) { cairo_surface_destroy(surface) }
    }

    private init(_ outline: GlyphOutline, transform: Transform) {
        let box = outline.bounds.applying(transform).intersection(
            Bounds(minX: -8000, minY: -8000, maxX: 8000, maxY: 8000))
        let pixels = box.isEmpty ? CGRect.zero : box.rect.integral
        (left, top, width, height) = (Int(pixels.minX), Int(pixels.minY), Int(pixels.width), Int(pixels.height))
        stride = (width + 3) / 4 * 4
        coverage = .allocate(capacity: stride * height + 1)
        coverage.initialize(repeating: 0, count: stride * height + 1)
        let surface = makeSurface()
        defer { cairo_surface_destroy(surface) }
        let painter = CairoPainter(surface: surface, viewport: Bounds(size: pixels.size), isVector: false)
        painter.setArea(
            outline.path, .winding, transform.concatenating(Transform(translationX: -pixels.minX, y: -pixels.minY)))
        cairo_fill(painter.cairo)
    }

    deinit { coverage.deallocate() }

    /// Each use has a surface of its own, because Cairo changes surfaces that it reads.
    private func makeSurface() -> OpaquePointer? {
        cairo_image_surface_create_for_data(coverage, CAIRO_FORMAT_A8, Int32(width), Int32(height), Int32(stride))
    }
}
