/// A time for which a state had one of its words. Where it changes too often to be seen, it is a bucket's share of that.
package struct StateBlock: Sendable {
    package var span: Range<Double>
    /// The place of the word among the history's. Of a switch, 0 is off and 1 is on.
    package let state: Int
    /// From 0 to 1.
    package var share: Double = 1

    /// Those of `trend`, in order, of which there are no more than `width` can show.
    ///
    /// `states` sorts readings that are no state into so many, as bands do.
    package static func blocks(
        of trend: Trend, on axis: TimeAxis, width: CGFloat, narrowest: CGFloat = TimeAxis.narrowestBucket,
        states: (count: Int, place: (Double) -> Int?)? = nil
    ) -> [StateBlock] {
        let buckets = axis.periods(of: axis.bucketStep(width: width, narrowest: narrowest))
        let most = Int((width / narrowest).clamped(1, 1e5))
        var exact: [StateBlock] = []
        var seconds: [[Double]] = Array(repeating: [], count: states?.count ?? max(trend.codes.count, 2))
        trend.forEachState(by: states?.place) { state, span in
            if exact.count <= most { exact.append(StateBlock(span: span, state: state)) }
            if seconds[state].isEmpty { seconds[state] = buckets.map { _ in 0 } }
            for index in buckets.partition(where: { $0.upperBound > span.lowerBound })..<buckets.count {
                guard buckets[index].lowerBound < span.upperBound else { break }
                seconds[state][index] += span.clamped(to: buckets[index]).length
            }
        }
        guard exact.count > most else { return exact }
        return buckets.indices.flatMap { index in
            let times = seconds.map { $0.isEmpty ? 0 : $0[index] }
            let whole = times.reduce(0, +)
            return times.indices.filter { times[$0] > 0 }.map {
                StateBlock(span: buckets[index], state: $0, share: times[$0] / whole)
            }
        }
    }
}

extension Trend {
    /// Goes through the times for which a state stayed the same, in order.
    func forEachState(by place: ((Double) -> Int?)? = nil, _ body: (_ state: Int, _ span: Range<Double>) -> Void) {
        signal.course.forEachEpisode(in: Partition([period], within: signal.spans(in: period)), peaksIn: 0..<0) {
            reading, _, _ in
            if let place { return place(reading) }
            return codes.isEmpty ? (reading == StateCode.off ? 0 : 1) : codes.firstIndex(of: reading)
        } _: {
            body($0.zone, $0.start..<$0.end)
        }
    }
}
