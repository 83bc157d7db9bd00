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

    private struct Values {
        let value, fraction: Double?
        let state: State
        let color: Color
        var label: String?
        let quantity: Quantity
    }

    @Boxed private var values: Values

    /// The value, or nil for no data.
    public var value: Double? { values.value }
    /// Its place on the track, from 0 to 1. Nil for no data and on a blank face: draw no needle or fill then.
    public var fraction: Double? { values.fraction }
    /// How the value stands to the scale.
    public var state: State { values.state }
    /// The colour of a fill: a further needle's own, else that of the value's band, else the accent.
    public var color: Color { values.color }
    /// What is measured.
    public package(set) var label: String? {
        get { values.label }
        set { values.label = newValue }
    }
    /// The value as text with its unit, or a dash.
    public var text: String { quantity.text }

    package var quantity: Quantity { values.quantity }

    package init(
        value: Double?, fraction: Double?, state: State, color: Color, label: String? = nil, quantity: Quantity
    ) {
        values = Values(value: value, fraction: fraction, state: state, color: color, label: label, quantity: quantity)
    }
}

extension Scale {
    /// About two steps of a `Double`, as a share of its size.
    private static let relativeNoise: Double = 4e-16

    package func state(of value: Double) -> Reading.State {
        // 0.1 + 0.2 is not over a range that ends at 0.3.
        let noise = max(abs(minimum), abs(maximum)) * Self.relativeNoise
        if value > upper + noise { return .overRange }
        let noiseBelow = mapping == .logarithmic ? lower * Self.relativeNoise : noise
        return value < lower - noiseBelow ? .underRange : .normal
    }
}
