extension PDFPainter {
    /// Writes `text` as text, which a reader can search and copy. Returns false for text too large or crushed for that.
    func show(_ text: ShapedText, _ color: Color, within box: Bounds, transform: Transform) throws(TachoError) -> Bool {
        guard transform.isFinite, transform.suitsGlyphs, writableArea.contains(text.ink.applying(transform)) else {
            return false
        }
        try fill(text.missingGlyphBoxes, .winding, color, transform: transform)
        for run in text.runs where run.glyphs.contains(where: { !$0.outline.bounds.isEmpty }) {
            guard !run.typeface.isColor else {
                withCairo(within: box) { painter in
                    painter.setSource(color)
                    painter.showGlyphs(of: run, transform: transform)
                }
                continue
            }
            let font = store.font(for: run.typeface)
            fonts.insert(font.object)
            try beginState(opacity: color.alpha)
            commands.addText(run, in: font, color, transform: transform)
        }
        return true
    }
}

extension TextBuffer {
    /// Adds commands such as `0 0 0 rg BT /F7 1 Tf 9 0 0 -9 20 30 Tm[<002A>15<0031>]TJ ET Q`. The array holds the glyphs'
    /// codes, and between them any step back, in thousandths of an em.
    fileprivate mutating func addText(_ run: ShapedText.Run, in font: PDFFont, _ color: Color, transform: Transform) {
        /// Where the reader's pen stands, in ems, while an array of glyphs is open.
        var pen: CGPoint?
        func endArray() { if pen.take() != nil { add(">]TJ ") } }
        func addGlyph(_ glyph: ShapedText.Glyph) {
            if pen?.y != glyph.position.y { endArray() }
            if let x = pen?.x {
                let back = ((x - glyph.position.x) * PDFFont.unitsPerEm).rounded()
                pen?.x -= back / PDFFont.unitsPerEm
                if back != 0 {
                    add(">")
                    add(back, decimals: 0)
                    add("<")
                }
            } else {
                let placed = transform.translatedBy(x: glyph.position.x, y: glyph.position.y)
                addPDFMatrix(
                    Transform(flippingHeight: 0).concatenating(run.typeface.matrix).concatenating(placed), decimals: 5)
                add("Tm[<")
                pen = glyph.position
            }
            add(hex: UInt16(clamping: glyph.index))
            pen?.x += PDFFont.width(of: glyph.outline) / PDFFont.unitsPerEm
        }

        addPDFColor(color)
        add("rg BT /F")
        add(units: font.object.number)
        add(" 1 Tf ")
        for cluster in run.clusters {
            let first = run.glyphs[cluster.glyphs.lowerBound]
            if cluster.glyphs.count == 1, font.add(first.index, standingFor: cluster.text) {
                addGlyph(first)
                continue
            }
            // The font's own table gives one text for each glyph, and this is not it.
            endArray()
            add("/Span<</ActualText")
            add(pdfString: cluster.text)
            add(">>BDC ")
            for glyph in run.glyphs[cluster.glyphs] {
                font.add(glyph.index)
                addGlyph(glyph)
            }
            endArray()
            add("EMC ")
        }
        endArray()
        add("ET Q\n")
    }
}
