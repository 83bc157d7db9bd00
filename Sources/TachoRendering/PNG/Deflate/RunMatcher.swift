import CVectors

/// Turns Cairo's pixels into the tokens of a PNG's unfiltered rows, without ever writing those rows out.
///
/// Drawings are mostly long runs, and this takes one step for each, where a general compressor works through their
/// bytes. A run is matched with the last one that had its colour, its length and its neighbour, or else with the last
/// of its colour.
struct RunMatcher {
    /// The tokens of some whole runs: a colour or a match, and any repeats of its last pixel.
    struct Step: Sendable {
        let place: UInt32
        /// The index of its first token, and of that token's first bit once it has been written.
        let token: UInt32
        var bit: UInt32 = 0

        var slot: Int { Int(place &>> 2) }
    }

    /// In bytes. No match is longer, so that its source can be looked for in a ``PixelSet`` in one go.
    private static let longestMatch: Int = 4 * PixelSet.Stretch.mostPixels
    private static let hashBits: Int = 12
    /// Odd numbers with no pattern in their bits. The top of a product with one is a hash.
    private static var mixers: (UInt64, UInt64) { (0x9E37_79B9_7F4A_7C15, 0x85EB_CA77_C2B2_AE63) }

    /// The index of the last run of each colour, and after those of each run with its neighbour, by their hashes.
    private let tables: UnsafeMutablePointer<UInt32>
    private let finder: RunFinder
    private let firstRun: UnsafeMutablePointer<PixelRun>
    private let firstToken: UnsafeMutablePointer<DeflateToken>
    /// Nil unless the tokens are to be patched later.
    private let firstStep: UnsafeMutablePointer<Step>?
    private let firstSource: UnsafeMutablePointer<PixelSet.Stretch>
    /// Run 0 is an end, which is where the empty tables point.
    private var runCount: Int = 1
    private var tokenCount: Int = 0
    private var stepCount: Int = 0
    private(set) var checksum: PartialChecksum = PartialChecksum()

    var tokens: UnsafeBufferPointer<DeflateToken> { UnsafeBufferPointer(start: firstToken, count: tokenCount) }
    var steps: UnsafeBufferPointer<Step> { UnsafeBufferPointer(start: firstStep, count: stepCount) }
    /// What each step copies from others.
    var sources: UnsafeBufferPointer<PixelSet.Stretch> { UnsafeBufferPointer(start: firstSource, count: stepCount) }

    /// Has room in `memory` for the pixels of `region`. Of that room, only what is written is ever touched.
    init(for region: PixelRegion, keepsSteps: Bool, in memory: inout ScratchMemory) throws(TachoError) {
        let pixels = region.width * region.height
        // A pixel may be a run with an end after it, and two tokens.
        let (most, steps) = (2 * pixels + region.height + 2, keepsSteps ? pixels + 1 : 0)
        let sizes = [
            MemoryLayout<UInt32>.stride * 2 << Self.hashBits,
            (most + tacho_spare_pixels) * MemoryLayout<PixelRun>.stride,
            RunFinder.byteCount(forWidth: region.width),
            most * MemoryLayout<DeflateToken>.stride, steps * MemoryLayout<Step>.stride,
            steps * MemoryLayout<PixelSet.Stretch>.stride,
        ]
        let start = try memory.reserve(sizes.reduce(0, +))
        func part(_ index: Int) -> UnsafeMutableRawPointer { start + sizes[..<index].reduce(0, +) }
        tables = part(0).initializeMemory(as: UInt32.self, repeating: 0, count: 2 << Self.hashBits)
        firstRun = part(1).initializeMemory(as: PixelRun.self, to: PixelRun(endAt: 0))
        finder = RunFinder(workingIn: part(2))
        firstToken = part(3).assumingMemoryBound(to: DeflateToken.self)
        firstStep = keepsSteps ? part(4).assumingMemoryBound(to: Step.self) : nil
        firstSource = part(5).assumingMemoryBound(to: PixelSet.Stretch.self)
    }

    /// Adds a step that copies nothing, if steps are kept.
    mutating func beginStep(at place: Int) {
        guard let firstStep else { return }
        firstStep[stepCount] = Step(place: UInt32(place), token: UInt32(tokenCount))
        firstSource[stepCount] = .empty
        stepCount &+= 1
    }

    /// Takes the checksum of some pixels of one row out of its own, and adds no tokens.
    mutating func subtract(_ pixels: UnsafePointer<UInt32>, count: Int, at place: Int) {
        checksum -= finder.find(in: pixels, count: count, at: place, into: firstRun + runCount).checksum
    }

    /// Adds the tokens of some pixels of one row, which come after all that it has had. Those that begin a row bring
    /// its filter's byte with them.
    mutating func add(_ pixels: UnsafePointer<UInt32>, count: Int, at place: Int, beginsRow: Bool) {
        var first = runCount
        let found = finder.find(in: pixels, count: count, at: place, into: firstRun + first)
        checksum += found.checksum
        runCount &+= found.count &+ 1
        let (opening, openingToken) = (stepCount, tokenCount)
        if beginsRow {
            var next = firstToken + tokenCount
            Self.add(DeflateToken(byte: UInt32(RowFilter.none.rawValue)), at: &next)
            // Clear pixels are zeros, as the filter's byte is, so they can repeat it.
            if pixels[0] == 0 {
                beginStep(at: place)
                first &+= 1
                Self.addRepeat(bytes: firstRun[first].place &- place, distance: 1, at: &next)
            }
            tokenCount = next - firstToken
        }
        guard let firstStep else { return match(from: first) }
        match(from: first, stepsAt: firstStep)
        // The filter's byte belongs to the first step.
        firstStep[opening] = Step(place: UInt32(place), token: UInt32(openingToken))
    }

    @inline(never) private mutating func match(from first: Int) { match(from: first) { _, _ in } }

    @inline(never) private mutating func match(from first: Int, stepsAt steps: UnsafeMutablePointer<Step>) {
        let sources = firstSource
        var count = stepCount
        match(from: first) { step, source in
            (steps[count], sources[count]) = (step, source)
            count &+= 1
        }
        stepCount = count
    }

    /// Adds the tokens of the runs from `first` to the last end.
    @inline(__always) private mutating func match(from first: Int, keep: (Step, PixelSet.Stretch) -> Void) {
        let (runs, tables, end) = (firstRun, tables, runCount &- 1)
        var next = firstToken + tokenCount
        var index = first
        while index < end {
            let run = runs[index]
            var earlier = Self.candidate(for: index, among: runs, in: tables)
            let gap = run.bits &- runs[earlier].bits
            let distance = Self.distance(gap)
            let step = Step(
                place: UInt32(truncatingIfNeeded: run.place), token: UInt32(truncatingIfNeeded: next - firstToken))
            var source = PixelSet.Stretch.empty
            // The place up to which the match or the colour reaches. The rest of that run repeats it.
            var reached = run.place &+ 4
            if distance <= DeflateToken.window {
                let limit = run.place &+ Self.longestMatch
                while runs[index &+ 1].bits &- runs[earlier &+ 1].bits == gap, runs[index &+ 1].place < limit {
                    index &+= 1
                    earlier &+= 1
                }
                // The last run is often a wide one, which the next row will look for.
                tables[Self.hash(of: runs[index].color)] = UInt32(truncatingIfNeeded: index)
                reached = min(
                    runs[index &+ 1].place, runs[earlier &+ 1].place &+ Int(truncatingIfNeeded: distance), limit)
                // If a repeat must follow anyway, it takes nearly all the run, and the match has a common length.
                if reached < runs[index &+ 1].place { reached = runs[index].place &+ 4 }
                source = PixelSet.Stretch(
                    at: run.place &- Int(truncatingIfNeeded: distance), bytes: reached &- run.place)
                Self.add(
                    DeflateToken(length: reached &- run.place, distance: Int(truncatingIfNeeded: distance)), at: &next)
            } else if (run.color ^ runs[index &- 1].color) & 0xFF_FFFF == 0, index > first {
                // Along an edge with nothing behind it, only alpha changes.
                source = PixelSet.Stretch(at: run.place &- 4, bytes: 4)
                Self.add(DeflateToken(length: 3, distance: 4), at: &next)
                Self.add(DeflateToken(byte: run.color &>> 24), at: &next)
            } else {
                Self.add(DeflateToken(pair: run.color), at: &next)
                Self.add(DeflateToken(pair: run.color &>> 16), at: &next)
            }
            keep(step, source)
            index &+= 1
            Self.addRepeat(bytes: runs[index].place &- reached, distance: 4, at: &next)
        }
        tokenCount = next - firstToken
    }

    /// The likeliest earlier run of the same colour, which may be wrong or too far back.
    @inline(__always) private static func candidate(
        for index: Int, among runs: UnsafePointer<PixelRun>, in tables: UnsafeMutablePointer<UInt32>
    ) -> Int {
        let run = runs[index].bits
        let mixed = UInt64(runs[index].color) &* mixers.0
        let byColor = tables + hash(of: runs[index].color)
        let pairHash = ((runs[index &+ 1].bits &- run) &* mixers.1 &+ mixed) &>> UInt64(64 - hashBits)
        let byPair = tables + (1 << hashBits) + Int(truncatingIfNeeded: pairHash)
        let (alone, paired) = (Int(byColor.pointee), Int(byPair.pointee))
        byColor.pointee = UInt32(truncatingIfNeeded: index)
        byPair.pointee = UInt32(truncatingIfNeeded: index)
        // The choice is made by arithmetic, since a branch here would be guessed wrong half the time.
        let isWrong =
            Int(truncatingIfNeeded: UInt64(DeflateToken.window / 2) &- distance(run &- runs[paired].bits) &>> 1) &>> 63
        return paired ^ (paired ^ alone) & isWrong
    }

    @inline(__always) private static func hash(of color: UInt32) -> Int {
        Int(truncatingIfNeeded: (UInt64(color) &* mixers.0) &>> UInt64(64 - hashBits))
    }

    /// How many bytes lie between two runs whose bits differ by `gap`. It is huge if their colours differ.
    @inline(__always) private static func distance(_ gap: UInt64) -> UInt64 { gap &<< 32 | gap &>> 32 }

    @inline(__always) private static func add(_ token: DeflateToken, at next: inout UnsafeMutablePointer<DeflateToken>)
    {
        next.pointee = token
        next += 1
    }

    /// Adds the matches that repeat the last `distance` bytes until they have made `bytes`, which is 0 or at least 3.
    @inline(__always) private static func addRepeat(
        bytes: Int, distance: Int, at next: inout UnsafeMutablePointer<DeflateToken>
    ) {
        var rest = bytes
        while rest > DeflateToken.longestMatch {
            let length = min(DeflateToken.longestMatch, rest &- DeflateToken.shortestMatch)
            add(DeflateToken(length: length, distance: distance), at: &next)
            rest &-= length
        }
        // The token is written even if it is not kept, which spares a branch.
        next.pointee = DeflateToken(length: rest, distance: distance)
        next += Int(truncatingIfNeeded: UInt(truncatingIfNeeded: 0 &- rest) &>> 63)
    }
}
