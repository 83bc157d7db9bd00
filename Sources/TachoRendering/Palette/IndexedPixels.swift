/// A scene as one index into a palette for each pixel, turned as its file is.
struct IndexedPixels {
    /// Handing on less than all of a pixel's error leaves the lightest and darkest tones clean.
    private static let errorShare: Float = 0.85
    /// A tone whose channels differ by less than so many levels is a grey.
    private static let greySpread: Float = 32

    private(set) var region: PixelRegion
    let palette: Palette
    private var indexes: [UInt8]

    init(_ scene: Scene, palette: Palette) throws(TachoError) {
        let painter = try InkPainter(scene, palette: palette)
        try painter.paint()
        region = scene.geometry.region
        self.palette = palette
        indexes = [UInt8](repeating: 0, count: region.width * region.height)
        withExtendedLifetime(painter) { dither(painter.pixels.memory.start.assumingMemoryBound(to: UInt32.self)) }
        turn(by: scene.finish.quarterTurns)
    }

    init(_ indexes: [UInt8], palette: Palette, of scene: Scene) {
        self.indexes = indexes
        self.palette = palette
        region = scene.geometry.region
        turn(by: scene.finish.quarterTurns)
    }

    /// The rows as a PNG holds them, with no filter.
    var rows: [UInt8] {
        let stride = 1 + (region.width * palette.bitDepth + 7) / 8
        return packed(stride: stride) { y in y * stride + 1 }
    }

    /// Rows of `stride` bytes, in which the indexes of each row run from its `start`, highest bits first.
    func packed(stride: Int, start: (_ y: Int) -> Int) -> [UInt8] {
        let depth = palette.bitDepth
        var rows = [UInt8](repeating: 0, count: stride * region.height)
        for y in 0..<region.height {
            let start = start(y)
            for x in 0..<region.width {
                rows[start + x * depth / 8] |= indexes[y * region.width + x] << (8 - depth - x * depth % 8)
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

    private mutating func turn(by quarterTurns: Int) {
        guard quarterTurns != 0 else { return }
        let upright = indexes
        region.turn(upright, by: quarterTurns, into: &indexes)
        region = region.turned(by: quarterTurns)
    }

    /// Floyd and Steinberg's method, in which a pixel that is already an ink neither takes error nor hands any on.
    private mutating func dither(_ pixels: UnsafePointer<UInt32>) {
        func parts(_ word: UInt32) -> SIMD3<Float> {
            SIMD3(Float(word >> 16 & 255), Float(word >> 8 & 255), Float(word & 255))
        }
        let words = palette.colors.map(\.rgb)
        let inks = words.map(parts)
        let greys = palette.colors.indices.filter { !palette.colors[$0].isHue }
        let isGrey = greys.count == inks.count
        let weights = SIMD3<Float>(Color.lightnessWeights)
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
                    let usesGreys = isGrey || greys.count >= 2 && tone.max() - tone.min() < Self.greySpread
                    tone = (tone + errors[x + 1]).clamped(lowerBound: .zero, upperBound: SIMD3(repeating: 255))
                    if usesGreys { tone = SIMD3(repeating: (tone * weights).sum()) }
                    last = usesGreys ? nearest(to: tone, among: greys) : nearest(to: tone, among: inks.indices)
                    let error = (tone - inks[last]) * (Self.errorShare / 16)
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
