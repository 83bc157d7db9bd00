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
}

/// Makes the strips of a scene by the cheapest way that gives the same bytes.
private final class SlabCompressor {
    let plan: StripPlan
    private let scene: Scene
    private let window: PixelRegion
    private let compression: Compression
    private var touched: [PixelRegion] = []
    private var raster: FaceRaster?
    private var underlay: Underlay?

    init(_ scene: Scene, region: PixelRegion, compression: Compression) throws(TachoError) {
        (self.scene, window, self.compression, plan) = (scene, region, compression, StripPlan(scene.geometry))
        // The smallest file is one with the fewest cuts, and a face too large to keep gains nothing from them.
        guard scene.face != nil, region == scene.geometry.region, compression == .fast, plan.slabCount <= 8 else {
            return
        }
        touched = scene.movingMarks.compactMap { scene.pixels(covering: $0.bounds) }
        raster = try FaceRaster.shared(for: scene)
        if raster == nil { underlay = try Underlay.shared(for: scene) }
    }

    func strips(of slab: PixelRegion, with deflater: Deflater) throws(TachoError) -> [CompressedStrip] {
        // Whole slabs are painted even for a small window, since Cairo's edges shift slightly where it cuts a shape.
        let top = max(slab.y, window.y)
        let bottom = min(slab.y + slab.height, window.y + window.height)
        let strips = plan.strips(
            in: PixelRegion(x: window.x, y: top, width: window.width, height: bottom - top), touchedBy: touched)
        if let raster {
            return try strips.map { strip throws(TachoError) in try raster.compress(strip, of: scene, with: deflater) }
        }
        let painted = try deflater.slab.reserve(slab.byteCount)
        if let underlay {
            try underlay.paint(scene, in: slab, into: painted)
        } else {
            try scene.paintAll(slab, into: painted)
        }
        return try strips.map { strip throws(TachoError) in
            let raw = try deflater.rows.reserve(strip.region.pngByteCount)
            let corner = painted + ((strip.region.y - slab.y) * slab.width + strip.region.x) * 4
            PixelConversion.writeRows(of: strip.region, from: corner, sourceWidth: slab.width, into: raw)
            return try deflater.compress(raw, of: strip.region, compression)
        }
    }
}
