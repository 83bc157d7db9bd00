/// How one of a gauge's further ``Gauge/readings`` is written and spoken.
public struct ReadingFormat: Hashable, Sendable {
    /// Its unit.
    public var unit: String?
    /// Its decimals; nil is all that it has.
    public var decimals: Int?

    /// Creates a format.
    public init(unit: String? = nil, decimals: Int? = nil) {
        self.unit = unit
        self.decimals = decimals
    }
}
