/// The histories of a gauge, or of a dashboard's tiles, played in time. As a PNG it is an animated one.
///
/// Needles move evenly from reading to reading, a gap shows as no data, and every scale stays as it is.
///
/// ```swift
/// var speed = Gauge(max: 120, label: "Speed", unit: "km/h")
/// let start = Date()
/// speed.history = History(points: (0..<10).map { .init(time: start + Double($0), value: Double($0 * 12)) })
/// try Replay(speed, duration: 1).write(to: URL(fileURLWithPath: "speed.png"))
/// ```
public struct Replay: Sendable {
    /// One instrument, and the readings that it goes through.
    private struct Part: Sendable {
        let gauge: Gauge
        let scale: Scale
        /// Seconds from 1970, in order.
        let times: [Double]
        let values: [Double?]
        let bands: PlacedBands
    }

    /// Seconds that it plays for.
    public let duration: Double
    private let framesPerSecond: Double
    private let period: ClosedRange<Double>
    /// By the index of their tiles.
    private let parts: [Int: Part]
    private let dashboard: Dashboard?
    private let timeZone: TimeZone
    private let timing: Signal.Timing

    /// Plays the history of `gauge`, whose points must have times. Without a `duration` it runs in real time.
    public init(_ gauge: Gauge, duration: Double? = nil, framesPerSecond: Double = 30) throws(TachoError) {
        try self.init([0: gauge], in: nil, duration: duration, framesPerSecond: framesPerSecond)
    }

    /// Plays every tile that has a history with times. Unless it has a subtitle, that shows the time.
    public init(_ dashboard: Dashboard, duration: Double? = nil, framesPerSecond: Double = 30) throws(TachoError) {
        let resolved = try dashboard.resolvingTiles()
        let gauges = resolved.tiles.enumerated().compactMap { index, tile in tile.gauge.map { (index, $0) } }
        try self.init(
            Dictionary(uniqueKeysWithValues: gauges), in: resolved, duration: duration, framesPerSecond: framesPerSecond
        )
    }

    private init(_ gauges: [Int: Gauge], in dashboard: Dashboard?, duration: Double?, framesPerSecond: Double)
        throws(TachoError)
    {
        var parts: [Int: Part] = [:]
        for (index, gauge) in gauges { parts[index] = try Self.part(of: gauge) }
        guard let start = parts.values.compactMap(\.times.first).min(),
            let end = parts.values.compactMap(\.times.last).max(), start < end
        else { throw TachoError(key: "replay", "there are no readings at two different times to play") }
        self.parts = parts
        var reserving = dashboard
        reserving?.reservedAlarms = try Self.longestAlarms(in: dashboard, parts: parts, from: start)
        self.dashboard = reserving
        self.duration = duration ?? end - start
        self.framesPerSecond = framesPerSecond
        period = start...end
        let history = parts.keys.min().flatMap { gauges[$0]?.history }
        timeZone = history?.timeZone ?? .gmt
        timing = history?.timing ?? .dates
    }

    /// The gauge or dashboard as it stands `time` seconds into the replay.
    public func frame(at time: Double) -> any Drawable & Sendable {
        let moment = period.lowerBound + (period.upperBound - period.lowerBound) * (time / duration).clamped(0, 1)
        guard var frame = dashboard else { return parts[0].map { Self.gauge(of: $0, at: moment) } ?? Gauge() }
        for (index, part) in parts { frame.tiles[index].content = .instrument(Self.gauge(of: part, at: moment)) }
        let dates = DateWriter(language: frame.vocabulary.language, zone: timeZone)
        // A fraction is shown only where the whole is so short that seconds would hardly move.
        let ticks: Double = period.upperBound - period.lowerBound < 60 ? 10 : 1
        let clock =
            timing == .dates
            ? dates.timestamp(Date(timeIntervalSince1970: moment))
            : DateWriter.stopwatch((moment * ticks).rounded(.down) / ticks, timing)
        frame.subtitle = frame.subtitle ?? clock
        return frame
    }

    private static func part(of given: Gauge) throws(TachoError) -> Part? {
        guard given.history?.period != nil else { return nil }
        var gauge = try given.withFixedScale()
        try gauge.history?.validate()
        let points = gauge.history?.inOrder ?? []
        let numbers = gauge.history?.numbers
        let extremes = [numbers?.min(), numbers?.max()].compactMap { $0 }
        gauge.history = nil
        gauge.previous = nil
        gauge.figure = nil
        let configuration = try gauge.configuration()
        let face = configuration.face
        gauge.fixReadout(for: extremes, on: face)
        gauge.readoutSamples = extremes.map { gauge.quantity($0, face: face) }
        return Part(
            gauge: gauge, scale: face.scale, times: points.map { $0.time?.timeIntervalSince1970 ?? 0 },
            values: points.map { $0.value.flatMap { $0.isFinite ? $0 : nil } }, bands: configuration.bands)
    }

    /// A list of as many alarms as are ever raised at once, of the instruments with the longest names. Nil if no tile
    /// lists them.
    private static func longestAlarms(in dashboard: Dashboard?, parts: [Int: Part], from start: Double)
        throws(TachoError) -> AlarmList?
    {
        guard var fullest = dashboard, fullest.tiles.contains(where: \.isAlarmList) else { return nil }
        let alarms = parts.mapValues { Self.alarms(of: $0, from: start) }
        var raised = 0
        var most = 0
        // At one moment, alarms begin before any ends.
        let changes = alarms.values.joined().flatMap { [($0.period.lowerBound, -1), ($0.period.upperBound, 1)] }
        for (_, ending) in changes.sorted(by: <) {
            raised -= ending
            most = max(most, raised)
        }
        func rank(_ index: Int) -> (Int, Int) { (parts[index]?.gauge.title?.count ?? 0, index) }
        let listed = Set(alarms.filter { !$0.value.isEmpty }.keys.sorted { rank($0) > rank($1) }.prefix(most))
        for (index, part) in parts {
            var gauge = part.gauge
            // The others are given a reading that is no alarm, if they ever have one.
            gauge.value =
                listed.contains(index)
                ? alarms[index]?.lazy.compactMap(\.value).first
                : part.values.lazy.compactMap { $0 }.first { part.bands.alarm(at: $0) == nil }
            fullest.tiles[index].content = .instrument(gauge)
        }
        return AlarmList(of: try fullest.resolvingTiles())
    }

    /// When the instrument is silent or in alarm, or on its way to or from that, with a reading of each such time.
    private static func alarms(of part: Part, from start: Double) -> [(period: ClosedRange<Double>, value: Double?)] {
        var alarms: [(period: ClosedRange<Double>, value: Double?)] = []
        if let first = part.times.first, first > start { alarms.append((start...first, nil)) }
        for (index, value) in part.values.enumerated()
        where value.map({ part.bands.alarm(at: part.scale.wrapped($0)) != nil }) ?? true {
            let end = index + 1 < part.times.count ? part.times[index + 1] : .infinity
            let begin = part.times[max(index - 1, 0)]
            if let last = alarms.last, last.period.upperBound >= begin {
                alarms[alarms.count - 1] = (last.period.lowerBound...end, last.value ?? value)
            } else {
                alarms.append((begin...end, value))
            }
        }
        return alarms
    }

    private static func gauge(of part: Part, at moment: Double) -> Gauge {
        var gauge = part.gauge
        gauge.value = value(of: part, at: moment)
        return gauge
    }

    private static func value(of part: Part, at moment: Double) -> Double? {
        let low = part.times.partition { $0 > moment }
        guard low > 0, let before = part.values[low - 1] else { return nil }
        // A reading stands until the next, unless there is one to move toward.
        guard low < part.times.count, let after = part.values[low] else { return before }
        let move = Motion(values: [before, after], duration: part.times[low] - part.times[low - 1], easing: .linear)
        return move.value(at: moment - part.times[low - 1], on: part.scale)
    }
}

extension Replay: Drawable, FrameSequence {
    /// The size of every frame.
    public var size: CGSize { frame(at: 0).size }
    /// The gauge's label, or the dashboard's title.
    public var title: String? { frame(at: 0).title }
    /// That of every frame.
    public var background: Color? { frame(at: 0).background }
    /// That of every frame.
    public var unitLength: Length { frame(at: 0).unitLength }
    /// That of every frame.
    public var spokenLanguage: String? { frame(at: 0).spokenLanguage }
    /// The description of the last frame.
    public var spokenDescription: String { frame(at: duration).spokenDescription }

    package var repeats: Bool { true }

    /// Draws the first frame.
    public func draw(in context: DrawingContext) { frame(at: 0).draw(in: context) }

    package func stills(limit: Int) throws(TachoError) -> (count: Int, frame: @Sendable (Int) -> any Drawable) {
        let count = try Motion.frameCount(duration: duration, framesPerSecond: framesPerSecond, limit: limit)
        // Each frame shows the moment at which it comes up, so that an overlay keeps time with its film.
        return (count, { frame(at: $0 == count - 1 ? duration : duration * Double($0) / Double(count)) })
    }
}
