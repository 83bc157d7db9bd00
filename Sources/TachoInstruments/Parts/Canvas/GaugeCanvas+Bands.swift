extension GaugeCanvas {
    /// Draws an empty track, and keeps text off it.
    public func drawTrack(_ track: Track, width: CGFloat, color: Color = .track, roundEnds: Bool = false) {
        fill(track.outline(width: width, roundEnds: roundEnds && !track.isClosed), with: color)
        keepClear(track, width: width)
    }

    /// Draws the gauge's bands along `track`, hatched if the theme says so. `tint` fades them toward the card.
    public func drawBands(on track: Track, width: CGFloat, tint: Double = 0) {
        guard !face.bands.isEmpty else { return }
        context.beginLayer(.bands)
        defer { context.beginLayer(.scale) }
        keepClear(track, width: width)
        guard theme.hatching else {
            let segments = face.bands.map {
                ($0.start, $0.end, tint > 0 ? theme.resolve($0.color).mixed(with: theme.card, by: tint) : $0.color)
            }
            return fillSegments(segments, on: track, width: width)
        }
        for band in Hatching.assigned(to: face.bands) {
            hatch(track.section(from: band.start, to: band.end), width: width, band.hatching)
        }
    }

    /// Fills stretches of `track` that lie in order along it, with no seam between neighbours.
    func fillSegments(_ segments: [(start: Double, end: Double, color: Color)], on track: Track, width: CGFloat) {
        let merged = Self.merged(segments.map { ($0.start, $0.end, theme.resolve($0.color)) })
        for (index, segment) in merged.enumerated() {
            var path = track.section(from: segment.start, to: segment.end).outline(width: width)
            if index + 1 < merged.count, case let next = merged[index + 1], next.start == segment.end,
                next.color.alpha == 1
            {
                // A tongue under the next segment closes the seam, and is narrower so that it never shows at the sides.
                let reach = min(
                    1.5 * pixel / max(track.length, 1e-9), next.end - next.start, segment.end - segment.start)
                path.addPath(
                    track.section(from: segment.end - reach, to: segment.end + reach).outline(
                        width: width - min(width / 8, pixel / 2)))
            }
            context.fill(path, with: segment.color)
        }
    }

    static func merged(_ segments: [(start: Double, end: Double, color: Color)]) -> [(
        start: Double, end: Double, color: Color
    )] {
        segments.reduce(into: []) { merged, segment in
            if let last = merged.last, last.end == segment.start, last.color == segment.color {
                merged[merged.count - 1].end = segment.end
            } else {
                merged.append(segment)
            }
        }
    }

    func hatch(_ band: Track, width: CGFloat, _ hatching: Hatching) {
        guard band.length > 0, width > 0 else { return }
        let outline = band.outline(width: width)
        let spacing = max(
            (width * 0.4).clamped(3.2, 6) * (hatching == .dense ? 0.6 : 1) * min(1, size.width / 160), 2.5 * pixel,
            band.length / 2000)
        let count = Int(((band.length + width) / spacing).clamped(0, 4000))
        var lines = Path()
        for slant in hatching.slants {
            let lean = slant * width / 2 / band.length
            for index in 0...count {
                let place = (CGFloat(index) * spacing - width / 2) / band.length
                lines.addLines(between: [
                    band.point(at: place - lean, offset: -width / 2), band.point(at: place + lean, offset: width / 2),
                ])
            }
        }
        fill(outline, with: .card)
        context.withSavedGState {
            context.addPath(outline)
            context.clip()
            stroke(lines, with: .ink, width: spacing * (hatching == .crossed ? 0.17 : 0.13))
        }
        stroke(outline, with: .ink, width: min(0.5, width / 8))
    }
}

/// How a band is told from the others without colour.
enum Hatching {
    case light, diagonal, backward, crossed, dense

    private init?(role: Color.Role?) {
        switch role {
        case .good: self = .light
        case .warning: self = .diagonal
        case .critical: self = .crossed
        default: return nil
        }
    }

    /// Each role has its own, and other colours share out the rest.
    static func assigned(to bands: [BandSegment]) -> [(start: Double, end: Double, hatching: Hatching)] {
        let taken = Set(bands.compactMap { Hatching(role: $0.color.role) })
        let spare = [diagonal, crossed, backward, dense, light].filter { !taken.contains($0) }
        var others: [Color: Hatching] = [:]
        return GaugeCanvas.merged(bands.map { ($0.start, $0.end, $0.color) }).map { start, end, color in
            if let own = Hatching(role: color.role) ?? others[color] { return (start, end, own) }
            let next = spare[others.count % spare.count]
            others[color] = next
            return (start, end, next)
        }
    }

    /// How far each family of lines leans along the track, for each unit across it.
    var slants: [Double] {
        switch self {
        case .light: []
        case .diagonal: [1]
        case .backward: [-1]
        case .crossed: [1, -1]
        case .dense: [0]
        }
    }
}
