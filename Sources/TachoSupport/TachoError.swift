@_exported import Foundation

/// Why something could not be drawn or written.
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

    /// The broad cause.
    public let kind: Kind
    /// The setting at fault, spelled as in documents: `ticks.step`.
    public package(set) var key: String?
    /// What is wrong.
    public let message: String
    /// How to put it right.
    public let hint: String?
    /// Whether the reader of a pipe has gone, as `head` does, which needs no message.
    package private(set) var isClosedPipe: Bool = false

    /// Creates an error, for a drawable or style to hand to ``DrawingContext/fail(_:)``.
    public init(key: String? = nil, _ message: String, hint: String? = nil) {
        self.init(.invalidValue, key: key, message, hint: hint)
    }

    /// Creates an error of another kind than ``Kind/invalidValue``.
    public init(_ kind: Kind, key: String? = nil, _ message: String, hint: String? = nil) {
        self.kind = kind
        self.key = key
        self.message = message
        self.hint = hint
    }

    /// The key, message and hint in one line.
    public var description: String { (key.map { "\($0): " } ?? "") + message + (hint.map { " (\($0))" } ?? "") }
    /// The same as ``description``.
    public var errorDescription: String? { description }

    /// The error for a system call on `path` that has just failed.
    package static func system(_ action: String, _ path: String, code: Int32 = errno) -> TachoError {
        let reason = String(cString: strerror(code))
        var error = TachoError(.file, "cannot \(action) \(path): \(reason.prefix(1).lowercased())\(reason.dropFirst())")
        error.isClosedPipe = code == EPIPE
        return error
    }

    /// The same error, about a setting of `owner`, such as `tiles[2]`.
    package func under(_ owner: String) -> TachoError {
        var moved = self
        moved.key = key.map { "\(owner).\($0)" } ?? owner
        return moved
    }
}

extension TachoError {
    package static func tooMany(_ count: Int, _ things: String, key: String?, limit: Int = 10_000) -> TachoError {
        TachoError(.limitExceeded, key: key, "\(count.grouped) \(things) are more than the limit of \(limit.grouped)")
    }
}
