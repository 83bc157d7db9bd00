/// A further reading on a gauge's scale: another needle, pointer or ring.
public struct Needle: Hashable, Sendable {
    /// The reading. Nil or NaN is no data.
    public var value: Double?
    /// What is measured.
    public var label: String?
    /// Nil picks a colour that differs from the others.
    public var color: Color?

    /// Creates a needle.
    public init(value: Double?, label: String? = nil, color: Color? = nil) {
        (self.value, self.label, self.color) = (value, label, color)
    }
}
