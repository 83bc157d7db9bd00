extension DrawingContext {
    /// Paints the pending path and discards it.
    public func drawPath(using mode: PathDrawingMode) {
        let path = takePath()
        if mode != .stroke {
            addFill(path, rule: mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .winding, state.fillColor)
        }
        if mode != .fill, mode != .eoFill { addStroke(path, pen: state.pen, state.strokeColor) }
    }

    /// Fills the pending path and discards it.
    public func fillPath(using rule: FillRule = .winding) { drawPath(using: rule == .winding ? .fill : .eoFill) }
    /// Strokes the pending path and discards it.
    public func strokePath() { drawPath(using: .stroke) }

    /// Fills a rectangle. Like the calls that follow, it discards the pending path unpainted.
    public func fill(_ rect: CGRect) { paint(Path(rect: rect), .fill) }
    /// Fills several rectangles.
    public func fill(_ rects: [CGRect]) { paint(rects.reduce(into: Path()) { $0.addRect($1) }, .fill) }
    /// Strokes a rectangle.
    public func stroke(_ rect: CGRect) { paint(Path(rect: rect), .stroke) }
    /// Fills the ellipse that fits `rect`.
    public func fillEllipse(in rect: CGRect) { paint(Path(ellipseIn: rect), .fill) }
    /// Strokes the ellipse that fits `rect`.
    public func strokeEllipse(in rect: CGRect) { paint(Path(ellipseIn: rect), .stroke) }

    /// Strokes a rectangle with a width of its own.
    public func stroke(_ rect: CGRect, width: CGFloat) {
        withSavedGState {
            setLineWidth(width)
            stroke(rect)
        }
    }

    /// Strokes a line between each pair of points.
    public func strokeLineSegments(between points: [CGPoint]) {
        var lines = Path()
        for index in stride(from: 0, to: points.count - 1, by: 2) {
            lines.addLines(between: [points[index], points[index + 1]])
        }
        paint(lines, .stroke)
    }

    /// Fills `path` with `color`, leaving the state and the pending path alone.
    public func fill(_ path: Path, with color: Color, using rule: FillRule = .winding) {
        addFill(path.applying(ctm), rule: rule, color)
    }

    /// Strokes `path` with `color`, leaving the state and the pending path alone.
    public func stroke(_ path: Path, with color: Color, width: CGFloat, cap: LineCap? = nil) {
        guard require(width.isFinite && width >= 0, #function, "a width that is negative or not finite") else { return }
        var pen = state.pen
        pen.width = width
        pen.cap = cap ?? pen.cap
        addStroke(path.applying(ctm), pen: pen, color)
    }

    /// Narrows the clip to the pending path and discards the path. With no path, the clip stays as it is.
    public func clip(using rule: FillRule = .winding) {
        let path = takePath()
        guard require(!path.isBroken), !path.isEmpty else { return }
        guard state.clips.count < Self.depthLimit else { return failDepth("clips") }
        state.clips.append(Clip(path: path, rule: rule))
        state.clipBounds = state.clipBounds.intersection(path.bounds)
    }

    /// Narrows the clip to a rectangle, and discards the pending path.
    public func clip(to rect: CGRect) {
        beginPath()
        addRect(rect)
        if pending.isEmpty { state.clipBounds = .empty }
        clip()
    }

    /// Draws an image upright, stretched to `rect`.
    public func draw(_ image: Image, in rect: CGRect) {
        guard require(!Path(rect: rect).isBroken), !rect.isNull else { return }
        let upright = ctm.translatedBy(x: rect.minX, y: rect.minY)
            .scaledBy(x: rect.width / image.size.width, y: rect.height / image.size.height)
        guard require(upright.isFinite), upright.isInvertible else { return }
        for feature in image.file.vector?.undrawnFeatures ?? [] { warn(feature.note(about: image.path)) }
        let stored = image.file.storedSize
        let transform = image.file.orientation.transform(for: stored).concatenating(upright)
        var shown = image
        shown.tint = image.tint?.resolved(with: state.roleColors)
        add(.image(shown, transform, alpha: state.alpha), bounds: Bounds(size: stored).applying(transform))
    }

    /// Draws a recorded picture at the origin.
    public func draw(_ picture: Picture) {
        warnings.add(picture.warningsAndNotes)
        guard picture.depth < Self.depthLimit else { return failDepth("pictures") }
        guard ctm.isInvertible else { return }
        addTrims(picture.trims)
        add(.picture(picture, ctm, alpha: state.alpha < 1 ? state.alpha : nil), bounds: picture.bounds.applying(ctm))
    }

    /// Draws `drawable` on its background, as large as fits `rect`, keeping its shape, and centred. It starts from the
    /// default state.
    public func draw(_ drawable: some Drawable, in rect: CGRect) { place(drawable, in: rect, on: drawable.background) }

    /// Draws `drawable` without its background.
    package func drawContent(of drawable: some Drawable, in rect: CGRect) { place(drawable, in: rect, on: nil) }

    private func place(_ drawable: some Drawable, in rect: CGRect, on background: Color?) {
        guard !rect.isNull else { return }
        let size = drawable.size
        withSavedGState {
            concatenate(Transform(fitting: size, in: rect))
            let inner = onGround(background) { makeChild() }
            // Painting the ground's own colour again would only leave a faint edge.
            if let background, background != state.ground {
                inner.fill(Path(rect: CGRect(origin: .zero, size: size)), with: background)
            }
            inner.asCurrent { drawable.draw(in: inner) }
            do throws(TachoError) { draw(try inner.finish(size: size)) } catch { fail(error) }
        }
    }

    /// `color` in the current theme and under the context's alpha.
    func painted(_ color: Color) -> Color {
        let resolved = color.resolved(with: state.roleColors)
        return state.alpha == 1 ? resolved : resolved.withAlphaComponent(resolved.alpha * state.alpha)
    }

    /// `color` as it would be painted, or nil if nothing would show.
    func visible(_ color: Color) -> Color? {
        let result = painted(color)
        return result.alpha > 0 ? result : nil
    }

    private func takePath() -> Path {
        defer { beginPath() }
        return pending
    }

    private func paint(_ path: Path, _ mode: PathDrawingMode) {
        pending = path.applying(ctm)
        drawPath(using: mode)
    }

    private func addFill(_ path: Path, rule: FillRule, _ color: Color) {
        guard require(!path.isBroken, "a filled path"), let color = visible(color) else { return }
        add(.fill(path, rule, color), bounds: path.bounds)
    }

    private func addStroke(_ path: Path, pen: Pen, _ color: Color) {
        guard require(!path.isBroken, "a stroked path"), let color = visible(color), pen.width > 0, ctm.isInvertible
        else { return }
        add(
            .stroke(path, pen, ctm.withoutTranslation, color),
            bounds: path.bounds.grown(by: pen.reach(along: path) * ctm.largestScale))
    }
}
