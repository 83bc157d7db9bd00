/// What is done to a picture for the device that will show it.
struct Finish: Sendable {
    private static let pixelLimit: Double = 64_000_000
    private static let sideLimit: Double = 16_384

    /// The only colours that its pixels may have.
    let palette: Palette?
    let isGray: Bool
    /// Clockwise, from 0 to 3.
    let quarterTurns: Int

    /// Whether there is nothing to do. Any other picture's pixels are held whole.
    var isPlain: Bool { palette == nil && !isGray && quarterTurns == 0 }

    init(format: OutputFormat, options: RenderOptions) throws(TachoError) {
        let turns = options.rotation.degrees / 90
        guard abs(turns) < 1e6, abs(turns - turns.rounded()) < 1e-9 else {
            throw TachoError(
                key: "rotation",
                "a picture turns by 90, 180 or 270 degrees, not \(options.rotation.degrees.typed)")
        }
        quarterTurns = Int(turns.rounded()) & 3
        isGray = options.isGray && format == .png
        palette = format == .bmp ? options.palette ?? .blackAndWhite : format == .png ? options.palette : nil
        guard let colors = palette?.colors else { return }
        if format == .bmp, colors.count > 2 {
            throw TachoError(
                key: "palette", "a BMP has one bit for each pixel, so it holds 2 colours, not \(colors.count)",
                hint: "use bw, or write a PNG")
        }
        if isGray, colors.contains(where: { $0.red != $0.green || $0.green != $0.blue }) {
            throw TachoError(
                key: "palette", "a grey PNG cannot hold this palette's colours", hint: "use bw, gray4 or gray16")
        }
    }

    func check(_ size: CGSize) throws(TachoError) {
        guard !isPlain, size.width * size.height > Self.pixelLimit || max(size.width, size.height) > Self.sideLimit
        else { return }
        let cause = palette != nil ? "as a BMP or with a palette" : isGray ? "in grey" : "for a turned picture"
        throw TachoError(.limitExceeded, key: "size", "\(cause), the limit is 16,384 px a side and 64 megapixels")
    }
}

extension Scene {
    /// The pixels of the file, which are the picture's once it has been turned.
    var finishedRegion: PixelRegion { geometry.region.turned(by: finish.quarterTurns) }

    /// The pixels of ``finishedRegion``. They are turned after they are painted, so that text keeps its hints.
    func finishedPixels() throws(TachoError) -> Memory {
        if let palette = finish.palette { return try IndexedPixels(self, palette: palette).painted() }
        let upright = try painted()
        let words = upright.start.assumingMemoryBound(to: UInt32.self)
        if finish.isGray { PixelConversion.makeGray(words, count: upright.count / 4) }
        guard finish.quarterTurns != 0 else { return upright }
        let turned = try Memory(count: upright.count)
        withExtendedLifetime(upright) {
            geometry.region.turn(
                words, by: finish.quarterTurns, into: turned.start.assumingMemoryBound(to: UInt32.self))
        }
        return turned
    }
}

extension PixelRegion {
    func turned(by quarterTurns: Int) -> PixelRegion {
        quarterTurns % 2 == 0 ? self : PixelRegion(x: 0, y: 0, width: height, height: width)
    }

    /// Copies the region's pixels, turned clockwise.
    func turn<Pixel>(_ source: UnsafePointer<Pixel>, by quarterTurns: Int, into target: UnsafeMutablePointer<Pixel>) {
        // Where the first pixel goes, and how far from it the one to its right and the one below it go.
        let (first, across, down) = [
            (0, 1, width), (height - 1, height, -1), (width * height - 1, -1, -width),
            ((width - 1) * height, -height, 1),
        ][quarterTurns]
        for y in 0..<height {
            for x in 0..<width { target[first + x * across + y * down] = source[y * width + x] }
        }
    }
}
