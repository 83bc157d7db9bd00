/// How a picture is cut into slabs, which are painted, and those into strips, which are compressed.
///
/// The cuts depend on the picture alone, so the bytes of a file do not depend on threads or caches.
struct StripPlan {
    struct Strip {
        var region: PixelRegion
        /// The part of it that marks over the face touch, if any do.
        var touched: PixelRegion?
    }

    private static let slabBytes: Int = 4 << 20

    let region: PixelRegion
    private let slabRows: Int

    init(_ geometry: OutputGeometry) { self.init(geometry.region, frameRows: Int(geometry.frameSize.height)) }

    init(_ region: PixelRegion, frameRows: Int = 1) {
        self.region = region
        let fitting = (Self.slabBytes / (region.width * 4)).clamped(1, 16_384)
        slabRows = frameRows <= min(fitting * 8, 16_384) ? max(fitting / frameRows, 1) * frameRows : fitting
    }

    var slabCount: Int { (region.height + slabRows - 1) / slabRows }

    var slabs: some Sequence<PixelRegion> {
        stride(from: 0, to: region.height, by: slabRows).lazy.map { [region, slabRows] in
            PixelRegion(x: region.x, y: region.y + $0, width: region.width, height: min(slabRows, region.height - $0))
        }
    }

    /// Cuts `slab` into the rows that `marks` touch and the rows between. The cuts fall on a coarse grid, so that the
    /// same untouched strips recur from reading to reading.
    func strips(in slab: PixelRegion, touchedBy marks: [PixelRegion]) -> [Strip] {
        let grid = max(8, region.height / 64)
        let bottom = slab.y + slab.height
        var strips: [Strip] = []
        var y = slab.y
        func add(upTo end: Int, touched: PixelRegion?) {
            if end > y {
                strips.append(
                    Strip(region: PixelRegion(x: slab.x, y: y, width: slab.width, height: end - y), touched: touched))
            }
            y = max(y, end)
        }
        for mark in marks.sorted(by: { $0.y < $1.y }) where mark.y < bottom && mark.y + mark.height > slab.y {
            let top = max(mark.y, slab.y)
            let foot = min(mark.y + mark.height, bottom)
            var touched = PixelRegion(x: mark.x, y: top, width: mark.width, height: foot - top)
            let start = top / grid * grid
            if start <= y, let last = strips.last, let earlier = last.touched {
                touched = touched.union(earlier)
                y = strips.removeLast().region.y
            } else {
                add(upTo: start, touched: nil)
            }
            add(upTo: min((touched.y + touched.height + grid - 1) / grid * grid, bottom), touched: touched)
        }
        add(upTo: bottom, touched: nil)
        return strips
    }
}

extension PixelRegion {
    fileprivate func union(_ other: PixelRegion) -> PixelRegion {
        let left = min(x, other.x)
        let top = min(y, other.y)
        return PixelRegion(
            x: left, y: top, width: max(x + width, other.x + other.width) - left,
            height: max(y + height, other.y + other.height) - top)
    }
}
