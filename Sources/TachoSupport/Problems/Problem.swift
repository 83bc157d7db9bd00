/// An error, a warning or a note, with all that is known of where it arose.
///
/// It is the only kind of problem inside Tacho. `TachoError`, `TachoWarning` and `Diagnostic` each hold one and show a
/// part of it, so nothing is lost when a warning that drawing raised is given its line in a document.
package struct Problem: Hashable, Sendable {
    package enum Level: Hashable, Sendable, CaseIterable {
        /// It stops the work.
        case error
        /// It fails a strict run.
        case warning
        /// It is for information, and fails nothing.
        case note
    }

    /// Where something was written: a line of a file, a cell, or a setting.
    package struct Place: Hashable, Sendable {
        package enum Source: Hashable, Sendable {
            /// A file's name, or whatever the caller called its own input.
            case named(String)
            indirect case setting(Setting.Use)
        }

        package var source: Source
        package var line: Int?
        package var column: String?
        /// Whether it was set by the caller and not read from a file.
        package var isOverride: Bool
        /// Whether a cell went into what was written there, through a placeholder.
        package var holdsCell: Bool = false

        package init(_ source: Source, line: Int? = nil, isOverride: Bool = false) {
            self.source = source
            self.line = line
            self.isOverride = isOverride
        }
    }

    package var level: Level
    package var kind: TachoError.Kind
    package var place: Place?
    /// The row that it came up in, if its place is in a document or a setting that serves every row.
    package var row: Place?
    /// The key at fault, such as `tiles[2].bands[0]`; empty if there is none.
    package var path: [PathStep]
    package var message: Message
    package var hint: Message?
    /// Whether it is about the whole run, as a missing font is, and so is said once and under no key's owner.
    package var isGeneral: Bool = false
    /// Whether it is an error only because the run is strict.
    package var wasWarning: Bool = false
    /// Whether the reader of a pipe has gone, as `head` does, which needs no message.
    package var isClosedPipe: Bool = false
    /// For the last line of a list that was cut short, how many it stands for.
    package var omitted: Int = 0

    package init(
        _ level: Level, kind: TachoError.Kind = .invalidValue, at place: Place? = nil, path: [PathStep] = [],
        _ message: Message, hint: Message? = nil
    ) {
        self.level = level
        self.kind = kind
        self.place = place
        self.path = path
        self.message = message
        self.hint = hint
    }

    /// For a caller that has only text.
    package init(_ level: Level, key: String?, _ message: String, hint: String?) {
        self.init(level, path: key.map(PathStep.steps) ?? [], Message(message), hint: hint.map { Message($0) })
    }

    /// The path as documents spell it.
    package var key: String? {
        get { path.isEmpty ? nil : PathStep.write(path) }
        set { path = newValue.map(PathStep.steps) ?? [] }
    }

    /// The key, message and hint in one line.
    var summary: String { (key.map { "\($0): " } ?? "") + message.text + (hint.map { " (\($0.text))" } ?? "") }

    /// The same problem, with each setting that its place, message or hint names spelled by `spelling`.
    package func spellingSettings(_ spelling: (Setting.Use) -> String) -> Problem {
        var spelled = self
        spelled.message = Message(message.text(spelling))
        spelled.hint = hint.map { Message($0.text(spelling)) }
        if case .setting(let use) = place?.source { spelled.place?.source = .named(spelling(use)) }
        return spelled
    }
}

/// A public type that shows a part of a ``Problem``.
package protocol ProblemView: Sendable {
    var problem: Problem { get set }
    init(_ problem: Problem)
}

extension ProblemView {
    /// The same problem, about a key of `owner`: `bands[0]` under `tiles[2]` is `tiles[2].bands[0]`.
    package func under(_ owner: [PathStep]) -> Self {
        guard !problem.isGeneral else { return self }
        var moved = self
        moved.problem.path = owner + problem.path
        return moved
    }

    package func under(_ owner: String) -> Self { under(PathStep.steps(owner)) }
}

/// Keeps a problem on the heap, so that each function that may throw one sets aside only a pointer for it.
@propertyWrapper package indirect enum IndirectProblem: Hashable, Sendable {
    case stored(Problem)

    package init(wrappedValue: Problem) { self = .stored(wrappedValue) }

    package var wrappedValue: Problem {
        get {
            switch self {
            case .stored(let problem): problem
            }
        }
        set { self = .stored(newValue) }
    }
}
