import CCairo

/// Carries Cairo's many small writes to a sink in large ones, and keeps the reason if one fails.
final class CairoStream {
    private let sink: any ByteSink
    private var buffer: [UInt8] = []
    private var failure: TachoError?

    init(to sink: any ByteSink) { self.sink = sink }

    /// What Cairo hands to `callback`. The stream must outlive the surface.
    var closure: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let callback: cairo_write_func_t = { closure, bytes, count in
        guard let closure else { return CAIRO_STATUS_WRITE_ERROR }
        let stream = Unmanaged<CairoStream>.fromOpaque(closure).takeUnretainedValue()
        stream.buffer += UnsafeBufferPointer(start: bytes, count: Int(count))
        if stream.buffer.count > 256 << 10 { stream.flush() }
        return stream.failure == nil ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR
    }

    func check() throws(TachoError) { if let failure { throw failure } }

    /// Finishes `surface`, whose last bytes are written only then.
    func finish(_ surface: OpaquePointer?) throws(TachoError) {
        cairo_surface_finish(surface)
        flush()
        try check()
        try CairoPainter.check(cairo_surface_status(surface))
    }

    /// Drops whatever is written from now on, such as the trailer of a file that has failed.
    func abandon() { failure = failure ?? TachoError(.rendering, "the file was abandoned") }

    private func flush() {
        do throws(TachoError) { if failure == nil { try sink.write(buffer) } } catch { failure = error }
        buffer.removeAll(keepingCapacity: true)
    }
}
