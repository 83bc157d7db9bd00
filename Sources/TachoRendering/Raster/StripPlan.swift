/// How a picture is cut into slabs, which are painted, and those into strips, which are compressed.
///
/// The cuts depend on the size alone, so the bytes of a file do not depend on threads or caches.
struct StripPlan {
    private static let slabBytes: Int = 4 << 20

    let region: PixelRegion
    let stripRows: Int
    let slabRows: Int

    init(region: PixelRegion, compression: Compression) {
        self.region = region
        let fitting = max(Self.slabBytes / (region.width * 4), 1)
        // Shorter strips let more of a face be reused, but each pays for a code table and a first row with no history.
        stripRows = compression == .smallest ? fitting : min(max(32, 8192 / region.width), fitting)
        slabRows = min(fitting, 16_384) / min(stripRows, 16_384) * min(stripRows, 16_384)
    }

    var slabCount: Int { (region.height + slabRows - 1) / slabRows }
    var slabs: some Sequence<PixelRegion> { Self.cut(region, rows: slabRows) }

    func strips(in slab: PixelRegion) -> [PixelRegion] { Array(Self.cut(slab, rows: stripRows)) }

    private static func cut(_ region: PixelRegion, rows: Int) -> some Sequence<PixelRegion> {
        stride(from: 0, to: region.height, by: rows).lazy.map {
            PixelRegion(x: region.x, y: region.y + $0, width: region.width, height: min(rows, region.height - $0))
        }
    }
}
