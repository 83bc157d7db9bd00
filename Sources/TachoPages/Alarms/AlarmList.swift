/// A dashboard's alarms in words: those that go on first, and then the gravest.
struct AlarmList: Sendable {
    struct Entry: Sendable {
        /// Nil is silence.
        let level: Alarm?
        let isOngoing: Bool
        let start: Date?
        /// The word for the level, the instrument, its state and reading, when, and for how long. Any may be empty.
        let badge, name, detail, time, duration: String
    }

    /// Where an instrument was in one condition more often than this, one line sums it up.
    private static let mostEpisodes: Int = 5

    private(set) var entries: [Entry] = []
    let words: Words
    /// What is said where there are no entries.
    let allWell: String

    /// `dashboard` is resolved.
    init(of dashboard: Dashboard) {
        var fields = dashboard.fields
        fields.takePeriod(from: dashboard.tiles)
        words = dashboard.vocabulary
        allWell = words[fields.period == nil ? .allWell : .allWasWell]

        let names = Dictionary(dashboard.tiles.compactMap { $0.resolved.map { ($0.title, 1) } }, uniquingKeysWith: +)
        var section: String?
        for tile in dashboard.readingOrder.lazy.map({ dashboard.tiles[$0] }) {
            section = tile.heading ?? section
            guard let gauge = tile.resolved else { continue }
            var name = gauge.title ?? words[gauge.source.isKnob ? .knob : .gauge]
            if let section, names[gauge.title] != 1 { name = words[.inSection, ["name": name, "section": section]] }
            entries += Writer(gauge: gauge, name: name, words: words, period: fields.period).entries
        }
        let gravestFirst: [Alarm?] = [.critical, .warning, nil]
        func rank(_ entry: Entry) -> (Int, Int, Date) {
            (entry.isOngoing ? 0 : 1, gravestFirst.firstIndex(of: entry.level) ?? 0, entry.start ?? .distantFuture)
        }
        entries.sort { rank($0) < rank($1) }
    }

    /// One for each entry, or one that all is well.
    var sentences: [String] { entries.isEmpty ? [allWell] : entries.map(sentence(for:)) }

    func sentence(for entry: Entry) -> String {
        let clauses = [entry.badge, entry.detail, entry.time, entry.duration].filter { !$0.isEmpty }
        return words[.sentence, ["name": entry.name, "clauses": clauses.joined(separator: words[.clauseSeparator])]]
            .withoutControls
    }

    /// Puts the episodes of one instrument into words.
    private struct Writer {
        typealias Episode = AlarmFinder.Episode

        let gauge: ResolvedGauge
        let name: String
        let words: Words
        /// That of the whole dashboard.
        let period: ClosedRange<Date>?

        var entries: [Entry] {
            let finder = AlarmFinder(gauge)
            let episodes = finder.episodes(until: period?.upperBound)
            let past = Dictionary(grouping: episodes.filter { !$0.isOngoing }, by: \.condition)
            return episodes.compactMap { episode in
                let alike = episode.isOngoing ? [] : past[episode.condition] ?? []
                guard alike.count > AlarmList.mostEpisodes else { return entry(for: [episode], finder: finder) }
                return alike[0].period == episode.period ? entry(for: alike, finder: finder) : nil
            }
        }

        /// `episodes` share their condition.
        private func entry(for episodes: [Episode], finder: AlarmFinder) -> Entry {
            let level = episodes[0].condition.level
            let badge: Phrase =
                switch level {
                case .critical: .critical
                case .warning: .warning
                case nil: .silent
                }
            return Entry(
                level: level, isOngoing: episodes[0].isOngoing, start: episodes[0].period?.lowerBound,
                badge: words[badge], name: name,
                detail: detail(of: episodes, finder: finder), time: time(of: episodes), duration: duration(of: episodes)
            )
        }

        private func detail(of episodes: [Episode], finder: AlarmFinder) -> String {
            let condition = episodes[0].condition
            let values = episodes.compactMap(\.values)
            guard let lowest = values.map(\.lowerBound).min(), let highest = values.map(\.upperBound).max() else {
                return words[.noData]
            }
            let worst = finder.written(condition.isHigh ? highest : lowest)
            let reach: Phrase = condition.isHigh ? .upTo : .downTo
            let reading = lowest == highest ? worst : words[reach, ["value": worst]]
            return [words.name(of: condition.state), condition.bandName].compactMap { $0 }.filter { !$0.isEmpty }
                .reduce(reading) { words[.alarmState, ["state": $1, "value": $0]] }
        }

        private func time(of episodes: [Episode]) -> String {
            guard let start = episodes[0].period?.lowerBound, let end = episodes.last?.period?.upperBound, let period
            else { return gauge.source.figure.map(words.name(ofFigure:)) ?? "" }
            let dates = DateWriter(language: words.language, zone: gauge.source.history?.timeZone ?? .gmt)
            let (from, to) = dates.ends(of: start...end, within: period)
            if episodes[0].isOngoing { return words[.since, ["time": from]] }
            let slots: KeyValuePairs = ["count": String(episodes.count), "from": from, "to": to]
            guard start != end else { return from }
            return words[episodes.count == 1 ? .between : .repeatedly, slots]
        }

        private func duration(of episodes: [Episode]) -> String {
            let seconds = episodes.compactMap(\.period).reduce(0) {
                $0 + $1.upperBound.timeIntervalSince($1.lowerBound)
            }
            guard seconds > 0 else { return "" }
            var text = DurationWriter(symbols: gauge.configuration.face.numbers.symbols, words: words).write(seconds)
            if gauge.source.history?.isThinned == true { text = words[.about, ["duration": text]] }
            return episodes.count == 1 ? text : words[.inTotal, ["duration": text]]
        }
    }
}
