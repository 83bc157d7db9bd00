/// The pixels of one layer that different faces share, such as the ground under bands of their own.
final class LayerRaster: Sendable {
    private static let cache: RasterCache<LayerRaster> = RasterCache()

    /// As Cairo paints it, over the whole picture.
    let pixels: Memory
    private let region: PixelRegion
    /// The strips in which nothing lay over it.
    private let strips: BoundedCache<PixelRegion, CompressedStrip>

    /// Nil the first time that the layer is seen.
    static func shared(for layer: PlacedPicture, on background: Color?, in scene: Scene) throws(TachoError)
        -> LayerRaster?
    {
        let region = scene.geometry.region
        let stripBudget = region.byteCount / 4
        let key = RasterKey(layer, glass: nil, on: background, in: region)
        return try cache.raster(for: key, bytes: region.byteCount + stripBudget) { () throws(TachoError) in
            LayerRaster(pixels: try scene.painted(layer, on: background), region: region, stripBudget: stripBudget)
        }
    }

    private init(pixels: Memory, region: PixelRegion, stripBudget: Int) {
        self.pixels = pixels
        self.region = region
        strips = BoundedCache(bytes: stripBudget)
    }

    /// `strip` is as wide as the picture.
    func copy(_ strip: PixelRegion, to target: UnsafeMutableRawPointer) {
        target.copyMemory(from: pixels.start + region.offset(of: strip), byteCount: strip.byteCount)
    }

    /// The layer alone in `strip`.
    func compress(_ strip: PixelRegion, with deflater: Deflater) throws(TachoError) -> CompressedStrip {
        if let known = strips[strip] { return known }
        let made = try deflater.compress(strip, of: region, at: pixels.start, .fast)
        return strips.insert(made, for: strip, bytes: made.bytes.count + 100)
    }
}
