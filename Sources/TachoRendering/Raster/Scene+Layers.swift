import CCairo

extension Scene {
    /// Pixels are reused only at the very same place and scale: a shifted copy would be visibly wrong.
    struct FacePlacement: Hashable {
        let transform: Transform
        let region: PixelRegion
        let background: Color?
    }

    /// The recurring picture that the scene begins with, if it has one.
    var face: (picture: Picture, placement: FacePlacement)? {
        guard let (face, placed) = picture.marks.first.flatMap(recurringPicture) else { return nil }
        return (face, FacePlacement(transform: placed, region: geometry.region, background: background))
    }

    /// The one other recurring picture of a scene with a face, such as glass over a needle, and its place in the marks.
    var glass: (index: Int, picture: Picture, transform: Transform)? {
        guard face != nil else { return nil }
        let found = picture.marks.indices.dropFirst().filter { recurringPicture(in: picture.marks[$0]) != nil }
        guard found.count == 1, let (glass, placed) = recurringPicture(in: picture.marks[found[0]]) else { return nil }
        return (found[0], glass, placed)
    }

    /// The marks that are neither face nor glass.
    var movingMarks: [Mark] {
        let glassIndex = glass?.index
        return picture.marks.indices.dropFirst().filter { $0 != glassIndex }.map { picture.marks[$0] }
    }

    /// Paints what lies over the face. Glass is painted apart and then laid on, so a kept copy gives the same pixels.
    ///
    /// - Parameter keptGlass: The glass alone, over the whole picture.
    func paintOverFace(in slab: PixelRegion, onto pixels: UnsafeMutableRawPointer, keptGlass: Memory? = nil)
        throws(TachoError)
    {
        guard let glassIndex = glass?.index else { return try paint(picture.marks.dropFirst(), in: slab, onto: pixels) }
        try paint(picture.marks[1..<glassIndex], in: slab, onto: pixels)
        if let keptGlass {
            let width = geometry.region.width
            lay(keptGlass.start + (slab.y * width + slab.x) * 4, sourceWidth: width, over: pixels, in: slab)
        } else {
            let layer = try Memory(count: slab.byteCount)
            try paintGlass(in: slab, into: layer.start)
            withExtendedLifetime(layer) { lay(layer.start, sourceWidth: slab.width, over: pixels, in: slab) }
        }
        try paint(picture.marks[(glassIndex + 1)...], in: slab, onto: pixels)
    }

    func paintGlass(in slab: PixelRegion, into pixels: UnsafeMutableRawPointer) throws(TachoError) {
        memset(pixels, 0, slab.byteCount)
        guard let index = glass?.index else { return }
        try paint(picture.marks[index...index], in: slab, onto: pixels)
    }

    func lay(
        _ source: UnsafeMutableRawPointer, sourceWidth: Int, over target: UnsafeMutableRawPointer, in slab: PixelRegion
    ) {
        for left in stride(from: 0, to: slab.width, by: pieceWidth) {
            let piece = PixelRegion(x: 0, y: 0, width: min(pieceWidth, slab.width - left), height: slab.height)
            let from = piece.makeSurface(over: source + left * 4, rowWidth: sourceWidth)
            let onto = piece.makeSurface(over: target + left * 4, rowWidth: slab.width)
            let cairo = cairo_create(onto)
            cairo_set_source_surface(cairo, from, 0, 0)
            cairo_paint(cairo)
            cairo_destroy(cairo)
            cairo_surface_destroy(onto)
            cairo_surface_destroy(from)
        }
    }

    private func recurringPicture(in mark: Mark) -> (Picture, Transform)? {
        guard case .picture(let inner, let placement, nil) = mark.content, inner.recurs, mark.clips.isEmpty else {
            return nil
        }
        return (inner, placement.concatenating(transform))
    }
}

extension PixelRegion {
    /// A surface of this size over rows that are `rowWidth` pixels apart. The caller destroys it.
    func makeSurface(over pixels: UnsafeMutableRawPointer, rowWidth: Int) -> OpaquePointer? {
        cairo_image_surface_create_for_data(
            pixels.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(width), Int32(height),
            Int32(rowWidth * 4))
    }
}
