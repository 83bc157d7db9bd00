import CCairo

extension Scene {
    /// Cairo's image surfaces stop at 32,767 px a side, so wider slabs are painted in pieces.
    private var pieceWidth: Int {
        let frame = Int(geometry.frameSize.width)
        return frame > 16_384 ? 16_384 : 16_384 / frame * frame
    }

    /// Pixels are reused only at the very same place and scale: a shifted copy would be visibly wrong.
    struct FacePlacement: Hashable {
        let transform: Transform
        let region: PixelRegion
        let background: Color?
    }

    /// The recurring picture that the scene begins with, if it has one.
    var face: (picture: Picture, placement: FacePlacement)? {
        guard let first = picture.marks.first, first.clips.isEmpty,
            case .picture(let face, let placement, nil) = first.content, face.recurs
        else { return nil }
        return (
            face,
            FacePlacement(
                transform: placement.concatenating(transform), region: geometry.region, background: background)
        )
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
        try paint(marks ?? picture.marks[...], transform: transform, in: slab, onto: pixels, background: background)
    }

    /// Paints `marks` over the rows of `slab` that `pixels` holds.
    func paint(
        _ marks: ArraySlice<Mark>, transform: Transform? = nil, in slab: PixelRegion,
        onto pixels: UnsafeMutableRawPointer, background: Color? = nil
    ) throws(TachoError) {
        for left in stride(from: 0, to: slab.width, by: pieceWidth) {
            let width = min(pieceWidth, slab.width - left)
            let surface = cairo_image_surface_create_for_data(
                (pixels + left * 4).assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(width),
                Int32(slab.height),
                Int32(slab.width * 4))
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
