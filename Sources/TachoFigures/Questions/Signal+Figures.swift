extension Signal {
    /// The figure of each of `periods`, which are in order; nil where there is none.
    ///
    /// A time is in seconds, and `share` and `coverage` are percentages. A sum or a total counts each reading as if it
    /// were higher by `offset`, as it is once its unit is converted.
    package func values(of reduction: Reduction, in periods: [Range<Double>], offset: Double = 0) -> [Double?] {
        figures(reduction, in: periods, offset: offset).map { $0.isFinite ? $0 : nil }
    }

    package func value(of reduction: Reduction, in period: Range<Double>, offset: Double = 0) -> Double? {
        values(of: reduction, in: [period], offset: offset)[0]
    }

    /// Whether it has a total at all. A state has one only if it is ever on or off.
    package var hasTotal: Bool {
        switch kind {
        case .counter, .amount: true
        case .rate: timing != .order
        case .state: timing != .order && course.timeline.tally.lowest <= StateCode.on
        default: false
        }
    }

    /// Whether the time of `period` that has no data is no more than one step, as at the edge of any steady log.
    package func covers(_ period: Range<Double>) -> Bool {
        let partition = partition([period])
        let covered = course.coveredSeconds(in: partition)[0]
        let slack = min(isHeld ? 0 : course.rhythm.step, covered) + 0.001
        return partition.lengths[0] - covered <= slack
    }

    private func figures(_ reduction: Reduction, in periods: [Range<Double>], offset: Double) -> [Double] {
        guard timing != .order || !reduction.needsTimes else { return periods.map { _ in .nan } }
        switch reduction {
        case .count: return summaries(in: periods).map { Double($0.count) }
        case .first: return summaries(in: periods).map(\.first.value)
        case .last: return summaries(in: periods).map(\.last.value)
        case .min: return summaries(in: periods).map(\.lowest)
        case .max: return summaries(in: periods).map(\.highest)
        case .mean: return summaries(in: periods).map(\.mean)
        case .sum: return sums(in: periods, offset: offset)
        case .change: return changes(in: periods)
        case .total: return totals(in: periods, offset: offset)
        case .coverage: return coverages(in: periods)
        case .time, .share, .episodes: return figures(reduction, while: condition ?? .is("on"), in: periods)
        default: return percentiles(rank: reduction.percentile ?? 50, in: periods)
        }
    }

    private func sums(in periods: [Range<Double>], offset: Double) -> [Double] {
        course.timeline.tallies(in: partition(periods)).map {
            $0.count == 0 ? .nan : tidied($0.sum.value) + offset * Double($0.count)
        }
    }

    private func changes(in periods: [Range<Double>]) -> [Double] {
        let changes =
            kind == .counter || isHeld
            ? course.increases(in: partition(periods), resetShare: 0).map { $0.hasData ? $0.change.value : .nan }
            : summaries(in: periods).map { $0.last.value - $0.first.value }
        return changes.map { tidied(kind == .direction ? $0.remainder(dividingBy: cycle.length) : $0) }
    }

    private func totals(in periods: [Range<Double>], offset: Double) -> [Double] {
        guard hasTotal else { return periods.map { _ in .nan } }
        switch kind {
        case .counter:
            return course.increases(in: partition(periods), resetShare: resetShare).map {
                $0.hasData ? tidied($0.total.value) : .nan
            }
        case .rate:
            return course.integrals(in: partition(periods)).map {
                $0.standing.count == 0
                    ? .nan : Self.rounded(($0.area(isHeld: isHeld) + offset * $0.seconds) / rateSeconds)
            }
        case .state: return figures(.time, while: condition ?? .is("on"), in: periods)
        default: return sums(in: periods, offset: offset)
        }
    }

    private func coverages(in periods: [Range<Double>]) -> [Double] {
        let partition = partition(periods)
        let tallies = course.timeline.tallies(in: partition)
        return zip(course.coveredSeconds(in: partition), partition.lengths).enumerated().map { part, seconds in
            // A log of one moment is covered by having a reading.
            guard seconds.1 > 0.001 else { return seconds.1 == 0 ? .nan : tallies[part].count > 0 ? 100 : 0 }
            return seconds.1 - seconds.0 < 0.001 ? 100 : Self.rounded(100 * seconds.0 / seconds.1)
        }
    }

    /// An episode counts in the period where it begins, and its time is split between the periods.
    private func figures(_ reduction: Reduction, while condition: ReadingCondition, in periods: [Range<Double>])
        -> [Double]
    {
        let partition = partition(periods)
        guard !partition.pieces.isEmpty else { return periods.map { _ in .nan } }
        // A second more shows whether the first episode began before.
        let reach = self.partition([partition.span.lowerBound - 1..<partition.span.upperBound])
        var seconds = partition.filled(with: 0.0)
        var counts = partition.filled(with: 0.0)
        var walker = Partition.Walker(partition)
        course.forEachEpisode(in: reach, peaksIn: 0..<0) { reading, _, _ in
            condition.holds(of: reading) ? 0 : nil
        } _: { episode in
            walker.forEachOverlap(from: episode.start, to: episode.end) { span, part in
                seconds[part] += span.length
                if span.lowerBound == episode.start { counts[part] += 1 }
            }
        }
        return course.integrals(in: partition).enumerated().map { part, counted in
            guard counted.standing.count > 0 else { return .nan }
            let time = Self.milliseconds(seconds[part])
            if reduction == .share { return Self.rounded(100 * time / Self.milliseconds(counted.seconds)) }
            return reduction == .time ? time : counts[part]
        }
    }

    /// Directions are ranked clockwise from the start of their arc.
    private func percentiles(rank: Double, in periods: [Range<Double>]) -> [Double] {
        let partition = partition(periods)
        let summaries = summaries(in: periods)
        let turns =
            kind == .direction ? summaries.map { $0.lowest.isNaN ? cycle : $0.lowest..<$0.lowest + cycle.length } : nil
        var results = partition.filled(with: Double.nan)
        // A held reading counts once in each piece that it stands in.
        let most = (summaries.map(\.count).max() ?? 0) + (isHeld ? partition.pieces.count : 0)
        var gathered = Percentiles(capacity: most, isByTime: isHeld)
        forEachPart(of: partition, gathering: &gathered) { gathered, reading, seconds, part in
            gathered.add(turns?[part].wrapping(reading) ?? reading, seconds: seconds)
        } finish: { gathered, part in
            let value = gathered.take(rank: rank)
            results[part] = turns == nil ? value : cycle.wrapping(value)
        }
        return results
    }

    /// A sum or difference of readings has no more decimals than they have. The rest is noise from binary fractions.
    private func tidied(_ value: Double) -> Double {
        guard let decimals, case let scale = pow(10, Double(decimals)), abs(value) * scale < 1e15 else { return value }
        return (value * scale).rounded() / scale
    }

    /// Drops the noise that the hair at the end of a period leaves in a product.
    private static func rounded(_ value: Double) -> Double {
        guard value != 0, case let scale = pow(10, 9 - log10(abs(value)).rounded(.down)), scale.isFinite, scale >= 1
        else { return value }
        return (value * scale).rounded() / scale
    }

    private static func milliseconds(_ seconds: Double) -> Double { (seconds * 1000).rounded() / 1000 }
}
