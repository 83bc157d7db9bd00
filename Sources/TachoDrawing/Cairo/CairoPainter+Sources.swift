import CCairo

extension CairoPainter {
    /// Returns false if the gradient is too distorted to paint.
    func setSource(_ placed: PlacedGradient, transform: Transform) -> Bool {
        // The points go to the device here, which leaves Cairo a matrix near 1 that its fixed point can hold.
        let full = placed.transform.concatenating(transform)
        let scale = full.largestScale
        let shape = full.withoutTranslation.scaledBy(x: 1 / scale, y: 1 / scale)
        guard shape.isInvertible, shape.scale > 1e-3 else { return false }
        let toPattern = full.concatenating(shape.inverted())
        let start = placed.start.applying(toPattern)
        let end = placed.end.applying(toPattern)
        let radii = placed.radii.map { $0 * Double(scale) }
        guard [start.x, start.y, end.x, end.y, CGFloat(radii?.max() ?? 0)].allSatisfy({ abs($0) < 1e9 }) else {
            return false
        }
        let pattern =
            radii.map { cairo_pattern_create_radial(start.x, start.y, $0[0], end.x, end.y, $0[1]) }
            ?? cairo_pattern_create_linear(start.x, start.y, end.x, end.y)
        defer { cairo_pattern_destroy(pattern) }
        for stop in isVector ? placed.gradient.stopsForPDF : placed.gradient.stops {
            let color = stop.color
            cairo_pattern_add_color_stop_rgba(pattern, stop.location, color.red, color.green, color.blue, color.alpha)
        }
        var matrix = cairo_matrix_t(shape.inverted())
        cairo_pattern_set_matrix(pattern, &matrix)
        cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD)
        cairo_set_source(cairo, pattern)
        return true
    }

    func show(_ text: ShapedText, transform: Transform) {
        guard transform.isFinite, transform.isInvertible else { return }
        let isModest = transform.suitsGlyphs && viewport.grown(by: 100_000).contains(text.ink.applying(transform))
        func keepsGlyphs(_ run: ShapedText.Run) -> Bool {
            isModest && (isVector && !outlinesText || run.typeface.isColor)
        }
        for run in text.runs where keepsGlyphs(run) { showGlyphs(of: run, transform: transform) }
        let usesMasks = isModest && !isVector && transform.largestScale <= GlyphMask.largestEm
        setArea(text.missingGlyphBoxes, .winding, transform)
        for run in text.runs where !keepsGlyphs(run) {
            for glyph in run.glyphs {
                let placed = transform.translatedBy(x: glyph.position.x, y: glyph.position.y)
                guard glyph.outline.bounds.applying(placed).grown(by: 1).intersects(viewport) else { continue }
                if usesMasks {
                    GlyphMask.paint(glyph, of: run.typeface, transform: placed, on: cairo)
                } else {
                    append(glyph.outline.path, transform: placed)
                }
            }
        }
        if cairo_has_current_point(cairo) != 0 { cairo_fill(cairo) }
    }

    package func showGlyphs(of run: ShapedText.Run, transform: Transform) {
        run.typeface.select(on: cairo, transform: transform)
        let glyphs = run.glyphs.map { glyph in
            let position = glyph.position.applying(transform)
            return cairo_glyph_t(index: UInt(glyph.index), x: position.x, y: position.y)
        }
        let inReadingOrder = run.isRightToLeft ? run.clusters.reversed() : run.clusters
        let clusters = inReadingOrder.map {
            cairo_text_cluster_t(num_bytes: Int32($0.text.utf8.count), num_glyphs: Int32($0.glyphs.count))
        }
        let text = inReadingOrder.map(\.text).joined()
        cairo_show_text_glyphs(
            cairo, text, Int32(text.utf8.count), glyphs, Int32(glyphs.count), clusters, Int32(clusters.count),
            run.isRightToLeft ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t(0))
    }
}

extension Gradient {
    /// Cairo writes six decimals, so this is about the least by which two stops can differ in a PDF.
    private static let finestStep: Double = 1e-5

    /// Stops from 0 to 1, no two of which are in one place. Cairo's PDF would lose a hard stop at either end.
    fileprivate var stopsForPDF: [Stop] {
        guard let first = stops.first, let last = stops.last else { return [] }
        var all = stops
        if first.location > 0 { all.insert(Stop(location: 0, color: first.color), at: 0) }
        if last.location < 1 { all.append(Stop(location: 1, color: last.color)) }
        let step = min(Self.finestStep, 1 / Double(all.count))
        for index in all.indices.dropFirst() {
            let latest = 1 - Double(all.count - 1 - index) * step
            all[index].location = min(max(all[index].location, all[index - 1].location + step), latest)
        }
        return all
    }
}

extension Transform {
    /// Whether it takes an em to a size that a font can be set at. FreeType fails on huge or crushed glyphs, and takes
    /// Cairo's context with it.
    package var suitsGlyphs: Bool { largestScale < 10_000 && scale > max(0.05, largestScale / 50) }
}
