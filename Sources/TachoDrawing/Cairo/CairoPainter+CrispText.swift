import CCairo

/// Where a line of hinted text ends, so that the next on its baseline can keep its distance.
package struct CrispEnd {
    fileprivate let baseline: CGFloat
    /// The right of its last glyph, as it was laid out and as it was painted.
    fileprivate let wanted, hinted: CGFloat
}

extension CairoPainter {
    /// Paints `text` in whole pixels of the current source, with its glyphs fitted to the pixel grid by their hints.
    @discardableResult
    package func showCrisp(_ text: ShapedText, transform: Transform, after before: CrispEnd?) -> CrispEnd? {
        let isUpright = transform.keepsShape && abs(transform.b) < transform.scale * 1e-6
        let isModest =
            (3...200).contains(transform.scale) && viewport.grown(by: 10_000).contains(text.ink.applying(transform))
        guard isUpright, isModest else {
            fillOutlines(of: text, transform: transform)
            return nil
        }
        setArea(text.missingGlyphBoxes, .winding, transform)
        cairo_fill(cairo)
        let options = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_NONE)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_FULL)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON)
        let baseline = transform.ty.rounded()
        var end = before?.baseline == baseline ? before : nil
        for run in text.runs {
            run.typeface.select(on: cairo, transform: transform)
            cairo_set_font_options(cairo, options)
            for glyph in run.glyphs where !glyph.outline.bounds.isEmpty {
                let placed = transform.translatedBy(x: glyph.position.x, y: glyph.position.y)
                let wanted = glyph.outline.bounds.applying(placed)
                var hinted = cairo_glyph_t(index: UInt(glyph.index), x: 0, y: 0)
                var extents = cairo_text_extents_t()
                cairo_glyph_extents(cairo, &hinted, 1, &extents)
                // Each glyph is centred where it was laid out, then moved a little so that letters and words stay apart.
                var left = ((wanted.minX + wanted.maxX - extents.width) / 2).rounded()
                if let end, case let gap = wanted.minX - end.wanted, gap > 0 {
                    let isSpace = gap > transform.scale / 4
                    left = (end.hinted + (isSpace ? 3 : 1)).clamped(left, left + (isSpace ? 5 : 3))
                }
                hinted.x = left - extents.x_bearing.rounded()
                hinted.y = baseline + (placed.ty - transform.ty).rounded()
                cairo_show_glyphs(cairo, &hinted, 1)
                end = CrispEnd(baseline: baseline, wanted: wanted.maxX, hinted: left + extents.width)
            }
        }
        return end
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
