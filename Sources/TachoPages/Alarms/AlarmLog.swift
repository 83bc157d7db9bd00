/// Goes through the instruments of a dashboard, and gives the episodes of each that no earlier tile has given.
struct AlarmLog {
    typealias Episode = AlarmFinder.Episode

    /// The past episodes of one condition, in bounded memory.
    struct Group: Hashable {
        /// Where an instrument was in one condition more often than this, one line sums it up.
        static let mostLines: Int = 5

        private(set) var count: Int = 0
        private(set) var seconds: Double = 0
        /// From the first to the last, with the lowest and highest of all.
        private(set) var whole: Episode
        private(set) var longest, worst: Episode
        /// The first few.
        private(set) var episodes: [Episode] = []

        init(_ first: Episode) {
            whole = first
            longest = first
            worst = first
            add(first)
        }

        mutating func add(_ episode: Episode) {
            count += 1
            seconds += episode.seconds
            if count <= Self.mostLines { episodes.append(episode) }
            if episode.seconds > longest.seconds { longest = episode }
            if let peak = episode.peak, let known = worst.peak, episode.condition.isHigh ? peak > known : peak < known {
                worst = episode
            }
            if let own = whole.period, let new = episode.period { whole.period = own.joining(new) }
            if let own = whole.values, let new = episode.values { whole.values = own.joining(new) }
        }
    }

    /// What one instrument has to report.
    struct Source {
        let finder: AlarmFinder
        /// What the list calls it.
        let name: String
        /// Its episodes in bands and out of range: a group for each that goes on, and one for the others of each condition.
        var groups: [Group] = []
        /// The same one by one, as far as they are kept.
        var episodes: [Episode] = []
        var silences: [Episode] = []
        /// Whether no earlier tile showed the same times of its series.
        var isNewSeries: Bool = true
        /// The gravest of its times in alarm bands that are no episodes.
        var excused: AlarmFinder.Excused?
    }

    private struct Known<Value: Hashable>: Hashable {
        let series: String
        let value: Value
    }

    /// That of the whole dashboard.
    let period: ClosedRange<Date>?
    /// How many more episodes may be kept one by one.
    private(set) var room: Int
    private let dashboard: Dashboard

    /// `dashboard` is resolved.
    init(of dashboard: Dashboard, keepsAll limit: Int) {
        var fields = dashboard.fields
        fields.takePeriod(from: dashboard.tiles)
        self.dashboard = dashboard
        period = fields.period
        room = limit
    }

    mutating func forEachSource(_ body: (Source) -> Void) {
        let words = dashboard.vocabulary
        let gauges = dashboard.tiles.flatMap(\.instruments)
        // A series that several charts and tables show needs no section to tell it from itself.
        let summed = Set(
            dashboard.tiles.filter { $0.resolved == nil }.flatMap(\.instruments).map {
                [$0.title, $0.source.history?.record?.name]
            })
        let names = dashboard.tiles.compactMap(\.resolved).map(\.title) + summed.map { $0[0] }
        let titles = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
        let showings = Dictionary(gauges.map { ($0.source.history?.record?.name, 1) }, uniquingKeysWith: +)
        var groups: Set<Known<Group>> = []
        var episodes: Set<Known<Episode>> = []
        var times: Set<Known<Schedule?>> = []
        var section: String?
        for tile in dashboard.readingOrder.map({ dashboard.tiles[$0] }) {
            section = tile.heading ?? section
            for gauge in tile.instruments {
                var name = gauge.title ?? words[gauge.source.isKnob ? .knob : .gauge]
                if let section, titles[gauge.title] != 1 {
                    name = words[.inSection, ["name": name, "section": section]]
                }
                var source = gather(AlarmFinder(gauge, period: period), name: name)
                if let record = source.finder.record, let series = record.name, showings[series] != 1 {
                    func isNew(_ episode: Episode) -> Bool {
                        episodes.insert(Known(series: series, value: episode)).inserted
                    }
                    source.groups = source.groups.filter { groups.insert(Known(series: series, value: $0)).inserted }
                    source.episodes = source.episodes.filter(isNew)
                    source.silences = source.silences.filter(isNew)
                    source.isNewSeries = times.insert(Known(series: series, value: record.signal.schedule)).inserted
                }
                body(source)
            }
        }
    }

    private mutating func gather(_ finder: AlarmFinder, name: String) -> Source {
        var source = Source(finder: finder, name: name)
        var places: [AlarmFinder.Condition: Int] = [:]
        var excused: AlarmFinder.Excused?
        func excuse(_ time: AlarmFinder.Excused) { excused = max(time, excused ?? time) }
        let silences = finder.forEachEpisode(excuse: excuse) { episode in
            if room > 0 { source.episodes.append(episode) }
            room -= 1
            if !episode.isOngoing, let place = places[episode.condition] { return source.groups[place].add(episode) }
            if !episode.isOngoing { places[episode.condition] = source.groups.count }
            source.groups.append(Group(episode))
        }
        source.excused = excused
        source.silences = silences
        room -= silences.count
        return source
    }
}

extension ClosedRange<Double> {
    func joining(_ other: Self) -> Self {
        Swift.min(lowerBound, other.lowerBound)...Swift.max(upperBound, other.upperBound)
    }
}
