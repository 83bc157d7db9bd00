/// Names kept pixels. They are reused only at the very same place and scale: a shifted copy would be visibly wrong.
struct RasterKey: Hashable {
    private let picture: Int
    private let transform: Transform
    private let glass: Int?
    private let glassTransform: Transform?
    private let background: Color?
    private let region: PixelRegion

    init(_ layer: PlacedPicture, glass: PlacedPicture?, on background: Color?, in region: PixelRegion) {
        picture = layer.picture.identifier
        transform = layer.transform
        self.glass = glass?.picture.identifier
        glassTransform = glass?.transform
        self.background = background
        self.region = region
    }
}

/// Keeps the pixels of pictures from the second time that they are seen, since most that are seen once never return.
struct RasterCache<Raster: Sendable>: Sendable {
    /// A large cache keeps no value of more than this, so such a raster is not made.
    private static var mostBytes: Int { 64 << 20 }
    /// A sighting counts for far more than it holds, so that only the last few hundred are remembered.
    private static var sightingBytes: Int { 24 << 10 }

    private let rasters: Cache<RasterKey, Raster> = Cache(.large)
    private let seen: Cache<RasterKey, Bool> = Cache(.small)

    /// Nil the first time, and for a raster that is too large to keep.
    func raster(for key: RasterKey, bytes: Int, make: () throws(TachoError) -> Raster) throws(TachoError) -> Raster? {
        guard bytes <= Self.mostBytes else { return nil }
        if let known = rasters[key] { return known }
        guard seen[key] != nil else {
            seen.insert(true, for: key, bytes: Self.sightingBytes)
            return nil
        }
        return rasters.insert(try make(), for: key, bytes: bytes)
    }
}
