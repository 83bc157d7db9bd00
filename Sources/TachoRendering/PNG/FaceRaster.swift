/// The pixels and compressed strips of the recurring picture that a scene begins with, such as a gauge's face.
///
/// A scene that has one paints and compresses only the strips that its other marks touch.
final class FaceRaster: Sendable {
    /// A face is reused only at the very same place and scale: a shifted copy would be visibly wrong.
    private struct Key: Hashable {
        let picture: Int
        let transform: Transform
        let region: PixelRegion
        let background: Color?
        let compression: Compression
    }

    private static let budget: Int = 96 << 20
    private static let cache: BoundedCache<Key, FaceRaster> = BoundedCache(bytes: budget)
    private static let seen: BoundedCache<Key, Bool> = BoundedCache(bytes: 64 << 10)

    private let pixels: Memory
    private let strips: Locked<[Int: CompressedStrip]> = Locked([:])

    /// Nil the first time that a face is seen, because most that are seen once are never seen again.
    static func shared(for scene: Scene, plan: StripPlan, compression: Compression) throws(TachoError) -> FaceRaster? {
        let bytes = plan.region.width * plan.region.height * 4
        let cost = bytes + bytes / 8
        guard cost <= budget / 2, plan.region == scene.geometry.region, let first = scene.picture.marks.first,
            first.clips.isEmpty,
            case .picture(let face, let placement, nil) = first.content, face.recurs
        else { return nil }
        let key = Key(
            picture: face.identifier, transform: placement.concatenating(scene.transform), region: plan.region,
            background: scene.background, compression: compression)
        if let known = cache[key] { return known }
        guard seen[key] != nil else {
            seen.insert(true, for: key, bytes: 256)
            return nil
        }
        return cache.insert(try FaceRaster(scene, plan: plan, bytes: bytes), for: key, bytes: cost)
    }

    private init(_ scene: Scene, plan: StripPlan, bytes: Int) throws(TachoError) {
        pixels = try Memory(count: bytes)
        for slab in plan.slabs {
            try scene.paintAll(slab, marks: scene.picture.marks.prefix(1), into: pixels.start + slab.y * slab.width * 4)
        }
    }

    func rows(of strip: PixelRegion) -> UnsafeRawPointer { UnsafeRawPointer(pixels.start + strip.y * strip.width * 4) }

    func compressed(_ strip: PixelRegion, with deflater: Deflater, _ compression: Compression) throws(TachoError)
        -> CompressedStrip
    {
        if let known = strips.withLock({ $0[strip.y] }) { return known }
        let made = try deflater.compress(rows(of: strip), strip: strip, compression)
        strips.withLock { $0[strip.y] = made }
        return made
    }
}
