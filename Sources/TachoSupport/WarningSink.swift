/// Gathers warnings and notes in the order in which they come, each key and message once.
package struct WarningSink: Sendable {
    private struct Identity: Hashable {
        let key: String?
        let message: String
    }

    /// Warnings and notes are counted apart, so that notes cannot crowd out what fails a strict run.
    private static let limit: Int = 1000

    /// Warnings and notes together.
    package private(set) var all: [TachoWarning] = []
    /// How many were dropped, being more than a person would read. One that recurs is counted each time.
    package private(set) var omittedCount: Int = 0
    private var seen: Set<Identity> = []
    private var noteCount: Int = 0

    package init() {}

    package init(_ warnings: some Sequence<TachoWarning>) { add(warnings) }

    /// What public calls return, and what fails a strict run.
    package var warnings: [TachoWarning] { all.withoutNotes }
    package var hasOverflowed: Bool { omittedCount > 0 }
    package var hasWarnings: Bool { all.count > noteCount }

    package mutating func add(_ warning: TachoWarning) {
        let identity = Identity(key: warning.key, message: warning.message)
        guard !seen.contains(identity) else { return }
        guard (warning.isNote ? noteCount : all.count - noteCount) < Self.limit else {
            omittedCount += 1
            return
        }
        seen.insert(identity)
        all.append(warning)
        if warning.isNote { noteCount += 1 }
    }

    package mutating func add(_ warnings: some Sequence<TachoWarning>) { for warning in warnings { add(warning) } }
}

extension [TachoWarning] {
    package var withoutNotes: [TachoWarning] { filter { !$0.isNote } }

    /// Adds the warnings that are new, up to a number that a person would read.
    package mutating func merge(_ others: [TachoWarning]) { self = WarningSink(self + others).all }
}
