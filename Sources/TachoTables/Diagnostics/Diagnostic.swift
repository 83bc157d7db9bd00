/// Where something was written.
public struct Place: Hashable, Sendable, CustomStringConvertible {
    /// A file's name, or a flag.
    public let source: String
    /// The line, counted from 1.
    public package(set) var line: Int?
    /// The name of a table's column.
    public package(set) var column: String?
    /// Whether it was set by the caller and not read from a file.
    package var isOverride: Bool = false

    package init(source: String, line: Int? = nil, isOverride: Bool = false) {
        (self.source, self.line, self.isOverride) = (source, line, isOverride)
    }

    /// Like `plant.yaml:14`, or `rows.csv:3: column "Wert"`.
    public var description: String {
        source + (line.map { ":\($0)" } ?? "") + (column.map { ": column \($0.quoted)" } ?? "")
    }
}

/// A problem in a document, a table or a setting: its place, its cause and a hint.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    /// Whether it stops the work, as opposed to a warning.
    public let isError: Bool
    /// Whether it is only for information, and so fails no strict run.
    public private(set) var isNote: Bool = false
    /// Where it is.
    public let place: Place?
    /// The path of the key, like `tiles[2].bands[0].color`.
    public let key: String?
    /// What is wrong.
    public let message: String
    /// How to put it right.
    public let hint: String?

    package init(isError: Bool = true, at place: Place?, key: String? = nil, _ message: String, hint: String? = nil) {
        (self.isError, self.place, self.key, self.message, self.hint) = (isError, place, key, message, hint)
    }

    package init(_ error: TachoError, at place: Place? = nil) {
        self.init(at: place, key: error.key, error.message, hint: error.hint)
    }
    package init(_ warning: TachoWarning, at place: Place? = nil) {
        self.init(isError: false, at: place, key: warning.key, warning.message, hint: warning.hint)
        isNote = warning.isNote
    }

    package static func note(at place: Place?, key: String? = nil, _ message: String, hint: String? = nil) -> Diagnostic
    {
        Diagnostic(TachoWarning.note(key: key, message, hint: hint), at: place)
    }

    /// The place, key and message on one line, and any hint on the next. Control characters are taken out.
    public var description: String {
        // A flag or column that is named after its key says it already.
        let repeatsKey =
            key.map {
                place?.source.hasSuffix("--" + $0) == true || place?.source == $0 || place?.column?.lowercased() == $0
            } ?? true
        let parts = [place?.description, isError ? nil : isNote ? "note" : "warning", repeatsKey ? nil : key, message]
            .compactMap { $0 }
        return parts.joined(separator: ": ").withoutControls + (hint.map { "\n  hint: \($0.withoutControls)" } ?? "")
    }

    package var asError: Diagnostic { isNote ? self : Diagnostic(at: place, key: key, message, hint: hint) }
    package var asWarning: Diagnostic {
        isNote ? self : Diagnostic(isError: false, at: place, key: key, message, hint: hint)
    }
}

/// Every problem that was found, of which at least one is an error.
public struct DocumentError: Error, Sendable, CustomStringConvertible, LocalizedError {
    /// The errors, and any warnings found with them.
    public let diagnostics: [Diagnostic]

    package init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }
    package init(at place: Place?, _ message: String, hint: String? = nil) {
        diagnostics = [Diagnostic(at: place, message, hint: hint)]
    }
    package init(_ error: TachoError) { diagnostics = [Diagnostic(error)] }

    /// The diagnostics, one after another.
    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
    /// The same as ``description``.
    public var errorDescription: String? { description }
}

/// Gathers diagnostics once each, up to a number that a person would read.
package struct DiagnosticList {
    private static let limit: Int = 1000

    private var kept: [Diagnostic] = []
    private var seen: Set<Diagnostic> = []
    private var dropped: Int = 0
    package private(set) var hasErrors: Bool = false

    package init() {}

    package var all: [Diagnostic] {
        dropped == 0
            ? kept : kept + [Diagnostic(isError: hasErrors, at: nil, "\(dropped.grouped) more problems are not listed")]
    }

    package mutating func add(_ diagnostics: [Diagnostic]) {
        for diagnostic in diagnostics where !seen.contains(diagnostic) {
            let isFirstError = diagnostic.isError && !hasErrors
            hasErrors = hasErrors || diagnostic.isError
            guard kept.count < Self.limit || isFirstError else {
                dropped += 1
                continue
            }
            kept.append(diagnostic)
            seen.insert(diagnostic)
        }
    }
}
