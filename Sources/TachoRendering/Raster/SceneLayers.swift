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
    /// Nil if there is none, or more than one. Those are then painted with the reading.
    let glass: PlacedPicture?
    /// The marks of the reading. Without a glass, all of them are under it.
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
        let glasses = marks.indices.filter { placed(marks[$0])?.picture.layer == .glass }
        let split = glasses.count == 1 ? glasses[0] : marks.count
        glass = marks[split...].first.flatMap(placed)
        underGlass = marks[1..<split]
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

    var bandsAndScale: (bounds: Bounds, transform: Transform) {
        (bands.reduce(faceLayers.scale.bounds) { $0.union($1.bounds) }, face.transform)
    }
}

// A layer that may be kept is always painted apart and then laid on, even when it is not kept. Painting it straight
// onto what lies below would round differently, and the bytes of a file would then depend on the caches.
extension Scene {
    /// Paints the background and the face, in place of whatever `pixels` held.
    func paintFace(of layers: SceneLayers, in slab: PixelRegion, into pixels: UnsafeMutableRawPointer)
        throws(TachoError)
    {
        try paint(layers.ground, on: background, in: slab, into: pixels)
        try paintOverGround(of: layers, in: slab, onto: pixels)
    }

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

    /// Paints the reading and any glass.
    func paintReading(
        of layers: SceneLayers, in slab: PixelRegion, onto pixels: UnsafeMutableRawPointer, keptGlass: Memory? = nil
    ) throws(TachoError) {
        try paint(layers.underGlass, in: slab, onto: pixels)
        if let glass = layers.glass { try lay(glass, kept: keptGlass, over: pixels, in: slab) }
        try paint(layers.overGlass, in: slab, onto: pixels)
    }

    /// One layer alone, over the whole picture.
    func painted(_ layer: PlacedPicture, on background: Color?) throws(TachoError) -> Memory {
        try painted { slab, pixels throws(TachoError) in try paint(layer, on: background, in: slab, into: pixels) }
    }

    /// Lays `layer` over the pixels of `slab`. `kept` is what ``painted(_:on:)`` gave for it, if that is at hand.
    func lay(_ layer: PlacedPicture, kept: Memory?, over pixels: UnsafeMutableRawPointer, in slab: PixelRegion)
        throws(TachoError)
    {
        guard let covered = self.pixels(covering: layer.picture.bounds, transform: layer.transform)?.overlap(with: slab)
        else { return }
        let sourceRegion = kept == nil ? slab : geometry.region
        let source = if let kept { kept } else { try Memory(count: slab.byteCount) }
        if kept == nil { try paint(layer, on: nil, in: slab, into: source.start) }
        for left in stride(from: 0, to: covered.width, by: pieceWidth) {
            let piece = PixelRegion(
                x: covered.x + left, y: covered.y, width: min(pieceWidth, covered.width - left), height: covered.height)
            let from = piece.makeSurface(
                over: source.start + sourceRegion.offset(of: piece), rowWidth: sourceRegion.width)
            let onto = piece.makeSurface(over: pixels + slab.offset(of: piece), rowWidth: slab.width)
            let cairo = cairo_create(onto)
            cairo_set_source_surface(cairo, from, 0, 0)
            cairo_paint(cairo)
            cairo_destroy(cairo)
            cairo_surface_destroy(onto)
            cairo_surface_destroy(from)
        }
        withExtendedLifetime(source) {}
    }
}
