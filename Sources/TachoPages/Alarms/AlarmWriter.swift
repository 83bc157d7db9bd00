/// Puts episodes into the words of a list of alarms.
struct AlarmWriter {
    typealias Entry = AlarmList.Entry
    typealias Group = AlarmLog.Group

    /// Of sensors that fell silent together, this many are named.
    private static let mostNames: Int = 4

    let words: Words
    /// That of the whole dashboard.
    let period: ClosedRange<Date>?

    /// Runs of entries: one for each of a few episodes, or one that sums up many and then gives the longest and the worst.
    func entries(for group: Group, name: String, finder: AlarmFinder) -> [[Entry]] {
        guard group.count > Group.mostLines else {
            return group.episodes.map { [entry(for: Group($0), name: name, finder: finder)] }
        }
        var examples: [(Phrase, AlarmFinder.Episode)] = []
        // Where all are alike, none stands out.
        let isLongest = group.longest.seconds * Double(group.count) > group.seconds + AlarmFinder.resolution
        let isWorst = group.whole.values.map { $0.lowerBound < $0.upperBound } == true
        if isLongest, isWorst, group.longest == group.worst {
            examples = [(.longestAndWorst, group.longest)]
        } else {
            examples = (isLongest ? [(.longest, group.longest)] : []) + (isWorst ? [(.worst, group.worst)] : [])
        }
        let picked = examples.map { phrase, episode in
            var example = entry(for: Group(episode), name: name, finder: finder)
            example.detail = words[phrase, ["detail": example.detail]]
            example.isExample = true
            return example
        }
        return [[entry(for: group, name: name, finder: finder)] + picked]
    }

    /// The same for silences. If it `sumsUp`, the past ones of each set of sensors are one group.
    func entries(for joined: [Outages.Outage], of outages: Outages, sumsUp: Bool) -> [[Entry]] {
        var groups: [(sensors: [Int], group: Group)] = []
        var places: [[Int]: Int] = [:]
        for outage in joined {
            let isPast = sumsUp && !outage.episode.isOngoing
            if isPast, let place = places[outage.sensors] {
                groups[place].group.add(outage.episode)
            } else {
                if isPast { places[outage.sensors] = groups.count }
                groups.append((outage.sensors, Group(outage.episode)))
            }
        }
        return groups.flatMap { sensors, group in
            var names = sensors.prefix(Self.mostNames).map { outages.sensors[$0].name }.joined(
                separator: words[.listSeparator])
            if sensors.count > Self.mostNames { names += " " + words.more(sensors.count - Self.mostNames) }
            return entries(for: group, name: names, finder: outages.sensors[sensors[0]].finder)
        }
    }

    private func entry(for group: Group, name: String, finder: AlarmFinder) -> Entry {
        let whole = group.whole
        let badge: Phrase =
            switch whole.condition.level {
            case .critical: .critical
            case .warning: .warning
            case nil: .silent
            }
        return Entry(
            level: whole.condition.level, isOngoing: whole.isOngoing, start: whole.period?.lowerBound,
            badge: words[badge], name: name, detail: detail(of: whole, finder: finder),
            time: time(of: group, finder: finder), duration: duration(of: group, finder: finder))
    }

    private func detail(of episode: AlarmFinder.Episode, finder: AlarmFinder) -> String {
        guard let values = episode.values, let peak = episode.peak else { return words[.noData] }
        let worst = finder.written(peak)
        let reach: Phrase = episode.condition.isHigh ? .upTo : .downTo
        let reading = values.lowerBound == values.upperBound ? worst : words[reach, ["value": worst]]
        let scale = finder.gauge.configuration.face.scale
        return [words.name(of: scale.state(of: scale.wrapped(peak))), episode.condition.bandName].compactMap { $0 }
            .filter { !$0.isEmpty }.reduce(reading) { words[.alarmState, ["state": $1, "value": $0]] }
    }

    private func time(of group: Group, finder: AlarmFinder) -> String {
        guard let span = group.whole.period, let signal = finder.record?.signal else {
            return finder.gauge.source.figureName(in: words) ?? ""
        }
        var ends = (
            from: DateWriter.stopwatch(span.lowerBound, signal.timing),
            to: DateWriter.stopwatch(span.upperBound, signal.timing)
        )
        if signal.timing == .dates {
            let dates = Date(timeIntervalSince1970: span.lowerBound)...Date(timeIntervalSince1970: span.upperBound)
            ends = DateWriter(language: words.language, zone: signal.zone).ends(of: dates, within: period ?? dates)
        }
        if group.whole.isOngoing { return words[.since, ["time": ends.from]] }
        guard span.lowerBound != span.upperBound else { return ends.from }
        return words[
            group.count == 1 ? .between : .repeatedly, ["count": String(group.count), "from": ends.from, "to": ends.to]]
    }

    private func duration(of group: Group, finder: AlarmFinder) -> String {
        guard group.seconds > 0 else { return "" }
        let text = finder.gauge.duration(group.seconds, in: words)
        return group.count == 1 ? text : words[.inTotal, ["duration": text]]
    }
}
