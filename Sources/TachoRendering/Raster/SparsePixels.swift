/// The few pixels that a layer of thin marks inks, such as a scale's ticks, ready to lay over any bands.
///
/// Ticks ink a few pixels in a hundred. Laying on those alone is far quicker than having Cairo stroke the ticks again,
/// or lay on the whole layer.
final class SparsePixels: Sendable {
    private struct Pixel {
        /// Counted along the rows from the top left corner.
        let index: UInt32
        /// Premultiplied ARGB, as Cairo paints it.
        let color: UInt32
    }

    private static let cache: Cache<RasterKey, SparsePixels> = Cache(.medium)

    private let inked: [Pixel]

    /// `scene` is small enough to be painted as one slab.
    static func shared(for layer: PlacedPicture, in scene: Scene) throws(TachoError) -> SparsePixels {
        let key = RasterKey(layer, on: nil, in: scene.geometry.region)
        if let known = cache[key] { return known }
        let made = SparsePixels(try scene.painted(layer, on: nil, in: scene.geometry.region))
        return cache.insert(made, for: key, bytes: 200 + made.inked.capacity * MemoryLayout<Pixel>.stride)
    }

    private init(_ memory: Memory) {
        var inked: [Pixel] = []
        for index in 0..<memory.count / 4 {
            let color = memory.start.load(fromByteOffset: index &* 4, as: UInt32.self)
            if color != 0 { inked.append(Pixel(index: UInt32(index), color: color)) }
        }
        self.inked = inked
    }

    /// Each channel becomes `own + under × (255 − alpha) / 255`, rounded as Cairo rounds it.
    func lay(over pixels: UnsafeMutableRawPointer) {
        for pixel in inked {
            let place = pixels + Int(pixel.index) &* 4
            let under = UInt64(place.load(as: UInt32.self))
            // Each channel has a lane of 16 bits.
            let lanes: UInt64 = 0x00FF_00FF_00FF_00FF
            let product = ((under | under &<< 24) & lanes) &* UInt64(~pixel.color &>> 24) &+ 0x0080_0080_0080_0080
            let showing = (product &+ (product &>> 8 & lanes)) &>> 8 & lanes
            place.storeBytes(of: pixel.color &+ UInt32(truncatingIfNeeded: showing | showing &>> 24), as: UInt32.self)
        }
    }
}
