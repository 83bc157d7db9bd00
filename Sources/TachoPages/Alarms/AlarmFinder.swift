/// Finds when one instrument was in a warning or critical band, out of range or silent.
struct AlarmFinder {
    /// What is the matter with a reading.
    struct Condition: Hashable {
        /// Nil is silence.
        let level: Alarm?
        let state: Reading.State
        var bandName: String?
        /// Whether the trouble lies at the high end of the scale.
        var isHigh: Bool = true

        static let silence: Condition = Condition(level: nil, state: .noData)
    }

    /// An unbroken time in one condition.
    struct Episode {
        let condition: Condition
        /// From its first reading to the first that is otherwise. Silence runs from one reading to the next.
        var period: ClosedRange<Date>?
        /// The lowest and highest reading.
        var values: ClosedRange<Double>?
        var isOngoing: Bool = true
    }

    private let gauge: Gauge
    private let configuration: GaugeConfiguration

    init(_ resolved: ResolvedGauge) {
        gauge = resolved.configuration.gauge
        configuration = resolved.configuration
    }

    private var bands: PlacedBands { configuration.bands }

    /// In the order of time. A silence that has not ended lasts until `end`.
    func episodes(until end: Date?) -> [Episode] {
        guard !gauge.faceOnly else { return [] }
        var episodes = pastEpisodes(until: end)
        let value = configuration.reading.value
        let present = value.map(condition(at:)) ?? .silence
        let isOpen = episodes.last?.isOngoing == true
        if gauge.figure == nil {
            // An old reading is in its history already, and so is the last of an episode that goes on.
            if gauge.history?.valueTime != nil && isOpen { return episodes }
            if isOpen, episodes.last?.condition == present { return episodes }
            if isOpen { episodes[episodes.count - 1].isOngoing = false }
        }
        guard let present, present != .silence || episodes.last?.condition != .silence || !isOpen else {
            return episodes
        }
        return episodes + [Episode(condition: present, values: value.map { $0...$0 })]
    }

    /// `value` as the instrument writes it, never rounded onto the edge of a band.
    func written(_ value: Double) -> String {
        gauge.quantity(value, face: configuration.face, edges: bands.edges).text
    }

    private func pastEpisodes(until end: Date?) -> [Episode] {
        guard let history = gauge.history, let period = history.period else { return [] }
        var episodes: [Episode] = []
        var open: Episode?
        var lastReading = period.lowerBound
        for (time, value) in Self.readings(of: history) {
            let now = value.map { history.sharesScale ? condition(at: $0) : nil } ?? .silence
            let change = value == nil ? lastReading : time
            if var ended = open, ended.condition != now {
                ended.period = ended.period.map { $0.lowerBound...change }
                ended.isOngoing = false
                episodes.append(ended)
                open = nil
            }
            if let now { open = (open ?? Episode(condition: now, period: change...change)).including(value, at: time) }
            if value != nil { lastReading = time }
        }
        let last = max(end ?? period.upperBound, period.upperBound)
        if let unended = open, unended.condition == .silence { return episodes + [unended.including(nil, at: last)] }
        guard history.valueTime != nil, lastReading < last else { return episodes + [open].compactMap { $0 } }
        open?.isOngoing = false
        return episodes + [open, Episode(condition: .silence, period: lastReading...last)].compactMap { $0 }
    }

    /// The history in order, with a gap in each pause, as its sparkline has.
    private static func readings(of history: History) -> [(time: Date, value: Double?)] {
        let samples = history.inOrder.map { point in
            (x: point.time?.timeIntervalSinceReferenceDate ?? 0, value: point.value.flatMap { $0.isFinite ? $0 : nil })
        }
        return (history.mean == nil ? PlacedHistory.markingPauses(in: samples) : samples).map {
            (Date(timeIntervalSinceReferenceDate: $0.x), $0.value)
        }
    }

    /// Nil if all is well.
    private func condition(at reading: Double) -> Condition? {
        let scale = configuration.face.scale
        let value = scale.wrapped(reading)
        let state = scale.state(of: value)
        guard let level = bands.alarm(at: value) ?? (state == .normal ? nil : .warning) else { return nil }
        let band = bands.band(holding: value)
        let risesTowardEnd = scale.minimum < scale.maximum
        let isHigh = state == .normal ? band.map(worsensTowardEnd) == risesTowardEnd : state == .overRange
        return Condition(level: level, state: state, bandName: band?.band.name, isHigh: isHigh)
    }

    /// A warning worsens toward the one critical band that it leads on to. Any other band does toward its nearer end.
    private func worsensTowardEnd(_ band: PlacedBands.Placed) -> Bool {
        let isNearerEnd = band.start + band.end >= 1
        guard Alarm(role: band.band.color.role) == .warning else { return isNearerEnd }
        let segments = configuration.face.bands
        let after = segments.lazy.filter { $0.end > band.end }.map { (near: $0.start, far: $0.end, color: $0.color) }
        let before = segments.reversed().lazy.filter { $0.start < band.start }.map {
            (near: -$0.end, far: -$0.start, color: $0.color)
        }
        let leadsOn = Self.reachesCritical(from: band.end, through: after)
        return leadsOn == Self.reachesCritical(from: -band.start, through: before) ? isNearerEnd : leadsOn
    }

    /// Whether nothing but warnings lie between `edge` and a critical segment. Places grow along the way.
    private static func reachesCritical(
        from edge: Double, through segments: some Sequence<(near: Double, far: Double, color: Color)>
    ) -> Bool {
        var reached = edge
        for segment in segments {
            guard segment.near <= reached, let level = Alarm(role: segment.color.role) else { return false }
            if level == .critical { return true }
            reached = segment.far
        }
        return false
    }
}

extension AlarmFinder.Episode {
    fileprivate func including(_ value: Double?, at time: Date) -> Self {
        var longer = self
        longer.period = period.map { $0.lowerBound...max(time, $0.upperBound) }
        if let value {
            longer.values = min(values?.lowerBound ?? value, value)...max(values?.upperBound ?? value, value)
        }
        return longer
    }
}
