/// A sum that keeps what rounding takes from it, so that neither its length nor its order shows in it.
struct ExactSum: Sendable {
    private var rounded: Double = 0
    private var lost: Double = 0

    var value: Double { rounded + lost }

    init() {}

    /// The sum of numbers that come to so many `units`, of which `scale` make 1.
    init(units: Int, scale: Double) {
        let near = Double(units)
        rounded = near / scale
        lost = (near.addingProduct(-rounded, scale) + Double(units - Int(near))) / scale
    }

    @inline(__always)
    mutating func add(_ number: Double) {
        let total = rounded + number
        let taken = total - rounded
        lost += (rounded - (total - taken)) + (number - taken)
        rounded = total
    }

    mutating func add(_ other: ExactSum) {
        add(other.rounded)
        lost += other.lost
    }
}

/// The figures of readings that each count once. They are added in the order of time.
package struct Tally: Sendable {
    package private(set) var count: Int = 0
    package private(set) var first: Sample = Sample(time: .nan, value: .nan)
    package private(set) var last: Sample = Sample(time: .nan, value: .nan)
    package private(set) var lowest: Double = .infinity
    package private(set) var highest: Double = -.infinity
    private(set) var sum: ExactSum = ExactSum()

    /// NaN if there are no readings, or their sum is too large for a number.
    var mean: Double { sum.value.isFinite && count > 0 ? (sum.value / Double(count)).clamped(lowest, highest) : .nan }

    @inline(__always)
    mutating func add(_ reading: Sample) {
        if count == 0 { first = reading }
        count &+= 1
        last = reading
        lowest = reading.value < lowest ? reading.value : lowest
        highest = reading.value > highest ? reading.value : highest
        sum.add(reading.value)
    }

    mutating func add(_ later: Tally) {
        guard later.count > 0 else { return }
        if count == 0 { first = later.first }
        count += later.count
        last = later.last
        lowest = min(lowest, later.lowest)
        highest = max(highest, later.highest)
        sum.add(later.sum)
    }
}

extension Timeline {
    /// The tally of each part. A block that lies within one piece is not read.
    func tallies(in partition: Partition) -> [Tally] {
        var tallies = partition.filled(with: Tally())
        var walker = Partition.Walker(partition)
        for block in blocks[firstBlock(reaching: partition.span.lowerBound)...] {
            guard let piece = walker.piece(reaching: block.start) else { break }
            if piece.span.contains(block.start), piece.span.contains(block.end) {
                tallies[piece.part].add(block.tally)
            } else if block.end >= piece.span.lowerBound {
                block.withCells { cells in
                    var rest = 0..<block.count
                    while let next = rest.first, let piece = walker.piece(reaching: cells.time(at: next)) {
                        let start = cells.firstIndex(reaching: piece.span.lowerBound, among: rest)
                        let end = cells.firstIndex(reaching: piece.span.upperBound, among: start..<block.count)
                        tallies[piece.part].add(cells.tally(of: start..<end))
                        rest = end..<block.count
                    }
                }
            }
        }
        return tallies
    }
}
