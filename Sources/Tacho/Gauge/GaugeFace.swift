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

    func tickCandidates(intervals: Int) -> some Sequence<TickMarks> {
        TickChooser(scale: scale, ticks: ticks, numbers: numbers).candidates(intervals: intervals.clamped(2, 50))
    }
}
