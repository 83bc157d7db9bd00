import TestSupport
import Testing

@testable import TachoRendering

/// A 1 left where ISA-L keeps its window's size shrinks the window to two bytes.
@Test func compressionDoesNotDependOnWhatMemoryHeldBefore() throws {
    let region = PixelRegion(x: 0, y: 0, width: 64, height: 64)
    var fuzz = Fuzz(seed: 1)
    let row = (0..<region.pngStride).map { _ in UInt8(fuzz.number(0...255)) }
    var rows = Array(repeatElement(row, count: region.height).joined())
    for _ in 0..<8 {
        let stale = (0..<8).map { _ in [UInt16](repeating: 1, count: 50_000) }
        let fence = [UInt8](repeating: 0, count: 50_000)
        _ = consume stale
        let strip = try rows.withUnsafeMutableBytes {
            try Deflater().compress(#require($0.baseAddress), of: region, .fast)
        }
        // Rows that repeat cost next to nothing if the window reaches the row above.
        withExtendedLifetime(fence) { #expect(strip.bytes.count < 4 * row.count) }
    }
}
