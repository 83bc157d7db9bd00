extension Scene {
    /// Paints and compresses `region`, and hands its strips to `receive` from the top down.
    func compress(_ region: PixelRegion, renderer: Renderer, receive: ([CompressedStrip]) throws(TachoError) -> Void)
        throws(TachoError)
    {
        let compression = renderer.options.compression
        let plan = StripPlan(region: region, compression: compression)
        let face = try FaceRaster.shared(for: self, plan: plan, compression: compression)
        let touched = face == nil ? [] : picture.marks.dropFirst().compactMap { pixels(covering: $0.bounds) }
        try Pipeline.run(over: plan.slabs, threads: min(renderer.options.threadCount, plan.slabCount, 8)) {
            slab throws(TachoError) in
            try Deflater.borrow { deflater throws(TachoError) in
                let memory = try deflater.slab.reserve(slab.width * slab.height * 4)
                func rows(of strip: PixelRegion) -> UnsafeMutableRawPointer {
                    memory + (strip.y - slab.y) * slab.width * 4
                }
                func isTouched(_ strip: PixelRegion) -> Bool {
                    touched.contains { $0.y < strip.y + strip.height && strip.y < $0.y + $0.height }
                }
                let strips = plan.strips(in: slab)
                if let face {
                    for strip in strips where isTouched(strip) {
                        rows(of: strip).copyMemory(
                            from: face.rows(of: strip), byteCount: strip.width * strip.height * 4)
                    }
                    try paint(picture.marks.dropFirst(), in: slab, onto: memory)
                } else {
                    try paintAll(slab, into: memory)
                }
                return try strips.map { strip throws(TachoError) in
                    if let face, !isTouched(strip) { return try face.compressed(strip, with: deflater, compression) }
                    return try deflater.compress(rows(of: strip), strip: strip, compression)
                }
            }
        } finish: { slab, strips throws(TachoError) in
            try receive(strips)
            if plan.slabCount > 1 { renderer.progress?(slab.y + slab.height - region.y, region.height) }
        }
    }
}
