extension DrawingContext {
    /// Draws a line of text with the left end of its baseline at `origin`. The colour defaults to the fill colour.
    public func draw(_ line: TextLine, baselineAt origin: CGPoint, color: Color? = nil) {
        if let error = TextLine.lengthError(for: line.string) { return fail(error) }
        let transform = ctm.translatedBy(x: origin.x, y: origin.y).scaledBy(x: line.font.size, y: line.font.size)
        guard
            require(transform.isFinite && line.font.size >= 0, "text", "a size or place that is negative or not finite")
        else { return }
        for warning in line.warnings { warn(warning) }
        guard let color = visible(color ?? state.fillColor), transform.isInvertible else { return }
        add(.text(line, transform, color), bounds: line.shaped.ink.applying(transform))
    }

    /// Draws text with the top left of its line box at `point`, like UIKit's `draw(at:withAttributes:)`.
    public func draw(_ text: String, at point: CGPoint, font: Font, color: Color? = nil) {
        draw(TextBlock(text, font: font, width: .infinity), at: point, width: 0, alignment: .left, color: color)
    }

    /// Draws text from the top of `rect`, wrapped to its width and cut with an ellipsis at its height.
    public func draw(
        _ text: String, in rect: CGRect, font: Font, color: Color? = nil, alignment: TextAlignment = .natural
    ) {
        guard !rect.isNull else { return }
        let lines = Int((rect.height / TextLine("0", font: font).size.height + 1e-6).clamped(1, 1e6))
        let block = TextBlock(text, font: font, width: rect.width, maximumLines: lines)
        draw(block, at: CGPoint(x: rect.minX, y: rect.minY), width: rect.width, alignment: alignment, color: color)
    }

    /// Draws wrapped text below `point`, aligned within `width` to the right of it.
    public func draw(
        _ block: TextBlock, at point: CGPoint, width: CGFloat, alignment: TextAlignment = .natural, color: Color? = nil
    ) {
        var top = point.y
        for line in block.lines {
            let left = point.x + (width - line.width) * alignment.share(isRightToLeft: block.lines[0].isRightToLeft)
            draw(line, baselineAt: CGPoint(x: left, y: top + line.ascent), color: color)
            top += line.size.height
        }
    }
}
