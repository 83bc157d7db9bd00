/// Gathers diagnostics once each, in order, up to a number of each level that a person would read.
package struct DiagnosticSink: Sendable {
    /// Past this many different ones, repeats are no longer told from new ones.
    private static let memoryLimit: Int = 100_000

    private let limit: Int
    private var kept: [Diagnostic] = []
    private var seen: Set<Diagnostic> = []
    private var counts: [Diagnostic.Level: Int] = [:]
    private var omitted: [Diagnostic.Level: Int] = [:]

    package init(limit: Int = 1000) { self.limit = limit }

    package var hasErrors: Bool { counts[.error] != nil }
    /// How many errors there are, listed or not.
    package var errorCount: Int { counts[.error, default: 0] + omitted[.error, default: 0] }

    /// What was kept, and then a count of the rest.
    package var all: [Diagnostic] { kept + remainder }

    /// A line for each level of which some were not kept.
    package var remainder: [Diagnostic] {
        Diagnostic.Level.allCases.compactMap { level in
            guard let count = omitted[level] else { return nil }
            var line = Diagnostic(
                at: nil, "\(count.grouped) more \(count == 1 ? "\(level) is" : "\(level)s are") not listed")
            line.level = level
            line.omitted = count
            return line
        }
    }

    /// Returns those that are new and kept.
    @discardableResult
    package mutating func add(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        let before = kept.count
        for diagnostic in diagnostics { add(diagnostic) }
        return Array(kept[before...])
    }

    package mutating func add(_ diagnostic: Diagnostic) {
        guard !seen.contains(diagnostic) else { return }
        if seen.count < Self.memoryLimit { seen.insert(diagnostic) }
        guard diagnostic.omitted == 0, counts[diagnostic.level, default: 0] < limit else {
            omitted[diagnostic.level, default: 0] += max(diagnostic.omitted, 1)
            return
        }
        counts[diagnostic.level, default: 0] += 1
        kept.append(diagnostic)
    }
}
