extension SVGWriter {
    /// Glyphs are defined in whole numbers, this many to the em.
    private static let em: CGFloat = 1000
    private static let outlines: Cache<ShapedText.GlyphKey, [UInt8]> = Cache(.small)

    func add(_ line: TextLine, placement: Transform, _ color: Color, in space: SVGSpace) {
        guard placement.isFinite, placement.isInvertible else { return }
        if hasLiveText, !space.outlinesText { return addLive(line, placement: placement, color, in: space) }
        let shown = definedGlyphs(of: line.shaped)
        out.add("<g")
        out.add(placement.scaledBy(x: 1 / Self.em, y: 1 / Self.em), decimals: space.decimals)
        add(color, as: .fill, classes: "tacho-text")
        out.add(">")
        for (glyph, identifier) in shown {
            add("<use xlink:href=\"#", identifier: identifier, "\"")
            if glyph.position.x != 0 { out.add(attribute: "x", glyph.position.x * Self.em, decimals: 0) }
            if glyph.position.y != 0 { out.add(attribute: "y", glyph.position.y * Self.em, decimals: 0) }
            out.add("/>")
        }
        if case let boxes = line.shaped.missingGlyphBoxes, !boxes.isEmpty {
            out.add("<path d=\"")
            out.add(boxes.applying(Transform(scaleX: Self.em, y: Self.em)), decimals: 0)
            out.add("\"/>")
        }
        out.add("</g>\n")
    }

    private func definedGlyphs(of text: ShapedText) -> [(glyph: ShapedText.Glyph, identifier: Int)] {
        var shown: [(glyph: ShapedText.Glyph, identifier: Int)] = []
        var isDefining = false
        for run in text.runs {
            for glyph in run.glyphs where !glyph.outline.bounds.isEmpty {
                let known = glyphs[run.key(of: glyph)]
                if known == nil, !isDefining { out.add("<defs>") }
                isDefining = isDefining || known == nil
                shown.append((glyph, known ?? define(glyph, of: run)))
            }
        }
        if isDefining { out.add("</defs>\n") }
        return shown
    }

    private func define(_ glyph: ShapedText.Glyph, of run: ShapedText.Run) -> Int {
        let key = run.key(of: glyph)
        let toUnits = Transform(scaleX: Self.em, y: Self.em)
        let identifier: Int
        if let picture = run.colorPicture(of: glyph) {
            identifier = defineImage(picture, type: "png", in: glyph.outline.bounds.applying(toUnits))
        } else {
            identifier = newIdentifier()
            add("<path id=\"", identifier: identifier, "\" d=\"")
            out.add(bytes: Self.outlines[key] ?? Self.pathData(glyph.outline.path.applying(toUnits), for: key))
            out.add("\"/>")
        }
        glyphs[key] = identifier
        return identifier
    }

    private static func pathData(_ outline: Path, for key: ShapedText.GlyphKey) -> [UInt8] {
        var data = TextBuffer()
        data.add(outline, decimals: 0)
        return outlines.insert(data.bytes, for: key, bytes: data.bytes.count + 100)
    }

    /// The line is anchored at its middle and held to its width, so another font, or direction, leaves it in place.
    private func addLive(_ line: TextLine, placement: Transform, _ color: Color, in space: SVGSpace) {
        let size = placement.scale
        let frame = placement.scaledBy(x: 1 / size, y: 1 / size)
        let isUpright = abs(frame.a - 1) + abs(frame.b) + abs(frame.c) + abs(frame.d - 1) < 1e-9
        let width = line.shaped.width * size
        out.add("<text")
        if !isUpright { out.add(frame, decimals: space.decimals) }
        out.add(attribute: "x", (isUpright ? frame.tx : 0) + width / 2, decimals: space.decimals)
        if isUpright { out.add(attribute: "y", frame.ty, decimals: space.decimals) }
        out.add(attribute: "font-size", size, decimals: space.decimals)
        out.add(attribute: "textLength", width, decimals: max(space.decimals - 1, 0))
        // With a wider font, spacing alone would make letters collide. Digits are much the same in all fonts.
        let isNumber = line.string.utf8.allSatisfy { (0x2B...0x39).contains($0) }
        if !isNumber { out.add(" lengthAdjust=\"spacingAndGlyphs\"") }
        add(color, as: .fill, classes: className(for: line))
        out.add(">")
        out.add(escaped: line.string)
        out.add("</text>\n")
    }

    private func className(for line: TextLine) -> String {
        let font = line.font
        let families = font.publicFamily.map { Self.cssFamily($0) + "," } ?? ""
        var rule = "{font-family:\(families)Inter,sans-serif;font-weight:\(font.weight.value)"
        if font.isItalic { rule += ";font-style:italic" }
        if font.hasTabularDigits { rule += ";font-variant-numeric:tabular-nums" }
        rule += line.isRightToLeft ? ";direction:rtl}\n" : "}\n"
        if textRules.isEmpty {
            // What a page's own rules for text would otherwise hand down.
            textRules = "[class*=\(prefix)-font]{font-style:normal;font-variant:no-contextual;direction:ltr;"
            textRules += "text-anchor:middle;white-space:pre;text-transform:none}\n"
        }
        if let known = fontClasses[rule] { return known }
        let name = "\(prefix)-font\(fontClasses.count)"
        fontClasses[rule] = name
        textRules += "." + name + rule
        return name
    }

    /// A family's name with nothing in it that CSS, XML or HTML could take for syntax.
    private static func cssFamily(_ family: String) -> String {
        if Font.genericFamilies.contains(family.lowercased()) {
            return family.lowercased() == "sans" ? "sans-serif" : family
        }
        let escaped = family.withoutControls.unicodeScalars.map { scalar in
            let isPlain =
                scalar.isASCII && (scalar.properties.isAlphabetic || "0123456789 -".unicodeScalars.contains(scalar))
            return isPlain ? String(scalar) : "\\\(String(scalar.value, radix: 16)) "
        }
        return "'\(escaped.joined())'"
    }
}
