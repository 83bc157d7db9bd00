import CCairo

/// Replays marks onto a Cairo surface.
///
/// Cairo is given only checked device coordinates, and all of its state is set for each mark, so none can leak.
package final class CairoPainter {
    package let cairo: OpaquePointer?
    /// Vector formats keep real text; pixels get filled outlines, which Cairo 1.16 does not snap to whole pixels.
    let isVector: Bool
    private(set) var outlinesText: Bool = false
    /// The part of the device that shows.
    package let viewport: Bounds
    /// The first failure that is not Cairo's own.
    var failure: TachoError?

    package init(surface: OpaquePointer?, viewport: Bounds, isVector: Bool) {
        cairo = cairo_create(surface)
        self.viewport = viewport
        self.isVector = isVector
    }

    /// Paints on another painter's context, with text as outlines, so that it is not read a second time.
    init(drawingWith cairo: OpaquePointer?, viewport: Bounds) {
        self.cairo = cairo_reference(cairo)
        self.viewport = viewport
        isVector = true
        outlinesText = true
    }

    deinit { cairo_destroy(cairo) }

    /// Throws if Cairo has failed.
    package static func check(_ status: cairo_status_t) throws(TachoError) {
        guard status != CAIRO_STATUS_SUCCESS else { return }
        throw TachoError(.rendering, "Cairo failed: \(String(cString: cairo_status_to_string(status)))")
    }

    package func check() throws(TachoError) {
        if let failure { throw failure }
        try Self.check(cairo_status(cairo))
    }

    package func paintBackground(_ color: Color?) {
        guard let color, color.alpha > 0 else { return }
        setSource(color)
        cairo_paint(cairo)
    }

    package func clip(to clips: [Clip], transform: Transform) {
        for clip in clips {
            setArea(clip.path, clip.rule, transform)
            cairo_clip(cairo)
        }
    }

    package func paint(_ picture: Picture, transform: Transform) {
        guard !picture.blocks.isEmpty else { return paint(picture.marks[...], transform: transform) }
        for (index, block) in picture.blocks.enumerated()
        where block.applying(transform).grown(by: 1).intersects(viewport) {
            paint(picture.marks.dropFirst(index * Picture.blockSize).prefix(Picture.blockSize), transform: transform)
        }
    }

    /// Paints `marks`, with `transform` taking their coordinates to the device.
    package func paint(_ marks: ArraySlice<Mark>, transform: Transform) {
        var clips: [Clip] = []
        for mark in marks {
            guard mark.bounds.applying(transform).grown(by: 1).intersects(viewport) else { continue }
            if mark.clips != clips {
                if !clips.isEmpty { cairo_restore(cairo) }
                clips = mark.clips
                if !clips.isEmpty { cairo_save(cairo) }
                clip(to: clips, transform: transform)
            }
            paint(mark.content, transform: transform)
        }
        if !clips.isEmpty { cairo_restore(cairo) }
    }

    package func paint(_ content: Mark.Content, transform: Transform, alpha: Double) {
        guard alpha < 1 else { return paint(content, transform: transform) }
        cairo_push_group(cairo)
        paint(content, transform: transform)
        cairo_pop_group_to_source(cairo)
        cairo_paint_with_alpha(cairo, alpha)
    }

    private func paint(_ content: Mark.Content, transform: Transform) {
        switch content {
        case .fill(let path, let rule, let color):
            setSource(color)
            setArea(path, rule, transform)
            cairo_fill(cairo)
        case .gradient(let path, let rule, let gradient):
            guard setSource(gradient, transform: transform) else { return }
            setArea(path, rule, transform)
            cairo_fill(cairo)
        case .conic(let path, let conic):
            let shown = path.bounds.intersection(viewport.grown(by: 2).applying(transform.inverted()))
            let isBounded = path.bounds.width * transform.scale < 100_000
            guard setSource(conic, covering: isBounded ? path.bounds : shown, transform: transform) else { return }
            setArea(path, .winding, transform)
            cairo_fill(cairo)
        case .shadow(let shadow): show(shadow, transform: transform)
        case .cutout(let cutout): show(cutout, transform: transform)
        case .stroke(let path, let pen, let shape, let color):
            setSource(color)
            stroke(path, pen: pen, shape: shape.concatenating(transform.withoutTranslation), transform: transform)
        case .text(let line, let placement, let color):
            setSource(color)
            show(line.shaped, transform: placement.concatenating(transform))
        case .image(let image, let placement, let alpha):
            show(image, transform: placement.concatenating(transform), alpha: alpha)
        case .picture(let picture, let placement, let alpha):
            let combined = placement.concatenating(transform)
            guard combined.isFinite else { return }
            if let alpha, alpha < 1 {
                cairo_push_group(cairo)
                paint(picture, transform: combined)
                cairo_pop_group_to_source(cairo)
                cairo_paint_with_alpha(cairo, alpha)
            } else {
                paint(picture, transform: combined)
            }
        }
    }

    package func setSource(_ color: Color) {
        cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
    }

    package func setArea(_ path: Path, _ rule: FillRule, _ transform: Transform) {
        cairo_set_fill_rule(cairo, rule == .winding ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD)
        append(path, transform: transform)
    }

    /// Adds `path` to Cairo's. For a stroke, `reach` is how far its ink spreads.
    func append(_ path: Path, transform: Transform, reach: CGFloat? = nil) {
        guard viewport.grown(by: 100_000).contains(path.bounds.applying(transform)) else {
            let box = viewport.grown(by: 16 + min(reach ?? 0, 1e6))
            return appendUnchecked(path.applying(transform).confined(to: box, closingSubpaths: reach == nil), .identity)
        }
        appendUnchecked(path, transform)
    }

    private func appendUnchecked(_ path: Path, _ transform: Transform) {
        for element in path.elements {
            switch element {
            case .move(let point):
                let end = point.applying(transform)
                cairo_move_to(cairo, end.x, end.y)
            case .line(let point):
                let end = point.applying(transform)
                cairo_line_to(cairo, end.x, end.y)
            case .curve(let control1, let control2, let point):
                let first = control1.applying(transform)
                let second = control2.applying(transform)
                let end = point.applying(transform)
                cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
            case .close: cairo_close_path(cairo)
            }
        }
    }

    package func stroke(_ path: Path, pen: Pen, shape: Transform, transform: Transform) {
        let scale = shape.largestScale
        guard shape.isInvertible, shape.scale > scale * 1e-4, pen.width * scale > 1e-6 else { return }
        append(path, transform: transform, reach: pen.reach(along: path) * scale)
        // Capped, so that the outline of the stroke stays within Cairo's coordinates.
        let width = min(pen.width * scale, 200_000)
        cairo_set_line_width(cairo, width)
        cairo_set_miter_limit(cairo, min(pen.miterLimit, 2e6 / width))
        cairo_set_line_cap(
            cairo,
            pen.cap == .butt ? CAIRO_LINE_CAP_BUTT : pen.cap == .round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE)
        cairo_set_line_join(
            cairo,
            pen.join == .miter
                ? CAIRO_LINE_JOIN_MITER : pen.join == .round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_BEVEL)
        let dashes = pen.dashes.map { Double(min($0 * scale, 1e9)) }
        let period = dashes.reduce(0, +)
        let isDashed = pen.showsDashes(atScale: scale)
        let phase = isDashed ? Double(pen.dashPhase * scale).clamped(0, 2 * period) : 0
        cairo_set_dash(cairo, dashes, isDashed ? Int32(clamping: dashes.count) : 0, phase)
        if shape.keepsShape { return cairo_stroke(cairo) }
        var matrix = cairo_matrix_t(shape.scaledBy(x: 1 / scale, y: 1 / scale))
        cairo_set_matrix(cairo, &matrix)
        cairo_stroke(cairo)
        cairo_identity_matrix(cairo)
    }
}

extension cairo_matrix_t {
    init(_ transform: Transform) {
        self.init(
            xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: transform.tx, y0: transform.ty)
    }
}
