/// The times that count, cut into pieces that each belong to one of several numbered parts, such as the days of a week.
package struct Partition: Sendable {
    struct Piece: Sendable {
        let span: Range<Double>
        let part: Int
    }

    /// In order, and with no two overlapping.
    private(set) var pieces: [Piece] = []
    package let partCount: Int

    /// A part for each of `periods`, which are in order, with only the times that lie in `spans`.
    package init(_ periods: [Range<Double>], within spans: [Range<Double>]? = nil) {
        self.init(periods.enumerated().map { ($1, $0) }, partCount: periods.count, within: spans)
    }

    /// The same for periods that say which part they belong to.
    package init(_ periods: [(span: Range<Double>, part: Int)], partCount: Int, within spans: [Range<Double>]?) {
        self.partCount = partCount
        for (period, part) in periods where !period.isEmpty {
            let touching = spans.map { spans in
                spans[spans.partition { $0.upperBound > period.lowerBound }...].prefix {
                    $0.lowerBound < period.upperBound
                }
            }
            pieces += (touching ?? [period]).map { Piece(span: $0.clamped(to: period), part: part) }
        }
    }

    /// From the first piece to the last.
    var span: Range<Double> {
        pieces.first.map { $0.span.lowerBound..<pieces[pieces.count - 1].span.upperBound } ?? 0..<0
    }

    /// The seconds in each part.
    var lengths: [Double] { pieces.reduce(into: filled(with: 0)) { $0[$1.part] += $1.span.length } }

    /// One `value` for each part.
    func filled<Value>(with value: Value) -> [Value] { Array(repeating: value, count: partCount) }

    /// Finds the pieces of times that come in order, each from where the last was found.
    struct Walker {
        private let pieces: [Piece]
        private var index: Int = 0

        init(_ partition: Partition) { pieces = partition.pieces }

        /// The first piece that ends after `time`, which may also begin after it.
        @inline(__always)
        mutating func piece(reaching time: Double) -> Piece? {
            while index < pieces.count, pieces[index].span.upperBound <= time { index &+= 1 }
            return index < pieces.count ? pieces[index] : nil
        }

        /// Gives `body` each piece's share of the time from `start` to `end`. An instant is in the piece that holds it.
        @inline(__always)
        mutating func forEachOverlap(from start: Double, to end: Double, _ body: (Range<Double>, _ part: Int) -> Void) {
            guard piece(reaching: start) != nil else { return }
            var index = index
            while index < pieces.count, case let span = pieces[index].span,
                span.lowerBound < end || span.contains(start)
            {
                let ends = (max(start, span.lowerBound), min(end, span.upperBound))
                body(Range(uncheckedBounds: ends), pieces[index].part)
                index &+= 1
            }
        }
    }
}
