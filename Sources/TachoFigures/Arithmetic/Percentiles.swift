/// Finds a percentile of readings in place, in eight bytes for each, or sixteen if they count by time.
struct Percentiles {
    private var values: [Double] = []
    /// The seconds that each stands for; empty if each counts once.
    private var weights: [Double] = []
    private let isByTime: Bool

    init(capacity: Int, isByTime: Bool) {
        self.isByTime = isByTime
        values.reserveCapacity(capacity)
        if isByTime { weights.reserveCapacity(capacity) }
    }

    mutating func add(_ value: Double, seconds: Double) {
        values.append(value)
        if isByTime { weights.append(seconds) }
    }

    /// Takes the readings out, and gives their percentile of a `rank` from 0 to 100; NaN if there are none.
    ///
    /// By reading, it is interpolated as in a spreadsheet. By time, it is the lowest value that the series was at or
    /// below for that share of the time.
    mutating func take(rank: Double) -> Double {
        defer {
            values.removeAll(keepingCapacity: true)
            weights.removeAll(keepingCapacity: true)
        }
        guard !values.isEmpty else { return .nan }
        if case let seconds = weights.reduce(0, +), seconds > 0 { return select(reaching: seconds * rank / 100) }
        weights.removeAll(keepingCapacity: true)
        let position = rank / 100 * Double(values.count - 1)
        let below = select(reaching: position.rounded(.down) + 1)
        let share = position - position.rounded(.down)
        return share == 0 ? below : below + (select(reaching: position.rounded(.up) + 1) - below) * share
    }

    /// The lowest value that, with all lower ones, has the weight `wanted`. This is quickselect, in three parts.
    private mutating func select(reaching wanted: Double) -> Double {
        var rest = values.indices
        var wanted = wanted
        var random: UInt64 = 1
        while true {
            // A pivot that follows no pattern keeps readings that do from taking long.
            random = random &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            let pivot = values[rest.lowerBound + Int(random >> 16) % rest.count]
            var equal = rest
            var index = rest.lowerBound
            var weight = (below: 0.0, equal: 0.0)
            while index < equal.upperBound {
                let own = weights.isEmpty ? 1 : weights[index]
                if values[index] > pivot {
                    equal = equal.lowerBound..<equal.upperBound - 1
                    swap(index, equal.upperBound)
                    continue
                }
                if values[index] < pivot {
                    weight.below += own
                    swap(index, equal.lowerBound)
                    equal = equal.lowerBound + 1..<equal.upperBound
                } else {
                    weight.equal += own
                }
                index += 1
            }
            if wanted <= weight.below, equal.lowerBound > rest.lowerBound {
                rest = rest.lowerBound..<equal.lowerBound
            } else if wanted > weight.below + weight.equal, equal.upperBound < rest.upperBound {
                wanted -= weight.below + weight.equal
                rest = equal.upperBound..<rest.upperBound
            } else {
                return pivot
            }
        }
    }

    private mutating func swap(_ one: Int, _ other: Int) {
        values.swapAt(one, other)
        if !weights.isEmpty { weights.swapAt(one, other) }
    }
}
