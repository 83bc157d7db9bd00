/// A way to sum up a series in one number.
public struct Reduction: Hashable, Sendable {
    /// As in documents: `mean`, `p95`.
    public let name: String
    /// From 0 to 100.
    let percentile: Double?

    /// The newest number.
    public static let last: Reduction = Reduction("last")
    /// The oldest number.
    public static let first: Reduction = Reduction("first")
    /// The lowest.
    public static let min: Reduction = Reduction("min")
    /// The highest.
    public static let max: Reduction = Reduction("max")
    /// The mean of the numbers, each with the same weight.
    public static let mean: Reduction = Reduction("mean")
    /// The middle number, or the mean of the two in the middle.
    public static let median: Reduction = Reduction("median", percentile: 50)
    /// The sum.
    public static let sum: Reduction = Reduction("sum")
    /// How many numbers there are.
    public static let count: Reduction = Reduction("count")
    /// The newest number less the oldest.
    public static let change: Reduction = Reduction("change")

    private static let named: [Reduction] = [last, first, min, max, mean, median, sum, count, change]
    /// For help and completion. `p95` stands for any percentile.
    package static let names: [String] = named.map(\.name) + ["p95"]

    private init(_ name: String, percentile: Double? = nil) {
        self.name = name
        self.percentile = percentile
    }

    /// Reads a name such as `max` or `p99.9`, in any letter case.
    public init?(name: String) {
        let typed = name.columnKey
        if let known = Self.named.first(where: { $0.name == typed })
            ?? (["avg", "average"].contains(typed) ? .mean : nil)
        {
            self = known
        } else if typed.first == "p", typed.dropFirst().allSatisfy({ $0.isNumber || $0 == "." }),
            let rank = Double(typed.dropFirst()), rank <= 100
        {
            self = .percentile(rank)
        } else {
            return nil
        }
    }

    /// A percentile from 0 to 100, interpolated as a spreadsheet's `PERCENTILE` is.
    public static func percentile(_ rank: Double) -> Reduction {
        let rank = rank.clamped(0, 100)
        return Reduction("p" + rank.typed, percentile: rank)
    }

    /// The figure for `values`, of which the first is the oldest.
    package func apply(to values: [Double]) -> Double? {
        var timeline = Timeline(bucketLimit: nil)
        for (index, value) in values.enumerated() where value.isFinite { timeline.add(value, at: Double(index)) }
        return timeline.value(reducedBy: self)
    }

    /// Whether the log must be read with ``Log/keepsAllValues``.
    package var needsAllValues: Bool { percentile != nil }
}
