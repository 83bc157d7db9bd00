/// A dashboard's alarms in words: those that go on first, and then the gravest.
struct AlarmList: Sendable {
    struct Entry: Sendable {
        /// Nil is silence.
        let level: Alarm?
        let isOngoing: Bool
        let start: Double?
        /// The word for the level, the instrument, its state and reading, when, and for how long. Any may be empty.
        let badge, name: String
        var detail: String
        let time, duration: String
        /// Whether it only picks out one of the episodes that the entry before it sums up.
        var isExample: Bool = false
    }

    /// The most episodes that a full list may have.
    static let limit: Int = 20_000

    private(set) var entries: [Entry] = []
    let words: Words
    /// What is said where there are no entries.
    let verdict: String
    /// Whether it can be said that all was well, which takes data throughout the period.
    let isClear: Bool
    /// How much of the period had data. Nil if there is no period, or the verdict says it.
    let coverage: String?
    /// Whether a tile asks for every episode, and they are past the limit.
    let isTooLong: Bool
    /// An entry for every episode, if a tile asks for that.
    private var complete: [Entry] = []

    /// `dashboard` is resolved.
    init(of dashboard: Dashboard) {
        let wantsAll = dashboard.tiles.contains(where: \.listsAllAlarms)
        var log = AlarmLog(of: dashboard, keepsAll: wantsAll ? Self.limit : 0)
        let writer = AlarmWriter(words: dashboard.vocabulary, period: log.period)
        var summed: [[Entry]] = []
        var single: [(source: AlarmLog.Source, episodes: [AlarmFinder.Episode])] = []
        var outages = Outages()
        var shares: [Double] = []
        // Instruments with no readings at all, which cover none of the period that the others have.
        var emptyCount = 0
        var isCovered = true
        var wavering: String?
        var wasInBand = false
        log.forEachSource { source in
            summed += source.groups.flatMap { writer.entries(for: $0, name: source.name, finder: source.finder) }
            if wantsAll { single.append((source, source.episodes)) }
            outages.add(source)
            if source.excused == .wavering { wavering = wavering ?? source.name }
            if source.excused == .brief { wasInBand = true }
            if source.finder.record == nil, !source.silences.isEmpty { emptyCount += 1 }
            guard source.isNewSeries, let record = source.finder.record else { return }
            shares += [record.signal.value(of: .coverage, in: record.period)].compactMap { $0 }
            isCovered = isCovered && record.signal.covers(record.period)
        }
        let joined = outages.joined
        words = writer.words
        entries = Self.sorted(summed + writer.entries(for: joined, of: outages, sumsUp: true))
        isTooLong = wantsAll && log.room < 0
        if wantsAll, !isTooLong {
            let own = single.flatMap { source, episodes in
                episodes.flatMap { writer.entries(for: .init($0), name: source.name, finder: source.finder) }
            }
            complete = Self.sorted(own + writer.entries(for: joined, of: outages, sumsUp: false), byTime: true)
        }
        isClear = isCovered && wavering == nil
        let share =
            shares.isEmpty ? nil : dashboard.written(coverage: shares.reduce(0, +) / Double(shares.count + emptyCount))
        let allWell: Phrase = shares.isEmpty && log.period == nil ? .allWell : .allWasWell
        let calm =
            wavering.map { writer.words[.wavered, ["name": $0]] } ?? writer.words[wasInBand ? .onlyBriefly : allWell]
        verdict = isCovered ? calm : words[.noAlarmsInPart, ["share": share ?? ""]]
        coverage = entries.isEmpty && !isCovered ? nil : share.map { writer.words[.covered, ["share": $0]] }
    }

    /// The list that `tile` shows.
    func listing(for tile: Tile) -> AlarmList {
        guard tile.listsAllAlarms, !isTooLong else { return self }
        var list = self
        list.entries = complete
        return list
    }

    /// The same without the entries that only pick out an episode.
    var withoutExamples: AlarmList {
        var list = self
        list.entries.removeAll(where: \.isExample)
        return list
    }

    /// One for each entry but the examples, or else the verdict.
    var sentences: [String] { entries.isEmpty ? [verdict] : entries.filter { !$0.isExample }.map(sentence(for:)) }

    /// One for each example, and one for the coverage.
    var furtherSentences: [String] { entries.filter(\.isExample).map(sentence(for:)) + [coverage].compactMap { $0 } }

    func sentence(for entry: Entry) -> String {
        words.sentence(
            about: entry.name, [entry.badge, entry.detail, entry.time, entry.duration].filter { !$0.isEmpty })
    }

    /// Each run of entries stays together. A full list is a record, and so is in the order of time alone.
    private static func sorted(_ runs: [[Entry]], byTime: Bool = false) -> [Entry] {
        let gravestFirst: [Alarm?] = [.critical, .warning, nil]
        func rank(_ entry: Entry) -> (Int, Int, Double) {
            let start = entry.start ?? .infinity
            return byTime
                ? (0, 0, start) : (entry.isOngoing ? 0 : 1, gravestFirst.firstIndex(of: entry.level) ?? 0, start)
        }
        return Array(runs.sorted { rank($0[0]) < rank($1[0]) }.joined())
    }
}
