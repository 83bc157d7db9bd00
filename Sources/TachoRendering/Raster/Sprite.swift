/// The pixels of one mark of a reading. Many come again in the next reading, as a hub, a lit segment and its glow do.
struct Sprite: Sendable {
    private struct Key: Hashable {
        let mark: Mark
        let transform: Transform
        let region: PixelRegion

        func hash(into hasher: inout Hasher) { mark.hashRoughly(into: &hasher) }
    }

    private static let cache: RasterCache<Key, Sprite> = RasterCache()
    /// A plain shape with more pixels than this is as quick to fill again as to lay on.
    private static let mostPlainPixels: Int = 64 * 64
    /// A mark that covers more of the picture than this is a needle's shadow or a turning body, and seldom comes again.
    private static let largestShare: Double = 1 / 16

    let pixels: Memory
    let region: PixelRegion

    /// What `mark` paints within `window`. Nil for a mark that is better painted in place.
    static func shared(for mark: Mark, in window: PixelRegion, of scene: Scene) throws(TachoError) -> Sprite? {
        guard let whole = scene.pixels(covering: mark.bounds), let region = whole.overlap(with: window) else {
            return nil
        }
        switch mark.content {
        case .gradient, .conic, .shadow, .picture:
            guard Double(whole.byteCount) <= Double(scene.geometry.region.byteCount) * largestShare else { return nil }
        case .fill where whole.width * whole.height <= mostPlainPixels: break
        default: return nil
        }
        return try cache.value(for: Key(mark: mark, transform: scene.transform, region: region)) {
            _ throws(TachoError) in
            let pixels = try Memory(count: region.byteCount)
            memset(pixels.start, 0, region.byteCount)
            try scene.paint([mark], in: region, onto: pixels.start)
            return (Sprite(pixels: pixels, region: region), region.byteCount + mark.byteCount)
        }
    }
}
