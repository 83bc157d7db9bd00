/// Reads a server's replies as the series of one log, whose period is known before any of them.
package struct ReplyLog: Sendable {
    package struct Reply: Sendable {
        package let series: [Series]
        package let diagnostics: [Diagnostic]
    }

    package let window: Window
    private var log: Log
    private let settings: @Sendable (Table) -> Table
    private let kinds: [(pattern: SeriesPattern, kind: SeriesKind)]
    private let held: [SeriesPattern]

    /// `given` has no tables, and each reply gets its `settings`. With no period, it is of the last 24 hours.
    package init(_ given: Log, settings: @escaping @Sendable (Table) -> Table) throws(DocumentError) {
        log = given
        self.settings = settings
        kinds = given.kinds.map { (SeriesPattern($0.pattern), $0.kind) }
        held = given.heldPatterns.map(SeriesPattern.init)
        // These go by the names that tiles give the series.
        (log.patterns, log.kinds, log.heldPatterns) = ([], [], [])
        log.isReply = true
        if log.period == nil, log.from == nil, log.last == nil { log.last = CivilDate.secondsPerDay }
        var extent = Extent()
        extent.timing = .dates
        extent.include(try PeriodReader(log, extent: extent).now ?? 0, offset: 0)
        window = try Window(asking: PeriodReader(log, extent: extent))
    }

    package var zone: TimeZone { log.zone ?? .gmt }

    /// What it holds before any series is added.
    package var contents: Log.Contents {
        var contents = Log.Contents()
        contents.window = window
        contents.zone = zone
        contents.hasZone = true
        return contents
    }

    /// The same with new storage, so that one report's readings are freed with it.
    package func renewed() -> ReplyLog {
        var renewed = self
        renewed.log.scratch = Scratch()
        return renewed
    }

    /// `times` are those that a range asked for; nil for an instant, whose one reading counts whatever its time.
    package func read(_ body: Data, over times: ClosedRange<Double>?, at place: Place) throws(DocumentError) -> Reply {
        let table = settings(
            Table(try Input(data: body, name: place.description, format: .prometheus, encoding: .utf8)))
        var log = log
        log.tables = [table]
        let window = times.map { self.window.known(since: $0.lowerBound) }
        var found = try PrometheusReader.read(table, in: log, within: window)
        guard !found.diagnostics.contains(where: \.isError) else { throw DocumentError(found.diagnostics) }
        // A series that ended in the period before is none of this period's.
        if let window { found.series.removeAll { $0.timeline.newestTime(in: window.current) == nil } }
        guard !found.series.isEmpty else { return Reply(series: [], diagnostics: found.diagnostics) }
        // A series that stops early has fallen silent, even if it is the only one.
        if let times { found.extent.include(times.upperBound, offset: 0) }
        var builder = ContentsBuilder(log, window: window)
        try builder.add(found)
        return Reply(series: try builder.contents().series, diagnostics: found.diagnostics)
    }

    /// Returns the series as it was added, with the kind that the log's settings give one of that name.
    package func add(_ read: Series, named name: String, to contents: inout Log.Contents) -> Series {
        func matches(_ pattern: SeriesPattern) -> Bool { pattern.matches(name) || pattern.matches(read.name) }
        var series = read
        series.name = name
        if let kind = kinds.last(where: { matches($0.pattern) })?.kind { series.kind = kind }
        if held.contains(where: matches) { series.isHeld = true }
        contents.series.append(series)
        return series
    }
}

extension Diagnostic {
    /// The `warnings` of a reply.
    package static func prometheusWarnings(_ list: Node?, at place: Place) -> [Diagnostic] {
        (list?.items ?? []).prefix(20).compactMap(\.text).map {
            Diagnostic(isError: false, at: place, "Prometheus warns: \($0.prefix(500))")
        }
    }
}
