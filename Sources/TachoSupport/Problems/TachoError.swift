@_exported import Foundation

/// Why something could not be drawn or written.
///
/// ```swift
/// do {
///     _ = try Gauge(value: 1, min: 5, max: 5).png()
/// } catch {
///     print(error.key ?? "", error.message, error.hint ?? "")
/// }
/// ```
public struct TachoError: Error, Hashable, Sendable, CustomStringConvertible, LocalizedError {
    /// The broad cause of an error.
    public struct Kind: Hashable, Sendable {
        private let name: String

        /// A number, colour or other setting that cannot be used.
        public static let invalidValue: Kind = Kind(name: "invalid value")
        /// Work that is past one of the limits.
        public static let limitExceeded: Kind = Kind(name: "limit exceeded")
        /// A file that could not be read or written.
        public static let file: Kind = Kind(name: "file")
        /// A failure inside Cairo or a compressor, such as running out of memory.
        public static let rendering: Kind = Kind(name: "rendering")
    }

    @IndirectProblem package var problem: Problem

    /// The broad cause.
    public var kind: Kind { problem.kind }
    /// The setting at fault, spelled as in documents: `ticks.step`.
    public package(set) var key: String? {
        get { problem.key }
        set { problem.key = newValue }
    }
    /// What is wrong.
    public var message: String { problem.message.text }
    /// How to put it right.
    public var hint: String? { problem.hint?.text }
    /// The key, message and hint in one line.
    public var description: String { problem.summary }
    /// The same as ``description``.
    public var errorDescription: String? { description }

    /// Creates an error, for a drawable or style to hand to ``DrawingContext/fail(_:)``.
    public init(key: String? = nil, _ message: String, hint: String? = nil) {
        self.init(.invalidValue, key: key, message, hint: hint)
    }

    /// Creates an error of another kind than ``Kind/invalidValue``.
    public init(_ kind: Kind, key: String? = nil, _ message: String, hint: String? = nil) {
        self.init(Problem(.error, key: key, message, hint: hint))
        problem.kind = kind
    }

    package init(_ problem: Problem) { self.problem = problem }
}

extension TachoError: ProblemView {
    package var isClosedPipe: Bool { problem.isClosedPipe }

    /// The error for a system call on `path` that has just failed.
    package static func system(_ action: String, _ path: String, code: Int32 = errno) -> TachoError {
        let reason = String(cString: strerror(code))
        var error = TachoError(.file, "cannot \(action) \(path): \(reason.prefix(1).lowercased())\(reason.dropFirst())")
        error.problem.isClosedPipe = code == EPIPE
        return error
    }

    package static func tooMany(_ count: Int, _ things: String, key: String?, limit: Int = 10_000) -> TachoError {
        TachoError(.limitExceeded, key: key, "\(count.grouped) \(things) are more than the limit of \(limit.grouped)")
    }
}
