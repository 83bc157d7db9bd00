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
        coverage = Self.coverage(of: shadow.caster, transform: toCells, width: width, height: height)
        blur(deviation: Float(deviation / cell))
    }

    /// The coverage as a surface, which the caller destroys.
    func makeSurface() -> OpaquePointer? {
        let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(width), Int32(height))
        guard let bytes = cairo_image_surface_get_data(surface) else { return surface }
        for index in coverage.indices { bytes[index] = UInt8(truncatingIfNeeded: Int32(coverage[index] * 255 + 0.5)) }
        cairo_surface_mark_dirty(surface)
        return surface
    }

    private static func coverage(of caster: Picture, transform: Transform, width: Int, height: Int) -> [Float] {
        let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(width), Int32(height))
        defer { cairo_surface_destroy(surface) }
        let viewport = Bounds(size: CGSize(width: width, height: height))
        CairoPainter(surface: surface, viewport: viewport, isVector: false).paint(
            caster.marks[...], transform: transform)
        cairo_surface_flush(surface)
        guard let bytes = cairo_image_surface_get_data(surface) else {
            return Array(repeating: 0, count: width * height)
        }
        return UnsafeBufferPointer(start: bytes, count: width * height).map { Float($0) / 255 }
    }

    private mutating func blur(deviation: Float) {
        guard deviation > 0.2 else { return }
        let radius = Int((deviation * Float(Shadow.reach)).rounded(.up))
        let bell = (-radius...radius).map { exp(-Float($0 * $0) / (2 * deviation * deviation)) }
        let total = bell.reduce(0, +)
        let weights = bell.map { $0 / total }
        // Rows run into one another, which is harmless, because a margin as wide as the blur lies between them.
        coverage = Self.convolved(Self.convolved(coverage, with: weights, step: 1), with: weights, step: width)
    }

    private static func convolved(_ values: [Float], with weights: [Float], step: Int) -> [Float] {
        var result = [Float](repeating: 0, count: values.count)
        result.withUnsafeMutableBufferPointer { result in
            values.withUnsafeBufferPointer { values in
                for (tap, weight) in weights.enumerated() {
                    let shift = (tap - weights.count / 2) * step
                    guard let target = result.baseAddress, let source = values.baseAddress else { return }
                    var index = max(-shift, 0)
                    let end = values.count - max(shift, 0)
                    while index < end {
                        target[index] += weight * source[index &+ shift]
                        index &+= 1
                    }
                }
            }
        }
        return result
    }
}
