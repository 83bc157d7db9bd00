import Foundation
import TachoDocuments

/// `tacho alarms`: every episode of every series, as a table or as JSON.
struct AlarmsCommand {
    /// The exit status when `--fail-on` is met.
    static let failure: Int32 = 2

    let arguments: Arguments
    let console: Console

    /// Returns the exit status.
    func run() throws(DocumentError) -> Int32 {
        let threshold = try arguments.value(Flags.failOn)
        let (episodes, hasZone) = try arguments.job().alarms(report: console.report)
        let rows = episodes.map { episode -> Listing.Row in
            func time(_ seconds: Double?) -> Listing.Cell {
                episode.timing == .dates
                    ? .time(seconds, zone: episode.zone, showsZone: hasZone)
                    : .text(seconds.map { DateWriter.stopwatch($0, episode.timing) })
            }
            return [
                ("series", .text(episode.series)), ("level", .text(episode.level.name)), ("name", .text(episode.name)),
                ("from", time(episode.period?.lowerBound)), ("to", time(episode.period?.upperBound)),
                ("seconds", .number(episode.seconds)), ("peak", .number(episode.peak)),
            ]
        }
        // Cron mails whatever is printed, so with no alarms the table is nothing at all.
        if arguments.has(Flags.json) {
            try console.print(Listing.json(rows))
        } else if !rows.isEmpty {
            try console.print(Listing.table(rows))
        }
        return threshold.map { level in episodes.contains { $0.level >= level } } == true ? Self.failure : EXIT_SUCCESS
    }
}
