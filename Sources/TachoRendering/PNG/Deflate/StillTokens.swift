/// The tokens of a face's pixels, from which those of any reading over it are made by patching.
///
/// A step is kept unless one of its pixels has changed, or one that it copies. Only the rest are matched afresh.
struct StillTokens: Sendable {
    /// Steps that give way to the fresh tokens up to an index.
    private typealias Splice = (steps: Range<Int>, freshEnd: Int)

    /// The face's codes serve for a reading if they take at most so many times the bits that the best could.
    private static let mostWaste: Double = 1.025

    private let region: PixelRegion
    private let pixels: Memory
    private let tokens: [DeflateToken]
    /// With one more, which stands for the end.
    private var steps: [RunMatcher.Step]
    /// What each step copies from others.
    private let sources: [PixelSet.Stretch]
    private let counts: TokenCounts
    private let checksum: PartialChecksum
    private let code: BlockCode
    /// The tokens in that code, once ``prepareForReuse(with:)`` has written them.
    private var coded: Memory?
    /// The pixels at which steps begin, and for each word of those, how many steps come before it.
    private let starts: PixelSet
    private let stepsBefore: [Int32]

    var byteCount: Int {
        pixels.count + (coded?.count ?? 0) + tokens.count * MemoryLayout<DeflateToken>.stride
            + steps.count * (MemoryLayout<RunMatcher.Step>.stride + MemoryLayout<PixelSet.Stretch>.stride)
            + stepsBefore.count * (MemoryLayout<Int32>.stride + MemoryLayout<UInt64>.stride)
    }

    /// `pixels` are those of `region`.
    init(_ pixels: Memory, of region: PixelRegion, with deflater: Deflater) throws(TachoError) {
        var matcher = try deflater.match(region, of: region, at: pixels.start, keepsSteps: true)
        matcher.beginStep(at: region.pngByteCount + 1)
        (self.region, self.pixels, checksum) = (region, pixels, matcher.checksum)
        (tokens, steps, sources) = (Array(matcher.tokens), Array(matcher.steps), Array(matcher.sources))
        counts = TokenCounts(of: matcher.tokens)
        code = BlockCode(counts: counts.symbols.evened)
        var starts = PixelSet(for: region)
        starts.insert(matcher.steps.lazy.map(\.slot))
        var total: Int32 = 0
        stepsBefore = starts.words.map { word in
            defer { total += Int32(word.nonzeroBitCount) }
            return total
        }
        self.starts = starts
    }

    /// Writes the tokens once, so that each reading can copy the bits of those that it keeps.
    mutating func prepareForReuse(with deflater: Deflater) throws(TachoError) {
        let start = try deflater.output.reserve(BlockCode.capacity(forTokens: tokens.count))
        var bits = BitWriter(at: start)
        for index in steps.indices.dropLast() {
            withTokens(of: index..<index + 1) { code.write($0, to: &bits) }
            steps[index + 1].bit = UInt32(bits.bitCount)
        }
        let coded = try Memory(count: bits.bitCount / 8 + 1)
        coded.start.copyMemory(from: start, byteCount: coded.count)
        self.coded = coded
    }

    /// The rows with `patches`, which are in order and share no row, in place of their own pixels.
    func compress(patching patches: [Patch], by deflater: Deflater) throws(TachoError) -> CompressedStrip {
        var matcher = try RunMatcher(for: region, keepsSteps: false, in: &deflater.tokens)
        let line = try deflater.rows.reserve(4 * region.width).assumingMemoryBound(to: UInt32.self)
        var (counts, checksum) = (counts, checksum)
        var splices: [Splice] = []
        var patches = patches[...]
        forEachSpan(of: stalePixels(under: patches)) { span, dropped in
            while let patch = patches.first, patch.region.y + patch.region.height <= span.y { patches.removeFirst() }
            let place = Int(steps[dropped.lowerBound].place)
            matcher.subtract(ownPixels(of: span), count: span.width, at: place)
            let pixels = row(span, under: patches.first, line: line)
            matcher.add(pixels, count: span.width, at: place, beginsRow: span.x == region.x)
            splices.append((dropped, matcher.tokens.count))
        }
        // The dropped tokens stay in the counts. They are few, and too many counts make a code no less valid.
        counts.add(matcher.tokens)
        checksum += matcher.checksum
        let symbols = counts.symbols
        let keepsCode = Double(code.bitCount(of: symbols)) <= Self.mostWaste * symbols.leastBitCount
        let chosen = keepsCode ? code : BlockCode(counts: symbols)
        return try deflater.strip(
            in: chosen, tokenCount: tokens.count + matcher.tokens.count, checksum: checksum, of: region
        ) { bits in
            var (kept, fresh) = (0, 0)
            for splice in splices + [(steps.count - 1..<steps.count - 1, matcher.tokens.count)] {
                let unchanged = kept..<splice.steps.lowerBound
                if keepsCode, let coded {
                    bits.add(Int(steps[kept].bit)..<Int(steps[unchanged.upperBound].bit), of: coded.start)
                } else {
                    withTokens(of: unchanged) { chosen.write($0, to: &bits) }
                }
                chosen.write(UnsafeBufferPointer(rebasing: matcher.tokens[fresh..<splice.freshEnd]), to: &bits)
                (kept, fresh) = (splice.steps.upperBound, splice.freshEnd)
            }
        }
    }

    /// The pixels that have changed, and the first of each step that copies one.
    private func stalePixels(under patches: ArraySlice<Patch>) -> PixelSet {
        var changed = PixelSet(for: region)
        for patch in patches {
            let still = ownPixels(of: patch.region)
            let (width, top) = (patch.region.width, patch.region.y - region.y)
            for row in 0..<patch.region.height {
                let start = slot(x: patch.region.x - region.x, y: top + row)
                changed.insertDifferences(
                    still + row * region.width, patch.pixels + row * width, count: width, from: start)
            }
        }
        var stale = changed
        var checked = 0
        for patch in patches {
            let top = patch.region.y - region.y
            let reach = slot(x: 0, y: top + patch.region.height) + DeflateToken.window / 4
            let first = max(step(holding: slot(x: 0, y: top)), checked)
            checked = step(holding: min(reach, slot(x: region.width - 1, y: region.height - 1))) + 1
            stale.insert(changed.indices(ofTouched: sources[first..<checked]).lazy.map { steps[first + Int($0)].slot })
        }
        return stale
    }

    /// Gives `body` each stretch of steps in one row that hold stale pixels, from the top down, and their pixels.
    @inline(__always) private func forEachSpan(of stale: PixelSet, _ body: (PixelRegion, Range<Int>) -> Void) {
        var (y, rowEnd) = (0, slot(x: region.width, y: 0))
        var next = stale.first(from: 0, isIn: true)
        while next < stale.end {
            while next >= rowEnd {
                y &+= 1
                rowEnd = slot(x: region.width, y: y)
            }
            let first = step(holding: next)
            var end: Int
            repeat {
                end = step(holding: min(stale.first(from: next, isIn: false), rowEnd) &- 1) &+ 1
                next = stale.first(from: steps[end].slot, isIn: true)
            } while next < rowEnd && next < steps[end &+ 1].slot
            let (left, right) = (steps[first].slot, min(steps[end].slot, rowEnd))
            let x = region.x &+ region.width &- (rowEnd &- left)
            body(PixelRegion(x: x, y: region.y &+ y, width: right &- left, height: 1), first..<end)
        }
    }

    /// The pixels of `span`, which is one row high. If they lie partly in the patch, they are put together in `line`.
    @inline(__always) private func row(_ span: PixelRegion, under patch: Patch?, line: UnsafeMutablePointer<UInt32>)
        -> UnsafePointer<UInt32>
    {
        let still = ownPixels(of: span)
        guard let patch, let shared = span.overlap(with: patch.region) else { return still }
        let patched = patch.pixels + patch.region.offset(of: shared) / 4
        guard shared != span else { return patched }
        line.update(from: still, count: span.width)
        (line + (shared.x - span.x)).update(from: patched, count: shared.width)
        return UnsafePointer(line)
    }

    /// `x` and `y` count from the region's corner.
    @inline(__always) private func slot(x: Int, y: Int) -> Int { (y &* region.pngStride &+ 1) &>> 2 &+ x }

    @inline(__always) private func ownPixels(of part: PixelRegion) -> UnsafePointer<UInt32> {
        UnsafeRawPointer(pixels.start + region.offset(of: part)).assumingMemoryBound(to: UInt32.self)
    }

    @inline(__always) private func step(holding slot: Int) -> Int {
        // The shift drops the starts that lie after the slot in its word.
        Int(stepsBefore[slot &>> 6]) &+ (starts.words[slot &>> 6] &<< (63 &- slot & 63)).nonzeroBitCount &- 1
    }

    @inline(__always) private func withTokens(of range: Range<Int>, _ body: (UnsafeBufferPointer<DeflateToken>) -> Void)
    {
        let (first, end) = (Int(steps[range.lowerBound].token), Int(steps[range.upperBound].token))
        tokens.withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[first..<end])) }
    }
}

/// Pixels that lie over a part of a face.
struct Patch {
    let region: PixelRegion
    let pixels: UnsafePointer<UInt32>
}
