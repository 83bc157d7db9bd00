import CISAL
import CZlib

/// Rows of a PNG, compressed so that they can be joined to any others.
struct CompressedStrip: Sendable {
    /// Deflate blocks that end on a byte, with none marked as the last.
    let bytes: [UInt8]
    /// The Adler-32 checksum and length of the rows before compression.
    let checksum: UInt32
    let rawCount: Int

    /// zlib's header, which comes before the first strip.
    static let opening: [UInt8] = [0x78, 0x01]

    /// What follows the last strip: an empty last block, and the checksum of them all.
    static func closing(checksum: UInt32) -> [UInt8] {
        [0x03, 0x00] + withUnsafeBytes(of: checksum.bigEndian) { Array($0) }
    }
}

/// One thread's buffers and compressor.
final class Deflater {
    private static let idle: Locked<[Deflater]> = Locked([])
    /// Buffers that grew past this for one huge picture are not kept. A usual slab takes most of it, and touches little.
    private static let keptBytes: Int = 64 << 20
    private static let historyBytes: Int = 4

    var slab: ScratchMemory = ScratchMemory()
    var rows: ScratchMemory = ScratchMemory()
    var tokens: ScratchMemory = ScratchMemory()
    private var trial: ScratchMemory = ScratchMemory()
    var output: ScratchMemory = ScratchMemory()
    private var workspace: ScratchMemory = ScratchMemory()
    /// ISA-L's state. A property of its own type would have the compiler emit 200 kB of code to describe that type.
    private let state: UnsafeMutableRawPointer = .allocate(byteCount: MemoryLayout<isal_zstream>.size, alignment: 64)

    /// ISA-L 2.30 reads fields that its own set-up leaves alone, and stale bytes there can double a file's size.
    init() { memset(state, 0, MemoryLayout<isal_zstream>.size) }

    deinit { state.deallocate() }

    static func borrow<Value>(_ body: (Deflater) throws(TachoError) -> Value) throws(TachoError) -> Value {
        let deflater = idle.withLock { $0.popLast() } ?? Deflater()
        defer {
            let buffers = [deflater.slab, deflater.rows, deflater.tokens, deflater.trial, deflater.output]
            if buffers.reduce(0, { $0 + $1.count }) <= keptBytes {
                idle.withLock { if $0.count < 16 { $0.append(deflater) } }
            }
        }
        return try body(deflater)
    }

    /// `bytes` compressed, with zlib's header and checksum.
    static func zlibStream(of bytes: [UInt8], _ compression: Compression) throws(TachoError) -> [UInt8] {
        let strip = try borrow { deflater throws(TachoError) in try deflater.compress(bytes, compression) }
        return CompressedStrip.opening + strip.bytes + CompressedStrip.closing(checksum: strip.checksum)
    }

    /// Compresses `strip`, which is a part of the pixels that Cairo painted for `slab`.
    func compress(_ strip: PixelRegion, of slab: PixelRegion, at pixels: UnsafeRawPointer, _ compression: Compression)
        throws(TachoError) -> CompressedStrip
    {
        if compression == .fast {
            let matcher = try match(strip, of: slab, at: pixels, keepsSteps: false)
            let tokens = matcher.tokens
            let code = BlockCode(counts: TokenCounts(of: tokens).symbols)
            return try self.strip(in: code, tokenCount: tokens.count, checksum: matcher.checksum, of: strip) {
                code.write(tokens, to: &$0)
            }
        }
        let count = strip.pngByteCount
        let raw = try rows.reserve(count).assumingMemoryBound(to: UInt8.self)
        PixelConversion.writeRows(of: strip, from: pixels + slab.offset(of: strip), sourceWidth: slab.width, into: raw)
        // No one filter wins: flat artwork is smallest with none, gradients with differences. A fast trial tells which.
        let plainCount = try deflateFast(raw, count: count).bytes.count
        let filtered = try trial.reserve(count).assumingMemoryBound(to: UInt8.self)
        filtered.update(from: raw, count: count)
        RowFilter.subtractRowAbove(filtered, stride: strip.pngStride, rows: strip.height)
        return try deflateSmallest(
            deflateFast(filtered, count: count).bytes.count < plainCount ? filtered : raw, count: count)
    }

    /// The tokens of `strip`, which is a part of the pixels of `slab`. They last until the next are made.
    func match(_ strip: PixelRegion, of slab: PixelRegion, at pixels: UnsafeRawPointer, keepsSteps: Bool)
        throws(TachoError) -> RunMatcher
    {
        var matcher = try RunMatcher(for: strip, keepsSteps: keepsSteps, in: &tokens)
        let first = (pixels + slab.offset(of: strip)).assumingMemoryBound(to: UInt32.self)
        for row in 0..<strip.height {
            matcher.add(first + row * slab.width, count: strip.width, at: row * strip.pngStride + 1, beginsRow: true)
        }
        return matcher
    }

    /// The rows of `region`, from the tokens that `write` adds, which are no more than `tokenCount`.
    func strip(
        in code: BlockCode, tokenCount: Int, checksum: PartialChecksum, of region: PixelRegion,
        write: (inout BitWriter) -> Void
    ) throws(TachoError) -> CompressedStrip {
        var bits = BitWriter(at: try output.reserve(BlockCode.capacity(forTokens: tokenCount)))
        code.writeHeader(to: &bits)
        write(&bits)
        code.writeEnd(to: &bits)
        return CompressedStrip(
            bytes: bits.bytes,
            checksum: checksum.adler32(count: region.pngByteCount), rawCount: region.pngByteCount)
    }

    func compress(_ bytes: [UInt8], _ compression: Compression) throws(TachoError) -> CompressedStrip {
        let raw = try rows.reserve(bytes.count).assumingMemoryBound(to: UInt8.self)
        raw.update(from: bytes, count: bytes.count)
        return try compression == .fast
            ? deflateFast(raw, count: bytes.count) : deflateSmallest(raw, count: bytes.count)
    }

    /// With no history, ISA-L 2.30 hashes its own address in place of the third byte, so its output can differ from run
    /// to run. So the bytes get a history: their first few, stored as they are.
    private func deflateFast(_ raw: UnsafeMutablePointer<UInt8>, count: Int) throws(TachoError) -> CompressedStrip {
        let capacity = Self.capacity(for: count)
        let start = try output.reserve(capacity).assumingMemoryBound(to: UInt8.self)
        let history = UnsafeBufferPointer(start: raw, count: min(count, Self.historyBytes))
        let stored: [UInt8] = [0, UInt8(history.count), 0, ~UInt8(history.count), 0xFF] + history
        start.update(from: stored, count: stored.count)

        let stream = state.assumingMemoryBound(to: isal_zstream.self)
        isal_deflate_init(stream)
        // Level 2 is as quick as level 1, and level 3 takes ten times as long.
        stream.pointee.level = 2
        stream.pointee.level_buf = try workspace.reserve(Int(tacho_deflate_workspace_size)).assumingMemoryBound(
            to: UInt8.self)
        stream.pointee.level_buf_size = tacho_deflate_workspace_size
        stream.pointee.flush = UInt16(FULL_FLUSH)
        guard isal_deflate_set_dict(stream, raw, UInt32(history.count)) == COMP_OK else {
            throw Self.failure
        }
        stream.pointee.next_in = raw + history.count
        stream.pointee.avail_in = UInt32(count - history.count)
        stream.pointee.next_out = start + stored.count
        stream.pointee.avail_out = UInt32(capacity - stored.count)
        let status = isal_deflate(stream)
        guard status == COMP_OK, stream.pointee.avail_in == 0, stream.pointee.avail_out > 0 else { throw Self.failure }
        return Self.strip(start, count: stored.count + Int(stream.pointee.total_out), raw: raw, rawCount: count)
    }

    private func deflateSmallest(_ raw: UnsafeMutablePointer<UInt8>, count: Int) throws(TachoError) -> CompressedStrip {
        let capacity = Self.capacity(for: count)
        let start = try output.reserve(capacity).assumingMemoryBound(to: UInt8.self)
        // On the heap, because zlib checks that its stream has not moved.
        let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
        defer { stream.deallocate() }
        stream.initialize(to: z_stream())
        guard tacho_begin_smallest_deflate(stream) == Z_OK else { throw Self.failure }
        defer { deflateEnd(stream) }
        stream.pointee.next_in = raw
        stream.pointee.avail_in = UInt32(count)
        stream.pointee.next_out = start
        stream.pointee.avail_out = UInt32(capacity)
        guard deflate(stream, Z_FULL_FLUSH) == Z_OK, stream.pointee.avail_out > 0 else { throw Self.failure }
        return Self.strip(start, count: Int(stream.pointee.total_out), raw: raw, rawCount: count)
    }

    private static let failure: TachoError = TachoError(.rendering, "the pixels could not be compressed")

    private static func capacity(for count: Int) -> Int { count + count / 8 + 1024 }

    private static func strip(_ start: UnsafePointer<UInt8>, count: Int, raw: UnsafePointer<UInt8>, rawCount: Int)
        -> CompressedStrip
    {
        CompressedStrip(
            bytes: Array(UnsafeBufferPointer(start: start, count: count)),
            checksum: isal_adler32(1, raw, UInt64(rawCount)),
            rawCount: rawCount)
    }
}

enum RowFilter: UInt8 {
    case none = 0
    case up = 2

    /// The first row stays as it is, so that the strip does not depend on the one before.
    static func subtractRowAbove(_ raw: UnsafeMutablePointer<UInt8>, stride: Int, rows: Int) {
        for row in (1..<max(rows, 1)).reversed() {
            let line = raw + row * stride
            line[0] = up.rawValue
            var index = 1
            while index + 16 <= stride {
                let own = UnsafeRawPointer(line + index).loadUnaligned(as: SIMD16<UInt8>.self)
                let above = UnsafeRawPointer(line + index - stride).loadUnaligned(as: SIMD16<UInt8>.self)
                UnsafeMutableRawPointer(line + index).storeBytes(of: own &- above, as: SIMD16<UInt8>.self)
                index += 16
            }
            for rest in index..<stride { line[rest] &-= line[rest - stride] }
        }
    }
}
