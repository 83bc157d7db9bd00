import CCairo

/// One byte for each pixel of a picture, which Cairo paints with hard edges.
final class BytePlane {
    let painter: CairoPainter
    private let memory: Memory
    private let stride: Int

    init(_ region: PixelRegion) throws(TachoError) {
        stride = Int(cairo_format_stride_for_width(CAIRO_FORMAT_A8, Int32(region.width)))
        memory = try Memory(count: stride * region.height)
        memset(memory.start, 0, memory.count)
        let surface = cairo_image_surface_create_for_data(
            memory.start.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_A8, Int32(region.width),
            Int32(region.height),
            Int32(stride))
        defer { cairo_surface_destroy(surface) }
        painter = CairoPainter(
            surface: surface, viewport: Bounds(size: CGSize(width: region.width, height: region.height)),
            isVector: false)
        cairo_set_antialias(painter.cairo, CAIRO_ANTIALIAS_NONE)
        cairo_set_operator(painter.cairo, CAIRO_OPERATOR_SOURCE)
    }

    subscript(x: Int, y: Int) -> UInt8 {
        get { memory.start.load(fromByteOffset: y * stride + x, as: UInt8.self) }
        set { memory.start.storeBytes(of: newValue, toByteOffset: y * stride + x, as: UInt8.self) }
    }

    /// Sets each pixel that `shape` paints within `clips` to `value`.
    func set(_ value: UInt8, within clips: [Clip], _ shape: (CairoPainter) -> Void) {
        cairo_save(painter.cairo)
        defer { cairo_restore(painter.cairo) }
        painter.clip(to: clips, transform: .identity)
        cairo_set_source_rgba(painter.cairo, 0, 0, 0, Double(value) / 255)
        shape(painter)
    }

    /// The runs of pixels in `box` that are 255, each of which is set back to 0.
    func takeRuns(in box: PixelRegion) -> [(y: Int, columns: Range<Int>)] {
        var runs: [(y: Int, columns: Range<Int>)] = []
        for y in box.y..<box.y + box.height {
            let row = memory.start + y * stride
            let end = box.x + box.width
            var x = box.x
            while x < end, let found = memchr(row + x, 255, end - x) {
                let start = found - row
                x = memchr(found, 0, end - start).map { $0 - row } ?? end
                memset(found, 0, x - start)
                runs.append((y, start..<x))
            }
        }
        return runs
    }
}
