/// The pixels and compressed strips of an instrument's whole face, with any glass.
///
/// A scene that has one paints only where its reading falls, and compresses only the rows that the reading touches.
final class FaceRaster: Sendable {
    /// The face and the glass, each as Cairo paints it.
    private let pixels: Memory
    private let glass: Memory?
    /// Both together, as a PNG holds them.
    private let rows: Memory
    private let strips: BoundedCache<PixelRegion, CompressedStrip>

    private static let cache: RasterCache<FaceRaster> = RasterCache()

    /// Nil the first time that the face is seen.
    static func shared(for layers: SceneLayers, of scene: Scene) throws(TachoError) -> FaceRaster? {
        let region = scene.geometry.region
        let key = RasterKey(layers.face, glass: layers.glass, on: scene.background, in: region)
        let stripBudget = 4 << 20 + region.byteCount / 4
        let cost = (layers.glass == nil ? 2 : 3) * region.byteCount + stripBudget
        return try cache.raster(for: key, bytes: cost) { () throws(TachoError) in
            try FaceRaster(layers, of: scene, stripBudget: stripBudget)
        }
    }

    /// The whole scene's pixels, for which its face is copied if it has been seen before.
    static func pixels(of scene: Scene) throws(TachoError) -> Memory {
        guard let layers = scene.layers, let face = try shared(for: layers, of: scene) else {
            return try scene.painted()
        }
        return try scene.painted { slab, pixels throws(TachoError) in
            pixels.copyMemory(
                from: face.pixels.start + scene.geometry.region.offset(of: slab), byteCount: slab.byteCount)
            try scene.paintReading(of: layers, in: slab, onto: pixels, keptGlass: face.glass)
        }
    }

    private init(_ layers: SceneLayers, of scene: Scene, stripBudget: Int) throws(TachoError) {
        let region = scene.geometry.region
        pixels = try scene.painted { slab, pixels throws(TachoError) in
            try scene.paintFace(of: layers, in: slab, into: pixels)
        }
        rows = try Memory(count: region.pngByteCount)
        strips = BoundedCache(bytes: stripBudget)
        glass = try layers.glass.map { glass throws(TachoError) in try scene.painted(glass, on: nil) }
        var still = pixels
        if let placed = layers.glass {
            still = try Memory(count: region.byteCount)
            still.start.copyMemory(from: pixels.start, byteCount: region.byteCount)
            try scene.lay(placed, kept: glass, over: still.start, in: region)
        }
        withExtendedLifetime(still) {
            PixelConversion.writeRows(of: region, from: still.start, sourceWidth: region.width, into: rows.start)
        }
    }

    /// The strip with the scene's reading over the face.
    func compress(_ strip: StripPlan.Strip, of layers: SceneLayers, in scene: Scene, with deflater: Deflater)
        throws(TachoError) -> CompressedStrip
    {
        let region = strip.region
        let stride = region.pngStride
        if strip.touched == nil, let known = strips[region] { return known }
        let raw = try deflater.rows.reserve(region.pngByteCount)
        raw.copyMemory(from: rows.start + region.y * stride, byteCount: region.pngByteCount)
        guard let touched = strip.touched else {
            let made = try deflater.compress(raw, of: region, .fast)
            return strips.insert(made, for: region, bytes: made.bytes.count + 100)
        }
        let patch = try deflater.slab.reserve(touched.byteCount)
        let length = touched.width * 4
        for row in 0..<touched.height {
            (patch + row * length).copyMemory(
                from: pixels.start + ((touched.y + row) * region.width + touched.x) * 4, byteCount: length)
        }
        try scene.paintReading(of: layers, in: touched, onto: patch, keptGlass: glass)
        for row in 0..<touched.height {
            PixelConversion.straighten(
                patch + row * length, into: raw + (touched.y - region.y + row) * stride + 1 + touched.x * 4,
                count: touched.width)
        }
        return try deflater.compress(raw, of: region, .fast)
    }
}
