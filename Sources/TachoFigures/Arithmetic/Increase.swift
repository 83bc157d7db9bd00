/// How far a counter rose between the edges of a period.
///
/// Its value at an edge is its last reading at or before that instant. So a rise belongs to the period in which it ends,
/// or at whose very end it does, and days add up to their week.
struct Increase {
    /// A reading below this share of the one before has started again from 0.
    static let resetShare: Double = 0.9

    private(set) var hasData: Bool = false
    private(set) var resetCount: Int = 0
    /// The last edge's value less the first's.
    private(set) var change: ExactSum = ExactSum()
    /// The same, with each reset counted from 0.
    private(set) var total: ExactSum = ExactSum()

    @inline(__always)
    fileprivate mutating func add(from before: Double, to after: Double, resetShare: Double) {
        let isReset = after < before * resetShare && before > 0
        hasData = true
        if isReset { resetCount += 1 }
        change.add(after - before)
        total.add(isReset ? after : after - before)
    }

    fileprivate mutating func noteData() { hasData = true }
}

extension Course {
    func increases(in partition: Partition, resetShare: Double) -> [Increase] {
        var increases = partition.filled(with: Increase())
        var rises = Partition.Walker(partition)
        var stands = Partition.Walker(partition)
        var before = Double.nan
        forEachStretch(around: partition.span) { stretch in
            if !before.isNaN, let piece = rises.piece(reaching: stretch.start.nextDown),
                piece.span.lowerBound < stretch.start
            {
                increases[piece.part].add(from: before, to: stretch.value, resetShare: resetShare)
            }
            stands.forEachOverlap(from: stretch.start, to: stretch.end) { increases[$1].noteData() }
            before = stretch.value
        }
        return increases
    }
}

/// How the readings of a whole log move, which tells a counter or a switch from a level.
package struct Movement {
    private var rises: Int = 0
    private var falls: Int = 0
    private var steps: Int = 0
    /// Whether any reading is a dropout, which is left out of the counts.
    package private(set) var hasDropouts: Bool = false

    package init(of timeline: Timeline) {
        var before = Double.nan
        timeline.forEachReading { reading, after in
            guard !Self.isDropout(before, reading, after) else {
                hasDropouts = true
                return
            }
            if !before.isNaN { steps += 1 }
            if reading > before { rises += 1 }
            if reading < before { falls += 1 }
            before = reading
        }
    }

    /// Whether it rises, and falls in at most one step in twenty. Rain, which is mostly 0, falls as often as it rises.
    package var counts: Bool { rises > 2 * falls && falls * 20 <= steps }

    /// A lone 0 between two readings that do not fall, as a meter gives when it fails to answer.
    static func isDropout(_ before: Double?, _ reading: Double, _ after: Double?) -> Bool {
        reading == 0 && before ?? .nan > 0 && after ?? .nan >= before ?? .nan
    }
}

extension Timeline {
    /// Whether it has both 0 and 1, and nothing else.
    package var isBinary: Bool { tally.lowest == 0 && tally.highest == 1 && decimals == 0 }

    /// Gives `body` each reading in order, and the one after it, whatever lies between them.
    @inline(__always)
    fileprivate func forEachReading(_ body: (Double, _ after: Double?) -> Void) {
        var open = Double.nan
        for block in blocks {
            for sample in block.samples where sample.isReading {
                if !open.isNaN { body(open, sample.value) }
                open = sample.value
            }
        }
        if !open.isNaN { body(open, nil) }
    }

    /// The same counter, with no data in place of each dropout.
    package var withoutDropouts: Timeline {
        guard tally.lowest <= 0, Movement(of: self).hasDropouts else { return self }
        return mapReadings { Movement.isDropout($0, $1, $2) ? Sample.noData : $1 }
    }
}
