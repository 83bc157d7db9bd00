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
            commands.addPDFColor(color)
            commands.add("rg BT /F")
            commands.add(units: font.object.number)
            commands.add(" 1 Tf ")
            commands.addGlyphs(of: run, in: font, transform: transform)
            commands.add("ET Q\n")
        }
        return true
    }
}

extension TextBuffer {
    fileprivate mutating func addGlyphs(of run: ShapedText.Run, in font: PDFFont, transform: Transform) {
        /// Where the reader's pen stands, in ems, while an array of glyphs is open.
        var pen: CGPoint?
        func endArray() { if pen.take() != nil { add(">]TJ ") } }
        func addGlyph(_ glyph: ShapedText.Glyph, code: UInt16) {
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
            add(hex: code)
            pen?.x += PDFFont.width(of: glyph)
        }

        run.forEachCluster { glyphs, text in
            if glyphs.count == 1, let code = font.code(of: glyphs[glyphs.startIndex], standingFor: text) {
                return addGlyph(glyphs[glyphs.startIndex], code: code)
            }
            // The font's own table gives one text for each glyph, and this is not it.
            endArray()
            add(text: "/Span<</ActualText\(String(utf8: text).pdfString)>>BDC ")
            for glyph in glyphs { addGlyph(glyph, code: font.code(of: glyph)) }
            endArray()
            add("EMC ")
        }
        endArray()
    }
}
