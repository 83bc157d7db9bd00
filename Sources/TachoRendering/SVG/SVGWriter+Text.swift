extension SVGWriter {
    /// Glyphs are defined in whole numbers, this many to the em.
    private static let em: CGFloat = 1000
    private static let outlines: Cache<ShapedText.GlyphKey, [UInt8]> = Cache(.small)

    func add(_ line: TextLine, placement: Transform, _ color: Color, in space: SVGSpace) {
        guard placement.isFinite, placement.isInvertible else { return }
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
        return outlines.insert(data.bytes, for: key, bytes: data.count + 100)
    }

    /// Adds the live texts of one look that `marks` begin with, such as a scale's numbers, and returns the index after
    /// them. Several share a group, so that their look is written once.
    func addLiveTexts(from marks: ArraySlice<Mark>, in space: SVGSpace) -> Int {
        guard hasLiveText, !space.isOnlyShape, let mark = marks.first, let first = LiveText(mark) else {
            return marks.startIndex
        }
        let alike = marks.dropFirst().prefix { other in
            other.group === mark.group && other.clips == mark.clips && other.bounds.intersects(space.viewport)
                && LiveText(other)?.hasLook(of: first) == true && colors.darkens(other.bounds, in: space) == darkens
        }
        out.add(alike.isEmpty ? "<text" : "<g")
        out.add(attribute: "font-size", first.placement.scale, decimals: space.decimals)
        add(first.color, as: .fill, classes: className(for: first.line))
        guard !alike.isEmpty else {
            finish(first, in: space)
            return marks.startIndex + 1
        }
        out.add(">\n")
        for text in [first] + alike.compactMap(LiveText.init) {
            out.add("<text")
            finish(text, in: space)
        }
        out.add("</g>\n")
        return alike.endIndex
    }

    /// Adds the rest of an open `text` element. The line is anchored at its middle and held to its width, so another
    /// font, or direction, leaves it in place.
    private func finish(_ text: LiveText, in space: SVGSpace) {
        let size = text.placement.scale
        let frame = text.placement.scaledBy(x: 1 / size, y: 1 / size)
        let isUpright = abs(frame.a - 1) + abs(frame.b) + abs(frame.c) + abs(frame.d - 1) < 1e-9
        let width = text.line.shaped.width * size
        if !isUpright { out.add(frame, decimals: space.decimals) }
        out.add(attribute: "x", (isUpright ? frame.tx : 0) + width / 2, decimals: space.decimals)
        if isUpright { out.add(attribute: "y", frame.ty, decimals: space.decimals) }
        out.add(attribute: "textLength", width, decimals: max(space.decimals - 1, 0))
        // With a wider font, spacing alone would make letters collide. Digits are much the same in all fonts.
        let isNumber = text.line.string.utf8.allSatisfy { (UInt8(ascii: "+")...UInt8(ascii: "9")).contains($0) }
        if !isNumber { out.add(" lengthAdjust=\"spacingAndGlyphs\"") }
        out.add(">")
        out.add(escaped: text.line.string)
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
            // A page's rule for all `text` elements must not come between a group and its texts.
            textRules += "[class*=\(prefix)-font]>*{font:inherit;fill:inherit}\n"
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

/// A text mark that can be shown.
private struct LiveText {
    let line: TextLine
    let placement: Transform
    let color: Color

    init?(_ mark: Mark) {
        guard case .text(let line, let placement, let color) = mark.content, placement.isFinite, placement.isInvertible
        else { return nil }
        (self.line, self.placement, self.color) = (line, placement, color)
    }

    /// Equal colours may come from different roles of a theme, which a page can tell apart.
    func hasLook(of other: LiveText) -> Bool {
        line.font == other.line.font && line.isRightToLeft == other.line.isRightToLeft
            && placement.scale == other.placement.scale && color == other.color && color.origin == other.color.origin
    }
}
