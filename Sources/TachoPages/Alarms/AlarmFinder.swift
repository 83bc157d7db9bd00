/// Finds when one instrument was in a warning or critical band, out of range or silent, from every one of its readings.
struct AlarmFinder {
    typealias Condition = BandZones.Condition

    /// An unbroken time in one condition, as far as it lies in the period.
    struct Episode: Hashable {
        let condition: Condition
        /// From its first reading to the next one in another condition. Silence runs from one reading to the next. Nil for the
        /// instrument's value, where that is none of the readings.
        var period: ClosedRange<Double>?
        /// The lowest and highest reading.
        var values: ClosedRange<Double>?
        var isOngoing: Bool = true

        /// In whole milliseconds, since a period that holds its last instant ends a hair after it.
        var seconds: Double { period.map { (($0.upperBound - $0.lowerBound) * 1000).rounded() / 1000 } ?? 0 }
        var peak: Double? { condition.isHigh ? values?.upperBound : values?.lowerBound }
    }

    /// A time in alarm bands that `for` keeps from being an episode. The later case is the graver.
    enum Excused: Comparable {
        /// It was shorter than its band allows.
        case brief
        /// It was longer, but went from one band to another, and was brief in each.
        case wavering
    }

    /// Lengths of time are told apart down to a millisecond.
    static let resolution: Double = 0.001
    /// How far before the period an episode is followed back, for its hysteresis and its least duration.
    private static let longestLead: Double = CalendarPeriod.year.usualLength

    let gauge: ResolvedGauge
    /// Nil if the instrument has no readings with times.
    let record: SeriesRecord?

    /// `period` is that of the whole dashboard.
    init(_ gauge: ResolvedGauge, period: ClosedRange<Date>?) {
        self.gauge = gauge
        let found = gauge.source.faceOnly ? nil : gauge.source.history?.record(within: period)
        record = found?.signal.timing == .order ? nil : found
    }

    /// Goes through its episodes in bands and out of range, in the order of time, and returns its silences.
    func forEachEpisode(excuse: (Excused) -> Void, _ body: (Episode) -> Void) -> [Episode] {
        guard !gauge.source.faceOnly else { return [] }
        let zones = BandZones(gauge)
        if let record, let figures = gauge.configuration.gauge.history?.figures, figures.areJudged {
            forEachEpisode(among: figures, in: record, zones: zones, body)
            return []
        }
        var silences: [Episode] = []
        var newest: Double?
        if let record {
            silences = record.gaps.map { episode(.silence, over: $0.lowerBound...$0.upperBound, in: record) }
            if record.sharesScale {
                forEachPastEpisode(
                    in: record, zones: zones, endsInSilence: silences.last?.isOngoing == true, excuse: excuse, body)
                newest = record.signal.value(of: .last, in: record.period).map(gauge.source.convert)
            }
        }
        // A Sunday has no office hours, and so lacks no reading.
        if let record, record.signal.spans(in: record.period)?.isEmpty == true { return [] }
        guard let value = gauge.configuration.gauge.value, !value.isNaN else {
            // Where a silence explains the missing value, it is not listed a second time.
            let isExplained =
                silences.last?.isOngoing == true || (record != nil && gauge.source.figure != nil && !silences.isEmpty)
            return isExplained ? silences : silences + [Episode(condition: .silence)]
        }
        // The newest reading has been judged with the others, but a figure or a value of its own has not.
        if gauge.source.figure != nil || value != newest, gauge.source.history?.words.isEmpty != false || newest != nil,
            let shown = gauge.value, let present = zones.condition(at: shown, under: gauge.configuration.bands)
        {
            body(Episode(condition: present, values: shown...shown))
        }
        return silences
    }

    /// Each day or the like whose figure is in a band is an episode of its own.
    private func forEachEpisode(
        among figures: History.Figures, in record: SeriesRecord, zones: BandZones, _ body: (Episode) -> Void
    ) {
        let bands = gauge.configuration.bands
        for period in figures.periods {
            guard let value = period.value, bands.band(holding: value) != nil,
                let condition = zones.condition(at: value, under: bands)
            else { continue }
            let span = figures.per.period(holding: period.start.timeIntervalSince1970, in: record.signal.zone)
            var episode = episode(condition, over: span.lowerBound...span.upperBound, in: record)
            episode.values = value...value
            episode.isOngoing = false
            body(episode)
        }
    }

    private func forEachPastEpisode(
        in record: SeriesRecord, zones: BandZones, endsInSilence: Bool, excuse: (Excused) -> Void,
        _ body: (Episode) -> Void
    ) {
        let source = gauge.source
        let period = record.period
        let remembers = source.bands.contains { $0.hysteresis != nil || $0.minimumDuration != nil }
        let reach = remembers ? Self.longestLead : 0
        let partition = zones.partition(period.lowerBound - reach..<period.upperBound + reach, of: record.signal)
        // Episodes that follow one another, and are each too short to count.
        var run: ClosedRange<Double>?
        record.signal.course.forEachEpisode(in: partition, peaksIn: period, zone: zones.zone) { found in
            let zone = zones.zones[found.zone]
            guard found.lowest <= found.highest else { return }
            guard found.end - found.start >= zone.leastSeconds - Self.resolution / 2 else {
                let start = run?.upperBound == found.start ? run?.lowerBound ?? found.start : found.start
                run = start...found.end
                return excuse(found.end - start >= zone.leastSeconds ? .wavering : .brief)
            }
            var episode = episode(zone.condition, over: found.start...found.end, in: record)
            let ends = (source.convert(found.lowest), source.convert(found.highest))
            episode.values = min(ends.0, ends.1)...max(ends.0, ends.1)
            episode.isOngoing = !endsInSilence && (found.holdsLast || found.end >= period.upperBound)
            body(episode)
        }
    }

    private func episode(_ condition: Condition, over span: ClosedRange<Double>, in record: SeriesRecord) -> Episode {
        // An edge that leaves out or takes in one instant lies a hair after it.
        func edge(_ time: Double) -> Double { time.nextDown == time.nextDown.rounded() ? time.nextDown : time }
        let period = record.period
        let inside = span.clamped(to: edge(period.lowerBound)...edge(period.upperBound))
        return Episode(condition: condition, period: inside, isOngoing: span.upperBound >= period.upperBound)
    }

    /// `value` as the instrument writes it, never rounded onto the edge of a band.
    func written(_ value: Double) -> String {
        let configuration = gauge.configuration
        return configuration.gauge.quantity(value, face: configuration.face, edges: configuration.edges(near: value))
            .text
    }
}

extension History {
    /// The readings of its log, or else its own points, which are then judged over `period`.
    fileprivate func record(within period: ClosedRange<Date>?) -> SeriesRecord? {
        if let record { return record }
        guard let own = self.period else { return nil }
        let start = min(own.lowerBound, period?.lowerBound ?? own.lowerBound).timeIntervalSince1970
        let end = max(own.upperBound, period?.upperBound ?? own.upperBound).timeIntervalSince1970
        var signal = Signal(Timeline(samples), timing: .dates)
        signal.zone = timeZone
        return SeriesRecord(
            name: nil, signal: signal, period: start..<end.nextUp, staleAfter: nil, sharesScale: sharesScale)
    }
}
