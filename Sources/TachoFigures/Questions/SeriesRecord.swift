/// All the readings that a history was thinned from, by which its alarms are found.
package final class SeriesRecord: Sendable {
    /// That of the series, which is the same in every tile that shows it. Nil for a history that is a gauge's own.
    package let name: String?
    package let signal: Signal
    /// The period that is reported on.
    package let period: Range<Double>
    /// The seconds after which the last reading is no data.
    package let staleAfter: Double
    /// False where the instrument's bands are for a figure of another size than the readings, such as their total.
    package let sharesScale: Bool

    package init(name: String?, signal: Signal, period: Range<Double>, staleAfter: Double?, sharesScale: Bool) {
        self.name = name
        self.signal = signal
        self.period = period
        self.staleAfter = staleAfter ?? .infinity
        self.sharesScale = sharesScale
    }

    /// The gaps in the times that count.
    package var gaps: [Range<Double>] {
        let all = signal.course.gaps(in: period, patience: staleAfter)
        return Partition(all, within: signal.spans(in: period)).pieces.map(\.span)
    }
}

/// A history is told from another by its points, so its record counts only by its name and period.
extension SeriesRecord: Hashable {
    package static func == (left: SeriesRecord, right: SeriesRecord) -> Bool {
        left.name == right.name && left.period == right.period
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
