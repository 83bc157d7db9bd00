import Foundation

/// A coloured stretch of the scale, such as "too hot" from 90 to 120.
///
/// The order of bands does not matter. Where two overlap, the one that begins further along the scale shows.
///
/// ```swift
/// var warm = Band(from: 8, color: .critical, name: "too warm")
/// warm.isExclusive = true
/// warm.minimumDuration = 15 * 60
/// var fridge = Gauge(value: 5.2, min: 0, max: 12, label: "Fridge", unit: "°C")
/// fridge.bands = [Band(to: 2, color: .warning, name: "too cold"), warm]
/// ```
///
/// A band in ``Color/warning`` or ``Color/critical`` raises alarms. It is `Codable`, in the form that documents have.
public struct Band: Hashable, Sendable {
    /// Where it starts; nil is the start of the scale. A value on the edge of two bands is in the one that starts there.
    public var from: Double?
    /// Where it ends; nil is where the next band starts, or the end of the scale.
    public var to: Double?
    /// Its colour, which fills take while the value is in it.
    public var color: Color
    /// What it means. It is shown and spoken while the value is in it.
    public var name: String?

    /// Whether a value on an end that is stated is outside it, as 8 °C is still allowed in a fridge.
    public var isExclusive: Bool = false
    /// How far clear of its edge a reading must be to end an alarm, in the unit that is shown.
    public var hysteresis: Double?
    /// The seconds that readings must stay in it to raise an alarm. It is `for` in a document.
    public var minimumDuration: TimeInterval?
    /// The times at which it applies; nil is all. It is `during` in a document.
    public var schedule: Schedule?

    /// Creates a band from its ends.
    public init(from: Double? = nil, to: Double? = nil, color: Color, name: String? = nil) {
        (self.from, self.to, self.color, self.name) = (from, to, color, name)
    }

    /// Creates a band over a range.
    public init(_ range: ClosedRange<Double>, color: Color, name: String? = nil) {
        self.init(from: range.lowerBound, to: range.upperBound, color: color, name: name)
    }
}

/// The visible part of a band, placed on the track.
public struct BandSegment: Hashable, Sendable {
    /// Fractions of the track, with `start` below `end`.
    public let start, end: Double
    /// The band's colour, not yet resolved by the theme.
    public let color: Color
    /// The band's name.
    public let name: String?
}
