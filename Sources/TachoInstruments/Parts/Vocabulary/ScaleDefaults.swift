/// The scale that a style was made for, such as a VU meter's, which an instrument takes unless it has another.
public struct ScaleDefaults: Hashable, Sendable {
    /// The ends.
    public var minimumValue, maximumValue: Double
    /// How values are spread between them.
    public var scale: ScaleMapping = .linear
    /// Where the ticks stand, unless the instrument says.
    public var ticks: Ticks = Ticks()
    /// The bands, unless the instrument has some.
    public var bands: [Band] = []
    /// The unit, unless the instrument has one.
    public var unit: String?

    /// Creates a linear scale.
    public init(min: Double, max: Double) {
        minimumValue = min
        maximumValue = max
    }
}

extension Gauge {
    /// The gauge with its style's own scale, if it states no other range or mapping.
    var withStyleDefaults: Gauge {
        guard let defaults = (style as? PartsStyle)?.defaults, scale == .linear || scale == defaults.scale,
            minimumValue ?? defaults.minimumValue == defaults.minimumValue,
            maximumValue ?? defaults.maximumValue == defaults.maximumValue
        else { return self }
        var gauge = self
        gauge.minimumValue = defaults.minimumValue
        gauge.maximumValue = defaults.maximumValue
        gauge.scale = defaults.scale
        gauge.unit = unit ?? defaults.unit
        if ticks == Ticks() { gauge.ticks = defaults.ticks }
        if bands.isEmpty { gauge.bands = defaults.bands }
        return gauge
    }
}
