/// A scene as one index into a palette for each pixel.
struct IndexedPixels {
    private static let pixelLimit: Double = 64_000_000
    private static let sideLimit: Double = 16_384

    let region: PixelRegion
    let palette: Palette
    private var indexes: [UInt8]

    init(_ scene: Scene, palette: Palette) throws(TachoError) {
        let painter = try InkPainter(scene, palette: palette)
        try painter.paint()
        region = scene.geometry.region
        self.palette = palette
        indexes = [UInt8](repeating: 0, count: region.width * region.height)
        withExtendedLifetime(painter) { dither(painter.pixels.start.assumingMemoryBound(to: UInt32.self)) }
    }

    init(_ indexes: [UInt8], palette: Palette, region: PixelRegion) {
        self.indexes = indexes
        self.palette = palette
        self.region = region
    }

    /// Such a picture is painted whole.
    static func checkSize(_ size: CGSize) throws(TachoError) {
        guard size.width * size.height > pixelLimit || max(size.width, size.height) > sideLimit else { return }
        throw TachoError(.limitExceeded, key: "size", "with a palette, the limit is 16,384 px a side and 64 megapixels")
    }

    /// The rows as a PNG holds them, with no filter.
    var rows: [UInt8] {
        let depth = palette.bitDepth
        let stride = 1 + (region.width * depth + 7) / 8
        var rows = [UInt8](repeating: 0, count: stride * region.height)
        for y in 0..<region.height {
            for x in 0..<region.width {
                rows[y * stride + 1 + x * depth / 8] |= indexes[y * region.width + x] << (8 - depth - x * depth % 8)
            }
        }
        return rows
    }

    /// As Cairo's pixels.
    func painted() throws(TachoError) -> Memory {
        let memory = try Memory(count: region.byteCount)
        let words = palette.colors.map { $0.rgb | 0xFF00_0000 }
        for (place, index) in indexes.enumerated() {
            memory.start.storeBytes(of: words[Int(index)], toByteOffset: place * 4, as: UInt32.self)
        }
        return memory
    }

    /// Floyd and Steinberg's method, in which a pixel that is already an ink neither takes error nor hands any on.
    private mutating func dither(_ pixels: UnsafePointer<UInt32>) {
        func parts(_ word: UInt32) -> SIMD3<Float> {
            SIMD3(Float(word >> 16 & 255), Float(word >> 8 & 255), Float(word & 255))
        }
        let words = palette.colors.map(\.rgb)
        let inks = words.map(parts)
        let greys = palette.colors.indices.filter { palette.colors[$0].chroma < 0.2 }
        let isGrey = greys.count == inks.count
        let weights = SIMD3<Float>(0.299, 0.587, 0.114)
        func nearest(to tone: SIMD3<Float>, among choices: some Collection<Int>) -> Int {
            func distance(_ index: Int) -> Float { ((inks[index] - tone) * (inks[index] - tone) * weights).sum() }
            return choices.min { distance($0) < distance($1) } ?? 0
        }
        var below = [SIMD3<Float>](repeating: .zero, count: region.width + 2)
        var last = 0
        for y in 0..<region.height {
            var errors = below
            below = Array(repeating: .zero, count: region.width + 2)
            for x in 0..<region.width {
                let word = pixels[y * region.width + x] & 0xFF_FFFF
                if let exact = words[last] == word ? last : words.firstIndex(of: word) {
                    last = exact
                } else {
                    var tone = parts(word)
                    // A grey made of coloured dots would look like confetti.
                    let usesGreys = isGrey || greys.count >= 2 && tone.max() - tone.min() < 32
                    tone = (tone + errors[x + 1]).clamped(lowerBound: .zero, upperBound: SIMD3(repeating: 255))
                    if usesGreys { tone = SIMD3(repeating: (tone * weights).sum()) }
                    last = usesGreys ? nearest(to: tone, among: greys) : nearest(to: tone, among: inks.indices)
                    // Handing on less than all leaves the lightest and darkest tones clean.
                    let error = (tone - inks[last]) * (0.85 / 16)
                    errors[x + 2] += error * 7
                    below[x] += error * 3
                    below[x + 1] += error * 5
                    below[x + 2] += error
                }
                indexes[y * region.width + x] = UInt8(last)
            }
        }
    }
}

extension Palette {
    var bitDepth: Int { [1, 2, 4].first { colors.count <= 1 << $0 } ?? 8 }
}
