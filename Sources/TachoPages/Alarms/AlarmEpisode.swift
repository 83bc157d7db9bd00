/// One time that a series was in a warning or critical band, out of range or silent.
///
/// A `Job`, a `Document` and a ``Dashboard`` each list theirs:
///
/// ```swift
/// var boiler = Gauge(value: 104, max: 120, label: "Boiler")
/// boiler.bands = [Band(from: 90, color: .critical, name: "too hot")]
/// let isGrave = try Dashboard { boiler }.alarmEpisodes().contains { $0.level >= .critical }
/// ```
public struct AlarmEpisode: Hashable, Sendable {
    /// How grave it is. Silence is the least grave.
    public struct Level: Hashable, Comparable, Sendable {
        /// `silent`, `warning` or `critical`.
        public let name: String
        private let rank: Int

        /// There was no data.
        public static let silent: Level = Level(name: "silent", rank: 0)
        /// It was in a warning band, or out of range.
        public static let warning: Level = Level(name: "warning", rank: 1)
        /// It was in a critical band.
        public static let critical: Level = Level(name: "critical", rank: 2)

        package static let all: [Level] = [silent, warning, critical]

        /// Whether `left` is less grave.
        public static func < (left: Level, right: Level) -> Bool { left.rank < right.rank }
    }

    /// The name of the series, or else the instrument's label.
    public let series: String
    /// How grave it is.
    public let level: Level
    /// The name of the band, if it has one.
    public let name: String?
    /// The worst reading; nil for a silence.
    public let peak: Double?
    /// How long it lasted within the report's period; nil for a value that has no time.
    public let seconds: TimeInterval?
    /// Its ends, on the clock of its log.
    package let period: ClosedRange<Double>?
    package let timing: Signal.Timing
    package let zone: TimeZone

    /// When it began, or the period did; nil if it has no date.
    public var from: Date? { date(period?.lowerBound) }
    /// When it ended, or the period did; nil if it has no date.
    public var to: Date? { date(period?.upperBound) }

    private func date(_ time: Double?) -> Date? { timing == .dates ? time.map(Date.init(timeIntervalSince1970:)) : nil }
}

extension Dashboard {
    /// Every alarm of its instruments in the order of time, with those of a series that several tiles show once.
    public func alarmEpisodes() throws(TachoError) -> [AlarmEpisode] { try alarms().episodes }

    /// The same, with the names of the instruments that went between alarm bands for longer than either allows.
    package func alarms() throws(TachoError) -> (episodes: [AlarmEpisode], wavering: [String]) {
        var episodes: [AlarmEpisode] = []
        var wavering: [String] = []
        var log = AlarmLog(of: try resolvingTiles(), keepsAll: .max)
        log.forEachSource { source in
            let name = source.finder.record?.name ?? source.name
            if source.excused == .wavering, !wavering.contains(name) { wavering.append(name) }
            episodes += (source.episodes + source.silences).map { episode in
                let level = episode.condition.level.map { $0 == .critical ? AlarmEpisode.Level.critical : .warning }
                return AlarmEpisode(
                    series: name, level: level ?? .silent,
                    name: episode.condition.bandName, peak: episode.peak,
                    seconds: episode.period == nil ? nil : episode.seconds, period: episode.period,
                    timing: source.finder.record?.signal.timing ?? .order,
                    zone: source.finder.record?.signal.zone ?? .gmt)
            }
        }
        episodes.sort { $0.period?.lowerBound ?? .infinity < $1.period?.lowerBound ?? .infinity }
        return (episodes, wavering)
    }
}
