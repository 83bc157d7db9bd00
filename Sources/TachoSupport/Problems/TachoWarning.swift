/// Something that was drawn, but perhaps not as its author meant.
public struct TachoWarning: Hashable, Sendable, CustomStringConvertible {
    @IndirectProblem package var problem: Problem

    /// The setting concerned, spelled as in documents: `bands[0]`.
    public var key: String? { problem.key }
    /// What happened.
    public var message: String { problem.message.text }
    /// How to put it right.
    public var hint: String? { problem.hint?.text }
    /// The key, message and hint in one line.
    public var description: String { problem.summary }

    /// Creates a warning, for a drawable or style to hand to `DrawingContext.warn(_:)`.
    public init(key: String? = nil, _ message: String, hint: String? = nil) {
        self.init(Problem(.warning, key: key, message, hint: hint))
    }

    package init(_ problem: Problem) { self.problem = problem }

    /// Whether the two say the same about the same setting.
    public static func == (left: TachoWarning, right: TachoWarning) -> Bool {
        left.key == right.key && left.message == right.message && left.hint == right.hint && left.isNote == right.isNote
    }

    /// Hashes the key and message.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(key)
        hasher.combine(message)
    }
}

extension TachoWarning: ProblemView {
    /// No public call returns a note.
    package var isNote: Bool { problem.level == .note }
    package var isGeneral: Bool { problem.isGeneral }

    package static func note(key: String? = nil, _ message: String, hint: String? = nil) -> TachoWarning {
        TachoWarning(Problem(.note, key: key, message, hint: hint))
    }

    /// A warning about the whole run, such as a missing font.
    package static func general(key: String? = nil, _ message: String, hint: String? = nil) -> TachoWarning {
        var warning = TachoWarning(key: key, message, hint: hint)
        warning.problem.isGeneral = true
        return warning
    }
}

extension [TachoWarning] {
    package var withoutNotes: [TachoWarning] { filter { !$0.isNote } }

    /// Adds the warnings that are new, up to a number that a person would read.
    package mutating func merge(_ others: [TachoWarning]) { self = WarningSink(self + others).all }
}

package typealias WarningSink = ProblemSink<TachoWarning>

extension WarningSink {
    /// The warnings and notes that were kept.
    package var all: [TachoWarning] { kept }
    /// What public calls return, and what fails a strict run.
    package var warnings: [TachoWarning] { kept.withoutNotes }
}
