/// Every problem that was found, of which at least one is an error.
///
/// Where the command's messages name a flag, these name the key or property, such as `data.decimal`.
///
/// ```swift
/// do {
///     _ = try Log(contentsOf: URL(fileURLWithPath: "missing.csv")).read()
/// } catch {
///     for diagnostic in error.diagnostics { print(diagnostic) }
/// }
/// ```
public struct DocumentError: Error, Sendable, CustomStringConvertible, LocalizedError {
    /// The errors, and any warnings found with them.
    public let diagnostics: [Diagnostic]

    package init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }
    package init(at place: Place?, _ message: Message, hint: Message? = nil) {
        diagnostics = [Diagnostic(at: place, message, hint: hint)]
    }
    @_disfavoredOverload package init(at place: Place?, _ message: String, hint: String? = nil) {
        diagnostics = [Diagnostic(at: place, message, hint: hint)]
    }
    package init(_ error: TachoError) { diagnostics = [Diagnostic(error)] }

    /// The diagnostics, one after another.
    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
    /// The same as ``description``.
    public var errorDescription: String? { description }
}
