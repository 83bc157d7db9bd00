/// A problem in a document, a table or a setting: its place, its cause and a hint.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    package enum Level: Hashable, Sendable, CaseIterable { case error, warning, note }

    package var level: Level
    /// Where it is.
    public package(set) var place: Place?
    /// The row that it came up in, if its place is in a document or flag that serves every row.
    public package(set) var row: Place?
    /// The path of the key, like `tiles[2].bands[0].color`.
    public package(set) var key: String?
    /// What is wrong.
    public let message: String
    /// How to put it right.
    public let hint: String?
    /// For the last line of a list that was cut short, how many it stands for.
    package var omitted: Int = 0
    /// Whether it is an error only because the run is strict.
    package private(set) var wasWarning: Bool = false

    package init(isError: Bool = true, at place: Place?, key: String? = nil, _ message: String, hint: String? = nil) {
        level = isError ? .error : .warning
        self.place = place
        self.key = key
        self.message = message
        self.hint = hint
    }

    package init(_ error: TachoError, at place: Place? = nil) {
        self.init(at: place, key: error.key, error.message, hint: error.hint)
    }

    package init(_ warning: TachoWarning, at place: Place? = nil) {
        self.init(isError: false, at: place, key: warning.key, warning.message, hint: warning.hint)
        if warning.isNote { level = .note }
    }

    package static func note(at place: Place?, key: String? = nil, _ message: String, hint: String? = nil) -> Diagnostic
    {
        Diagnostic(TachoWarning.note(key: key, message, hint: hint), at: place)
    }

    /// Whether it stops the work, as opposed to a warning.
    public var isError: Bool { level == .error }
    /// Whether it is only for information, and so fails no strict run.
    public var isNote: Bool { level == .note }

    /// The place, key and message on one line, and any hint on the next. Control characters are taken out.
    public var description: String {
        let parts = [place?.description, isError ? nil : "\(level)", placeNamesKey ? nil : key, message]
        let line = parts.compactMap { $0 }.joined(separator: ": ") + (row.map { " (for \($0))" } ?? "")
        return line.withoutControls + (hint.map { "\n  hint: \($0.withoutControls)" } ?? "")
    }

    /// A warning as it counts in a strict run.
    package var asError: Diagnostic {
        guard level == .warning else { return self }
        var error = with(.error)
        error.wasWarning = true
        return error
    }

    package var asWarning: Diagnostic { isNote ? self : with(.warning) }

    /// A flag or column that is named after its key says it already.
    private var placeNamesKey: Bool {
        guard let key else { return true }
        guard let place else { return false }
        let isFlag = place.isOverride && place.source.hasPrefix("--")
        let flagName = place.source.filter(\.isLetter)
        return (isFlag && [flagName, "data." + flagName].contains(key.lowercased())) || place.source == key
            || place.column?.lowercased() == key
    }

    private func with(_ level: Level) -> Diagnostic {
        var changed = self
        changed.level = level
        return changed
    }
}
