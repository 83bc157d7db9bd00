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
        let key = RasterKey(layer, glass: nil, on: nil, in: scene.geometry.region)
        if let known = cache[key] { return known }
        let made = SparsePixels(try scene.painted(layer, on: nil))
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
            let under = SIMD4<UInt16>(truncatingIfNeeded: place.load(as: SIMD4<UInt8>.self))
            let product = under &* UInt16(255 - pixel.color >> 24) &+ 128
            let showing = SIMD4<UInt8>(truncatingIfNeeded: (product &+ product &>> 8) &>> 8)
            place.storeBytes(of: unsafeBitCast(pixel.color, to: SIMD4<UInt8>.self) &+ showing, as: SIMD4<UInt8>.self)
        }
    }
}
