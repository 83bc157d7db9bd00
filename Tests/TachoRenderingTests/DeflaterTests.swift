import TestSupport
import Testing

@testable import TachoRendering

/// A 1 left where ISA-L keeps its window's size shrinks the window to two bytes.
@Test func compressionDoesNotDependOnWhatMemoryHeldBefore() throws {
    let region = PixelRegion(x: 0, y: 0, width: 64, height: 64)
    var fuzz = Fuzz(seed: 1)
    let row = (0..<region.pngStride).map { _ in UInt8(fuzz.number(0...255)) }
    let rows = Array(repeatElement(row, count: region.height).joined())
    for _ in 0..<8 {
        let stale = (0..<8).map { _ in [UInt16](repeating: 1, count: 50_000) }
        let fence = [UInt8](repeating: 0, count: 50_000)
        _ = consume stale
        let strip = try Deflater().compress(rows, .fast)
        // Rows that repeat cost next to nothing if the window reaches the row above.
        withExtendedLifetime(fence) { #expect(strip.bytes.count < 4 * row.count) }
    }
}

/// Given no history, ISA-L gives other bytes for these at one address in 250.
@Test func compressionDoesNotDependOnTheCompressorsAddress() throws {
    let table: [UInt8] = [0, 0, 0, 0, 0, 0, 255, 255] + (0..<27).flatMap { [2, 0, 0, 0, 0, 26, 0, $0] }
    let deflaters = (0..<1000).map { _ in Deflater() }
    #expect(try Set(deflaters.map { try $0.compress(table, .fast).bytes }).count == 1)
}

@Test(arguments: [1, 4, 5, 16, 17, 40_000, 3_000_000])
func zlibReadsBackAnyBytes(count: Int) throws {
    var fuzz = Fuzz(seed: count)
    let noise = (0..<min(count, 40_000)).map { _ in UInt8(truncatingIfNeeded: fuzz.next()) }
    let bytes = Array(repeatElement(noise, count: max(count / noise.count, 1)).joined())
    let work = try Workspace()
    try Data(bytes).write(to: work["plain"])
    try Data(Deflater.zlibStream(of: bytes, .fast)).write(to: work["packed"])
    let check = "import zlib; print(zlib.decompress(open('packed', 'rb').read()) == open('plain', 'rb').read())"
    #expect(try work.run("/usr/bin/python3 -c \"\(check)\"").trimmed == "True")
}
