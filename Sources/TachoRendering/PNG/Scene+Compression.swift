extension Scene {
    /// Paints and compresses `region`, and hands its strips to `receive` from the top down.
    func compress(_ region: PixelRegion, renderer: Renderer, receive: ([CompressedStrip]) throws(TachoError) -> Void)
        throws(TachoError)
    {
        let compressor = try SlabCompressor(self, region: region, compression: renderer.options.compression)
        let plan = compressor.plan
        let slabs = plan.slabs.lazy.filter { $0.y < region.y + region.height && region.y < $0.y + $0.height }
        try Pipeline.run(over: slabs, threads: min(renderer.options.threadCount, plan.slabCount, 8)) {
            slab throws(TachoError) in
            try Deflater.borrow { deflater throws(TachoError) in try compressor.strips(of: slab, with: deflater) }
        } finish: { slab, strips throws(TachoError) in
            try receive(strips)
            if plan.slabCount > 1 { try renderer.report(slab.y + slab.height, of: plan.region.height) }
        }
    }

    /// The same for the whole of a picture that is turned or grey.
    func compressFinished(_ compression: Compression, receive: (CompressedStrip) throws(TachoError) -> Void)
        throws(TachoError)
    {
        let (region, pixels) = (finishedRegion, try finishedPixels())
        defer { withExtendedLifetime(pixels) {} }
        for slab in StripPlan(region).slabs {
            try Cancellation.check()
            let start = pixels.start + region.offset(of: slab)
            try receive(
                Deflater.borrow { deflater throws(TachoError) in
                    try finish.isGray
                        ? deflater.compress(PixelConversion.grayRows(of: slab, from: start), compression)
                        : deflater.compress(slab, of: slab, at: start, compression)
                })
        }
    }
}

/// Makes the strips of a scene by the cheapest way that gives the same bytes.
///
/// If the scene's face has been seen before, only the reading is painted. If only its ground has, as in
/// a table whose rows have their own bands, that is copied and the other layers are painted.
private final class SlabCompressor {
    /// A picture with more slabs than this is too large for its layers to be kept.
    private static let mostKeptSlabs: Int = 8

    let plan: StripPlan
    private let scene: Scene
    private let window: PixelRegion
    private let compression: Compression
    /// Where the reading's marks fall.
    private var touched: [PixelRegion] = []
    private var face: FaceRaster?
    private var ground, glass: LayerRaster?

    init(_ scene: Scene, region: PixelRegion, compression: Compression) throws(TachoError) {
        (self.scene, window, self.compression, plan) = (scene, region, compression, StripPlan(scene.geometry))
        // The smallest file is one with the fewest cuts, and a face too large to keep gains nothing from them.
        guard let layers = scene.layers, region == scene.geometry.region, compression == .fast,
            plan.slabCount <= Self.mostKeptSlabs
        else { return }
        touched = (layers.underGlass + layers.overGlass).compactMap { scene.pixels(covering: $0.bounds) }
        face = try FaceRaster.shared(for: layers, of: scene)
        guard face == nil else { return }
        ground = try LayerRaster.shared(for: layers.ground, on: scene.background, in: scene)
        if let layer = layers.glass { glass = try LayerRaster.shared(for: layer, on: nil, in: scene) }
    }

    func strips(of slab: PixelRegion, with deflater: Deflater) throws(TachoError) -> [CompressedStrip] {
        // Whole slabs are painted even for a small window, since Cairo's edges shift slightly where it cuts a shape.
        let top = max(slab.y, window.y)
        let bottom = min(slab.y + slab.height, window.y + window.height)
        let strips = plan.strips(
            in: PixelRegion(x: window.x, y: top, width: window.width, height: bottom - top), touchedBy: touched)
        if let face, let layers = scene.layers {
            return try strips.map { strip throws(TachoError) in
                try face.compress(strip, of: layers, in: scene, with: deflater)
            }
        }
        let painted = try deflater.slab.reserve(slab.byteCount)
        guard let layers = scene.layers, let ground else {
            try scene.paintAll(slab, into: painted)
            return try strips.map { strip throws(TachoError) in
                try deflater.compress(strip.region, of: slab, at: painted, compression)
            }
        }
        let covered = [layers.bandsAndScale, layers.glass.map { ($0.picture.bounds, $0.transform) }]
            .compactMap { $0.flatMap(scene.pixels) }
        func isBareGround(_ strip: StripPlan.Strip) -> Bool {
            strip.touched == nil && covered.allSatisfy { $0.overlap(with: strip.region) == nil }
        }
        for strip in strips where !isBareGround(strip) {
            ground.copy(strip.region, to: painted + slab.offset(of: strip.region))
        }
        try scene.paintOverGround(of: layers, in: slab, onto: painted)
        try scene.paintReading(of: layers, in: slab, onto: painted, keptGlass: glass?.pixels)
        return try strips.map { strip throws(TachoError) in
            isBareGround(strip)
                ? try ground.compress(strip.region, with: deflater)
                : try deflater.compress(strip.region, of: slab, at: painted, compression)
        }
    }
}
