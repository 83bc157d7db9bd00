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
        if block.cutsNumber { warnOfCutNumber(in: text) }
        draw(block, at: CGPoint(x: rect.minX, y: rect.minY), width: rect.width, alignment: alignment, color: color)
    }

    /// Draws text in the middle of `rect`. If it is too large it shrinks, down to `minimumScaleFactor` of its size.
    public func draw(
        _ text: String, centeredIn rect: CGRect, font: Font, color: Color? = nil, minimumScaleFactor: CGFloat = 1
    ) {
        let run = AttributedRun(text: text, font: font, color: color ?? state.fillColor)
        draw([run], in: rect, isCentered: true, minimumScaleFactor: minimumScaleFactor)
    }

    /// Draws attributed text from the top of `rect`, wrapped to its width. If it is too large it shrinks, down to
    /// `minimumScaleFactor` of its size, and lines that still have no room give way to an ellipsis.
    public func draw(_ text: NSAttributedString, in rect: CGRect, minimumScaleFactor: CGFloat = 1) {
        draw(AttributedRun.runs(of: text), in: rect, isCentered: false, minimumScaleFactor: minimumScaleFactor)
    }

    /// Draws attributed text in the middle of `rect`. If it is too large it shrinks, down to `minimumScaleFactor` of
    /// its size.
    public func draw(_ text: NSAttributedString, centeredIn rect: CGRect, minimumScaleFactor: CGFloat = 1) {
        draw(AttributedRun.runs(of: text), in: rect, isCentered: true, minimumScaleFactor: minimumScaleFactor)
    }

    private func draw(_ runs: [AttributedRun], in rect: CGRect, isCentered: Bool, minimumScaleFactor: CGFloat) {
        if let error = TextLine.lengthError(for: runs.map(\.text).joined()) { return fail(error) }
        guard !rect.isNull else { return }
        var layout = Self.layout(runs, fitting: rect.size, smallest: minimumScaleFactor.clamped(0.01, 1))
        if let text = layout.truncate(to: rect.size) { warnOfCutNumber(in: text) }
        var top = isCentered ? rect.midY - layout.size.height / 2 : rect.minY
        for line in layout.lines {
            let alignment = line.paragraph?.alignment ?? (isCentered ? .center : .natural)
            var left = rect.minX + (rect.width - line.width) * alignment.share(isRightToLeft: line.isRightToLeft)
            for (run, shaped) in line.isRightToLeft ? line.pieces.reversed() : line.pieces {
                let outerShadow = state.shadow
                run.shadow?.set(on: self)
                draw(shaped, baselineAt: CGPoint(x: left, y: top + line.ascent - run.baselineOffset), color: run.color)
                state.shadow = outerShadow
                left += shaped.width
            }
            top += line.ascent + line.descent + line.spacing
        }
    }

    /// The layout at the largest scale that fits, found by halving.
    private static func layout(_ runs: [AttributedRun], fitting box: CGSize, smallest: CGFloat) -> AttributedLayout {
        func layout(_ scale: CGFloat) -> AttributedLayout {
            AttributedLayout(runs.map { $0.scaled(by: scale) }, width: box.width)
        }
        if case let full = layout(1), smallest == 1 || full.fits(box) { return full }
        var fitting = smallest
        var tooLarge: CGFloat = 1
        while tooLarge - fitting > fitting / 200 {
            let middle = (fitting + tooLarge) / 2
            if layout(middle).fits(box) { fitting = middle } else { tooLarge = middle }
        }
        return layout(fitting)
    }

    private func warnOfCutNumber(in text: String) {
        let hint = "give it more room, or let it shrink with minimumScaleFactor"
        warn(TachoWarning("a number in \(text.quoted) is cut, because its box is too small", hint: hint))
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
