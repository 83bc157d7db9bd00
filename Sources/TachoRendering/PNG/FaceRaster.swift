/// The pixels and compressed strips of the recurring picture that a scene begins with, such as a gauge's face.
///
/// A scene that has one paints only where its other marks fall, and compresses only the rows that they touch.
final class FaceRaster: Sendable {
    private struct Key: Hashable {
        let picture: Int
        let placement: Scene.FacePlacement
        let glass: Int?
        let glassTransform: Transform?
    }

    private static let budget: Int = 128 << 20
    private static let cache: BoundedCache<Key, FaceRaster> = BoundedCache(bytes: budget)
    private static let seen: BoundedCache<Key, Bool> = BoundedCache(bytes: 64 << 10)

    /// The face and any glass, each as Cairo paints it.
    private let pixels: Memory
    private let glass: Memory?
    /// Both together, as a PNG holds them.
    private let rows: Memory
    private let strips: BoundedCache<PixelRegion, CompressedStrip>

    /// Nil the first time that a face is seen, because most that are seen once are never seen again.
    static func shared(for scene: Scene) throws(TachoError) -> FaceRaster? {
        let region = scene.geometry.region
        let stripBudget = 4 << 20 + region.byteCount / 4
        let glass = scene.glass
        let cost = (glass == nil ? 2 : 3) * region.byteCount + stripBudget
        guard cost <= budget / 2, let (face, placement) = scene.face else { return nil }
        let key = Key(
            picture: face.identifier, placement: placement, glass: glass?.picture.identifier,
            glassTransform: glass?.transform)
        if let known = cache[key] { return known }
        guard seen[key] != nil else {
            seen.insert(true, for: key, bytes: 256)
            return nil
        }
        return cache.insert(try FaceRaster(scene, stripBudget: stripBudget), for: key, bytes: cost)
    }

    private init(_ scene: Scene, stripBudget: Int) throws(TachoError) {
        let region = scene.geometry.region
        pixels = try scene.painted(marks: scene.picture.marks.prefix(1))
        rows = try Memory(count: region.pngByteCount)
        strips = BoundedCache(bytes: stripBudget)
        glass = scene.glass == nil ? nil : try Memory(count: region.byteCount)
        var still = pixels
        if let glass {
            for slab in StripPlan(scene.geometry).slabs {
                try scene.paintGlass(in: slab, into: glass.start + slab.y * slab.width * 4)
            }
            still = try Memory(count: region.byteCount)
            still.start.copyMemory(from: pixels.start, byteCount: region.byteCount)
            scene.lay(glass.start, sourceWidth: region.width, over: still.start, in: region)
        }
        withExtendedLifetime(still) {
            PixelConversion.writeRows(of: region, from: still.start, sourceWidth: region.width, into: rows.start)
        }
    }

    /// The strip with `scene`'s other marks over the face.
    func compress(_ strip: StripPlan.Strip, of scene: Scene, with deflater: Deflater) throws(TachoError)
        -> CompressedStrip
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
        try scene.paintOverFace(in: touched, onto: patch, keptGlass: glass)
        for row in 0..<touched.height {
            PixelConversion.straighten(
                patch + row * length, into: raw + (touched.y - region.y + row) * stride + 1 + touched.x * 4,
                count: touched.width)
        }
        return try deflater.compress(raw, of: region, .fast)
    }
}
