import Foundation

/// Finds a steady move of a series from day to day, or in a long log from week to week, so that no cycle is taken for one.
struct Drift {
    private static let fewestParts: Int = 5
    private static let mostParts: Double = 1000
    /// The move must be this many times as large as the series' usual range within a day.
    private static let leastSwings: Double = 1.2
    /// Student's t of the daily steps. Few random walks of a week reach it.
    private static let leastSteadiness: Double = 5.5
    /// A move that begins late must be this many times as large as the differences between the days before it.
    private static let leastDeparture: Double = 14

    /// Those that have readings for most of their time.
    private let parts: [Tally]

    init(of signal: Signal, in period: Range<Double>) {
        let (day, week) = (CalendarPeriod.day.usualLength, CalendarPeriod.week.usualLength)
        let length = period.length < Double(Self.fewestParts) * week ? day : week
        let count = Int((period.length / length + 0.1).clamped(0, Self.mostParts))
        let starts = (0..<count).map { period.lowerBound + Double($0) * length }
        let spans = starts.map { ($0..<$0 + length).clamped(to: period) }
        parts = signal.course.timeline.tallies(in: Partition(spans)).filter {
            $0.last.time - $0.first.time > length * 0.7
        }
    }

    var finding: Finding? {
        guard parts.count >= Self.fewestParts, let first = parts.first, let last = parts.last else { return nil }
        let swing = parts.map { $0.highest - $0.lowest }.sorted()[parts.count / 2]
        // Weekends move the mean of what runs on weekdays, but leave its nights alone.
        let tracks = [parts.map(\.mean), parts.map(\.lowest), parts.map(\.highest)].filter { track in
            let move = track[track.count - 1] - track[0]
            return abs(move) > swing * Self.leastSwings && move * (last.mean - first.mean) > move * move / 3
                && (Self.isSteady(track) || Self.departs(track))
        }
        guard !tracks.isEmpty, swing > 0 else { return nil }
        let weight = 1 + log(max(abs(last.mean - first.mean) / swing, 1))
        return Finding(
            kind: .drift(from: first.mean, to: last.mean), span: first.first.time...last.last.time, weight: weight)
    }

    private static func isSteady(_ track: [Double]) -> Bool {
        let steps = zip(track.dropFirst(), track).map(-)
        let count = Double(steps.count)
        let mean = steps.reduce(0, +) / count
        let variance = steps.reduce(0) { $0 + ($1 - mean) * ($1 - mean) } / (count - 1)
        return abs(mean) >= leastSteadiness * (variance / count).squareRoot()
    }

    /// Whether it is level for at least three parts, and then moves one way for at least three more.
    private static func departs(_ track: [Double]) -> Bool {
        stride(from: 3, through: track.count - 3, by: 1).contains { turn in
            let move = track[track.count - 1] - track[turn - 1]
            let steps = zip(track[turn...], track[(turn - 1)...]).map { ($0 - $1) / move }
            let spread = (track[..<turn].max() ?? 0) - (track[..<turn].min() ?? 0)
            return abs(move) > spread * leastDeparture && steps.allSatisfy { $0 > 0.25 / Double(steps.count) }
        }
    }
}
