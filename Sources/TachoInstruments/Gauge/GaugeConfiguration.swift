/// What a style is handed: the gauge's data with every default filled in and every number placed and written.
public struct GaugeConfiguration: Sendable {
    /// The scale, ticks, bands and theme.
    public let face: GaugeFace
    /// The gauge's own value.
    public package(set) var reading: Reading
    /// The further readings.
    public let needles: [Reading]
    /// The four labels. The current value's text has no unit, and is nil when no readout is wanted.
    public package(set) var labels: GaugeLabels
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

    package let bands: PlacedBands
    /// The band that the value is in.
    package let band: PlacedBands.Placed?
    package var readoutSamples: [Quantity]
    package let warnings: [TachoWarning]
    /// The text that stands in place of the reading's number, if any does.
    var replacement: String?
    package var previous: Reading?
    var change: Change?
    var targetReading: Reading?
    package var history: PlacedHistory?
    /// Further numbers, by the names that parts know them by.
    package var readings: [String: Reading] = [:]
    package internal(set) var alarm: Alarm?
    /// The small print, the most pressing first.
    package var notes: [Note] = []
    /// Whether the readout is one of many in one place, so that its digits should be equally wide.
    var hasSteadyDigits: Bool = false
    /// The unit as the gauge has it, with no prefix added, even when there is no data.
    var statedUnit: String?
}
