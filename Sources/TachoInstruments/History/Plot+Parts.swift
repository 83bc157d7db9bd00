extension Plot {
    /// The line is painted once for each band that it crosses, so with more bands than this it has one colour.
    package static let mostZones: Int = 32

    /// The colours that the paint of `part` gives to the history of `gauge`.
    func zones(for part: PlacedPart, of gauge: GaugeConfiguration) -> [Zone] {
        let paint = (part.paint ?? .zones).chosen(for: theme)
        if paint == .band { return [Zone(gauge.reading.color)] }
        let (bands, scale) = (gauge.face.bands, gauge.face.scale)
        guard paint == .zones, !theme.hatching, gauge.history?.lowest.fraction != nil, bands.count <= Self.mostZones
        else { return [Zone(paint.tone(in: theme) ?? (theme.hatching ? .ink : .accent))] }
        guard scale.isCyclic else { return zones(of: bands, on: scale, between: .accent) }
        // Past the join, the zones come round again.
        return [0, scale.span].flatMap { turn in
            gauge.face.zones(between: .accent).map { zone in
                let ends = [zone.start, zone.end].map { y(scale.value(at: $0) + turn) }
                return Zone(zone.color, top: min(ends[0], ends[1]), bottom: max(ends[0], ends[1]))
            }
        }
    }
}

extension [Plot.Zone] {
    package func color(at y: CGFloat) -> Color { last { $0.top <= y && y <= $0.bottom }?.color ?? .accent }
}

extension Bounds {
    /// The height of any value, where `lowest` lies at the foot and `highest` at the top.
    package func heights(from lowest: Double, to highest: Double, isLogarithmic: Bool = false) -> (Double) -> CGFloat {
        { value in
            // A level history runs through the middle, and any other value lies beyond the box.
            guard highest > lowest else { return value == lowest ? middle.y : value > lowest ? -.infinity : .infinity }
            // The values are halved, so that the widest range of numbers does not overflow.
            let share =
                isLogarithmic && lowest > 0
                ? log(max(value, 0) / lowest) / log(highest / lowest)
                : (value / 2 - lowest / 2) / (highest / 2 - lowest / 2)
            return maxY - height * share.clamped(-1e3, 1e3)
        }
    }
}

extension GaugeCanvas {
    /// The least width of a bucket of history.
    var narrowestBucket: CGFloat { TimeAxis.narrowestBucket * pixel }
    /// The same for a bucket that is one point of a line.
    var narrowestLineBucket: CGFloat { context.surface.isInked ? Trace.narrowestInkedBucket * pixel : narrowestBucket }
}
