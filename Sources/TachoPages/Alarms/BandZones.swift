/// Says quickly which alarm a reading raises, for each set of an instrument's bands that is ever in force.
final class BandZones {
    /// What is the matter with a reading.
    struct Condition: Hashable {
        /// Nil is silence.
        let level: Alarm?
        /// Normal also for a reading that is off the scale, but within its band.
        let state: Reading.State
        var bandName: String?
        /// Whether the trouble lies at the high end of the scale.
        var isHigh: Bool = true

        static let silence: Condition = Condition(level: nil, state: .noData)
    }

    /// A condition, with what its band says of episodes.
    struct Zone: Hashable {
        let condition: Condition
        /// An episode goes on while readings stay strictly within this.
        var hold: ClosedRange<Double>?
        var leastSeconds: Double = 0
        var schedule: Schedule?
    }

    /// The bands that are in force together, and the values at which the zone may change.
    private final class Regime {
        let bands: PlacedBands
        let schedules: Set<Schedule>
        let edges: [Double]
        /// For the values below each edge and for the edge itself in turn, the zone; found when a reading first needs it.
        var zones: [Int??]
        lazy var segments: [BandSegment] = bands.segments

        init(_ all: PlacedBands, schedules: Set<Schedule>, scale: Scale) {
            bands = all.inForce(schedules.contains)
            self.schedules = schedules
            edges = Set(bands.edges + [scale.minimum, scale.maximum]).filter(\.isFinite).sorted()
            zones = Array(repeating: nil, count: 2 * edges.count + 1)
        }
    }

    private(set) var zones: [Zone] = []
    private var numbers: [Zone: Int] = [:]
    private var regimes: [Regime] = []
    private let bands: PlacedBands
    private let scale: Scale
    private let isCyclic: Bool
    private let times, plus: Double

    init(_ gauge: ResolvedGauge) {
        bands = gauge.configuration.allBands
        scale = gauge.configuration.face.scale
        isCyclic = scale.isCyclic
        times = gauge.source.times
        plus = gauge.source.plus
    }

    /// The times of `span` that count, with a part for each regime.
    func partition(_ span: Range<Double>, of signal: Signal) -> Partition {
        let schedules = signal.timing == .dates ? bands.schedules : []
        let changes = schedules.flatMap { schedule in
            schedule.spans(in: span, zone: signal.zone).flatMap {
                [($0.lowerBound, schedule), ($0.upperBound, schedule)]
            }
        }
        var inForce = Set(signal.timing == .dates ? [] : bands.schedules)
        var known: [Set<Schedule>: Int] = [:]
        var pieces: [(span: Range<Double>, part: Int)] = []
        func addPiece(until end: Double) {
            guard case let start = pieces.last?.span.upperBound ?? span.lowerBound, start < end else { return }
            if known[inForce] == nil {
                known[inForce] = regimes.count
                regimes.append(Regime(bands, schedules: inForce, scale: scale))
            }
            pieces.append((start..<end, known[inForce] ?? 0))
        }
        for (time, schedule) in changes.sorted(by: { $0.0 < $1.0 }) {
            addPiece(until: time)
            inForce.formSymmetricDifference([schedule])
        }
        addPiece(until: span.upperBound)
        return Partition(pieces, partCount: regimes.count, within: signal.spans(in: span))
    }

    /// The zone of a `reading` that has yet to be converted; nil if all is well.
    ///
    /// By its band's hysteresis, the zone that is `open` wins over any less grave.
    func zone(of reading: Double, regime index: Int, open: Int?) -> Int? {
        let regime = regimes[index]
        var value = reading * times + plus
        if isCyclic { value = scale.wrapped(value) }
        // Converting leaves noise, which must not move a reading off an edge.
        let noise = times == 1 && plus == 0 ? 0 : max(abs(value), abs(plus)) * 1e-14
        let edge = regime.edges.partition { $0 >= value - noise }
        let isOnEdge = edge < regime.edges.count && regime.edges[edge] <= value + noise
        let slot = 2 * edge + (isOnEdge ? 1 : 0)
        if regime.zones[slot] == nil {
            regime.zones[slot] = .some(zone(at: isOnEdge ? regime.edges[edge] : value, in: regime).map(number(of:)))
        }
        let own = regime.zones[slot] ?? nil
        guard let open, open != own, let hold = zones[open].hold, hold.lowerBound + noise < value,
            value < hold.upperBound - noise, zones[open].schedule.map(regime.schedules.contains) != false
        else { return own }
        guard let level = own.flatMap({ zones[$0].condition.level }) else { return open }
        return level < zones[open].condition.level ?? level ? open : own
    }

    /// That of a value that is converted already, under the bands that are `inForce`.
    func condition(at value: Double, under inForce: PlacedBands) -> Condition? {
        zone(at: scale.wrapped(value), in: Regime(inForce, schedules: Set(inForce.schedules), scale: scale))?.condition
    }

    private func number(of zone: Zone) -> Int {
        if let known = numbers[zone] { return known }
        numbers[zone] = zones.count
        zones.append(zone)
        return zones.count - 1
    }

    private func zone(at value: Double, in regime: Regime) -> Zone? {
        var state = scale.state(of: value)
        guard let level = regime.bands.alarm(at: value) ?? (state == .normal ? nil : .warning) else { return nil }
        let placed = regime.bands.band(holding: value)
        let risesTowardEnd = scale.minimum < scale.maximum
        var isHigh = state == .overRange
        if let placed, state == .normal || (Alarm(role: placed.band.color.role) != nil && bands.reaches(value, placed))
        {
            state = .normal
            isHigh = worsensTowardEnd(placed, among: regime.segments) == risesTowardEnd
        }
        var zone = Zone(condition: Condition(level: level, state: state, bandName: placed?.band.name, isHigh: isHigh))
        guard let placed else { return zone }
        zone.leastSeconds = placed.band.minimumDuration ?? 0
        zone.schedule = placed.band.schedule
        if let margin = placed.band.hysteresis, margin > 0 {
            let ends = [min(placed.from, placed.to) - margin, max(placed.from, placed.to) + margin]
            zone.hold = ends[0].rounded(digits: 14)...ends[1].rounded(digits: 14)
        }
        return zone
    }

    /// A warning worsens toward the one critical band that it leads on to. Any other band does toward its nearer end.
    private func worsensTowardEnd(_ band: PlacedBands.Placed, among segments: [BandSegment]) -> Bool {
        let isNearerEnd = band.start + band.end >= 1
        guard Alarm(role: band.band.color.role) == .warning else { return isNearerEnd }
        let leadsOn = reach(from: segments.partition { $0.end > band.end }, edge: band.end, by: 1, through: segments)
        let leadsBack = reach(
            from: segments.partition { $0.start >= band.start } - 1, edge: band.start, by: -1, through: segments)
        return leadsOn == leadsBack ? isNearerEnd : leadsOn
    }

    /// Whether nothing but warnings lie between `edge` and a critical segment, going through them `by` 1 or -1.
    private func reach(from first: Int, edge: Double, by step: Int, through segments: [BandSegment]) -> Bool {
        // Nobody grades a warning in more steps than this.
        let mostWarnings = 32
        var reached = edge
        for index in stride(from: first, to: first + step * mostWarnings, by: step) {
            guard segments.indices.contains(index), case let segment = segments[index],
                step > 0 ? segment.start <= reached : segment.end >= reached,
                let level = Alarm(role: segment.color.role)
            else { return false }
            if level == .critical { return true }
            reached = step > 0 ? segment.end : segment.start
        }
        return false
    }
}
