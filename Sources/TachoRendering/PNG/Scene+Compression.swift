extension Scene {
    private static let stills: RasterCache<RasterKey, StillTokens> = RasterCache()
    /// More threads would only hold more slabs in memory.
    private static let mostThreads: Int = 8

    /// Paints and compresses `window`, and hands its strips to `receive` from the top down.
    func compress(_ window: PixelRegion, renderer: Renderer, receive: (CompressedStrip) throws(TachoError) -> Void)
        throws(TachoError)
    {
        let (slabs, compression) = (Slabs(geometry), renderer.options.compression)
        let parts = slabs.lazy.compactMap { slab in slab.overlap(with: window).map { (slab: slab, shown: $0) } }
        try Pipeline.run(over: parts, threads: min(renderer.options.threadCount, slabs.count, Self.mostThreads)) {
            part throws(TachoError) in
            try Deflater.borrow { deflater throws(TachoError) in
                if let layers = keptLayers, window == geometry.region, compression == .fast {
                    return try compressReading(of: layers, in: part.slab, with: deflater)
                }
                // The whole slab is painted even for a small window, since edges shift slightly where Cairo cuts them.
                let pixels = try deflater.slab.reserve(part.slab.byteCount)
                try paint(part.slab, into: pixels)
                return try deflater.compress(part.shown, of: part.slab, at: pixels, compression)
            }
        } finish: { part, strip throws(TachoError) in
            try receive(strip)
            if slabs.count > 1 { try renderer.report(part.slab.y + part.slab.height, of: geometry.region.height) }
        }
    }

    /// The same for the whole of a picture that is turned or grey.
    func compressFinished(_ compression: Compression, receive: (CompressedStrip) throws(TachoError) -> Void)
        throws(TachoError)
    {
        let (region, pixels) = (finishedRegion, try finishedPixels())
        defer { withExtendedLifetime(pixels) {} }
        for slab in Slabs(region) {
            try Cancellation.check()
            let start = pixels.start + region.offset(of: slab)
            try receive(
                Deflater.borrow { deflater throws(TachoError) in
                    try finish.isGray
                        ? deflater.compress(PixelConversion.grayRows(of: slab, from: start), compression)
                        : deflater.compress(slab, of: slab, at: start, compression)
                })
        }
    }

    /// Paints only where the reading falls, and patches that into the face's tokens.
    private func compressReading(of layers: SceneLayers, in slab: PixelRegion, with deflater: Deflater)
        throws(TachoError) -> CompressedStrip
    {
        let face = try FaceRaster(layers, in: slab, of: self)
        let key = RasterKey(layers.face, layers.stage, layers.glass, on: background, in: slab)
        let still = try Self.stills.value(for: key) { isKept throws(TachoError) in
            var tokens = try StillTokens(face.still(layers, of: self), of: slab, with: deflater)
            if isKept { try tokens.prepareForReuse(with: deflater) }
            return (tokens, tokens.byteCount)
        }
        let regions = touchedRegions(of: layers, in: slab)
        var next = try deflater.slab.reserve(regions.reduce(0) { $0 + $1.byteCount })
        let patches = try regions.map { region throws(TachoError) in
            try face.paint(layers, of: self, in: region, into: next)
            defer { next += region.byteCount }
            return Patch(region: region, pixels: next.assumingMemoryBound(to: UInt32.self))
        }
        return try still.compress(patching: patches, by: deflater)
    }

    /// The boxes round the reading's marks from the top down, joined where they share a row.
    private func touchedRegions(of layers: SceneLayers, in slab: PixelRegion) -> [PixelRegion] {
        let boxes = (layers.underGlass + layers.overGlass).compactMap {
            pixels(covering: $0.bounds)?.overlap(with: slab)
        }
        return boxes.sorted { $0.y < $1.y }.reduce(into: []) { regions, box in
            guard let last = regions.last, box.y < last.y + last.height else { return regions.append(box) }
            regions[regions.count - 1] = last.union(box)
        }
    }
}
