/// An unbroken time for which a series' readings were in one zone, such as a band.
package struct Episode: Sendable {
    /// The caller's number for the zone.
    package let zone: Int
    /// From its first reading to the first that is otherwise, or to the last before a gap.
    package let start: Double
    package fileprivate(set) var end: Double
    /// Of its readings that stood in the period that was asked about. With none, `lowest` is above `highest`.
    package fileprivate(set) var lowest: Double = .infinity
    package fileprivate(set) var highest: Double = -.infinity
    /// Whether it holds the series' last reading.
    package fileprivate(set) var holdsLast: Bool = false
}

extension Course {
    /// Goes through the episodes in the times of `partition`, which end where those times are broken.
    ///
    /// `zone` is given a reading, the part that it stands in, and the zone of the episode that is open. It returns the
    /// reading's zone, or nil if that is none.
    package func forEachEpisode(
        in partition: Partition, peaksIn period: Range<Double>,
        zone: (_ reading: Double, _ part: Int, _ open: Int?) -> Int?, _ body: (Episode) -> Void
    ) {
        var walker = Partition.Walker(partition)
        var open: Episode?
        func close() {
            if let open { body(open) }
            open = nil
        }
        forEachStretch(around: partition.span) { stretch in
            walker.forEachOverlap(from: stretch.start, to: stretch.end) { span, part in
                if open?.end ?? .infinity < span.lowerBound { close() }
                let now = zone(stretch.value, part, open?.zone)
                if now != open?.zone { close() }
                guard let now else { return }
                var episode = open ?? Episode(zone: now, start: span.lowerBound, end: span.upperBound)
                episode.end = span.upperBound
                episode.holdsLast = stretch.resumption == .infinity && span.upperBound == stretch.end
                if span.overlaps(period) || period.contains(span.lowerBound) {
                    episode.lowest = min(episode.lowest, stretch.value)
                    episode.highest = max(episode.highest, stretch.value)
                }
                open = episode
            }
            if stretch.endsRun { close() }
        }
        close()
    }

    /// Whether `period` ends in one of its ``gaps(in:patience:)``.
    package func endsInGap(_ period: Range<Double>) -> Bool {
        guard let newest = timeline.newestReading(before: period.upperBound) else { return true }
        return gaps(in: newest..<period.upperBound).last?.upperBound == period.upperBound
    }

    /// The gaps in `period`, each from the reading before it to the reading after it, or to the period's edge.
    ///
    /// After the last reading, no more than `patience` seconds may pass either.
    package func gaps(in period: Range<Double>, patience: Double = .infinity) -> [Range<Double>] {
        let first = timeline.tally.first.time
        guard timeline.tally.count > 0, first < period.upperBound else { return [period] }
        let pauseAtEnds = isHeld ? .infinity : rhythm.pauseAtEnds
        var gaps: [Range<Double>] = []
        if period.lowerBound < first, startsMissing || first - period.lowerBound > pauseAtEnds {
            gaps.append(period.lowerBound..<first)
        }
        forEachStretch(around: period, skims: Self.always) { stretch in
            guard stretch.endsRun else { return }
            var start = stretch.end
            if stretch.resumption == .infinity, !(stretch.missing < period.upperBound) {
                let age = period.upperBound.nextDown - stretch.start
                // A held reading stands until the log ends, and the log itself may have died.
                let hasDied = isHeld && period.upperBound - stretch.end > rhythm.pauseAtEnds
                guard age > min(pauseAtEnds, patience) || hasDied || stretch.end < period.lowerBound else { return }
                start = min(start, stretch.start + patience)
            }
            let gap = (start..<stretch.resumption).clamped(to: period)
            // A period that holds its last instant ends a hair after it.
            if gap.lowerBound.nextUp < gap.upperBound { gaps.append(gap) }
        }
        return gaps
    }
}
