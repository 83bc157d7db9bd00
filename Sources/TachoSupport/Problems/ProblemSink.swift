/// Gathers problems in the order in which they come, each once, up to a number that a person would read.
///
/// Each level has a limit of its own, so that notes cannot crowd out what fails a strict run.
package struct ProblemSink<Item: ProblemView>: Sendable {
    /// Two problems are one if they say the same of the same place, whatever their hints.
    private struct Identity: Hashable {
        let level: Problem.Level
        let place, row: Problem.Place?
        let path: [PathStep]
        let message: String
    }

    /// Past this many different ones, repeats are no longer told from new ones, which bounds the memory.
    private static var memoryLimit: Int { 100_000 }

    package private(set) var kept: [Item] = []
    private let limit: Int
    private var seen: Set<Identity> = []
    private var keptCounts: [Problem.Level: Int] = [:]
    private var omittedCounts: [Problem.Level: Int] = [:]

    package init(limit: Int = 1000) { self.limit = limit }

    package init(_ items: [Item]) {
        self.init()
        add(items)
    }

    package var hasErrors: Bool { keptCounts[.error] != nil }
    /// How many errors there are, kept or not.
    package var errorCount: Int { keptCounts[.error, default: 0] + omittedCounts[.error, default: 0] }
    /// How many problems were past the limit.
    package var omittedCount: Int { omittedCounts.values.reduce(0, +) }

    /// A line for each level of which some were not kept, like "3 more warnings are not listed".
    package var remainder: [Item] {
        guard !omittedCounts.isEmpty else { return [] }
        return Problem.Level.allCases.compactMap { level in
            guard let count = omittedCounts[level] else { return nil }
            let things = count == 1 ? "\(level) is" : "\(level)s are"
            var line = Problem(level, "\(count.grouped) more \(things) not listed")
            line.omitted = count
            return Item(line)
        }
    }

    /// Returns those that are new and kept.
    @discardableResult
    package mutating func add(_ items: [Item]) -> [Item] {
        guard !items.isEmpty else { return [] }
        let before = kept.count
        for item in items { add(item) }
        return Array(kept[before...])
    }

    /// For a problem that cannot have come before, as each row's own. Past the limit it is counted and never made.
    package mutating func addNew(_ level: Problem.Level, _ item: @autoclosure () -> Item) {
        guard keptCounts[level, default: 0] < limit else {
            omittedCounts[level, default: 0] += 1
            return
        }
        keptCounts[level, default: 0] += 1
        kept.append(item())
    }

    /// Takes over the problems of `other`, which are all new, and keeps those on the first lines.
    package mutating func merge(_ other: ProblemSink) {
        guard !other.kept.isEmpty else { return }
        let both = (kept + other.kept).sorted { $0.problem.place?.line ?? 0 < $1.problem.place?.line ?? 0 }
        kept = []
        keptCounts = [:]
        omittedCounts.merge(other.omittedCounts, uniquingKeysWith: +)
        for item in both { addNew(item.problem.level, item) }
    }

    package mutating func add(_ item: Item) {
        let problem = item.problem
        let identity = Identity(
            level: problem.level, place: problem.place, row: problem.row, path: problem.path,
            message: problem.message.text)
        guard !seen.contains(identity) else { return }
        if seen.count < Self.memoryLimit { seen.insert(identity) }
        guard problem.omitted == 0 else {
            omittedCounts[problem.level, default: 0] += problem.omitted
            return
        }
        addNew(problem.level, item)
    }
}
