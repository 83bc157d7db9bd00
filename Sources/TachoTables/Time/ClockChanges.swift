/// Finds the hour that comes twice when clocks go back, in times that have no offset, and puts its rows in order.
///
/// One pass over the rows watches their steps, and ``settle(zone:sensors:at:)`` then says whether they must be read again.
/// Each sensor's rows are followed apart, so it does not matter whether a file is sorted by time or by sensor.
struct ClockChanges {
    /// Where one sensor's rows stand.
    struct Track {
        fileprivate var previous: Double = .nan
        /// Whether they have begun the hour for the second time.
        fileprivate var hasTurned: Bool = false
    }

    /// The steps that go one way.
    private struct Steps {
        var count: Int = 0
        var atNight: Int = 0
        /// By day, the times that a step of up to an hour lay between.
        var nights: [Double: ClosedRange<Double>] = [:]

        mutating func watch(_ times: ClosedRange<Double>) {
            let day = (times.lowerBound / CivilDate.secondsPerDay).rounded(.down)
            guard times.upperBound - times.lowerBound <= hour,
                times.upperBound <= day * CivilDate.secondsPerDay + 4 * hour
            else { return }
            atNight += 1
            guard nights.count < 1000 else { return }
            let known = nights[day] ?? times
            nights[day] = min(known.lowerBound, times.lowerBound)...max(known.upperBound, times.upperBound)
        }

        func areRare(beside usual: Steps) -> Bool {
            count < usual.count && (count == atNight || count * 20 <= usual.count)
        }
    }

    private struct Repeat {
        let times: Range<Double>
        /// The zone's offsets before and after; nil if it has no change that night.
        var offsets: (before: Double, after: Double)?
    }

    private static let hour: Double = 3600
    /// One for each night and hour in which clocks go back.
    private static let usualZones: [String] = [
        "Europe/Berlin", "Europe/London", "Europe/Athens", "America/New_York", "Australia/Sydney", "Atlantic/Azores",
        "America/Havana",
    ]

    /// For times with no zone, one whose clocks go back when theirs do.
    private(set) var likelyZone: TimeZone?
    private(set) var note: Diagnostic?
    private var rises: Steps = Steps()
    private var falls: Steps = Steps()
    private var ties: Steps = Steps()
    private var repeats: [Repeat] = []
    private var turnsOnTies: Bool = false
    private var isSettled: Bool = false

    /// The instant of a row that was typed as `local`, and is at `instant` unless its hour comes twice.
    @inline(__always)
    mutating func instant(of local: Double, otherwise instant: Double, on track: inout Track) -> Double {
        let previous = track.previous
        track.previous = local
        if isSettled {
            return repeats.isEmpty ? instant : placed(local, after: previous, otherwise: instant, on: &track)
        }
        if local > previous, rises.count > falls.count { rises.count += 1 } else { watch(from: previous, to: local) }
        return instant
    }

    private mutating func watch(from previous: Double, to local: Double) {
        if local > previous {
            rises.count += 1
            rises.watch(previous...local)
        } else if local < previous {
            if falls.count <= rises.count { falls.watch(local...previous) }
            falls.count += 1
        } else if local == previous {
            ties.count += 1
            ties.watch(local...local)
        }
    }

    private var runsBackwards: Bool { falls.count > rises.count }

    private func placed(_ local: Double, after previous: Double, otherwise instant: Double, on track: inout Track)
        -> Double
    {
        guard let hour = repeats.first(where: { $0.times.contains(local) }) else {
            track.hasTurned = false
            return instant
        }
        let turns = local == previous ? turnsOnTies : (local < previous) != runsBackwards
        if turns, hour.times.contains(previous) { track.hasTurned = true }
        let isSecond = track.hasTurned != runsBackwards
        if let offsets = hour.offsets { return local - (isSecond ? offsets.after : offsets.before) }
        // With no zone to make room for them, these rows are fitted into the second after the step.
        return isSecond
            ? instant + (hour.times.upperBound - local) + (local - hour.times.lowerBound + 1) / (2 * Self.hour)
            : instant
    }

    /// Returns whether an hour came twice, so that the rows must be read again. `sensors` is the number of tracks.
    mutating func settle(zone: TimeZone?, sensors: Int, at place: Place) -> Bool {
        guard !isSettled else { return false }
        isSettled = true
        let (usual, against) = runsBackwards ? (falls, rises) : (rises, falls)
        guard against.areRare(beside: usual) else { return false }
        // An hourly log shows the change as one time that comes twice.
        turnsOnTies = ties.areRare(beside: usual)
        let steps = against.nights.merging(turnsOnTies ? ties.nights : [:]) { step, _ in step }.values
        guard !steps.isEmpty else { return false }
        for candidate in zone.map({ [$0] }) ?? Self.usualZones.compactMap(TimeZone.init(identifier:)) {
            repeats = steps.compactMap { Self.repeated(around: $0, in: candidate) }
            guard !repeats.isEmpty else { continue }
            if zone != nil { return true }
            likelyZone = candidate
            repeats = repeats.map { Repeat(times: $0.times) }
            break
        }
        if repeats.isEmpty {
            // A whole hour is more likely two rows that have changed places.
            guard against.nights.count == 1, against.count == against.atNight, against.count <= sensors,
                let step = against.nights.values.first, step.upperBound - step.lowerBound < Self.hour
            else { return false }
            repeats = [Repeat(times: step.lowerBound..<step.upperBound.nextUp)]
            turnsOnTies = false
        }
        let day = Date(timeIntervalSince1970: repeats.map(\.times.lowerBound).min() ?? 0).ISO8601Format().prefix(10)
        note = .note(
            at: place, "the clock goes back in the night of \(day), and the rows that follow are taken as later",
            hint: zone == nil ? "name the log's zone with \(setting: .zone)" : nil)
        return true
    }

    /// The hour that comes twice in `zone`, if `step` lies in it.
    private static func repeated(around step: ClosedRange<Double>, in zone: TimeZone) -> Repeat? {
        let dayBefore = Date(timeIntervalSince1970: step.lowerBound - CivilDate.secondsPerDay)
        guard let change = zone.nextDaylightSavingTimeTransition(after: dayBefore) else { return nil }
        let before = Double(zone.secondsFromGMT(for: change - 1))
        let after = Double(zone.secondsFromGMT(for: change))
        let (start, end) = (change.timeIntervalSince1970 + after, change.timeIntervalSince1970 + before)
        guard start <= step.lowerBound, step.lowerBound < end, step.upperBound <= end else { return nil }
        // A logger that stamps the end of each interval writes the hour's end twice, and not its start.
        return Repeat(times: start..<max(end, step.upperBound.nextUp), offsets: (before, after))
    }
}
