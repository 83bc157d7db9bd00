import CCairo

/// The opaque pixels of a picture, which Cairo paints with hard edges, as it does a ``BytePlane``.
final class HardPixels {
    /// The steps to the four pixels next to one, and to the four at its corners.
    static let sides: [SIMD2<Int>] = [[-1, 0], [1, 0], [0, -1], [0, 1]]
    static let corners: [SIMD2<Int>] = [[-1, -1], [1, -1], [-1, 1], [1, 1]]

    let region: PixelRegion
    let memory: Memory
    let painter: CairoPainter

    init(_ region: PixelRegion, color: Color) throws(TachoError) {
        self.region = region
        memory = try Memory(count: region.byteCount)
        let surface = region.makeSurface(over: memory.start, rowWidth: region.width)
        defer { cairo_surface_destroy(surface) }
        painter = CairoPainter(
            surface: surface, viewport: Bounds(size: CGSize(width: region.width, height: region.height)),
            isVector: false)
        cairo_set_antialias(painter.cairo, CAIRO_ANTIALIAS_NONE)
        painter.paintBackground(color)
    }

    /// Red, green and blue.
    subscript(x: Int, y: Int) -> UInt32 {
        get { memory.start.load(fromByteOffset: (y * region.width + x) * 4, as: UInt32.self) & 0xFF_FFFF }
        set {
            memory.start.storeBytes(
                of: newValue | 0xFF00_0000, toByteOffset: (y * region.width + x) * 4, as: UInt32.self)
        }
    }

    /// Runs `body` with `clips` in place of any others, and with both it and them moved by `step`.
    func within(_ clips: [Clip], movedBy step: SIMD2<Int> = .zero, _ body: () -> Void) {
        cairo_save(painter.cairo)
        defer { cairo_restore(painter.cairo) }
        cairo_reset_clip(painter.cairo)
        cairo_translate(painter.cairo, Double(step.x), Double(step.y))
        painter.clip(to: clips, transform: .identity)
        body()
    }
}
