extension Part.Dash {
    /// Finer dashes are made longer, since they would run together at any size.
    static let mostDashes: Int = 500

    /// The lengths of a dash and a gap on the canvas, for a line of `part` that is `total` long.
    func lengths(in part: PlacedPart, along total: CGFloat) -> (dash: CGFloat, gap: CGFloat) {
        let factor = max(part.scale, total / CGFloat(Self.mostDashes) / (length + gap))
        return (length * factor, gap * factor)
    }

    /// The dashes of `track`, stretched a little so that it begins and ends with a whole one, or closes evenly.
    func sections(of track: Track, in part: PlacedPart) -> [Track] {
        let (dash, gap) = lengths(in: part, along: track.length)
        let lastGap = track.isClosed ? 0 : gap
        let count = Int(((track.length + lastGap) / (dash + gap)).rounded().clamped(1, CGFloat(Self.mostDashes)))
        let whole = CGFloat(count) * (dash + gap) - lastGap
        return (0..<count).map { CGFloat($0) * (dash + gap) }.map {
            track.section(from: $0 / whole, to: ($0 + dash) / whole)
        }
    }
}

extension Path {
    /// The length of the straight lines between its corners, which is a little less than its own.
    var chordLength: CGFloat {
        let corners = elements.compactMap(\.end)
        return zip(corners, corners.dropFirst() + corners.prefix(1)).reduce(0) { $0 + $1.0.distance(to: $1.1) }
    }
}
