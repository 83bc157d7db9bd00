/// A problem in a document, a table or a setting: its place, its cause and a hint.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    @IndirectProblem package var problem: Problem

    /// Where it is.
    public package(set) var place: Place? {
        get { problem.place.map(Place.init(base:)) }
        set { problem.place = newValue?.base }
    }
    /// The row that it came up in, if its place is in a document or flag that serves every row.
    public package(set) var row: Place? {
        get { problem.row.map(Place.init(base:)) }
        set { problem.row = newValue?.base }
    }
    /// The path of the key, like `tiles[2].bands[0].color`.
    public package(set) var key: String? {
        get { problem.key }
        set { problem.key = newValue }
    }
    /// What is wrong.
    public var message: String { problem.message.text }
    /// How to put it right.
    public var hint: String? { problem.hint?.text }
    /// Whether it stops the work, as opposed to a warning.
    public var isError: Bool { problem.level == .error }
    /// Whether it is only for information, and so fails no strict run.
    public var isNote: Bool { problem.level == .note }

    /// The place, key and message on one line, and any hint on the next. Control characters are taken out.
    public var description: String {
        let parts = [place?.description, isError ? nil : "\(problem.level)", placeNamesKey ? nil : key, message]
        let line = parts.compactMap { $0 }.joined(separator: ": ") + (row.map { " (for \($0))" } ?? "")
        return line.withoutControls + (hint.map { "\n  hint: \($0.withoutControls)" } ?? "")
    }

    package init(_ problem: Problem) { self.problem = problem }

    /// A flag or column that is named after its key says it already.
    private var placeNamesKey: Bool {
        guard let key else { return true }
        guard let place else { return false }
        let isFlag = place.isOverride && place.source.hasPrefix("--")
        let flagName = place.source.filter(\.isLetter)
        return (isFlag && [flagName, "data." + flagName].contains(key.lowercased())) || place.source == key
            || place.column?.lowercased() == key
    }
}

// Literals choose the forms that take a `Message`, and so may name settings. The others are for text made elsewhere.
extension Diagnostic: ProblemView {
    package init(isError: Bool = true, at place: Place?, key: String? = nil, _ message: Message, hint: Message? = nil) {
        self.init(Problem(isError ? .error : .warning, at: place?.base, message, hint: hint))
        if key != nil { self.key = key }
    }

    @_disfavoredOverload
    package init(isError: Bool = true, at place: Place?, key: String? = nil, _ message: String, hint: String? = nil) {
        self.init(isError: isError, at: place, key: key, Message(message), hint: hint.map { Message($0) })
    }

    /// An error or a warning that drawing raised, at the place where its cause was written.
    package init(_ raised: some ProblemView, at place: Place? = nil) {
        self.init(raised.problem)
        self.place = place
    }

    package static func note(at place: Place?, key: String? = nil, _ message: Message, hint: Message? = nil)
        -> Diagnostic
    {
        Diagnostic(at: place, key: key, message, hint: hint).with(.note)
    }

    @_disfavoredOverload
    package static func note(at place: Place?, key: String? = nil, _ message: String, hint: String? = nil) -> Diagnostic
    {
        Diagnostic(at: place, key: key, message, hint: hint).with(.note)
    }

    package var omitted: Int { problem.omitted }
    package var wasWarning: Bool { problem.wasWarning }

    /// A warning as it counts in a strict run.
    package var asError: Diagnostic {
        guard problem.level == .warning else { return self }
        var error = with(.error)
        error.problem.wasWarning = true
        return error
    }

    package var asWarning: Diagnostic { isNote ? self : with(.warning) }

    private func with(_ level: Problem.Level) -> Diagnostic {
        var changed = self
        changed.problem.level = level
        return changed
    }
}

package typealias DiagnosticSink = ProblemSink<Diagnostic>

extension DiagnosticSink {
    /// What was kept, and then a count of the rest.
    package var all: [Diagnostic] { kept + remainder }
}
