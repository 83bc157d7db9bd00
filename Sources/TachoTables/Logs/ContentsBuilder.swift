/// Gathers what the tables of a log gave, chooses among their series, and settles each one's period and kind.
struct ContentsBuilder {
    /// The series share this many stretches of time for their points. The most that one gets is more than a sparkline
    /// has pixels.
    private static let bucketsInAll: Int = 160_000
    private static let bucketsEach: ClosedRange<Int> = 16...1300

    private let log: Log
    private let window: Window?
    private var numbers: JoinedSeries
    private var states: JoinedSeries
    private var extent: Extent = Extent()
    private var diagnostics: [Diagnostic] = []
    private var used: [String] = []
    private var ignored: [String] = []
    private var passedOver: [String] = []

    init(_ log: Log, window: Window?) {
        self.log = log
        self.window = window
        numbers = JoinedSeries(period: window?.current ?? .always)
        states = numbers
    }

    private var place: Place { log.tables[0].input.place }

    mutating func add(_ found: TableSeries) throws(DocumentError) {
        try numbers.add(found.series)
        try states.add(found.states)
        extent.include(found.extent)
        diagnostics += found.diagnostics
        used += found.usedColumns
        ignored += found.ignoredColumns
        passedOver += found.passedOver
    }

    func contents() throws(DocumentError) -> Log.Contents {
        guard !diagnostics.contains(where: \.isError) else { throw DocumentError(diagnostics) }
        let allNumbers = numbers.named()
        let allStates = states.named(apartFrom: allNumbers.map(\.draft.series.name))
        let patterns = log.patterns.map(SeriesPattern.init)
        let chosen = allNumbers.filter { member in patterns.isEmpty || patterns.contains { $0.chooses(member) } }
        let chosenStates = allStates.filter { member in patterns.isEmpty || patterns.contains { $0.chooses(member) } }
        let isEmpty = chosen.isEmpty && (chosenStates.isEmpty || (patterns.isEmpty && !log.takesStatesAlone))
        let names = (allNumbers + allStates).map(\.draft.series.name) + passedOver
        let misses = patterns.filter { !(chosen + chosenStates).contains(where: $0.chooses) }.map {
            Diagnostic(
                isError: isEmpty, at: place, "no series matches \($0.text.quoted)",
                hint: Suggestion.hint(for: $0.text, among: names) ?? "tacho series lists them")
        }
        guard !isEmpty else { throw DocumentError(misses.isEmpty ? diagnostics + [noNumbers] : misses) }

        var contents = Log.Contents()
        var seen: Set<String> = [""]
        contents.usedColumns = used.filter { seen.insert($0).inserted }
        contents.ignoredColumns = ignored.filter { seen.insert($0).inserted }
        contents.zone = log.zone ?? extent.zone ?? .gmt
        contents.hasZone = log.zone ?? extent.zone != nil
        let all = try settled(
            chosen + chosenStates, timedBy: chosen.isEmpty ? chosenStates : chosen, zone: contents.zone)
        contents.series = Array(all.prefix(chosen.count))
        contents.states = Array(all.dropFirst(chosen.count))
        contents.window = all.first(where: \.isDated)?.window
        contents.period = Self.period(of: chosen.isEmpty ? contents.states : contents.series)
        contents.warnings = diagnostics.filter { !$0.isNote } + misses + unusedSettings(among: allNumbers + allStates)
        contents.notes = diagnostics.filter(\.isNote) + [window?.note].compactMap { $0 }
        return contents
    }

    /// Unless the log was cut, the period of each sort of time runs from the first to the last row of the `leading` series.
    private func settled(_ members: [JoinedSeries.Member], timedBy leading: [JoinedSeries.Member], zone: TimeZone)
        throws(DocumentError) -> [Series]
    {
        var spans: [Signal.Timing: ClosedRange<Double>] = [:]
        for member in leading {
            for case var span? in member.timelines.map(\.span) {
                let timing = member.draft.timing
                if isHeld(member), timing == extent.timing { span = span.including(extent.newest) }
                spans[timing] = spans[timing]?.including(span.lowerBound).including(span.upperBound) ?? span
            }
        }
        let kinds = log.kinds.map { (pattern: SeriesPattern($0.pattern), kind: $0.kind) }
        let halvings = sequence(first: Self.bucketsEach.upperBound) { $0 > Self.bucketsEach.lowerBound ? $0 / 2 : nil }
        let bucketLimit = halvings.first { $0 * leading.count <= Self.bucketsInAll } ?? Self.bucketsEach.lowerBound
        return try members.map { member throws(DocumentError) in
            var series = member.draft.series
            let timing = member.draft.timing
            var signal = Signal(Timeline(joining: member.timelines), timing: timing)
            let own = Window(whole: timing == .order ? signal.course.timeline.span : spans[timing])
            series.window = timing == extent.timing ? window ?? own : own
            series.bucketLimit = log.keepsAllValues ? nil : bucketLimit
            if timing == extent.timing { signal.logEnd = extent.newest }
            signal.isHeld = isHeld(member)
            signal.resetsAtAnyFall = member.draft.isPrometheusCounter
            signal.zone = zone
            if let schedule = log.schedule {
                try series.window.requireSchedule(timing: timing, at: place)
                signal.schedule = schedule
            }
            series.settle(signal, kind: series.words.isEmpty ? kinds.last { $0.pattern.matches(member) }?.kind : nil)
            return series
        }
    }

    private func isHeld(_ member: JoinedSeries.Member) -> Bool {
        member.draft.isHeld || log.heldPatterns.contains { SeriesPattern($0).matches(member) }
    }

    /// From the oldest row to the newest, among those of the period.
    private static func period(of series: [Series]) -> ClosedRange<Date>? {
        let dated = series.filter(\.isDated).map { ($0.signal.course.timeline, $0.window.current) }
        guard let start = dated.compactMap({ $0.oldestTime(in: $1) }).min(),
            let end = dated.compactMap({ $0.newestTime(in: $1) }).max()
        else { return nil }
        return Date(timeIntervalSince1970: start)...Date(timeIntervalSince1970: end)
    }

    /// A kind or `held` that is given to no series is likely a slip. Series that were not chosen are not known.
    private func unusedSettings(among members: [JoinedSeries.Member]) -> [Diagnostic] {
        guard log.patterns.isEmpty else { return [] }
        let given = log.kinds.map { (Setting.kinds, $0.pattern) } + log.heldPatterns.map { (Setting.held, $0) }
        return given.filter { !members.contains(where: SeriesPattern($1).matches) }.map { setting, pattern in
            Diagnostic(
                isError: false, at: Place(setting: setting), "no series matches \(pattern.quoted)",
                hint: Suggestion.hint(for: pattern, among: members.map(\.draft.series.name))
                    ?? "tacho series lists them")
        }
    }

    private var noNumbers: Diagnostic {
        let check: Message = "check \(setting: .delimiter) and \(setting: .skipRows)"
        let columns = (used + ignored).filter { !$0.isEmpty }
        return Diagnostic(
            at: place, "the log has no readings\(columns.listedAfterMessage)",
            hint: "a series needs a column of numbers; if there is one, \(check)")
    }
}

extension SeriesPattern {
    fileprivate func matches(_ member: JoinedSeries.Member) -> Bool {
        matches(member.draft.series.name) || matches(member.draft.series.plainName)
    }

    /// A state of words is chosen only by its very name.
    fileprivate func chooses(_ member: JoinedSeries.Member) -> Bool {
        matches(member) && (member.draft.series.words.isEmpty || !isGlob)
    }
}

extension ClosedRange<Double> {
    fileprivate func including(_ time: Double) -> Self { Swift.min(lowerBound, time)...Swift.max(upperBound, time) }
}

extension [String] {
    /// The columns' titles as the end of a message, like `; its columns are "a", "b"`.
    var listedAfterMessage: String {
        guard !isEmpty else { return "" }
        return "; its columns are " + prefix(40).map(\.quoted).joined(separator: ", ") + (count > 40 ? " and more" : "")
    }
}
