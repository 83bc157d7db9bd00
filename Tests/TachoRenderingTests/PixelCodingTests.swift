import CZlib
import TestSupport
import Testing

@testable import Tacho
@testable import TachoRendering

/// Whatever Tacho makes of some pixels, zlib must read back as those pixels' rows, with the right checksum.
@Suite struct PixelCodingTests {
    /// Runs of a few colours, of any length, and often much as in the row above, so that all kinds of token are made.
    private func pixels(of region: PixelRegion, _ fuzz: inout Fuzz) -> [UInt32] {
        let colors = (0..<fuzz.pick([2, 6, 300])).map { _ -> UInt32 in
            let alpha = fuzz.pick([0, 255, 255, UInt32(fuzz.number(1...254))])
            let channels = (0..<3).map { _ in fuzz.chance(0.3) ? 0 : UInt32(fuzz.number(0...Double(alpha))) }
            return channels.reduce(alpha) { $0 << 8 | $1 }
        }
        var pixels: [UInt32] = []
        while pixels.count < region.width * region.height {
            let length = fuzz.pick([1, 1, 1, 2, 3, 56, 57, 58, 64, 65, 66, 130, 700])
            if pixels.count > region.width, fuzz.chance(0.3) {
                for _ in 0..<length { pixels.append(pixels[pixels.count - region.width]) }
            } else {
                pixels += repeatElement(fuzz.pick(colors), count: length)
            }
        }
        return Array(pixels.prefix(region.width * region.height))
    }

    private func memory(_ pixels: [UInt32]) throws -> Memory {
        let memory = try Memory(count: 4 * pixels.count)
        memory.start.copyMemory(from: pixels, byteCount: memory.count)
        return memory
    }

    private func expect(_ strip: CompressedStrip, holds pixels: [UInt32], width: Int, seed: Int) {
        var rows: [UInt8] = []
        for (index, word) in pixels.enumerated() {
            if index % width == 0 { rows.append(0) }
            let alpha = word >> 24
            for shift in [16, 8, 0] {
                rows.append(alpha == 0 ? 0 : UInt8(((word >> shift & 255) * 255 + alpha / 2) / alpha))
            }
            rows.append(UInt8(alpha))
        }
        let stream = CompressedStrip.opening + strip.bytes + CompressedStrip.closing(checksum: strip.checksum)
        var (read, count) = ([UInt8](repeating: 0, count: rows.count), UInt(rows.count))
        let isRead =
            uncompress(&read, &count, stream, UInt(stream.count)) == Z_OK && count == rows.count && read == rows
        #expect(isRead, "seed \(seed)")
    }

    private func region(_ fuzz: inout Fuzz) -> PixelRegion {
        let width = fuzz.pick([1, 2, 31, 32, 33, 64, 255, 8191, 8193])
        return PixelRegion(x: 0, y: fuzz.pick([0, 70]), width: width, height: fuzz.pick([1, 3, 12_000 / width]))
    }

    @Test func anyPixelsAreReadBack() throws {
        for (seed, var fuzz) in Fuzz.inputs(40) {
            let region = region(&fuzz)
            let pixels = pixels(of: region, &fuzz)
            let memory = try memory(pixels)
            let strip = try Deflater().compress(region, of: region, at: memory.start, .fast)
            withExtendedLifetime(memory) { expect(strip, holds: pixels, width: region.width, seed: seed) }
        }
    }

    @Test func anyPatchesAreReadBackWhetherOrNotTheFaceIsKept() throws {
        for (seed, var fuzz) in Fuzz.inputs(80) {
            let (region, deflater) = (region(&fuzz), Deflater())
            var whole = pixels(of: region, &fuzz)
            var still = try StillTokens(memory(whole), of: region, with: deflater)
            var (top, patches) = (0, [(PixelRegion, Memory)]())
            while top < region.height, fuzz.chance(0.85) {
                let (x, y) = (
                    Int.random(in: 0..<region.width, using: &fuzz), fuzz.pick([top, (top + region.height) / 2])
                )
                let (width, height) = (
                    fuzz.pick([1, region.width - x, (region.width - x + 1) / 2]),
                    min(fuzz.pick([1, 9]), region.height - y)
                )
                let part = PixelRegion(x: x, y: region.y + y, width: width, height: height)
                var patch = pixels(of: part, &fuzz)
                let share = fuzz.pick([0, 0.02, 1])
                for index in patch.indices {
                    let place = (y + index / width) * region.width + x + index % width
                    if fuzz.chance(share) { whole[place] = patch[index] } else { patch[index] = whole[place] }
                }
                patches.append((part, try memory(patch)))
                top = y + height
            }
            let placed = patches.map { Patch(region: $0, pixels: $1.start.assumingMemoryBound(to: UInt32.self)) }
            let once = try still.compress(patching: placed, by: deflater)
            try still.prepareForReuse(with: deflater)
            #expect(try still.compress(patching: placed, by: deflater).bytes == once.bytes, "seed \(seed)")
            withExtendedLifetime(patches) { expect(once, holds: whole, width: region.width, seed: seed) }
        }
    }

    @Test func everyChannelIsDividedByEveryAlphaExactly() {
        var wrongCount = 0
        for alpha: UInt32 in 1...255 {
            for channel in 0...alpha {
                let wanted: UInt32 = (channel * 255 + alpha / 2) / alpha
                if PixelConversion.straightened(alpha << 24 | channel << 16) & 255 != wanted { wrongCount += 1 }
            }
        }
        #expect(wrongCount == 0)
    }

    /// Counts that grow as Fibonacci's numbers do would give the deepest tree.
    @Test func noCodeIsLongerThanDeflateAllowsAndNoneIsWasted() {
        let counts = (0..<40).reduce(into: [1, 1] as [Int32]) { $0.append($0[$1] + $0[$1 + 1]) }
        let lengths = HuffmanCode(counts: counts, longest: 15).lengths
        #expect(lengths.allSatisfy { (1...15).contains($0) })
        #expect(lengths.reduce(0) { $0 + 1 << (15 - Int($1)) } == 1 << 15)
    }

    /// A recorded picture has no stage, so it shows what the fill looks like in one piece.
    @Test(arguments: [("ring", 1.0), ("arc", 0.5), ("linear", 3), ("thermometer", 1.3)])
    func aFillInTwoPiecesShowsNoSeam(name: String, ratio: Double) throws {
        let style = try #require(StyleCatalog.gauges.first { $0.name == name })
        for value in [17.0, 52, 99.9] {
            let gauge = Gauge(value: value, in: 0...100).gaugeStyle(style)
            let scene = try Scene(gauge.ready(for: .png), format: .png, options: RenderOptions())
            #expect(scene.layers?.stage != nil || value < 20)
            let staged = try Bitmap(gauge, pixelRatio: ratio)
            let whole = try Bitmap(Picture.record(size: gauge.size, gauge.draw), pixelRatio: ratio)
            // Cairo follows a curve to a tenth of a pixel, and two edges overlap by a quarter at most.
            #expect(staged.count(differingFrom: whole, by: 64) == 0)
        }
    }
}
