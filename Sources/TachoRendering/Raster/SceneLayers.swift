import CCairo

/// A picture, and the transform that takes it to the output's pixels.
struct PlacedPicture {
    let picture: Picture
    let transform: Transform

    var mark: Mark { Mark(content: .picture(picture, .identity, alpha: nil), bounds: picture.bounds) }
}

/// The layers of a scene that is one instrument, by the names that its pictures carry.
struct SceneLayers: Sendable {
    let face: PlacedPicture
    private let faceLayers: FaceLayers
    let stage: PlacedPicture?
    /// Nil if there is none, or more than one. Those are then painted with the reading.
    let glass: PlacedPicture?
    /// The other marks of the reading. Without a glass, all of them are under it.
    let underGlass, overGlass: ArraySlice<Mark>

    /// Nil unless `picture` begins with a face.
    init?(_ picture: Picture, transform: Transform) {
        /// The picture in `mark`, if it is drawn whole and at full strength.
        func placed(_ mark: Mark) -> PlacedPicture? {
            guard case .picture(let inner, let placement, nil) = mark.content, mark.clips.isEmpty else { return nil }
            return PlacedPicture(picture: inner, transform: placement.concatenating(transform))
        }
        let marks = picture.marks
        guard let face = marks.first.flatMap(placed), let faceLayers = face.picture.faceLayers else { return nil }
        self.face = face
        self.faceLayers = faceLayers
        stage = marks.dropFirst().first.flatMap(placed).flatMap { $0.picture.layer == .stage ? $0 : nil }
        let glasses = marks.indices.filter { placed(marks[$0])?.picture.layer == .glass }
        let split = glasses.count == 1 ? glasses[0] : marks.count
        glass = marks[split...].first.flatMap(placed)
        underGlass = marks[(stage == nil ? 1 : 2)..<split]
        overGlass = marks[split...].dropFirst()
    }

    var ground: PlacedPicture { PlacedPicture(picture: faceLayers.ground, transform: face.transform) }
    var bands: ArraySlice<Mark> { faceLayers.bands }
    var scale: PlacedPicture { PlacedPicture(picture: faceLayers.scale, transform: face.transform) }

    /// Whether the scale is worth keeping while the bands under it change, and is only plain lines and shapes.
    ///
    /// Laying those on rounds an edge by a level or two in 255. Where gradients and hairlines pile up, it adds up.
    var hasPlainScaleOverBands: Bool {
        let marks = faceLayers.scale.marks
        return !bands.isEmpty && !marks.isEmpty
            && marks.allSatisfy { mark in
                switch mark.content {
                case .fill, .stroke: mark.clips.isEmpty
                default: false
                }
            }
    }
}

// A layer that may be kept is always painted apart and then laid on, even when it is not kept. Painting it straight
// onto what lies below would round differently, and the bytes of a file would then depend on the caches.
extension Scene {
    /// Paints the bands and the scale.
    func paintOverGround(
        of layers: SceneLayers, in slab: PixelRegion, onto pixels: UnsafeMutableRawPointer
    ) throws(TachoError) {
        try paint(layers.bands, transform: layers.face.transform, in: slab, onto: pixels)
        guard layers.hasPlainScaleOverBands, slab == geometry.region else {
            return try paint([layers.scale.mark], transform: layers.face.transform, in: slab, onto: pixels)
        }
        try SparsePixels.shared(for: layers.scale, in: self).lay(over: pixels)
    }

    /// Paints the reading and any glass, of which `keptGlass` has the pixels.
    func paintReading(
        of layers: SceneLayers, in region: PixelRegion, onto pixels: UnsafeMutableRawPointer, keptGlass: Sprite?
    ) throws(TachoError) {
        try paintWithSprites(layers.underGlass, in: region, onto: pixels)
        if let glass = layers.glass, let keptGlass { lay(glass, kept: keptGlass, over: pixels, in: region) }
        try paintWithSprites(layers.overGlass, in: region, onto: pixels)
    }

    /// One layer alone.
    func painted(_ layer: PlacedPicture, on background: Color?, in slab: PixelRegion) throws(TachoError) -> Memory {
        let pixels = try Memory(count: slab.byteCount)
        try paint(layer, on: background, in: slab, into: pixels.start)
        return pixels
    }

    /// Lays the part of `kept` that `layer` inks over the pixels of `region`.
    func lay(_ layer: PlacedPicture, kept: Sprite, over pixels: UnsafeMutableRawPointer, in region: PixelRegion) {
        guard let inked = self.pixels(covering: layer.picture.bounds, transform: layer.transform)?.overlap(with: region)
        else { return }
        lay(inked, of: kept, over: pixels, in: region)
    }

    func paintWithSprites(_ marks: ArraySlice<Mark>, in region: PixelRegion, onto pixels: UnsafeMutableRawPointer)
        throws(TachoError)
    {
        var start = marks.startIndex
        for index in marks.indices {
            guard let sprite = try Sprite.shared(for: marks[index], in: region, of: self) else { continue }
            try paint(marks[start..<index], in: region, onto: pixels)
            lay(sprite.region, of: sprite, over: pixels, in: region)
            start = index + 1
        }
        try paint(marks[start...], in: region, onto: pixels)
    }

    private func lay(
        _ part: PixelRegion, of sprite: Sprite, over pixels: UnsafeMutableRawPointer, in region: PixelRegion
    ) {
        for left in stride(from: 0, to: part.width, by: pieceWidth) {
            let piece = PixelRegion(
                x: part.x + left, y: part.y, width: min(pieceWidth, part.width - left), height: part.height)
            let from = piece.makeSurface(
                over: sprite.pixels.start + sprite.region.offset(of: piece), rowWidth: sprite.region.width)
            let onto = piece.makeSurface(over: pixels + region.offset(of: piece), rowWidth: region.width)
            let cairo = cairo_create(onto)
            cairo_set_source_surface(cairo, from, 0, 0)
            cairo_paint(cairo)
            cairo_destroy(cairo)
            cairo_surface_destroy(onto)
            cairo_surface_destroy(from)
        }
        withExtendedLifetime(sprite) {}
    }
}
