/// The figures of readings that go round a circle, where 350° and 10° are 20° apart and average to north.
struct Bearings {
    /// The widest empty arc is found exactly unless it is narrower than one of these sectors.
    private static let sectorCount: Int = 3600

    /// One turn, such as 0 to 360.
    let cycle: Range<Double>
    private var direction: CircularMean = CircularMean()
    /// The lowest and highest reading in each sector, and which sectors have any.
    private var sectors: [ClosedRange<Double>?] = Array(repeating: nil, count: sectorCount)
    private var filled: [Int] = []

    init(cycle: Range<Double>) { self.cycle = cycle }

    mutating func add(_ reading: Double, weight: Double) {
        let value = cycle.wrapping(reading)
        let turns = (value - cycle.lowerBound) / cycle.length
        direction.add(turns: turns, weight: weight)
        let index = Int((turns * Double(Self.sectorCount)).clamped(0, Double(Self.sectorCount - 1)))
        if sectors[index] == nil { filled.append(index) }
        sectors[index] =
            min(sectors[index]?.lowerBound ?? value, value)...max(sectors[index]?.upperBound ?? value, value)
    }

    /// NaN where the readings cancel, as east and west do.
    var mean: Double {
        guard direction.weight > 0 else { return filled.count == 1 ? arc.from : .nan }
        let offset = direction.turns * cycle.length
        // Without rounding, a hair west of north would read 360.
        return cycle.wrapping(cycle.lowerBound + (offset * 1e9).rounded() / 1e9)
    }

    /// The ends of the shortest arc that holds every reading, clockwise. `from` is above `to` if it crosses the join.
    var arc: (from: Double, to: Double) {
        filled.sorted().compactMap { sectors[$0] }.shortestArc(turn: cycle.length) ?? (.nan, .nan)
    }

    /// Empties it for the next period, in the time that its readings took.
    mutating func removeAll() {
        for index in filled { sectors[index] = nil }
        filled.removeAll(keepingCapacity: true)
        direction = CircularMean()
    }
}

extension Range<Double> {
    /// The value within this turn that `value` stands for.
    func wrapping(_ value: Double) -> Double {
        guard !contains(value) else { return value }
        let offset = (value - lowerBound).truncatingRemainder(dividingBy: length)
        let wrapped = lowerBound + (offset < 0 ? offset + length : offset)
        return wrapped < upperBound || wrapped.isNaN ? wrapped : lowerBound
    }
}
