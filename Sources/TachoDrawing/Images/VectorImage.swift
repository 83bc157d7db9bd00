import CCairo
import CPango

/// The calls of librsvg's `rsvg.h` that read and draw a file.
private struct RSVG: @unchecked Sendable {
    typealias Handle = UnsafeMutableRawPointer?
    typealias Output = UnsafeMutableRawPointer?

    static let shared: Result<RSVG, TachoError> = Result(catching: RSVG.init)

    let read: @convention(c) (UnsafeRawPointer?, Int, Output) -> Handle
    let setResolution: @convention(c) (Handle, Double) -> Void
    let sizeInPixels: @convention(c) (Handle, Output, Output) -> Int32
    let dimensions: @convention(c) (Handle, Output, Output, Output, Output, Output, Output) -> Void
    let render: @convention(c) (Handle, OpaquePointer?, UnsafeRawPointer, Output) -> Int32

    init() throws(TachoError) {
        let library = try LateLibrary("librsvg-2", versions: [2], purpose: "read an SVG", package: "librsvg2-2")
        read = try library.function("rsvg_handle_new_from_data")
        setResolution = try library.function("rsvg_handle_set_dpi")
        sizeInPixels = try library.function("rsvg_handle_get_intrinsic_size_in_pixels")
        dimensions = try library.function("rsvg_handle_get_intrinsic_dimensions")
        render = try library.function("rsvg_handle_render_document")
    }
}

/// An SVG as librsvg holds it. It is read with no address of its own, so it can refer to no other file.
final class VectorImage: @unchecked Sendable {
    /// In CSS pixels.
    let size: CGSize
    let undrawnFeatures: [VectorFeature]
    private let rsvg: RSVG
    /// A handle serves one thread at a time.
    private let handle: Locked<RSVG.Handle>

    init(_ data: Data) throws(TachoError) {
        let rsvg = try RSVG.shared.get()
        var error: UnsafeMutablePointer<GError>?
        let handle = data.withUnsafeBytes { rsvg.read($0.baseAddress, $0.count, &error) }
        guard handle != nil else { throw Self.damage(error) }
        rsvg.setResolution(handle, 96)
        undrawnFeatures = VectorFeature.found(in: data)
        self.rsvg = rsvg
        self.handle = Locked(handle)
        size = Self.size(of: handle, rsvg)
        guard min(size.width, size.height) > 0, max(size.width, size.height) < 1e7 else {
            throw TachoError(
                .file, "the SVG image has no usable size", hint: "give it a viewBox, or a width and height")
        }
        // Drawn once, so that what librsvg refuses is reported now.
        let surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 16, 16)
        let cairo = cairo_create(surface)
        defer {
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }
        let scale = 16 / max(size.width, size.height)
        try draw(on: cairo, transform: Transform(scaleX: scale, y: scale))
    }

    deinit { handle.withLock { g_object_unref($0) } }

    func draw(on cairo: OpaquePointer?, transform: Transform) throws(TachoError) {
        var matrix = cairo_matrix_t(transform)
        var viewport = cairo_rectangle_t(x: 0, y: 0, width: size.width, height: size.height)
        var error: UnsafeMutablePointer<GError>?
        cairo_save(cairo)
        defer { cairo_restore(cairo) }
        cairo_set_matrix(cairo, &matrix)
        guard handle.withLock({ rsvg.render($0, cairo, &viewport, &error) }) != 0 else { throw Self.damage(error) }
    }

    private static func size(of handle: RSVG.Handle, _ rsvg: RSVG) -> CGSize {
        var width = 0.0
        var height = 0.0
        if rsvg.sizeInPixels(handle, &width, &height) != 0 { return CGSize(width: width, height: height) }
        var hasViewBox: Int32 = 0
        var viewBox = cairo_rectangle_t()
        rsvg.dimensions(handle, nil, nil, nil, nil, &hasViewBox, &viewBox)
        return hasViewBox == 0 ? .zero : CGSize(width: viewBox.width, height: viewBox.height)
    }

    private static func damage(_ error: UnsafeMutablePointer<GError>?) -> TachoError {
        defer { if error != nil { g_error_free(error) } }
        let reason = error.map { ": " + String(cString: $0.pointee.message).withoutControls.trimmed } ?? ""
        return TachoError(.file, "the SVG image cannot be read" + reason.prefix(200))
    }
}
