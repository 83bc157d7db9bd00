/// Everything about a gauge that stays the same when its value changes.
public struct GaugeFace: Hashable, Sendable {
    private struct Settings: Hashable {
        let scale: Scale
        let ticks: Ticks
        let bands: [BandSegment]
        let theme: Theme
        let origin: Double?
        let readingCount: Int
        let steps: Detents?
        let numbers: NumberStyle
        /// Tells apart faces whose texts are equal but for the spelling of a letter.
        let spellings: [UInt8]
    }

    /// Every reading copies its face many times, and looks it up in caches.
    private final class Storage: Sendable {
        let settings: Settings
        let hash: Int
        let roleColors: RoleColors

        init(_ settings: Settings) {
            self.settings = settings
            hash = settings.hashValue
            roleColors = settings.theme.roleColors
        }
    }

    private let storage: Storage

    init(
        scale: Scale, ticks: Ticks, bands: [BandSegment], theme: Theme, origin: Double?, readingCount: Int,
        steps: Detents?, numbers: NumberStyle, spellings: [UInt8] = []
    ) {
        storage = Storage(
            Settings(
                scale: scale, ticks: ticks, bands: bands, theme: theme, origin: origin, readingCount: readingCount,
                steps: steps, numbers: numbers, spellings: spellings))
    }

    /// The scale, with both ends settled.
    public var scale: Scale { storage.settings.scale }
    /// Where the caller wants ticks; ``tickMarks(intervals:)`` places them.
    public var ticks: Ticks { storage.settings.ticks }
    /// The bands, in order along the track and not overlapping.
    public var bands: [BandSegment] { storage.settings.bands }
    /// The colours and typeface.
    public var theme: Theme { storage.settings.theme }
    /// The place from which fills start, if the caller gave one.
    public var origin: Double? { storage.settings.origin }
    /// The number of readings: one, and one for each further needle.
    public var readingCount: Int { storage.settings.readingCount }
    /// A knob's positions, if it has any.
    public var steps: Detents? { storage.settings.steps }

    package var numbers: NumberStyle { storage.settings.numbers }
    var roleColors: RoleColors { storage.roleColors }

    /// Whether everything about the two is the same.
    public static func == (left: GaugeFace, right: GaugeFace) -> Bool {
        left.storage === right.storage || left.storage.settings == right.storage.settings
    }

    /// Hashes everything about it.
    public func hash(into hasher: inout Hasher) { hasher.combine(storage.hash) }

    /// The ticks: the caller's own, or round values with at most about `intervals` steps between the ends.
    public func tickMarks(intervals: Int = 10) -> TickMarks {
        tickCandidates(intervals: intervals).first { _ in true } ?? TickMarks(major: [], minor: [])
    }

    package var words: Words { numbers.words }

    /// A face for a further scale or track, with this one's theme and way of writing numbers.
    func derived(
        min: Double?, max: Double?, mapping: ScaleMapping, ticks: Ticks, bands: [Band]
    ) throws(TachoError) -> (face: GaugeFace, warnings: [TachoWarning]) {
        let scale = try Scale(
            min: min, max: max, mapping: mapping, usualMaximum: Gauge.usualMaximum, holding: [], isBinary: false)
        let placed = try PlacedBands(bands, on: scale)
        let warnings = placed.warnings + (try ticks.validate(on: scale))
        let style = NumberStyle(
            symbols: numbers.symbols, prefix: numbers.givenPower == 0 ? numbers.prefix : .none, unit: nil,
            format: .plain, words: words)
        let face = GaugeFace(
            scale: scale, ticks: ticks, bands: placed.segments, theme: theme, origin: nil, readingCount: 1, steps: nil,
            numbers: style)
        return (face, warnings)
    }

    package func tickCandidates(intervals: Int) -> some Sequence<TickMarks> {
        TickChooser(scale: scale, ticks: ticks, numbers: numbers).candidates(intervals: intervals.clamped(2, 50))
    }
}
