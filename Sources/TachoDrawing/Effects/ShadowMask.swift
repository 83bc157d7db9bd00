import CCairo

/// A shadow's coverage on a grid that is only as fine as its blur needs, so that a wide blur costs no more.
struct ShadowMask {
    /// The most cells that one deviation spans.
    private static let finestDeviation: CGFloat = 3

    let width, height: Int
    /// From 0 to 1, row by row.
    private(set) var coverage: [Float]
    /// From cells to the device.
    let placement: Transform

    /// `transform` takes the shadow's picture to the device, where a cell is at least `smallestCell` wide and only
    /// `window` is wanted. The grid is fixed to the shadow, so every window agrees.
    init?(_ shadow: Shadow, transform: Transform, window: Bounds, smallestCell: CGFloat) {
        let deviation = shadow.deviation * transform.scale
        let cell = max(deviation / Self.finestDeviation, smallestCell)
        let whole = shadow.bounds.applying(transform).grown(by: 2 * cell)
        let wanted = whole.intersection(window.grown(by: Shadow.reach * deviation + 3 * cell))
        guard !wanted.isEmpty, max(wanted.width, wanted.height) / cell < 32_000, cell < 1e9,
            Bounds(size: .zero).grown(by: 1e12).contains(whole)
        else { return nil }
        func snapped(_ edge: CGFloat, from corner: CGFloat) -> CGFloat {
            let origin = corner.rounded(.down)
            return origin + ((edge - origin) / cell).rounded(.down) * cell
        }
        let left = snapped(wanted.minX, from: whole.minX)
        let top = snapped(wanted.minY, from: whole.minY)
        placement = Transform(a: cell, b: 0, c: 0, d: cell, tx: left, ty: top)
        // Cairo pads rows to four bytes.
        width = (Int((wanted.maxX - left) / cell) + 4) / 4 * 4
        height = Int((wanted.maxY - top) / cell) + 1
        let toCells = shadow.displacement.concatenating(transform).concatenating(placement.inverted())
        coverage = Array(repeating: 0, count: width * height)
        let inked = paint(shadow.caster, transform: toCells)
        blur(inked, deviation: Float(deviation / cell))
    }

    /// The coverage as a surface, which the caller destroys.
    func makeSurface() -> OpaquePointer? {
        let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(width), Int32(height))
        guard let bytes = cairo_image_surface_get_data(surface) else { return surface }
        // The lowest bit of a float this large is worth 1, so adding it rounds. Unlike a conversion, that is vectorised.
        let rounder: Float = 0x1p23
        coverage.withUnsafeBufferPointer { coverage in
            for index in coverage.indices {
                bytes[index] = UInt8(truncatingIfNeeded: (coverage[index] * 255 + rounder).bitPattern)
            }
        }
        cairo_surface_mark_dirty(surface)
        return surface
    }

    /// Returns the cells of each row from its first with any ink to its last. A needle leaves most of its box empty.
    private mutating func paint(_ caster: Picture, transform: Transform) -> [Range<Int>] {
        let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(width), Int32(height))
        defer { cairo_surface_destroy(surface) }
        let viewport = Bounds(size: CGSize(width: width, height: height))
        CairoPainter(surface: surface, viewport: viewport, isVector: false).paint(
            caster.marks[...], transform: transform)
        cairo_surface_flush(surface)
        guard let bytes = cairo_image_surface_get_data(surface) else { return [] }
        let inked = (0..<height).compactMap { row -> Range<Int>? in
            let words = UnsafeBufferPointer(
                start: UnsafeRawPointer(bytes + row * width).assumingMemoryBound(to: UInt32.self), count: width / 4)
            guard let first = words.firstIndex(where: { $0 != 0 }), let last = words.lastIndex(where: { $0 != 0 })
            else { return nil }
            return row * width + 4 * first..<row * width + 4 * (last + 1)
        }
        coverage.withUnsafeMutableBufferPointer { coverage in
            for cells in inked { for cell in cells { coverage[cell] = Float(bytes[cell]) / 255 } }
        }
        return inked
    }

    private mutating func blur(_ inked: [Range<Int>], deviation: Float) {
        guard deviation > 0.2 else { return }
        let radius = Int((deviation * Float(Shadow.reach)).rounded(.up))
        let bell = (-radius...radius).map { exp(-Float($0 * $0) / (2 * deviation * deviation)) }
        let total = bell.reduce(0, +)
        let weights = bell.map { $0 / total }
        // Rows run into one another, which is harmless, because a margin as wide as the blur lies between them.
        let across = Self.spread(coverage, within: inked, by: weights, step: 1)
        var reached = 0
        let widened = inked.map { cells in
            let start = max(cells.lowerBound - radius, reached)
            reached = min(cells.upperBound + radius, across.count)
            return start..<reached
        }
        coverage = Self.spread(across, within: widened, by: weights, step: width)
    }

    /// Shares out each value in `stretches` among the cells around it that lie `step` apart. All others are 0.
    private static func spread(_ values: [Float], within stretches: [Range<Int>], by weights: [Float], step: Int)
        -> [Float]
    {
        var result = [Float](repeating: 0, count: values.count)
        result.withUnsafeMutableBufferPointer { result in
            values.withUnsafeBufferPointer { values in
                guard let target = result.baseAddress, let source = values.baseAddress else { return }
                for cells in stretches {
                    for (tap, weight) in weights.enumerated() {
                        let shift = (tap - weights.count / 2) * step
                        var index = max(cells.lowerBound, shift)
                        let end = min(cells.upperBound, values.count + shift)
                        while index < end {
                            target[index &- shift] += weight * source[index]
                            index &+= 1
                        }
                    }
                }
            }
        }
        return result
    }
}
