import CCairo

/// Stores each recurring picture once in a PDF, as a form that pages refer to.
final class PDFForms {
    private final class Form {
        let picture: Picture
        let shape: Transform
        let extents: Bounds
        /// The recording itself, then a thin wrapper for each further use on one page: Cairo 1.16 writes duplicate
        /// keys when a page paints the same recording twice.
        var surfaces: [OpaquePointer?] = []

        init(picture: Picture, shape: Transform, extents: Bounds) {
            (self.picture, self.shape, self.extents) = (picture, shape, extents)
        }

        deinit { for surface in surfaces { cairo_surface_destroy(surface) } }

        func addRecording(_ paint: (CairoPainter) -> Void) {
            var box = cairo_rectangle_t(x: 0, y: 0, width: extents.width, height: extents.height)
            let surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &box)
            paint(CairoPainter(surface: surface, viewport: Bounds(size: extents.rect.size), isVector: true))
            surfaces.append(surface)
        }
    }

    private static let capacity: Int = 128
    /// The forms last used, newest last.
    private var recent: [Form] = []

    /// Paints recurring pictures as forms, within one page or one enclosing form.
    func reuseInNewContainer() -> CairoPainter.Reuse {
        var uses: [ObjectIdentifier: (form: Form, count: Int)] = [:]
        return { [unowned self] picture, transform, painter in
            guard let form = form(for: picture, shape: transform.withoutTranslation) else { return false }
            let use = uses[ObjectIdentifier(form)]?.count ?? 0
            uses[ObjectIdentifier(form)] = (form, use + 1)
            if use == form.surfaces.count { form.addRecording { Self.paint(form.surfaces[0], at: .zero, with: $0) } }
            let corner = CGPoint(x: transform.tx + form.extents.minX, y: transform.ty + form.extents.minY)
            Self.paint(form.surfaces[use], at: corner, with: painter)
            return true
        }
    }

    private func form(for picture: Picture, shape: Transform) -> Form? {
        if let index = recent.lastIndex(where: {
            $0.shape == shape && $0.picture.bounds == picture.bounds && $0.picture == picture
        }) {
            let form = recent.remove(at: index)
            recent.append(form)
            return form
        }
        let box = picture.bounds.applying(shape).grown(by: 1)
        guard max(box.width, box.height) < 20_000 else { return nil }
        let extents = Bounds(box.rect.integral)
        let form = Form(picture: picture, shape: shape, extents: extents)
        form.addRecording { painter in
            painter.reuse = reuseInNewContainer()
            painter.paint(
                picture.marks[...],
                transform: shape.concatenating(Transform(translationX: -extents.minX, y: -extents.minY)))
        }
        if recent.count == Self.capacity { recent.removeFirst() }
        recent.append(form)
        return form
    }

    private static func paint(_ recording: OpaquePointer?, at corner: CGPoint, with painter: CairoPainter) {
        cairo_set_source_surface(painter.cairo, recording, corner.x, corner.y)
        cairo_paint(painter.cairo)
    }
}
