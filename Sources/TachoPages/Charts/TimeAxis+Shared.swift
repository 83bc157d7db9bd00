// The time that several series have in common.
extension [Trend] {
    /// The times for which none of them has data.
    var sharedGaps: [Range<Double>] {
        dropFirst().reduce(first?.gaps ?? []) { shared, trend in
            let own = shared.isEmpty ? [] : trend.gaps
            return shared.flatMap { gap in
                own[own.partition { $0.upperBound > gap.lowerBound }...].prefix { $0.lowerBound < gap.upperBound }.map {
                    $0.clamped(to: gap)
                }
            }
        }
    }
}

extension TimeAxis {
    /// One that holds all of `trends`. If it `closesPauses`, it does so where they all have the same.
    init(sharedBy trends: [Trend], closesPauses: Bool) {
        let axes = trends.map(TimeAxis.init(of:))
        guard let first = axes.first else {
            self.init(span: 0...0, timing: .order, zone: .gmt)
            return
        }
        if closesPauses, axes.allSatisfy({ $0 == first }) {
            self = first
            return
        }
        self.init(
            span: axes.reduce(first.span) { $0.joining($1.span) }, timing: first.timing, zone: first.zone,
            readingStep: axes.map(\.readingStep).max() ?? 0)
    }
}
