/// One value, placed on the scale.
public struct Reading: Sendable {
    /// How a value stands to the scale.
    public enum State: Hashable, Sendable {
        case normal, noData
        /// Below the lower end, which on a scale that runs backwards is the end of the track.
        case underRange
        /// Above the upper end.
        case overRange
    }

    /// The value, or nil for no data.
    public let value: Double?
    /// Its place on the track, from 0 to 1. Nil for no data and on a blank face: draw no needle or fill then.
    public let fraction: Double?
    /// How the value stands to the scale.
    public let state: State
    /// The colour of a fill: a further needle's own, else that of the value's band, else the accent.
    public let color: Color
    /// What is measured.
    public package(set) var label: String?
    /// The value as text with its unit, or a dash.
    public var text: String { quantity.text }

    package let quantity: Quantity

    package init(
        value: Double?, fraction: Double?, state: State, color: Color, label: String? = nil, quantity: Quantity
    ) {
        self.value = value
        self.fraction = fraction
        self.state = state
        self.color = color
        self.label = label
        self.quantity = quantity
    }
}

extension Scale {
    package func state(of value: Double) -> Reading.State {
        // 0.1 + 0.2 is not over a range that ends at 0.3.
        let noise = max(abs(minimum), abs(maximum)) * 4e-16
        if value > upper + noise { return .overRange }
        return value < lower - (mapping == .logarithmic ? lower * 4e-16 : noise) ? .underRange : .normal
    }
}
