import CCairo

/// Writes scenes as the pages of a PDF.
final class PDFWriter {
    private let stream: CairoStream
    private let surface: OpaquePointer?
    private let forms: PDFForms?
    private var painter: CairoPainter?
    private var pageCount: Int = 0
    private var lastTopBookmark: Int32 = CAIRO_PDF_OUTLINE_ROOT

    init(title: String?, subject: String, storesFormsOnce: Bool, to sink: any ByteSink) {
        stream = CairoStream(to: sink)
        surface = cairo_pdf_surface_create_for_stream(CairoStream.callback, stream.closure, 1, 1)
        forms = storesFormsOnce ? PDFForms() : nil
        // Cairo would store the time, and no two runs would give the same bytes.
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z")
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Tacho")
        if let title { cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.withoutControls) }
        if !subject.isEmpty {
            cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_SUBJECT, subject.withoutControls)
        }
    }

    deinit {
        stream.abandon()
        painter = nil
        cairo_surface_finish(surface)
        cairo_surface_destroy(surface)
    }

    func add(_ scene: Scene, bookmarks: [Page.Bookmark]) throws(TachoError) {
        let size = scene.geometry.size
        cairo_pdf_surface_set_size(surface, size.width, size.height)
        // One painter serves all pages of a size, so that an image on each is stored once.
        let painter =
            self.painter.flatMap { $0.viewport == Bounds(size: size) ? $0 : nil }
            ?? CairoPainter(surface: surface, viewport: Bounds(size: size), isVector: true)
        self.painter = painter
        painter.reuse = forms?.reuseInNewContainer()
        painter.paintBackground(scene.background)
        painter.paint(scene.picture.marks[...], transform: scene.transform)
        pageCount += 1
        for bookmark in bookmarks {
            let identifier = cairo_pdf_surface_add_outline(
                surface, bookmark.level == 0 ? CAIRO_PDF_OUTLINE_ROOT : lastTopBookmark, bookmark.title.withoutControls,
                "page=\(pageCount) pos=[0 \(Int(bookmark.y))]", cairo_pdf_outline_flags_t(0))
            if bookmark.level == 0 { lastTopBookmark = identifier }
        }
        cairo_show_page(painter.cairo)
        try stream.check()
        try painter.check()
    }

    func finish() throws(TachoError) { try stream.finish(surface) }
}
