import CISAL
import CZlib

/// Writes the chunks of a PNG, still or animated.
struct PNGWriter {
    /// Chunks are gathered up to this size, so that a small picture is one write.
    private static let bufferBytes: Int = 256 << 10

    private let sink: any ByteSink
    private let palette: Palette?
    private var buffer: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
    /// Numbers the frame chunks of an animation.
    private var sequence: Int = 0
    private var hasImage: Bool = false
    private var checksum: UInt = 1
    private var isStreamOpen: Bool = false

    /// `exact` is a palette of the scene's own colours.
    init(_ scene: Scene, exact: Palette? = nil, to sink: any ByteSink) throws(TachoError) {
        self.sink = sink
        palette = scene.finish.isGray ? nil : exact ?? scene.finish.palette
        buffer.reserveCapacity(64 << 10)
        let region = scene.finishedRegion
        let perMeter = scene.geometry.pixelsPerMeter
        // Indexes, or eight bits of grey, or of each channel with alpha; not interlaced.
        let layout: [UInt8] = palette.map { [UInt8($0.bitDepth), 3] } ?? [8, scene.finish.isGray ? 0 : 6]
        try add("IHDR", [Self.word(region.width), Self.word(region.height), layout, [0, 0, 0]])
        try add("sRGB", [[0]])
        if let palette { try add("PLTE", palette.colors.map { Array(Self.word(Int($0.rgb)).dropFirst()) }) }
        if let palette, palette.colors.contains(where: { $0.alpha < 1 }) {
            try add("tRNS", [palette.colors.map { UInt8(($0.alpha * 255).rounded()) }])
        }
        try add("pHYs", [Self.word(perMeter), Self.word(perMeter), [1]])
    }

    mutating func writeImage(_ scene: Scene, region: PixelRegion, renderer: Renderer) throws(TachoError) {
        if let palette { return try writeImage(IndexedPixels(scene, palette: palette)) }
        if scene.finish.isPlain {
            try scene.compress(region, renderer: renderer) { strip throws(TachoError) in try write(strip) }
        } else {
            try scene.compressFinished(renderer.options.compression) { strip throws(TachoError) in try write(strip) }
        }
        try endImage()
    }

    mutating func writeImage(_ pixels: IndexedPixels) throws(TachoError) {
        // Rows of indexes are few bytes, so they get the most effort.
        try write(Deflater.borrow { deflater throws(TachoError) in try deflater.compress(pixels.rows, .smallest) })
        try endImage()
    }

    mutating func beginAnimation(frameCount: Int, repeats: Bool) throws(TachoError) {
        try add("acTL", [Self.word(frameCount), Self.word(repeats ? 0 : 1)])
    }

    /// The frame replaces the pixels of `region`, and leaves the rest as they were.
    mutating func beginFrame(_ region: PixelRegion, seconds: Double) throws(TachoError) {
        // The delay is a fraction of two 16-bit numbers; whole frame rates come out exact.
        let rate = 1 / seconds
        let isWholeRate = rate >= 1 && rate < 60_000 && abs(rate - rate.rounded()) < 1e-6
        let denominator = isWholeRate ? rate.rounded() : (60_000 / max(seconds, 1)).rounded(.down).clamped(1, 60_000)
        let numerator = Int((seconds * denominator).rounded().clamped(1, 65_535))
        let numbers = [sequence, region.width, region.height, region.x, region.y, numerator << 16 | Int(denominator)]
        try add("fcTL", numbers.map(Self.word) + [[0, 0]])
        sequence += 1
    }

    mutating func write(_ strip: CompressedStrip) throws(TachoError) {
        checksum = adler32_combine(checksum, UInt(strip.checksum), strip.rawCount)
        let zlibHeader = isStreamOpen ? [] : CompressedStrip.opening
        isStreamOpen = true
        try addImageData([zlibHeader, strip.bytes])
    }

    mutating func endImage() throws(TachoError) {
        try addImageData([CompressedStrip.closing(checksum: UInt32(checksum))])
        hasImage = true
        isStreamOpen = false
        checksum = 1
    }

    mutating func finish() throws(TachoError) {
        try add("IEND", [])
        try sink.write(buffer)
    }

    private mutating func addImageData(_ parts: [[UInt8]]) throws(TachoError) {
        guard hasImage else { return try add("IDAT", parts) }
        try add("fdAT", [Self.word(sequence)] + parts)
        sequence += 1
    }

    private mutating func add(_ type: String, _ parts: [[UInt8]]) throws(TachoError) {
        if buffer.count > Self.bufferBytes {
            try sink.write(buffer)
            buffer.removeAll(keepingCapacity: true)
        }
        buffer += Self.word(parts.reduce(0) { $0 + $1.count })
        let start = buffer.count
        buffer += type.utf8
        for part in parts { buffer += part }
        let crc = buffer[start...].withUnsafeBufferPointer { crc32_gzip_refl(0, $0.baseAddress, UInt64($0.count)) }
        buffer += Self.word(Int(crc))
    }

    private static func word(_ number: Int) -> [UInt8] {
        withUnsafeBytes(of: UInt32(truncatingIfNeeded: number).bigEndian) { Array($0) }
    }
}
