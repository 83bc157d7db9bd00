import CCairo

extension CairoPainter {
    /// Sets a mesh of curved patches, which a PDF keeps as it is. Returns false if it is too large to paint.
    func setSource(_ conic: ConicGradient, covering area: Bounds, transform: Transform) -> Bool {
        let placed = conic.frame.concatenating(transform)
        let radius = conic.radius(covering: area) * 1.01
        guard placed.isFinite, radius * placed.largestScale < 4e6 else { return false }
        let toDevice = placed.scaledBy(x: radius, y: radius)
        let mesh = cairo_pattern_create_mesh()
        defer { cairo_pattern_destroy(mesh) }
        for sector in conic.sectors(pieces: { Int((($0.end - $0.start) / (.pi / 8)).rounded(.up)) }) {
            var arc = Path()
            arc.addRelativeArc(center: .zero, radius: 1, startAngle: sector.start, delta: sector.end - sector.start)
            let edge = arc.applying(toDevice).elements
            guard case .move(let start)? = edge.first, case .curve(let first, let second, let end)? = edge.last
            else { continue }
            cairo_mesh_pattern_begin_patch(mesh)
            cairo_mesh_pattern_move_to(mesh, placed.tx, placed.ty)
            cairo_mesh_pattern_line_to(mesh, start.x, start.y)
            cairo_mesh_pattern_curve_to(mesh, first.x, first.y, second.x, second.y, end.x, end.y)
            cairo_mesh_pattern_line_to(mesh, placed.tx, placed.ty)
            for corner: UInt32 in 0..<4 {
                let color = corner < 2 ? sector.startColor : sector.endColor
                cairo_mesh_pattern_set_corner_color_rgba(mesh, corner, color.red, color.green, color.blue, color.alpha)
            }
            cairo_mesh_pattern_end_patch(mesh)
        }
        cairo_set_source(cairo, mesh)
        return true
    }

    /// For pixels only, since Cairo's PDF would hold it as an image.
    func show(_ cutout: Cutout, transform: Transform) {
        let box = cutout.content.bounds.applying(transform).grown(by: 1).intersection(viewport)
        guard !box.isEmpty else { return }
        cairo_save(cairo)
        defer { cairo_restore(cairo) }
        // A group is as large as the clip. Inside it, a clip's soft edge would count a second time.
        setArea(Path(rect: box.rect.integral), .winding, .identity)
        cairo_clip(cairo)
        cairo_push_group(cairo)
        cairo_reset_clip(cairo)
        paint(cutout.content, transform: transform)
        cairo_push_group(cairo)
        paint(cutout.cutter, transform: transform)
        cairo_pop_group_to_source(cairo)
        cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OUT)
        cairo_paint(cairo)
        cairo_pop_group_to_source(cairo)
        cairo_paint(cairo)
    }

    func show(_ shadow: Shadow, transform: Transform) {
        guard transform.isFinite, transform.isInvertible else { return }
        if isVector { return showContours(of: shadow, transform: transform) }
        guard let mask = ShadowMask(shadow, transform: transform, window: viewport, smallestCell: 1) else { return }
        let surface = mask.makeSurface()
        let pattern = cairo_pattern_create_for_surface(surface)
        var matrix = cairo_matrix_t(mask.placement.inverted())
        cairo_pattern_set_matrix(pattern, &matrix)
        cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR)
        setSource(shadow.color)
        cairo_mask(cairo, pattern)
        cairo_pattern_destroy(pattern)
        cairo_surface_destroy(surface)
    }

    /// PDF has no blur, so the shadow is built up of faint shapes, each following a line of equal darkness.
    private func showContours(of shadow: Shadow, transform: Transform) {
        let box = shadow.bounds.applying(transform)
        let smallestCell = max(box.width, box.height) / 1000
        guard shadow.deviation * transform.scale > smallestCell / 2 || shadow.caster.hasCutouts else {
            return showSharp(shadow, transform: transform)
        }
        guard
            let mask = ShadowMask(
                shadow, transform: transform, window: box.grown(by: box.width + box.height), smallestCell: smallestCell),
            let peak = mask.coverage.max(), peak > 0
        else { return }
        let strength = shadow.color.alpha * Double(peak)
        let count = Int((strength * 255 / 3).clamped(4, 40))
        let levels = (0..<count).map { (Float($0) + 0.5) / Float(count) * peak }
        // The layers add up to full cover, and are faded as one: readers round an alpha as faint as one step's.
        cairo_push_group(cairo)
        for (index, contour) in mask.contours(at: levels).enumerated() {
            setSource(shadow.color.withAlphaComponent(1 / Double(count - index)))
            setArea(contour, .evenOdd, mask.placement)
            cairo_fill(cairo)
        }
        cairo_pop_group_to_source(cairo)
        cairo_paint_with_alpha(cairo, strength)
    }

    private func showSharp(_ shadow: Shadow, transform: Transform) {
        cairo_push_group(cairo)
        let painter = CairoPainter(drawingWith: cairo, viewport: viewport)
        painter.paint(shadow.caster.marks[...], transform: shadow.displacement.concatenating(transform))
        let shape = cairo_pop_group(cairo)
        setSource(shadow.color)
        cairo_mask(cairo, shape)
        cairo_pattern_destroy(shape)
    }
}
