import CCairo

extension Scene {
    /// Cairo's image surfaces stop at 32,767 px a side, so wider slabs are painted in pieces.
    var pieceWidth: Int {
        let frame = Int(geometry.frameSize.width)
        return frame > 16_384 ? 16_384 : 16_384 / frame * frame
    }

    /// The whole picture's pixels.
    func painted() throws(TachoError) -> Memory {
        let pixels = try Memory(count: geometry.region.byteCount)
        for slab in Slabs(geometry) { try paint(slab, into: pixels.start + geometry.region.offset(of: slab)) }
        return pixels
    }

    /// Paints the background and all the marks, in place of whatever `pixels` held.
    func paint(_ slab: PixelRegion, into pixels: UnsafeMutableRawPointer) throws(TachoError) {
        if let layers = keptLayers {
            return try FaceRaster(layers, in: slab, of: self).paint(layers, of: self, in: slab, into: pixels)
        }
        try paint(PlacedPicture(picture: picture, transform: transform), on: background, in: slab, into: pixels)
    }

    /// Paints one picture alone, in place of whatever `pixels` held.
    func paint(
        _ placed: PlacedPicture, on background: Color?, in slab: PixelRegion, into pixels: UnsafeMutableRawPointer
    )
        throws(TachoError)
    {
        memset(pixels, 0, slab.byteCount)
        try paint([placed.mark], transform: placed.transform, in: slab, onto: pixels, background: background)
    }

    /// Paints `marks` over the rows of `slab` that `pixels` holds.
    func paint(
        _ marks: ArraySlice<Mark>, transform: Transform? = nil, in slab: PixelRegion,
        onto pixels: UnsafeMutableRawPointer, background: Color? = nil
    ) throws(TachoError) {
        guard !marks.isEmpty || background != nil else { return }
        for left in stride(from: 0, to: slab.width, by: pieceWidth) {
            let width = min(pieceWidth, slab.width - left)
            let surface = PixelRegion(x: 0, y: 0, width: width, height: slab.height)
                .makeSurface(over: pixels + left * 4, rowWidth: slab.width)
            defer { cairo_surface_destroy(surface) }
            let painter = CairoPainter(
                surface: surface, viewport: Bounds(size: CGSize(width: width, height: slab.height)), isVector: false)
            painter.paintBackground(background)
            painter.paint(
                marks,
                transform: (transform ?? self.transform).concatenating(
                    Transform(translationX: CGFloat(-slab.x - left), y: CGFloat(-slab.y))))
            cairo_surface_flush(surface)
            try painter.check()
        }
    }

    /// The pixels that marks within `bounds` can touch, or nil if they miss the picture.
    func pixels(covering bounds: Bounds, transform: Transform? = nil) -> PixelRegion? {
        let box = bounds.applying(transform ?? self.transform).grown(by: 1).intersection(Bounds(size: geometry.size))
        guard !box.isEmpty, box.width > 0, box.height > 0 else { return nil }
        let x = Int(box.minX)
        let y = Int(box.minY)
        return PixelRegion(x: x, y: y, width: Int(box.maxX.rounded(.up)) - x, height: Int(box.maxY.rounded(.up)) - y)
    }
}

extension PixelRegion {
    /// A surface of this size over rows that are `rowWidth` pixels apart. The caller destroys it.
    func makeSurface(over pixels: UnsafeMutableRawPointer, rowWidth: Int) -> OpaquePointer? {
        cairo_image_surface_create_for_data(
            pixels.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(width), Int32(height),
            Int32(rowWidth * 4))
    }

    /// The pixels that the two have in common, if there are any.
    func overlap(with other: PixelRegion) -> PixelRegion? {
        let (left, top) = (max(x, other.x), max(y, other.y))
        let right = min(x + width, other.x + other.width)
        let bottom = min(y + height, other.y + other.height)
        return left < right && top < bottom
            ? PixelRegion(x: left, y: top, width: right - left, height: bottom - top) : nil
    }

    /// The smallest region that holds both.
    func union(_ other: PixelRegion) -> PixelRegion {
        let (left, top) = (min(x, other.x), min(y, other.y))
        return PixelRegion(
            x: left, y: top, width: max(x + width, other.x + other.width) - left,
            height: max(y + height, other.y + other.height) - top)
    }

    /// How many bytes into this region's pixels those of `inner` begin.
    func offset(of inner: PixelRegion) -> Int { ((inner.y - y) * width + inner.x - x) * 4 }
}
