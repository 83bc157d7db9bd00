extension DrawingContext {
    /// The current transform, from the caller's coordinates to the picture's.
    public var ctm: Transform { state.transform }

    /// Moves the origin.
    public func translateBy(x: CGFloat, y: CGFloat) { apply(Transform(translationX: x, y: y)) }
    /// Scales the axes. After a scale of 0, nothing is drawn until the state is restored.
    public func scaleBy(x: CGFloat, y: CGFloat) { apply(Transform(scaleX: x, y: y)) }
    /// Turns the axes by `angle` radians; a positive angle looks clockwise.
    public func rotate(by angle: CGFloat) { apply(Transform(rotationAngle: angle)) }
    /// Applies `transform` to everything drawn from now on.
    public func concatenate(_ transform: Transform) { apply(transform) }

    /// Sets the colour of fills and text.
    public func setFillColor(_ color: Color) { state.fillColor = color }
    /// Sets the colour of lines.
    public func setStrokeColor(_ color: Color) { state.strokeColor = color }
    /// Sets both colours, like UIKit's `color.set()`.
    public func setColor(_ color: Color) {
        state.fillColor = color
        state.strokeColor = color
    }

    /// Sets the colour of fills and text.
    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(Color(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Sets the colour of lines.
    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(Color(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Sets fills and text to a grey.
    public func setFillColor(gray: CGFloat, alpha: CGFloat) { setFillColor(Color(white: gray, alpha: alpha)) }
    /// Sets lines to a grey.
    public func setStrokeColor(gray: CGFloat, alpha: CGFloat) { setStrokeColor(Color(white: gray, alpha: alpha)) }

    /// Sets an opacity that multiplies that of everything drawn.
    public func setAlpha(_ alpha: CGFloat) { if require(!alpha.isNaN) { state.alpha = alpha.clamped(0, 1) } }

    /// Gives everything that is drawn from now on a shadow of black at a third, or with no offset and no blur, none.
    public func setShadow(offset: CGSize, blur: CGFloat) {
        setShadow(offset: offset, blur: blur, color: offset == .zero && blur == 0 ? nil : Shadow.usualColor)
    }

    /// Gives everything that is drawn from now on a shadow, or with no colour, none. It is vector in PDF and SVG.
    ///
    /// As in Core Graphics, `offset` and `blur` are in the drawing's own units, whatever the current transform.
    public func setShadow(offset: CGSize, blur: CGFloat, color: Color?) {
        let shift = CGPoint(x: offset.width, y: offset.height).applying(state.baseSpace.withoutTranslation)
        let deviation = blur / 2 * state.baseSpace.scale
        let isValid = abs(shift.x) + abs(shift.y) + deviation < 1e12 && blur >= 0
        guard require(isValid, #function, "a number that is negative or not finite") else { return }
        state.shadow = color.flatMap { color in
            let resolved = color.resolved(with: state.roleColors)
            guard resolved.alpha > 0 else { return nil }
            return Shadow.Setting(
                offset: CGSize(width: shift.x, height: shift.y), deviation: deviation, color: resolved)
        }
    }

    /// Sets the width of lines, which starts at 1. A width of 0 draws nothing.
    public func setLineWidth(_ width: CGFloat) {
        if require(width.isFinite && width >= 0, #function, "a width that is negative or not finite") {
            state.pen.width = width
        }
    }

    /// Sets the shape of line ends.
    public func setLineCap(_ cap: LineCap) { state.pen.cap = cap }
    /// Sets the shape of corners.
    public func setLineJoin(_ join: LineJoin) { state.pen.join = join }
    /// Sets how many line widths long a mitre may be before it is bevelled; it starts at 10.
    public func setMiterLimit(_ limit: CGFloat) {
        if require(!limit.isNaN) { state.pen.miterLimit = limit.clamped(1, 1000) }
    }

    /// Sets lengths that are painted and skipped in turn. No lengths, or only zeros, give a solid line.
    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        let total = lengths.reduce(0, +)
        let isValid = phase.isFinite && (2 * total).isFinite && lengths.allSatisfy { $0 >= 0 }
        guard require(isValid, #function, "a length that is negative or not finite") else { return }
        state.pen.dashes = total > 0 ? lengths : []
        let offset = total > 0 ? phase.truncatingRemainder(dividingBy: 2 * total) : 0
        state.pen.dashPhase = offset < 0 ? offset + 2 * total : offset
    }

    private func apply(_ transform: Transform, _ call: String = #function) {
        let combined = transform.concatenating(state.transform)
        if require(combined.isFinite, call) { state.transform = combined }
    }
}
