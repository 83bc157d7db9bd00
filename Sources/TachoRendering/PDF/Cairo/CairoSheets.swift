import CCairo

/// A PDF of Cairo's own, whose pages become parts of the real one.
final class CairoSheets {
    private let drawn: HeldBytes = HeldBytes()
    private let stream: CairoStream
    private let surface: OpaquePointer?

    init() {
        stream = CairoStream(to: drawn)
        surface = cairo_pdf_surface_create_for_stream(CairoStream.callback, stream.closure, 1, 1)
        // For later versions, Cairo 1.18 would compress its objects and their table.
        cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4)
    }

    deinit {
        stream.abandon()
        cairo_surface_finish(surface)
        cairo_surface_destroy(surface)
    }

    /// The painter of the next sheet. The one before has been ended.
    func begin(size: CGSize) -> CairoPainter {
        cairo_pdf_surface_set_size(surface, size.width, size.height)
        return CairoPainter(surface: surface, viewport: Bounds(size: size), isVector: true)
    }

    func end(_ painter: CairoPainter) throws(TachoError) {
        cairo_show_page(painter.cairo)
        try stream.check()
        try painter.check()
    }

    func finish() throws(TachoError) -> CairoFile {
        try stream.finish(surface)
        return try CairoFile(drawn)
    }
}
