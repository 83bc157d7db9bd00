/// Everything about a gauge that stays the same when its value changes.
public struct GaugeFace: Hashable, Sendable {
    /// The scale, with both ends settled.
    public let scale: Scale
    /// Where the caller wants ticks; ``tickMarks(intervals:)`` places them.
    public let ticks: Ticks
    /// The bands, in order along the track and not overlapping.
    public let bands: [BandSegment]
    /// The colours and typeface.
    public let theme: Theme
    /// The place from which fills start, if the caller gave one.
    public let origin: Double?
    /// The number of readings: one, and one for each further needle.
    public let readingCount: Int
    /// A knob's positions, if it has any.
    public let steps: Detents?

    var numbers: NumberStyle

    /// The ticks: the caller's own, or round values with at most about `intervals` steps between the ends.
    public func tickMarks(intervals: Int = 10) -> TickMarks {
        tickCandidates(intervals: intervals).first { _ in true } ?? TickMarks(major: [], minor: [])
    }

    var words: Words { numbers.words }

    /// A face for a further scale or track, with this one's theme and way of writing numbers.
    func derived(
        min: Double?, max: Double?, mapping: ScaleMapping = .linear, ticks: Ticks = Ticks(), bands: [Band] = [],
        unit: String? = nil
    ) throws(TachoError) -> (face: GaugeFace, warnings: [TachoWarning]) {
        let scale = try Scale(
            min: min, max: max, mapping: mapping, usualMaximum: Gauge.usualMaximum, holding: [], isBinary: false)
        let placed = try PlacedBands(bands, on: scale)
        let warnings = placed.warnings + (try ticks.validate(on: scale))
        let style = NumberStyle(
            symbols: numbers.symbols, prefix: numbers.prefix, unit: unit, format: .plain, words: words)
        let face = GaugeFace(
            scale: scale, ticks: ticks, bands: placed.segments, theme: theme, origin: nil, readingCount: 1, steps: nil,
            numbers: style)
        return (face, warnings)
    }

    func tickCandidates(intervals: Int) -> some Sequence<TickMarks> {
        TickChooser(scale: scale, ticks: ticks, numbers: numbers).candidates(intervals: intervals.clamped(2, 50))
    }
}
