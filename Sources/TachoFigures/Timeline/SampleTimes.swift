/// The times of some cells. For as long as they are evenly spaced, they take no memory, and no time to copy.
package struct SampleTimes: Sendable {
    private(set) var count: Int = 0
    /// Empty while they are evenly spaced.
    private(set) var listed: [Double] = []
    private var first: Double = 0
    private var step: Double = 0

    package init() {}

    package init(_ times: [Double]) {
        first = times.first ?? 0
        step = times.count > 1 ? times[1] - first : 0
        count = times.count
        if times.indices.contains(where: { times[$0] != first + Double($0) * step }) { listed = times }
    }

    /// The time from each to the next, if that is always the same.
    var spacing: Double? { listed.isEmpty ? step : nil }

    /// Whether each is later than the one before.
    var rises: Bool { spacing.map { $0 > 0 || count < 2 } ?? zip(listed, listed.dropFirst()).allSatisfy { $0 < $1 } }

    var longestInterval: Double { spacing ?? zip(listed, listed.dropFirst()).reduce(0) { max($0, $1.1 - $1.0) } }

    subscript(index: Int) -> Double { listed.isEmpty ? first + Double(index) * step : listed[index] }

    @inline(__always)
    mutating func append(_ time: Double) {
        if count == 0 { first = time }
        if count == 1 { step = time - first }
        if !listed.isEmpty {
            listed.append(time)
        } else if time != self[count] {
            startListing(with: time)
        }
        count += 1
    }

    mutating func append(_ indices: Range<Int>, of other: SampleTimes) {
        var rest = indices
        while let index = rest.first, !isContinued(by: other, from: index) {
            append(other[index])
            rest.removeFirst()
        }
        if !rest.isEmpty, !listed.isEmpty { listed += other.listed[rest] }
        count += rest.count
    }

    mutating func removeAll() {
        listed.removeAll(keepingCapacity: true)
        (count, step) = (0, 0)
    }

    /// Whether both are listed, or are one even run. Only whole seconds are sure to stay so, whatever the rounding.
    private func isContinued(by other: SampleTimes, from index: Int) -> Bool {
        guard listed.isEmpty, other.listed.isEmpty else { return !listed.isEmpty && !other.listed.isEmpty }
        return count > 1 && step == other.step && self[count] == other[index] && isWhole && other.isWhole
    }

    private var isWhole: Bool {
        first == first.nearestWhole && step == step.nearestWhole && abs(first) + abs(step) < 1e10
    }

    private mutating func startListing(with time: Double) {
        for index in 0..<count { listed.append(first + Double(index) * step) }
        listed.append(time)
    }
}
