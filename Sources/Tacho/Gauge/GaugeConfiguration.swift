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
    public internal(set) var label: String?
    /// The value as text with its unit, or a dash.
    public var text: String { quantity.text }

    let quantity: Quantity
}

/// What a style is handed: the gauge's data with every default filled in and every number placed and written.
public struct GaugeConfiguration: Sendable {
    /// The scale, ticks, bands and theme.
    public let face: GaugeFace
    /// The gauge's own value.
    public internal(set) var reading: Reading
    /// The further readings.
    public let needles: [Reading]
    /// The four labels. The current value's text has no unit, and is nil when no readout is wanted.
    public internal(set) var labels: GaugeLabels
    /// The unit that follows the readout, with any prefix.
    public let unit: String?
    /// The place of the target.
    public let target: Double?
    /// The name of the band that the value is in.
    public var bandName: String? { band?.band.name }
    /// A line of small print.
    public let caption: String?
    /// Whether the value is to be written out.
    public let showsReadout: Bool
    /// Whether to leave out everything that depends on the value.
    public let isFaceOnly: Bool

    /// The value's place on the track, from 0 to 1; nil when there is no needle or fill to draw.
    public var fraction: Double? { reading.fraction }

    let bands: PlacedBands
    /// The band that the value is in.
    let band: PlacedBands.Placed?
    var readoutSamples: [Quantity]
    let warnings: [TachoWarning]
    /// The text that stands in place of the reading's number, if any does.
    var replacement: String?
    var previous: Reading?
    var change: Change?
    var targetReading: Reading?
    var history: PlacedHistory?
    /// Further numbers, by the names that parts know them by.
    var readings: [String: Reading] = [:]
    package internal(set) var alarm: Alarm?
    /// The small print, the most pressing first.
    var notes: [Note] = []
    /// Whether the readout is one of many in one place, so that its digits should be equally wide.
    var hasSteadyDigits: Bool = false
    /// The unit as the gauge has it, with no prefix added, even when there is no data.
    var statedUnit: String?
}
