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
    /// The mean of the numbers: by time if the series is held, and round the circle if it is a direction.
    public static let mean: Reduction = Reduction("mean")
    /// The middle number, or the mean of the two in the middle.
    public static let median: Reduction = Reduction("median", percentile: 50)
    /// The sum.
    public static let sum: Reduction = Reduction("sum")
    /// How many numbers there are.
    public static let count: Reduction = Reduction("count")
    /// The newest number less the oldest. For a counter or a held series, it is between the edges of the period.
    public static let change: Reduction = Reduction("change")
    /// What the readings add up to, which depends on their ``SeriesKind``.
    public static let total: Reduction = Reduction("total")
    /// The seconds for which a ``ReadingCondition`` held.
    public static let time: Reduction = Reduction("time")
    /// The percentage of the time counted for which it held.
    public static let share: Reduction = Reduction("share")
    /// How many times it began to hold.
    public static let episodes: Reduction = Reduction("episodes")
    /// The percentage of the period that has data.
    public static let coverage: Reduction = Reduction("coverage")

    private static let named: [Reduction] = [
        last, first, min, max, mean, median, sum, count, change, total, time, share, episodes, coverage,
    ]
    /// For help and completion. `p95` stands for any percentile.
    package static let names: [String] = named.map(\.name) + ["p95"]

    private init(_ name: String, percentile: Double? = nil) {
        self.name = name
        self.percentile = percentile
    }

    /// Reads a name such as `max` or `p99.9`, in any letter case.
    public init?(name: String) {
        let typed = name.trimmed.precomposedStringWithCompatibilityMapping.lowercased()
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

    /// Whether it asks when a condition held.
    package var needsCondition: Bool { self == .time || self == .share || self == .episodes }

    /// Whether it has no meaning for readings that have only an order.
    package var needsTimes: Bool { needsCondition || self == .coverage }

    /// Whether it is of the size of one reading, and so shares their scale.
    package var isLikeReading: Bool { percentile != nil || [.last, .first, .min, .max, .mean].contains(self) }

    /// Whether two periods must have about the same coverage for it to be compared between them.
    package var needsLikeCoverage: Bool { self == .total || self == .time || self == .episodes }
}
