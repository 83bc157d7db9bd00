import CCairo

extension Scene {
    /// Cairo's image surfaces stop at 32,767 px a side, so wider slabs are painted in pieces.
    var pieceWidth: Int {
        let frame = Int(geometry.frameSize.width)
        return frame > 16_384 ? 16_384 : 16_384 / frame * frame
    }

    /// The whole picture's pixels, painted slab by slab as a PNG's are.
    func painted(marks: ArraySlice<Mark>? = nil, transform: Transform? = nil) throws(TachoError) -> Memory {
        let pixels = try Memory(count: geometry.region.byteCount)
        for slab in StripPlan(geometry).slabs {
            try paintAll(slab, marks: marks, transform: transform, into: pixels.start + slab.y * slab.width * 4)
        }
        return pixels
    }

    /// Paints the background and then `marks`, by default all of them, over whatever `pixels` held.
    func paintAll(
        _ slab: PixelRegion, marks: ArraySlice<Mark>? = nil, transform: Transform? = nil,
        into pixels: UnsafeMutableRawPointer
    )
        throws(TachoError)
    {
        memset(pixels, 0, slab.byteCount)
        guard marks == nil, glass != nil else {
            let whole = Mark(content: .picture(picture, .identity, alpha: nil), bounds: picture.bounds)
            return try paint(
                marks ?? [whole], transform: transform, in: slab, onto: pixels, background: background)
        }
        try paint(picture.marks.prefix(1), in: slab, onto: pixels, background: background)
        try paintOverFace(in: slab, onto: pixels)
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
    func pixels(covering bounds: Bounds) -> PixelRegion? {
        let box = bounds.applying(transform).grown(by: 1).intersection(Bounds(size: geometry.size))
        guard !box.isEmpty, box.width > 0, box.height > 0 else { return nil }
        let x = Int(box.minX)
        let y = Int(box.minY)
        return PixelRegion(x: x, y: y, width: Int(box.maxX.rounded(.up)) - x, height: Int(box.maxY.rounded(.up)) - y)
    }
}
