/// How a picture is cut into bands of rows, each of which is painted and compressed by itself.
///
/// The cuts depend on the picture alone, so the bytes of a file do not depend on threads or caches.
struct Slabs: RandomAccessCollection {
    private static let slabBytes: Int = 4 << 20
    /// Cairo's surfaces stop at twice this.
    private static let mostRows: Int = 16_384
    /// A slab grows by up to this factor to hold a filmstrip's frames whole, since edges shift slightly at a cut.
    private static let mostGrowth: Int = 8

    private let region: PixelRegion
    private let rows: Int

    var startIndex: Int { 0 }
    var endIndex: Int { (region.height + rows - 1) / rows }

    init(_ geometry: OutputGeometry) { self.init(geometry.region, frameRows: Int(geometry.frameSize.height)) }

    init(_ region: PixelRegion, frameRows: Int = 1) {
        self.region = region
        let fitting = (Self.slabBytes / (region.width * 4)).clamped(1, Self.mostRows)
        rows =
            frameRows <= Swift.min(fitting * Self.mostGrowth, Self.mostRows)
            ? Swift.max(fitting / frameRows, 1) * frameRows : fitting
    }

    subscript(index: Int) -> PixelRegion {
        let top = index * rows
        return PixelRegion(
            x: region.x, y: region.y + top, width: region.width, height: Swift.min(rows, region.height - top))
    }
}
