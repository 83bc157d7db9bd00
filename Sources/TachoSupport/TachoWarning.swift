/// Something that was drawn, but perhaps not as its author meant.
public struct TachoWarning: Hashable, Sendable, CustomStringConvertible {
    /// The setting concerned, spelled as in documents: `bands[0]`.
    public private(set) var key: String?
    /// What happened.
    public let message: String
    /// How to put it right.
    public let hint: String?
    /// A note is for information: it fails no strict run, and no public call returns it.
    package private(set) var isNote: Bool = false
    /// A warning about the whole run, such as a missing font, is said once and under no owner.
    package private(set) var isGeneral: Bool = false

    /// Creates a warning, for a drawable or style to hand to `DrawingContext.warn(_:)`.
    public init(key: String? = nil, _ message: String, hint: String? = nil) {
        self.key = key
        self.message = message
        self.hint = hint
    }

    package static func note(key: String? = nil, _ message: String, hint: String? = nil) -> TachoWarning {
        var note = TachoWarning(key: key, message, hint: hint)
        note.isNote = true
        return note
    }

    package static func general(key: String? = nil, _ message: String, hint: String? = nil) -> TachoWarning {
        var warning = TachoWarning(key: key, message, hint: hint)
        warning.isGeneral = true
        return warning
    }

    /// Whether the two say the same about the same setting.
    public static func == (left: TachoWarning, right: TachoWarning) -> Bool {
        left.key == right.key && left.message == right.message && left.hint == right.hint && left.isNote == right.isNote
    }

    /// Hashes the key and message.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(key)
        hasher.combine(message)
    }

    /// The key, message and hint in one line.
    public var description: String { TachoError(key: key, message, hint: hint).description }

    /// The same warning, about a setting of `owner`, such as `tiles[2]`.
    package func under(_ owner: String) -> TachoWarning {
        guard !isGeneral else { return self }
        var moved = self
        moved.key = key.map { "\(owner).\($0)" } ?? owner
        return moved
    }
}
