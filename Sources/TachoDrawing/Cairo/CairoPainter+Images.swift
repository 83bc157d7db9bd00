import CCairo

extension CairoPainter {
    /// Pixman paints nothing from a surface whose side, with the filter's reach, passes 32,767.
    private static let widestSource: CGFloat = 32_000

    /// `transform` takes the image's stored pixels to the device.
    package func show(_ image: Image, transform: Transform, alpha: Double) {
        let file = image.file
        let box = Bounds(size: file.storedSize).applying(transform)
        guard transform.isFinite, transform.isInvertible, min(box.width, box.height) > 0.05,
            transform.largestScale < 1e7, transform.scale > transform.largestScale / 10_000
        else { return }
        cairo_save(cairo)
        defer { cairo_restore(cairo) }
        setArea(Path(rect: CGRect(origin: .zero, size: file.storedSize)), .winding, transform)
        cairo_clip(cairo)
        do throws(TachoError) {
            if let vector = file.vector, image.tint == nil, alpha == 1 {
                return try vector.draw(on: cairo, transform: transform)
            }
            let pattern = try pattern(for: file, transform: transform)
            defer { cairo_pattern_destroy(pattern) }
            if let tint = image.tint {
                setSource(tint.withAlphaComponent(tint.alpha * alpha))
                cairo_mask(cairo, pattern)
            } else {
                cairo_set_source(cairo, pattern)
                cairo_paint_with_alpha(cairo, alpha)
            }
        } catch { failure = failure ?? error }
    }

    private func pattern(for file: ImageFile, transform: Transform) throws(TachoError) -> OpaquePointer? {
        if let vector = file.vector {
            cairo_push_group(cairo)
            do { try vector.draw(on: cairo, transform: transform) } catch { failure = failure ?? error }
            return cairo_pop_group(cairo)
        }
        let pixels = try pixels(of: file, transform: transform)
        let surface = pixels.makeSurface()
        defer { cairo_surface_destroy(surface) }
        if isVector { attach(Data("image-\(file.identifier)".utf8), as: CAIRO_MIME_TYPE_UNIQUE_ID, to: surface) }
        if isVector, file.goesIntoPDFWhole { attach(file.data, as: CAIRO_MIME_TYPE_JPEG, to: surface) }
        let pattern = cairo_pattern_create_for_surface(surface)
        let placed = transform.scaledBy(
            x: file.storedSize.width / CGFloat(pixels.width), y: file.storedSize.height / CGFloat(pixels.height))
        var matrix = cairo_matrix_t(placed.inverted())
        cairo_pattern_set_matrix(pattern, &matrix)
        if !isVector { cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD) }
        return pattern
    }

    private func pixels(of file: ImageFile, transform: Transform) throws(TachoError) -> PixelBuffer {
        guard isVector else { return try file.pixels(reducedBy: Self.reduction(of: file, transform)) }
        // A PDF takes a JPEG's own bytes, so one pixel can stand for it.
        return try file.goesIntoPDFWhole ? PixelBuffer(width: 1, height: 1, isOpaque: true) : file.allPixels()
    }

    private func attach(_ data: Data, as type: String, to surface: OpaquePointer?) {
        let copy = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: data.count)
        _ = data.copyBytes(to: copy)
        let status = cairo_surface_set_mime_data(
            surface, type, copy.baseAddress, UInt(copy.count), { $0?.deallocate() }, copy.baseAddress)
        if status != CAIRO_STATUS_SUCCESS { copy.deallocate() }
    }

    /// A large image is first reduced by powers of two, to no less than twice the pixels that it will cover.
    private static func reduction(of file: ImageFile, _ transform: Transform) -> SIMD2<Int> {
        let size = file.storedSize
        guard file.isLarge || max(size.width, size.height) > widestSource else { return .one }
        func factor(side: CGFloat, scale: CGFloat) -> Int {
            let halvings = Int(log2(0.5 / scale).clamped(0, 12))
            return 1 << max(halvings, side > widestSource ? 1 : 0)
        }
        return [
            factor(side: size.width, scale: hypot(transform.a, transform.b)),
            factor(side: size.height, scale: hypot(transform.c, transform.d)),
        ]
    }
}

extension ImageFile {
    fileprivate var goesIntoPDFWhole: Bool { format == .jpeg && isPortable }
}
