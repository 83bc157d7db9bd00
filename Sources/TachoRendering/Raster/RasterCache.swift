/// Names kept pixels. They are reused only at the very same place and scale: a shifted copy would be visibly wrong.
struct RasterKey: Hashable {
    private struct Layer: Hashable {
        let picture: Int
        let transform: Transform
    }

    private let layers: [Layer]
    private let background: Color?
    private let region: PixelRegion

    init(_ layers: PlacedPicture?..., on background: Color?, in region: PixelRegion) {
        self.layers = layers.compactMap { $0.map { Layer(picture: $0.picture.identifier, transform: $0.transform) } }
        self.background = background
        self.region = region
    }
}

/// Keeps the pixels of pictures from the second time that they are seen, since most that are seen once never return.
struct RasterCache<Key: Hashable, Raster>: Sendable {
    /// A sighting counts for far more than it holds, so that only the last few hundred are remembered.
    private static var sightingBytes: Int { 24 << 10 }

    private let rasters: Cache<Key, Raster> = Cache(.large)
    private let seen: Cache<Key, Bool> = Cache(.small)

    /// The kept raster, or else the one that `make` gives with the memory that it holds. One that `isDear` to make is kept
    /// from the first time.
    func value(for key: Key, isDear: Bool = false, make: (_ isKept: Bool) throws(TachoError) -> (Raster, bytes: Int))
        throws(TachoError)
        -> Raster
    {
        if let known = rasters[key] { return known }
        let isKept = isDear || seen[key] != nil
        let (made, bytes) = try make(isKept)
        if isKept { return rasters.insert(made, for: key, bytes: bytes) }
        seen.insert(true, for: key, bytes: Self.sightingBytes)
        return made
    }
}
