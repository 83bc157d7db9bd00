/// Gathers the silences of a dashboard's instruments, and joins those of sensors that fell silent together.
struct Outages {
    /// One silence of one or more sensors.
    struct Outage {
        /// By their places among the sensors, in order.
        var sensors: [Int]
        var episode: AlarmFinder.Episode
    }

    /// How many earlier outages a silence is compared with.
    private static let reach: Int = 64
    /// How far apart the ends of two silences may always be: a share of their length, up to so many seconds.
    private static let slack: (share: Double, most: Double) = (0.05, 60)

    private(set) var sensors: [(name: String, finder: AlarmFinder)] = []
    private var silences: [Outage] = []

    mutating func add(_ source: AlarmLog.Source) {
        guard !source.silences.isEmpty else { return }
        silences += source.silences.map { Outage(sensors: [sensors.count], episode: $0) }
        sensors.append((source.name, source.finder))
    }

    /// Two silences are one if both their ends are within a step of each other, since sensors are read one after another.
    var joined: [Outage] {
        var outages: [Outage] = []
        func start(_ outage: Outage) -> Double { outage.episode.period?.lowerBound ?? .infinity }
        for silence in silences.sorted(by: { start($0) < start($1) }) {
            let index = outages.indices.suffix(Self.reach).last { areTogether(outages[$0], silence) }
            guard let index, let own = outages[index].episode.period, let new = silence.episode.period else {
                outages.append(silence)
                continue
            }
            outages[index].sensors += silence.sensors
            // All of them were silent for the time that they have in common.
            outages[index].episode.period = new.clamped(to: own)
        }
        return outages.map { Outage(sensors: $0.sensors.sorted(), episode: $0.episode) }
    }

    private func areTogether(_ outage: Outage, _ silence: Outage) -> Bool {
        guard let one = outage.episode.period, let other = silence.episode.period, one.overlaps(other),
            outage.episode.isOngoing == silence.episode.isOngoing, outage.sensors.last != silence.sensors[0]
        else { return false }
        let steps = [outage, silence].map { sensors[$0.sensors[0]].finder.record?.signal.course.rhythm }
            .map { $0?.isSteady == true ? $0?.step ?? 0 : 0 }
        // Sensors that are not read at a steady rate are still dropped by their hub within moments of each other.
        let slack = max(steps[0], steps[1], min((one.upperBound - one.lowerBound) * Self.slack.share, Self.slack.most))
        return abs(one.lowerBound - other.lowerBound) <= slack && abs(one.upperBound - other.upperBound) <= slack
    }
}
